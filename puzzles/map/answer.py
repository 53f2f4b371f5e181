"""What is said of a map with several colorings, in place of a list of them."""

from rizume.engine.bits import bits
from rizume.engine.message import Listing, Message
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.trace import Trace
from rizume.puzzles.map.exact_count import count_colorings
from rizume.puzzles.map.obstacles import SORTS
from rizume.puzzles.map.puzzle import Map


def one_of_many(trace: Trace) -> Listing:
    puzzle = trace.puzzle
    assert isinstance(puzzle, Map)
    exact = count_colorings(puzzle)
    colors = len(puzzle.colors)
    number = Message("answer.exactly" if exact else "answer.at-least", {"count": f"{exact or trace.outcome.found:,}"})
    if puzzle.given:
        return Listing([Message("answer.ambiguous", {"number": number})], "sentences")
    used = len({puzzle.color(candidate) for candidate in bits(trace.outcome.solutions[0])})
    if used < colors:
        key = "answer.spare"
    elif _shows_fewest(trace, puzzle):
        key = "answer.fewest"
    else:
        key = "answer.unproved"
    said = [Message(key, {"used": used, "colors": colors, "fewer": colors - 1})]
    if trace.end.open:
        said.append(Message("answer.searched"))
    return Listing([*said, Message("answer.count", {"number": number, "colors": colors})], "sentences")


def _shows_fewest(trace: Trace, puzzle: Map) -> bool:
    """Whether the first step cites an obstacle, or names every color."""
    rules = [rule for step in trace.steps[:1] for rule in step.rules]
    names_all = any(sort_of(rule) == "clique" and rule.scope.bit_count() == len(puzzle.colors) for rule in rules)
    return names_all or any(sort_of(rule) in SORTS for rule in rules)
