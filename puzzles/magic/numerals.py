"""Numbers as they are written: whole, negative, decimal or fractions. Inside a square, each counts its unit."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from rizume.engine.regex import regex

MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—ー", "-"))
#: Three digits after a comma could as well be thousands.
NUMBER = regex(r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,6}|,[0-9]{1,2}|/[1-9][0-9]{0,3})?")


def number_in(text: str) -> Fraction | None:
    text = text.translate(MINUS_SIGNS)
    if text.startswith("(-") and text.endswith(")"):  # as schools write it
        text = text[1:-1]
    return Fraction(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


class Notation(NamedTuple):
    #: So many units make 1.
    scale: int = 1
    fractions: bool = False

    def show(self, units: int) -> str:
        if units % self.scale == 0:
            return str(units // self.scale)
        number = Fraction(units, self.scale)
        if self.fractions or 10**6 % number.denominator:
            return str(number)
        return f"{Decimal(units) / self.scale:f}"


WHOLE = Notation()
