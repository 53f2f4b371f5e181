cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class ConjugatePairs:
    cdef Grid _grid
    cdef Ints house
    cdef Ints start
    cdef Ints end

    cdef gather(self, Board board, int digit, int first_house)
    cdef _add(self, int house, int start, int end)
    cdef tuple link(self, int n, int digit)

@cython.locals(finding=Finding)
cdef Finding two_link_chain(list removed, list links)

cdef class TwoLinks(GridScan):
    cdef int _shape

    @cython.locals(pairs=ConjugatePairs, digit=cython.int)
    cpdef list find(self, Board board, int most)
    cdef inline int _shape_of(self, ConjugatePairs pairs, int m, int n)

cdef class EmptyRectangles(GridScan):
    @cython.locals(lines=ConjugatePairs, digit=cython.int, part=mask)
    cpdef list find(self, Board board, int most)
    cdef inline _join(self, Board board, int digit, int box, mask start, mask end, ConjugatePairs lines, list found)

cdef class FinnedFish(GridScan):
    cdef int _size
    cdef int _most_fin_lines

    @cython.locals(fish=FinnedFishSearch, digit=cython.int)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class FinnedFishSearch:
    cdef Grid _grid
    cdef Board _board
    cdef int _size
    cdef int _widest
    cdef int _digit
    cdef int _along
    cdef int _across
    cdef mask[::1] _lines
    cdef mask[::1] _crossing
    cdef list found

    @cython.locals(usable=mask, unmet=mask)
    cdef search(self, int digit, int along, int across)
    cdef _grow(self, mask among, mask bases, mask touched)
    @cython.locals(possible=mask)
    cdef _choose_fins(self, mask bases, mask touched)
    cdef bint _has_body(self, mask bases, mask covers)
    @cython.locals(some=mask, covers=mask)
    cdef bint _holds_smaller(self, mask bases, mask touched, mask spare)
    @cython.locals(places=mask)
    cdef mask _places(self, mask bases)
    cdef bint _targets(self, mask bases, mask touched, mask spare, list listed)
    cdef bint _sees_fins(self, int cell, mask bases, mask spare)
    @cython.locals(line=cython.int)
    cdef Finding _finding(self, mask bases, mask touched, mask spare)
