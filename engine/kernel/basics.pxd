cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.board cimport Board, Finding, Scan
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef Finding single(Board board, int group)

cdef class Singles(Scan):
    cdef int _start
    cdef int _end

    cpdef list find(self, Board board, int most)

cdef class FullHouses(GridScan):
    @cython.locals(empty=mask)
    cpdef list find(self, Board board, int most)

cdef class Intersections(GridScan):
    cdef int _start
    cdef int _end
    cdef bint _direct

    cpdef list find(self, Board board, int most)
    @cython.locals(confined=mask)
    cdef inline _cross(self, Board board, int house, int cover, mask digits, list found)
    cdef inline _leave_single(self, Board board, int house, int cover, int digit, list found)

cdef class LockedSets(Scan):
    cdef int _planes
    cdef int _length
    cdef int[::1] _groups
    cdef int _size
    cdef bint _direct
    cdef bint _minimal

    @cython.locals(small=mask, unmet=mask)
    cpdef list find(self, Board board, int most)
    cdef inline bint _has_changed(self, Board board, int plane, int since)
    cdef inline int _group(self, int plane, int row)
    cdef inline mask _row(self, Board board, int plane, int row)
    cdef _grow(self, Board board, int plane, mask among, mask rows, mask places, list locked)
    cdef inline bint _is_of_use(self, Board board, int plane, mask rows, mask places)
    cdef inline list _bases(self, int plane, mask rows)
    @cython.locals(some=mask)
    cdef inline bint _holds_smaller(self, Board board, int plane, mask rows)
    @cython.locals(places=mask)
    cdef inline mask _places(self, Board board, int plane, mask rows)
    cdef inline Finding _use_up(self, Board board, int plane, mask rows, mask places)
    @cython.locals(same=mask, row=cython.int)
    cdef inline mask _same_rows(self, int plane, mask rows, int other)
    cdef inline _leave_single(self, Board board, int plane, mask rows, mask places, list found)
