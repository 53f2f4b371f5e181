"""A line goes on for as long as it has no choice.

1 ─ ─ ─ ┐ 2      *Forced extension:* the tip of a line with one way left takes it, cell after cell.
3 ─ ─ ┐ │ .      *Stretch:* the same, where a side is also closed by a U-turn, by the line itself, or by a bend whose
. . 4 │ │ .      diagonal finds no clue. This is how a line comes to hug a wall.

Lines that run side by side take turns at closing each other's ways, so one step may follow several `lines`.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.sight import Sight, look
from rizume.techniques.numberlink.runs import FORCED, Run, tips_without_choice

SHORTEST_HUG = 4  # cells


def forced_extension(state: State[Numberlink], *, lines: int = 1) -> Iterator[Step]:
    for tip in bits(tips_without_choice(state, FORCED)):
        if runs := _abreast(state, tip, FORCED, lines):
            yield _step(look(state), runs)


def stretch(state: State[Numberlink], *, lines: int = 1, longest: int = ANY_SIZE) -> Iterator[Step]:
    """A step's size is that of its hardest reason."""
    if state.puzzle.board.taut(state.trust):
        for tip in bits(tips_without_choice(state, longest)):
            runs = _abreast(state, tip, longest, lines)
            if any(reason.size > FORCED for run in runs for reason in run.reasons):
                yield _step(look(state), runs)


def _abreast(state: State[Numberlink], tip: int, hardest: int, lines: int) -> list[Run]:
    """Runs from this tip, and in turn from those near them, until none of so many lines can go on."""
    grid, runs = state.puzzle.board.grid, list[Run]()
    heads, near = [tip], 0
    while True:
        ready = tips_without_choice(state, hardest)
        tips = [head for head in heads if ready >> head & 1]
        if len(heads) < lines:
            tips += bits(ready & near & ~mask_of(heads))
        run = next((run for start in tips if (run := Run(state, start, hardest)).links), None)
        if run is None:
            return runs
        runs.append(run)
        state = state.after(run.links) if lines > 1 else state
        if lines == 1 or state.clashes:
            return runs
        heads = [*(head for head in heads if head != run.route[0]), run.route[-1]]
        near |= grid.beyond(grid.beyond(grid.ends(run.links), grid.links), grid.links)


def _step(sight: Sight, runs: Sequence[Run]) -> Step:
    routes: list[list[int]] = []
    for run in runs:
        if earlier := [route for route in routes if route[-1] == run.route[0]]:
            earlier[0] += run.route[1:]
        else:
            routes.append(run.route[:])
    reasons = [reason for run in runs for reason in run.reasons]
    words = dict.fromkeys(reason.word for reason in reasons if reason.word)
    places = {word: mask_of(reason.cell for reason in reasons if reason.word == word) for word in words}
    lines = [_about(sight, route) for route in routes]
    args = {
        **lines[0],
        "lines": Listing(
            [Message("stretch.line" if line["label"] else "stretch.piece", line) for line in lines], "clauses"
        ),
        "reasons": Listing([Message(f"stretch.{word}", {"cells": places[word]}) for word in places], "sentences"),
    }
    inferences = [inference for run in runs for inference in run.inferences]
    return Step(
        set=runs[-1].drawn & ~sight.drawn,
        because=list({reason.rule.name: reason.rule for reason in reasons}.values()),
        say=_sort_of(sight, routes),
        args=args,
        size=max(0, *(reason.size for reason in reasons)),
        reads=union(_read_along(sight, route) for route in routes),
        proof=Propagated(inferences),
    )


def _read_along(sight: Sight, route: Sequence[int]) -> int:
    """The label that the line starts with, and the pieces that carry it on."""
    return sight.board.on(sight.label_at(route[0]), 1 << route[0]) | sight.grid.along(route)


def _about(sight: Sight, route: Sequence[int]) -> dict[str, object]:
    return {"label": sight.label_at(route[0]), "tip": route[0], "route": route, "last": route[-1]}


def _sort_of(sight: Sight, routes: Sequence[Sequence[int]]) -> str:
    if len(routes) > 1:
        return "abreast"
    if _hugs_a_wall(sight, routes[0]):
        return "hug"
    return "run" if len(routes[0]) > 2 else "text"


def _hugs_a_wall(sight: Sight, route: Sequence[int]) -> bool:
    """Whether one hand has the edge, a clue or a line wherever the route runs straight."""
    grid, walls = sight.grid, sight.linked | sight.board.clues

    def is_wall(cell: int, side: int) -> bool:
        return not grid.exit(cell, side) or bool(walls >> cell + grid.moves[side] & 1)

    headings = [grid.moves.index(then - here) for here, then in pairwise(route)]
    straight = [(cell, now) for cell, (now, then) in zip(route[1:], pairwise(headings), strict=False) if now == then]
    hands = (all(is_wall(cell, (heading + hand) % 4) for cell, heading in straight) for hand in (1, 3))
    return len(route) >= SHORTEST_HUG and bool(straight) and any(hands)
