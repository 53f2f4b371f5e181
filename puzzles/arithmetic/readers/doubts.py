"""Signs that may be cells or something else: a full stop, a decimal point, an x, a title beside a number."""

import re
from collections.abc import Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import BLANK
from rizume.puzzles.arithmetic.readers.lines import TypedNumber, plain
from rizume.puzzles.common.characters import narrow

#: Any sign for a blank but the point.
OTHER_BLANK = regex(r"[□⬜〇○◯☐▢■#_]|\?(?!$)|\*\*|\d\*(?![\d ])|(?<![\w ])\*\d")
DECIMAL = regex(r"[^.]+\.([^.]+)")


def doubtful_gap(number: str, place: str = "") -> InputError:
    cause = tr("{text} may be one number, or a number beside a title", text=quoted(number))
    return InputError(cause, tr("Close the gap, or put the title on a line of its own"), place)


def without_stop(text: str, before: str) -> str:
    """A last `.` or `?` is a blank only where the puzzle has others like it, or no other unknown."""
    if ellipsis := re.search(r"(?<=[^-+×÷/= .．?？])(?:[.．]{3}|…|[?？]{2,})$", text):
        return _without_ellipsis(text, before[: len(before) + 1 - len(ellipsis[0])], ellipsis.start())
    stop = narrow(text[-1:])
    if stop not in (".", "?") or stop in narrow(before) or not plain(text[:-1]).rpartition("=")[2].strip():
        return text
    has_blanks = BLANK in plain(before) or re.search(r"_|\*\*|\d\*|\*\d", before)
    if not (has_blanks or any(map(str.isalpha, before.replace("x", "")))):
        return text
    if stop == "?" and not has_blanks:
        cause = tr("the last ? may be a blank, or a question mark")
        raise InputError(cause, tr("Write a blank as □, or take the question mark away"))
    return text[:-1]


def _without_ellipsis(text: str, before: str, start: int) -> str:
    if narrow(text[-1]) in narrow(before):
        return text
    if OTHER_BLANK.search(narrow(before)):
        return text[:start]
    if not any(map(str.isalpha, before)):
        return text
    cause = tr("the last {text} may be blanks, or only punctuation", text=quoted(text[start:]))
    raise InputError(cause, tr("Write a blank as □, or take the punctuation away"))


def refuse_points(typed: Sequence[str]) -> None:
    """In these numbers a point is no blank if another sign is, or if it stands as a decimal point would."""
    texts = [narrow(text).replace(" ", "") for text in typed]
    decimals = [DECIMAL.fullmatch(text) for text in texts]
    places = {len(decimal[1]) if decimal else 0 for decimal in decimals}
    is_aligned = len(places) == 1 and 0 not in places
    pointed = next((decimal[0] for decimal in decimals if decimal), "")
    is_among_letters = any(map(str.isalpha, "".join(texts))) and re.search(r"\d\.\d", pointed)
    if pointed and (is_aligned or is_among_letters or any(map(OTHER_BLANK.search, texts))):
        cause = tr("the point in {text} may be a blank, a decimal point, or end a list's number", text=quoted(pointed))
        remedy = tr("Write a blank as □, leave out decimal points, and put a space after a list's number")
        raise InputError(cause, remedy)


def with_x_as_meant(rows: list[TypedNumber], is_worked: bool) -> list[TypedNumber]:
    """Where x is the only letter, it fills the rows of a long multiplication or division as a blank does."""
    letters = {cell for row in rows for cell in row.cells if cell.isalpha()}
    if letters not in ({"x"}, {"X"}) or sum(row.cells.lower().count("x") for row in rows) < 2:
        return rows
    if is_worked:
        return [row._replace(cells=re.sub("[xX]", BLANK, row.cells)) for row in rows]
    if any(BLANK in row.cells or "*" in row.cells for row in rows):
        return rows
    cause = tr("x may be a blank, or a letter that is the same digit everywhere")
    raise rows[0].fault(cause, tr("Write a blank as □, or use another letter"))
