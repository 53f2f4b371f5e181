cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef int MOST_CELLS, FEWEST_LOOP_CELLS, FEWEST_LINES, MOST_LINES, MOST_FILLED, MOST_CHOICES

cdef class SkLoops(GridScan):
    @cython.locals(cells=CellStack)
    cpdef list find(self, Board board, int most)
    cdef inline _close(self, CellStack cells, int top, int left, list found)
    cdef inline bint _add_corner(self, CellStack cells, int row, int column)
    @cython.locals(covers=Covers, finding=Finding)
    cdef inline _judge(self, CellStack cells, mask boxes, list rows, list columns, list found)

cdef class MultiSectorSets(GridScan):
    @cython.locals(crossings=CrossingSearch)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class CrossingSearch:
    cdef int _side
    cdef CellStack _cells
    cdef Covers _covers
    cdef mask _rows
    cdef int _height
    cdef int _choices_left
    cdef list found

    @cython.locals(usable=mask)
    cdef search(self, int height)
    @cython.locals(finding=Finding, grown=cython.int, to_come=cython.int)
    cdef _widen(self, mask among, int width)

@cython.final
cdef class CellStack:
    cdef Board board
    cdef int _side
    cdef int[::1] _box
    cdef mask[::1] empty_in_row
    cdef mask[::1] empty_in_column
    cdef int size
    cdef int fewest_covers
    cdef int[::1] cell
    cdef int[::1] house
    cdef mask[::1] _counted
    cdef mask[::1] _counted_in

    cdef _survey(self, Grid grid)
    cdef inline int box(self, int row, int column) noexcept
    cdef inline void add(self, int row, int column) noexcept
    cdef inline void add_in_column(self, mask rows, int column) noexcept
    cdef inline void keep(self, int size) noexcept
    cdef inline bint may_be_locked(self) noexcept
    @cython.locals(once=mask, twice=mask)
    cdef bint fills(self, mask rows)

@cython.final
cdef class Covers:
    cdef Grid _grid
    cdef CellStack _cells
    cdef unsigned char[::1] _allowed
    cdef mask[::1] _inside
    cdef mask[::1] _having
    cdef int[::1] _needs
    cdef Ints _house
    cdef Ints _digit
    cdef mask[::1] _fillers
    cdef int[::1] _filled
    cdef mask _tried

    cdef allow(self, int house)
    cdef bint uses_all(self, list houses)
    cdef Finding locked_set(self)
    cdef void _survey(self) noexcept
    cdef bint _is_locked(self) noexcept
    cdef int _apart(self, mask some) noexcept
    cdef bint _fit(self, mask some, int count) noexcept
    cdef list _ways(self, mask some, int count)
    cdef list _choose(self, int digit)
    @cython.locals(once=mask, twice=mask, house=cython.int)
    cdef list _removed(self, int digit, list houses)
    cdef bint _is_one_piece(self)
    cdef bint _give_a_cover(self, int n) noexcept
    cdef mask _reach(self, int n, mask reached) noexcept
