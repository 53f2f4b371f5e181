"""The generator of every kind that gives drafts: change one until logic solves it, then take clues away, then grade."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.kind import Drafting
from rizume.engine.solving.trace import Trace
from rizume.generators.order import Generator, Order

#: So many changes in a row may bring no gain, before a draft is dropped.
PATIENCE = 60
#: A large puzzle loses its clues several at a time, in about so many tries.
MOST_DIGS = 160


def generator(drafting: Drafting) -> Generator:
    return Generator(partial(_make, drafting), drafting.options)


def _make(drafting: Drafting, order: Order, rng: Random) -> Trace:
    columns, rows = order.size or drafting.size
    easiest = order.pipeline.bands[0]
    if order.needs and not (order.band or order.rating) and order.range[0] <= easiest.up_to:
        order = replace(order, band=easiest.name)  # the first few techniques alone may solve nothing
    while True:
        order.spend()
        draft = drafting.begin(columns, rows, order.options, rng)
        draft = draft and _settled(draft, order, rng)
        if draft is None:
            continue
        draft = _dug(draft, rng, lambda fewer: not _unsettled(fewer, order))
        if trace := _as_asked(draft, order, rng):
            return trace


def _unsettled(draft: Draft, order: Order) -> int:
    """What the allowed patterns leave open."""
    order.spend()
    return order.preview(draft.puzzle).open


def _settled(draft: Draft, order: Order, rng: Random) -> Draft | None:
    """Changes are kept unless they leave more open."""
    unsettled, patience = _unsettled(draft, order), PATIENCE
    while unsettled and patience:
        patience -= 1
        if other := draft.varied(unsettled, rng):
            left = _unsettled(other, order)
            if left.bit_count() < unsettled.bit_count():
                patience = PATIENCE
            if left.bit_count() <= unsettled.bit_count():
                draft, unsettled = other, left
    return None if unsettled else draft


def _dug(draft: Draft, rng: Random, will_do: Callable[[Draft], bool]) -> Draft:
    clues = list(draft.spare())
    rng.shuffle(clues)
    for digs_left in range(MOST_DIGS, 0, -1):
        if not clues:
            break
        taken = 1 if len(clues) <= digs_left else max(1, digs_left * len(clues) // MOST_DIGS**2 * 3)
        fewer = draft.without(clues[:taken])
        draft, clues = fewer if will_do(fewer) else draft, clues[taken:]
    return draft


def _as_asked(draft: Draft, order: Order, rng: Random) -> Trace | None:
    """One that is too easy loses more clues, or is changed, for as long as it gets no farther from the order."""
    best = order.judge(draft.puzzle)
    clues = list(draft.spare()) if order.may_suppose else []
    rng.shuffle(clues)
    patience = PATIENCE + len(clues)
    while best.miss and patience:
        patience -= 1
        other = draft.without([clues.pop()]) if clues else draft.varied(draft.puzzle.start.open, rng)
        tried = other and order.judge(other.puzzle)
        if other and tried and tried.trace.verdict == "solved" and tried.miss <= best.miss:
            patience += PATIENCE * (tried.miss < best.miss and patience < PATIENCE)
            draft, best = other, tried
    return None if best.miss else best.trace
