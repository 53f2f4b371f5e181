cimport cython

from rizume.engine.kernel.arrays cimport Ints

cdef int NEVER, GLUE, CREDIT, HEAD

@cython.final
cdef class PairLists:
    cdef int[::1] at
    cdef int[::1] start
    cdef int[::1] stop
    cdef int[::1] _limit
    cdef int _used

    cdef inline void append(self, int row, int one, int other)
    @cython.locals(old=cython.int[::1], size=int, room=int)
    cdef _move(self, int row)

@cython.final
cdef class Spreading:
    cdef readonly int nodes, edges, labels, variables
    cdef int size, depth, failed, conflict, second_conflict, _done
    cdef bint _induced
    cdef int[::1] value, level, reason, second_reason, trail, _trail_at, _label, _ends
    cdef Ints clauses
    cdef PairLists _exits, _short, _watches

    cpdef connect(self, int edge, int one, int other)
    cdef inline int has_label(self, int node, int label) noexcept
    cdef void guess(self, int literal) noexcept
    cdef int size_at(self, int depth) noexcept
    @cython.locals(number=int)
    cdef void back_to(self, int depth) noexcept
    cdef inline void _assign(self, int literal, int reason, int second) noexcept
    cdef inline bint force(self, int literal, int reason, int second) noexcept
    @cython.locals(reason=int)
    cdef add(self, Ints clause, int glue)
    cdef _watch(self, int place)
    @cython.locals(literal=int, kept=int, place=int, length=int)
    cdef sweep(self)
    cdef bint propagate(self) except -1
    @cython.locals(place=int)
    cdef bint _follow_short(self, int denied) noexcept
    @cython.locals(side=int)
    cdef bint _follow_edge(self, int drawn) noexcept
    @cython.locals(number=int, node=int, label=int, cause=int, place=int)
    cdef bint _follow_label(self, int literal) noexcept
    @cython.locals(place=int, stop=int, holds=bint, first=int, other=int)
    cdef bint _follow_long(self, int denied) except -1
    @cython.locals(place=int)
    cdef inline int _spare(self, int clause) noexcept
