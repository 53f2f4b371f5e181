"""Counting solutions, for verdicts and tests. No technique can reach this module."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rizume.engine.bits import bits, contains, union
from rizume.engine.clock import tick
from rizume.engine.kernel.search import Search
from rizume.engine.model.boards import board_of, wiring_of
from rizume.engine.model.encoding import Model
from rizume.engine.model.puzzle import Puzzle

#: Makes an empty model for that many candidates.
Backend = Callable[[int], Model]
BACKENDS = ("sat", "ilp")
CONFLICTS_PER_SLICE = 2000
MOST_GUESSES = 600


def backend(name: str) -> Backend:
    if name == "sat":
        return SatModel
    from rizume.engine.solving.ilp import IlpModel  # it needs an extra

    return IlpModel


class SatModel(Model):
    """Glucose, run in short slices: one long call would freeze other threads and ignore Ctrl-C."""

    def __init__(self, candidates: int) -> None:
        from pysat.solvers import Glucose4

        super().__init__(candidates)
        self._solver = Glucose4()

    def clause(self, literals: Sequence[int]) -> None:
        self._solver.add_clause(literals)

    def solve(self, given: Sequence[int] = ()) -> int | None:
        answer = None
        while answer is None:
            tick()
            self._solver.conf_budget(CONFLICTS_PER_SLICE)
            answer = self._solver.solve_limited(list(given), expect_interrupt=True)
        if not answer:
            return None
        literals = self._solver.get_model()[: self.candidates]
        digits = ["1" if literal > 0 else "0" for literal in reversed(literals)]
        return int("0" + "".join(digits), 2)  # far quicker than `mask_of`, for many candidates


def solutions_of_groups(puzzle: Puzzle, make: Backend = SatModel) -> Iterator[int]:
    """For a puzzle that is groups and nothing else. Backtracking settles most of those before SAT has its clauses."""
    tick()
    found = None
    if make is SatModel:
        found = Search(wiring_of(puzzle.groups)).solutions(board_of(puzzle.start), 2, MOST_GUESSES)
    if found is None or len(found) > 1:
        return solutions(puzzle, make)
    return (int.from_bytes(solution, "little") for solution in found)


def solutions(puzzle: Puzzle, make: Backend = SatModel) -> Iterator[int]:
    """Every solution, as the mask of its true candidates."""
    from rizume.engine.rules.graph import GraphRule
    from rizume.engine.solving import guessing

    if make is SatModel and any(isinstance(rule, GraphRule) for rule in puzzle.rules.values()):
        return solutions_after(guessing.guessed_solutions(puzzle, guessing.from_either_end(puzzle)), puzzle, make)
    return solutions_after([], puzzle, make)


def solutions_after(guessed: Iterable[int], puzzle: Puzzle, make: Backend) -> Iterator[int]:
    """Some that are quickly had, and then all the others. The model is not built before those are wanted."""
    found = []
    for solution in guessed:
        found.append(solution)
        yield solution
    model = make(puzzle.size)
    puzzle.fill_model(model)
    undecided = puzzle.start.open
    loose = undecided & ~union(puzzle.groups.masks)  # inside a group, another member must give way to it

    def rule_out(solution: int) -> None:
        model.clause(model.denials(solution & undecided) + model.literals(loose & ~solution))

    for solution in found:
        rule_out(solution)
    while (another := model.solve()) is not None:
        yield another
        rule_out(another)


def exclude(model: Model, solution: int) -> None:
    """So that the next solution is another."""
    model.clause(model.denials(solution) + model.literals(model.all_but(solution)))


def in_one_solution(model: Model, candidates: int, given: Sequence[int] = ()) -> int:
    """Those of the candidates that exactly one solution has. It uses the model up."""
    once = twice = 0
    for candidate in bits(candidates):
        while not contains(twice, candidate):
            solution = model.solve([*given, candidate + 1])
            if solution is None:
                break
            twice |= once & solution
            once |= solution
            exclude(model, solution)
    return once & ~twice & candidates
