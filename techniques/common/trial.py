"""Supposing, with the rules' own propagation in place of named techniques."""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.bits import just, union
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.solving.propagation import Refutation, propagation_of
from rizume.techniques.common.what_if import narrowest_first


def trial(state: State, *, tries: int = 0) -> Iterator[Step]:
    """Suppose a candidate, and let each rule decide what it can until one breaks.

    A step's size is its number of inferences. With `tries`, it settles for the shortest of the first so many.
    """
    propagation = propagation_of(state)
    steps = []
    for candidate, holds in islice(propagation.doomed(state, narrowest_first(state)), tries or None):
        if refutation := propagation.refutation(state, candidate, holds):
            steps.append(_step(just(candidate), holds, refutation))
    return shortest_first(steps)


def _step(supposed: int, holds: bool, refutation: Refutation) -> Step:
    inferences, breaks = refutation
    proof = Propagated(inferences)
    told = [Message("trial.holds" if holds else "trial.fails", {"them": supposed}), *map(_told, inferences)]
    return Step(
        set=0 if holds else supposed,
        remove=supposed if holds else 0,
        because=list(dict.fromkeys([*proof.rules, breaks])),
        say="followed",
        args={"told": Listing(told, "sentences"), "breaks": breaks},
        marks={"on": union(each.set for each in inferences), "off": union(each.remove for each in inferences)},
        size=len(inferences),
        depth=1,
        proof=proof,
    )


def _told(inference: Inference) -> Message:
    sides = ("result.set", inference.set), ("result.remove", inference.remove)
    result = Listing([Message(key, {"them": them}) for key, them in sides if them], "clauses")
    return Message("trial.then", {"rule": inference.rule, "result": result})
