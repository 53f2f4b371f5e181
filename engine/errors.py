"""The one family of exceptions that rizume raises."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any


class RizumeError(Exception):
    """Something that the user can put right. The message is meant for them."""


class InputError(RizumeError):
    """A puzzle, file or option cannot be read: where, why, and what to do about it."""

    def __init__(self, cause: str, remedy: str = "", place: str = "") -> None:
        super().__init__(cause, remedy, place)
        self.cause, self.remedy, self.place = cause, remedy, place

    def at(self, *places: str) -> "InputError":
        """The same error inside wider places, widest first: a file, then a line."""
        return InputError(self.cause, self.remedy, _joined(*places, self.place))

    @property
    def unplaced(self) -> "InputError":
        """For a text that the user did not write, whose lines would mean nothing to them."""
        return InputError(self.cause, self.remedy)

    def __str__(self) -> str:
        fault = f"{self.place}: {self.cause}" if self.place else self.cause
        return f"{fault}. {self.remedy}." if self.remedy else f"{fault}."


class SeveralKinds(InputError):
    """The text is a valid puzzle of each of these kinds."""

    def __init__(self, kinds: Sequence[str], place: str = "") -> None:
        super().__init__(f"this reads as {' and as '.join(kinds)}", f"Choose one with --kind {min(kinds)}", place)
        self.kinds = kinds
        self.args = kinds, place

    def at(self, *places: str) -> "SeveralKinds":
        return SeveralKinds(self.kinds, _joined(*places, self.place))


def _joined(*places: str) -> str:
    return ", ".join(filter(None, places))


class ProofError(RizumeError):
    """A step or a verdict does not follow from what it cites."""


class NotFoundError(RizumeError):
    """A generator's budget ran out. `made` has the puzzles that it had made by then."""

    made: Sequence[Any] = ()


class MissingExtraError(RizumeError):
    """A feature needs an optional dependency."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def __str__(self) -> str:
        return "{0} needs the extra '{1}'. Install it with: pip install 'rizume[{1}]'".format(*self.args)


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
    near = get_close_matches(name[:100], names, n=1)
    choice = ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
    remedy = f"The nearest is {near[0]!r}" if near else f"Choose from: {choice}" if names else "There are none"
    return InputError(f"unknown {what} {quoted(name)}", remedy, place)
