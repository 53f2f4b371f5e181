"""A clue and the heights that its line can still have.

3 │ 4 . . . .      *Tallest:* with the 5 second, only two would be seen. So it stands farther back.
3 │ 1 . . . 5      *Count:* with a 2 next, the 1, the 2, the 4 and the 5 would all be seen.
2 │ . . 5 . . │ 2  *Whole line:* list the ways that are left to fill it. A height goes from a cell if none has it there.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from rizume.engine.bits import bits, contains, just, union
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.skyscrapers.puzzle import Skyscrapers
from rizume.puzzles.skyscrapers.views import View, counts_seen, seen_in
from rizume.techniques.common.digits.steps import at_once, narrowing, unsupported, with_option
from rizume.techniques.common.sites import at_sites
from rizume.techniques.skyscrapers.clues import facing, views

MOST_LISTED = 6
#: With more empty cells, the ways to meet two clues are too many to check.
MOST_EMPTY = 7
MOST_WAYS = 720


def tallest(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, views, _misplaced)


def _misplaced(state: State[Skyscrapers], view: View) -> Step | None:
    return _miscounted(state, view, state.puzzle.on(view.spots, [state.puzzle.top]))


def count_seen(state: State[Skyscrapers]) -> Iterator[Step]:
    return at_sites(state, views, _any_miscounted)


def _any_miscounted(state: State[Skyscrapers], view: View) -> Step | None:
    """One cell at a time."""
    cells = state.puzzle.spots_of(unsupported(state, view.rule))
    return next(filter(None, (_miscounted(state, view, state.puzzle.on([spot])) for spot in cells)), None)


def _miscounted(state: State[Skyscrapers], view: View, among: int) -> Step | None:
    """Those candidates with which too few would be seen, or else those with which too many would."""
    puzzle = state.puzzle
    counts = {}
    for candidate in bits(unsupported(state, view.rule) & among):
        live = state.live & ~puzzle.groups.rivals[candidate]
        if found := counts_seen(tuple(puzzle.digits_at(live, spot) for spot in view.spots), puzzle.top):
            counts[just(candidate)] = found
    too_few = {each: max(its) for each, its in counts.items() if max(its) < view.seen}
    too_many = {each: min(its) for each, its in counts.items() if min(its) > view.seen}
    lost = union(too_few or too_many)
    if not lost:
        return None
    say, bound = ("too-few", max(too_few.values())) if too_few else ("too-many", min(too_many.values()))
    line = _as_it_stands(state, view)
    return at_once(state, view.rule, lost, say, clue=view.says, tried=lost, bound=bound, line=line)


def _as_it_stands(state: State[Skyscrapers], view: View) -> str:
    """From the clue on: each cell's height, or those that it can have in brackets."""
    heights = ("".join(map(str, state.puzzle.digits_at(state.live, spot))) for spot in view.spots)
    return " ".join(text if len(text) == 1 else f"[{text}]" for text in heights)


class _CluesOfALine(NamedTuple):
    views: Sequence[View]
    scope: int


def whole_line(state: State[Skyscrapers], *, most: int = MOST_WAYS) -> Iterator[Step]:
    """Where up to `most` ways are left to meet one clue, or the two that face each other."""
    return at_sites(state, _alone_and_facing, with_option(_listed, most))


def _alone_and_facing(puzzle: Skyscrapers) -> list[_CluesOfALine]:
    alone = [_CluesOfALine([view], view.scope) for view in puzzle.views]
    return alone + [_CluesOfALine([one, other], scope) for one, other, scope in facing(puzzle)]


def _listed(most: int, state: State[Skyscrapers], site: _CluesOfALine) -> Step | None:
    puzzle = state.puzzle
    clues, scope = site
    spots = clues[0].line.spots
    if len(clues) == 1 and not unsupported(state, clues[0].rule):
        return None
    if len(clues) == 2 and len(puzzle.choices(state.open, spots)) > MOST_EMPTY:
        return None
    ways = list(islice(_ways(state, clues), most + 1))
    if not 0 < len(ways) <= most:
        return None
    spelled = sorted(" ".join(map(str, puzzle.digits_in(way, spots))) for way in ways)
    args: dict[str, Any] = {"clues": [view.says for view in clues], "line": clues[0].line.says, "count": len(ways)}
    args["ways"] = Listing([Message("way", {"heights": way}) for way in spelled[:MOST_LISTED]], "ways")
    args["first"] = Listing(args["ways"].items[:2], "ways")
    say = "text" if len(ways) <= MOST_LISTED else "many"
    lost = scope & ~union(ways)
    if len(clues) == 1:
        return at_once(state, clues[0].rule, lost, say, **args)
    return narrowing(state, [view.rule for view in clues], lost, say, **args)


def _ways(state: State[Skyscrapers], clues: Sequence[View]) -> Iterator[int]:
    """Each as the mask of its candidates."""
    view, *others = clues
    useful = set(view.rule.ends)
    moves: dict[int, list[tuple[int, int]]] = {}
    for layer in reversed(view.rule.layers):
        for source, candidate, target in layer:
            if target in useful and contains(state.live, candidate):
                moves.setdefault(source, []).append((candidate, target))
                useful.add(source)
    waiting = [(0, 0)] if 0 in useful else []
    while waiting:
        tick()
        node, way = waiting.pop()
        if node in moves:
            waiting += [(target, way | just(candidate)) for candidate, target in moves[node]]
        elif all(seen_in(state.puzzle.digits_in(way, other.spots)) == other.seen for other in others):
            yield way
