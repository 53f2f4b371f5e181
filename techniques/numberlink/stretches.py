"""A line goes on for as long as it has no choice.

1 ─ ─ ─ ┐ 2      *Forced extension:* the tip of a line with one way left takes it, cell after cell.
3 ─ ─ ┐ │ .      *Stretch:* the same, where a side is also closed by a U-turn, by the line itself, or by a bend whose
. . 4 │ │ .      diagonal finds no clue. This is how a line comes to hug a wall.

Lines that run side by side take turns at closing each other's ways, so one step may follow several `lines`.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.numberlink.grid import turned_left, turned_right
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.numberlink.forced_lines import FORCED, ForcedLine, Reason, tips_without_choice

SHORTEST_HUG = 4  # cells


def forced_extension(state: State[Numberlink], *, lines: int = 1) -> Iterator[Step]:
    for tip in bits(tips_without_choice(state, FORCED)):
        if forced := _abreast(state, tip, FORCED, lines):
            yield _step(overview_of(state), forced)


def stretch(state: State[Numberlink], *, lines: int = 1, longest: int = ANY_SIZE) -> Iterator[Step]:
    """A step's size is that of its hardest reason."""
    if not state.puzzle.board.is_taut(state.trust):
        return
    for tip in bits(tips_without_choice(state, longest)):
        forced = _abreast(state, tip, longest, lines)
        if any(reason.size > FORCED for line in forced for reason in line.reasons):
            yield _step(overview_of(state), forced)


def _abreast(state: State[Numberlink], tip: int, hardest: int, lines: int) -> list[ForcedLine]:
    """From this tip, and in turn from those near it, until none of so many lines can go on."""
    grid = state.puzzle.board.grid
    forced: list[ForcedLine] = []
    heads = [tip]
    near = 0
    while True:
        ready = tips_without_choice(state, hardest)
        tips = [head for head in heads if contains(ready, head)]
        if len(heads) < lines:
            tips += bits(ready & near & ~mask_of(heads))
        line = _first_to_move(state, tips, hardest)
        if line is None:
            return forced
        forced.append(line)
        if lines == 1:
            return forced
        state = state.after(line.links)
        if state.clashes:
            return forced
        heads = [head for head in heads if head != line.route[0]] + [line.route[-1]]
        near |= grid.beyond(grid.beyond(grid.ends(line.links), grid.links), grid.links)


def _first_to_move(state: State[Numberlink], tips: Sequence[int], hardest: int) -> ForcedLine | None:
    for tip in tips:
        line = ForcedLine(state, tip, hardest)
        if line.links:
            return line
    return None


def _step(overview: Overview, forced: Sequence[ForcedLine]) -> Step:
    routes = _joined_routes(forced)
    reasons = [reason for line in forced for reason in line.reasons]
    about = [_about(overview, route) for route in routes]
    clauses = [Message("stretch.line" if each["label"] else "stretch.piece", each) for each in about]
    return Step(
        set=forced[-1].drawn & ~overview.drawn,
        because=list({reason.rule.name: reason.rule for reason in reasons}.values()),
        say=_wording_key(overview, routes),
        args={**about[0], "lines": Listing(clauses, "clauses"), "reasons": _reasons_said(reasons)},
        size=max(0, *(reason.size for reason in reasons)),
        reads=union(_read_along(overview, route) for route in routes),
        proof=Propagated([inference for line in forced for inference in line.inferences]),
    )


def _joined_routes(forced: Sequence[ForcedLine]) -> list[list[int]]:
    """One for each line, however often it took its turn."""
    routes: list[list[int]] = []
    for line in forced:
        earlier = next((route for route in routes if route[-1] == line.route[0]), None)
        if earlier:
            earlier.extend(line.route[1:])
        else:
            routes.append(list(line.route))
    return routes


def _reasons_said(reasons: Sequence[Reason]) -> Listing:
    """A sentence for each sort, with all the cells where it holds."""
    places: dict[str, int] = {}
    for reason in reasons:
        if reason.word:
            places[reason.word] = places.get(reason.word, 0) | just(reason.cell)
    return Listing([Message(f"stretch.{word}", {"cells": cells}) for word, cells in places.items()], "sentences")


def _read_along(overview: Overview, route: Sequence[int]) -> int:
    """The label that the line starts with, and the pieces that carry it on."""
    return overview.board.on(overview.label_at(route[0]), just(route[0])) | overview.grid.along(route)


def _about(overview: Overview, route: Sequence[int]) -> dict[str, object]:
    return {"label": overview.label_at(route[0]), "tip": route[0], "route": route, "last": route[-1]}


def _wording_key(overview: Overview, routes: Sequence[Sequence[int]]) -> str:
    if len(routes) > 1:
        return "abreast"
    if _hugs_a_wall(overview, routes[0]):
        return "hug"
    return "run" if len(routes[0]) > 2 else "text"


def _hugs_a_wall(overview: Overview, route: Sequence[int]) -> bool:
    """Whether one hand has the edge, a clue or a line wherever the route runs straight."""
    grid = overview.grid
    walls = overview.linked | overview.board.clues

    def is_wall(cell: int, side: int) -> bool:
        return not grid.exit(cell, side) or contains(walls, cell + grid.moves[side])

    headings = [grid.moves.index(then - here) for here, then in pairwise(route)]
    straight = [(cell, now) for cell, (now, then) in zip(route[1:], pairwise(headings), strict=False) if now == then]
    if len(route) < SHORTEST_HUG or not straight:
        return False
    at_the_right = all(is_wall(cell, turned_right(heading)) for cell, heading in straight)
    return at_the_right or all(is_wall(cell, turned_left(heading)) for cell, heading in straight)
