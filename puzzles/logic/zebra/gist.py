"""What a clue says, in plain words."""

from collections.abc import Callable, Sequence
from itertools import permutations, product

from rizume.engine.message import Message
from rizume.puzzles.logic.evaluation import predicate, variables
from rizume.puzzles.logic.written_clue import WrittenClue

#: Relations that have plain words. A clue gets those of the first that means the same, however it is written.
RELATIONS: dict[str, Callable[..., bool]] = {
    "same": lambda a, b: a == b,
    "apart": lambda a, b: a != b,
    "just-before": lambda a, b: a + 1 == b,
    "next-to": lambda a, b: abs(a - b) == 1,
    "before": lambda a, b: a < b,
    "not-after": lambda a, b: a <= b,
    "not-next-to": lambda a, b: abs(a - b) != 1,
    "two-apart": lambda a, b: abs(a - b) == 2,
    "same-parity": lambda a, b: (a - b) % 2 == 0,
    "other-parity": lambda a, b: (a - b) % 2 == 1,
    "between": lambda a, b, c: b < a < c or c < a < b,
    "in-order": lambda a, b, c: a < b < c,
    "flanked": lambda a, b, c: abs(a - b) == abs(a - c) == 1 and b != c,
    "either": lambda a, b, c: a in (b, c),
    "just-one": lambda a, b, c: (a == b) != (a == c),
    "not-both": lambda a, b, c: a != b or a != c,
}


def gist(clue: WrittenClue, positions: int) -> Message:
    names = variables(clue.tree)
    holds = predicate(clue.tree)

    def means(relation: Callable[..., bool], order: Sequence[str]) -> bool:
        places = product(range(1, positions + 1), repeat=len(names))
        return all(relation(*at) == holds([at[order.index(name)] for name in names]) for at in places)

    for key, relation in RELATIONS.items():
        if relation.__code__.co_argcount != len(names):
            continue
        for order in permutations(names):
            if means(relation, order):
                return Message(f"gist.{key}", dict(zip("abc", order, strict=False)))
    if len(names) > 1 and means(lambda *at: len(set(at)) == len(at), names):
        return Message("gist.different", {"names": names})
    return Message("gist.other")
