"""Regions with just two colors left.

rg ─── rg         Pair: two such regions touch, and have the same two colors. Between them they
  ╲   ╱           use both, so a region that touches both has neither.
  -r-g

rg ── gb ── br    Chain: if the first is not red it is green, so the second is blue, so the third is red.
  ╲        ╱      One end is red either way, so a region that touches both ends is not.
      -r
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, just, lowest, union
from rizume.engine.model.state import State, open_places
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.row import ANY_SIZE
from rizume.engine.solving.scanner import Scanner
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.common.chains import FoundLink, chain_step, open_chains


def color_pair(state: State[Map]) -> Iterator[Step]:
    puzzle = state.puzzle
    groups = puzzle.groups
    earlier: dict[int, int] = {}  # by their two colors: the regions seen so far
    for region, colors in enumerate(open_places(state)):
        if colors.bit_count() != 2:
            continue
        for twin in bits(earlier.get(colors, 0) & puzzle.neighbors[region]):
            around = puzzle.neighbors[region] & puzzle.neighbors[twin]
            if remove := union(puzzle.in_color(around, color) for color in bits(colors)) & state.open:
                base = (puzzle.colors_of(twin) | puzzle.colors_of(region)) & state.live
                yield Step(0, remove, [groups.rules[twin], groups.rules[region]], marks={"base": base})
        earlier[colors] = earlier.get(colors, 0) | just(region)


def _chain_step(state: State[Map], step: Step, links: list[FoundLink], loops: bool) -> Step:
    step = chain_step(state, step, links, loops, _single)
    first, last = (state.puzzle.color(lowest(end)) for end in (step.chain[0], step.chain[-1]))
    if step.say == "chain" and first == last:
        step.say = "text"
    return step


def color_chain(state: State[Map], *, longest: int = ANY_SIZE) -> Iterator[Step]:
    return Scanner(open_chains, _chain_step)(state, longest=longest)


def _single(rule: Rule, candidate: int) -> Step:
    return Step(candidate, 0, [rule], "only", technique="last-color")
