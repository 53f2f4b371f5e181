"""The door for plug-ins: the Futoshiki example comes through it, and faulty ones are kept out."""

import json
import shutil
from ast import Import, ImportFrom, parse, walk
from pathlib import Path

import pytest

from rizume import RizumeError
from rizume.testing import assert_sound
from tests.plugin_site import EXAMPLES, Site

TYPED = "Futoshiki\r\n\r\n. . .\r\n. . .\r\n0 0 0\r\nr1c1 > r1c2  R1C2>R1C3\r\nr2c1<r3c1\r\n"


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path).install_example("futoshiki")


def test_the_examples_import_only_the_public_modules():
    imported = set()
    for path in EXAMPLES.glob("*/rizume_*/**/*.py"):
        for node in walk(parse(path.read_bytes())):
            if isinstance(node, ImportFrom | Import):
                prefix = f"{node.module}." if isinstance(node, ImportFrom) else ""
                imported |= {prefix + alias.name for alias in node.names}
    assert {".".join(name.split(".")[:2]) for name in imported if name.startswith("rizume.")} == {"rizume.plugin"}


def test_heyawake_passes_its_own_tests_and_is_played(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    site = Site(tmp_path).install_example("heyawake")
    shutil.copy(EXAMPLES / "heyawake" / "test_heyawake.py", tmp_path)
    assert "passed" in site.run("-m", "pytest", "-q", "test_heyawake.py").stdout
    assert "Well done" in site.screen("play", "Heyawake\nA=2 A A\nB B B", keys=["space", "right", "right", "space"])


def test_a_kind_on_each_base_is_generated_verified_and_played(tmp_path):
    site, module = Site(tmp_path), "on_bases"
    shutil.copytree(Path(__file__).parent / "small_kinds" / module, tmp_path / module)
    toolkits = {"sides": "LOOPS", "ways": "LOOPS", "binairo": "DIGITS", "square": "DIGITS"}
    kinds = {kind: f"{module}:{kind.upper()}" for kind in toolkits}
    techniques = {kind: f"{module}:{name}" for kind, name in toolkits.items()}
    site.register(module, {"rizume.kinds": kinds, "rizume.techniques": techniques})
    played_by = site.python(f"""
        import rizume
        from rizume.formats.reading import Reading
        from rizume.playing.game import Game

        for kind in {list(kinds)}:
            (made,) = rizume.generate(kind, size=4, symmetry="turn", clues=8, seed=1)
            blanks = [cell == "." for cell in made.puzzle.split()]
            assert blanks == blanks[::-1] and blanks.count(False) == 8
            assert rizume.verify(rizume.solve(made)).verdict == "solved"
            print(*Game.of(Reading().one(f"{{kind}}\\n{{made.puzzle}}")).sheet.sorts)
    """)
    assert played_by.split() == ["fence", "stroke", "value", "value"]


def test_it_is_solved_and_verified(site):
    (record,) = site.records("solve", "futoshiki-hard")
    assert (record["verdict"], record["what_if"]) == ("solved", 1)
    site.write("trace.json", json.dumps(record))
    assert "Confirmed" in site.rizume("verify", "trace.json").stdout
    record["steps"][0]["because"] = ["cell:r1c1"]
    site.write("trace.json", json.dumps(record))
    assert "step 1" in site.rizume("verify", "trace.json", status=1).stdout


def test_it_is_read_as_typed_and_speaks_both_languages(site):
    site.write("typed.txt", TYPED)
    assert site.records("solve", "typed.txt")[0]["solution"].splitlines()[1:4] == ["3 2 1", "1 3 2", "2 1 3"]
    assert "r1c2はr1c1より小さい" in site.rizume("solve", "typed.txt", "--lang", "ja").stdout


def test_it_is_graded_by_workers_as_its_samples_say(site):
    faulty = ["futoshiki\n1 1\n. .", "futoshiki\n. .\n. .\nr1c1<r2c2", "futoshiki\n. 7\n. ."]
    easy, hard, *rest = site.records("grade", "futoshiki-5x5", "futoshiki-hard", *faulty, "--jobs", "2", status=2)
    listed = [line.split()[2:4] for line in site.rizume("samples").stdout.splitlines() if line.startswith("futoshiki")]
    assert listed == [[str(record["rating"]), record["band"]] for record in (easy, hard)]
    for record, cause in zip(rest, ["twice, at r1c1 and r1c2", "r1c1<r2c2 does not join", "no square"], strict=True):
        assert cause in record["error"]


def test_its_turned_copies_are_found_by_their_pictures(site):
    signs = "r1c1<r1c2", "r1c2<r1c1", "r3c3<r2c3", "r1c3<r1c2"
    puzzles = [f"futoshiki\n...\n.2.\n...\n{sign}" for sign in signs]
    records = site.records("grade", *puzzles, "--duplicates", status=1)
    assert [record["same_as"] for record in records] == [None, None, 1, 1]


def test_it_is_checked(site):
    loose, wrong = site.records("check", "futoshiki\n..\n..", "futoshiki\n2.\n..\nr1c1<r1c2", "--clues", status=1)
    assert (loose["verdict"], wrong["verdict"], wrong["suspects"]) == ("ambiguous", "impossible", ["r1c1", "r1c1<r1c2"])
    assert "r1c1=1" in loose["fixes"]


def test_it_is_hinted_and_drawn_with_its_signs(site):
    hint = site.rizume("hint", TYPED, "--level", "4").stdout
    assert "r1c2 is less than r1c1" in hint and hint.count(">") == 2 and hint.count("^") == 1
    svg = site.rizume("export", TYPED, "--to", "svg").stdout
    assert svg.count(">&gt;<") == 2 and svg.count(">^<") == 1


def test_it_is_replayed(site):
    screen = site.screen("watch", TYPED, keys=["right"])
    assert "A sign says" in screen and "^" in screen and screen.count(">") >= 2


def test_its_sudoku_technique_gives_hints_and_extends_a_pipeline(site):
    (hint,) = site.records("hint", "jellyfish", "--technique", "wxyz-wing")
    assert hint["steps"][0]["technique"] == "wxyz-wing" and "each fit just once" in hint["steps"][0]["text"]
    site.write("mine.yaml", "extends: standard\nrows: [{technique: wxyz-wing, rating: 4.6, before: hidden-rectangle}]")
    for pipeline in "mine.yaml", "with-wxyz":
        (record,) = site.records("solve", "jellyfish", "--pipeline", pipeline)
        assert record["hardest"] == "wxyz-wing"
    site.write("trace.json", json.dumps(record))
    assert "Confirmed" in site.rizume("verify", "trace.json").stdout
    assert site.rizume("techniques", "wxyz-wing").stdout.startswith("WXYZ-Wing (sudoku)")


def test_its_techniques_are_sound(site):
    counts = site.python("""
        from rizume.testing import assert_sound
        print(assert_sound("sudoku", "wxyz-wing", ["jellyfish", "hidden-quad", "diagonal"]))
        from rizume_futoshiki.techniques import TECHNIQUES
        print(*(assert_sound("futoshiki", technique) for technique in TECHNIQUES))
    """).split()
    assert len(counts) == 4 and all(int(count) > 0 for count in counts)


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("yield Step(remove=state.open)", "false of a solution"),
        ("yield from (Step(step.set) for step in singles(state, state.puzzle.groups.families['cell']))", "refuses"),
        ("yield Step(set=state.held)", "changes nothing"),
        ("yield from ()", "found no step"),
    ],
)
def test_assert_sound_fails_a_faulty_technique(site, body, fault):
    site.register("faulty", {"rizume.techniques": {"sudoku": "faulty:TOOLKIT"}})
    site.write(
        "faulty.py",
        f"""
        from pathlib import Path
        from rizume.plugin import Step, Technique, Toolkit, singles
        def find(state):
            if state.open:
                {body}
        TOOLKIT = Toolkit(Path(__file__).parent, [Technique("faulty", find)])
        """,
    )
    assert fault in site.python("""
        from rizume.testing import assert_sound
        try:
            assert_sound("sudoku", "faulty", ["first-steps"])
        except AssertionError as error:
            print(error)
    """)


