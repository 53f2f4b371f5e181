"""How many colors a blank map needs.

A ─ B       A ─ B         A ─── B
 ╲ ╱       ╱     ╲       ╱ ╲   ╱ ╲      Regions that all touch need one each. Around a ring two colors take turns,
  C       E       C     E ── H ── C     so an odd one needs three. With a hub that touches all of it, that is four.
           ╲ ─ D ╱       ╲ ─ D ─ ╱      Where none of these is there, every case is tried.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from rizume.engine.bits import bits, just, lowest, union
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import NAMING
from rizume.puzzles.map import lemmas
from rizume.puzzles.map.obstacles import DeadEnd, Neighbors, Obstacle
from rizume.puzzles.map.phrases import regions_said
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.map.trial import Split, from_clique

#: A longer case split is only counted in the step's words.
MOST_CASES_TOLD = 8


def too_few_colors(state: State[Map], *, by_cases: bool = False) -> Iterator[Step]:
    """The map needs more colors than it has."""
    puzzle = state.puzzle
    colors = len(puzzle.colors)
    if puzzle.given:
        return
    obstacle = _cases(puzzle, colors) if by_cases else _pattern(puzzle, colors)
    if obstacle is None:
        return
    for region in reversed(obstacle.regions):
        if remove := puzzle.colors_of(region) & state.open:
            rule = lemmas.too_few(puzzle, obstacle)
            args = {"reason": _reason(puzzle, obstacle), "colors": colors}
            yield Step(0, remove, [rule], "text", args, _marks(state, obstacle), proof=AT_ONCE)
            return


def fewest_colors(state: State[Map]) -> Iterator[Step]:
    """One color fewer would fail, though no clique shows it. The step goes on to name the colors."""
    puzzle = state.puzzle
    fewer = len(puzzle.colors) - 1
    if state.held or state.live != puzzle.blank.live or not state.trust >= NAMING or len(puzzle.clique) > fewer:
        return
    obstacle = _pattern(puzzle, fewer) or _cases(puzzle, fewer)
    if obstacle and not isinstance(from_clique(puzzle, fewer + 1), Split):
        naming = lemmas.naming(puzzle, puzzle.clique)
        args = {"reason": _reason(puzzle, obstacle), "colors": fewer + 1}
        rules = [naming, lemmas.too_few(puzzle, obstacle)]
        yield Step(naming.scope, 0, rules, "text", args, _marks(state, obstacle), proof=AT_ONCE)


def _pattern(puzzle: Map, colors: int) -> Obstacle | None:
    """The smallest that needs more than so many colors."""
    neighbors = puzzle.neighbors
    if len(puzzle.clique) > colors:
        return Obstacle("crowd", colors, puzzle.clique[: colors + 1])
    if colors == 2 and (ring := _odd_ring(neighbors, puzzle.everywhere)):
        return Obstacle("odd-ring", colors, ring)
    if colors == 3:
        wheels = [[hub, *ring] for hub, around in enumerate(neighbors) if (ring := _odd_ring(neighbors, around))]
        if wheels:
            return Obstacle("odd-wheel", colors, min(wheels, key=len))
    return None


def _odd_ring(neighbors: Neighbors, regions: int) -> list[int]:
    """The shortest among these regions, or none. Spreading out from a region, it closes where one wave meets itself."""
    best: list[int] = []
    for start in bits(regions):
        tick()
        reached = just(start)
        waves = [reached]
        while waves[-1] and (not best or 2 * len(waves) - 1 < len(best)):
            wave = bits(waves[-1])
            one = next((region for region in wave if neighbors[region] & waves[-1]), None)
            if one is not None:
                other = lowest(neighbors[one] & waves[-1])
                best = _way_back(neighbors, waves, one)[::-1] + _way_back(neighbors, waves, other)[:-1]
                break
            waves.append(union(neighbors[region] for region in wave) & regions & ~reached)
            reached |= waves[-1]
    return best


def _way_back(neighbors: Neighbors, waves: Sequence[int], region: int) -> list[int]:
    way = [region]
    for wave in reversed(waves[:-1]):
        way.append(lowest(neighbors[way[-1]] & wave))
    return way


def _cases(puzzle: Map, colors: int) -> Obstacle | None:
    split = from_clique(puzzle, colors)
    clique = puzzle.clique[:colors]
    return Obstacle("cases", colors, [*clique, *split.in_order()], len(clique)) if isinstance(split, Split) else None


def _marks(state: State[Map], obstacle: Obstacle) -> dict[str, int]:
    masks = [state.puzzle.colors_of(region) & state.live for region in obstacle.regions]
    if obstacle.sort == "odd-wheel":
        return {"pivot": masks[0], "base": union(masks[1:])}
    return {"base": union(masks)}


def _reason(puzzle: Map, obstacle: Obstacle) -> Message:
    if obstacle.sort == "cases":
        return _reason_by_cases(puzzle, obstacle)
    names = [puzzle.regions[region] for region in obstacle.regions]
    ring = names[1:] if obstacle.sort == "odd-wheel" else names
    args = {"regions": regions_said(ring), "count": len(ring), "hub": regions_said(names[:1])}
    return Message(f"reason.{obstacle.sort}", args)


def _reason_by_cases(puzzle: Map, obstacle: Obstacle) -> Message:
    named = lemmas.first_colors(puzzle, obstacle.regions[: obstacle.named])
    args: dict[str, Any] = {"named": named, "colors": obstacle.colors}
    ends = filter(None, obstacle.dead_ends(puzzle.neighbors))
    first = list(islice(ends, MOST_CASES_TOLD + 1))
    if len(first) > MOST_CASES_TOLD:
        return Message("reason.many-cases", args | {"count": f"{len(first) + sum(1 for _ in ends):,}"})
    return Message("reason.cases", args | {"story": Listing([_told(puzzle, end) for end in first], "sentences")})


def _told(puzzle: Map, end: DeadEnd) -> Message:
    def each(pairs: Sequence[tuple[int, int]]) -> Listing:
        return Listing([Message("dead-end.is", {"them": puzzle.candidates_of([pair])}) for pair in pairs])

    key = "dead-end." + ("supposed" if end.supposed else "plain") + ("" if end.forced else "-at-once")
    parts = {"supposed": each(end.supposed), "forced": each(end.forced)}
    return Message(key, parts | {"region": regions_said([puzzle.regions[end.region]])})
