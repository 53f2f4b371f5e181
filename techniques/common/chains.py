"""Chains: strong and weak links by turns.

    a ══ b ── c ══ d      ══ one of the two holds;  ── they exclude each other

If a is off, b is on, so c is off, so d is on. One end holds either way, so whatever excludes both ends goes.
Where the ends exclude each other too, the chain is a *loop*, and each weak link in it may serve as the ends.
"""

from collections.abc import Sequence

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.kernel.board import ALL, Scan
from rizume.engine.kernel.chains import Chains
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.row import ANY_SIZE
from rizume.techniques.common.links import MOST_RULES, Link, Single, either_way, first_single, laid_out, plain_single

#: As the kernel lists a link: the candidates of its start and of its end, and the groups behind it.
FoundLink = tuple[list[int], list[int], list[int]]


def open_chains(state: State, *, longest: int = ANY_SIZE) -> Scan:
    """Along all the strong and weak links that the groups give."""
    return Chains(0, len(state.puzzle.groups.rules), 0, 0, False, True, min(longest, ALL))


def chain_step(state: State, step: Step, found: list[FoundLink], loops: bool, single: Single = plain_single) -> Step:
    links = chain_links(state, found)
    story = [
        Message("chain.next" if number else "chain.first", {"start": link.start, "link": link.said(state)})
        for number, link in enumerate(links)
    ]
    step.args = {"story": story, "first": links[0].start, "last": links[-1].end}
    return as_chain(state, step, links, loops, single)


def chain_links(state: State, found: list[FoundLink]) -> list[Link]:
    rules = state.puzzle.groups.rules
    return [Link(mask_of(start), mask_of(end), [rules[group] for group in groups]) for start, end, groups in found]


def as_chain(state: State, step: Step, links: Sequence[Link], loops: bool, single: Single) -> Step:
    """With its nodes and its wording key. A long one gets cases, which are for the checker: its words tell it all."""
    step.chain = nodes = [node for link in links for node in (link.start, link.end)]
    if step.set:
        step.say = "returns"
    else:
        step.say = "loop" if loops else "chain"
    step.marks = {**(step.marks or {}), "off": union(nodes[::2]), "on": union(nodes[1::2])}
    if len(step.because) <= MOST_RULES:
        return step
    pivot = first_single(nodes)
    cases = [(target, True) for target in bits(step.remove)] if pivot is None else either_way(pivot)
    return laid_out(state, step, links, cases, single)
