"""What is said of a map with several colorings, in place of a list of them."""

from rizume.engine.bits import bits
from rizume.engine.errors import ProofError
from rizume.engine.message import Listing, Message
from rizume.engine.rules.rule import CHOICE
from rizume.engine.solving import verdict
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.puzzles.map.counting import count_colorings
from rizume.puzzles.map.obstacles import SORTS
from rizume.puzzles.map.puzzle import Map


def judge(ending: verdict.Ending, census: verdict.Census) -> verdict.Outcome:
    """The coloring that the steps reach is listed first."""
    state, outcome = ending.state, verdict.judge(ending, census)
    if ending.assumes & CHOICE and state.puzzle.broken_in(state):
        raise ProofError(tr("a choice has led to a dead end, which shows nothing about the map"))
    if outcome.verdict != "ambiguous" or not state.puzzle.solved_in(state):
        return outcome
    others = [solution for solution in outcome.solutions if solution != state.held]
    return outcome._replace(solutions=[state.held, *others][: len(outcome.solutions)])


def one_of_many(trace: Trace) -> Listing:
    puzzle = trace.puzzle
    assert isinstance(puzzle, Map)
    exact, colors = count_colorings(puzzle), len(puzzle.colors)
    number = Message("answer.exactly" if exact else "answer.at-least", {"count": f"{exact or trace.outcome.found:,}"})
    if puzzle.given:
        return Listing([Message("answer.ambiguous", {"number": number})], "sentences")
    used = len({puzzle.color(candidate) for candidate in bits(trace.outcome.solutions[0])})
    key = "answer.spare" if used < colors else "answer.fewest" if _shows_fewest(trace, puzzle) else "answer.unproved"
    said = [Message(key, {"used": used, "colors": colors, "fewer": colors - 1})]
    if trace.end.open:
        said.append(Message("answer.searched"))
    return Listing([*said, Message("answer.count", {"number": number, "colors": colors})], "sentences")


def _shows_fewest(trace: Trace, puzzle: Map) -> bool:
    """Whether the first step cites an obstacle, or names every color."""
    rules = [rule for step in trace.steps[:1] for rule in step.rules]
    names_all = any(sort_of(rule) == "clique" and rule.scope.bit_count() == len(puzzle.colors) for rule in rules)
    return names_all or any(sort_of(rule) in SORTS for rule in rules)
