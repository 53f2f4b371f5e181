"""A flag that cannot apply is refused, and never ignored."""

import pytest

import rizume as api
from tests.cli.test_export_inputs import GAME


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("generate sudoku", "--rules fill"),
        ("generate sudoku", "--pairs 3"),
        ("generate arithmetic", "--symmetry turn"),
        ("generate magic", "--rules classic"),
        ("grade x-wing --json", "--csv"),
        ("export x-wing --to text", "--font a.ttf"),
        ("export x-wing --to text", "--title A"),
        ("export x-wing --to url", "--paper a4"),
        ("export x-wing --to svg", "--per-page 4"),
        ("export x-wing --to svg", "--pipeline se"),
        ("export x-wing --to lp", "--assume unique,full"),
        ("export x-wing --to text", "--no-what-if"),
        ("export x-wing --to html", "--paper a4"),
        ("export x-wing --to html", "--walkthrough"),
        ("export x-wing --to markdown", "--font a.ttf"),
        ("export x-wing --to svg", "--path short"),
        ("export x-wing --to pdf", "--path short"),
        ("export x-wing --to pdf --walkthrough", "--per-page 2"),
        ("play --resume", "--kind sudoku"),
        ("play --resume", "--rules fill"),
        ("play --kind sudoku", "--rules fill"),
    ],
)
def test_a_command_refuses(rizume, command, flag):
    run = rizume(*command.split(), *flag.split())
    assert (run.status, run.out) == (2, "")
    assert f"{flag.split()[0]} does not apply" in run.err


def test_a_saved_trace_is_not_solved_or_read_anew(rizume, tmp_path):
    trace = tmp_path / "trace.json"
    trace.write_text(rizume("solve", "four-by-four", "--json").out)
    assert rizume("watch", trace, "--kind", "sudoku").status == 0
    assert "--pipeline does not apply to a saved trace" in rizume("watch", trace, "--pipeline", "se").err
    assert "not magic" in rizume("watch", trace, "--kind", "magic").err


def test_a_saved_game_is_of_its_own_kind(rizume):
    assert "not magic" in rizume("play", GAME, "--kind", "magic").err


def test_the_language_may_come_before_the_command(rizume):
    assert rizume("--lang", "ja", "grade", "x-wing").out == rizume("grade", "x-wing", "--lang", "ja").out
    assert "手目" in rizume("--lang", "ja", "grade", "x-wing").out


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.generate("arithmetic", symmetry="none"),
        lambda: api.generate("sudoku", options={"rules": "fill"}),
        lambda: api.generate("sudoku", jobs=2, scheduler="unused"),
        lambda: api.grade_all("x-wing", jobs=2, scheduler="unused"),
    ],
)
def test_the_api_refuses(call):
    with pytest.raises(api.InputError, match="does not apply"):
        call()
