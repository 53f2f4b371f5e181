cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding

@cython.locals(count=cython.int)
cdef void _list_singles(Board board, int first_group, int end_group, Ints singles) noexcept
@cython.locals(singles=Ints)
cpdef list rounds(Board start, list steps, int first_group, int end_group, int most)
