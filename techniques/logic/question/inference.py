"""Questions: a rule whose conditions hold gives its head, and what no fact or rule can give is false."""

from collections.abc import Iterator

from rizume.engine.bits import lowest
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.question.puzzle import Question
from rizume.techniques.logic.question.proof_tree import proof_tree


def answer(state: State[Question]) -> Iterator[Step]:
    """The question is a rule too, whose head is the answer."""
    for step in _ready(state, state.puzzle.grounding.goals):
        if state.puzzle.unknowns:
            step.say = "text" if step.set else "none"
        else:
            step.say = "yes" if step.set else "no"
        step.notation = proof_tree(state.puzzle, state.puzzle.grounding.rules[lowest(step.set)]) if step.set else ""
        yield step


def apply_rule(state: State[Question]) -> Iterator[Step]:
    for step in _ready(state, ~state.puzzle.grounding.goals):
        if step.set and step.args:
            step.say = "text" if step.args["met"] else "outright"
            yield step


def no_fact(state: State[Question]) -> Iterator[Step]:
    """No fact matches a claim, and no rule has a head that does."""
    return (step for step in _failures(state) if step.args and not step.args["tried"])


def no_way(state: State[Question]) -> Iterator[Step]:
    """Every rule that could give a claim comes to a stop at one of its conditions."""
    for step in _failures(state):
        if step.args and step.args["tried"]:
            step.say = "circular" if step.args["circular"] else "text"
            yield step


def _failures(state: State[Question]) -> Iterator[Step]:
    return (step for step in _ready(state, ~state.puzzle.grounding.goals) if step.remove)


def _ready(state: State[Question], among: int) -> Iterator[Step]:
    """The step for the first open claim, if it is among these: all that it rests on comes before it."""
    grounding = state.puzzle.grounding
    waiting = state.open & ~grounding.facts
    if not waiting:
        return
    rule = grounding.rules[lowest(waiting)]
    unshown = rule.needs & ~state.held & ~grounding.facts
    if not rule.claim & among or unshown or rule.lacks & state.live:
        return
    facts = grounding.facts_among(rule.needs)
    proof = Propagated([Inference(fact, set=fact.claim) for fact in facts])
    marks = {"base": rule.needs, "link": rule.lacks}
    if rule.holds:
        yield Step(set=rule.claim, because=[rule, *facts], args=rule.says.args, marks=marks, proof=proof)
    else:
        yield Step(remove=rule.claim, because=[rule, *facts], args=rule.says.args, marks=marks, proof=proof)
