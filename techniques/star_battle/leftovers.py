"""Lines side by side, counted against the regions that reach into them and the blocks over what is left.

A A A A │ B B     These two rows need two stars, and region A can give only one. So the block that is left over has
A A A A │ C C     the other. A cell has no star if one there would leave such a count too little room.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import bits, just, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import factors_of, missing
from rizume.techniques.star_battle.blocks import StarCount, one_in_each_block, with_words
from rizume.techniques.star_battle.room import MOST_BLOCKS, blocks_over, fits_in_blocks, in_blocks, with_star

MOST_LINES = 5
MOST_BLOCKS_BESIDE_UNITS = 4


def leftovers(state: State[StarBattle]) -> Iterator[Step]:
    """A step's size is its number of lines."""
    for lines in _bands(state.puzzle):
        tick()
        for count in _counts(state, lines):
            if count.rooms and count.loose and (step := one_in_each_block(state, count)):
                step.size = len(lines)
                yield step


def crowding_several(state: State[StarBattle]) -> Iterator[Step]:
    """Only counts with little to spare are tried. A step's size is its number of lines."""
    puzzle = state.puzzle
    for lines in _bands(puzzle):
        close = [count for count in _counts(state, lines) if fits_in_blocks(puzzle, count.loose, count.stars + 1)]
        if not close:
            continue
        counted = union(scope_of([*count.needs, *count.rooms]) for count in close) & state.open
        for cell in bits(state.open):
            tick()
            later, _ = with_star(state, cell)
            if counted & ~later.open and (step := _overcrowded(state, cell, lines)):
                step.size = len(lines)
                yield step


def _bands(puzzle: StarBattle) -> Iterator[Sequence[Count]]:
    for size in range(1, MOST_LINES + 1):
        yield from puzzle.bands(size)


def _counts(state: State[StarBattle], lines: Sequence[Count]) -> list[StarCount]:
    """The lines against the regions that give them stars, and the regions that must give some against the lines."""
    puzzle = state.puzzle
    lines = [line for line in lines if missing(state, line)]
    inside = scope_of(lines) & state.open
    outside = state.open & ~inside
    stars = sum(missing(state, line) for line in lines)
    wants = {region: missing(state, region) for region in puzzle.regions if region.scope & inside}
    counts = []
    for fewer in 1, 0:  # a region is counted whole unless blocks limit it more; or, next, as much
        rooms = [region for region in wants if not fits_in_blocks(puzzle, region.scope & inside, wants[region] - fewer)]
        given = sum(wants[region] for region in rooms)
        counts.append(StarCount(lines, rooms, inside & ~scope_of(rooms), stars - given))
    needs = [region for region in wants if fits_in_blocks(puzzle, region.scope & outside, wants[region] - 1)]
    wanted = sum(wants[region] for region in needs)
    counts.append(StarCount(needs, lines, scope_of(needs) & outside, wanted - stars))
    return list(filter(_is_within_reach, counts))


def _is_within_reach(count: StarCount) -> bool:
    """Of a person's counting."""
    most = MOST_BLOCKS_BESIDE_UNITS if count.rooms else MOST_BLOCKS
    return bool(count.needs) and -1 <= count.stars <= most


def _overcrowded(state: State[StarBattle], cell: int, lines: Sequence[Count]) -> Step | None:
    puzzle = state.puzzle
    later, finished = with_star(state, cell)
    for count in _counts(later, lines):
        for parts in in_blocks(puzzle, count.loose, count.stars - 1):
            if not parts and not count.rooms:
                continue  # no room at all, which a single unit shows
            dotted = scope_of(count.needs) & state.open & ~later.live
            finished = [unit for unit in finished if unit.scope & dotted & ~puzzle.around[cell]]
            limits = [*count.rooms, *finished, *blocks_over(puzzle, just(cell), dotted)]
            proof = Weighted([*factors_of(count.needs, parts), *((rule, -1) for rule in limits)])
            say = "finishing" if finished else "text"
            step = Step(0, just(cell), list(dict.fromkeys(proof.rules)), say, proof=proof)
            return with_words(later, step, count, parts, finished)
    return None
