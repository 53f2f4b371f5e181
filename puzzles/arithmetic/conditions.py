"""What the `where` lines below a calculation ask of its digits."""

from collections.abc import Sequence
from typing import NamedTuple

#: Subjects, besides a letter and the blank: every digit that is written, and those of the letters and blanks.
EVERY = "digits"
HIDDEN = "hidden digits"
DIGITS = tuple(range(10))


class Among(NamedTuple):
    """The subject is one of these digits."""

    subject: str
    digits: tuple[int, ...]

    def write(self) -> str:
        others = [digit for digit in DIGITS if digit not in self.digits]
        if len(self.digits) == 1:
            return f"{self.subject} = {self.digits[0]}"
        if len(others) == 1:
            return f"{self.subject} ≠ {others[0]}"
        return f"{self.subject} in {_listed(self.digits)}"


class Less(NamedTuple):
    """One letter is less than another."""

    small: str
    large: str

    def write(self) -> str:
        return f"{self.small} < {self.large}"


class Once(NamedTuple):
    """No digit comes twice in the subject. With `digits`, each of those comes, and no other."""

    subject: str
    digits: tuple[int, ...] = ()

    def write(self) -> str:
        return f"{self.subject} {_listed(self.digits)} once each" if self.digits else f"{self.subject} all different"


class LoneZero(NamedTuple):
    """A number of one letter or blank may be 0."""

    def write(self) -> str:
        return "a one-digit number may be 0"


Condition = Among | Less | Once | LoneZero


def is_long_run(values: Sequence[int]) -> bool:
    """Whether they are shorter to give by their ends."""
    return len(values) > 3 and values[-1] - values[0] + 1 == len(values)


def _listed(digits: Sequence[int]) -> str:
    return f"{digits[0]}-{digits[-1]}" if is_long_run(digits) else ", ".join(map(str, digits))
