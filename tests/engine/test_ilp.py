"""The integer program, against the SAT oracle and against plain enumeration."""

import random
import subprocess
import sys
from itertools import product

import pulp
import pytest

from rizume.engine import clock
from rizume.engine.errors import InputError, RizumeError
from rizume.engine.kinds import registry
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.ilp import IlpModel, lp_text, variable_names
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from tests.support import read

MODELED = [name for name, kind in registry.kinds().items() if kind.solutions]


def both_counts(puzzle):
    return [sorted(take_census(puzzle, SolverOptions(limit=30, oracle=name)).solutions) for name in ("sat", "ilp")]


@pytest.mark.parametrize("kind", MODELED)
def test_the_oracles_agree_on_a_sample_of_every_kind(kind):
    graded = [sample for sample in samples_of(kind).values() if sample.rating]
    sat, ilp = both_counts(Reading().one(min(graded, key=lambda sample: (sample.rating, len(sample.text))).name))
    assert sat and sat == ilp


@pytest.mark.parametrize(
    ("text", "kind", "count"),
    [
        ("2 0 0\n0 0 0\n0 0 0", "magic", 2),
        ("1 0 0\n0 0 0\n0 0 0", "magic", 0),
        (".A.B\n.B..\n....\n.A..", "numberlink", 18),
    ],
)
def test_the_oracles_agree_on_several_solutions_and_on_none(text, kind, count):
    sat, ilp = both_counts(read(text, kind))
    assert len(sat) == count and sat == ilp


@pytest.mark.parametrize("seed", range(12))
def test_counts_of_denied_and_repeated_literals_match_enumeration(seed):
    rng, model, rows = random.Random(seed), IlpModel(5), []
    for _ in range(3):
        literals = [rng.choice((-1, 1)) * rng.randint(1, 5) for _ in range(rng.randint(2, 4))]
        low = rng.randint(0, 2)
        rows.append((literals, low, low + rng.randint(0, 1)))
        model.count(*rows[-1])
    rows.append(([-2], 1, 1))
    true = [
        sum(value << n for n, value in enumerate(values))
        for values in product((0, 1), repeat=5)
        if all(low <= sum(values[abs(n) - 1] == (n > 0) for n in its) <= high for its, low, high in rows)
    ]
    assert model.solve(given=[-2]) in (true or [None])


def test_an_empty_clause_cannot_be_met():
    model = IlpModel(1)
    model.clause([])
    assert model.solve() is None


def test_cbc_is_stopped_when_the_work_is_cancelled(monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *args, **more: started.append(start(*args, **more)) or started[0])
    puzzle = read("0 0 0 0 0 0\n" * 6, "magic")
    model = IlpModel(puzzle.size)
    puzzle.fill_model(model)
    with pytest.raises(clock.OutOfTime), clock.limit(None, lambda: bool(started)):
        model.solve()
    assert started[0].returncode not in (None, 0)


def test_a_cbc_that_cannot_be_started_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(pulp.PULP_CBC_CMD, "pulp_cbc_path", str(tmp_path / "none"))
    with pytest.raises(RizumeError, match=r"CBC cannot be started \(.+\)"):
        IlpModel(1).solve()


def test_lp_text_names_its_variables_and_another_solver_can_solve_it(tmp_path):
    text = lp_text(read("0 0 0\n0 5 1\n2 0 0"))
    assert "9 x_r1c1_9" in text and "= 15" in text
    (tmp_path / "square.lp").write_text(text)
    command = [pulp.PULP_CBC_CMD.pulp_cbc_path, "square.lp", "-solve", "-solution", "answer"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    rows = [line.split() for line in (tmp_path / "answer").read_text().splitlines()[1:]]
    chosen = sorted(name for _, name, value, _ in rows if value == "1")
    assert "".join(name[-1] for name in chosen) == "438951276"


def test_names_are_ascii_and_distinct():
    class Named:
        size = 3
        name = ("a b=赤", "a-b=赤", "0=e").__getitem__

    assert variable_names(Named()) == ["x_a_b_u8d64", "x_a_b_u8d64.2", "x_0_e"]


def test_samegame_has_no_model():
    with pytest.raises(InputError, match="no model"):
        lp_text(read("ab\nab", "samegame"))


def test_without_pulp_the_command_says_how_to_install_it():
    program = "import sys; sys.modules['pulp'] = None; from rizume.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "check", "magic-3x3", "--oracle", "ilp"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "pip install '.[ilp]'" in done.stderr
