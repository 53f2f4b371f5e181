"""The files of puzz.link's editor: `pzprv3`, the puzzle's name, and then its lines. A link holds them on one line."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Format, Found, LineFormat
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Reader, Source, attempt
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow

MARK = regex(r"\s*pzprv3(?:\.\d+)?\s*")
ON_ONE_LINE = regex(r"(?:\S*[?&])?pzprv3(?:\.\d+)?(?:/|%2F|%0A)(\w+?)(?:/|%2F|%0A).*", re.IGNORECASE)
#: The editor adds the author's name and the moves as JSON.
APPENDIX = regex(r"(info|history):")
WORD = regex(r"[^\W\d_]{3}")
HEADING_LINES, MOST_LINES = 5, 250
#: From the puzzle's name, and the lines after that.
Build = Callable[[str, "FileLines", Options], Puzzle]


class FileLines:
    """The lines of a file, taken from the top."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = list(lines)

    def __bool__(self) -> bool:
        return bool(self._lines)

    def number(self) -> int:
        if not self._lines or not re.fullmatch("[0-9]{1,9}", self._lines[0].text):
            raise InputError(tr("the size is missing"), tr("Give it in the lines after the puzzle's name"))
        return int(self._lines.pop(0).text)

    def word(self, *known: str) -> str:
        """The next line, if it is one of these."""
        return self._lines.pop(0).text if self._lines and self._lines[0].text in known else ""

    def table(self, height: int, width: int, token: str) -> list[list[str]]:
        lines = self._lines[:height]
        del self._lines[:height]
        if len(lines) < height:
            cause = tr("found {found} rows, need {need}", found=len(lines), need=height)
            raise InputError(cause, tr("Check that the file is whole"))
        for line in lines:
            cells = line.text.split()
            if len(cells) != width:
                cause = tr("the row has {found} cells, need {need}", found=len(cells), need=width)
                raise InputError(cause, place=line.place)
            for cell in cells:
                if cell in ("-", "?") and not re.fullmatch(token, cell):
                    raise InputError(tr("a ? clue is not supported"), tr("Give each clue its number"), line.place)
                if not re.fullmatch(token, cell):
                    raise InputError(tr("cannot read {text}", text=quoted(cell)), place=line.place)
        return [line.text.split() for line in lines]

    def end(self) -> None:
        if self._lines:
            line = self._lines[0]
            cause = tr("{text} follows the end of the board", text=quoted(line.text))
            raise InputError(cause, tr("Check its size"), line.place)


def formats(names: Collection[str], build: Build) -> list[Format]:
    """For the puzzles that the editor knows by these names."""

    def whole(lines: Sequence[Line], options: Options) -> Puzzle:
        body = FileLines(lines[2:])
        puzzle = build(lines[1].text, body, options)
        body.end()
        return puzzle

    def fit(source: Source) -> Fit:
        first = source.peek()
        if first is None or not MARK.fullmatch(narrow(first.text[:40])):
            return Fit.NO
        return Fit.SURE if narrow(source.head(2)[-1]).strip() in names else Fit.NO

    def read(source: Source, options: Options) -> Iterator[Entry]:
        lines = take_file(source)
        yield attempt(lines[0].number, whole, lines, options)

    def find(text: str) -> Found | None:
        match = ON_ONE_LINE.search(text) if "pzprv3" in text else None
        return Found(match[0].strip()) if match and match[1] in names else None

    def from_line(text: str, options: Options) -> Puzzle:
        from urllib.parse import unquote

        file = APPENDIX.split(unquote(text[text.index("pzprv3") :]))[0].replace("_", " ")
        return whole([Line(0, part.strip()) for part in re.split("[/\n]", file) if part.strip(' \r"')], options)

    return [Reader("pzprv3", fit, read), LineFormat("pzprv3", find, from_line)]


def take_file(source: Source) -> list[Line]:
    """Up to a title, the next file, or a gap wider than that between its own first lines."""
    lines: list[Line] = []
    for number, raw in source.ahead():
        text = narrow(raw).strip()
        if not text:
            continue
        if len(lines) > 1 and (MARK.fullmatch(text) or number - lines[-1].number > lines[1].number - lines[0].number):
            break
        if len(lines) >= MOST_LINES or (len(lines) >= HEADING_LINES and (WORD.search(text) or text.startswith("```"))):
            break
        lines.append(Line(number, text))
    source.skip_through(lines[-1].number)
    while APPENDIX.match("".join(source.head(1))):
        _skip_appendix(source)
    return lines


def _skip_appendix(source: Source) -> None:
    for line in source:
        if line.text.rstrip() == "}" or (APPENDIX.match(line.text) and line.text.rstrip().endswith("}")):
            return
