cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints, Sets
from rizume.engine.kernel.board cimport Board, Finding, Scan
from rizume.engine.kernel.grid cimport Grid
from rizume.engine.kernel.links cimport StrongLinks, Nodes, WeakLinks
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class ChainGraph:
    cdef readonly WeakLinks weak_links
    cdef StrongLinks links
    cdef Ints node
    cdef int[::1] _vertex
    cdef Sets _linked
    cdef readonly int size
    cdef int[::1] _first_strong
    cdef Ints _strong
    cdef int[::1] _strong_link
    cdef int[::1] _first_weak
    cdef Ints _weak
    cdef Sets goes
    cdef int _written
    cdef Ints _row
    cdef int _length
    cdef bint _complete

    cdef _enter(self, int node)
    @cython.locals(listed=Ints)
    cdef _list_strong(self)
    cdef _list_weak(self)
    cdef _begin(self)
    cdef int off(self, int length, int vertex) noexcept
    cdef int on(self, int length, int vertex) noexcept
    cdef bint reach(self, int length)
    cdef _grow(self)
    @cython.locals(is_new=cython.bint)
    cdef int _spread(self, Ints neighbors, int start, int end, int vertex)
    cdef list useful(self)
    cdef bint reaches(self, int vertex, bint is_on, int length, int goal, bint goal_holds) noexcept
    cdef list path(self, int vertex, int length, int goal, bint goal_holds)

@cython.final
cdef class ChainSearch:
    cdef ChainGraph _graph
    cdef Sets _hits
    cdef Nodes _nodes
    cdef WeakLinks _closing
    cdef int _most
    cdef Sets _done
    cdef Sets _targets
    cdef list _found

    @cython.locals(opens=cython.bint)
    cdef list search(self, bint with_open, int longest)
    cdef _find_loops(self, int length, WeakLinks closing)
    cdef _find_open_chains(self, int length)
    cdef int _aim(self, int vertex, int length)
    cdef _close(self, int vertex, int length, WeakLinks closing)
    @cython.locals(first=cython.int, last=cython.int, finding=Finding)
    cdef _report(self, list path, int extra_size)
    cdef _add_targets(self, int one, int other)

cdef class Chains(Scan):
    cdef int _start
    cdef int _end
    cdef int _first_weak
    cdef int _first_closing
    cdef bint _with_loops
    cdef bint _with_open
    cdef int _longest

    @cython.locals(closing=WeakLinks, search=ChainSearch)
    cpdef list find(self, Board board, int most)
    @cython.locals(weak_links=WeakLinks, links=StrongLinks)
    cdef ChainGraph graph(self, Board board)

cdef class OneDigitChains(Chains):
    cdef Grid _grid

    @cython.locals(weak_links=WeakLinks, links=StrongLinks, digits=mask, graph=ChainGraph, candidate=cython.int)
    cdef ChainGraph graph(self, Board board)