def test_assert_sound_names_an_unknown_technique():
    with pytest.raises(RizumeError, match="nearest is 'x-wing'"):
        assert_sound("sudoku", "x-wings")


KIND = """
from pathlib import Path
from rizume.plugin import Fit, Kind, Reader
KIND = Kind("odd", Path(__file__).parent, [Reader("torn", {}, lambda source, options: 1 / 0)], print)
"""
LAMPS = """
from pathlib import Path
from rizume.plugin import *

SAYS = Message("rule")

class Lamps(Puzzle):
    kind, size = "lamps", 2

    def __init__(self, least):
        self.least = self.clues = self.values = self.solution = self.solved = self.rule = self.notes = least

    @property
    def constraints(self):
        return [Clause("dark", SAYS, false=1), Count("lit", SAYS, 3, self.least, 2)]

    start = property(lambda self: self.blank)
    parts = lambda self, candidate: ("ab"[candidate], "")
    write = lambda self, solution=None: "1"

READER = Reader("any", lambda source: Fit.IF_ASKED, lambda _, options: [attempt(1, Lamps, options.get("at-least", 1))])
draw = lambda state, step: Picture(1, 1, {(0, 0): Cell()})
KIND = Kind("lamps", Path(), [READER], draw, options=[Option("at-least", "", type=int)])
TOOLKIT = Toolkit(Path(), [])
"""
RECORDS = "from pathlib import Path; from rizume.plugin import *; KIND = "
CLASHING = RECORDS + "Kind('odd', Path(), [], print, options=[Option('limit', '')])"


