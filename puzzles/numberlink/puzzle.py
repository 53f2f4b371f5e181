"""A Numberlink puzzle: a board, and perhaps the lines and crosses that a player has put on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from rizume.engine.bits import bits, contains, lowest, mask_of, union
from rizume.engine.errors import InputError
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import P_co, State
from rizume.engine.rules.rule import FULL, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.numberlink import encoding, hidden, lemmas, phrases, reroutes, rules
from rizume.puzzles.numberlink.board import HIDDEN, UNUSED, LinkBoard
from rizume.puzzles.numberlink.degrees import complete
from rizume.puzzles.numberlink.overview import overview_of

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model


class Numberlink(Puzzle):
    kind = "numberlink"
    clue_rules = ()

    def __init__(self, board: LinkBoard, lines: int = 0, crosses: int = 0) -> None:
        self.board = board
        self.lines = lines
        self.crosses = crosses
        self.size = board.base + board.stack.area

    # Candidates

    def parts(self, candidate: int) -> tuple[str, str]:
        board = self.board
        if candidate < board.base:
            return board.grid.link_name(candidate), ""
        label, cell = board.label_and_cell(candidate)
        return board.grid.name(cell), board.names[label]

    def candidate(self, name: str) -> int:
        board = self.board
        variable, equals, value = name.partition("=")
        if not equals:
            return board.grid.link(name)
        return board.candidate(board.label(value), board.grid.cell(variable))

    def in_order(self, candidates: int) -> list[int]:
        """By their cells."""
        area = self.board.grid.area
        return sorted(bits(candidates), key=lambda candidate: candidate % area)

    # Rules

    @cached_property
    def constraints(self) -> list[Rule]:
        board = self.board
        cells = range(self.board.grid.area)
        return [
            *(rules.degree(board, cell) for cell in cells),
            *(rules.fill(board, cell) for cell in cells if not board.is_clue(cell)),
            *(rules.some_label(board, cell) for cell in cells),
            *rules.same(board, board.grid.links),
            *self._other_ends,
        ]

    @cached_property
    def _other_ends(self) -> list[Rule]:
        return [hidden.OtherEnd(self.board, label) for label in hidden.open_ended(self.board)]

    def rule_named(self, name: str) -> Rule:
        return lemmas.read(self.board, name)

    def fill_model(self, model: Model) -> None:
        """All but the ban on rings, which `counting.py` adds one ring at a time, and an export as a flow."""
        encoding.encode(self.board, self.start, model)

    # States

    @property
    def blank(self) -> State[Self]:
        board = self.board
        return State(self, board.grid.links | board.stack.cells << board.base, 0, frozenset())

    @cached_property
    def start(self) -> State[Self]:
        ruled_out = self.crosses | hidden.never_at_hidden_clues(self.board)
        return self.blank.after(self.clue_candidates | self.lines, ruled_out)

    @property
    def clue_candidates(self) -> int:
        board = self.board
        return union(board.on(label, mask_of(board.pairs[label])) for label in board.shown)

    def count_clues(self) -> int:
        return self.board.clues.bit_count()

    def settle(self, state: State[P_co], set: int, remove: int) -> State[P_co]:
        """A cell with all its links loses the others, a label runs along a link, and a cell has one label."""
        board, grid = self.board, self.board.grid
        live, held = state.live & ~remove, state.held | set
        if not set:
            return State(state.puzzle, live, held, state.trust)
        drawn = held & grid.links
        new_labels = set >> board.base
        touched = grid.ends(set & grid.links)
        if touched:
            live &= ~(grid.around(complete(grid, board.clues, drawn)) & ~drawn | touched << board.base)
        if unused := new_labels & grid.cells:
            live &= ~grid.around(unused)
        sources = new_labels | held >> board.base & board.stack.spread(touched)
        while sources:
            label = (sources.bit_length() - 1) // grid.area
            cells = sources >> label * grid.area
            sources ^= cells << label * grid.area
            if label != UNUSED:
                cells = grid.flood(cells, drawn & ~grid.inside(board.cells_of(label, state.held)))
            labeled = board.on(label, cells)
            held |= labeled
            live &= ~(board.anything_on(cells) ^ labeled)
        if board.hidden:
            named, barred = hidden.joined_to_each_other(board, held)
            live &= ~(barred | hidden.spare_ends(board, held))
            if named:
                return self.settle(State(state.puzzle, live, held, state.trust), named, 0)
        return State(state.puzzle, live, held, state.trust)

    def broken_in(self, state: State[Self]) -> Rule | None:
        """Only rules that assume nothing: what they break proves that there is no solution."""
        board, grid = self.board, self.board.grid
        overview = overview_of(state)
        drawn, degrees = overview.drawn, overview.degrees
        if cells := degrees.broken(overview.used):
            return rules.degree(board, lowest(cells))
        if degrees.blind and not board.filling:
            return rules.fill(board, lowest(degrees.blind))
        if board.hidden and (rule := self._broken_at_hidden_clues(state)):
            return rule
        if state.clashes:
            return next((rule for rule in rules.same(board, drawn) if rule.broken(state)), None)
        if board.rules == "flow" and (contacts := board.stack.alike(overview.labels) & ~state.live):
            return reroutes.touch(board, overview.label_at(grid.pair(lowest(contacts))[0]), lowest(contacts))
        ring = grid.ring(drawn, degrees.passed & ~overview.labeled)
        return reroutes.ring(board, ring) if ring else None

    def _broken_at_hidden_clues(self, state: State[Self]) -> Rule | None:
        board = self.board
        if nameless := board.hidden & ~board.stack.fold(board.stacked(state.live)):
            return rules.some_label(board, lowest(nameless))
        return next((rule for rule in self._other_ends if rule.broken(state)), None)

    def promises(self, solution: int) -> frozenset[str]:
        return frozenset() if self.board.cells_of(UNUSED, solution) else FULL

    def with_links(self, links: int) -> int:
        """The solution that these links draw."""
        board = self.board
        empty = board.grid.cells & ~board.grid.ends(links)
        return self.without_position.start.after(links | board.on(UNUSED, empty)).held

    # Text

    def write(self, solution: int | None = None) -> str:
        board, grid = self.board, self.board.grid
        names = [HIDDEN if contains(board.hidden, cell) else "0" for cell in range(grid.area)]
        written = self.clue_candidates if solution is None else solution
        for label, cell in board.stack.layers_and_cells(board.stacked(written)):
            names[cell] = board.names[label]
        return "\n".join(map(" ".join, in_rows(names, grid.width)))

    @property
    def options(self) -> dict[str, Any]:
        return {"rules": self.board.rules}

    @property
    def position_fields(self) -> dict[str, Any]:
        if self.without_position is self:
            return {}
        return {"lines": self.names(self.lines), "crosses": self.names(self.crosses)}

    def with_position(self, record: Mapping[str, Any]) -> Self:
        lines, crosses = record.get("lines", []), record.get("crosses", [])
        if not isinstance(lines, list) or not isinstance(crosses, list):
            raise InputError(
                tr("`lines` or `crosses` is no list of links"), tr("Give what `rizume solve --json` wrote")
            )
        if not (lines or crosses):
            return self
        return type(self)(self.board, self._links_named(lines), self._links_named(crosses))

    def _links_named(self, names: Iterable[object]) -> int:
        return mask_of(self.board.grid.link(str(name)) for name in names)

    @property
    def without_position(self) -> Self:
        return type(self)(self.board) if self.lines or self.crosses else self

    @property
    def writable(self) -> int:
        return self.board.grid.links

    def as_values(self, solution: int) -> dict[str, str]:
        """Each cell with its label, then each link with its own: labels alone do not tell a line that doubles back."""
        grid = self.board.grid
        cells = dict(map(self.parts, self.in_order(solution & ~grid.links)))
        links = self.in_order(solution & grid.links)
        return cells | {grid.link_name(link): cells[grid.name(grid.pair(link)[0])] for link in links}

    def from_values(self, values: Mapping[str, str]) -> int:
        return mask_of(self.candidate(name if "-" in name else f"{name}={value}") for name, value in values.items())

    def say(self, form: str, thing: Any) -> Any:
        return phrases.FORMS[form](self.board, thing) if form in phrases.FORMS else super().say(form, thing)
