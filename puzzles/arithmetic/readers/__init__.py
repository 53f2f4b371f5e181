"""Calculations as people write them. `docs/arithmetic.md` has an example of each form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rizume.engine.kinds.formats import BlockFormat, Format, LineFormat
from rizume.engine.kinds.source import Line, Options
from rizume.puzzles.arithmetic.layout import PaperLayout
from rizume.puzzles.arithmetic.readers import columns, equations
from rizume.puzzles.arithmetic.readers.arranging import from_equation, from_rows, with_times_sign
from rizume.puzzles.arithmetic.readers.formulas import from_formula, is_formula, respelled
from rizume.puzzles.arithmetic.readers.lines import is_rule, numbers, plain, tidy
from rizume.puzzles.arithmetic.readers.restricting import SEQUEL, restricted

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.arithmetic.puzzle import Arithmetic

READERS: list[Format] = [
    LineFormat("equation", equations.find, equations.build, sequel=SEQUEL),
    BlockFormat("columns", columns.SIGN, columns.is_row, columns.is_alike, columns.fit, columns.build, SEQUEL),
]


def parse(text: str, options: Options) -> Arithmetic:
    from rizume.puzzles.arithmetic.puzzle import Arithmetic

    lines = [Line(number, line) for number, line in enumerate(text.splitlines(), 1) if not is_rule(line)]
    conditions = [line for line in lines if line.text.startswith("where ")]
    return Arithmetic(restricted(_layout([line for line in lines if line not in conditions]), conditions))


def _layout(lines: list[Line]) -> PaperLayout:
    if len(lines) != 1:
        return from_rows(with_times_sign([number for line in lines for number in numbers(tidy(line))]))
    signs = equations.with_times(respelled(plain(lines[0].text)))
    return from_formula(signs) if is_formula(signs) else from_equation(*equations.terms_of(signs))
