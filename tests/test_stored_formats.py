"""The schema of the record, and files that every later release must open. Never regenerate a fixture: add one."""

import json
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import rizume
from rizume.cli.main import main
from rizume.engine.kinds import registry
from rizume.formats.samples import samples_of
from rizume.jobs.generating import generators

SCHEMA = json.loads((files("rizume") / "schema" / "rizume-1.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
FIXTURES = Path(__file__).parent / "fixtures"
PIPELINE = FIXTURES / "pipeline-1.yaml"
GAME = FIXTURES / "game-1.json"
KINDS = ["sudoku", "numberlink", "arithmetic", "map", "logic", "magic", "samegame"]
KINDS += ["slitherlink", "masyu", "hashi", "nurikabe", "hitori", "akari", "star-battle", "nonogram", "shikaku"]
KINDS += ["kakuro", "kenken", "skyscrapers"]
SIZES = {"sudoku": ["--size", "4"], "numberlink": ["--size", "4"], "samegame": ["--size", "4"]}


def trace_of(kind):
    return FIXTURES / f"trace-1-{kind}.json"


def kept(kind):
    return json.loads(trace_of(kind).read_text(encoding="utf-8"))


@pytest.fixture
def written(capsys):
    """What a command writes, once the schema has accepted it and has a description of each of its fields."""

    def run(*args):
        main([*map(str, args), "--json"])
        records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert records
        for record in records:
            VALIDATOR.validate(record)
            assert set(record) <= set(SCHEMA["$defs"]["hint" if args[0] == "hint" else "record"]["properties"])
        return records

    return run


def test_the_schema_is_one():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("command", ["solve", "solve --answer", "grade", "check --clues", "hint", "hint --all"])
def test_each_command_of_each_kind_fits_the_schema(written, kind, command):
    name, *flags = command.split()
    (record,) = written(name, trace_of(kind), *flags)
    assert record["steps"] if name == "hint" else record["kind"] == kind


@pytest.mark.parametrize("kind", generators())
def test_generated_puzzles_fit_the_schema(written, kind):
    assert written("generate", kind, "--seed", 1, "--jobs", 1, *SIZES.get(kind, []))[0]["verdict"] == "solved"


def test_the_other_verdicts_fit_the_schema(written):
    ungraded = [name for kind in KINDS for name, sample in samples_of(kind).items() if sample.rating is None]
    records = [
        *written("solve", *ungraded, "11" + "." * 79, "no-such.txt", "--limit", 3, "--jobs", 1),
        *written("check", *ungraded, "x-wing", "--up-to", 2, "--clues", "--jobs", 1),
        *written("grade", "nested-chain", "--time-limit", 0.001),
    ]
    assert {record["verdict"] for record in records} >= {"ambiguous", "impossible", "stuck", "timeout", "unreadable"}


def test_chains_and_positions_fit_the_schema(written):
    assert any("chain" in step["marks"] for step in written("solve", "w-wing")[0]["steps"])
    assert written("grade", GAME)[0]["entries"]


def first_case(record):
    return next(step for step in record["steps"] if step["cases"])["cases"][0]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: record.pop("format"),
        lambda record: record.update(format="rizume/2"),
        lambda record: record.update(verdict="nearly"),
        lambda record: record.update(verdict="unreadable"),
        lambda record: record.update(puzzle=None),
        lambda record: record.update(count=-1),
        lambda record: record.update(rating="6.0"),
        lambda record: record.update(rating=None),
        lambda record: record.update(assumes=["luck"]),
        lambda record: record.update(mistakes="r1c1"),
        lambda record: record["solutions"][0].update(r1c1=1),
        lambda record: record["steps"][0].pop("because"),
        lambda record: record["steps"][0].update(set="r1c1=1"),
        lambda record: first_case(record).pop("if"),
        lambda record: first_case(record)["steps"][0].update(text=None),
    ],
)
def test_the_schema_refuses_a_spoiled_record(spoil):
    record = kept("sudoku")
    spoil(record)
    assert not VALIDATOR.is_valid(record)


def test_every_kind_has_a_kept_trace():
    assert set(registry.kinds()) == set(KINDS)
    assert any(rule.startswith("swap:") for step in kept("sudoku")["steps"] for rule in step["because"])
    assert kept("sudoku")["what_if"] == 1


@pytest.mark.parametrize("kind", [*KINDS, "killer"])
def test_a_kept_trace_verifies_and_replays(kind, capsys):
    record, solution = kept(kind), rizume.verify(trace_of(kind))
    VALIDATOR.validate(record)
    assert (solution.verdict, solution.solution, solution.rating) == ("solved", record["solution"], record["rating"])
    assert [step.text for step in solution.steps] == [step["text"] for step in record["steps"]]
    assert main(["watch", str(trace_of(kind))]) == 0
    assert record["steps"][-1]["text"] in capsys.readouterr().out


def test_the_kept_pipeline_grades():
    result = rizume.grade(trace_of("sudoku"), pipeline=PIPELINE)
    assert (result.pipeline, result.band, result.hardest) == ("rectangles", "fierce", "what-if")
    assert rizume.grade("first-steps", pipeline=PIPELINE).band == "gentle"


def test_the_kept_game_opens():
    assert rizume.grade(GAME).puzzle == json.loads(GAME.read_text(encoding="utf-8"))["puzzle"]


@pytest.mark.parametrize(
    ("fixture", "format", "command"),
    [
        (trace_of("magic"), "rizume", ["verify"]),
        (trace_of("magic"), "rizume", ["watch"]),
        (trace_of("magic"), "rizume", ["solve"]),
        (PIPELINE, "rizume-pipeline", ["grade", "first-steps", "--pipeline"]),
        (GAME, "rizume-game", ["hint"]),
    ],
)
def test_a_later_format_is_refused_by_name(fixture, format, command, tmp_path, capsys):
    later = tmp_path / fixture.name
    later.write_text(fixture.read_text(encoding="utf-8").replace(f"{format}/1", f"{format}/2"), encoding="utf-8")
    assert main([*command, str(later)]) == 2
    said = "".join(capsys.readouterr())
    assert f"'{format}/2'" in said and "Upgrade rizume" in said


@pytest.mark.parametrize("name", ["map", "zebra", "question"])
def test_a_trace_keeps_names_that_a_typed_file_would_merge(name):
    record = json.loads((FIXTURES / f"trace-1-{name}-names.json").read_text(encoding="utf-8"))
    assert rizume.verify(record).puzzle == record["puzzle"]
