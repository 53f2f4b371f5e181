"""A puzzle as an integer program, on PuLP: a second oracle, and LP text for other solvers.

A literal's variable is 0 or 1, and its denial is 1 minus that. Clauses, counts and sums are one row each.
"""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rizume.engine.bits import mask_of
from rizume.engine.clock import tick
from rizume.engine.errors import MissingExtraError, RizumeError
from rizume.engine.kinds import registry
from rizume.engine.model.encoding import LinearModel
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving import tether
from rizume.engine.translatable import tr

try:
    import pulp
except ImportError:
    raise MissingExtraError(tr("The integer program"), "ilp") from None

SECONDS_PER_SLICE = 0.02
LONGEST_NAME = 60  # LP readers differ in what they take beyond 100 characters


class Constraint(NamedTuple):
    #: The factor of each variable.
    factors: Mapping[int, int]
    sense: int
    bound: int


def _constraint(weighted: Iterable[tuple[int, int]], sense: int, bound: int) -> Constraint:
    factors = Counter[int]()
    for literal, weight in weighted:
        if literal > 0:
            factors[literal] += weight
        else:
            factors[-literal] -= weight
            bound -= weight
    return Constraint({variable: factor for variable, factor in factors.items() if factor}, sense, bound)


class IlpModel(LinearModel):
    """Solved by CBC, the program that comes with PuLP."""

    def __init__(self, candidates: int) -> None:
        super().__init__(candidates)
        self._constraints: list[Constraint] = []
        self._amounts: set[int] = set()

    def clause(self, literals: Sequence[int]) -> None:
        self.count(literals, 1, len(literals))

    def count(self, literals: Sequence[int], low: int, high: int) -> None:
        ones = [(literal, 1) for literal in literals]
        if low == high:
            self._constraints.append(_constraint(ones, pulp.LpConstraintEQ, low))
            return
        if low > 0:
            self._constraints.append(_constraint(ones, pulp.LpConstraintGE, low))
        if high < len(literals):
            self._constraints.append(_constraint(ones, pulp.LpConstraintLE, high))

    def sum(self, terms: Sequence[Mapping[int, int]], total: int, up_to: int | None = None) -> None:
        weighted = [pair for term in terms for pair in term.items()]
        if up_to is None:
            self._constraints.append(_constraint(weighted, pulp.LpConstraintEQ, total))
        else:
            self._constraints.append(_constraint(weighted, pulp.LpConstraintGE, total))
            self._constraints.append(_constraint(weighted, pulp.LpConstraintLE, up_to))

    def amount(self) -> int:
        variable = self.fresh()
        self._amounts.add(variable)
        return variable

    def row(self, factors: Mapping[int, int], low: int | None = None, high: int | None = None) -> None:
        if low is not None:
            sense = pulp.LpConstraintEQ if low == high else pulp.LpConstraintGE
            self._constraints.append(Constraint(factors, sense, low))
        if high is not None and high != low:
            self._constraints.append(Constraint(factors, pulp.LpConstraintLE, high))

    def problem(self, title: str, name: Callable[[int], str], given: Sequence[int] = ()) -> Any:
        """There is nothing to optimize. Variable 0 is always 0, and stands in a row that has no other."""
        problem = pulp.LpProblem(title)
        zero = problem.add_variable("zero", 0, 0)
        variables = [zero]
        for variable in range(1, self.variables + 1):
            sort = pulp.LpContinuous if variable in self._amounts else pulp.LpBinary
            variables.append(problem.add_variable(name(variable), 0, cat=sort))
        problem.setObjective(pulp.LpAffineExpression([(zero, 1)]))
        units = [_constraint([(literal, 1)], pulp.LpConstraintEQ, 1) for literal in given]
        for number, (factors, sense, bound) in enumerate([*self._constraints, *units], 1):
            tick()
            terms = [(variables[variable], factor) for variable, factor in factors.items()] or [(zero, 1)]
            problem.addConstraint(pulp.LpConstraint(pulp.LpAffineExpression(terms), sense, f"c{number}", bound))
        return problem

    def solve(self, given: Sequence[int] = ()) -> int | None:
        values = _run_cbc(self.problem("puzzle", "x{}".format, given))
        if values is None:
            return None
        return mask_of(n for n in range(self.candidates) if values.get(f"x{n + 1}", 0) > 0.5)


def _run_cbc(problem: Any) -> Mapping[str, float] | None:
    """PuLP's own call cannot be interrupted, and CBC overruns its own time limit. So we watch the process."""
    cbc = pulp.COIN_CMD(path=pulp.PULP_CBC_CMD.pulp_cbc_path, msg=False)
    with TemporaryDirectory() as folder:
        question, answer = Path(folder, "puzzle.lp"), Path(folder, "puzzle.sol")
        variables = problem.writeLP(str(question))
        exit_status = _run_tethered(folder, [cbc.path, str(question), "-solve", "-solution", str(answer)])
        if answer.exists():
            names = {variable.name: variable.name for variable in variables}
            status, values, *_ = cbc.readsol_MPS(str(answer), problem, variables, names, {})
            if status in (pulp.LpStatusOptimal, pulp.LpStatusInfeasible):
                return dict(values) if status == pulp.LpStatusOptimal else None
    raise RizumeError(tr("CBC gave no answer (exit status {status}). Use --oracle sat.", status=exit_status))


def _run_tethered(folder: str, command: Sequence[str]) -> int:
    """CBC's exit status. Leaving the block closes the pipe, which stops CBC, and so does the death of this process."""
    script = [sys.executable, "-I", "-S", tether.__file__, folder, *command]
    pipe = subprocess.PIPE
    with subprocess.Popen(script, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as process:
        while process.returncode is None:
            try:
                process.wait(SECONDS_PER_SLICE)
            except subprocess.TimeoutExpired:
                tick()
        assert process.stdout
        if reason := process.stdout.read().strip():
            raise RizumeError(tr("CBC cannot be started ({reason}). Use --oracle sat.", reason=reason))
    return process.returncode


def variable_names(puzzle: Puzzle) -> list[str]:
    """`r4c7=5` becomes `x_r4c7_5`. LP text is ASCII, so another letter gives its code: `赤` is `u8d64`."""
    names = []
    seen = Counter[str]()
    for candidate in range(puzzle.size):
        words = re.sub(r"[\W_]+", "_", puzzle.name(candidate))
        name = "x_" + "".join(sign if sign.isascii() else f"u{ord(sign):04x}" for sign in words)[:LONGEST_NAME]
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name}.{seen[name]}")
    return names


def lp_text(puzzle: Puzzle) -> str:
    """The puzzle's model in the CPLEX LP format. Helper variables are `h1`, `h2`, …"""
    model = IlpModel(puzzle.size)
    puzzle.fill_model(model)
    if complete := registry.kind(puzzle.kind).complete_model:
        complete(puzzle, model)
    names = variable_names(puzzle)
    problem = model.problem(puzzle.kind, lambda n: names[n - 1] if n <= len(names) else f"h{n - len(names)}")
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzle.lp")
        problem.writeLP(str(path))
        return path.read_text(encoding="ascii")
