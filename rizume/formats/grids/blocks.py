"""What a kind makes of the lines that begin here, where its rows are no rectangle."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from rizume.engine.kinds.formats import BlockFormat
from rizume.engine.kinds.source import Fit, Line, Source, attempt
from rizume.formats import remarks
from rizume.formats.asked import Asked
from rizume.formats.grids.cutoffs import Cutoff, Likeness
from rizume.formats.grids.offers import Offer
from rizume.formats.grids.runs import LONGEST_ROW, Boundary
from rizume.puzzles.common.characters import narrow

LINES_TO_COMPARE = 8
MOST_LINES = 450  # the longest sum, with a blank line after each row


def block_offers(source: Source, boundary: Boundary, asked: Asked) -> list[Offer]:
    """One for each place where the lines could end."""
    offers = []
    for kind, format in asked.formats(BlockFormat):
        if not (asked.wants(kind) or _has_mark(source, format)):
            continue
        least = Fit.IF_ASKED if asked.wants(kind) else Fit.MAYBE
        lines = _own_paragraphs(islice(_lines_ahead(source, format, boundary), MOST_LINES), format, least)
        for block, cutoff in _endings(lines, format):
            if (fit := format.fit(block)) >= least:
                entry = attempt(block[0].number, format.build, block, asked.options)
                sequel = format.sequel.take if format.sequel else None
                offers.append(Offer(kind, fit, entry, block[-1].number, entry.puzzle is not None, cutoff, sequel))
    return offers


def _has_mark(source: Source, format: BlockFormat) -> bool:
    """Before the end of the first paragraph of several lines."""
    in_paragraph = 0
    for line in islice(source.ahead(), MOST_LINES):
        if format.mark.search(line.text):
            return True
        if not line.text.strip() and in_paragraph > 1:
            break
        in_paragraph = in_paragraph + 1 if line.text.strip() else 0
    return False


def _own_paragraphs(lines: Iterable[Line], format: BlockFormat, least: Fit) -> list[Line]:
    """A blank line may stand for a rule. But it ends them once the next paragraph is a puzzle's start by itself."""
    taken: list[Line] = []
    fits = False
    for is_written, group in groupby(lines, lambda line: bool(line.text.strip())):
        paragraph = list(group)
        if is_written and fits and len(paragraph) > 1 and format.fit(paragraph) >= Fit.MAYBE:
            break
        taken += paragraph
        fits = fits or (is_written and format.fit(taken) >= least)
        if not fits and len(paragraph) > 1:
            break
    return taken if fits else []


def is_row(text: str, asked: Asked) -> bool:
    return any(format.is_row(text) for _, format in asked.formats(BlockFormat))


def cutoff_above(source: Source, boundary: Boundary, asked: Asked) -> Cutoff | None:
    """How the line here stands to the rows below it, if it could be one of them."""
    for kind, format in asked.formats(BlockFormat):
        if not (asked.wants(kind) or _has_mark(source, format)):
            continue
        lines = list(islice(_lines_ahead(source, format, boundary), LINES_TO_COMPARE))
        if not lines:
            continue
        first, *others = lines
        if format.is_row(first.text) and any(line.text.strip() for line in others):
            return Cutoff(first, _likeness(first.text, others, format), apart=not format.is_row(others[0].text))
    return None


def _likeness(text: str, others: Sequence[Line], format: BlockFormat) -> Likeness:
    is_alike = not remarks.is_numbering(narrow(text)) and format.is_alike(text, others)
    return Likeness.ALIKE if is_alike else Likeness.FOREIGN


def _lines_ahead(source: Source, format: BlockFormat, boundary: Boundary) -> Iterator[Line]:
    """Up to a title, two blank lines, or a paragraph that does not begin with a row."""
    cursor = source.fork()
    is_first = True
    after_blank = False
    while raw := cursor.peek():
        line = Line(raw.number, _without_remark(raw.text[:LONGEST_ROW].rstrip(" \t,;")))
        text = narrow(line.text)
        if not text.strip() or (remarks.is_rule(text) and not format.is_row(line.text)):
            if remarks.FENCE.fullmatch(text) or (after_blank and not text.strip()):
                return
            yield line
        elif remarks.is_comment(text) and not (remarks.could_be_cells(text) and format.is_row(line.text)):
            pass
        elif not is_first and (boundary(cursor) or (format.sequel and format.sequel.begins(raw.text))):
            return
        elif format.is_row(line.text) or not (after_blank or remarks.may_be_title(text)):
            yield line
        else:
            return
        is_first = False
        after_blank = not text.strip()
        cursor.skip_through(line.number)


def _without_remark(row: str) -> str:
    """A condition is no remark, unless it is made a comment."""
    bare = remarks.without_remark(row)
    remark = row[len(bare) :]
    return row if remarks.CONDITION.search(remark) and not remarks.is_comment(remark) else bare


def _endings(lines: Iterable[Line], format: BlockFormat) -> Iterator[tuple[list[Line], Cutoff | None]]:
    """Each place where they could end: before a blank line, before a line that may be a title, and at the last."""
    block: list[Line] = []
    blanks: list[Line] = []
    for line in lines:
        text = narrow(line.text)
        if not text.strip():
            blanks.append(line)
            continue
        if len(block) > 1 and blanks:
            yield block, Cutoff(line, Likeness.ALIKE, apart=True)
        elif len(block) > 1 and text.strip(" _") and format.is_row(line.text) and remarks.may_be_remark(text):
            yield block, Cutoff(line, _likeness(line.text, block, format))
        block = [*block, *blanks, line]
        blanks = []
    if block:
        yield block, None
