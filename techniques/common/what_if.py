"""What-if, for any kind: suppose a candidate, reason on, and if a rule breaks, the supposition was wrong.

Only the steps that lead to the break are kept. A what-if may stand inside another, to any depth.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.ladder import ANY_SIZE, Ladder
from rizume.engine.rule import Rule
from rizume.engine.state import State
from rizume.engine.step import Case, Step

#: The candidates worth supposing in a state, each with whether it is supposed to hold; the likeliest first.
Suppositions = Callable[[State], Iterable[tuple[int, bool]]]
NO_ROWS = Ladder()


def narrowest_first(state: State) -> Iterable[tuple[int, bool]]:
    """Candidates of the groups with the fewest left; one outside any group is tried both ways."""
    groups = state.puzzle.groups
    sizes = [(mask & state.live).bit_count() for mask in groups.masks]
    grouped = state.open & union(groups.masks)
    for candidate in sorted(bits(grouped), key=lambda candidate: min(sizes[group] for group in groups.of[candidate])):
        yield candidate, True
    for candidate in bits(state.open & ~grouped):
        yield from ((candidate, True), (candidate, False))


def what_if(
    state: State, *, inside: Ladder = NO_ROWS, depth: int = 1, longest: int = ANY_SIZE, tries: int = 0
) -> Iterator[Step]:
    """See `what_ifs`."""
    return what_ifs(state, narrowest_first, inside, depth, longest, tries)


def what_ifs(
    state: State, suppositions: Suppositions, inside: Ladder, depth: int = 1, longest: int = ANY_SIZE, tries: int = 0
) -> Iterator[Step]:
    """Refuted suppositions, the shortest first. A step's size is the number of steps inside it.

    `depth` is how many what-ifs may be nested, and 0 is as many as it takes. `longest` bounds the steps followed
    in one case. With `tries`, the search settles for the shortest of the first so many that work.
    """
    for deep in [depth] if depth else count(2):
        found = []
        for candidate, holds in suppositions(state):
            if step := _refute(state, candidate, holds, suppositions, inside, deep, longest):
                found.append(step)
                if len(found) == tries:
                    break
        if found or deep >= state.open.bit_count():
            yield from sorted(found, key=lambda step: step.size)
            return


def _refute(
    state: State, candidate: int, holds: bool, suppositions: Suppositions, inside: Ladder, depth: int, longest: int
) -> Step | None:
    states, steps = [state.supposing(candidate, holds)], list[Step]()
    while not (broken := state.puzzle.broken(here := states[-1])):
        tick()
        if len(steps) >= longest or here.clashes or state.puzzle.solved(here):
            return None
        step = inside.first(here)
        if step is None and depth > 1:
            step = next(what_ifs(here, suppositions, inside, depth - 1, longest, tries=1), None)
            if step:
                step.technique = "what-if"
        if step is None:
            return None
        steps.append(step)
        states.append(here.after(step.set, step.remove))
    return refutation(Case(candidate, holds, needed(states, steps, broken), broken))


def refutation(case: Case) -> Step:
    """The step that a broken case proves."""
    supposed = 1 << case.candidate
    return Step(
        set=0 if case.holds else supposed,
        remove=supposed if case.holds else 0,
        say="holds" if case.holds else "fails",
        args={"supposed": supposed, "steps": len(case.steps)},
        cases=[case],
        size=sum(step.length for step in case.steps),
        depth=1 + max((step.depth for step in case.steps), default=0),
    )


def needed(states: Sequence[State], steps: Sequence[Step], broken: Rule) -> list[Step]:
    """Walking back from the break, the steps that decided something which a later kept step reads."""
    puzzle, read, kept = states[0].puzzle, broken.scope, []
    for before, step, after in reversed(list(zip(states, steps, states[1:], strict=False))):
        if used := read & (before.live ^ after.live | before.held ^ after.held):
            kept.append(step)
            read |= union(rule.scope for rule in step.rules) | puzzle.leans_on(before, after, used)
    return kept[::-1]
