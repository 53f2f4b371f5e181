"""What a worksheet says beside a square: its sum, and the numbers to use. Each is an option, kept as its text."""

import re
from fractions import Fraction

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.source import Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.magic.lines import LARGEST_ORDER
from rizume.puzzles.magic.numerals import MINUS_SIGNS, number_in

SUM = Option("sum", "what each line of a magic square adds up to")
NUMBERS = Option("numbers", "those of a magic square: any, a range such as '2 to 18 by 2', or a list")
ANY = "any"
#: Not a flag: a rule that is stated only to be refused.
OTHER_RULE = "other-rule"
MOST_NUMBERS = 2 * LARGEST_ORDER**2

_NUMBER = r"[-+]?\d+(?:[./]\d+)?"
_SUM_WORD = r"\b(?:sum|total|constant|magic number)|合計|定和|和"
SAYS_SUM = regex(
    rf"^\W*(?:(?:the|magic|line|target) )*(?:{_SUM_WORD})\s*[:=]\s*([^\s,;]+(?:,\d+)?)[\s,;]*$"
    rf"|^\W*(?:sum|total|合計|定和|和)[ ,;\t]*({_NUMBER})[\s,;.]*$"
    rf"|(?:(?:{_SUM_WORD})(?:\s*[:=はがを]| is| of| must be| equals?)|\bmagic (?:sum|total|constant|number)"
    rf"|\b(?:adds?|adding|sums?)(?: up)? to|\b(?:must|should) total|\btotals)\s*({_NUMBER}(?:,\d+)?|\?|_+)",
    re.IGNORECASE,
)
_SERIES = rf"(?>{_NUMBER}(?:(?:[\s,;、.…~〜-]|to|through|and|by|in steps of|step|から)+{_NUMBER})+)"
SAYS_NUMBERS = regex(
    r"^\W*(?:numbers(?: to use)?|使う数字?|数字?)\s*[:=]\s*(?P<all>.*?)[\s,;]*$"
    rf"|(?:\b(?P<parity>odd |even )?(?:numbers|integers|digits)(?: from)?:?|^use:?)\s*(?P<series>{_SERIES})"
    rf"|(?<![\d.,、])(?=.*の)(?P<japanese>{_SERIES})(?:まで)?の(?P<sort>奇数|偶数|整数|数)",
    re.IGNORECASE,
)
SAYS_OTHER_RULE = regex(
    r"\bmagic product\b|^\W*product\s*[:=]|\bmultiplicati\w+ magic|\b(?:semi|anti)-?magic"
    r"|\bnumbers (?:may|can) (?:be )?repeat|^\W*積\s*[:=は]",
    re.IGNORECASE,
)
RANGE = regex(
    rf"(odd |even )?(?:from )?({_NUMBER}) ?(?:to|through|\.\.\.?|…|[-~〜]|から) ?({_NUMBER})(?:まで)?"
    rf"(?:,? (?:by|step|in steps of) ({_NUMBER}))?"
)
SERIES = regex(rf"({_NUMBER}) ({_NUMBER})((?: {_NUMBER})*) (?:\.\.\.?|…) ({_NUMBER})")
#: Each statement has one of these. To look for them saves compiling the patterns for every other text.
SOME_WORD = "sum", "total", "constant", "number", "integer", "digit", "use", "add", "product", "magic", *"和計数積"
PARITIES = {"奇数": "odd ", "偶数": "even "}
REMAINDERS = {"odd ": 1, "even ": 0}


def find(line: str) -> Options:
    if not any(word in line.lower() for word in SOME_WORD):
        return {}
    line = re.sub(r"[−–—]", "-", line)
    stated = {}
    if other := SAYS_OTHER_RULE.search(line):
        stated[OTHER_RULE] = other[0].strip(" :=は")
    if total := SAYS_SUM.search(line):
        stated[SUM.name] = next(filter(None, total.groups())).removesuffix(".")
        line = line[: total.start()] + line[total.end() :]
    if numbers := SAYS_NUMBERS.search(line):
        parity = numbers["parity"] or PARITIES.get(numbers["sort"], "")
        stated[NUMBERS.name] = numbers["all"] or parity + (numbers["series"] or numbers["japanese"] or "")
    return stated


def vet(stated: Options) -> None:
    if OTHER_RULE in stated:
        cause = tr("squares with the rule {rule} are not supported", rule=quoted(stated[OTHER_RULE]))
        raise InputError(cause, tr("Here different numbers have one sum in the rows, columns and two diagonals"))
    sum_in(stated.get(SUM.name, "?"))
    numbers_in(stated.get(NUMBERS.name, ANY))


def sum_in(text: str) -> Fraction | None:
    """None for one that is to be found."""
    text = narrow(text).strip()
    total = number_in(text)
    if total is None and text.strip("?_□"):
        raise InputError(tr("the sum is given as {text}", text=quoted(text)), tr("Write one number, or ?"))
    return total


def numbers_in(text: str) -> list[Fraction] | None:
    """In ascending order. None for any numbers."""
    plain = narrow(text).translate(MINUS_SIGNS).lower().strip(" []{}()").removesuffix(".")
    if plain in (ANY, "任意"):
        return None
    listed = " ".join(re.split(r"(?:[\s,;、]|and)+", plain))
    if match := RANGE.fullmatch(plain):
        parity, first, last, step = match.groups()
        numbers = _counted(_number(first, text), _number(last, text), _number(step or "1", text), text)
        if parity:
            return [number for number in numbers if number % 2 == REMAINDERS[parity]]
        return numbers
    if match := SERIES.fullmatch(listed):
        *opening, last = (_number(each, text) for each in " ".join(match.groups()).split())
        numbers = _counted(opening[0], last, opening[1] - opening[0], text)
        if numbers[: len(opening)] != opening:
            raise _unknown(text)
        return numbers
    numbers = sorted(_number(each, text) for each in listed.removeprefix("odd ").removeprefix("even ").split(" "))
    if len(set(numbers)) < len(numbers):
        raise InputError(tr("the stated numbers have one twice"), tr("Numbers that repeat are not supported"))
    return numbers


def _number(word: str, text: str) -> Fraction:
    number = number_in(word)
    if number is None:
        raise _unknown(text)
    return number


def _counted(first: Fraction, last: Fraction, step: Fraction, text: str) -> list[Fraction]:
    if step <= 0 or last < first or (last - first) % step:
        cause = tr("the numbers {text} do not count up to their last in equal steps", text=quoted(text))
        raise InputError(cause, tr("Give the step, as in `0.5 to 4.5 by 0.5`"))
    if (last - first) / step >= MOST_NUMBERS:
        raise InputError(tr("the range {text} is too long", text=quoted(text)), tr("Write `numbers: any`"))
    return [first + n * step for n in range((last - first) // step + 1)]


def _unknown(text: str) -> InputError:
    remedy = tr("Write `any`, a range such as `2 to 18 by 2`, or a list")
    return InputError(tr("the numbers {text} are not supported", text=quoted(text)), remedy)
