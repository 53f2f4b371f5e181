"""From the text of a clue, a rule or a question to a tree. Nothing here is ever executed.

The puzzle's own names are found first, the longest that fits, so that they may hold spaces and signs.
Each is then replaced by a placeholder, and Python's parser sees only those and the signs listed here.
"""

import ast
import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import LONGEST_NAME
from rizume.puzzles.common.spelling import folded

MOST_TOKENS = 200
SIGNS = {sign: sign for sign in "== != <= >= < > + - * % ( ) , and or not in abs".split()}  # noqa: SIM905
SIGNS |= {"=": "==", "≠": "!=", "≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "−": "-", "–": "-", "×": "*", "、": ","}
TOKEN = regex(r""""(?:\\.|[^"\\])*"|'[^']*'|“[^”]*”|「[^」]*」|\w+(?:\.\d+)?|[=!<>]=|\*\*|\S""")
GRAMMAR = tr("Use names, whole numbers, + - * %, abs(), comparisons, in (…), and, or and not")
BRACKETS = tr("Close each one. In a YAML list or {{…}} on one line, a comma splits the text unless it is in quotes")


class Word(NamedTuple):
    text: str
    in_quotes: bool = False


class Parsed(NamedTuple):
    tree: ast.expr
    words: list[Word]

    def word(self, node: ast.expr) -> Word:
        if not isinstance(node, ast.Name) or node.id == "abs":
            raise InputError(tr("only a name can stand here"), GRAMMAR)
        return self.words[int(node.id[1:])]


class Vocabulary:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {narrow(name): name for name in names}
        self._by_folding = {folded(name): name for name in self._names.values()}

    def __contains__(self, name: str) -> bool:
        return narrow(name) in self._names

    def respelled(self, text: str) -> str:
        """With each name as the puzzle spells it, where the text has it in a form that `parse` would miss."""
        usual = folded(text)
        pieces = []
        position = 0
        while match := TOKEN.search(usual, position):
            token = max(_name_at(usual, match.start(), self._by_folding), match[0], key=len)
            pieces.append(usual[position : match.start()])
            if token in self._by_folding:
                pieces.append(self._by_folding[token])
            elif token[1:-1] in self._by_folding and not re.match(r"\w", token):
                pieces.append(token[0] + self._by_folding[token[1:-1]] + token[-1])
            else:
                pieces.append(token)
            position = match.start() + len(token)
        respelled = "".join(pieces)
        return str(text) if narrow(respelled) == narrow(text) else respelled

    def parse(self, text: str) -> Parsed:
        words: list[Word] = []
        code: list[str] = []
        for token in self._tokens(narrow(text)):
            if isinstance(token, Word):
                code.append(f"w{len(words)}")
                words.append(token)
            else:
                code.append(token)
            if len(code) > MOST_TOKENS:
                cause = tr("{text} has more than {most} names and signs", text=quoted(text), most=MOST_TOKENS)
                raise InputError(cause, tr("Split it"))
        if code.count("(") != code.count(")"):
            raise InputError(tr("the brackets of {text} do not pair up", text=quoted(text)), BRACKETS)
        try:
            return Parsed(ast.parse(" ".join(code), mode="eval").body, words)
        except SyntaxError:
            stranger = next((word.text for word in words if word.text not in self and not word.text.isdecimal()), "")
            misspelled = tr("Is {name} spelled right? {grammar}", name=quoted(stranger), grammar=GRAMMAR)
            remedy = misspelled if stranger else GRAMMAR
            raise InputError(tr("{text} cannot be read", text=quoted(text)), remedy) from None

    def _tokens(self, text: str) -> Iterator[Word | str]:
        position = 0
        while match := TOKEN.search(text, position):
            token = match[0]
            name = _name_at(text, match.start(), self._names)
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
                raise InputError(tr("{sign} has no meaning in {text}", sign=quoted(token), text=quoted(text)), GRAMMAR)
            position = match.start() + len(token)


def _name_at(text: str, start: int, names: Container[str]) -> str:
    """The longest name that starts here, and does not end inside a word."""
    for end in range(min(len(text), start + LONGEST_NAME), start, -1):
        if text[start:end] in names and not re.match(r"\w\w", text[end - 1 : end + 1]):
            return text[start:end]
    return ""


def spelled(name: str) -> str:
    """A name as a clue writes it."""
    return f'"{name}"' if narrow(name) in SIGNS else name
