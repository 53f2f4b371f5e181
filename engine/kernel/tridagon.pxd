cimport cython

from rizume.engine.kernel cimport choices, bitset
from rizume.engine.kernel.board cimport Board, Finding
from rizume.engine.kernel.grid cimport GridScan
from rizume.engine.kernel.bitset cimport mask

@cython.final
cdef class Trio:
    cdef readonly int box
    cdef readonly list cells
    cdef readonly list guardians
    cdef readonly list rows
    cdef readonly list columns
    cdef readonly bint reverses

cdef class Tridagons(GridScan):
    @cython.locals(narrow=mask)
    cpdef list find(self, Board board, int most)
    cdef inline bint _share_no_line(self, int one, int two, int last)
    @cython.locals(below=Trio, beside=Trio, opposite=Trio)
    cdef inline _close(self, Board board, mask digits, Trio start, list found)
    @cython.locals(one=cython.int, two=cython.int, last=cython.int)
    cdef inline list _trios(self, Board board, mask digits, int family, list lines, int but)
    @cython.locals(cell=cython.int)
    cdef inline list _fitting(self, Board board, mask digits, int box, int line)
    cdef inline _judge(self, Board board, list trios, list found)
