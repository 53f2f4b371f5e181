cimport cython

from rizume.engine.kernel cimport bitset
from rizume.engine.kernel.bitset cimport mask

cdef mask WORD, GOLDEN
cdef int SAVED, SECOND, OTHERS, LONE, STACKED, GAP, STRANDED, COLUMN, SAVED_PATCH, SECOND_PATCH, PATCH
cdef int SINGLE, BURIED, GROUNDED, ANCHORED, REMOTE, SLANTED, SPACED, WEIGHTS

@cython.final
cdef class Tiles:
    cdef int colors, size, slab_count, group_size, group_color
    cdef bint has_closed
    cdef mask[::1] slabs
    cdef mask floor, roof, inside
    cdef int height, _width, _across, _lanes, _last_lane, position, _first, _last
    cdef mask[::1] _tall, _wide, _unseen, _group

    @cython.locals(x=int, y=int, color=int, slab=int, plane=int)
    cdef load(self, int position, list columns)
    cdef tuple place(self, int cell)
    @cython.locals(one=mask, other=mask, mixed=mask, slab=int)
    cdef mask fingerprint(self, int position) noexcept

    cdef inline mask filled(self, int slab) noexcept
    cdef inline mask of_color(self, int slab, int color) noexcept
    cdef inline mask from_right(self, mask own, mask following) noexcept
    cdef inline mask from_left(self, mask own, mask preceding) noexcept

    @cython.locals(unlike_above=mask, unlike_right=mask, slab=int, at=int)
    cdef void take_up(self, int position) noexcept
    @cython.locals(pairs=int)
    cdef bint spare_saved(self, int plenty) noexcept
    cdef int next_group(self) noexcept
    @cython.locals(n=int, back=mask, plane=int)
    cdef void take_group(self, int cell) noexcept
    @cython.locals(before=mask)
    cdef inline mask _flooded(self, mask group, mask tall, mask wide) noexcept
    @cython.locals(n=int, slab=int)
    cdef void play(self, int child) noexcept
    cdef inline int first_affected(self) noexcept
    cdef inline int last_affected(self) noexcept
    @cython.locals(at=int)
    cdef inline void _drop(self, int slab, mask holes) noexcept
    @cython.locals(at=int)
    cdef void _close(self, int slab, int foot, int end) noexcept

@cython.final
cdef class Appraiser:
    cdef Tiles _tiles
    cdef mask _low, _below_top
    cdef int[::1] _weights, _counts, _gaps, _stranded, _disorder_before
    cdef mask[::1] _carried
    cdef int _row, _count, _gap_count, _stranded_count

    @cython.locals(n=int, weight=int, row=list)
    cdef _load(self, list weights)
    @cython.locals(color=int, total=int)
    cdef void take_up(self, int position) noexcept
    @cython.locals(most=int, color=int, count=int)
    cdef int ceiling(self, int bonus) noexcept
    @cython.locals(color=int, worth=int, count=int, gaps=int, stranded=int)
    cdef int worth(self, int child) noexcept
    @cython.locals(count=int, stretches=int, stranded=int, preceding=mask, present=mask, own=mask, n=int)
    cdef inline void _measure_color(self, int position, int color) noexcept
    @cython.locals(cost=int, slab=int, saved=mask)
    cdef int _disorder(self, int position, int first, int end) noexcept

cdef mask _alike(mask a, mask b, mask c, mask d, mask e, mask f, mask g, mask h) noexcept
cdef mask _stirred(mask word) noexcept
