cimport cython

@cython.final
cdef class Activity:
    cdef int size
    cdef int _variables
    cdef int[::1] _heap
    cdef int[::1] _place
    cdef double[::1] _score
    cdef double _reward
    cdef double _growth

    cdef void offer(self, int variable) noexcept
    cdef int take(self) noexcept
    cdef void reward(self, int variable) noexcept
    cdef void fade(self) noexcept
    cdef inline void _put(self, int variable, int place) noexcept
    @cython.locals(parent=int)
    cdef void _rise(self, int variable, int place) noexcept
    @cython.locals(place=int, child=int)
    cdef void _sink(self, int variable) noexcept
