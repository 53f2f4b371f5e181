"""What one look at an island's rim, or at the wall's, decides.

■ ■ ■ ·      The 2 is finished, so its rim is shaded.
2 • ■ 3      A cell between two islands is shaded, and what has one way out takes it.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, just, lowest, several
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.puzzle import Nurikabe
from rizume.techniques.nurikabe.steps import island_of, step_by, survey_of


def finished_island(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    for seed in survey.growing:
        if survey.spare(seed) == 0:
            piece = survey.piece(seed)
            yield step_by(island_of(state, seed), "text", piece, shade=survey.exits(piece))


def between_clues(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    earlier_exits = 0
    for seed in survey.growing:
        piece = survey.piece(seed)
        exits = survey.exits(piece)
        shared = exits & earlier_exits
        for other in survey.sure.pieces(survey.owned & ~piece, touching=survey.sure.beside(shared)):
            if lowest(other & survey.seeds) < seed:
                yield step_by(island_of(state, seed), "text", piece | other, shade=exits & survey.exits(other))
        earlier_exits |= exits


def only_way_out(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    for seed in survey.growing:
        piece = survey.piece(seed)
        exits = survey.exits(piece)
        if survey.sizes[seed] and survey.spare(seed) > 0 and not several(exits):
            yield step_by(island_of(state, seed), "island", piece, land=exits, has=piece.bit_count())
    for stray in survey.strays:
        exits = survey.exits(stray)
        if exits.bit_count() == 1:
            yield step_by(state.puzzle.islands, "stray", stray, land=exits)


def wall_way_out(state: State[Nurikabe]) -> Iterator[Step]:
    wall = state.puzzle.wall
    needed = propagation_of(state).forced(state, wall).set
    for part in wall.adjacency.pieces(state.held, touching=wall.adjacency.beside(needed)):
        exits = wall.adjacency.beside(part) & state.open
        if exits.bit_count() == 1 and part != state.held:
            near = lowest(part & wall.adjacency.beside(exits))
            yield step_by(wall, "text", part, shade=exits, near=just(near))


def shared_corner(state: State[Nurikabe]) -> Iterator[Step]:
    """An island has two ways out, and one more cell lies beside both."""
    survey = survey_of(state)
    for seed in survey.growing:
        piece = survey.piece(seed)
        exits = survey.exits(piece)
        if exits.bit_count() != 2 or not survey.sizes[seed] or survey.spare(seed) <= 0:
            continue
        one, other = (survey.exits(just(cell)) for cell in bits(exits))
        if corner := one & other:
            if survey.spare(seed) == 1:
                yield step_by(island_of(state, seed), "last-cell", piece, shade=corner, link=exits)
            elif shutting := corner & survey.exits(survey.owned & ~piece):
                yield step_by(island_of(state, seed), "shut-in", piece, shade=shutting, link=exits)
