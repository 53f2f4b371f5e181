cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Ints:
    cdef int[::1] at
    cdef readonly int size
    cdef int _room

    cdef int append(self, int value)
    @cython.locals(old=cython.int[::1])
    cdef resize(self, int room)
    cdef list listed(self)

@cython.final
cdef class Sets:
    cdef int width
    cdef int _rows
    cdef mask[::1] _words

    @cython.locals(old=mask[::1])
    cdef reserve(self, int rows)
    cdef bint has(self, int row, int member) noexcept
    cdef void add(self, int row, int member) noexcept
    cdef void discard(self, int row, int member) noexcept
    cdef void clear(self, int row) noexcept
    cdef int count(self, int row) noexcept
    cdef int first(self, int row) noexcept
    cdef int after(self, int row, int member) noexcept
    cdef void copy(self, int row, Sets source, int other) noexcept
    cdef void unite(self, int row, Sets source, int other) noexcept
    @cython.locals(gained=mask)
    cdef bint copy_both(self, int row, int one, int other) noexcept
    @cython.locals(anything=mask)
    cdef bint copy_shared(self, int row, Sets first, int one, Sets second, int other) noexcept
    cdef void intersect(self, int row, Sets source, int other) noexcept
    cdef void subtract(self, int row, Sets source, int other) noexcept
    @cython.locals(shared=mask)
    cdef bint meets(self, int row, Sets source, int other) noexcept
    @cython.locals(outside=mask)
    cdef bint within(self, int row, Sets source, int other) noexcept
