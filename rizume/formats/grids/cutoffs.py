"""A line that may be a title or a row, and the one rule that decides which."""

from dataclasses import dataclass
from enum import IntEnum

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import HEADER, Fit, Line
from rizume.engine.translatable import tr


class Likeness(IntEnum):
    """How much such a line is like the rows beside it."""

    FOREIGN = 0
    #: Too much to be left out unasked, and too little to be taken unasked.
    SIMILAR = 1
    ALIKE = 2


class Undecided(Exception):
    """The line is as good a title as a row."""


@dataclass(frozen=True)
class Cutoff:
    """A line at which the rows could end or begin, though they could also hold it."""

    line: Line
    likeness: Likeness = Likeness.FOREIGN
    #: Whether a blank line or a rule parts it from them.
    apart: bool = False

    def leaves_line_out(self, fit_with: Fit, fit_without: Fit) -> bool:
        """Whether the line is left out, by how well the rows read with it and without it. NO is a faulty reading."""
        may_go = self.likeness == Likeness.FOREIGN or self.apart
        if not fit_without:
            return not fit_with and self.likeness == Likeness.FOREIGN
        if not fit_with:
            return may_go
        if fit_with > fit_without or (fit_with == fit_without and self.likeness == Likeness.ALIKE):
            return False
        if fit_with < fit_without and may_go:
            return True
        raise Undecided

    def error(self, kind: str) -> InputError:
        """For when that is undecided."""
        text = quoted(self.line.text.strip())
        cause = tr("{text} may be a title, or a row of this {kind} puzzle", text=text, kind=kind)
        remedy = tr(
            "For a title, put `# ` before it. For a row, put the line `{header} kind: {kind}` above the puzzle",
            header=HEADER,
            kind=kind,
        )
        return InputError(cause, remedy, self.line.place)
