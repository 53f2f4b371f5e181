"""The Python API, as its user meets it."""

import json
import pickle
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

import pytest

import rizume
from rizume.cli.main import main
from tests.support import examples_in

ROWS = [[0, 0, 0], [None, "5", 1], [2, 0, 0]]
TWICE = "11" + "." * 79
HEAVY = {"textual", "networkx", "pulp", "fpdf", "dask", "distributed"}


def python(code, *args):
    return subprocess.run([sys.executable, "-c", code, *args], capture_output=True, encoding="utf-8")


def test_the_manual_s_examples_run(capsys):
    exec("\n".join(examples_in("api.md")), {})
    assert "cannot be" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["solve", "grade", "check", "hint"])
def test_a_record_is_what_the_command_writes(command, capsys):
    main([command, "x-wing", "--json", "--lang", "ja", "--up-to", "3"])
    written = json.loads(capsys.readouterr().out)
    assert getattr(rizume, command)("x-wing", lang="ja", up_to=3).record.items() <= written.items()


def test_every_form_of_a_puzzle_reads_alike(tmp_path):
    first = rizume.solve(ROWS)
    (path := tmp_path / "puzzle.txt").write_text(first.puzzle, encoding="utf-16")
    for given in first, first.record, first.puzzle, path, str(path), ["...", ".51", "2.."]:
        assert rizume.grade(given, encoding="utf-16").solution == first.solution is not None


def test_rows_are_one_puzzle_among_many_too():
    assert list(rizume.grade_all(ROWS)) == list(rizume.grade_all([ROWS])) == [rizume.grade(ROWS)]


def played(solution):
    """The page in the frame that a notebook shows."""
    return ElementTree.fromstring(solution._repr_html_()).attrib["srcdoc"]


@pytest.mark.parametrize("function", [rizume.solve, rizume.grade, rizume.check, rizume.hint])
def test_a_result_is_a_value(function):
    result = function("x-wing", up_to=3, assume=["unique"])
    back = pickle.loads(pickle.dumps(result))
    assert result == back != function("first-steps") and len({result, back}) == 1
    assert [str(back), repr(back)] == [str(result), repr(result)]
    if function is rizume.solve:  # a copy plays its record
        assert result.steps[0].text in played(back) and result.steps[0].text in played(result)
    else:
        assert back._repr_html_() == result._repr_html_()
    with pytest.raises(AttributeError, match="cannot be changed"):
        result.count = 7


def test_a_check_is_true_when_logic_solves_the_puzzle():
    stuck = rizume.check("x-wing", up_to=3)
    assert rizume.check("x-wing") and not stuck and stuck.next == {"technique": "x-wing", "rating": 3.2}


def test_a_text_of_several_kinds_survives_a_worker():
    errors = list(rizume.grade_all([". 1 . .\n. 3 2 .\n. 2 . .\n3 . . 1"] * 3, jobs=2))
    assert len(errors) == 3 and all("sudoku and as numberlink. Choose" in str(error) for error in errors)


def test_a_limit_of_one_still_tells_that_there_are_several():
    first = rizume.solve("five-states", limit=1)
    assert (first.verdict, first.count, len(first.solutions)) == ("ambiguous", 2, 1)
    assert "Solution 1" in str(first) and rizume.verify(first).solutions == first.solutions


def test_the_version_is_the_installed_one():
    assert rizume.__version__ == version("rizume")


def test_steps_hold_their_cases():
    step = next(step for step in rizume.solve("map-what-if").steps if step.what_if)
    (case,) = step.cases
    assert type(step) is type(case.steps[0]) is rizume.Deduction and type(case) is rizume.Supposition
    assert step.remove == [case.supposed] and case.breaks in step.because and str(step) == step.text


