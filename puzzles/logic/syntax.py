"""From the text of a clue, a rule or a question to a tree. Nothing here is ever executed.

The puzzle's own names are found first, the longest that fits, so that they may hold spaces and signs.
Each is then replaced by a placeholder, and Python's parser sees only those and the signs listed here.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import LONGEST_NAME

MOST_TOKENS = 200
SIGNS = {sign: sign for sign in "== != <= >= < > + - * % ( ) , and or not in abs".split()}  # noqa: SIM905
SIGNS |= {"=": "==", "≠": "!=", "≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "−": "-", "×": "*", "、": ","}
TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|“[^”]*”|「[^」]*」|\w+(?:\.\d+)?|[=!<>]=|\*\*|\S""")
GRAMMAR = "Use names, whole numbers, + - * %, abs(), comparisons, in (…), and, or and not"
BRACKETS = "Close each one. In a YAML list or {…} on one line, a comma splits the text unless it is in quotes"


class Word(NamedTuple):
    text: str
    in_quotes: bool = False


class Parsed(NamedTuple):
    tree: ast.expr
    words: list[Word]

    def word(self, node: ast.expr) -> Word:
        if not isinstance(node, ast.Name) or node.id == "abs":
            raise InputError("only a name can stand here", GRAMMAR)
        return self.words[int(node.id[1:])]


class Vocabulary:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {narrow(name): name for name in names}

    def __contains__(self, name: str) -> bool:
        return narrow(name) in self._names

    def parse(self, text: str) -> Parsed:
        words, code = list[Word](), list[str]()
        for token in self._tokens(narrow(text)):
            code.append(f"w{len(words)}" if isinstance(token, Word) else token)
            words += [token] if isinstance(token, Word) else []
            if len(code) > MOST_TOKENS:
                raise InputError(f"{quoted(text)} has more than {MOST_TOKENS} names and signs", "Split it")
        if code.count("(") != code.count(")"):
            raise InputError(f"the brackets of {quoted(text)} do not pair up", BRACKETS)
        try:
            return Parsed(ast.parse(" ".join(code), mode="eval").body, words)
        except SyntaxError:
            stranger = next((word.text for word in words if word.text not in self and not word.text.isdecimal()), "")
            remedy = f"Is {quoted(stranger)} spelled right? {GRAMMAR}" if stranger else GRAMMAR
            raise InputError(f"{quoted(text)} cannot be read", remedy) from None

    def _tokens(self, text: str) -> Iterator[Word | str]:
        position = 0
        while match := TOKEN.search(text, position):
            token, name = match[0], self._name_at(text, match.start())
            if name and (len(name) > len(token) or (name == token and token not in SIGNS)):
                token = name
                yield Word(self._names[name])
            elif token in SIGNS or token in ("AND", "OR", "NOT"):
                yield SIGNS[token.lower()]
            elif re.match(r"\w", token):
                yield Word(token)
            elif len(token) > 2:
                inner = re.sub(r'\\(["\\])', r"\1", token[1:-1])
                yield Word(self._names.get(inner, inner), in_quotes=True)
            else:
                raise InputError(f"{quoted(token)} has no meaning in {quoted(text)}", GRAMMAR)
            position = match.start() + len(token)

    def _name_at(self, text: str, start: int) -> str:
        """The longest name that starts here, and does not end inside a word."""
        for end in range(min(len(text), start + LONGEST_NAME), start, -1):
            if text[start:end] in self._names and not re.match(r"\w\w", text[end - 1 : end + 1]):
                return text[start:end]
        return ""


def spelled(name: str) -> str:
    """A name as a clue writes it."""
    return f'"{name}"' if narrow(name) in SIGNS else name
