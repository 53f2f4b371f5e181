"""From the tokens of a sentence to a tree, by the precedence of Prolog's operators."""

from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import at_line, tr
from rizume.puzzles.logic.prolog.tokens import Token
from rizume.puzzles.logic.question.builtin import COMPARISONS, ORDERS, SAMENESS
from rizume.puzzles.logic.question.functions import PRECEDENCE

LOOSEST = 1200
ARGUMENT = 999
COMPARING = dict.fromkeys([*COMPARISONS, *ORDERS, *SAMENESS.keys() - {"dif"}, "is"], 700)
INFIX = {":-": 1200, ";": 1100, ",": 1000, **COMPARING, **PRECEDENCE}
PREFIX = {"\\+": 900, "not": 900, "-": 200, "+": 200}
FROM_THE_RIGHT = ("^", "**")
DEEPEST = 60
WITHOUT_LISTS = tr("Give each member a fact of its own")
REFUSED = {
    "!": (tr("a cut"), tr("Give each rule the conditions under which it applies")),
    "->": (tr("if-then-else"), tr("Give each rule the conditions under which it applies")),
    "[": (tr("a list"), WITHOUT_LISTS),
    "|": (tr("a list"), WITHOUT_LISTS),
    "-->": (tr("a grammar rule"), tr("Write it with :-")),
    "=..": (tr("a compound term"), tr("Give each of its parts a place of its own")),
}
MISSPELLED = {"<=": "=<", "!=": "\\=", "&": ",", "≠": "\\=", "≤": "=<", "≥": ">="}


class SyntaxNode(NamedTuple):
    """A name, a number or an unknown; or a name or a sign with its operands."""

    token: Token
    operands: tuple["SyntaxNode", ...] = ()

    @property
    def name(self) -> str:
        return self.token.text

    @property
    def key(self) -> tuple[str, int]:
        return self.name, len(self.operands)

    @property
    def place(self) -> str:
        return at_line(self.token.line)


def unsupported(what: str, remedy: str, place: str) -> InputError:
    return InputError(tr("{what} is not supported", what=what), remedy, place)


def parse(tokens: list[Token]) -> SyntaxNode:
    for token in tokens:
        if token.sort == "sign" and token.text in REFUSED:
            raise unsupported(*REFUSED[token.text], at_line(token.line))
    parser = _PrologParser(tokens)
    tree = parser.term(LOOSEST, 0)
    if parser.left:
        raise parser.fault()
    return tree


class _PrologParser:
    def __init__(self, tokens: list[Token]) -> None:
        #: The next one last.
        self.left = tokens[::-1]
        self.last = tokens[0]

    def _take(self) -> Token:
        if not self.left:
            raise self.fault()
        self.last = self.left.pop()
        return self.last

    def _comes(self, *signs: str) -> bool:
        return bool(self.left) and self.left[-1].is_sign(*signs)

    def _infix_comes(self, loosest: int) -> bool:
        if not self.left or self.left[-1].sort == "quoted":
            return False
        sign = self.left[-1].text
        return sign in INFIX and INFIX[sign] <= loosest

    def _close(self) -> None:
        if not self._comes(")"):
            raise self.fault()
        self._take()

    def fault(self) -> InputError:
        if not self.left:
            cause = tr("the clause stops short after {text}", text=quoted(self.last.text))
            return InputError(cause, tr("Check its brackets and commas"), at_line(self.last.line))
        token = self.left[-1]
        cause = tr("{text} cannot follow {before}", text=quoted(token.text), before=quoted(self.last.text))
        if token.text in MISSPELLED:
            remedy = tr("Prolog writes {sign}", sign=MISSPELLED[token.text])
        elif token.line > self.last.line:
            remedy = tr("A full stop or a comma may be missing on line {line}", line=self.last.line)
        else:
            remedy = tr("Check its brackets and commas")
        return InputError(cause, remedy, at_line(token.line))

    def term(self, loosest: int, depth: int) -> SyntaxNode:
        """A run of commas, or of semicolons, becomes one node, so that a long rule is no deep tree."""
        tree = self._operand(depth + 1)
        while self._infix_comes(loosest):
            sign = self._take()
            at_its_right = INFIX[sign.text] if sign.text in FROM_THE_RIGHT else INFIX[sign.text] - 1
            operands = [tree, self.term(at_its_right, depth + 1)]
            while sign.is_sign(",", ";") and self._comes(sign.text):
                self._take()
                operands.append(self.term(at_its_right, depth + 1))
            tree = SyntaxNode(sign, tuple(operands))
            depth += 1
        return tree

    def _operand(self, depth: int) -> SyntaxNode:
        if depth > DEEPEST:
            raise InputError(tr("this clause is nested too deeply"), tr("Split it"), at_line(self.last.line))
        if not self.left or (self.left[-1].sort == "sign" and not self._comes("(", *PREFIX)):
            raise self.fault()
        token = self._take()
        if token.is_sign("("):
            inner = self.term(LOOSEST, depth)
            self._close()
            return inner
        if token.is_sign("-") and self.left and self.left[-1].sort == "number" and not self.left[-1].is_apart:
            return SyntaxNode(token._replace(sort="number", text="-" + self._take().text))
        is_call = token.sort != "sign" and self._comes("(") and not (token.text == "not" and self.left[-1].is_apart)
        if is_call:
            return SyntaxNode(token, self._arguments(depth))
        if token.sort != "quoted" and token.text in PREFIX and self.left and not self._comes(")", ",", ";"):
            return SyntaxNode(token, (self.term(PREFIX[token.text], depth),))
        return SyntaxNode(token)

    def _arguments(self, depth: int) -> tuple[SyntaxNode, ...]:
        arguments: list[SyntaxNode] = []
        while not arguments or self._comes(","):
            self._take()
            arguments.append(self.term(ARGUMENT, depth))
        self._close()
        return tuple(arguments)
