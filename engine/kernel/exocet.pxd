cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport Grid, GridScan
from rizume.engine.kernel.bitset cimport mask

cdef int FEWEST_DIGITS, MOST_DIGITS

cdef class Exocets(GridScan):
    @cython.locals(exocets=ExocetSearch)
    cpdef list find(self, Board board, int most)

@cython.final
cdef class ExocetSearch:
    cdef Grid _grid
    cdef Board _board
    cdef int _along
    cdef int _across
    cdef int _one
    cdef int _other
    cdef mask _digits
    cdef mask[::1] _outside
    cdef int[::1] _target
    cdef list found

    cdef search(self, int box, int along, int across, int line)
    @cython.locals(band=mask, through=mask, aimed=mask, line=cython.int)
    cdef _choose_lines(self, int box, mask among)
    cdef mask _places(self, int line, int digit)
    @cython.locals(places=mask)
    cdef mask _out_of_sight(self, int line)
    @cython.locals(digit=cython.int)
    cdef _judge(self, int third, int first, int second)
    cdef int _box(self, int cell)
    cdef list _covers(self, int digit, mask lines)
    cdef list _houses(self, mask along, mask across)
    @cython.locals(places=mask)
    cdef mask _outside_places(self, int digit, mask lines)
