cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Wiring:
    cdef readonly int size
    cdef readonly int groups
    cdef int[::1] first_member
    cdef int[::1] member
    cdef int[::1] first_seat
    cdef int[::1] seat_group
    cdef mask[::1] seat_place
    cdef int[::1] first_other
    cdef int[::1] other

    cdef _list_members(self, list groups)
    @cython.locals(taken=Ints)
    cdef _list_seats(self)
    cdef int at(self, int group, int place)
    cdef bint are_rivals(self, int one, int other)

@cython.final
cdef class Finding:
    cdef public list placed
    cdef public list removed
    cdef public list because
    cdef public tuple details
    cdef public int size
    cdef public int depth
    cdef public int row
    cdef public list foreign

cdef class Scan:
    cpdef list find(self, Board board, int most)

@cython.final
cdef class Board:
    cdef readonly Wiring wiring
    cdef unsigned char[::1] open
    cdef unsigned char[::1] held
    cdef mask[::1] left
    cdef mask[::1] met
    cdef readonly int open_count
    cdef readonly bint broken
    cdef dict views
    cdef int[::1] changed
    cdef dict _quiet

    @cython.locals(is_open=mask, is_held=mask)
    cpdef void load(self, bytes open, bytes held)
    cdef void _enter(self, int candidate, bint holds) noexcept
    @cython.locals(open=cython.uchar[::1], held=cython.uchar[::1], packed=cython.uchar[::1])
    cpdef tuple unload(self, int width)
    @cython.locals(twin=Board)
    cpdef Board copy(self)
    cdef become(self, Board other)
    cdef int quiet_since(self, object key)
    cdef note_quiet(self, object key)
    cdef void remove(self, int candidate) noexcept
    cdef void place(self, int candidate) noexcept
    cpdef void take(self, Finding finding)
    cdef int vetted(self, int candidate)
    @cython.locals(scan=Scan, finding=Finding)
    cpdef list run(self, list scans)
    cdef int first_left(self, int group)
    cdef list members(self, int group, mask places)
    @cython.locals(first=cython.int, rival=cython.int)
    cdef list common_rivals(self, list candidates)
    cdef bint _excludes_the_rest(self, int rival, list candidates)
