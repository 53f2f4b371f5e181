cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints, Sets
from rizume.engine.kernel.board cimport Board
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Nodes:
    cdef readonly Board board
    cdef readonly int singles
    cdef readonly int count
    cdef int[::1] candidate
    cdef int[::1] index
    cdef Sets members
    cdef Ints next_alike
    cdef Ints last

    cdef _enter_singles(self)
    cdef int of(self, int group, mask places)
    cpdef Sets new_sets(self, int rows)
    cdef list listed(self, Sets sets, int row)

@cython.final
cdef class WeakLinks:
    cdef readonly Nodes nodes
    cdef readonly Sets hits

    cdef _look(self, int first_group)
    cdef void _look_from_single(self, int node, int first_group) noexcept
    cdef void _look_from_all(self, int node) noexcept
    cdef list_hit(self, int node, Sets lasts, int row, Ints listed)

@cython.locals(weak_links=WeakLinks)
cpdef WeakLinks weak_links_of(Board board, int first_group)

cdef class StrongLinks:
    cdef readonly Nodes nodes
    cdef readonly int count
    cdef Ints start
    cdef Ints end
    cdef Ints reason

    cdef add(self, int start, int end, int reason)
    cdef add_pair(self, int group)
    cdef add_split(self, int group, mask part)
    cdef list groups(self, int link)
