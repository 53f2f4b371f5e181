"""The puzzles of f-puzzles, as links of its own and of SudokuPad, and as JSON. A link is decoded and never fetched."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.spots import spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common.document import CONTROL
from rizume.puzzles.sudoku.layout import LARGEST_SIDE, boxes_of, plain_boxes, rows_as_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers import lz_string
from rizume.puzzles.sudoku.variants.clue import XV_SUMS, VariantClue, usual_values
from rizume.puzzles.sudoku.variants.puzzle import clues_of, with_clues
from rizume.puzzles.sudoku.variants.ruleset import ruleset

MOST_UNPACKED = 1_000_000
LONGEST_WORD = 20  # of the chat after a damaged link
#: Our sort of clue for each of its keys.
SWITCHES = {
    "diagonal-": "falling-diagonal",
    "diagonal+": "rising-diagonal",
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjointgroups": "disjoint-groups",
    "nonconsecutive": "non-consecutive",
}
NEGATIVES = {"ratio": "negative-ratio", "xv": "negative-xv"}
ON_CELLS = {
    "killercage": "cage",
    "extraregion": "extra-region",
    "odd": "odd",
    "even": "even",
    "difference": "difference",
    "ratio": "ratio",
    "xv": "xv",
    "quadruple": "quadruple",
    "littlekillersum": "little-killer",
    "sandwichsum": "sandwich",
}
ON_LINES = {
    "arrow": "arrow",
    "thermometer": "thermometer",
    "whispers": "whisper",
    "renban": "renban",
    "palindrome": "palindrome",
    "betweenline": "between-line",
}
DRAWINGS = ("line", "cage", "circle", "rectangle", "text")
NO_RULES = ("size", "grid", "title", "author", "ruleset", "solution", "successMessage")
SETTINGS = ("highlightConflicts", "disabledlogic", "truecandidatesoptions")
ALL_OF_IT = tr("Copy all of it")


def first_link(words: Sequence[str]) -> int:
    """How many of these words are a link's data, whose each + has become a space. Only unpacking can tell."""
    letters = [_unescaped(word) for word in words]
    try:
        length = lz_string.length_of("+".join(letters), MOST_UNPACKED)
    except ValueError:
        return max((count for count, word in enumerate(words, 1) if len(word) > LONGEST_WORD), default=1)
    ends = accumulate(len(word) + 1 for word in letters)
    return next(count for count, end in enumerate(ends, 1) if end > length)


def _unescaped(data: str) -> str:
    """A link that was passed on inside another is escaped twice."""
    return unquote(unquote(data)).replace(" ", "+")


def from_link(data: str) -> Sudoku:
    try:
        text = lz_string.unpack(_unescaped(data), MOST_UNPACKED)
    except lz_string.TooLong:
        raise InputError(tr("the link unpacks to more than {most:,} characters", most=MOST_UNPACKED)) from None
    except ValueError:
        raise InputError(tr("the link is cut short or damaged"), ALL_OF_IT) from None
    return from_json(text)


def from_json(text: str) -> Sudoku:
    try:
        return _puzzle(json.loads(text))
    except json.JSONDecodeError as error:
        cause = tr("the JSON of f-puzzles is cut short or damaged at {text}", text=quoted(_around(text, error.pos)))
        raise InputError(cause, ALL_OF_IT) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise InputError(tr("this is no puzzle as f-puzzles writes it"), ALL_OF_IT) from None


def _around(text: str, place: int) -> str:
    return " ".join(text[max(place - 15, 0) : place + 15].split())


def _whole(value: Any) -> int:
    match = re.fullmatch(r" *([0-9]{1,4})(\.0)? *", str(value))
    if not match:
        raise InputError(tr("{value} stands where f-puzzles has a whole number", value=quoted(str(value))), ALL_OF_IT)
    return int(match[1])


def _listed(things: Mapping[str, Any], key: str) -> Sequence[Any]:
    found = things.get(key) or []
    if not isinstance(found, list):
        raise TypeError
    return found


def _puzzle(top: Mapping[str, Any]) -> Sudoku:
    side = _whole(top["size"])
    cells = [cell for row in top["grid"] for cell in row]
    if not (2 <= side <= LARGEST_SIDE and {len(top["grid"]), *map(len, top["grid"])} == {side}):
        raise ValueError
    _refuse_what_is_not_known(top)
    digits = [_whole(cell["value"]) if cell.get("given") and cell.get("value") else 0 for cell in cells]
    if not all(0 <= digit <= side for digit in digits):
        raise ValueError
    puzzle = with_clues(_boxes(cells, side), [*_switches(top), *_clues(top, side), *_limits(cells, side)], digits)
    puzzle.title = " ".join(CONTROL.sub(" ", str(top.get("title") or "")).split())[:200]
    prose = str(top.get("ruleset") or "").strip()
    puzzle.prose = "" if prose == ruleset(clues_of(puzzle), side) else prose
    return puzzle


