cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints, Sets
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef class Aligned(GridScan):
    cdef int _size
    cdef int _most_cells

    @cython.locals(exclusion=Exclusion)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class Exclusion:
    cdef Grid _grid
    cdef Board _board
    cdef int _size
    cdef int _most_cells
    cdef int[::1] cells
    cdef Ints excluders
    cdef int[::1] _chosen
    cdef mask[::1] _possible
    cdef mask[::1] _blamed
    cdef bint _has_blamed
    cdef list found

    cdef bint is_small(self, int cell)
    cdef examine(self)
    cdef void _fill(self, int filled, mask used) noexcept
    cdef bint _judge(self, mask used) noexcept
    @cython.locals(blamed=mask)
    cdef _report(self, int loser, mask gone)

@cython.final
cdef class PairSearch:
    cdef Grid _grid
    cdef Board _board
    cdef Exclusion _exclusion
    cdef Sets _tried
    cdef mask[::1] _untried
    cdef Sets _losing
    cdef Sets _small
    cdef Ints _watched
    cdef Sets _scratch

    cdef _survey(self)
    cdef search(self, int most)
    cdef _look_from(self, int cell, int digit)
    cdef bint _loses_all(self, int cell) noexcept
    cdef _try(self, int one, int other)

@cython.final
cdef class TripleSearch:
    cdef Grid _grid
    cdef Board _board
    cdef Exclusion _exclusion
    cdef Sets _small
    cdef Sets _empty
    cdef Sets _shared
    cdef Sets _seen_once
    cdef Sets _thirds
    cdef Sets _scratch

    cdef search(self, int most)
    cdef bint _find_thirds(self, int other)
    @cython.locals(used=mask)
    cdef _try(self, int one, int other, int third)
    cdef bint _is_a_plain_subset(self, int one, int other, int third)
