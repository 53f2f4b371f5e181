"""Telling a variant's formats from any other. What reads them is imported only when one turns up."""

from collections.abc import Iterator

from rizume.engine.kinds.formats import Format, Found, LineFormat
from rizume.engine.kinds.source import Entry, Fit, Options, Reader, Source, attempt
from rizume.engine.patterns import regex
from rizume.puzzles.sudoku.puzzle import Sudoku

LINK = regex(
    r"""(?i)[^\s,;"'<(]{,200}?(?:f-puzzles\.com/?\?load=|(?:sudokupad|crackingthecryptic)\S{,60}?[/=]fpuz(?:zles)?)"""
    r"""([\w+/=%]+(?: [\w+/=%]{8,})*)(?:[?&]\S*)?"""
)
JSON_KEY = regex(r'"(size|grid)"\s*:')
YAML_KEY = regex(r"(?m)^\W{,8}(kind\s*:\s*sudoku|cages\s*:|thermometers\s*:|givens\s*:)")


def _find_link(text: str) -> Found | None:
    match = LINK.search(text) if "load=" in text or "fpuz" in text else None
    return Found(match[0]) if match else None


def _from_link(text: str, options: Options) -> Sudoku:
    from rizume.puzzles.sudoku.readers import fpuzzles

    match = LINK.search(text)
    return fpuzzles.from_link(match[1] if match else "", options)


def _fit_json(source: Source) -> Fit:
    first = source.peek()
    if first is None or not first.text.lstrip().startswith("{"):
        return Fit.NO
    head = "".join(source.head(12))[:20_000]
    return Fit.SURE if set(JSON_KEY.findall(head)) == {"size", "grid"} and '"format"' not in head else Fit.NO


def _read_json(source: Source, options: Options) -> Iterator[Entry]:
    from rizume.puzzles.sudoku.readers import fpuzzles

    first, lines = source.taken + 1, []
    for line in source:
        lines.append(line.text)
        if line.text.rstrip().endswith("}") and (line.text.startswith("}") or len(lines) == 1):
            break
    yield attempt(first, fpuzzles.from_json, "\n".join(lines))


def _yaml_reader() -> Reader:
    from rizume.puzzles.common import document
    from rizume.puzzles.sudoku.variants import typed
    from rizume.puzzles.sudoku.variants.puzzle import with_clues

    return document.reader("sudoku", ("givens", *typed.KEYS), lambda top, options: with_clues(*typed.read(top)))


def _fit_yaml(source: Source) -> Fit:
    first = source.peek()
    if first is None or ":" not in first.text or not YAML_KEY.search("\n".join(text[:80] for text in source.head(40))):
        return Fit.NO
    return _yaml_reader().fit(source)


def parse(text: str) -> Sudoku:
    from rizume.puzzles.common.yaml_tree import Fields, expect, load
    from rizume.puzzles.sudoku.variants import typed
    from rizume.puzzles.sudoku.variants.puzzle import with_clues

    return with_clues(*typed.read(expect(load(text), Fields, "sudoku")))


FORMATS: list[Format] = [
    LineFormat("f-puzzles", _find_link, _from_link),
    Reader("f-puzzles JSON", _fit_json, _read_json),
    Reader("YAML", _fit_yaml, lambda source, options: _yaml_reader().read(source, options)),
]