def test_a_hint_finds_a_mistake_and_keeps_its_result_back():
    solved = rizume.solve("first-steps")
    blank = solved.puzzle.index(".")
    wrong = solved.solution[:blank] + "." * (81 - blank)
    assert rizume.hint(solved).steps[0].text not in str(rizume.hint(solved)) + rizume.hint(solved)._repr_html_()
    assert rizume.hint(solved).steps[0].text in str(rizume.hint(solved, level=4))
    positions = (wrong[:blank] + digit + solved.puzzle[blank + 1 :] for digit in "123456789")
    cell, mistakes = f"r{blank // 9 + 1}c{blank % 9 + 1}", []
    for position in positions:
        with suppress(rizume.InputError):
            mistakes += rizume.hint(position, givens=solved).mistakes
    assert set(mistakes) == {cell}


def test_verify_takes_each_form_and_refuses_a_false_step(tmp_path):
    solution = rizume.solve("magic-3x3")
    (path := tmp_path / "trace.json").write_text(text := json.dumps(solution.record))
    for trace in solution, solution.record, text, path, str(path):
        assert rizume.verify(trace).steps == solution.steps
    solution.record["steps"][0]["because"] = []
    with pytest.raises(rizume.ProofError, match="step 1"):
        rizume.verify(solution)


@pytest.mark.parametrize("jobs", [1, 2])
def test_grade_all_goes_on_after_a_faulty_entry(jobs):
    first, twice, number, last = rizume.grade_all(["first-steps", TWICE, 7, "magic-3x3"], jobs=jobs)
    assert type(first) is type(last) is rizume.Result and type(twice) is type(number) is rizume.InputError
    alone = rizume.grade("first-steps")
    assert [show(first) for show in (str, repr, rizume.Result._repr_html_)] == [
        str(alone),
        repr(alone),
        alone._repr_html_(),
    ]


def test_generate_repeats_with_its_seed_and_keeps_what_it_made():
    one, again = (rizume.generate("sudoku", size=(4, 4), seed=5, count=2, symmetry="none") for _ in range(2))
    assert [each.puzzle for each in one] == [str(each) for each in again] and type(one[0]) is rizume.Result
    with pytest.raises(rizume.NotFoundError) as raised:
        rizume.generate("magic", size=3, count=9, seed=1)
    assert 0 < len(raised.value.made) <= 8


ODD = [
    None,
    True,
    -1,
    0,
    2.5,
    float("nan"),
    10**400,
    "",
    "nonsense",
    "a\0b",
    "x" * 5000,
    b"bytes",
    [],
    [None],
    (1, 2, 3),
]
ODD += [{"a": 1}, {1: 2}, object(), Path("no/such"), Path("a\0b"), Path(), rizume.Result]
FLAGS = "kind lang pipeline up_to no_what_if time_limit assume oracle encoding rules colors ask marks options typo"
CALLS = {
    "solve": ("magic-3x3", f"limit sum numbers {FLAGS}"),
    "grade": ("five-states", FLAGS),
    "check": ("magic-3x3", "clues typo"),
    "hint": ("four-by-four", "level all technique givens marks typo"),
    "verify": (Path(__file__).parent / "fixtures" / "trace-1-magic.json", "oracle typo"),
    "grade_all": (["magic-3x3"], "jobs pipeline typo"),
    "generate": ("magic", "count seed size band rating needs tries jobs pairs symmetry time_limit typo"),
}


