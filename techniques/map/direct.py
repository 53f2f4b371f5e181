"""Steps that color a region at once."""

from collections.abc import Iterator

from rizume.engine.bits import bits, just, lowest, several
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import NAMING
from rizume.puzzles.map import lemmas
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.common.singles import singles


def name_colors(state: State[Map]) -> Iterator[Step]:
    """On a blank map one color is as good as another, so regions that all touch may take the first ones."""
    puzzle = state.puzzle
    if not state.held and state.live == puzzle.blank.live and state.trust >= NAMING and len(puzzle.colors) > 1:
        rule = lemmas.naming(puzzle, puzzle.clique[: len(puzzle.colors)])
        if len(puzzle.clique) == len(puzzle.colors):
            say = "all"
        elif several(rule.scope):
            say = "text"
        else:
            say = "alone"
        yield Step(rule.scope, 0, [rule], say, {"colors": len(puzzle.colors)}, proof=AT_ONCE)


def last_color(state: State[Map]) -> Iterator[Step]:
    """A region takes the one color that neither its neighbors nor earlier steps have taken from it."""
    groups = state.puzzle.groups
    for step in singles(state, groups.all_flags):
        neighbors = lost = 0
        for candidate in bits(step.because[0].scope & ~step.set):
            if painted := groups.rivals[candidate] & state.held:
                neighbors |= just(lowest(painted))
            else:
                lost |= just(candidate)
        if not neighbors:
            step.say = "only"
        elif lost:
            step.say = "both"
        step.marks = {"link": neighbors}
        step.args = {"lost": lost}
        yield step
