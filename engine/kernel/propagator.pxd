cimport cython

from rizume.engine.kernel.sizes cimport Sizes

cdef long long OPEN, TRUE, FALSE, NONE, PASSAGE, MOST_TRIES, DEAD_ENDS, WORK_PER_TICK, MOST_GUESSES
cdef long long CLAUSE, COUNT, TABLE, SEQUENCE, SUM, PIECE, SIZES, LOOP

ctypedef long long number

cdef number _literal(number candidate, number value) noexcept
cdef number _value_given(number literal) noexcept
cdef number _opposite(number value) noexcept


@cython.final
cdef class Propagator:
    cdef number[::1] first_rival, rivals, first_watcher, watchers, types, first_row, starts, items
    cdef number[::1] value, place, forced, allowed, trail, cause, excluder
    cdef number[::1] waiting, is_waiting, head, tail, seen
    cdef number[::1] mark, low, high, cursor, queue, owner, dead_ends
    cdef number size, rules, search, tries, work, rings, guesses
    cdef readonly number length
    cdef Sizes sizes
    cdef bint denied

    cpdef void load(self, bytes live, bytes held)
    cpdef bint suppose(self, number literal)
    cpdef number propagate(self)
    cpdef void undo(self, number length)
    cpdef list literals(self)
    cpdef list forced_by(self, number rule)
    cdef _decide(self, number literal, number rule, number excluder)
    cdef _enqueue(self, number rule)
    cdef number _dequeue(self, number rings)
    cdef _clear_waiting(self)
    cpdef number first_broken(self)
    @cython.locals(literal=number)
    cpdef list sweep(self, list literals, bint with_graphs)
    @cython.locals(rule=number, candidate=number, holds=number)
    cpdef list together(self, list rules, list candidates)
    @cython.locals(candidate=number, holds=number)
    cdef bint _completes(self, list candidates, number first)
    cdef _see_trail(self, number start)
    @cython.locals(member=number)
    cpdef list reason(self, number rule, number literal, number earliest)
    @cython.locals(fact=number)
    cdef list _needed(self, number rule, list facts, dict values)
    cpdef list slice(self, list wanted)
    cdef bint _revise(self, number rule, bint forcing)
    cdef _spend(self, number work)
    cdef number _tally(self, number row, number value)
    cdef bint _all_live(self, number row)
    cdef _force_open(self, number row, number value)
    cdef _allow_none(self, number scope)
    cdef _remove_unallowed(self, number scope)
    cdef bint _clause(self, number scope, bint forcing)
    cdef bint _count(self, number scope, bint forcing)
    cdef bint _table(self, number scope, number end, bint forcing)
    cdef bint _sequence(self, number scope, number end, bint forcing)
    @cython.locals(untried=bint)
    cdef bint _sum(self, number scope, number end, bint forcing)
    cdef bint _can_add_up(self, number scope, number end, number fixed_row, number fixed_at)
    @cython.locals(same_place=bint)
    cdef bint _add_up(self, number scope, number terms, number term, number total, number used)
    cdef number _vertices(self, number scope)
    cdef number _value_of(self, number scope, number vertex)
    cdef number _role(self, number scope, number vertex)
    cdef bint _is_chosen(self, number scope, number vertex)
    cdef _force_vertex(self, number scope, number vertex, number value)
    cdef bint _one_piece(self, number scope, bint forcing)
    cdef number _claim(self, number scope, number seed)
    cdef bint _loop(self, number scope, bint forcing)
    @cython.locals(held=number, undecided=number)
    cdef bint _dot(self, number scope, number dot, bint forcing)
