"""From the lines below a calculation to its conditions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Sequel
from rizume.engine.kinds.source import Line, Options, Source
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.conditions import DIGITS, EVERY, HIDDEN, Among, Condition, Less, Once
from rizume.puzzles.arithmetic.layout import BLANK, OPEN, PaperLayout
from rizume.puzzles.arithmetic.readers import where
from rizume.puzzles.common.characters import narrow

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.arithmetic.puzzle import Arithmetic
    from rizume.puzzles.arithmetic.working import Working

MOST_CONDITIONS = 50
EXAMPLES = tr("Write it like `where O = 4`, `where □ in 2, 3, 5, 7` or `where each digit once`")


def restricted(layout: PaperLayout, lines: Iterable[Line]) -> PaperLayout:
    for line in lines:
        try:
            layout = _with_line(layout, line.text)
        except InputError as error:
            raise (error.at(line.place) if line.number else error) from None
    return layout


def _with_line(layout: PaperLayout, text: str) -> PaperLayout:
    from rizume.puzzles.arithmetic.working import Working

    stated = where.conditions_in(text)
    if stated is None:
        cause = tr("{text} is no condition that we know", text=quoted(text.strip()))
        raise InputError(cause, tr("{examples}. For a remark, put `# ` before it", examples=EXAMPLES))
    for condition in stated:
        conditions = dict.fromkeys([*layout.conditions, *_meant(condition, Working(layout))])
        if len(conditions) > MOST_CONDITIONS:
            raise InputError(tr("there are more than {most} conditions, which is the limit", most=MOST_CONDITIONS))
        layout = replace(layout, conditions=tuple(conditions))
    return layout


def _meant(condition: Condition, working: Working) -> Iterator[Condition]:
    if isinstance(condition, Less):
        for letter in condition:
            _require_letter(letter, working)
        if condition.small == condition.large:
            raise InputError(tr("the condition leaves no digit"))
    if not isinstance(condition, Among | Once):
        yield condition
        return
    subject = condition.subject
    if subject == where.LETTERS and isinstance(condition, Among) and working.letters:
        yield from (Among(letter, condition.digits) for letter in working.letters)
        return
    if subject in ("x", "X", "_") and subject not in working.letters:
        subject = BLANK
    if subject in (BLANK, EVERY, HIDDEN, "") and OPEN in working.cells.values():
        cause = tr("a condition on all blanks or digits cannot be used where ~ leaves a length open")
        raise InputError(cause, tr("Write this number with a blank for each digit"))
    if isinstance(condition, Once):
        yield _once(subject, condition.digits, working)
        return
    if subject not in (BLANK, EVERY, HIDDEN):
        _require_letter(subject, working)
    elif not working.subject(subject):
        raise InputError(tr("the calculation has no {name}", name=BLANK), EXAMPLES)
    if not condition.digits:
        raise InputError(tr("the condition leaves no digit"))
    yield Among(subject, condition.digits)


def _require_letter(name: str, working: Working) -> None:
    if name not in working.letters:
        remedy = tr("Its letters are {letters}", letters=" ".join(working.letters)) if working.letters else EXAMPLES
        raise InputError(tr("the calculation has no letter {name}", name=quoted(name)), remedy)


def _once(subject: str, digits: tuple[int, ...], working: Working) -> Once:
    """It speaks of all digits if it can, and else of the hidden ones."""
    if subject == BLANK and working.letters:
        cause = tr("the blanks cannot be told to differ apart from the letters")
        raise InputError(cause, tr("Write `where hidden digits all different`"))
    scopes = [HIDDEN] if subject in (BLANK, HIDDEN, where.LETTERS) else [EVERY, HIDDEN]
    for scope in scopes:
        variables = working.subject(scope)
        shown = [value for variable in variables for value in variable.values(working.givens)]
        listed = _unlisted(len(variables), shown, working) if digits == where.UNLISTED else digits
        fits = len(variables) == len(listed) if listed else 0 < len(variables) <= len(DIGITS)
        if fits and len(set(shown)) == len(shown) and set(shown) <= set(listed or DIGITS):
            return Once(scope, listed)
    cause = tr(
        "{need} digits cannot come once each in {places} places, of which {hidden} are hidden",
        need=len(digits if len(digits) > 1 else DIGITS),
        places=len(working.subject(EVERY)),
        hidden=len(working.subject(HIDDEN)),
    )
    raise InputError(cause, tr("If some may be left over, write `at most once`"))


def _unlisted(places: int, shown: Sequence[int], working: Working) -> tuple[int, ...]:
    """The digits that "each digit once" means: a set that was given, or all ten, or in nine places 1 to 9."""
    sets = [condition for condition in working.layout.conditions if isinstance(condition, Among)]
    for subject, digits in sets:
        if subject not in working.letters and len(digits) == places:
            return digits
    if places == 10:
        return DIGITS
    has_zero = 0 in shown or any(digits == (0,) for _, digits in sets)
    return DIGITS[1:] if places == 9 and not has_zero else ()


def _lines_below(source: Source) -> Iterator[Line]:
    """Past a blank line, one that only begins like a condition may be the next puzzle's title."""
    while True:
        written = (line for line in islice(source.ahead(), 3) if line.text.strip(" \t,;\u3000"))
        line = next((line for line in written if not narrow(line.text).lstrip().startswith(("# ", "//"))), None)
        if line is None:
            return
        text = narrow(line.text).partition(" # ")[0].partition(" //")[0]
        is_title = line.number > source.taken + 1 and text.lstrip()[:1].isupper() and not where.conditions_in(text)
        if is_title or not where.is_condition(text):
            return
        source.skip_through(line.number)
        yield Line(line.number, text)


def _with_lines_below(puzzle: Arithmetic, source: Source, options: Options) -> Arithmetic:
    """Whether a number must be 0 is only known once all conditions are."""
    from rizume.puzzles.arithmetic.lone_zero import with_zero_if_needed

    lines = list(_lines_below(source))
    if not lines:
        return puzzle
    return with_zero_if_needed(restricted(puzzle.as_typed, lines))


SEQUEL = Sequel(where.is_condition, _with_lines_below)
