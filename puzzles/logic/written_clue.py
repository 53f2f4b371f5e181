"""A clue of a grid or a zebra puzzle, as its file has it."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.message import Message


class WrittenClue(NamedTuple):
    rule: str
    #: The sentence that explanations quote, if it has one.
    text: str
    #: Its variables are a zebra puzzle's names, or a grid's terms.
    tree: ast.expr
    #: For what a knight or a knave says: the item who speaks, and the attribute that tells which they are.
    speaker: tuple[int, int] | None = None

    def quote(self, number: int) -> Message:
        key = "quote.text" if self.text else "quote.rule"
        return Message(key, {"number": number, "rule": self.rule, "text": self.text})

    def as_yaml(self) -> str | dict[str, str]:
        return {"rule": self.rule, "text": self.text} if self.text else self.rule


def numbered_lines(clues: Sequence[WrittenClue]) -> list[str]:
    return [f"{number}. {clue.text or clue.rule}" for number, clue in enumerate(clues, 1)]
