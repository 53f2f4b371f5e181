"""From Prolog text to its sentences, each a list of tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.regex import regex
from rizume.engine.translatable import at_line, tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import CONTROL, LONGEST_NAME

TOKEN = regex(
    r"""(?P<space>\s+|%[^\n]*|/\*.*?\*/)
    |(?P<number>[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?(?!\w))
    |(?P<word>\w+)
    |(?P<quoted>'(?:[^'\\\n]|\\.|'')*'|"(?:[^"\\\n]|\\.|"")*"|[‘’][^‘’\n]*’|“[^”\n]*”)
    |(?P<stop>\.(?=\s|%|$|[^\W\d])|。)
    |(?P<open_comment>/\*)
    |(?P<sign>:-|\?-|-->|->|\\\+|=\.\.|=:=|=\\=|\\==|\\=|==|=<|>=|<=|!=|@=<|@>=|@<|@>|\*\*|//|\S)""",
    re.VERBOSE | re.DOTALL,
)
#: What a top level puts before a question, and what it prints after one.
PROMPT = regex(r"(?m)^[ \t]*(?:\||[0-9]+)[ \t]*(?=\?-)")
REPLY = regex(r"(?:(?:true|false|yes|no)\b|[A-Z_]\w* = \S[^\n]*?|[;.?])[ \t;,.?]*(?:%[^\n]*)?(?:\n|$)|(?:Yes|No)\b\.?")
AS_TYPED = str.maketrans("、−–", ",--")
MOST_TOKENS = 1000
FULL_STOP = tr("End each clause with a full stop")


class Token(NamedTuple):
    #: `number`, `word`, `quoted` or `sign`.
    sort: str
    text: str
    line: int
    #: Whether a space or a comment stands before it.
    is_apart: bool = False

    @property
    def is_unknown(self) -> bool:
        return self.sort == "word" and (self.text[0] == "_" or self.text[0].isupper())

    def is_sign(self, *signs: str) -> bool:
        return self.sort == "sign" and self.text in signs


def sentences(text: str, first_line: int = 1) -> Iterator[list[Token]]:
    """Without their full stops. A question may lack its own. The replies below one are left out, like comments."""
    text = PROMPT.sub("", narrow(text))
    tokens: list[Token] = []
    position = 0
    line = first_line
    is_apart = follows_question = False
    while position < len(text):
        reply = REPLY.match(text, position) if follows_question and not tokens else None
        match = reply or TOKEN.match(text, position)
        assert match, "any character is a token"
        sort = match.lastgroup or "space"
        if sort == "open_comment":
            raise InputError(tr("this comment never ends"), tr("Close it with */"), at_line(line))
        if sort == "stop" or (match[0] == "?-" and _is_question(tokens)):
            follows_question = _is_question(tokens)
            if tokens:
                yield tokens
            tokens = []
        if sort not in ("space", "stop"):
            tokens.append(_token(sort, match[0], line, is_apart))
            if len(tokens) > MOST_TOKENS:
                cause = tr("this clause has more than {most:,} names and signs", most=MOST_TOKENS)
                raise InputError(cause, FULL_STOP, at_line(tokens[0].line))
        position = match.end()
        line += match[0].count("\n")
        is_apart = sort == "space"
    if _is_question(tokens):
        yield tokens
    elif tokens:
        raise InputError(tr("the last clause does not end"), FULL_STOP, at_line(tokens[0].line))


def _is_question(tokens: list[Token]) -> bool:
    return bool(tokens) and tokens[0].is_sign("?-")


def _token(sort: str, text: str, line: int, is_apart: bool) -> Token:
    if sort == "quoted":
        text = re.sub(rf"\\(.)|({text[0]}){text[0]}", lambda escape: escape[1] or escape[2], text[1:-1])
    elif sort == "sign":
        text = text.translate(AS_TYPED)
    if sort == "sign" and text in "'\"‘’“”":
        raise InputError(tr("a quote is not closed"), tr("Close it on the same line"), at_line(line))
    if not 0 < len(text) <= LONGEST_NAME or CONTROL.search(text):
        remedy = tr("Give it 1 to {most} characters that can be printed", most=LONGEST_NAME)
        raise InputError(tr("{text} cannot be a name", text=quoted(text)), remedy, at_line(line))
    return Token(sort, text, line, is_apart)


def as_atom(value: str) -> str:
    """In quotes, if Prolog would take it for anything else."""
    match = TOKEN.fullmatch(value.removeprefix("-"))
    if match and match.lastgroup == "number":
        return value
    if match and match[0] == value and match.lastgroup == "word" and not Token("word", value, 0).is_unknown:
        return value
    return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"


def written(tokens: list[Token]) -> str:
    """On one line, and without comments."""
    pieces = []
    for token in tokens:
        if token.is_apart:
            pieces.append(" ")
        pieces.append(as_atom(token.text) if token.sort == "quoted" else token.text)
    return "".join(pieces).strip()
