"""The places on a picture where a player writes, and how they follow from a puzzle's variables."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from rizume.engine.bits import bits, contains, just, mask_of, several, union
from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Border, Spot
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.translatable import tr

Draw = Callable[[State[Any], Step | None], Picture]
#: Each value with its candidate, as a mask.
Choices = Mapping[str, int]

#: The sorts of field: it takes a value, is shaded, or is drawn between two cells' centers or between two dots.
VALUE, SHADE, STROKE, FENCE = "value", "shade", "stroke", "fence"
#: A rectangle of cells, which is dragged out. Those that share a cell exclude each other, and none is crossed out.
BOX = "box"
WATCH_INSTEAD = tr("Try `rizume watch` or `rizume hint`")


class Field:
    """One thing to decide, in cells or on edges. At most one of its `choices` is written in it.

    `empty` is the candidate that holds where none is, if the puzzle has one for that.
    """

    def __init__(
        self,
        name: str,
        sort: str,
        choices: Choices,
        *,
        spots: Sequence[Spot] = (),
        edges: Sequence[Border] = (),
        empty: int = 0,
    ) -> None:
        self.name = name
        self.sort = sort
        self.choices = choices
        self.spots = spots
        self.edges = edges
        self.empty = empty

    @cached_property
    def scope(self) -> int:
        return union(self.choices.values())

    @property
    def begun(self) -> int:
        """Of a line that can be double: the choice of a single one. A player means by it "at least one"."""
        return next(iter(self.choices.values())) if self.edges and self.empty and len(self.choices) == 2 else 0

    def value_in(self, candidates: int) -> str | None:
        return next((value for value, candidate in self.choices.items() if candidate & candidates), None)

    def joins(self) -> list[Border]:
        """The two cells at the ends of each of its edges; for a fence, the two dots."""
        if self.sort == STROKE:
            return list(self.edges)
        return [
            ((row, column), (row + 1, column) if first[0] == row else (row, column + 1))
            for first, (row, column) in self.edges
        ]


def variables_of(puzzle: Puzzle, candidates: int) -> dict[str, dict[str, int]]:
    variables: dict[str, dict[str, int]] = {}
    for candidate in bits(candidates):
        variable, value = puzzle.parts(candidate)
        variables.setdefault(variable, {})[value] = just(candidate)
    return variables


def find_fields(puzzle: Puzzle, draw: Draw) -> list[Field]:
    """A variable is in the cells that bear its name, or else on the edges that are drawn when it holds."""
    variables = variables_of(puzzle, puzzle.writable)
    spots: dict[str, list[Spot]] = {}
    for spot, cell in sorted(draw(puzzle.start, None).cells.items()):
        if cell.name in variables:
            spots.setdefault(cell.name, []).append(spot)
    in_cells = {name: variables[name] for name in spots}
    undecided = [name for name, choices in variables.items() if union(choices.values()) & puzzle.start.open]
    elsewhere = {name: variables[name] for name in undecided if name not in spots}
    return [*_in_cells(puzzle, draw, in_cells, spots), *_on_edges(puzzle, draw, elsewhere)]


def _picture_with(puzzle: Puzzle, draw: Draw, chosen: int, among: int) -> Picture:
    """With the chosen candidates held, and the others `among` them denied."""
    start = puzzle.start
    return draw(State(puzzle, start.live & ~among | chosen, start.held & ~among | chosen, frozenset()), None)


def _in_cells(
    puzzle: Puzzle, draw: Draw, variables: Mapping[str, Choices], spots: Mapping[str, list[Spot]]
) -> Iterator[Field]:
    """A cell is one to shade if it is a bare fact, or if just one of its two values makes it black."""
    black = _blackening(puzzle, draw, variables)
    for name, choices in variables.items():
        shading = {value: candidate for value, candidate in choices.items() if candidate & black or not value}
        if len(shading) == 1:
            white = union(choices.values()) & ~union(shading.values())
            yield Field(name, SHADE, shading, spots=spots[name], empty=white)
        else:
            yield Field(name, VALUE, choices, spots=spots[name])


def _blackening(puzzle: Puzzle, draw: Draw, variables: Mapping[str, Choices]) -> int:
    """The candidates that make their cell black, of the variables that have two."""
    pairs = {name: list(choices.values()) for name, choices in variables.items() if len(choices) == 2}
    among = union(map(union, pairs.values()))
    black = 0
    for one_of_each in zip(*pairs.values(), strict=True):
        cells = _picture_with(puzzle, draw, union(one_of_each), among).cells
        shaded = {cell.name for cell in cells.values() if cell.shape == "black"}
        black |= union(candidate for name, candidate in zip(pairs, one_of_each, strict=True) if name in shaded)
    return black


def _on_edges(puzzle: Puzzle, draw: Draw, variables: Mapping[str, Choices]) -> Iterator[Field]:
    """Of a variable's values, all but one at most must draw a line."""
    options = [bits(union(choices.values()) & puzzle.start.open) for choices in variables.values()]
    among = union(map(mask_of, options))
    drawn: dict[int, list[tuple[str, Border]]] = {}
    for rank in range(max(map(len, options), default=0)):
        drawn |= _lines_of(puzzle, draw, [its[rank] for its in options if rank < len(its)], among)
    for name, choices in variables.items():
        lines = {value: candidate for value, candidate in choices.items() if candidate in drawn}
        empty = union(choices.values()) & among & ~union(lines.values())
        if not lines or several(empty):
            cause = tr(
                "this {kind} puzzle cannot be played, since its picture has no place to write {name}",
                kind=puzzle.kind,
                name=quoted(name),
            )
            raise InputError(cause, WATCH_INSTEAD)
        places = drawn[next(iter(lines.values()))]
        yield Field(name, places[0][0], lines, edges=[between for _, between in places], empty=empty)


def _lines_of(puzzle: Puzzle, draw: Draw, candidates: Sequence[int], among: int) -> dict[int, list[tuple[str, Border]]]:
    """The lines that each candidate draws, by its mask.

    This is twenty questions: each picture has half of the candidates, and halves those that a line may belong to.
    """
    everyone = mask_of(candidates)
    suspects = dict.fromkeys(_lines(_picture_with(puzzle, draw, everyone, among)), everyone)
    for bit in range(len(candidates).bit_length()):
        ones = mask_of(candidate for number, candidate in enumerate(candidates) if contains(number, bit))
        for half in ones, everyone ^ ones:
            shown = set(_lines(_picture_with(puzzle, draw, half, among)))
            suspects = {line: its & (half if line in shown else ~half) for line, its in suspects.items()}
    owned: dict[int, list[tuple[str, Border]]] = {}
    for line, owner in suspects.items():
        owned.setdefault(owner, []).append(line)
    return owned


def _lines(picture: Picture) -> Iterator[tuple[str, Border]]:
    for sort, lines in (STROKE, picture.strokes), (FENCE, picture.fences):
        yield from ((sort, between) for between, stroke in lines.items() if not stroke.crossed)