def _refuse_what_is_not_known(top: Mapping[str, Any]) -> None:
    known = {*SWITCHES, *ON_CELLS, *ON_LINES, *DRAWINGS, *NO_RULES, *SETTINGS, "negative"}
    strange = [key for key in top if top[key] and key not in known]
    strange += [f"negative {name}" for name in _listed(top, "negative") if name not in NEGATIVES]
    if strange:
        raise InputError(tr("the rule {name} is not supported", name=quoted(strange[0])))
    lines = [line for key in ("renban", "whispers") for thing in _listed(top, key) for line in thing["lines"]]
    drawn = [key for key in DRAWINGS for thing in _listed(top, key) if key != "line" or not _copies(thing, lines)]
    if drawn:
        cause = tr("it has a drawing, {name}, whose meaning is at most in its prose", name=quoted(drawn[0]))
        raise InputError(cause, tr("If that is only an ornament, take it out"))


def _copies(drawing: Mapping[str, Any], lines: Sequence[Any]) -> bool:
    return all(line in lines or line[::-1] in lines for line in drawing["lines"])


def _boxes(cells: Sequence[Mapping[str, Any]], side: int) -> Sequence[int]:
    regions = [cell.get("region", usual) for cell, usual in zip(cells, plain_boxes(side), strict=True)]
    if all(region is None for region in regions):
        return rows_as_boxes(side)
    if None in regions:
        raise InputError(tr("some cells are in no region, which is not supported"))
    return boxes_of(regions, side)


def _switches(top: Mapping[str, Any]) -> Iterator[VariantClue]:
    if any(isinstance(top.get(key), str) for key in SWITCHES):  # "false" would count as true
        raise TypeError
    yield from (VariantClue(sort) for key, sort in SWITCHES.items() if top.get(key))
    yield from (VariantClue(NEGATIVES[name]) for name in _listed(top, "negative"))


def _limits(cells: Sequence[Mapping[str, Any]], side: int) -> Iterator[VariantClue]:
    for number, cell in enumerate(cells):
        if marks := _listed(cell, "givenPencilMarks"):
            yield VariantClue("one-of", (number,), tuple(sorted(map(_whole, marks))))


def _spot(name: str) -> tuple[int, int]:
    match = re.fullmatch("R([0-9]{1,3})C([0-9]{1,3})", name, re.IGNORECASE)
    if not match:
        raise ValueError
    return int(match[1]) - 1, int(match[2]) - 1


def _cells(names: Sequence[str], side: int) -> tuple[int, ...]:
    spots = list(map(_spot, names))
    for name, spot in zip(names, spots, strict=True):
        if not all(0 <= place < side for place in spot):
            raise InputError(tr("this puzzle has no cell {name}", name=quoted(name)))
    return tuple(row * side + column for row, column in spots)


def _clues(top: Mapping[str, Any], side: int) -> Iterator[VariantClue]:
    for key, sort in ON_CELLS.items():
        for thing in _listed(top, key):
            values = _values(thing, key, side)
            if values or sort in ("cage", "extra-region", "odd", "even"):  # any other says nothing without one
                yield VariantClue(sort, _cells_of(thing, sort, side), values)
    for key in ON_LINES:
        for thing in _listed(top, key):
            for line in (_cells(names, side) for names in thing["lines"]):
                if clue := _on_a_line(thing, key, line, side):
                    yield clue


def _cells_of(thing: Mapping[str, Any], sort: str, side: int) -> tuple[int, ...]:
    if sort == "sandwich":
        row, column = _spot(thing["cell"])
        spots = [(row, n) if 0 <= row < side else (n, column) for n in range(side)]
        return _cells([spot_name(spot).upper() for spot in spots], side)
    return _cells([thing["cell"]] if sort in ("odd", "even") else thing["cells"], side)


def _values(thing: Mapping[str, Any], key: str, side: int) -> tuple[int, ...]:
    if key == "quadruple":
        return tuple(map(_whole, _listed(thing, "values")))
    value = "" if thing.get("value") is None else str(thing["value"]).strip()
    if not value:
        return usual_values({**ON_CELLS, **ON_LINES}[key], side)
    if key == "xv" and value.upper() in XV_SUMS:
        return (XV_SUMS[value.upper()],)
    if not re.fullmatch("[0-9]{1,4}", value):
        raise InputError(tr("the value {value} of a {name} is not supported", value=quoted(value), name=quoted(key)))
    return (int(value),)


def _on_a_line(thing: Mapping[str, Any], key: str, line: tuple[int, ...], side: int) -> VariantClue | None:
    """None for a line that is too short to say anything."""
    sort = ON_LINES[key]
    if len(line) < (3 if sort == "between-line" else 2):
        return None
    if sort == "arrow":
        circle = sorted(_cells(thing["cells"], side))
        return VariantClue(sort, (*circle, *line[1:]), (len(circle),))
    if sort == "renban":
        return VariantClue(sort, tuple(dict.fromkeys(line)))
    return VariantClue(sort, line, _values(thing, key, side) if sort == "whisper" else ())