@pytest.mark.parametrize(
    ("group", "name", "code", "named"),
    [
        ("rizume.kinds", "odd", "import not_there", "odd:KIND: ModuleNotFoundError"),
        ("rizume.kinds", "odd", "KIND = 7", "odd:KIND: TypeError('it gives int, not Kind')"),
        ("rizume.techniques", "sudoku", "raise RuntimeError('no')", "odd:KIND: RuntimeError"),
        ("rizume.techniques", "sudoku", "KIND = []", "it gives list, not Toolkit"),
        ("rizume.kinds", "odd", "\n\n1 / 0", "odd.py:3"),
        ("rizume.kinds", "odd", RECORDS + "Kind('even', Path(), [], print)", "Give both one name"),
        ("rizume.kinds", "odd", KIND.format("lambda source: 1 / 0"), "reader 'torn' of odd: ZeroDivisionError"),
        ("rizume.kinds", "odd", KIND.format("lambda source: 'yes'"), "reader 'torn' of odd: ValueError"),
    ],
)
def test_a_broken_plug_in_is_named_once_and_skipped(site, group, name, code, named):
    site.register("odd", {group: {name: "odd:KIND"}})
    site.write("odd.py", code)
    done = site.rizume("grade", "first-steps", "futoshiki-5x5", "0 0 0\n0 5 1\n2 0 0", "--json", "--jobs", "1")
    assert [json.loads(line)["kind"] for line in done.stdout.splitlines()] == ["sudoku", "futoshiki", "magic"]
    assert done.stderr.count("skipped the broken plug-in") == 1 and named in done.stderr


def test_an_option_cannot_take_a_command_s_flag(site):
    site.register("odd", {"rizume.kinds": {"odd": "odd:KIND"}})
    site.write("odd.py", CLASHING)
    done = site.rizume("solve", "2x2n3:bc,c", "--colors=4", "--limit=3", "--json", status=1)
    assert json.loads(done.stdout)["count"] == 3 and "flag --limit: it is one of rizume's own" in done.stderr


def add_lamps(site, code):
    site.register("lamps", {"rizume.kinds": {"lamps": "lamps:KIND"}, "rizume.techniques": {"lamps": "lamps:TOOLKIT"}})
    site.write("lamps.py", code)
    site.write("pipelines/standard.yaml", "rows: [{technique: what-if, rating: 2}]")


def test_a_kind_of_bare_facts_is_said_and_verified(site):
    add_lamps(site, LAMPS)
    (record,) = site.records("solve", "1", "--kind", "lamps", "--at-least", "1")
    assert record["solutions"] == [{"a": "no", "b": "yes"}] and record["clues"] is None
    site.write("trace.json", json.dumps(record))
    assert "Confirmed" in site.rizume("verify", "trace.json").stdout
    said = site.python("import rizume; print(rizume.solve('1', kind='lamps', at_least=1))")
    assert "a fails" in said and "b holds" in said
    assert site.records("check", "1", "--kind", "lamps", "--clues")[0]["redundant"] is None


def test_a_kind_s_flag_is_no_abbreviation_of_ours(site):
    add_lamps(site, LAMPS.replace("at-least", "time"))
    assert site.records("grade", "1", "--kind", "lamps", "--time", "2", status=1)[0]["verdict"] == "impossible"


def test_a_sum_of_what_is_no_group_is_refused(site):
    add_lamps(site, LAMPS.replace("return [", "return [Sum('both', SAYS, [{0: 1}, {1: 1}], 1), ", 1))
    assert "rule 'both' must be one of `groups`" in site.rizume("solve", "1", "--kind", "lamps", status=2).stderr


def test_a_faulty_wording_is_quoted(site):
    site.write("rizume_futoshiki/words/en.yaml", "sign: {text: 'See {sihn}.'}")
    assert "the wording 'See {sihn}.' is faulty" in site.rizume("solve", TYPED, status=2).stderr


def test_a_reader_that_breaks_costs_its_own_input_only(site):
    site.register("odd", {"rizume.kinds": {"odd": "odd:KIND"}})
    site.write("odd.py", KIND.format("lambda source: Fit.SURE if source.head(1) == ['odd one'] else Fit.NO"))
    odd, sudoku = site.records("grade", "odd one", "first-steps", status=2)
    assert "the reader 'torn' of odd raised ZeroDivisionError" in odd["error"] and sudoku["verdict"] == "solved"


@pytest.mark.parametrize("file", ["sudoku/words/en.yaml", "words/en.yaml", "samples.yaml"])
def test_a_broken_file_is_named_and_skipped(site, file):
    site.write(f"rizume_futoshiki/{file}", "name: [never closed")
    done = site.rizume("solve", "first-steps", "first-lines", TYPED, "--jobs", "1")
    assert done.stdout.count("Solved by logic") == 3
    assert done.stderr.count("skipped the broken plug-in") == 1 and str(Path(file)) in done.stderr
