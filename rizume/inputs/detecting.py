"""Which reader of which kind a text is for. Where two readings are valid, it asks instead of guessing."""

from collections.abc import Iterator
from functools import partial

from rizume.engine import registry
from rizume.engine.errors import InputError, SeveralKinds
from rizume.engine.kind import Kind
from rizume.engine.source import NO_PUZZLE, Entry, Fit, Options, Reader, Source

MOST_PASTED = "sudoku"  # asked first, since a sure fit saves loading the other kinds
FAULTS_OF_THE_INPUT = (InputError, UnicodeError, OSError)


def choose_reader(source: Source, kind_name: str | None, options: Options) -> Reader:
    """Each kind offers its best reader. Where several kinds do, only one may be able to read the text."""
    if any("\0" in line for line in source.head(1)):
        raise InputError("this is not plain text", "If it is UTF-16, pass --encoding utf-16")
    kinds = [registry.kind(kind_name)] if kind_name else registry.each_kind(MOST_PASTED)
    least = Fit.IF_ASKED if kind_name else Fit.MAYBE
    offers = []
    for kind in kinds:
        if (offer := _offer(kind, source)) and offer[0] >= least:
            if offer[0] == Fit.SURE:
                return offer[2]
            offers.append(offer)
    offers.sort(key=lambda offer: offer[0], reverse=True)
    if not offers:
        raise NO_PUZZLE
    if len(offers) == 1:
        return offers[0][2]
    valid = {name: reader for _, name, reader in offers if _can_read(reader, source, options)}
    if len(valid) > 1:
        raise SeveralKinds(list(valid))
    return next(iter(valid.values()), offers[0][2])


def _can_read(reader: Reader, source: Source, options: Options) -> bool:
    try:
        return next(reader.read(source, options), Entry()).puzzle is not None
    except InputError:
        return False


def _offer(kind: Kind, source: Source) -> tuple[Fit, str, Reader] | None:
    best = None
    for reader in kind.readers:
        try:
            fit = Fit(reader.fit(source))
        except FAULTS_OF_THE_INPUT:
            raise
        except Exception as error:
            registry.skip(f"reader {reader.name!r} of {kind.name}", repr(error))
            continue
        if best is None or fit > best[0]:
            best = fit, kind.name, reader._replace(read=partial(_guarded, kind, reader))
        if fit == Fit.SURE:
            break
    return best


def _guarded(kind: Kind, reader: Reader, source: Source, options: Options) -> Iterator[Entry]:
    """A reader that breaks costs the rest of this input only."""
    try:
        yield from reader.read(source, options)
    except FAULTS_OF_THE_INPUT:
        raise
    except Exception as error:
        raise InputError(f"the reader {reader.name!r} of {kind.name} raised {error!r}", "Tell its author") from error