@pytest.mark.parametrize("name", CALLS)
def test_whatever_is_passed_raises_only_our_errors(name):
    good, keywords = CALLS[name]
    calls = [((), {}), ((good, good), {}), *(((odd,), {}) for odd in ODD)]
    calls += [((good,), {keyword: odd}) for keyword in keywords.split() for odd in ODD]
    escaped = []
    for args, flags in calls:
        try:
            result = getattr(rizume, name)(*args, **flags)
            str(list(result) if name == "grade_all" else result)
        except rizume.RizumeError:
            pass
        except Exception as error:
            escaped.append(f"{args!r:.50} {flags!r:.50}: {error!r:.80}")
    assert escaped == []


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: rizume.generate("sudoku", encoding="utf-16"), "unknown keyword 'encoding'"),
        (lambda: rizume.solve(7), "cannot be this int"),
        (lambda: rizume.solve("x-wing", kind="magic"), "of the kind sudoku, not magic"),
        (lambda: rizume.solve(rizume.grade("first-steps"), kind="magic"), "of the kind sudoku, not magic"),
        (lambda: rizume.solve("x-wing", options={"lang": "ja"}), "unknown option 'lang'"),
        (lambda: rizume.solve("kind: logic \udcff"), "not UTF-8 text"),
        (lambda: rizume.solve("x-wings"), "nearest is 'x-wing'"),
        (lambda: rizume.solve("x-wing", language="ja"), "nearest is 'lang'"),
        (lambda: rizume.solve("x-wing", limit="3"), "`limit` cannot be '3'"),
        (lambda: rizume.solve("x-wing", no_what_if="no"), "True or False"),
        (lambda: rizume.solve("five-states", colors="many"), "`colors` cannot be 'many'"),
        (lambda: rizume.hint("x-wing", level=5), "1 to 4"),
        (lambda: rizume.grade_all(["x-wing"], scheduler=7), "`scheduler` cannot be 7"),
        (lambda: rizume.generate("sudoku", size=(9,)), "columns, rows"),
        (lambda: rizume.verify(rizume.grade("x-wing")), "Give a Solution"),
    ],
)
def test_a_bad_argument_is_named(call, says):
    with pytest.raises(rizume.InputError, match=says):
        call()


@pytest.mark.parametrize("sample", ["first-steps", "first-lines", "first-sum", "map-pair", "zebra", "samegame-3x3"])
def test_every_result_shows_itself(sample):
    assert played(rizume.solve(sample)).startswith("<!doctype html>")
    for function in rizume.grade, rizume.check, rizume.hint:
        result = function(sample)
        *pictures, words = ElementTree.fromstring(result._repr_html_())
        assert pictures and all(picture.tag.endswith("svg") for picture in pictures)
        assert words.text.splitlines()[-1] in str(result) and repr(result).startswith("<rizume.")


def test_a_notebook_keeps_the_user_s_text_as_text():
    name = "<b>Ann & Co</b>"
    puzzle = json.dumps({"colors": ["<i>red</i>", "blue"], "borders": {name: ["Bay"]}, "given": {"Bay": "blue"}})
    page = ElementTree.fromstring(rizume.hint(puzzle, kind="map", level=4)._repr_html_())
    assert not [node for node in page.iter() if node.tag.rpartition("}")[2] in ("b", "i")]
    assert name in page[-1].text and "<i>red</i>" in page[-1].text and name in "".join(page[0].itertext())
    player = played(rizume.solve(puzzle, kind="map"))
    assert "Ann & Co" in player and "<b>" not in player and "<i>" not in player


def test_an_easy_solve_loads_nothing_heavy():
    done = python("import rizume, sys; assert str(rizume.solve('first-steps')); print(*sys.modules)")
    assert "rizume.api" in done.stdout.split() and not HEAVY & set(done.stdout.split())


@pytest.mark.parametrize(
    ("module", "extra", "use"),
    [
        ("pulp", "ilp", "rizume.solve('five-states', oracle='ilp')"),
        ("pulp", "ilp", "main(['export', 'first-steps', '--to', 'lp'])"),
        ("fpdf", "print", "main(['export', 'first-steps', '--to', 'pdf'])"),
        ("distributed", "cluster", "list(rizume.grade_all('first-steps', scheduler='unused'))"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(module, extra, use):
    start = f"import sys; sys.modules[{module!r}] = None; import rizume; from rizume.cli.main import main"
    done = python(f"{start}\ntry: {use}\nexcept rizume.MissingExtraError as error: sys.exit(str(error))")
    assert f"pip install '.[{extra}]'" in done.stderr and "Traceback" not in done.stderr
