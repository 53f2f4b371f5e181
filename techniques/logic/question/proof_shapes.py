"""The shape of each step that answers a question."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ANY, NONE, ONE, ProofShape, places
from rizume.puzzles.logic.question.puzzle import Question
from rizume.techniques.common.proof_shapes import concludes_one


def _is_answer(state: State[Question], step: Step) -> bool:
    return bool((step.set | step.remove) & state.puzzle.grounding.goals)


def _is_no_answer(state: State[Question], step: Step) -> bool:
    return not _is_answer(state, step)


def _tries_no_rule(state: State[Question], step: Step) -> bool:
    return not step.rules[0].says.args["tried"]


QUESTION_SHAPES = {
    "answer": ProofShape({"rule only": ONE, "fact": ANY}, tests=[concludes_one, _is_answer]),
    "apply-rule": places({"rule": ONE, "fact": ANY}, _is_no_answer),
    "no-fact": ProofShape({"only": ONE}, NONE, ONE, tests=[_is_no_answer, _tries_no_rule]),
    "no-way": ProofShape({"only": ONE, "fact": ANY}, NONE, ONE, tests=[_is_no_answer]),
}
