"""A SameGame board. Its candidates are its tiles, named by where they began, and a state is the tiles that are left."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.errors import InputError
from rizume.engine.kinds.picture import COLOR_NAMES
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.samegame.packing import Packing

LONGEST_SIDE, MOST_COLORS = 30, 10
NO_MODEL = InputError(tr("SameGame has no model: its moves come from search"), tr("Use `rizume solve`"))


class NoLoneTile(Rule):
    """A tile goes only with another of its color, so a board with a lone one cannot be cleared."""

    def broken(self, state: State) -> bool:
        return (state.live & self.scope).bit_count() == 1

    def encode(self, model: Model) -> None:
        raise NO_MODEL


class SameGame(Puzzle):
    """`rows` hold each tile's symbol, top row first."""

    kind = "samegame"

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.rows = rows
        self.height, self.width = len(rows), len(rows[0])
        self.size = self.height * self.width
        self.symbols = sorted({symbol for row in rows for symbol in row})
        #: Each tile's color, as an index into the symbols.
        self.colors = [self.symbols.index(symbol) for row in rows for symbol in row]

    def parts(self, candidate: int) -> tuple[str, str]:
        return spot_name(divmod(candidate, self.width)), ""

    @cached_property
    def start(self) -> State[Self]:
        return self.blank

    def fill_model(self, model: Model) -> None:
        raise NO_MODEL

    def write(self, solution: int | None = None) -> str:
        gap = " " if any(len(symbol) > 1 for symbol in self.symbols) else ""
        return "\n".join(gap.join(row) for row in self.rows)

    # Colors

    @cached_property
    def color_names(self) -> list[str]:
        """Where every symbol is a color's name or its initial; otherwise none."""
        known = {key: name for name in COLOR_NAMES for key in (name, name[0])}
        names = [known.get(symbol.lower(), "") for symbol in self.symbols]
        return names if all(names) and len(set(names)) == len(names) else []

    def color_said(self, color: int) -> Message:
        key = self.color_names[color] if self.color_names else "other"
        return Message(f"color.{key}", {"symbol": self.symbols[color]})

    def say(self, form: str, thing: Any) -> Any:
        """Adds `group`: "4 blue tiles"."""
        if form != "group":
            return super().say(form, thing)
        return Message("tiles.some", {"count": thing.bit_count(), "color": self.color_said(self.colors[lowest(thing)])})

    @cached_property
    def color_rules(self) -> list[NoLoneTile]:
        """One for each color. They are no constraints: play goes on for the score after one is broken."""
        return [self._color_rule(color) for color in range(len(self.symbols))]

    def _color_rule(self, color: int) -> NoLoneTile:
        tiles = mask_of(tile for tile, its in enumerate(self.colors) if its == color)
        says = Message("rule.lone-tile", {"color": self.color_said(color)})
        return NoLoneTile(f"color:{self.symbols[color]}", tiles, says)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in self.color_rules}

    # Where the tiles are now

    def columns(self, tiles: int) -> list[list[int]]:
        """The tiles as they have fallen: from the left, and each column from the bottom up."""
        columns: list[list[int]] = [[] for _ in range(self.width)]
        for tile in reversed(bits(tiles)):
            columns[tile % self.width].append(tile)
        return [column for column in columns if column]

    def spots(self, tiles: int) -> dict[int, Spot]:
        columns = enumerate(self.columns(tiles))
        return {tile: (self.height - 1 - y, x) for x, column in columns for y, tile in enumerate(column)}

    @cached_property
    def packing(self) -> Packing:
        return Packing(self.height, self.width, len(self.symbols))

    def position(self, tiles: int) -> int:
        return self.packing.pack([[self.colors[tile] for tile in column] for column in self.columns(tiles)])

    def tiles_of(self, group: int, tiles: int) -> int:
        """The tiles that a group of their position stands for."""
        columns = self.columns(tiles)
        return mask_of(columns[x][y] for x, y in self.packing.places(group))
