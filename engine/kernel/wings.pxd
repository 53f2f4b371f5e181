cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef class Wings(GridScan):
    cdef int _hinge_size

    @cython.locals(near=Ints)
    cpdef list find(self, Board board, int most)
    cdef inline _try(self, Board board, int hinge, int one, int other, list found)

cdef class WWings(GridScan):
    @cython.locals(one=cython.int, other=cython.int)
    cpdef list find(self, Board board, int most)
    cdef inline _bridge(self, Board board, int one, int other, int outer, int inner, list found)

cpdef list twins(Grid grid, Board board)

@cython.final
cdef class Helpers:
    cdef Grid _grid
    cdef Board _board
    cdef int _largest
    cdef int _house
    cdef mask _crossing
    cdef Ints places
    cdef Ints digits
    cdef Ints taken

    @cython.locals(usable=mask)
    cdef gather(self, int house, mask among, mask crossing)
    cdef _grow(self, mask among, mask places, mask digits)

cdef class SueDeCoq(GridScan):
    cdef int _most_helpers
    cdef int _most_cells

    @cython.locals(in_line=Helpers, in_box=Helpers, empty=mask)
    cpdef list find(self, Board board, int most)
    @cython.locals(crossing=mask, line_digits=mask, box_digits=mask, line_places=mask, box_places=mask)
    cdef inline _around(
        self, Board board, int box, int line, mask middle, Helpers in_line, Helpers in_box, list found
    )
    @cython.locals(there=mask)
    cdef inline mask _carried(self, mask places, int house, int other)
