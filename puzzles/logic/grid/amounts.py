"""What the names of a category are worth in sums and comparisons: `$4.50`, `9:30`, `March`, or a place in the list."""

from collections.abc import Sequence
from fractions import Fraction

from rizume.engine.regex import regex
from rizume.puzzles.common.characters import narrow

QUANTITY = regex(r"(\D*?)(-?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?)(\D*)")
TIME = regex(r"(\d\d?)(?::([0-5]\d)|\.([0-5]\d)(?= ?[ap]))? ?(?:([ap])\.?m\.?)?")
JAPANESE_TIME = regex(r"(午前|午後)?(\d\d?)時(?:(半)|(\d\d?)分)?")
#: Times and prices as a clue may spell them, though no category lists them.
SPELLED = regex(r"(?i)\d\d?:[0-5]\d(?: ?[ap]m\b)?|[$€£¥]\d+(?:\.\d+)?")
PLAIN = regex(r"-?\d{1,15}(\.\d{1,9})?")
ORDINALS = ("st", "nd", "rd", "th")
CYCLES = (
    "january february march april may june july august september october november december",
    "monday tuesday wednesday thursday friday saturday sunday",
    "月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日",
    "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月",
)


def hours(name: str) -> Fraction | None:
    """For a time of day, or a length of time that is written like one."""
    text = narrow(name).lower()
    if text in ("noon", "midday", "正午"):
        return Fraction(12)
    if match := JAPANESE_TIME.fullmatch(text):
        half_day = {"午前": "a", "午後": "p"}.get(match[1])
        hour = int(match[2])
        minutes = 30 if match[3] else int(match[4] or 0)
    elif (match := TIME.fullmatch(text)) and (match[2] or match[4]):
        half_day = match[4]
        hour = int(match[1])
        minutes = int(match[2] or match[3] or 0)
    else:
        return None
    if half_day:
        hour = hour % 12 + (12 if half_day == "p" else 0)
    return hour + Fraction(minutes, 60)


def literal(word: str) -> Fraction | None:
    """The number, price or time that a word of a clue spells."""
    text = narrow(word).lstrip("$€£¥")
    return Fraction(text) if PLAIN.fullmatch(text) else hours(word)


def simplest(amount: Fraction | int) -> Fraction | int:
    """Whole numbers are much quicker to work with."""
    return int(amount) if amount.denominator == 1 else amount


def measured(names: Sequence[str]) -> list[Fraction] | None:
    """None unless all are times, or months, or days of the week, or numbers of one unit."""
    times = [time for time in map(hours, names) if time is not None]
    if len(times) == len(names):
        return _unwound(times, 12 if 1 <= min(times) <= max(times) < 13 else 24)
    for cycle in map(str.split, CYCLES):
        places = [place for name in names if (place := _place_in(cycle, name))]
        if len(places) == len(names):
            return _unwound(list(map(Fraction, places)), len(cycle))
    matches = [match for name in names if (match := QUANTITY.fullmatch(narrow(name)))]
    units = {(match[1], "" if match[3] in ORDINALS else _singular(match[3])) for match in matches}
    if len(matches) == len(names) and len(units) == 1:
        return [Fraction(match[2].replace(",", "")) for match in matches]
    return None


def _singular(unit: str) -> str:
    words = unit.split()
    return " ".join(word.removesuffix("s") for word in words if word not in ORDINALS)


def _place_in(cycle: Sequence[str], name: str) -> int | None:
    """From 1. A name may be cut short, as `Sept` is."""
    start = narrow(name).lower().removesuffix(".")
    places = [place for place, whole in enumerate(cycle, 1) if whole.startswith(start)]
    return places[0] if len(places) == 1 and (len(start) > 2 or not start.isascii()) else None


def _unwound(amounts: list[Fraction], period: int) -> list[Fraction]:
    """A list that goes once past the end of the clock or the calendar counts on: November, December, January."""
    onward = [amount + period if amount < amounts[0] else amount for amount in amounts]
    falls = amounts == sorted(amounts, reverse=True)
    return onward if onward == sorted(onward) and not falls else amounts
