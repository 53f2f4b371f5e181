"""Each kind's reading of the same lines, and the choice among them. Where two are as good, the user is asked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rizume.engine.errors import SeveralKinds
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import NO_PUZZLE, Entry, Fit, Options, Source
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import at_line, tr
from rizume.formats.asked import Asked, failure
from rizume.formats.grids.cutoffs import Cutoff, Likeness, Undecided


@dataclass(frozen=True)
class Offer:
    """Some lines as a puzzle of one kind, or as that kind's error."""

    kind: Kind
    fit: Fit
    entry: Entry
    #: The last line that it takes.
    last: int
    #: Whether it is a puzzle, though the user may yet have to say which.
    valid: bool
    #: Why it ends there, if more could follow.
    cutoff: Cutoff | None = None
    sequel: Callable[[Any, Source, Options], Puzzle] | None = None


def contenders(offers: Iterable[Offer], asked: Asked) -> list[Offer]:
    """Each kind's best valid reading. A likely one, even with a fault, outweighs those that are merely possible."""
    offers = [offer for offer in offers if asked.kind in (None, offer.kind.name)]
    valid = [offer for offer in offers if offer.valid and asked.wants(offer.kind)]
    if not valid:
        least = Fit.LIKELY if any(offer.fit >= Fit.LIKELY for offer in offers) else Fit.MAYBE
        valid = [offer for offer in offers if offer.valid and offer.fit >= least]
    best: dict[str, Offer] = {}
    for offer in sorted(valid, key=lambda offer: (offer.fit, offer.last), reverse=True):
        best.setdefault(offer.kind.name, offer)
    return list(best.values())


def best_fit(offers: Iterable[Offer], asked: Asked) -> Fit:
    """NO if none is valid."""
    return max((offer.fit for offer in contenders(offers, asked)), default=Fit.NO)


def chosen(offers: Sequence[Offer], asked: Asked, first: int) -> tuple[Entry, Offer]:
    """The entry for these lines, and the offer that says how far it reaches. There must be an offer."""
    by_kind: dict[str, list[Offer]] = {}
    for offer in offers:
        by_kind.setdefault(offer.kind.name, []).append(offer)
    return _among([offer for own in by_kind.values() for offer in _past_cutoffs(own, asked)], asked, first)


def _past_cutoffs(offers: list[Offer], asked: Asked) -> list[Offer]:
    """Of one kind's offers, those that are left once each cutoff is decided."""
    for short in sorted(offers, key=lambda offer: offer.last):
        if (cutoff := short.cutoff) is None:
            continue
        shorter = [offer for offer in offers if offer.last <= short.last]
        longer = [offer for offer in offers if offer.last > short.last]
        fit_with = best_fit(longer, asked)
        try:
            if not longer or cutoff.leaves_line_out(fit_with, best_fit(shorter, asked)):
                return shorter
        except Undecided:
            return [_in_doubt(contenders(longer, asked)[0], cutoff)]
        if cutoff.likeness == Likeness.SIMILAR and not fit_with and best_fit([short], asked):
            return [_in_doubt(replace(short, last=max(offer.last for offer in longer)), cutoff)]
        offers = [offer for offer in offers if offer is not short]
    return offers


def _in_doubt(offer: Offer, cutoff: Cutoff) -> Offer:
    return replace(offer, entry=Entry(error=cutoff.error(offer.kind.name), line=offer.entry.line))


def _among(offers: Sequence[Offer], asked: Asked, first: int) -> tuple[Entry, Offer]:
    valid = contenders(offers, asked)
    if len(valid) > 1:
        error = SeveralKinds([offer.kind.name for offer in valid], at_line(first))
        return Entry(error=error, line=first), max(valid, key=lambda offer: offer.last)
    if valid:
        return valid[0].entry, valid[0]
    ranked = sorted(offers, key=lambda offer: (asked.wants(offer.kind), offer.fit, offer.valid), reverse=True)
    best = ranked[0]
    if asked.wants(best.kind) or (best.fit >= Fit.LIKELY and not best.valid and not asked.kind):
        return best.entry, best
    if asked.kind and best.valid and best.fit >= Fit.MAYBE:
        return best.entry, best  # to be refused as another kind
    return nothing_found(ranked, first), best


def nothing_found(offers: Sequence[Offer], first: int) -> Entry:
    """With the kinds that were tried, and what came of the nearest."""
    if not offers:
        return failure(first, NO_PUZZLE.cause, NO_PUZZLE.remedy)
    tried = {offer.kind.name for offer in offers if not offer.kind.needs_naming}
    tried = tried or {offer.kind.name for offer in offers}
    cause = tr("no puzzle found. Tried {kinds}", kinds=", ".join(sorted(tried)))
    nearest = max(offers, key=lambda offer: (offer.fit, offer.valid))
    kind = nearest.kind.name
    error = nearest.entry.error
    if error and nearest.fit >= Fit.MAYBE:
        return failure(first, cause, tr("As {kind}, {cause}", kind=kind, cause=error.cause))
    if valid := sorted({offer.kind.name for offer in offers if offer.valid}):
        flags = " | ".join(valid)
        return failure(
            first, cause, tr("It does not look like one, but it can be read with --kind {kinds}", kinds=flags)
        )
    return failure(first, cause, tr("If it is one of these, --kind says what is wrong"))
