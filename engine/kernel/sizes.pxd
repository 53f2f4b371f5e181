cimport cython

cdef long long OPEN, TRUE, FALSE, NONE, SEVERAL, ANY_SIZE, FAR

ctypedef long long number

cdef number _opposite(number value) noexcept


@cython.final
cdef class Sizes:
    cdef number[::1] starts, items, value, forced
    cdef number[::1] chosen, first, next, weight, claim, bulk, reacher, reach, cost, affordable
    cdef number[::1] detour, levels, queue, is_queued, mark, low, below, behind, cursor
    cdef number scope, nodes, reached, head, tail, work
    cdef bint forcing, denied

    cdef bint revise(self, number scope, bint forcing, bint denied) noexcept
    cdef inline number _size(self, number node) noexcept
    cdef inline number _begin(self, number node) noexcept
    cdef inline void _force(self, number node, number value) noexcept
    cdef bint _read(self) noexcept
    cdef bint _find_clusters(self) noexcept
    cdef void _gather(self, number first) noexcept
    cdef void _give(self, number first, number seed) noexcept
    cdef void _weigh_on_rim(self, number stray) noexcept
    cdef number _adopt_strays(self) noexcept
    @cython.locals(owes=bint)
    cdef bint _grow(self, number seed) noexcept
    cdef inline bint _is_own_stray(self, number node, number seed) noexcept
    cdef inline void _push(self, number node) noexcept
    cdef inline number _pop(self) noexcept
    cdef void _spread(self, number seed, number spare) noexcept
    cdef void _relax_detours(self, number spare) noexcept
    cdef void _fetch(self, number stray, number spare) noexcept
    cdef void _take_narrows(self, number stray, number spare) noexcept
    cdef void _take_passages(self, number seed, number surplus) noexcept
    @cython.locals(is_foreign=bint, beside=number)
    cdef void _keep_exits(self, number seed, number spare) noexcept
