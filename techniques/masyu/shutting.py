"""A cell that the loop passes has no other line. Nobody marks that, so a step that draws takes it along unsaid."""

from collections.abc import Iterator

from rizume.engine.bits import bits
from rizume.engine.message import Message
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.technique import Find
from rizume.puzzles.masyu.puzzle import Masyu


def shutting_cells(find: Find) -> Find:
    """The same technique, whose steps also shut the cells that they fill."""

    def steps(state: State[Masyu]) -> Iterator[Step]:
        return (_with_cells_shut(state, step) if step.set else step for step in find(state))

    return steps


def _with_cells_shut(state: State[Masyu], step: Step) -> Step:
    puzzle = state.puzzle
    after = state.after(step.set, step.remove)
    cells = dict.fromkeys(cell for edge in bits(step.set) for cell in puzzle.grid.borders[edge])
    rules = [puzzle.dot_rules[cell] for cell in cells]
    full = [rule for rule in rules if (rule.scope & after.held).bit_count() == 2]
    shutting = [Inference(rule, remove=rule.scope & after.open) for rule in full if rule.scope & after.open]
    told = Message("takes-and-not" if step.remove else "lines.are", {"edges": step.set, "others": step.remove})
    step.args = {**(step.args or {}), "result": told}
    step.because = list(dict.fromkeys([*step.because, *(inference.rule for inference in shutting)]))
    for inference in shutting:
        step.remove |= inference.remove
    if isinstance(step.proof, Propagated):
        step.proof = Propagated([*step.proof.inferences, *shutting])
    return step
