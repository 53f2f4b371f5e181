"""What each kind makes of the rows that begin at a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import isqrt

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import GridFormat, TypedGrid
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import Entry, Fit, Line, Source, attempt
from rizume.engine.translatable import at_line, tr
from rizume.formats import remarks
from rizume.formats.asked import Asked
from rizume.formats.grids import runs
from rizume.formats.grids.extents import Extent, Extents, stated_height
from rizume.formats.grids.margins import Trimming, trimmings
from rizume.formats.grids.offers import Offer


def grid_offers(source: Source, extents: Extents, asked: Asked, below_title: bool) -> list[Offer]:
    readers = [_ExtentReader(source, extents, extent, below_title) for extent in extents.at(source)]
    offers: list[Offer] = []
    for kind, format in _formats_to_try(offers, asked):
        offers += _of_one_format(readers, kind, format, asked)
        if any(offer.valid and offer.fit == Fit.SURE for offer in offers) and not asked.options:
            break
    stacked = {reader.extent.last for reader in readers if reader.extent.stacked}
    wholes = [offer for offer in offers if offer.last == readers[-1].whole_last] if stacked else []
    if any(offer.valid and (offer.fit >= Fit.LIKELY or asked.wants(offer.kind)) for offer in wholes):
        return [offer for offer in offers if offer.last not in stacked or offer.cutoff]
    return offers


def _formats_to_try(offers: Sequence[Offer], asked: Asked) -> Iterator[tuple[Kind, GridFormat]]:
    """The offers are those made so far, and grow meanwhile."""
    last_resorts = []
    for kind, format in asked.formats(GridFormat):
        if format.last_resort and not asked.kind:
            last_resorts.append((kind, format))
        elif asked.kind in (None, kind.name):
            yield kind, format
    if not any(offer.fit >= (Fit.MAYBE if offer.valid else Fit.LIKELY) for offer in offers):
        yield from last_resorts


def list_offers(grid: TypedGrid, asked: Asked) -> list[Offer]:
    """For rows that need no splitting."""
    offers: list[Offer] = []
    for kind, format in _formats_to_try(offers, asked):
        if (format.layered or not grid.below) and (fit := format.fit(grid)):
            entry = attempt(0, format.build, grid, asked.options)
            offers.append(Offer(kind, fit, entry, 0, valid=entry.puzzle is not None))
    return offers


def layered_offers(grid: TypedGrid, below: TypedGrid, asked: Asked) -> list[Offer]:
    is_same_square = grid.height == grid.width == below.height == below.width
    return list_offers(replace(grid, below=below), asked) if is_same_square else []


def _of_one_format(readers: Sequence["_ExtentReader"], kind: Kind, format: GridFormat, asked: Asked) -> Iterator[Offer]:
    """A square that has a second layer is never a puzzle without it."""
    for reader in readers:
        if format.layered and (layered := reader.layered_offer(kind, format, asked)):
            yield layered
            return
    for reader in reversed(readers):
        if offer := reader.offer(kind, format, asked):
            yield offer


class _ExtentReader:
    """One extent, in each trimming that its lines may have."""

    def __init__(self, source: Source, extents: Extents, extent: Extent, below_title: bool) -> None:
        self._source = source
        self._extents = extents
        self._below_title = below_title
        self.extent = extent
        self._first = (extent.size or extent.lines[0]).number

    @cached_property
    def whole_last(self) -> int:
        return self._extents.run(self._source)[-1].number

    @cached_property
    def _trimmings(self) -> list[tuple[Trimming, TypedGrid]]:
        after = self._source.fork()
        after.skip_through(self.extent.last)
        following = after.peek()
        above_title = following is not None and remarks.may_be_title(runs.tidy(following).text)
        sized = self.extent.size is not None and not remarks.is_numbering(self.extent.size.text)
        found = trimmings(self.extent.lines, self._below_title and not self.extent.size, above_title)
        return [(trimming, TypedGrid(trimming.rows, sized)) for trimming in found if trimming.rows]

    def _trimmings_for(self, format: GridFormat) -> Iterator[tuple[Trimming, TypedGrid]]:
        for trimming, grid in self._trimmings:
            if not (trimming.needs_square or self.extent.needs_square) or (format.square and grid.height == grid.width):
                yield trimming, grid

    def offer(self, kind: Kind, format: GridFormat, asked: Asked) -> Offer | None:
        """The trimming that fits best, and of those the first that is valid."""
        best: Offer | None = None
        best_doubt = 0
        for trimming, grid in self._trimmings_for(format):
            fit = format.fit(grid)
            doubt = best_doubt or trimming.doubt
            to_beat = best.fit if best and best.valid else Fit.NO
            if fit == Fit.NO or fit < to_beat or (fit == to_beat and not doubt):
                continue
            offer = self._built(kind, format, grid, fit, asked)
            if best and offer.valid and fit == to_beat:
                if _differ(best.entry, offer.entry):
                    return replace(best, entry=Entry(error=_margin_or_cells(doubt), line=self._first))
            elif best is None or _rank(offer, asked) > _rank(best, asked):
                best = offer
                best_doubt = trimming.doubt
        return best

    def layered_offer(self, kind: Kind, format: GridFormat, asked: Asked) -> Offer | None:
        """Of the first square that fits, with the square below it."""
        grids = (grid for _, grid in self._trimmings_for(format))
        square = next((grid for grid in grids if grid.height == grid.width and format.fit(grid)), None)
        if square is None:
            return None
        for extent in self._extents.below(self._source, self.extent, square.height):
            for below in _whole_squares(extent, square.height):
                both = replace(square, below=below)
                if fit := format.fit(both):
                    return replace(self._built(kind, format, both, fit, asked), last=extent.last, cutoff=None)
        return None

    def _built(self, kind: Kind, format: GridFormat, grid: TypedGrid, fit: Fit, asked: Asked) -> Offer:
        entry = attempt(self._first, lambda: format.build(self._of_its_size(grid, format), asked.options))
        extent = self.extent
        return Offer(kind, fit, entry, extent.last, entry.puzzle is not None, extent.cutoff, format.sequel)

    def _of_its_size(self, grid: TypedGrid, format: GridFormat) -> TypedGrid:
        size = self.extent.size
        if size and format.square and _is_size_of_boxes(size, grid):
            return grid
        if size and stated_height(size, grid.width) != grid.height:
            cause = tr(
                "the size is given as {size}, but {height} rows of {width} follow",
                size=" by ".join(size.text.lower().replace("x", " ").replace("×", " ").split()),
                height=grid.height,
                width=grid.width,
            )
            raise InputError(cause, tr("Correct the size or the rows"))
        return grid


def _whole_squares(extent: Extent, side: int) -> Iterator[TypedGrid]:
    """Not those whose first row is of another width, since that is a title."""
    for trimming in trimmings(extent.lines, below_title=False, above_title=False):
        grid = TypedGrid(trimming.rows)
        if grid.height == grid.width == side and len(grid.rows[0].cells) == side:
            yield grid


def _is_size_of_boxes(size: Line, grid: TypedGrid) -> bool:
    """As `3 3` is above a 9×9 sudoku."""
    box = isqrt(grid.width)
    return box * box == grid.width == grid.height and stated_height(size, box) == box


def _rank(offer: Offer, asked: Asked) -> tuple[bool, Fit, bool]:
    return offer.valid and (offer.fit >= Fit.MAYBE or asked.wants(offer.kind)), offer.fit, offer.valid


def _differ(one: Entry, other: Entry) -> bool:
    return one.take().write() != other.take().write()


def _margin_or_cells(line: int) -> InputError:
    cause = tr("the empty cells, the dashes or the label here may belong to the grid, or only to its margin")
    return InputError(cause, tr("Take the margin away, or write each blank of the grid as 0"), at_line(line))
