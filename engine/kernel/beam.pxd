cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.tiles cimport Appraiser, Tiles
from rizume.engine.kernel.bitset cimport mask

cdef int PLENTY

@cython.final
cdef class Beam:
    cdef readonly int best
    cdef readonly long long tried
    cdef readonly bint has_pruned
    cdef Tiles _tiles
    cdef Appraiser _appraiser
    cdef int _levels, _crowding, _bonus, _stored, _slots, _best_number, _sibling_count
    cdef int[::1] _scores, _moves, _starts, _offers, _widths, _sibling_scores, _sibling_levels, _seen_scores
    cdef mask[::1] _heaps, _siblings, _sibling_prints, _seen

    @cython.locals(level=int, at=int)
    cpdef run(self, int to_beat)
    @cython.locals(number=int)
    cpdef list best_moves(self)
    cdef bint _store(self, int move) noexcept
    cdef void _try_moves(self, int number, int level) noexcept
    @cython.locals(at=int)
    cdef inline void _appraise(self, int number, int cell, int level, int score) noexcept
    cdef inline int _score_after(self, int number) noexcept
    cdef void _end_game(self, int number) noexcept
    cdef void _offer_siblings(self) noexcept
    cdef inline bint _is_new(self, mask fingerprint, int score) noexcept
    cdef inline int _known_score(self, mask fingerprint) noexcept
    cdef inline bint _has_room(self, int level, mask offer) noexcept
    @cython.locals(at=int, lower=int)
    cdef void _keep(self, int level, mask offer) noexcept

cdef mask _raised(int points) noexcept
cdef mask _offer(int promise, int number, int cell) noexcept
cdef int _move_of(mask offer) noexcept
cdef int _position_of(int move) noexcept
cdef int _cell_of(int move) noexcept
