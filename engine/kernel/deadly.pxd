cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class DeadlyPattern:
    cdef Grid _grid
    cdef Board _board
    cdef Ints _cells
    cdef mask[::1] _own
    cdef mask _digits
    cdef mask _extra
    cdef Ints guarded
    cdef bint filled
    cdef bint whole
    cdef list found

    cdef cover(self, list cells, mask pair)
    cdef cover_all(self, Board swap)
    cdef _lift(self)
    cdef _include(self, int cell, mask own)
    cdef list _guards(self)
    @cython.locals(finding=Finding)
    cdef _report(self, str way, list removed, list because, int size, dict more)
    @cython.locals(places=mask)
    cdef mask _guarded_places(self, int house)
    cdef list _houses(self)
    cdef bint _confined(self, int house, int digit)
    cdef list _in_guarded(self, mask digits)
    cdef numbered_types(self, bint any_size)
    cdef one_cell(self)
    cdef one_digit(self)
    @cython.locals(house=cython.int)
    cdef locked_digit(self)
    @cython.locals(house=cython.int, others=mask, end=cython.int)
    cdef naked_sets(self)
    @cython.locals(small=mask)
    cdef _naked_sets_of(self, int house, mask others, int size)
    cdef mask _with_digits_of(self, int house, mask places)
    @cython.locals(places=mask)
    cdef mask _places_of(self, int house, mask digits)
    @cython.locals(others=mask, end=cython.int)
    cdef _hidden_sets(self, int house, bint any_size)
    cdef _hidden_set(self, int house, mask more, mask guarded)
    @cython.locals(digit=cython.int)
    cdef opposite_corners(self)
    cdef hidden_corner(self)
