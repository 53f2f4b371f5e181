"""What-if, for any kind: suppose a candidate, reason on, and if a rule breaks, the supposition was wrong.

All suppositions are followed side by side, a step at a time, so the short refutations turn up first. Only the steps
that lead to the break are kept. A what-if may stand inside another, to any depth.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice, takewhile

from rizume.engine.bits import bits, just
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.row import ANY_SIZE
from rizume.engine.solving.slice import needed
from rizume.techniques.common.proof_shapes import WHAT_IF_NAME

#: The candidates worth supposing in a state, each with whether it is supposed to hold; the likeliest first.
Suppositions = Callable[[State], Iterable[tuple[int, bool]]]
#: Of some suppositions, those that are worth following.
Sieve = Callable[[State, Iterable[tuple[int, bool]]], Iterable[tuple[int, bool]]]
#: Finds a rule that a state breaks.
Breaks = Callable[[State], Rule | None]
MOST_CANDIDATES_ABREAST = 2**27  # over all the states that are followed side by side


def narrowest_first(state: State, among: int = -1) -> Iterable[tuple[int, bool]]:
    """Candidates of the groups with the fewest left; one outside any group is tried both ways."""
    groups = state.puzzle.groups
    by_size: dict[int, int] = defaultdict(int)
    for mask in groups.masks:
        by_size[(mask & state.live).bit_count()] |= mask
    left = state.open & among
    for size in sorted(by_size):
        for candidate in bits(left & by_size[size]):
            yield candidate, True
        left &= ~by_size[size]
    for candidate in bits(left):
        yield from ((candidate, True), (candidate, False))


def broken(state: State) -> Rule | None:
    return state.puzzle.broken_in(state)


def what_if(
    state: State,
    *,
    inside: Ladder = NO_ROWS,
    depth: int = 1,
    longest: int = ANY_SIZE,
    tries: int = 0,
    sieve: bool = False,
    guided: bool = False,
) -> Iterator[Step]:
    """See `what_ifs`, and for `guided` the module of that name."""
    if guided:
        from rizume.techniques.common.guided import guided_what_ifs

        steps = guided_what_ifs(state, inside, depth, tries)
        return takewhile(lambda step: len(step.cases[0].steps) <= longest, steps)
    return what_ifs(state, narrowest_first, inside, depth, longest, tries, sieve=sieve)


def what_ifs(
    state: State,
    suppositions: Suppositions,
    inside: Ladder,
    depth: int = 1,
    longest: int = ANY_SIZE,
    tries: int = 0,
    breaks: Breaks = broken,
    sieve: bool | Sieve = False,
) -> Iterator[Step]:
    """Refuted suppositions, the shortest first. A step's size is the number of steps inside it.

    `depth` is how many what-ifs may be nested, and 0 is as many as it takes. `longest` bounds the steps followed
    in one case. With `tries`, the search settles for the shortest of the first so many that work.
    `breaks` is asked after every step.
    With `sieve`, an innermost case is followed only if the kernel's propagation refutes it. That loses nothing where
    each row inside reads one rule at a time. A kind may give a sieve of its own.
    """
    if sieve is True:
        sieve = _propagation_dooms
    search = _Search(suppositions, inside, longest, breaks, sieve or None)
    depths = [depth] if depth else count(2)
    for deep in depths:
        found = list(islice(search.refutations(state, deep), tries or None))
        if found or deep >= state.open.bit_count():
            yield from shortest_first(found)
            return


def _propagation_dooms(state: State, suppositions: Iterable[tuple[int, bool]]) -> Iterable[tuple[int, bool]]:
    from rizume.engine.solving.propagation import propagation_of  # most runs never load the kernel's rules

    return propagation_of(state).doomed(state, suppositions)


@dataclass(frozen=True)
class _Search:
    suppositions: Suppositions
    inside: Ladder
    longest: int
    breaks: Breaks
    sieve: Sieve | None

    def refutations(self, state: State, depth: int) -> Iterator[Step]:
        """A nested case costs so much that each is followed to its end before the next is begun."""
        suppositions = self.suppositions(state)
        if self.sieve and depth == 1:
            suppositions = self.sieve(state, suppositions)
        waiting = (self._follow(state, candidate, holds, depth) for candidate, holds in suppositions)
        abreast = max(1, MOST_CANDIDATES_ABREAST // state.puzzle.size) if depth == 1 else 1
        while cases := list(islice(waiting, abreast)):
            yield from _side_by_side(cases)

    def _follow(self, state: State, candidate: int, holds: bool, depth: int) -> Iterator[Step | None]:
        """None after each step, and in the end the refutation if there is one."""
        here = state.supposing(candidate, holds)
        steps: list[Step] = []
        while not (rule := self.breaks(here)):
            if here.clashes or state.puzzle.solved_in(here) or len(steps) >= self.longest:
                return
            step = self.inside.first(here)
            if step is None and depth > 1:
                step = next(self.refutations(here, depth - 1), None)
            if step is None:
                return
            step.technique = step.technique or WHAT_IF_NAME
            steps.append(step)
            here = here.after(step.set, step.remove)
            yield None
        yield refutation(Case(candidate, holds, needed(state.supposing(candidate, holds), steps, rule.scope), rule))


def _side_by_side(cases: list[Iterator[Step | None]]) -> Iterator[Step]:
    """Each case takes a step in turn, until it is refuted or has no more."""
    while cases:
        going = []
        for case in cases:
            tick()
            for refuted in islice(case, 1):
                if refuted:
                    yield refuted
                else:
                    going.append(case)
        cases = going


def refutation(case: Case) -> Step:
    """The step that a broken case proves."""
    supposed = just(case.candidate)
    say = "holds" if case.holds else "fails"
    return Step(
        set=0 if case.holds else supposed,
        remove=supposed if case.holds else 0,
        say=say if case.steps else f"{say}-at-once",
        args={"supposed": supposed, "steps": len(case.steps)},
        cases=[case],
        size=sum(step.length for step in case.steps),
        depth=1 + max((step.depth for step in case.steps), default=0),
    )
