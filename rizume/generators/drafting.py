"""The generator of every kind that gives drafts: change one until logic solves it, then take clues away, then grade."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import cast

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.kind import Drafting
from rizume.engine.kinds.placement import ANY_COUNT, Placement
from rizume.engine.kinds.spots import Spot
from rizume.engine.solving.trace import Trace
from rizume.generators.order import Generator, Order, Try, is_kept

#: So many changes in a row may bring no gain, before a draft is dropped. A technique takes longer.
PATIENCE, PATIENCE_FOR_TECHNIQUE = 60, 300
#: A large puzzle loses its clues several at a time, in about so many tries.
MOST_DIGS = 160
#: So many times in a row a clue too many may fail to go, before a draft is dropped.
THINNING_PATIENCE = 8

#: Clues that go together.
Batch = Sequence[Hashable]


def generator(drafting: Drafting) -> Generator:
    return Generator(partial(_make, drafting), drafting.options)


def _make(drafting: Drafting, order: Order, rng: Random) -> Trace:
    columns, rows = order.size or drafting.size
    easiest = order.pipeline.bands[0]
    if order.needs and not (order.band or order.rating) and order.ratings[0] <= easiest.up_to:
        order = replace(order, band=easiest.name)  # the first few techniques alone may solve nothing
    placement = Placement(range(rows), range(columns), order.options.get("symmetry", "none"), order.counts)
    while True:
        order.spend()
        draft = drafting.begin(columns, rows, order.options, rng)
        if draft and (trace := Setter(order, placement, rng).finish(draft)):
            return trace


class Setter:
    """Takes a draft to a puzzle. The draft sees to it that its clues stand as asked, and this keeps them so."""

    def __init__(self, order: Order, placement: Placement, rng: Random) -> None:
        self.order, self.placement, self.rng = order, placement, rng

    def finish(self, draft: Draft) -> Trace | None:
        settled = self._settled(draft)
        if settled is None:
            return None
        thinned = self._thinned(self._dug(settled, self.order.fewest_clues(self.rng, _count(settled))))
        return self._as_asked(thinned) if thinned else None

    def _unsettled(self, draft: Draft) -> int:
        """What the allowed patterns leave open."""
        self.order.spend()
        return self.order.left_open(draft.puzzle)

    def _settled(self, draft: Draft, most_patience: int = PATIENCE) -> Draft | None:
        """Changes are kept unless they leave more open."""
        unsettled, patience = self._unsettled(draft), most_patience
        while unsettled and patience:
            patience -= 1
            if other := draft.varied(unsettled, self.rng):
                left = self._unsettled(other)
                if left.bit_count() < unsettled.bit_count():
                    patience = most_patience
                if left.bit_count() <= unsettled.bit_count():
                    draft, unsettled = other, left
        return None if unsettled else draft

    def _spare(self, draft: Draft) -> list[Batch]:
        """In random order. A drawn pattern has none to spare."""
        if "pattern" in self.order.options:
            return []
        batches: list[Batch]
        if self.placement.symmetry == "none":
            batches = [[clue] for clue in draft.spare()]
        else:
            batches = list(self.placement.orbits(cast(Sequence[Spot], draft.spare())))
        self.rng.shuffle(batches)
        return batches

    def _dug(self, draft: Draft, fewest: int) -> Draft:
        spare = self._spare(draft)
        for digs_left in range(MOST_DIGS, 0, -1):
            if not spare:
                break
            taken = 1 if len(spare) <= digs_left else max(1, digs_left * len(spare) // MOST_DIGS**2 * 3)
            fewer = draft.without([clue for batch in spare[:taken] for clue in batch])
            del spare[:taken]
            if _count(fewer) >= fewest and not self._unsettled(fewer):
                draft = fewer
        return draft

    def _thinned(self, draft: Draft) -> Draft | None:
        """While it has more clues than asked, one goes though logic needs it, and the rest is changed to make up."""
        counts, patience = self.order.counts, THINNING_PATIENCE
        while counts != ANY_COUNT and _count(draft) > counts[-1]:
            spare = self._spare(draft)
            if not spare or not patience:
                return None
            patience -= 1
            if other := self._settled(draft.without(spare[0]), PATIENCE // 3):
                other = self._dug(other, counts[-1]) if _count(other) > counts[-1] else other
                if counts.start <= _count(other) < _count(draft):
                    draft, patience = other, THINNING_PATIENCE
        return draft

    def _as_asked(self, draft: Draft) -> Trace | None:
        """One that is too easy loses more clues, or is changed, and is seldom let get farther from the order."""
        now = self.order.judge(draft.puzzle)
        spare = self._spare(draft) if self.order.may_suppose else []
        patience = PATIENCE_FOR_TECHNIQUE if self.order.needs else PATIENCE
        best, stale = now.miss, -len(spare)
        while now.miss and stale < patience:
            stale += 1
            other = draft.without(spare.pop()) if spare else self._changed(draft, now)
            if other is None:
                continue
            then = self.order.judge(other.puzzle)
            if then.trace.verdict != "solved" and not self.order.needs:
                continue
            if then.miss < best:
                best, stale = then.miss, min(stale, 0)
            if is_kept(then.miss, now.miss, self.rng):
                draft, now = other, then
        return None if now.miss else now.trace

    def _changed(self, draft: Draft, tried: Try) -> Draft | None:
        """Where the reasoning stopped, if it did."""
        unsettled = tried.trace.end.open if tried.trace.verdict == "stuck" else 0
        among = unsettled or draft.puzzle.start.open
        return draft.varied(among, self.rng) if among else None


def _count(draft: Draft) -> int:
    return draft.puzzle.count_clues() or 0
