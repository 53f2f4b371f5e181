cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.board cimport Board, Finding, Scan
from rizume.engine.kernel.branches cimport Branches, Log
from rizume.engine.kernel.grid cimport GridScan

@cython.final
cdef class Proofs:
    cdef Branches _branches
    cdef Log _log
    cdef int _size
    cdef int _first_group
    cdef int _first_clash
    cdef int _most
    cdef int _longest
    cdef int[::1] _shortest
    cdef int _unproved
    cdef int[::1] _argument
    cdef Ints _proved
    cdef int[::1] branch_of
    cdef Ints _agreeing
    cdef int[::1] _votes
    cdef int[::1] _least
    cdef int _ballot
    cdef Ints _entries

    cdef _offer(self, int fact, int size, int argument)
    cdef bint contradiction(self, int branch)
    cdef both_ways(self, int branch)
    cdef all_members(self, int group)
    cdef _list_agreeing(self, int argument)
    cdef _agree(self, int argument)
    cdef bint _vote(self, int n, int first_vote)
    cdef list findings(self)
    @cython.locals(finding=Finding)
    cdef Finding _finding(self, int fact)
    cdef object _case(self, int branch, int fact, Finding finding)

cdef list in_order(Board board)

cdef bint forces_several(Branches branches, int candidate)

@cython.locals(candidate=cython.int)
cdef int follow_all(Branches branches, Proofs proofs, list candidates)

cdef class StaticChains(Scan):
    cdef bint _extended

    @cython.locals(branches=Branches, proofs=Proofs, candidate=cython.int)
    cpdef list find(self, Board board, int most)

cdef class DynamicChains(Scan):
    cdef list _inside
    cdef int _tries
    cdef int _among

    @cython.locals(branches=Branches, proofs=Proofs)
    cpdef list find(self, Board board, int most)
    cdef inline _first_contradictions(self, Branches branches, Proofs proofs)

cdef class OneDigitContradictions(GridScan):
    @cython.locals(branches=Branches, proofs=Proofs)
    cpdef list find(self, Board board, int most)
