cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding, Scan
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Log:
    cdef int count
    cdef int _room
    cdef Ints fact
    cdef Ints reason
    cdef Ints first_parent
    cdef Ints parent
    cdef Ints least
    cdef list steps
    cdef Ints found_at
    cdef Ints sizes_before
    cdef bint weighted
    cdef Ints _mark
    cdef int _marks
    cdef Ints _known_size
    cdef Ints _waiting
    cdef Ints _counted
    cdef int _counts

    cdef int add(self, int fact, int reason)
    cdef int add_removal(self, int candidate, int cause)
    cdef int _write(self, int fact, int reason, int least)
    @cython.locals(column=Ints)
    cdef _grow(self)
    cdef int add_step(self, Finding step, int found_at, int sizes_before)
    cdef begin_count(self)
    @cython.locals(own=cython.int)
    cdef int size(self, int entry)
    cdef unmark(self)
    cdef bint is_marked(self, int entry)
    cdef int mark(self, int entry)
    @cython.locals(step=Finding)
    cdef int _uncounted(self, int number)

@cython.final
cdef class Branches:
    cdef int first_group
    cdef readonly Board board
    cdef readonly Log log
    cdef int _size
    cdef list _inside
    cdef readonly int count
    cdef Ints start
    cdef Ints clash
    cdef Ints clash_member
    cdef unsigned char[::1] _watched
    cdef int _start
    cdef int _next
    cdef mask[::1] _left
    cdef int[::1] _entry
    cdef int _sizes
    cdef Board _here

    cdef _watch(self, bint dynamic)
    cdef int follow(self, int candidate, bint holds, bint deep)
    cdef bint _knows(self, int fact)
    cdef _switch_on(self, int candidate, int reason)
    cdef _propagate(self)
    cdef bint _force(self, int group)
    cdef _depend_on(self, int group, mask places)
    cdef _deepen(self)
    @cython.locals(scan=Scan, finding=Finding)
    cdef list _easiest(self, Board here)
    @cython.locals(group=cython.int, candidate=cython.int)
    cdef _take(self, Finding step, int found_at)
    @cython.locals(candidate=cython.int)
    cdef list _undecided(self, list candidates)
    cdef int removals(self, int branch)
    @cython.locals(step=Finding)
    cdef tuple case(self, int branch, Finding proof, int breaks)
