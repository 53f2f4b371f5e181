"""Telling Prolog text from any other."""

import re
from collections.abc import Iterator

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Entry, Fit, Options, Reader, Source
from rizume.engine.regex import regex
from rizume.puzzles.common.characters import narrow

COMMENT = regex(r"%[^\n]*|/\*.*?(?:\*/|$)", re.DOTALL)
#: How a text may begin, and what shows that it is Prolog.
OPENING = regex(r"\s*(?:(?:[|\d]+ *)?\?-|:-|(?:[^\W\d]\w*|'[^'\n]+') ?(?:\(|:-|[.。]\s))")
CLAUSE = regex(r"(?m)^[ \t]*(?:[^\W\d]\w*|'[^'\n]+') ?\([^\n]*\)[ \t]*[.。]")
NECK_OR_QUESTION = regex(r"(?m)[\w)][ \t]*:-[ \t]*(?:$|[^\W\d]|\\\+|\()|^[ \t|\d]*\?-[ \t]*(?:\w|\\\+|\()")
LINES_LOOKED_AT = 300


def fit(source: Source) -> Fit:
    first = source.peek()
    if first is None or not (first.text.lstrip().startswith(("%", "/*")) or OPENING.match(narrow(first.text) + "\n")):
        return Fit.NO
    text = COMMENT.sub("", narrow("\n".join(line[:500] for line in source.head(LINES_LOOKED_AT))))
    if not OPENING.match(text + "\n"):
        return Fit.NO
    clauses = len(CLAUSE.findall(text))
    if NECK_OR_QUESTION.search(text) or (clauses > 1 and _opens_with_clauses(text)):
        return Fit.SURE
    return Fit.IF_ASKED if clauses else Fit.NO


def _opens_with_clauses(text: str) -> bool:
    """`puzzle(1).` above a grid is that grid's title."""
    first, _, rest = text.lstrip().partition("\n")
    return bool(CLAUSE.match(first) and (OPENING.match(rest) or "(" in rest.lstrip().partition("\n")[0]))


def read(source: Source, options: Options) -> Iterator[Entry]:
    from rizume.puzzles.logic.prolog.reading import PrologText

    first = source.taken + 1
    text = source.text()
    for _ in source:
        pass
    try:
        yield from PrologText(text, first).entries(options.get("ask"))
    except InputError as error:
        yield Entry(error=error, line=first)


READER = Reader("Prolog", fit, read)
