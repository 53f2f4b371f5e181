"""The tests that rizume's own techniques and kinds get, for a plug-in's."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import and_
from random import Random

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.check.claims import StepClaims
from rizume.engine.errors import ProofError, unknown
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import LIBERTIES
from rizume.engine.solving import oracle
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.promises import granted
from rizume.engine.solving.row import Row
from rizume.engine.solving.technique import Technique
from rizume.engine.translatable import tr
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from rizume.settings import Settings
from rizume.view.words import LANGUAGES, Words

__all__ = ["assert_agrees_with_brute_force", "assert_sound"]

MOST_SOLUTIONS = 200
STEPS_A_POSITION = 10
STEPS_A_ROW = 3
SAMPLES = 16


def assert_sound(
    kind: str, technique: str | Technique, puzzles: Iterable[str | Puzzle] = (), *, positions: int = 6, seed: int = 0
) -> int:
    """Run one technique alone on some puzzles, or on the kind's samples. Returns how many steps it checked.

    Half of the positions lie on the way of a solve, and half are reached by luck. Each step must be new, true of
    every solution, confirmed by the checker, of its shape, and able to be said and drawn. Raises AssertionError
    if one is not, or if the technique never finds a step.
    """
    known = registry.techniques(registry.kind(kind).name)
    if isinstance(technique, str) and technique not in known:
        raise unknown(tr("{kind} technique", kind=kind), technique, known)
    tested = known[technique] if isinstance(technique, str) else technique
    rows = [row for row in Settings().pipeline_for(kind).rows if row.technique is tested]
    rng = Random(seed)
    checked = 0
    for given in list(puzzles) or _samples_for(kind, tested, rng):
        puzzle = given if isinstance(given, Puzzle) else Reading(kind).one(given)
        for state, solutions in _positions(puzzle, positions, rng):
            for row in rows or [Row(tested, 0)]:
                for step in islice(row.steps(state), STEPS_A_POSITION):
                    check_step(state, step, solutions)
                    checked += 1
    if not checked:
        raise AssertionError(f"{tested.name} found no step, so nothing was tested. Give a puzzle where it applies.")
    return checked


def _samples_for(kind: str, technique: Technique, rng: Random) -> list[str]:
    """Those that show it, and some others."""
    samples = samples_of(kind)
    if not samples:
        raise AssertionError(f"{kind} has no samples, so nothing was tested. Give some puzzles.")
    showing = [name for name, sample in samples.items() if sample.shows == technique.name]
    return showing + rng.sample(list(samples), min(SAMPLES, len(samples)))


def assert_agrees_with_brute_force(puzzle: Puzzle, solutions: Iterable[int], seed: int = 0) -> None:
    """Hold a small puzzle to all of its solutions, found from the rules as a player reads them. Raises AssertionError.

    Its rules must allow just those, its verdict must fit, and each step of its solve and of every row must be sound.
    """
    every = list(solutions)
    for solution in every:
        if not isinstance(solution, int):
            raise TypeError(f"a solution is the mask of the candidates that hold, not a {type(solution).__name__}")
    _check_solutions(puzzle, set(every))
    trace = Settings().solve(puzzle)
    verdict = {0: "impossible", 1: "solved"}.get(len(every), "ambiguous")
    if trace.verdict != verdict:
        raise AssertionError(f"the verdict is {trace.verdict}, not {verdict}, for\n{puzzle.write()}")
    for state, step in trace.turns:
        check_step(state, step, every)
    if every:
        _check_patterns(puzzle.start, every)
        _check_patterns(lucky_position(puzzle.start, every[:1], Random(seed)), every)


def _check_solutions(puzzle: Puzzle, expected: set[int]) -> None:
    found = set(islice(oracle.solutions(puzzle), len(expected) + 1))
    if extra := found - expected:
        raise AssertionError(f"the rules allow {puzzle.names(min(extra))}, which is no solution of\n{puzzle.write()}")
    if missed := expected - found:
        rule = puzzle.broken_in(puzzle.solved_as(min(missed)))
        culprit = f"the rule {rule.name}" if rule else "the start or a group"
        raise AssertionError(f"{culprit} forbids {puzzle.names(min(missed))}, which solves\n{puzzle.write()}")


def _check_patterns(state: State, solutions: Sequence[int]) -> None:
    """The first steps of each row that does not suppose."""
    within = [solution for solution in solutions if _leads_to(state, solution)]
    for row in Settings().pipeline_for(state.puzzle.kind).without_what_ifs().rows:
        for step in islice(row.steps(state), STEPS_A_ROW):
            check_step(state, step, within)


def _leads_to(state: State, solution: int) -> bool:
    return not solution & ~state.live and not state.held & ~solution


def _positions(puzzle: Puzzle, count: int, rng: Random) -> Iterator[tuple[State, Sequence[int]]]:
    census = take_census(puzzle, SolverOptions(limit=MOST_SOLUTIONS))
    solutions = census.solutions or []
    trust = granted(puzzle, census)
    trace = Settings(what_if=False).solve(puzzle)
    hardest = sorted(trace.turns, key=lambda pair: -pair[1].rating)
    for state in [trace.states[-1], *(state for state, _ in hardest[: count // 2])]:
        if not trace.assumes & LIBERTIES and not puzzle.broken_in(state):
            yield state.trusting(trust), solutions
    if 0 < len(solutions) < MOST_SOLUTIONS:
        for _ in range(count - count // 2):
            yield lucky_position(puzzle.start.trusting(trust), solutions, rng), solutions


def lucky_position(state: State, solutions: Sequence[int], rng: Random) -> State:
    """A state on the way to all of the solutions, reached by luck instead of logic."""
    always = reduce(and_, solutions, state.open)
    ever = union(solutions)
    placed, erased = rng.random() * 0.3, rng.random() * 0.5
    held = mask_of(candidate for candidate in bits(always) if rng.random() < placed)
    gone = mask_of(candidate for candidate in bits(state.open & ~ever) if rng.random() < erased)
    return state.after(held, gone)


def check_step(state: State, step: Step, solutions: Iterable[int]) -> None:
    puzzle = state.puzzle
    kind = registry.kind(puzzle.kind)
    after = state.after(step.set, step.remove)

    def require(holds: object, fault: str) -> None:
        if not holds:
            found = f"set {puzzle.names(step.set)}, remove {puzzle.names(step.remove)}, because {list(step.rules)}"
            raise AssertionError(
                f"{step.technique}: {fault}\n{found}\nin {puzzle.write()}\nopen: {puzzle.names(state.open)}"
            )

    require((after.live, after.held) != (state.live, state.held), "the step changes nothing")
    require(step.assumes <= state.trust, "the step assumes what was not granted")
    if not step.assumes & LIBERTIES:
        require(all(_leads_to(after, solution) for solution in solutions), "the step is false of a solution")
    try:
        kind.confirm(state, step)
        StepClaims(registry.techniques(puzzle.kind), None).confirm(state, step)
        require(
            all(puzzle.rule_named(rule.name).scope == rule.scope for rule in step.rules),
            "a rule is not what its name says",
        )
    except ProofError as error:
        require(False, f"the checker refuses the step: {error}")
    technique = registry.techniques(puzzle.kind).get(step.technique)
    if technique and technique.shape and technique.shape.size:
        require(step.size in technique.shape.size(state, step), "the step's size does not fit its proof")
    for language in LANGUAGES:
        require(Words(language, puzzle).step(step).strip(), "the step has no words")
    require(kind.draw(state, step).cells, "the step has no picture")
