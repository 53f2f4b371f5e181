"""From rows of cells as they were written to a puzzle."""

from collections import Counter
from collections.abc import Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.picture import spot_name
from rizume.engine.source import Fit, Options
from rizume.puzzles.numberlink.board import Board, check_size
from rizume.puzzles.numberlink.puzzle import Numberlink

Rows = Sequence[Sequence[str]]
BLANKS = frozenset(["", ".", "-", "_", "·", "・", "--", ".."])
LONGEST_LABEL = 12


def is_blank(cell: str) -> bool:
    return cell in BLANKS or not cell.strip("0")


def labels(rows: Rows) -> list[list[str]]:
    """Empty for a blank. Zero is a blank too, except that two of them among other blanks are a pair."""
    rows = [[cell.lstrip("0") or "0" if cell.isdecimal() else cell for cell in row] for row in rows]
    counts = Counter(cell for row in rows for cell in row)
    blanks = BLANKS if counts["0"] == 2 and BLANKS & counts.keys() else BLANKS | {"0"}
    return [["" if cell in blanks else cell for cell in row] for row in rows]


def fit(rows: Rows) -> Fit:
    """Any grid may be one; a grid whose labels mostly come in pairs likely is."""
    counts = Counter(cell for row in labels(rows) for cell in row)
    blanks, pairs = counts.pop("", 0), list(counts.values()).count(2)
    if 2 * sum(not (name.isalnum() and len(name) <= LONGEST_LABEL) for name in counts) >= len(counts):
        return Fit.IF_ASKED
    widths = Counter(map(len, rows))
    if len(rows) > 1 and 2 * max(widths.values()) < len(rows):
        return Fit.IF_ASKED
    if 2 * pairs > len(counts) and (len(rows) > 1 or pairs == len(counts)):
        return Fit.LIKELY
    return Fit.MAYBE if blanks and len(rows) > 1 and (pairs or len(widths) == 1) else Fit.IF_ASKED


def from_labels(rows: Rows, options: Options, rules: str = "classic") -> Numberlink:
    """`rules` are those that the format states; the user's own choice goes first."""
    return Numberlink(Board.from_rows(rows, options.get("rules", rules)))


def from_cells(rows: Rows, options: Options, places: Sequence[str] = ()) -> Numberlink:
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    check_size(len(rows), width)
    for number, row in enumerate(rows):
        place = places[number] if places else ""
        if len(row) != width:
            cause = f"row {number + 1} has {len(row)} {'cell' if len(row) == 1 else 'cells'}, need {width}"
            raise InputError(cause, "Write . or 0 for each empty cell", place)
        for column, cell in enumerate(row):
            if len(cell) > LONGEST_LABEL:
                cause = f"the label {quoted(cell)} at {spot_name((number, column))} is too long"
                raise InputError(cause, f"Use at most {LONGEST_LABEL} characters", place)
    return from_labels(labels(rows), options)
