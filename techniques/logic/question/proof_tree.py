"""An answer's proof as a tree: each claim above the conditions of the rule that gives it.

ancestor(tom, ann)
├─ parent(tom, bob)
└─ ancestor(bob, ann)
   └─ parent(bob, ann)
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from rizume.engine.bits import lowest
from rizume.puzzles.logic.question.grounding import Instance
from rizume.puzzles.logic.question.puzzle import Question

MOST_LINES = 60
DEEPEST = 12
#: Stands for a part of the tree that is left out: the steps have it.
MORE = "…"


def proof_tree(puzzle: Question, answer: Instance) -> str:
    """Empty where the answer rests on facts and tests alone."""
    if not answer.needs & ~puzzle.grounding.facts:
        return ""
    seen = set[int]()
    every = (line for condition in answer.conditions for line in _lines(puzzle, condition, seen, 0))
    lines = list(islice(every, MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        lines[-1] = MORE
    return "\n".join(lines)


def _lines(puzzle: Question, condition: int | str, seen: set[int], depth: int) -> Iterator[str]:
    if isinstance(condition, str):
        yield condition
        return
    rule = puzzle.grounding.rules[lowest(condition)]
    claim = puzzle.claims[lowest(condition)].said
    if not rule.holds:
        yield f"not {claim}"
    elif rule.conditions and (condition in seen or depth == DEEPEST):
        yield f"{claim} {MORE}"
    else:
        seen.add(condition)
        yield claim
        yield from _branches(puzzle, rule.conditions, seen, depth + 1)


def _branches(puzzle: Question, conditions: Sequence[int | str], seen: set[int], depth: int) -> Iterator[str]:
    for number, condition in enumerate(conditions, 1):
        first, onward = ("└─ ", "   ") if number == len(conditions) else ("├─ ", "│  ")
        for place, line in enumerate(_lines(puzzle, condition, seen, depth)):
            yield (onward if place else first) + line
