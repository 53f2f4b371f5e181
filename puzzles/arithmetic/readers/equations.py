"""A calculation on one line, perhaps among words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Found
from rizume.engine.kinds.source import Fit, Line, Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, MOST_TERMS, PLUS, TIMES, PaperLayout
from rizume.puzzles.arithmetic.readers import where
from rizume.puzzles.arithmetic.readers.arranging import TOO_MANY_TERMS, from_equation
from rizume.puzzles.arithmetic.readers.doubts import (
    OTHER_BLANK,
    doubtful_gap,
    refuse_points,
    with_x_as_meant,
    without_stop,
)
from rizume.puzzles.arithmetic.readers.formulas import from_formula, is_formula, respelled, with_operators
from rizume.puzzles.arithmetic.readers.lines import TypedNumber, is_evenly_spaced, plain
from rizume.puzzles.arithmetic.readers.restricting import restricted
from rizume.puzzles.common.characters import narrow

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.arithmetic.puzzle import Arithmetic

LONGEST = 10_000  # characters: 200 terms of 20 digits, spaced
FIELD = regex(r"""(?<![^,;:\t"])[^,;:\t"]*[^,;:\t"=<>!]==?[^,;:\t"=<>][^,;:\t"]*""")
OPERATOR = regex(r"[-+×÷/^]")
SIGNS = regex(r"[-+×÷=^()]+")
TERM = r"[\w□~* ]+"
SIDE = regex(rf"{TERM}(?:[-+×÷/]{TERM})*")
WORDLESS = regex(r"(?!.*[a-z]{2})[-×÷^()=\w□* ]+")
#: A condition on the same line.
CONDITION = regex(rf"[\s,;、。]*\(?{where.KEYWORD}")
UNFINISHED = regex(r" *[A-Z\d□]+(?: *[+×] *[A-Z\d□]+)+ *=? *")
#: The number of an equation in a list, or a bullet. In `1. + 2 = .4` the point is a blank.
NUMBERING = regex(
    r" *(?:(?:Q|No\.? ?|#|問|第)?\d{1,4}(?:\. +|問 *|\) *)|(?:Q|No\.? ?|#|問)\d{1,4} +|\(\d{1,4}\) *|[①-⑳•・] *|[-*] +"
    r"|(?:Q|No\.? ?|問|第)\d{1,4}\.(?=[^.]*$)|\(?[a-z]\) *)"
    r"(?=[\w□*?#.~]{2}|[^\W\dxX]|\([\w□ ]+[-+×÷*/])| *\d{1,4}\.(?=[^\W\d]{2}[^.]*$)"
)
#: The same with nothing after it to show where it ends.
JOINED_NUMBERING = regex(r"(Q|問|第)\d")
#: Markdown's bold or italics.
EMPHASIS = regex(r"(\*{1,3}|_{1,3}(?=[^_]*_+\W?$))([^-+×÷/=*_ ][^*]*[^-+×÷/=*_ ])\1[.!。]?")


def find(text: str) -> Found | None:
    """A condition with no calculation is found too, so that it is not taken for a title."""
    condition = CONDITION.search(text) if len(text) <= LONGEST else None
    if condition is None:
        return _equation(text)
    if not condition.start():
        return Found(text.strip()) if where.conditions_in(text) else _equation(text)
    before, words = text[: condition.start()], text[condition.start() :]
    found = _equation(before)
    if found is None or _is_remark(before, words, found):
        return _equation(text)
    return found._replace(text=text[text.index(found.text) :].strip().rstrip('"`」'))


def _is_remark(before: str, words: str, found: Found) -> bool:
    """As `Where is it?` in the column beside a puzzle."""
    is_apart = not before.rstrip().endswith(found.text) or re.match(r"\W*W", words)
    return bool(is_apart) and not where.conditions_in(words.strip('"'))


def _equation(text: str) -> Found | None:
    if "=" not in text:
        return Found(text.strip(), Fit.LIKELY) if len(text) < LONGEST and UNFINISHED.fullmatch(text) else None
    if len(text) > LONGEST:
        return Found(text) if "+" in text else None
    field = FIELD.search(text)
    if field is None or 2 * text.count(".") > len(text) or _is_commented_out(text):
        return None
    numbering = NUMBERING.match(field[0])
    unnumbered = field[0][numbering.end() :] if numbering else field[0]
    equation = _without_words(unnumbered.strip().strip("`「」"))
    signs = plain(equation)
    if re.search("[+×÷^¹²³⁰⁴-⁹]", signs) or _is_wordless_formula(signs):
        return Found(equation)
    if not all(SIDE.fullmatch(side) for side in re.split("==?", signs.rstrip("!。"))) or _is_prose(signs):
        return None
    return Found(equation, Fit.SURE if OPERATOR.search(with_times(signs)) else Fit.IF_ASKED)


def _is_wordless_formula(signs: str) -> bool:
    """With no sign that only arithmetic has. Brackets count if there is an operation in them."""
    meant = with_operators(respelled(signs.rstrip("!。")))
    has_operation = re.search(r"\([^()]*[-×÷].*\)|(^|[=(] *)-\w|[×^]", meant)
    return bool(has_operation and WORDLESS.fullmatch(meant)) and not _is_prose(meant)


def _is_commented_out(text: str) -> bool:
    """Or else its `#` is a blank, as its others are."""
    is_alone = text.count("#") == 1 and re.search(r"[^\W\d]|^\s*# ", text)
    return text.lstrip().startswith("#") and bool(is_alone or re.search("[□*?]", text))


def _is_prose(text: str) -> bool:
    """Words may have a hyphen or a slash, and an equals sign too."""
    has_words = re.search(r"[a-z]{2} +\w|\w +[a-z]{2}", re.sub(" x ", TIMES, text))
    is_hyphenated = re.search(r"[a-z][-/][a-z]", text) and " = " in text
    return bool(has_words or is_hyphenated or re.search(r"\br\d+c\d", text))


def _without_words(text: str) -> str:
    """Without what stands around it and is plainly written otherwise: in other letters, or as a bare number."""
    middle = re.search(r"(?<!\S)\S* *[-+×÷/=−*].*[-+×÷/=−*] *\S*", text)
    if middle is None:
        return text
    before = text[: middle.start()]
    core = middle[0]
    after = text[middle.end() :]
    if not _is_foreign(before, core, core.split()[0]):
        core = before + core
    return core if _is_foreign(after, core, core.split()[-1]) else core + after


def _is_foreign(words: str, equation: str, term: str) -> bool:
    shares_brackets = all(text.count("(") != text.count(")") for text in (words, equation))
    if shares_brackets or re.search(r"[-+×÷/=^]", words):
        return False
    if re.search("[a-z]{2}", words):
        return not re.search("[a-wyz]", equation)
    if re.search(r"[^\W\d\x00-\xff]{2}", words):
        return not re.search(r"[^\W\d\x00-\xff]", equation)
    is_lettered = re.search(r"^[^\W\d]{2}|[^\W\d]{2}\W*$", term) and not re.search(r"\d", equation)
    return bool(is_lettered and re.fullmatch(r"[\s\d#()]*", words))


def with_times(text: str) -> str:
    """With × wherever * or x means it. Between two numbers and apart from both, it is no cell."""
    if not is_evenly_spaced(re.sub("[-+×÷/=]", "", text)) or not OPERATOR.search(text):
        text = re.sub(r"(?<=[^-+×÷/= ]) +[*xX] +(?=[^-+×÷/= ])", TIMES, text, count=0 if OPERATOR.search(text) else 1)
    for sign in "x*":
        if text.count(sign) == 1 and not OPERATOR.search(text):
            text = re.sub(rf"(?<=[^=])[{sign}](?=[^=])", TIMES, text)
    return text


def terms_of(text: str) -> tuple[str, list[TypedNumber]]:
    """The operator, and the numbers with the result last."""
    sides = re.split("==?", text)
    if len(sides) != 2 or not all(SIDE.fullmatch(side) and side.strip() for side in sides):
        cause = tr("this is not two or more numbers, `=` and a result")
        raise InputError(cause, tr("Write it like SEND+MORE=MONEY, with letters, digits and blanks"))
    left, right = reversed(sides) if OPERATOR.search(sides[1]) else sides
    signs = set(OPERATOR.findall(left.replace("/", DIVIDED)))
    terms = [*OPERATOR.split(left, maxsplit=MOST_TERMS), right]
    return signs.pop() if signs else PLUS, [TypedNumber(Line(0, term), term.replace(" ", "")) for term in terms]


def build(text: str, options: Options) -> Arithmetic:
    from rizume.puzzles.arithmetic.lone_zero import with_zero_if_needed

    if len(text) > LONGEST:
        raise InputError(TOO_MANY_TERMS)
    condition = CONDITION.search(text)
    if condition and not condition.start() and where.conditions_in(text):
        raise InputError(tr("this condition has no calculation above it"), tr("Put it on the line below its puzzle"))
    if condition and "=" in text[: condition.start()]:
        stated = Line(0, text[condition.start() :].lstrip(" \t,;、。"))
        return with_zero_if_needed(restricted(_layout(text[: condition.start()]), [stated]))
    return with_zero_if_needed(_layout(text))


def _layout(text: str) -> PaperLayout:
    text = _without_emphasis(text).rstrip("!。")
    text = without_stop(text, text[:-1])
    signs = with_times(with_operators(respelled(plain(text))))
    if is_formula(signs):
        refuse_points(re.split("[-−+×÷/=^()]+", narrow(text)))
        _refuse_loose_ends(signs)
        _refuse_doubtful_star(signs)
        return from_formula(signs)
    operator, terms = terms_of(signs)
    refuse_points(re.split("[-−+×÷/=]+", narrow(text)))
    _refuse_loose_ends(signs)
    _refuse_doubtful_star(signs)
    return from_equation(operator, with_x_as_meant(terms, is_worked=False))


def _without_emphasis(text: str) -> str:
    """Stars around it are blanks only where it has no other unknown."""
    match = EMPHASIS.fullmatch(text)
    if match is None:
        return text
    inside = match[2]
    if OTHER_BLANK.search(inside) or re.fullmatch(r"[^\W\d]{3}.*[^\W\d]{3}", inside):
        return inside
    if any(map(str.isalpha, inside)):
        cause = tr("the stars around {text} may be blanks, or only emphasis", text=quoted(inside))
        raise InputError(cause, tr("Write a blank as □, or take the stars away"))
    return text


def _refuse_loose_ends(text: str) -> None:
    """A word before or after it could be a title, or a part of the number beside it."""
    parts = SIGNS.split(text)
    for part in parts[0], parts[-1]:
        words = part.split()
        is_numbered = (
            len(words) == 2 and words[0].isdigit() and words[1].isalpha() and not is_evenly_spaced(" ".join(parts))
        )
        joined = JOINED_NUMBERING.match(part) if part is parts[0] else None
        if is_numbered or (joined and text.count(joined[1]) == 1) or not is_evenly_spaced(part):
            raise doubtful_gap(part.strip())


def _refuse_doubtful_star(text: str) -> None:
    starred = [part.strip() for part in SIGNS.split(text) if "*" in part]
    is_inside = all(re.fullmatch(r"[^*]+\*[^*]+", part) for part in starred)
    if starred and is_inside and (BLANK in text or (len(starred) == 1 and any(map(str.isalpha, starred[0])))):
        cause = tr("the * in {text} may be a blank, or a times sign", text=quoted(starred[0]))
        raise InputError(cause, tr("Write a blank as □, and times as ×"))
