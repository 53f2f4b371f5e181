"""Which graded rows of a collection are kept, and which are copies of an earlier one."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from rizume.engine.errors import InputError, unknown
from rizume.engine.frozen import frozen
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.translatable import tr
from rizume.settings import Settings
from rizume.view.record import Record


@frozen
class Selection:
    """What is asked. Each row can be held to it alone, in any process."""

    band: str | None = None
    rating: tuple[float, float] | None = None
    needs: str | None = None
    #: Whether copies are left out, and whether they are named.
    distinct: bool = False
    duplicates: bool = False

    @property
    def asks_for_grade(self) -> bool:
        return self.band is not None or self.rating is not None or self.needs is not None

    @property
    def drops_rows(self) -> bool:
        return self.asks_for_grade or self.distinct

    def vet(self, settings: Settings, kind: str | None) -> None:
        """A misspelled name would quietly keep nothing. Unless the kind is given, it may be that of any."""
        if self.rating and self.rating[0] > self.rating[1]:
            low, high = self.rating
            cause = tr("the range {low}..{high} is upside down", low=low, high=high)
            raise InputError(cause, tr("Write {high}..{low}", high=high, low=low), "--rating")
        if self.band is not None:
            _require_known(self.band, _band_names, _pipelines(settings, kind), tr("band"), "--band")
        if self.needs is not None:
            what = tr("technique of this pipeline:")
            _require_known(self.needs, _technique_names, _pipelines(settings, kind), what, "--needs")

    def is_faulty(self, record: Record) -> bool:
        """Whether there is no telling if the row is wanted."""
        if self.asks_for_grade:
            return bool(record["verdict"] != "solved")
        return self.distinct and record["verdict"] == "unreadable"

    def fits(self, record: Record) -> bool:
        if self.is_faulty(record):
            return False
        if self.rating and (record["rating"] is None or not self.rating[0] <= record["rating"] <= self.rating[1]):
            return False
        return self.band in (None, record["band"]) and self.needs in (None, *record["techniques"])

    def key_for(self, puzzle: Puzzle, record: Record, settings: Settings) -> bytes | None:
        """None where it would not be looked at."""
        if not (self.duplicates or (self.distinct and self.fits(record))):
            return None
        from rizume.jobs.duplicates import key_of  # a plain grade needs none of it

        return key_of(puzzle, settings.solver.seconds)


EVERY_ROW = Selection()


def _pipelines(settings: Settings, kind: str | None) -> Iterator[Pipeline]:
    """Each is loaded only when its turn comes. One that is named serves only some kinds."""
    for each in [registry.kind(kind)] if kind else registry.each_kind(first="sudoku"):
        with suppress(InputError):
            yield settings.pipeline_for(each.name)


def _band_names(pipeline: Pipeline) -> Iterable[str]:
    return [band.name for band in pipeline.bands]


def _technique_names(pipeline: Pipeline) -> Iterable[str]:
    return pipeline.techniques


def _require_known(
    name: str, names_in: Callable[[Pipeline], Iterable[str]], pipelines: Iterable[Pipeline], what: str, flag: str
) -> None:
    """Where no pipeline can be loaded, the first row will say why."""
    known: set[str] = set()
    for pipeline in pipelines:
        known.update(names_in(pipeline))
        if name in known:
            return
    if known:
        raise unknown(what, name, known, flag)


class Sieve:
    """Sees every row in order, and remembers only their keys.

    A copy may be graded otherwise than its original. So of all that fit, the first is kept.
    """

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self._rows = self._kept = self._copies = self._faulty = 0
        self._first_rows: dict[bytes, int] = {}
        self._kept_keys: set[bytes] = set()

    def keeps(self, record: Record, key: bytes | None) -> bool:
        """Adds `row` and `same_as` to the record, if they are asked for."""
        self._rows += 1
        if self.selection.duplicates:
            first = self._first_rows.setdefault(key, self._rows) if key else self._rows
            record.update(row=self._rows, same_as=first if first < self._rows else None)
        if self.selection.is_faulty(record):
            self._faulty += 1
        if not self.selection.fits(record):
            return False
        if key and self.selection.distinct:
            if key in self._kept_keys:
                self._copies += 1
                return False
            self._kept_keys.add(key)
        self._kept += 1
        return True

    def summary(self) -> str:
        if not (self._copies or self._faulty):
            return tr("kept {kept:,} of {rows:,}", kept=self._kept, rows=self._rows)
        return tr(
            "kept {kept:,} of {rows:,} (copies left out: {copies:,}, faulty: {faulty:,})",
            kept=self._kept,
            rows=self._rows,
            copies=self._copies,
            faulty=self._faulty,
        )
