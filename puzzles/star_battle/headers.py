"""The lines that give the number of stars: `Stars: 2`, `2 stars`, `2★`, and Janko's `10 10 2`."""

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Fit, Options, Source
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.rows import count_areas

STATED = regex(
    r"(?i)[\s\"]*(?:(?:star ?battle|two not touch|スターバトル)(?:.{,40}?[\s(,])?)?"
    r"(?:(?:stars?|星の?数?)[\s\":=,;]*([0-9]{1,9})|([0-9]{1,9})[ -]?(?:stars?|★|つ星))[\s\"),;.]*"
)
CELL = regex(r'[^\s,;"]+')
SIZE_AND_STARS = regex(r"[0-9]{1,9} [0-9]{1,9} [0-9]{1,9}")
LONGEST_SIZE = 200
BLACK = frozenset("#@■")
SMALLEST_SIDE, MOST_STARS = 4, 12


def find(text: str) -> Options:
    match = STATED.fullmatch(text)
    return {"stars": int(match[1] or match[2])} if match else {}


def vet(options: Options) -> None:
    if not 1 <= options["stars"] <= MOST_STARS:
        cause = tr("{stars} stars are past the limit", stars=options["stars"])
        raise InputError(cause, tr("A row has 1 to {most} stars", most=MOST_STARS))


def cells_in(text: str) -> list[str]:
    """Parted by spaces or commas, or else a character each."""
    cells = CELL.findall(narrow(text))
    return list(cells[0]) if len(cells) == 1 else cells


def size_in(text: str) -> list[int]:
    """The rows, the columns and the stars, if the line is just those."""
    cells = CELL.findall(narrow(text[:LONGEST_SIZE]))
    return list(map(int, cells)) if SIZE_AND_STARS.fullmatch(" ".join(cells)) else []


def fit(source: Source) -> Fit:
    """Janko's text is unmistakable if it has as many regions as rows."""
    first = source.peek()
    size = size_in(first.text) if first else []
    if not size or size[0] < SMALLEST_SIDE or len(cells_in(source.head(2)[-1])) < SMALLEST_SIDE:
        return Fit.NO
    side = size[0]
    rows = list(map(cells_in, source.head(min(side, LONGEST_SIZE) + 1)[1:]))
    if len(rows) != side or any(len(row) != side for row in rows):
        return Fit.IF_ASKED
    labels = ["#" if cell in BLACK else cell for row in rows for cell in row]
    return Fit.SURE if _has_a_region_for_each_row(labels, side) else Fit.IF_ASKED


def _has_a_region_for_each_row(labels: list[str], side: int) -> bool:
    names = set(labels) - {"#"}
    if len(names) != side or not all(map(str.isalnum, names)):
        return False
    most_areas = side
    if "#" in labels:
        most_areas += count_areas(["#" if label == "#" else "" for label in labels], side)
    return count_areas(labels, side) <= most_areas
