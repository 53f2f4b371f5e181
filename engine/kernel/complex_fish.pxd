cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef mask BOXES, ROWS, COLUMNS
cdef int LARGEST, MOST_PLACES, MOST_TRIES

cdef int breed_of(mask bases, mask covers)

cdef class ComplexFish(GridScan):
    cdef int _breed

    @cython.locals(layer=Layer, search=ComplexFishSearch, digit=cython.int, target=cython.int)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class Layer:
    cdef Grid _grid
    cdef int digit
    cdef Ints cell
    cdef mask[::1] inside
    cdef mask[::1] peers
    cdef int _tries

    cdef bint load(self, Board board, int digit)
    cdef inline int first_house(self, int place) noexcept
    cdef inline int past_houses(self, int place) noexcept
    @cython.locals(every=mask, possible=mask)
    cdef mask in_no_placement(self)
    @cython.locals(fewest=mask)
    cdef mask _placement(self, mask chosen, mask free) noexcept
    @cython.locals(seen=mask)
    cdef mask seen_from(self, mask places) noexcept
    cdef bint fit(self, mask places, int count) noexcept
    cdef list ways_to_cover(self, mask places, int count)
    cdef list candidates(self, mask places)

@cython.final
cdef class ComplexFishSearch:
    cdef Grid _grid
    cdef Layer _layer
    cdef int _breed
    cdef int _target
    cdef int _size
    cdef Ints _options
    cdef int _touched
    cdef mask[::1] _body
    cdef int[::1] _bases
    cdef list _best
    cdef int _best_score
    cdef bint _has_plainer

    cdef list smallest_fish(self, int target)
    cdef _list_options(self, bint touched)
    cdef inline mask _family(self, int house)
    cdef _grow(self, int start, int count, mask body, mask families)
    cdef bint _holds_a_smaller(self, mask body)
    @cython.locals(in_bases=mask)
    cdef _choose_covers(self, mask body, mask families)
    cdef bint _is_two_links(self)
    @cython.locals(families=mask)
    cdef mask _families(self, list houses)
    @cython.locals(in_bases=mask, in_covers=mask, fins=mask, house=cython.int, fin=cython.int, finding=Finding)
    cdef _offer(self, list covers)
