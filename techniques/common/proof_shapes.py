"""The shapes of the proofs that any kind can have: what-ifs and chains."""

from rizume.engine.bits import common, just
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ONE, ProofShape, between, exactly

WHAT_IF_NAME = "what-if"
#: Inside a case, a step by one rule that no row there has a name for.
ONE_RULE_NAME = "one-rule"


def steps_inside(state: State, step: Step) -> range:
    return exactly(step.length - 1)


def every_case_breaks(state: State, step: Step) -> bool:
    return all(case.breaks for case in step.cases)


def concludes_one(state: State, step: Step) -> bool:
    return (step.set | step.remove).bit_count() == 1


def denies_its_case(state: State, step: Step) -> bool:
    (case,) = step.cases
    supposed = just(case.candidate)
    return (step.set, step.remove) == ((0, supposed) if case.holds else (supposed, 0))


def no_case_longer(state: State, step: Step, longest: int) -> bool:
    return all(len(case.steps) <= longest for case in step.cases)


def no_deeper(state: State, step: Step, depth: int) -> bool:
    return not depth or _nesting(step) <= depth


def _nesting(step: Step) -> int:
    """A what-if with a rating came from a row inside, and does not count."""
    inner = [each for case in step.cases for each in case.steps if each.technique == WHAT_IF_NAME and not each.rating]
    return 1 + max(map(_nesting, inner), default=0)


WHAT_IF = ProofShape(
    cases=ONE,
    inner=[WHAT_IF_NAME, ONE_RULE_NAME],
    tests=[every_case_breaks, denies_its_case],
    size=steps_inside,
    options={"depth": no_deeper},
)
BOUNDED_WHAT_IF = WHAT_IF._replace(options={"depth": no_deeper, "longest": no_case_longer})


def is_chain(state: State, step: Step) -> bool:
    """It marks two links or more, and the end of each excludes the start of the next."""
    nodes = step.chain
    rivals = state.puzzle.groups.rivals
    if len(nodes) < 4 or len(nodes) % 2 or not all(nodes):
        return False
    return not any(start & ~common(rivals, end) for end, start in zip(nodes[1:-1:2], nodes[2::2], strict=True))


def has_plain_links(state: State, step: Step) -> bool:
    """Each rule that it cites has two candidates left, and those are a link of the chain."""
    links = {start | end for start, end in zip(step.chain[::2], step.chain[1::2], strict=True)}
    left = {rule.scope & state.live for rule in step.rules}
    return left <= links and all(link.bit_count() == 2 for link in links) and (bool(step.cases) or left == links)


def closes(state: State, step: Step) -> bool:
    """Whether the chain's ends exclude each other, so that it may count as a loop."""
    return not step.chain[0] & ~common(state.puzzle.groups.rivals, step.chain[-1])


def chain_size(state: State, step: Step) -> range:
    nodes = len(step.chain)
    return between(nodes, nodes + 2) if closes(state, step) else exactly(nodes + 2)
