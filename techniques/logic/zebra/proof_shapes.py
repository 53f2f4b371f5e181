"""The shape of each zebra technique's proof."""

from itertools import product

from rizume.engine.bits import bits, union
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.proof_shape import NONE, ONE, SOME, ProofShape, exactly, places, rules_out
from rizume.puzzles.logic.zebra.clue import ZebraClue
from rizume.puzzles.logic.zebra.puzzle import Zebra

CLUE = {"clue": ONE}


def _clues(step: Step) -> list[ZebraClue]:
    return [rule for rule in step.rules if isinstance(rule, ZebraClue)]


def _names(state: State[Zebra], step: Step) -> range:
    return exactly(len(_clues(step)[0].names))


def _about_its_names(state: State[Zebra], step: Step) -> bool:
    return not (step.set | step.remove) & ~scope_of(step.rules)


def _ways(state: State[Zebra], step: Step) -> range:
    """In which all of its clues can be met."""
    rivals = state.puzzle.groups.rivals
    ways = map(union, product(*(clue.ways(state.live) for clue in _clues(step))))
    return exactly(sum(not any(rivals[candidate] & way for candidate in bits(way)) for way in ways))


ZEBRA_SHAPES = {
    "direct-clue": ProofShape(CLUE, tests=[_about_its_names, lambda state, step: _names(state, step) == ONE]),
    "last-position": places({"name": ONE}),
    "last-name": places({"position": ONE}),
    "spare-row": rules_out({"spare-row": ONE}),
    "clue-placement": ProofShape(CLUE, SOME, NONE, tests=[_about_its_names], size=_names),
    "elimination": places({"name position": ONE, "clue": SOME})._replace(
        size=lambda state, step: exactly(len(_clues(step)))
    ),
    "narrowing": rules_out(CLUE, _about_its_names)._replace(size=_names),
    "locked-names": rules_out({"name position": SOME})._replace(
        options={"size": lambda state, step, size: len(step.rules) == size}
    ),
    "taken-position": rules_out(CLUE)._replace(size=_ways),
    "two-clues": rules_out({"clue": exactly(2)}, _about_its_names)._replace(size=_ways),
}
