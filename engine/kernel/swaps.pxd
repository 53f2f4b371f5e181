cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.deadly cimport DeadlyPattern
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef class Rectangles(GridScan):
    cdef Board _start
    cdef int _use
    cdef bint _extended

    @cython.locals(deadly=DeadlyPattern)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class RectangleSearch:
    cdef Grid _grid
    cdef Board _board
    cdef mask[::1] _live
    cdef mask[::1] _allowed
    cdef mask[::1] _settled
    cdef mask[::1] _pairs
    cdef mask[::1] _usable
    cdef mask[::1] _bare

    cdef _fill(self, Board start)
    @cython.locals(rows=mask)
    cdef list rectangles(self)
    cdef _between(self, int upper, int lower, mask pair, list found)
    cdef bint _in_pairs(self, int upper, int lower, int left, int right)

cdef class Loops(GridScan):
    cdef int _fewest
    cdef int _most_cells
    cdef bint _extended

    @cython.locals(deadly=DeadlyPattern)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class LoopSearch:
    cdef Grid _grid
    cdef Board _board
    cdef mask _pair
    cdef Ints _chosen
    cdef int[::1] _side
    cdef int[::1] _barred
    cdef list _found

    @cython.locals(first=cython.int)
    cdef list loops(self)
    @cython.locals(start=cython.int)
    cdef _start_from(self, mask pair, list bare)
    cdef _choose(self, int cell, int side, int guarded, mask guards)
    cdef int _loneliest(self)
    cdef _fill(self, int house, int guarded, mask guards)
    cdef bint _sees_side(self, int cell, int side)

cdef class Bug(GridScan):
    @cython.locals(rest=Board, deadly=DeadlyPattern, finding=Finding)
    cpdef list find(self, Board board, int most)
    @cython.locals(guards=mask)
    cdef inline mask _guards(self, Board board, int cell)
    @cython.locals(suspects=mask)
    cdef inline mask _suspects(self, Board board, int house, int digit)
