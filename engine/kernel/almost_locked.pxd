cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints, Sets
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.chains cimport ChainSearch, ChainGraph
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.links cimport StrongLinks, Nodes, WeakLinks
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class SetSearch:
    cdef Grid _grid
    cdef Board _board
    cdef int _most_digits
    cdef int largest
    cdef Ints house
    cdef Ints places
    cdef Ints digits

    @cython.locals(empty=mask)
    cdef _take(self)
    cdef _grow(self, int house, mask among, mask places, mask digits)
    cdef bint _in_earlier_house(self, int house, mask places)

@cython.final
cdef class AlmostLockedSets:
    cdef Grid grid
    cdef readonly Nodes nodes
    cdef Ints _house
    cdef Ints _places
    cdef Ints first_part
    cdef Ints part_node
    cdef Ints part_digit
    cdef Ints part_set
    cdef readonly int count
    cdef StrongLinks _splits
    cdef readonly WeakLinks weak_links
    cdef int[::1] first_hit
    cdef Ints hit
    cdef Sets all_hits
    cdef Sets layers
    cdef int[::1] part_with
    cdef int[::1] next_part

    cdef _index_parts(self)
    cdef _enter_sets(self, SetSearch search)
    cdef _enter(self, int house, mask places, mask digits)
    cdef _enter_splits(self)
    cdef list cells(self, int number)
    @cython.locals(links=SetLinks)
    cdef SetLinks links(self, bint grouped)
    cdef bint _sees_any(self, int part)

cdef class SetLinks(StrongLinks):
    cdef AlmostLockedSets _sets

    cdef list groups(self, int link)

@cython.locals(sets=AlmostLockedSets)
cdef AlmostLockedSets sets_of(Grid grid, Board board)

cdef class SetChains(GridScan):
    cdef bint _grouped
    cdef int _longest

    @cython.locals(search=ChainSearch)
    cpdef list find(self, Board board, int most)

cdef class JoinedSets(GridScan):
    @cython.locals(search=JoinSearch)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class JoinSearch:
    cdef AlmostLockedSets sets
    cdef Ints _partners
    cdef mask[::1] _digits
    cdef Sets _targets
    cdef list found

    cdef join_earlier(self, int later)
    cdef _try(self, int one, int other, mask digits)

cdef class DeathBlossoms(GridScan):
    @cython.locals(search=BlossomSearch)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class BlossomSearch:
    cdef AlmostLockedSets _sets
    cdef Sets _done
    cdef Sets _targets
    cdef Sets _scratch
    cdef Ints _locked
    cdef list found

    cdef _list_locked(self, int candidate)
    @cython.locals(candidate=cython.int)
    cdef open_from(self, int stem)
    @cython.locals(removed=Sets)
    cdef _report(self, int stem, list candidates, int target)
