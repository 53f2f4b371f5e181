"""The words of a condition, in English and Japanese. What they mean for one calculation is left to `restricting`."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from rizume.engine.regex import regex
from rizume.puzzles.arithmetic.conditions import DIGITS, EVERY, HIDDEN, Among, Condition, Less, LoneZero, Once
from rizume.puzzles.arithmetic.layout import BLANK
from rizume.puzzles.arithmetic.readers.lines import plain
from rizume.puzzles.common.characters import narrow

LONGEST = 300
#: The subject that stands for each letter.
LETTERS = "letters"
#: In place of the digits of "each digit once", which does not list them.
UNLISTED = (-1,)

#: What follows this is a condition, or else an error.
KEYWORD = r"(?:(?<![A-Za-z])(?:[Ww]here|WHERE(?= +[^-+×÷/=*x ]))(?![A-Za-z])|ただし|但し|条件(?=[: ]))"
OPENING = regex(rf"[\s(※]*{KEYWORD}")
QUESTION = regex(r"\s*Where [a-z]{2}[^=<>\d]*\?\W*")
LEAD = regex(rf"[\s※]*(?:(?:{KEYWORD}|(?i:given(?: that)?|hint|if|with|and)\b|ヒント|また|かつ)[\s:,、]*)?")
#: Every condition has one of these. It spares most lines a closer look.
MARK = regex(
    r"[^\W\d] ?=|□ ?[=:]|[<>≠∈∉≤≥≦≧はをもがずだみ異違]|!=|\b(?i:in|is|are|be|once|no|only|different|distinct)\b"
)
SEPARATOR = r"\s*(?:$|(?:[,;、。]|and\b|かつ|で)(?:\s*(?:and\b|また、?|かつ、?))?\s*)"

NAMED_SETS = {
    "odd|奇数": (1, 3, 5, 7, 9),
    "even|偶数": (0, 2, 4, 6, 8),
    "prime|素数": (2, 3, 5, 7),
    "non-?zero": DIGITS[1:],
    "zero": (0,),
}
RUN = r"(\d)(?: ?(?:-|~|ー|to|through|から) ?(\d)(?:まで)?)?(?!\d)"
SET = (
    rf"(?P<set>[\[{{(]? ?{RUN}(?:(?: ?[,、・/] ?| |,? or |,? and |か|または|と|や){RUN})* ?[\]}})]?"
    rf"|(?:an? )?(?:{'|'.join(NAMED_SETS)})(?:s| digits?| numbers?)?)"
)
GROUPS = {
    HIDDEN: r"(?:hidden|missing) digits?|隠れた数字",
    BLANK: r"blanks?|box(?:es)?|stars?|[□*_]s?|空欄|空所|マス",
    EVERY: r"digits?|数字",
    LETTERS: r"letters?|文字",
}
ALL = r"(?:(?:all|each|every|of|the|only) |すべての|全ての|各|どの)*"
GROUP = rf"{ALL}(?:{'|'.join(GROUPS.values())})(?:に入る数字?|の数字?)?"
AND = r" ?[,、] ?| and |と"
SUBJECT = rf"(?P<subject>{GROUP}|[^\W\d](?:(?:{AND})[^\W\d])*)"
TOPIC = r" ?(?:には|は|も|に|が)、? ?(?:すべて|全て|どれも|それぞれ)? ?"
POLITE = r"(?:もの)?(?:です|である|とする|とします|こと)?"
VERB = r"[がを]?(?:入る|入ります|入れる|入れます|使う|使います)"
GOES_IN = rf" ?(?:の?数字?)?(?:の(?:どれか|いずれか)|だけ|のみ)?(?:{VERB})?{POLITE}"
IS = r"(?:==?|∈|:|(?:(?:is|are|must be) )?(?:in|one of|from|between)|is|are|must be)"
DIFFERENT = r"(?:all )?(?:different|distinct)(?: digits)?"
USED = r"(?:(?:is|are) )?(?:(?:used|appears?|occurs?) )?"
TIMES = r"(?P<times>at most once|(?:exactly |only |just )?once(?: each| only)?)"


def _digits(text: str) -> tuple[int, ...]:
    for name, digits in NAMED_SETS.items():
        if re.search(name, text, re.IGNORECASE):
            return digits
    runs = (sorted((int(low), int(high or low))) for low, high in re.findall(RUN, text))
    return tuple(sorted({digit for low, high in runs for digit in range(low, high + 1)}))


def _subjects(match: re.Match[str], default: str = "") -> list[str]:
    text = match.groupdict().get("subject")
    if not text:
        return [default]
    if re.fullmatch(GROUP, text, re.IGNORECASE):
        return [next(name for name, words in GROUPS.items() if re.search(rf"(?<![a-z])(?:{words})", text.lower()))]
    return re.findall(rf"(.)(?:{AND}|$)", text)


def _among(match: re.Match[str]) -> Iterator[Condition]:
    return (Among(subject, _digits(match["set"])) for subject in _subjects(match, EVERY))


def _not_among(match: re.Match[str]) -> Iterator[Condition]:
    left = tuple(digit for digit in DIGITS if digit not in _digits(match["set"]))
    return (Among(subject, left) for subject in _subjects(match, EVERY))


def _once(match: re.Match[str]) -> Iterator[Condition]:
    subject = _subjects(match)[0]
    digits = _digits(match["set"] or "")
    if "most" not in (match.groupdict().get("times") or ""):
        yield Once(subject, digits or UNLISTED)
        return
    yield Once(subject)
    if digits:
        yield Among(subject or EVERY, digits)


def _different(match: re.Match[str]) -> Iterator[Condition]:
    if _subjects(match) != [LETTERS]:
        yield Once(_subjects(match)[0])


def _compared(match: re.Match[str]) -> Iterator[Condition]:
    """A chain such as `1 < A < B`."""
    parts = re.split(" ?([<>]=?) ?", match["chain"])
    for (one, other), sign in zip(pairwise(parts[::2]), parts[1::2], strict=True):
        small, large = (one, other) if sign[0] == "<" else (other, one)
        slack = 1 if "=" in sign else 0
        if large.isdigit():
            yield Among(small, DIGITS[: int(large) + slack])
        elif small.isdigit():
            yield Among(large, DIGITS[int(small) + 1 - slack :])
        else:
            yield Less(small, large)


def _as_always(match: re.Match[str]) -> Iterator[Condition]:
    """It only repeats the rules of the game."""
    return iter(())


CLAUSES: list[tuple[str, Callable[[re.Match[str]], Iterator[Condition]]]] = [
    (r"(?:a )?one-(?:digit|letter) numbers? (?:may|can) be (?:0|zero)", lambda _: iter([LoneZero()])),
    (rf"[1一][桁文]字?の数は0でも(?:よい|良い|いい){POLITE}", lambda _: iter([LoneZero()])),
    (
        rf"(?:{ALL}|different |(?:the )?same )letters? (?:is|are|stands? for|represents?) (?:an? |the )?"
        r"(?:(?:different|distinct|unique|single|same|one) )?(?:digit|number)s?(?: \(?(?:from )?0 ?(?:-|to) ?9\)?)?"
        r"|(?:there are )?no leading zero(?:e?s)?|no (?:number|word) (?:starts|begins) with (?:a )?(?:0|zero)"
        rf"|(?:同じ|違う|異なる)文字{TOPIC}(?:同じ|違う|異なる)数字(?:が入り|を表[すし]|を表します)?{GOES_IN}"
        rf"|(?:最上位|先頭)(?:の[桁位]|の数字)?{TOPIC}0(?:ではない|でない|ではありません|は入らない|は入りません){POLITE}",
        _as_always,
    ),
    (
        rf"(?:use |using )?{ALL}(?P<subject>{GROUP})? ?(?:(?:from|of|in|are|hold) )?{SET}?,? ?(?:each )?{USED}{TIMES}",
        _once,
    ),
    (
        rf"(?:(?P<subject>{GROUP})(?:{TOPIC}|を))?(?:{SET} ?(?:の各?数字?)?[をがは]?、?)?(?:それぞれ|各)?"
        rf"(?:[1一](?:回|度|つ|個)|ひとつ)(?:ずつ|だけ){GOES_IN}",
        _once,
    ),
    (rf"(?:(?P<subject>{GROUP}) (?:is |are )?)?{DIFFERENT}", _different),
    (r"no digit (?:repeats|is repeated|(?:is used |appears )?twice)|no repeat(?:s|ed digits)", _different),
    (rf"(?:(?P<subject>{GROUP}){TOPIC}|すべて|全て)(?:異なる|違う|異なります){GOES_IN}", _different),
    (
        rf"同じ数字[はを](?:[2二][回度])?(?:使わない|使えない|使いません|使えません|入らない|入りません){POLITE}",
        _different,
    ),
    (rf"{SUBJECT} ?(?:≠|!=|<>|∉|not in|(?:is|are) not(?: in)?|isn't|cannot be) ?{SET} ?{POLITE}", _not_among),
    (
        rf"{SUBJECT}{TOPIC}{SET} ?(?:以外{GOES_IN}|(?:では?ない|ではありません|は入らない|は入りません){POLITE})",
        _not_among,
    ),
    (rf"(?!(?-i:N)o [1-9])no (?:digit is )?{SET}(?:e?s)?", _not_among),
    (rf"{SET}[はを](?:使わない|使いません|使えない|使えません){POLITE}", _not_among),
    (rf"{SUBJECT} ?{IS}(?: all)? ?{SET} ?{POLITE}", _among),
    (rf"{SUBJECT}{TOPIC}{SET}{GOES_IN}", _among),
    (rf"only (?:the )?(?:digits )?{SET}", _among),
    (rf"{SET}(?:の数字)?(?:だけ|のみ){GOES_IN}", _among),
    (r"(?=. ?[<>])(?P<chain>(?:\d ?[<>]=? ?)?(?:[^\W\d]|□)(?: ?[<>] ?[^\W\d])*(?: ?[<>]=? ?\d)?)", _compared),
]


def opens(text: str) -> bool:
    """Whether the line says that it is a condition."""
    return OPENING.match(narrow(text)) is not None and not QUESTION.fullmatch(narrow(text))


def is_condition(text: str) -> bool:
    """Below a calculation. With no keyword, it must be understood in full."""
    return opens(text) or bool(MARK.search(narrow(text)) and conditions_in(text))


def conditions_in(line: str) -> list[Condition] | None:
    """None unless all of the line is understood."""
    if len(line) > LONGEST:
        return None
    text = _tidied(line)
    if not text:
        return None
    position = 0
    found: list[Condition] = []
    while position < len(text):
        for pattern, meaning in CLAUSES:
            if match := re.compile(f"(?:{pattern}){SEPARATOR}", re.IGNORECASE).match(text, position):
                found += meaning(match)
                position = match.end()
                break
        else:
            return None
    return found


def _tidied(line: str) -> str:
    text = " ".join(narrow(line).split()).strip(' ,;"')
    text = re.sub(r"(?<=\d) ?(?:\.{2,3}|…) ?(?=\d)", "-", text).rstrip(".。")
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1].strip().rstrip(".。")
    text = re.sub(r"between (\d) and (\d)", r"between \1-\2", text)
    text = LEAD.sub("", text, count=1)
    return plain(re.sub("[≤≦]", "<=", re.sub("[≥≧]", ">=", text)))
