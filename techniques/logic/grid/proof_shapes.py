"""The shape of each staircase technique's proof."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ANY, NONE, ONE, SOME, ProofShape, between, places, rules_out
from rizume.puzzles.logic.grid.clue import GridClue
from rizume.puzzles.logic.grid.links import GridLink


def _is_in_a_grid(state: State, step: Step) -> bool:
    return isinstance(step.rules[0], GridClue)


def _holds_on_an_empty_grid(state: State, step: Step) -> bool:
    ticks = crosses = 0
    for clue in step.rules:
        if not isinstance(clue, GridClue):
            continue
        for part in clue.parts:
            more_ticks, more_crosses = part.yields(live=part.scope, held=0) or (0, 0)
            ticks |= more_ticks
            crosses |= more_crosses
    return not (step.set & ~ticks or step.remove & ~crosses)


def _from_a_tick(state: State, step: Step) -> bool:
    return all(isinstance(link, GridLink) and link.box & state.held for link in step.rules)


def _crosses_its_own_box(state: State, step: Step) -> bool:
    return all(isinstance(link, GridLink) and link.box == step.remove for link in step.rules)


GRID_SHAPES = {
    "read-clue": ProofShape({"clue": ONE}, tests=[_holds_on_an_empty_grid]),
    "last-box": places({"name": ONE}),
    "carry-tick": ProofShape({"link": SOME}, SOME, NONE, tests=[_from_a_tick]),
    "carry-cross": rules_out({"link": SOME}, _from_a_tick),
    "clue-tick": ProofShape({"clue": ONE}, SOME, NONE, tests=[_is_in_a_grid]),
    "clue-cross": rules_out({"clue": ONE}, _is_in_a_grid),
    "nothing-shared": rules_out({"link": ONE}, _crosses_its_own_box),
    "either-way": rules_out({"clue": ONE, "link": ANY}),
    "both-clues": ProofShape({"clue": between(1, 2)}),
}
