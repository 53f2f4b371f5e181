"""What Nurikabe's techniques share."""

from typing import Any

from rizume.engine.bits import union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.survey import Survey
from rizume.puzzles.nurikabe.islands import Island
from rizume.puzzles.nurikabe.puzzle import Nurikabe


def survey_of(state: State[Nurikabe]) -> Survey:
    return state.puzzle.islands.survey(state)


def island_of(state: State[Nurikabe], seed: int) -> Island:
    return Island(state.puzzle.islands, seed)


def islands_reaching(survey: Survey, cells: int) -> int:
    """All cells of the islands that can get to one of these."""
    return union(map(survey.piece, survey.outlook.reaching(cells)))


def step_by(rule: Rule, say: str, base: int, *, shade: int = 0, land: int = 0, link: int = 0, **args: Any) -> Step:
    """The opposite of each conclusion breaks the rule at once."""
    return Step(shade, land, [rule], say, {**rule.says.args, **args}, {"base": base, "link": link}, proof=AT_ONCE)
