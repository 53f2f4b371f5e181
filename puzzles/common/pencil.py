"""What the puzzles on a grid with printed clues share."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

from rizume.engine.clock import OutOfTime, unlimited
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing
from rizume.engine.model.encoding import LinearModel, Model
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.propagation import Propagation, propagation_of
from rizume.puzzles.common.geometry import Rect

#: A clue that is there, but does not tell its number.
UNKNOWN = -1


class Pencil(Puzzle):
    """`clues` are what is printed in its cells, or around them."""

    #: Whether its count begins with what propagation settles. Clauses are poor at distances and at joining up.
    is_probed: ClassVar[bool] = False
    #: What stays in a cell when its clue is taken away, as a wall does without its number. None if nothing does.
    bare_clue: ClassVar[Any] = None

    def __init__(self, grid: Rect, clues: Mapping[Spot, Any]) -> None:
        self.grid, self.clues = grid, dict(sorted(clues.items()))

    @cached_property
    def start(self) -> State[Self]:
        return self.blank

    def with_clues(self, clues: Mapping[Spot, Any]) -> Self:
        """The same board. A kind whose constructor takes more overrides this."""
        return type(self)(self.grid, clues)

    def count_clues(self) -> int:
        return len(self.telling_spots())

    def telling_spots(self) -> list[Spot]:
        """Those whose clue can be taken away."""
        return [spot for spot, clue in self.clues.items() if clue != self.bare_clue]

    def without_clues(self, spots: Collection[Hashable]) -> Self:
        if self.bare_clue is None:
            return self.with_clues({spot: clue for spot, clue in self.clues.items() if spot not in spots})
        return self.with_clues({spot: self.bare_clue if spot in spots else clue for spot, clue in self.clues.items()})

    def broken_in(self, state: State[Self]) -> Rule | None:
        """There are thousands of rules, so the kernel looks. A finished board is judged without it.

        The verdict still has to be given once the time is up. An unfinished board then passes for unbroken.
        """
        if state.empty or not state.open:
            with unlimited():
                return super().broken_in(state)
        try:
            rule = propagation_of(state).first_broken(state)
            return rule if rule is None or rule.broken(state) else super().broken_in(state)
        except OutOfTime:
            return None

    def fill_model(self, model: Model) -> None:
        """An integer program may be exported, and so gets the rules alone."""
        if self.is_probed and not isinstance(model, LinearModel):
            state = Propagation(self, self.rules.values()).probed(self.start)
            if state is None:
                model.clause([])
                return
            model.fix(state.live, state.held)
        super().fill_model(model)

    def clue_text(self, spot: Spot) -> str:
        """As it is printed and typed, and empty where there is none."""
        clue = self.clues.get(spot, "")
        return "?" if clue == UNKNOWN else str(clue)

    def write(self, solution: int | None = None) -> str:
        if solution is None:
            return self.grid.as_text(lambda spot: self.clue_text(spot) or ".")
        return " ".join(self.names(solution))

    def say(self, form: str, thing: Any) -> Any:
        """`{field:spots}` names a list of cells."""
        return Listing(list(map(spot_name, thing))) if form == "spots" else super().say(form, thing)

    def anchor(self, rule: Rule) -> Spot | None:
        """The cell that a rule belongs to: the one that the field `cell` of its message names."""
        return self._spots_by_name.get(str(rule.says.args.get("cell")))

    @cached_property
    def _spots_by_name(self) -> dict[str, Spot]:
        return {spot_name(spot): spot for spot in self.grid.spots}

    # For patterns. A *point* is a cell, unless the kind's candidates lie between cells: see `Lines`.

    @cached_property
    def lattice(self) -> Mapping[Spot, int]:
        """The candidate at each point that has one, as a mask."""
        return {}

    @cached_property
    def rules_at(self) -> Mapping[Spot, Sequence[Rule]]:
        found: dict[Spot, list[Rule]] = {}
        for rule in self.constraints:
            if cell := self.anchor(rule):
                found.setdefault(self.point_of(cell), []).append(rule)
        return found

    @cached_property
    def printed(self) -> Mapping[Spot, str]:
        return {self.point_of(spot): self.clue_text(spot) for spot in self.clues}

    def point_of(self, cell: Spot) -> Spot:
        return cell

    def cell_at(self, point: Spot) -> Spot:
        return point


def cited_cells(puzzle: Pencil, step: Step | None) -> list[Spot]:
    """Those of a step's rules. A pattern may cite more than it is about, and names its own `clues`."""
    if step is None:
        return []
    if step.args and "clues" in step.args:
        return list(step.args["clues"])
    return sorted({cell for cell in map(puzzle.anchor, step.because) if cell})
