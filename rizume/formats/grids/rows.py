"""Lines that no format claims by a mark of its own. Each is a title, or begins rows that every kind is offered."""

from dataclasses import replace
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import Entry, Fit, Line, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import joined, tr
from rizume.formats import remarks
from rizume.formats.asked import Asked, failure
from rizume.formats.grids import blocks, runs
from rizume.formats.grids.cells import cells_of
from rizume.formats.grids.cutoffs import Cutoff, Likeness, Undecided
from rizume.formats.grids.extents import MOST_ROWS, Extents
from rizume.formats.grids.margins import FEWEST_LABELS, rule_sign
from rizume.formats.grids.offers import Offer, best_fit, chosen, contenders, nothing_found
from rizume.formats.grids.rectangles import grid_offers
from rizume.formats.grids.runs import Boundary
from rizume.formats.one_line import OneLine

#: Ends a collection whose grids each have their size above them.
END_MARK = regex(r"\s*0\s+0\s*")
TAG = regex(r"(?=.*[^\d\s.,;|_*xX?□·・-])[^=+×]{1,6}")
#: Where a title has cut a grid in two, the empty rows below it must not stand in for the top.
LINES_OF_A_TITLE = 5


class Rows:
    """Takes them from one source."""

    def __init__(self, source: Source, asked: Asked, boundary: Boundary) -> None:
        self._source = source
        self._asked = asked
        self._boundary = boundary
        self._extents = Extents(boundary)
        #: The last line of the last rows that were no puzzle.
        self._faulty_through = -LINES_OF_A_TITLE
        #: The lines before this one are known to be all titles, though they are alike.
        self._titles_until = 0

    def take(self, line: Line, found: OneLine | None, below_title: bool) -> Entry | None:
        """Moves past the rows that begin here. If this line is none, it moves past just that and gives no entry.

        `found` is the puzzle of one line that it could also be.
        """
        text = runs.tidy(line).text
        if self._is_passed_over(line, text, below_title):
            self._source.skip_through(line.number)
            return None
        if found and (found.fit >= Fit.LIKELY or self._asked.wants(found.kind)):
            return self._entry(line, self._offers(self._source, found, below_title))
        is_doubtful = remarks.may_be_remark(text)
        if not is_doubtful and self._is_tag_of_a_grid(line, text):
            self._source.skip_through(line.number)
            return None
        cutoff = self._cutoff_above_block(is_doubtful)
        if not cutoff and (runs.is_filler(text) or not is_doubtful):
            return self._entry(line, self._offers(self._source, found, below_title))
        cutoff = cutoff or self._cutoff_above_grid(line, text)
        if cutoff:
            return self._with_or_without(cutoff, line, self._offers(self._source, found, below_title))
        return self._unless_title(line, found)

    def _is_passed_over(self, line: Line, text: str, below_title: bool) -> bool:
        if line.number < self._titles_until:
            return True
        has_cut_a_grid = below_title and line.number - self._faulty_through <= LINES_OF_A_TITLE
        return (has_cut_a_grid and runs.is_empty_row(text)) or self._is_only_a_mark(line, text)

    # Rules and empty rows

    def _is_only_a_mark(self, line: Line, text: str) -> bool:
        """A rule or an empty row is kept only where it may be the first row."""
        if END_MARK.fullmatch(text):
            return all(remarks.may_be_title(row.text) for row in self._extents.run(self._source)[1:])
        if not runs.is_filler(text) or (blocks.is_row(line.text, self._asked) and self._block_offers(self._source)):
            return False
        lines = self._extents.run(self._source)
        written = [row.text for row in lines if not runs.is_filler(row.text)]
        if not written:
            self._source.skip_through(lines[-MOST_ROWS // 2].number if len(lines) > MOST_ROWS else 0)
            return True
        if lines[0].number > line.number:
            return True
        first, *others = written
        return remarks.may_be_title(first) and not (others and runs.likeness(first, others))

    # A first line that may be a title

    def _is_tag_of_a_grid(self, line: Line, text: str) -> bool:
        """A few signs that are no cells, such as `3/10` or `【1】`, above a grid that is whole and unmistakable."""
        if not TAG.fullmatch(text.strip()):
            return False
        below = self._below(line)
        if not below.peek() or self._boundary(below):
            return False
        return best_fit(self._offers(below, None, below_title=True), self._asked) == Fit.SURE

    def _cutoff_above_block(self, is_doubtful: bool) -> Cutoff | None:
        """In a calculation any first line is suspect, since almost any would do as one more number to add."""
        cutoff = blocks.cutoff_above(self._source, self._boundary, self._asked)
        offers = self._block_offers(self._source) if cutoff else []
        if cutoff is None or not offers:
            return None
        if not is_doubtful:
            return Cutoff(cutoff.line, Likeness.ALIKE)
        is_number = remarks.BARE_NUMBER.fullmatch(cutoff.line.text) and not cutoff.line.text[0].isspace()
        is_numbering = is_number and not any(offer.valid for offer in offers)
        return replace(cutoff, apart=True) if is_numbering else cutoff

    def _cutoff_above_grid(self, line: Line, text: str) -> Cutoff | None:
        """None if it cannot be one of the rows below it."""
        if runs.SIZE.fullmatch(text):
            return Cutoff(line, Likeness.ALIKE, apart=True)
        below = self._below(line)
        if not below.peek() or below.taken > line.number + 1 or self._boundary(below):
            return None
        lines = self._extents.run(below)[: runs.ROWS_TO_COMPARE]
        rows = [row.text for row in lines if not runs.is_filler(row.text)]
        if not rows or not runs.could_be_row(text, rows):
            return None
        labels = cells_of(text)
        is_short_row = len(labels) == len(cells_of(rows[0])) < FEWEST_LABELS and any(c in "".join(rows) for c in labels)
        is_heading = remarks.is_heading(text) and not is_short_row
        cutoff = Cutoff(line, Likeness.FOREIGN if is_heading else runs.likeness(text, rows))
        is_apart = line.number + 1 < lines[0].number and len(lines) > 1 and lines[1].number == lines[0].number + 1
        if is_apart and cutoff.likeness == Likeness.ALIKE and remarks.may_be_title(text):
            return Cutoff(line, Likeness.SIMILAR, apart=True)
        return cutoff if cutoff.likeness or lines[0].number == line.number + 1 else None

    def _below(self, line: Line) -> Source:
        """At the next line that is not blank."""
        cursor = self._source.fork()
        cursor.skip_through(line.number)
        while (following := cursor.peek()) and not following.text.strip(" "):
            cursor.skip_through(following.number)
        return cursor

    def _with_or_without(self, cutoff: Cutoff, line: Line, offers: list[Offer]) -> Entry | None:
        """The offers are those that take this line as a row. They are weighed against those that do not."""
        without = self._offers_without(cutoff, line, offers)
        fit_with, fit_without = best_fit(offers, self._asked), best_fit(without, self._asked)
        if not (fit_with or fit_without):
            if not self._is_title_anyway(cutoff, offers, without):
                return self._entry(line, offers)
            self._note_run_of_titles()
            return self._unless_title(line, None)
        try:
            if cutoff.leaves_line_out(fit_with, fit_without):
                return self._unless_title(line, None)
        except Undecided:
            offer = contenders(without, self._asked)[0]
            self._source.skip_through(offer.last)
            return Entry(error=cutoff.error(offer.kind.name), line=line.number)
        entry = self._entry(line, offers)
        if entry.error and not fit_with and remarks.may_be_title(line.text):
            entry.error = _error_about_title(
                entry.error, cutoff, line, offers, contenders(without, self._asked)[0].kind
            )
        return entry

    def _offers_without(self, cutoff: Cutoff, line: Line, offers: list[Offer]) -> list[Offer]:
        """A line that is written as the rows are is not left out to make a puzzle of another kind."""
        below = self._below(line)
        second = below.peek()
        if second is None or self._boundary(below):
            return []
        without = self._offers(below, None, below_title=True)
        if remarks.may_be_title(second.text):
            without = [offer for offer in without if offer.last > second.number]
        if cutoff.likeness == Likeness.ALIKE and not cutoff.apart and (whole := contenders(offers, self._asked)):
            without = [offer for offer in without if any(offer.kind is other.kind for other in whole)]
        return without

    def _note_run_of_titles(self) -> None:
        run = self._extents.run(self._source)
        if all(remarks.is_comment(text) or remarks.is_plain_title(text) for _, text in run):
            self._titles_until = run[-1].number if run else 0

    def _is_title_anyway(self, cutoff: Cutoff, offers: list[Offer], without: list[Offer]) -> bool:
        """Where nothing reads either way, it is a row only if it looks like one of several."""
        is_likely, is_likely_without = (any(offer.fit >= Fit.LIKELY for offer in each) for each in (offers, without))
        rows = [line.text for line in self._extents.run(self._source) if not runs.is_filler(line.text)]
        if remarks.is_grid_of_words(rows):
            return False
        if is_likely and (cutoff.likeness or not is_likely_without or runs.opens_alike(rows)):
            return False
        is_packed = len(set(map(len, rows))) == 1 and not any(" " in row or row.istitle() for row in rows)
        if is_packed and len(rows) >= (2 if self._asked.kind else 3):
            return False
        return not cutoff.likeness or remarks.is_comment(cutoff.line.text) or all(map(remarks.is_plain_title, rows))

    def _unless_title(self, line: Line, found: OneLine | None) -> Entry | None:
        """`PDF` may be a title, but two such lines together are more likely the rows of something."""
        texts = [runs.tidy(each).text for each in islice(self._source.ahead(), 2)]
        is_all_there_is = self._asked.kind and line.number == len(texts) == 1 and not remarks.reads_as_words(texts[0])
        if is_all_there_is or (len(texts) == 2 and all(map(remarks.is_nonword, texts))):
            return self._entry(line, self._offers(self._source, found, below_title=False))
        self._source.skip_through(line.number)
        return None

    # The rows

    def _block_offers(self, source: Source) -> list[Offer]:
        return blocks.block_offers(source, self._boundary, self._asked)

    def _offers(self, source: Source, found: OneLine | None, below_title: bool) -> list[Offer]:
        """A line that is likely a whole puzzle is offered as that, unless it is as likely a row of a larger one."""
        line = source.peek()
        lone = []
        if line and found:
            entry = found.entry(line, self._asked)
            sequel = found.format.sequel.take if found.format.sequel else None
            lone = [Offer(found.kind, found.fit, entry, line.number, entry.puzzle is not None, sequel=sequel)]
            if found.fit >= Fit.LIKELY and len(self._extents.run(source)) > MOST_ROWS:
                return lone
        offers = grid_offers(source, self._extents, self._asked, below_title)
        if not any(offer.valid and offer.fit == Fit.SURE for offer in offers):
            offers += self._block_offers(source)
        is_row = lone and any(offer.fit >= Fit.LIKELY and offer.last > lone[0].last for offer in offers)
        return offers if is_row else lone + offers

    def _entry(self, line: Line, offers: list[Offer]) -> Entry:
        source = self._source
        asked = self._asked
        if not offers:
            source.skip_through(max([line, *self._extents.run(source)]).number)
            return nothing_found([], line.number)
        entry, offer = chosen(offers, asked, line.number)
        if offer.last - line.number >= MOST_ROWS and self._is_too_long(offer):
            for following in source:
                if not following.text.strip():
                    break
            cause = tr("the grid has more than {most} rows, which is past every limit", most=MOST_ROWS)
            return failure(line.number, cause, tr("Put a blank line between two puzzles"))
        source.skip_through(offer.last)
        if entry.puzzle is None:
            self._faulty_through = offer.last
        if entry.puzzle is None or offer.sequel is None:
            return entry
        if (frame := source.peek()) and remarks.is_rule(frame.text) and not rule_sign(frame.text.strip()):
            source.skip_through(frame.number)
        whole = attempt(entry.line, offer.sequel, entry.puzzle, source, asked.options)
        whole.title = whole.title or entry.title
        return whole

    def _is_too_long(self, offer: Offer) -> bool:
        """Whether the offer is of a run of which only the top was looked at."""
        run = self._extents.run(self._source)
        return len(run) > MOST_ROWS and offer.last == run[-1].number


def _error_about_title(error: InputError, cutoff: Cutoff, line: Line, offers: list[Offer], kind: Kind) -> InputError:
    """For rows that are faulty with this first line, and a puzzle of this kind without it."""
    is_wordlike = cutoff.likeness < Likeness.ALIKE or line.text.istitle()
    if is_wordlike and any(offer.valid and offer.kind is kind for offer in offers):
        return cutoff.error(kind.name)
    if remarks.reads_as_words(line.text) or remarks.is_plain_title(line.text):
        hint = tr("If line {number} is a title, put `# ` before it", number=line.number)
        return InputError(error.cause, joined([error.remedy, hint], ". "), error.place)
    return error
