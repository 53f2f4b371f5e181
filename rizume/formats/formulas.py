"""Cells that a spreadsheet would run as a formula. A `'` before one makes it text."""

from rizume.engine.regex import regex

FORMULA = regex(r"(?![-+]?\d+([.,]\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r])")
TEXT_MARK = "'"


def marked_as_text(cell: str) -> str:
    return TEXT_MARK + cell if FORMULA.match(cell) else cell


def unmarked(cell: str) -> str:
    return cell[1:] if cell.startswith(TEXT_MARK) and FORMULA.match(cell[1:]) else cell
