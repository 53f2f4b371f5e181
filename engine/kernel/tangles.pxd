cimport cython

cdef bint has_bit(bytes data, int number)

@cython.final
cdef class Tangles:
    cdef readonly int area
    cdef int[::1] near, drawn, live
    cdef int _width, _pairs, _clue_count, _strings, _tries
    cdef int[::1] _clues, _wanted, _free, _end_at, _tip, _to_free, _to_tips, _area_of, _waiting
    cdef int[::1] _place_count, _places, _end, _rim, _next, _mate, _tied, _order

    cdef void _find_neighbors(self) noexcept
    cpdef load(self, bytes drawn, bytes live)
    cpdef want(self, list pairs)
    cpdef want_all(self)
    cpdef bint cut_off(self)
    cpdef bint tangled(self)
    cdef void _survey(self) noexcept
    cdef int _follow(self, int clue) noexcept
    cdef bint _can_link(self, int one, int other) noexcept
    @cython.locals(waiting=int)
    cdef void _flood(self, int start) noexcept
    cdef bint _share_an_area(self, int one, int other) noexcept
    cdef void _find_places(self) noexcept
    cdef int _walk_rim(self, int start, int first_side, int first) noexcept
    cdef bint _can_tie(self, int tied) noexcept
    cdef int _group(self, int place) noexcept
    cdef bint _in_one_room(self, int start, int goal) noexcept
