cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints, Sets
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.links cimport StrongLinks, Nodes, WeakLinks
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Clusters:
    cdef WeakLinks _weak_links
    cdef Nodes _nodes
    cdef StrongLinks _links
    cdef int[::1] _parent
    cdef int[::1] _differs
    cdef int[::1] _last_link
    cdef int[::1] _color
    cdef int[::1] _link_count
    cdef int count
    cdef Ints sample
    cdef Sets members
    cdef Sets hits
    cdef int[::1] _top
    cdef Sets _scratch

    cdef _paint(self)
    cdef int _root(self, int node)
    cdef int _differs_from_root(self, int node)
    @cython.locals(alike=cython.bint, odd=cython.bint)
    cdef _join(self, int link)
    cdef _number(self)
    cdef int _color_of(self, int node)
    cdef list _groups(self, int cluster)
    cdef list _listed(self, int color)
    cdef _both_hit(self, int one, int other)
    cdef Finding _finding(self, str way, list removed, int on, int emptied)
    cdef list traps_and_wraps(self, int emptying)
    cdef int _emptied(self, int color, int groups)
    cdef remote_pairs(self, Grid grid, mask pair, list because, list found)
    cdef bridges(self, int first, int second, list found)
    cdef Finding _bridged(self, str way, list removed, int on, int seen)

cdef bint sees_any(Grid grid, int cell, list others)

cdef class RemotePairs(GridScan):
    @cython.locals(weak_links=WeakLinks, links=StrongLinks, one=cython.int, other=cython.int, clusters=Clusters)
    cpdef list find(self, Board board, int most)

cdef class SimpleColoring(GridScan):
    cpdef list find(self, Board board, int most)
    @cython.locals(clusters=Clusters, weak_links=WeakLinks, links=StrongLinks)
    cdef Clusters by_digit(self, Board board)

cdef class MultiColoring(SimpleColoring):
    cpdef list find(self, Board board, int most)

cdef class Medusa(GridScan):
    @cython.locals(weak_links=WeakLinks, links=StrongLinks, clusters=Clusters)
    cpdef list find(self, Board board, int most)
