cimport cython

from rizume.engine.kernel cimport spreading
from rizume.engine.kernel.activity cimport Activity
from rizume.engine.kernel.arrays cimport Ints
from rizume.engine.kernel.spreading cimport Spreading

cdef int LASTING_GLUE, GOOD_GLUE, DEEPEST, MET, IMPLIED, NEEDED

@cython.final
cdef class Learning:
    cdef Spreading _state
    cdef Activity _activity
    cdef Ints _clause, _marked
    cdef int[::1] _shunned, _mark, _level_stamp
    cdef bint _possible
    cdef int _stamp, _pending, _sweeps
    cdef long long _patience, _conflicts, _next_sweep, _preferring_until
    cdef double _recent_glue, _usual_glue

    @cython.locals(number=int, literal=int)
    cpdef require(self, literals)
    cpdef label(self, int node, int label, bint holds)
    @cython.locals(edge=int)
    cpdef prefer(self, list drawn)
    @cython.locals(edge=int)
    cpdef list solve(self)
    @cython.locals(turns=int, since_restart=int)
    cdef bint _search(self) except -1
    cdef bint _guess(self) noexcept
    @cython.locals(variable=int)
    cdef void _back_to(self, int depth) noexcept
    cdef _learn(self)
    @cython.locals(place=int, variable=int)
    cdef void _resolve(self)
    @cython.locals(first=int, place=int, glue=int)
    cdef void _meet_reason(self, int reason, int second)
    cdef void _meet(self, int literal)
    cdef bint _notice(self, int variable) except -1
    @cython.locals(glue=int)
    cdef int _glue(self, Ints literals, int start, int stop) noexcept
    @cython.locals(kept=int, n=int)
    cdef int _shorten(self) except -1
    @cython.locals(place=int)
    cdef bint _reasons_follow(self, int variable, int depth) except -1
    @cython.locals(variable=int)
    cdef bint _follows(self, int literal, int depth) except -1
    @cython.locals(variable=int)
    cdef void _reward_reasons(self)
    @cython.locals(deepest=int, n=int)
    cdef int _second_deepest(self) noexcept
    @cython.locals(place=int)
    cdef _forget(self)
