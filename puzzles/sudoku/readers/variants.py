"""Telling a variant's formats from any other. What reads them is imported only when one turns up."""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import Format, Found, LineFormat
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Reader, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku.puzzle import Sudoku

#: The signs of an address, which are escaped where it was passed on inside another.
SLASH, QUERY, EQUALS = "(?:/|%2f)", "(?:[?&]|%3f|%26)", "(?:=|%3d)"
#: A space in the data may have been a +. Data with no address are known by how `{"` packs.
LINK = regex(
    rf"""(?i)(?<![^\s,;"'<(|*`\[：「（])(?:[^\s,;"'<(|*`\[：「（]{{,200}}?"""
    rf"(?:f-puzzles\.com\S{{,60}}?{QUERY}load{EQUALS}"
    rf"|(?:sudokupad|crackingthecryptic)\S{{,60}}?(?:{SLASH}|{EQUALS})fpuz(?:zles)?)"
    r"|(?:fpuz(?:zles)?)?(?=(?-i:N4Ig)[a-z0-9+/% ]{30}))(?P<data>[a-z0-9+/=% ]*)"
)
TAIL = regex(r"""(?:[?&#][^\s,;"'<>)|*`]*)?""")
#: Links of those sites that we cannot read: SudokuPad's own data, and names that only the site can look up.
OTHER_LINK = regex(
    r"(?i)(?:https?://)?(?:\w{1,20}\.)?(?:f-puzzles\.com/?\?id=|(?:sudokupad\.\w+|sudokupad\.svencodes\.com"
    r"|crackingthecryptic\.com/sudoku)/(?:\?puzzleid=)?(?:(?P<form>scl|ctc|scf)(?=\S{30}))?)[\w%][^\s,;\"'<>)]*"
)
CHAT = regex(r"""(?!\s*\w+\s*:)(?:[^\d\s]{,20} ){,40}[<("']?""")
JSON_GRID = regex(r'"grid"\s*:\s*\[\s*\[\s*\{')
JSON_STRING = regex(r'"(?:[^"\\]|\\.)*+"?')
LINES_TO_LOOK_AT = 3000
YAML_KEY = regex(
    r"""(?m)(?:^\W{,8}|, *)(?:(?i:kind\W{,2}:\W{,3}sudoku)|(?:givens|cages|thermometers|arrows|whispers|renbans"""
    r"""|palindromes|quadruples|sandwiches|little-killers|between-lines|extra-regions|(?:white|black)-dots)["' ]?:)"""
)


def _link_in(text: str) -> tuple[str, str] | None:
    """All of it, and its data."""
    has_a_mark = "N4Ig" in text or "load" in text or "fpuz" in text
    match = LINK.search(text) if has_a_mark else None
    if not match:
        return None
    words = match["data"].rstrip().split(" ")
    if len(words) > 1:
        from rizume.puzzles.sudoku.readers import fpuzzles

        words = words[: fpuzzles.first_link(words)]
    data = " ".join(words)
    end = match.start("data") + len(data)
    tail = TAIL.match(text, end)
    return text[match.start() : tail.end() if tail else end], data


def _find_link(text: str) -> Found | None:
    link = _link_in(text)
    return Found(link[0]) if link else None


def _from_link(text: str, options: Options) -> Sudoku:
    from rizume.puzzles.sudoku.readers import fpuzzles

    link = _link_in(text)
    return fpuzzles.from_link(link[1] if link else "")


def _find_other_link(text: str) -> Found | None:
    """After a label or a puzzle, a mere name may be only a credit."""
    match = OTHER_LINK.search(text) if "/" in text else None
    if match and (match["form"] or CHAT.fullmatch(text, 0, match.start())):
        return Found(match[0])
    return None


def _refuse_other_link(text: str, options: Options) -> Sudoku:
    match = OTHER_LINK.search(text)
    if match and match["form"]:
        cause = tr("SudokuPad's `{form}` data are not supported", form=match["form"])
    else:
        cause = tr("this link does not hold its puzzle, and links are never fetched")
    raise InputError(cause, tr("Give a long link, with `?load=` or `fpuzzles` in it"))


def _lines_of_object(source: Source) -> Iterator[Line]:
    """Up to its closing brace. One that is cut short ends before a line that is another puzzle."""
    depth = 0
    for line in source.ahead():
        if depth and line.text.startswith("{") and JSON_GRID.search(line.text):
            return
        yield line
        signs = JSON_STRING.sub("", line.text)
        depth += signs.count("{") - signs.count("}")
        if depth <= 0:
            return


def _fit_json(source: Source) -> Fit:
    first = source.peek()
    if first is None or not first.text.lstrip().startswith("{"):
        return Fit.NO
    head = "".join(line.text for line in islice(_lines_of_object(source), LINES_TO_LOOK_AT))
    return Fit.SURE if JSON_GRID.search(head) else Fit.NO


def _read_json(source: Source, options: Options) -> Iterator[Entry]:
    from rizume.puzzles.sudoku.readers import fpuzzles

    lines = list(_lines_of_object(source))
    source.skip_through(lines[-1].number)
    text = "\n".join(line.text for line in lines).replace("\xa0", " ")
    yield attempt(lines[0].number, fpuzzles.from_json, text.rstrip(", "))


def _yaml_reader() -> Reader:
    from rizume.puzzles.sudoku.readers import variant_yaml

    return variant_yaml.READER


def _fit_yaml(source: Source) -> Fit:
    first = source.peek()
    if first is None or ":" not in first.text or not YAML_KEY.search("\n".join(text[:80] for text in source.head(40))):
        return Fit.NO
    return _yaml_reader().fit(source)


def parse(text: str) -> Sudoku:
    from rizume.puzzles.sudoku.readers import variant_yaml

    return variant_yaml.parse(text)


FORMATS: list[Format] = [
    LineFormat("f-puzzles", _find_link, _from_link),
    LineFormat("SudokuPad", _find_other_link, _refuse_other_link),
    Reader("f-puzzles JSON", _fit_json, _read_json),
    Reader("YAML", _fit_yaml, lambda source, options: _yaml_reader().read(source, options)),
]
