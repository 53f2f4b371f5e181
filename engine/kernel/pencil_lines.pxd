cimport cython

from rizume.engine.kernel.tangles cimport Tangles

cdef int shapes_with(int side) noexcept
cdef int bend_shape(int one, int other) noexcept
cdef int end_shape(int side) noexcept

@cython.final
cdef class PencilLines:
    cdef Tangles _tangles
    cdef int _area, _head, _waiting
    cdef bint _taut, _broken, _broken_at_start
    cdef int[::1] _near, _shapes, _labels, _drawn, _piece, _is_clue, _queue, _queued, _renaming
    cdef int[::1] _first_shapes, _first_drawn, _first_piece

    cdef void _settle_start(self) noexcept
    @cython.locals(taken=int)
    cpdef int follow(self, int cell, int side, bint linked, int rounds)
    cdef void _reset(self) noexcept
    @cython.locals(live=int)
    cdef bint _pairs_fail(self)
    cdef void _wake(self, int cell) noexcept
    cdef void _keep(self, int cell, int shapes) noexcept
    cdef void _next_round(self) noexcept
    cdef void _tell_neighbors(self, int cell) noexcept
    cdef void _join(self, int one, int other) noexcept
    @cython.locals(left=int)
    cdef void _rename(self, int start, int piece) noexcept
    cdef void _mind_pieces(self, int cell) noexcept
    cdef void _mind_bends(self, int cell) noexcept
    cdef int _diagonal(self, int cell, int one, int other) noexcept
    cdef int _fits_inside(self, int cell, int one, int other) noexcept
