"""Heyawake's techniques. Most are stock ones, which get their names here and their words in `words/`.

■ · ■      Tight room: a 2 in a room of three cells fits in one way only, since shaded cells keep apart.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rizume.plugin import (
    State,
    Step,
    Technique,
    Together,
    Toolkit,
    bits,
    connection,
    counting,
    just,
    scope_of,
    together,
)
from rizume_heyawake.puzzle import Heyawake

#: A room with more cells has too many ways to be shaded for anyone to go through them.
LARGEST_ROOM = 16


def beside_shaded(state: State[Heyawake]) -> Iterator[Step]:
    undecided = [rule for rule in state.puzzle.apart if rule.scope & state.open]
    for cell in bits(scope_of(undecided) & state.held):
        shaded = just(cell)
        rules = [rule for rule in undecided if rule.scope & shaded]
        yield Step(remove=scope_of(rules) & state.open, because=rules, marks={"base": shaded})


def rooms_with(puzzle: Heyawake, *, spans: bool) -> Iterator[Together]:
    """Each numbered room with the rules inside it, and perhaps with the spans that lead through it."""
    for room in puzzle.clue_rules:
        if room.scope.bit_count() <= LARGEST_ROOM:
            through = [span for span in puzzle.spans if spans and (span.scope & ~room.scope).bit_count() <= 2]
            inside = [rule for rule in puzzle.apart if not rule.scope & ~room.scope]
            yield Together([room], inside + [span for span in through if span.scope & room.scope], room.says.args)


TECHNIQUES = [
    Technique("beside-shaded", beside_shaded),
    Technique("room-count", partial(counting, family="room")),
    Technique("two-walls", partial(counting, family="span")),
    Technique("no-cutting-off", connection),
    Technique("tight-room", partial(together, sites=partial(rooms_with, spans=False))),
    Technique("room-and-walls", partial(together, sites=partial(rooms_with, spans=True))),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
