"""Local patterns, as small drawings. Each is turned and mirrored, and proved from the rules when it is first used.

. - .        A drawing has a space between its columns, and lies on the puzzle's `lattice`.
| 1 /
. / .        - | o   holds           x   does not hold, or is off the board
             +       is set          /   is removed
             .       the rules at this point are needed
Any other sign is a clue that must be printed there, and whose rules are needed.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from textwrap import dedent
from typing import NamedTuple

from rizume.engine.bits import union
from rizume.engine.errors import ProofError, quoted
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.common.pencil import Pencil
from rizume.techniques.common.sites import at_sites

HELD, GONE, SET, REMOVED, RULES = "-|o", "x", "+", "/", "."
Drawing = Mapping[Spot, str]


class Pattern:
    """`say` is the key of its wording. There `{clues}` are its clues' cells, and `{first}` the first in the drawing.

    Some are true only of most puzzles. `besides` gives the rules that they also need, or None where they fail.
    """

    def __init__(
        self, say: str, drawing: str, besides: Callable[[Pencil, Sequence[Rule]], Sequence[Rule] | None] | None = None
    ) -> None:
        self.say = say
        self.besides = besides
        rows = dedent(drawing).strip("\n").splitlines()
        self._drawing = {(y, x): sign for y, row in enumerate(rows) for x, sign in enumerate(row[::2]) if sign != " "}
        self.is_proved = False
        if not any(map(_is_clue, self._drawing.values())):
            raise ValueError(f"the pattern {say!r} has no clue, so it has no place on a board")

    @cached_property
    def turns(self) -> list[Drawing]:
        """Each way in which it can lie, with its first clue at (0, 0)."""
        top, left = next(point for point, sign in self._drawing.items() if _is_clue(sign))
        turns: list[Drawing] = []
        for down, across, is_mirrored in product((1, -1), (1, -1), (False, True)):
            moved = [(down * (y - top), across * (x - left)) for y, x in self._drawing]
            points = [(x, y) for y, x in moved] if is_mirrored else moved
            turned = dict(zip(points, self._drawing.values(), strict=True))
            if turned not in turns:
                turns.append(turned)
        return turns


def _is_clue(sign: str) -> bool:
    return sign not in HELD + GONE + SET + REMOVED + RULES


class Placed(NamedTuple):
    """A pattern on a board."""

    pattern: Pattern
    clues: Sequence[Spot]
    rules: Sequence[Rule]
    held: int
    gone: int
    set: int
    remove: int

    @property
    def scope(self) -> int:
        return self.held | self.gone | self.set | self.remove


def matching(*patterns: Pattern) -> Callable[[State[Pencil]], Iterator[Step]]:
    """The technique that finds these, the earlier ones first."""
    return lambda state: at_sites(state, _placements, _look, patterns)


def _placements(puzzle: Pencil, patterns: Sequence[Pattern]) -> Iterator[Placed]:
    for pattern in patterns:
        different: dict[tuple[int, ...], Placed] = {}
        for turn in pattern.turns:
            for drawing in _on_its_clues(puzzle, turn):
                if placed := _placed(puzzle, pattern, drawing):
                    different.setdefault((placed.held, placed.gone, placed.set, placed.remove), placed)
        yield from different.values()


def _on_its_clues(puzzle: Pencil, turn: Drawing) -> Iterator[Drawing]:
    """The drawing, moved to each place where the board has its clues."""
    clues = [(point, sign) for point, sign in turn.items() if _is_clue(sign)]
    for (top, left), first in puzzle.printed.items():
        if first == turn[0, 0] and all(puzzle.printed.get((top + y, left + x)) == sign for (y, x), sign in clues):
            yield {(top + y, left + x): sign for (y, x), sign in turn.items()}


def _placed(puzzle: Pencil, pattern: Pattern, drawing: Drawing) -> Placed | None:
    """None if what must hold lies off the board, or if the pattern's own condition fails."""

    def candidates_at(signs: str) -> list[int]:
        return [puzzle.lattice.get(point, 0) for point, sign in drawing.items() if sign in signs]

    if not all(candidates_at(HELD + SET)):
        return None
    ruled = [point for point, sign in drawing.items() if sign == RULES or _is_clue(sign)]
    rules = [rule for point in ruled for rule in puzzle.rules_at.get(point, ())]
    more = pattern.besides(puzzle, rules) if pattern.besides else ()
    if more is None:
        return None
    clues = [puzzle.cell_at(point) for point, sign in drawing.items() if _is_clue(sign)]
    masks = (union(candidates_at(signs)) for signs in (HELD, GONE, SET, REMOVED))
    return Placed(pattern, clues, [*rules, *more], *masks)


def _look(state: State[Pencil], placed: Placed) -> Step | None:
    if placed.held & ~state.held or placed.gone & state.live:
        return None
    set, remove = placed.set & state.open, placed.remove & state.open
    if not set | remove:
        return None
    args = {"clues": placed.clues, "first": placed.clues[:1], "last": placed.clues[-1:]}
    marks = {"base": placed.held, "link": placed.gone}
    step = Step(set, remove, placed.rules, placed.pattern.say, args, marks)
    if not placed.pattern.is_proved:
        _prove(state, step)
        placed.pattern.is_proved = True
    return step


def _prove(state: State[Pencil], step: Step) -> None:
    from rizume.engine.check.checker import confirm

    try:
        confirm(state, step)
    except ProofError as error:
        raise ProofError(tr("the pattern {name} is wrong: {error}", name=quoted(step.say), error=str(error))) from error
