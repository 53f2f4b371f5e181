cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.board cimport Board, Wiring
from rizume.engine.kernel.bitset cimport mask

cpdef void place_singles(Board board, int start)

@cython.final
cdef class Search:
    cdef Wiring _wiring
    cdef list _boards
    cdef int[::1] _rank
    cdef int _guesses
    cdef int _most
    cdef list _found

    cpdef void prefer(self, list ranks)
    cpdef list solutions(self, Board board, int most, int guesses)
    cdef Board _board_at(self, int depth)
    cdef _descend(self, int depth)
    @cython.locals(places=mask)
    cdef int _guess(self, Board board)
