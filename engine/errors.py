"""The one family of exceptions that rizume raises. `str` of one is English, and can still be translated."""

import errno
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any, Self

from rizume.engine.translatable import Translatable, joined, tr

#: The remedy for a flag that cannot apply.
LEAVE_OUT = tr("Leave it out")
MOST_NAMES_LISTED = 12


class RizumeError(Exception):
    """Something that the user can put right. The message is meant for them."""

    _reworded: str | None = None

    def __str__(self) -> str:
        return self._message() if self._reworded is None else self._reworded

    def _message(self) -> str:
        if len(self.args) == 1 and isinstance(self.args[0], Translatable):
            return self.args[0]
        return super().__str__()

    def reworded(self, say: Callable[[str], str]) -> Self:
        """A copy whose texts have all gone through `say`."""

        def said(value: object) -> object:
            return say(value) if isinstance(value, Translatable) else value

        copy = type(self).__new__(type(self), *map(said, self.args))
        vars(copy).update({name: said(value) for name, value in vars(self).items()})
        copy._reworded = say(str(self))
        return copy


class InputError(RizumeError):
    """A puzzle, file or option cannot be read: where, why, and what to do about it."""

    def __init__(self, cause: str, remedy: str = "", place: str = "") -> None:
        super().__init__(cause, remedy, place)
        self.cause = cause
        self.remedy = remedy
        self.place = place

    def at(self, *places: str) -> "InputError":
        """The same error inside wider places, widest first: a file, then a line."""
        return InputError(self.cause, self.remedy, joined([*places, self.place]))

    @property
    def unplaced(self) -> "InputError":
        """For a text that the user did not write, whose lines would mean nothing to them."""
        return InputError(self.cause, self.remedy)

    def _message(self) -> str:
        fault = joined([self.place, _sentence(self.cause)], ": ")
        if not self.remedy:
            return fault
        if not isinstance(self.cause, Translatable):
            return joined([fault, _sentence(self.remedy)], " ")
        return tr("{fault} {remedy}", fault=fault, remedy=_sentence(self.remedy))


def _sentence(text: str) -> str:
    """A plug-in's plain text keeps the English full stop."""
    return tr("{sentence}.", sentence=text) if isinstance(text, Translatable) else f"{text}."


class SeveralKinds(InputError):
    """The text is a valid puzzle of each of these kinds."""

    def __init__(self, kinds: Sequence[str], place: str = "") -> None:
        readings = reduce(lambda first, second: tr("{first} and as {second}", first=first, second=second), kinds)
        cause = tr("this reads as {kinds}", kinds=readings)
        super().__init__(cause, tr("Choose one with --kind {kind}", kind=" | ".join(sorted(kinds))), place)
        self.kinds = kinds
        self.args = kinds, place

    def at(self, *places: str) -> "SeveralKinds":
        return SeveralKinds(self.kinds, joined([*places, self.place]))


class ProofError(RizumeError):
    """A step or a verdict does not follow from what it cites."""


class NotFoundError(RizumeError):
    """A generator's budget ran out. `made` has the puzzles that it had made by then."""

    made: Sequence[Any] = ()


class MissingExtraError(RizumeError):
    """A feature needs an optional dependency."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def _message(self) -> str:
        feature, extra = self.args
        return tr(
            "{feature} needs the extra '{extra}'. Install it in rizume's source folder with: pip install '.[{extra}]'",
            feature=feature,
            extra=extra,
        )


@contextmanager
def within(place: str) -> Iterator[None]:
    """An InputError of the block lies in this place."""
    try:
        yield
    except InputError as error:
        raise error.at(place) from None


def quoted(text: str, most: int = 40) -> str:
    """A piece of the user's text, short enough for a message."""
    return repr(text if len(text) <= most else text[:most] + "…")


def unknown(what: str, name: str, known: Iterable[str], place: str = "") -> InputError:
    """The error for a name that is not on a list, with the nearest one that is."""
    from difflib import get_close_matches

    names = sorted(known)
    if near := get_close_matches(name[:100], names, n=1):
        remedy = tr("The nearest is {name!r}", name=near[0])
    elif names:
        listed = names if len(names) <= MOST_NAMES_LISTED else [*names[:MOST_NAMES_LISTED], "…"]
        remedy = tr("Choose from: {names}", names=", ".join(listed))
    else:
        remedy = tr("There are none")
    return InputError(tr("unknown {what} {name}", what=what, name=quoted(name)), remedy, place)


def system_reason(error: OSError) -> str:
    """Why the system refused. The usual reasons can be translated."""
    usual = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOTDIR: tr("Not a directory"),
        errno.EROFS: tr("Read-only file system"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EDQUOT: tr("Disk quota exceeded"),
        errno.EFBIG: tr("File too large"),
    }
    return usual.get(error.errno or 0) or error.strerror or str(error)


def inapplicable(flag: str, subject: str) -> InputError:
    return InputError(tr("--{flag} does not apply to {subject}", flag=flag, subject=subject), LEAVE_OUT)
