cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints, Sets
from rizume.engine.kernel.board cimport Board, Scan
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Grid:
    cdef readonly int side
    cdef readonly int area
    cdef readonly int houses
    cdef int first_row
    cdef int first_column
    cdef int[::1] _cells
    cdef mask[::1] _places
    cdef mask[::1] _shared
    cdef unsigned char[::1] _sees
    cdef int[::1] first_house
    cdef Ints house
    cdef int[::1] first_peer
    cdef Ints peer
    cdef int[::1] first_crossing
    cdef Ints crossing
    cdef Sets peer_sets
    cdef Sets house_sets

    cdef _list_houses(self)
    cdef _list_peers(self)
    cdef _list_crossings(self)
    cdef int group(self, int house, int digit)
    cdef int cell(self, int house, int place)
    cdef mask place(self, int house, int cell)
    cdef mask shared(self, int house, int other)
    cdef bint sees(self, int cell, int other)
    cdef bint sees_all(self, int cell, int house, mask places)
    cdef bint has_changed(self, Board board, int digit, int since)
    @cython.locals(digits=mask)
    cdef mask changed_digits(self, Board board, int since)
    @cython.locals(empty=mask)
    cdef mask empty_places(self, Board board, int house)
    cdef list cells(self, int house, mask places)
    cdef list in_cell(self, Board board, int cell, mask digits)
    cdef list in_places(self, Board board, int house, mask places, mask digits)
    cdef list seeing(self, Board board, int digit, int one, int other, int third)
    cdef list splits(self, int house, mask places)
    cdef bint _in_another_house(self, int house, mask places)

cdef class GridScan(Scan):
    cdef Grid grid
