"""Clues as they are typed. Every grid is looked over for them, so this imports little."""

import re

from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Fit

ADD, SUBTRACT, MULTIPLY, DIVIDE = OPERATIONS = "+", "-", "×", "÷"
TYPED = {ADD: "+", SUBTRACT: "-−–ー", MULTIPLY: "×xX*·", DIVIDE: "÷/:", "": "?="}
SIGNS = {sign: operation for operation, signs in TYPED.items() for sign in signs} | {"": ""}


def typed_clue(text: str) -> tuple[int, str] | None:
    """Its target and its operation."""
    match = re.fullmatch(r"([0-9]{1,12})(\D?)", text)
    return (int(match[1]), SIGNS[match[2]]) if match and match[2] in SIGNS else None


def fit(typed: TypedGrid) -> Fit:
    """No other grid has numbers with operations after them."""
    clues = list(filter(None, map(typed_clue, typed.cells)))
    operations = sum(bool(operation) for _, operation in clues)
    if operations < 3 or 3 * operations < len(clues):
        return Fit.NO
    return Fit.SURE if typed.below else Fit.LIKELY
