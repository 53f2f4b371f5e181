"""Futoshiki's techniques. The what-if comes with rizume."""

from collections.abc import Iterator
from pathlib import Path

from rizume.plugin import State, Step, Technique, Toolkit, singles, union
from rizume_futoshiki.puzzle import Futoshiki


def only_number(state: State[Futoshiki]) -> Iterator[Step]:
    return singles(state, state.puzzle.groups.families["cell"])


def only_place(state: State[Futoshiki]) -> Iterator[Step]:
    return singles(state, state.puzzle.groups.families["row"] | state.puzzle.groups.families["col"])


def sign(state: State[Futoshiki]) -> Iterator[Step]:
    """A number stays only if one that is left across the sign can go with it."""
    for rule in state.puzzle.constraints:
        kept = union(pair for pair in rule.rows if pair & state.live == pair)
        if remove := rule.scope & state.open & ~kept:
            yield Step(remove=remove, because=[rule], marks={"base": kept})


TECHNIQUES = [Technique("only-number", only_number), Technique("only-place", only_place), Technique("sign", sign)]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
