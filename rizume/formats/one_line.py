"""Puzzles of one line. What stands beside one is its title, unless that could be a puzzle too."""

from typing import NamedTuple

from rizume.engine.errors import SeveralKinds, quoted
from rizume.engine.kinds.formats import GAME_ID_FORMAT, Found, LineFormat
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import Entry, Fit, Line, Options, attempt
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.formats import remarks
from rizume.formats.asked import MOST_PASTED, Asked, failure
from rizume.puzzles.common.characters import narrow

AROUND_A_TITLE = " #,;:|\"'=`<>「」『』【】“”‘’"
PRODUCT = regex("[×÷].*=")
#: With more cells than this, spaced out, a line is a row of the kind that was asked for, and no puzzle of another.
WIDE_ROW = 30


class OneLine(NamedTuple):
    """What a kind's format has found on a line."""

    kind: Kind
    format: LineFormat
    found: Found

    @property
    def fit(self) -> Fit:
        return self.found.fit

    @property
    def text(self) -> str:
        """The puzzle's own, without what stands beside it."""
        return self.found.text

    @property
    def is_sure(self) -> bool:
        return self.found.fit == Fit.SURE

    def takes(self, below: Line | None) -> bool:
        goes_on = self.format.goes_on
        return bool(below and goes_on and goes_on(self.found.text, narrow(below.text).strip()))

    def entry(self, line: Line, asked: Asked, below: Line | None = None) -> Entry:
        found = self.found
        text = narrow(line.text)
        beside = "" if len(found.text) == len(text) else _beside(text, found)
        if beside and (fault := self._fault_beside(beside, line, asked)):
            return fault
        whole = f"{found.text} {narrow(below.text).strip()}" if below else found.text
        entry = attempt(line.number, self.format.build, whole, asked.options)
        entry.title = entry.title or beside.strip(AROUND_A_TITLE)
        entry.solution = found.solution
        return entry

    def _fault_beside(self, beside: str, line: Line, asked: Asked) -> Entry | None:
        """What is too much to be a title."""
        number = remarks.HASH_NUMBER.match(beside)
        beside = beside[number.end() :] if number else beside
        if remarks.is_comment(beside):
            return None
        if self._may_be_a_puzzle(beside, asked):
            return failure(line.number, tr("several puzzles share this line"), tr("Give each its own"))
        is_equation = "=" in self.text and "://" not in self.text
        if is_equation and any(letter in self.text for letter in remarks.CONDITION.findall(beside.partition(" #")[0])):
            cause = tr(
                "{text} may be a remark, or a condition on the puzzle", text=quoted(beside.strip(AROUND_A_TITLE))
            )
            return failure(
                line.number, cause, tr("For a remark, put `# ` before it. Write a known digit in its letter's place")
            )
        return None

    def _may_be_a_puzzle(self, beside: str, asked: Asked) -> bool:
        beside = remarks.without_remark(beside)
        if remarks.has_long_token(beside):
            return True
        if (again := self.format.find(beside)) and again.fit == Fit.SURE:
            return True
        has_data = "://" in beside or remarks.DATA.search(beside) or PRODUCT.search(beside)
        other = find(beside, asked) if has_data or len(beside) > remarks.LONG_TOKEN else None
        return bool(other and other.is_sure and _is_whole(other))


def find(text: str, asked: Asked) -> OneLine | None:
    """In a line that is already narrow. Behind a `#` there is none, unless that is its first cell or numbers it."""
    if not remarks.is_comment(text):
        return _before_remark(text, False, asked)
    if remarks.could_be_cells(text) and (found := _before_remark(text, True, asked)):
        return found
    number = remarks.HASH_NUMBER.match(text)
    rest = text[number.end() :] if number else ""
    found = _before_remark(rest, False, asked) if rest and not remarks.is_comment(rest) else None
    return found if found and found.fit >= Fit.LIKELY else None


def _before_remark(text: str, is_comment: bool, asked: Asked) -> OneLine | None:
    bare = remarks.without_remark(text)
    if bare != text and (found := _first_found(bare, is_comment, asked)):
        return found
    return _first_found(text, is_comment, asked)


def _first_found(text: str, is_comment: bool, asked: Asked) -> OneLine | None:
    best = None
    for kind, format in asked.formats(LineFormat):
        found = format.find(text)
        if found is None or (is_comment and not found.text.startswith("#")):
            continue
        if asked.kind not in (None, kind.name) and len(found.text.split()) > WIDE_ROW:
            continue
        if found.fit == Fit.SURE:
            sure = _outermost(OneLine(kind, format, found), text, asked)
            return _whose_game(sure, text, asked) if sure.format.name == GAME_ID_FORMAT else sure
        if best is None or found.fit > best.fit:
            best = OneLine(kind, format, found)
    return best


def _outermost(inner: OneLine, text: str, asked: Asked) -> OneLine:
    """The cells in a link, or in a whole game ID, may look like a puzzle of another kind."""
    cells = inner.text
    if f"/{cells}" not in text and f":{cells}" not in text:
        return inner
    for kind, format in asked.formats(LineFormat):
        found = format.find(text)
        if kind is not inner.kind and found and found.fit == Fit.SURE and cells in found.text[1:]:
            outer = OneLine(kind, format, found)
            is_link = "?" in found.text.partition(cells)[0] or found.names_its_kind
            if is_link or (not _is_whole(inner) and _is_whole(outer)):
                return outer
    return inner


def _whose_game(first: OneLine, text: str, asked: Asked) -> OneLine:
    """A game ID is of the kind for which it is whole. If it is so for none, its link may name the game."""
    if first.kind.name == asked.kind or (first.kind.name == MOST_PASTED and _is_whole(first)):
        return first
    formats = [(kind, format) for kind, format in asked.formats(LineFormat) if format.name == GAME_ID_FORMAT]
    offers = [OneLine(kind, format, found) for kind, format in formats if (found := format.find(text))]
    whole = [offer for offer in offers if offer.found.names_its_kind] or list(filter(_is_whole, offers))
    if len(whole) < 2:
        return whole[0] if whole else first

    def refuse(text: str, options: Options) -> Puzzle:
        raise SeveralKinds([offer.kind.name for offer in whole])

    return whole[0]._replace(format=whole[0].format._replace(build=refuse))


def _is_whole(offer: OneLine) -> bool:
    return attempt(0, offer.format.build, offer.text, {}).puzzle is not None


def _beside(text: str, found: Found) -> str:
    rest = text.replace(found.text, " ", 1)
    if found.solution:
        rest = rest.replace(found.solution, " ", 1)
    return " ".join(rest.split())
