"""The names of a grid, numbered, and its boxes: one for each two names that could go together."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, combinations, pairwise, product
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.puzzles.logic.grid.amounts import measured, simplest

#: The values of an attribute that say whether somebody tells the truth.
TRUTHFUL = ("knight", "truth-teller", "truthteller", "truthful", "honest", "騎士", "正直者", "正直", "正直族")
LYING = ("knave", "liar", "lying", "悪漢", "悪党", "ならず者", "嘘つき", "うそつき", "嘘つき族")


class Category(NamedTuple):
    name: str
    members: Sequence[str]
    #: An attribute: each row has one of its values, and rows may share one.
    repeats: bool = False
    #: What to call the row that has a member, which stands in place of the `_`.
    called: str = ""
    #: The puzzle does not list it: the positions, or the one row of a puzzle that has only attributes.
    implied: bool = False


class Staircase:
    """An *item* is the number of a name. A *line* is the boxes of one item against one category.

    Attributes come after the other categories, and have no boxes against each other.
    """

    def __init__(self, categories: Sequence[Category]) -> None:
        self.categories = categories
        self.rows = len(categories[0].members)
        self.names = [name for category in categories for name in category.members]
        self.category_of = [number for number, category in enumerate(categories) for _ in category.members]
        starts = accumulate((len(category.members) for category in categories), initial=0)
        self.items = [range(start, stop) for start, stop in pairwise(starts)]
        #: The categories whose every name has one row, and the others.
        self.proper = [number for number, category in enumerate(categories) if not category.repeats]
        self.attributes = range(len(self.proper), len(categories))
        self.blocks = [pair for pair in combinations(range(len(categories)), 2) if pair[0] in self.proper]
        self.size = sum(len(self.items[one]) * len(self.items[other]) for one, other in self.blocks)

    def category(self, item: int) -> Category:
        return self.categories[self.category_of[item]]

    def repeats(self, item: int) -> bool:
        return self.categories[self.category_of[item]].repeats

    def both_ways(self, candidate: int) -> list[tuple[int, int]]:
        """Its two items, either way round. An attribute's value never comes first: many rows may have it."""
        one, other = self.pairs[candidate]
        return [(one, other)] if self.repeats(other) else [(one, other), (other, one)]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The two items of each candidate."""
        return [pair for one, other in self.blocks for pair in product(self.items[one], self.items[other])]

    @cached_property
    def boxes(self) -> list[dict[int, int]]:
        """For each item, its candidate with each other item, as a mask."""
        boxes: list[dict[int, int]] = [{} for _ in self.names]
        for candidate, (one, other) in enumerate(self.pairs):
            boxes[one][other] = boxes[other][one] = 1 << candidate
        return boxes

    @cached_property
    def lines(self) -> list[list[int]]:
        """By item, and then by category."""
        return [[union(boxes.get(other, 0) for other in items) for items in self.items] for boxes in self.boxes]

    @cached_property
    def item_masks(self) -> list[int]:
        return [mask_of(items) for items in self.items]

    def beside(self, ticks: int) -> int:
        """The boxes that these ticks cross out by themselves: the others in their lines."""
        crossed = 0
        for candidate in bits(ticks):
            one, other = self.pairs[candidate]
            crossed |= self.lines[one][self.category_of[other]]
            if not self.repeats(other):
                crossed |= self.lines[other][self.category_of[one]]
        return crossed & ~ticks

    def partners(self, candidates: int) -> list[int]:
        """For each item, the items that these candidates pair it with."""
        partners = [0] * len(self.names)
        pairs = self.pairs
        for candidate in bits(candidates):
            one, other = pairs[candidate]
            partners[one] |= 1 << other
            partners[other] |= 1 << one
        return partners

    def between(self, item: int, others: int) -> int:
        """The boxes of an item with a mask of others."""
        return union(self.boxes[item][other] for other in bits(others))

    @cached_property
    def measures(self) -> list[list[Fraction] | None]:
        return [measured(category.members) for category in self.categories]

    @cached_property
    def amounts(self) -> list[Fraction | int]:
        """What each item is worth. Words count 1, 2, 3 as they are listed."""
        amounts: list[Fraction | int] = []
        for items, measures in zip(self.items, self.measures, strict=True):
            amounts += map(simplest, measures) if measures else range(1, len(items) + 1)
        return amounts

    @cached_property
    def keys(self) -> list[str]:
        """Each item's name; with its category, as in `age(7)`, where two categories have that name."""
        counts = Counter(name for item, name in enumerate(self.names) if not self.repeats(item))
        return [
            name if counts[name] < 2 else f"{self.categories[category].name}({name})"
            for name, category in zip(self.names, self.category_of, strict=True)
        ]

    def variable(self, item: int, category: int) -> str:
        """The name of a line, such as `job(Bob)`."""
        name = self.categories[category].name
        return f"{name}({self.keys[item]})" if self.names[item] else name

    def parts(self, candidate: int) -> tuple[str, str]:
        """The name of its line, and the name that it stands for there."""
        one, other = self.pairs[candidate]
        return self.variable(one, self.category_of[other]), self.names[other]

    def valued(self, words: Sequence[str]) -> list[int]:
        """The values of attributes that are among these words."""
        return [item for item, name in enumerate(self.names) if self.repeats(item) and name.lower() in words]
