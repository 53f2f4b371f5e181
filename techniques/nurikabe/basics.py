"""What one look at an island's rim, or at the wall's, decides.

■ ■ ■ ·      The 2 is finished, so its rim is shaded.
2 • ■ 3      A cell between two islands is shaded, and what has one way out takes it.
"""

from collections.abc import Iterator
from typing import Any

from rizume.engine.bits import bits, lowest, several
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.survey import Survey
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.nurikabe.islands import Island
from rizume.puzzles.nurikabe.puzzle import Nurikabe


def survey_of(state: State[Nurikabe]) -> Survey:
    return state.puzzle.islands.survey(state)


def step_by(rule: Rule, say: str, base: int, *, shade: int = 0, land: int = 0, link: int = 0, **args: Any) -> Step:
    """The opposite of each conclusion breaks the rule at once."""
    return Step(shade, land, [rule], say, {**rule.says.args, **args}, {"base": base, "link": link}, proof=AT_ONCE)


def island_of(state: State[Nurikabe], seed: int) -> Island:
    return Island(state.puzzle.islands, seed)


def finished_island(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    for seed in survey.growing:
        if survey.spare(seed) == 0:
            piece = survey.piece(seed)
            yield step_by(island_of(state, seed), "text", piece, shade=survey.exits(piece))


def between_clues(state: State[Nurikabe]) -> Iterator[Step]:
    survey, taken = survey_of(state), 0
    for seed in survey.growing:
        piece = survey.piece(seed)
        exits = survey.exits(piece)
        for other in survey.sure.pieces(survey.owned & ~piece, touching=survey.sure.beside(exits & taken)):
            if lowest(other & survey.seeds) < seed:
                yield step_by(island_of(state, seed), "text", piece | other, shade=exits & survey.exits(other))
        taken |= exits


def only_way_out(state: State[Nurikabe]) -> Iterator[Step]:
    survey = survey_of(state)
    for seed in survey.growing:
        piece = survey.piece(seed)
        if survey.sizes[seed] and survey.spare(seed) > 0 and not several(exit := survey.exits(piece)):
            yield step_by(island_of(state, seed), "island", piece, land=exit, has=piece.bit_count())
    for stray in survey.strays:
        if (exit := survey.exits(stray)).bit_count() == 1:
            yield step_by(state.puzzle.islands, "stray", stray, land=exit)


def wall_way_out(state: State[Nurikabe]) -> Iterator[Step]:
    wall = state.puzzle.wall
    needed = propagation_of(state).forced(state, wall).set
    for part in wall.adjacency.pieces(state.held, touching=wall.adjacency.beside(needed)):
        exit = wall.adjacency.beside(part) & state.open
        if exit.bit_count() == 1 and part != state.held:
            yield step_by(wall, "text", part, shade=exit, near=1 << lowest(part & wall.adjacency.beside(exit)))


def shared_corner(state: State[Nurikabe]) -> Iterator[Step]:
    """An island has two ways out, and one more cell lies beside both."""
    survey = survey_of(state)
    for seed in survey.growing:
        piece = survey.piece(seed)
        exits = survey.exits(piece)
        if exits.bit_count() != 2 or not survey.sizes[seed] or survey.spare(seed) <= 0:
            continue
        one, other = (survey.exits(1 << exit) for exit in bits(exits))
        if corner := one & other:
            if survey.spare(seed) == 1:
                yield step_by(island_of(state, seed), "last-cell", piece, shade=corner, link=exits)
            elif shutting := corner & survey.exits(survey.owned & ~piece):
                yield step_by(island_of(state, seed), "shut-in", piece, shade=shutting, link=exits)
