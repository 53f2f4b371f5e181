"""Heavy clues and questions are worked through under the time limit, and not on reading."""

import json

import pytest

from rizume.cli.main import main
from rizume.engine import clock
from rizume.jobs.verifying import verify
from tests.support import read, solve, solved_and_verified, stored

CLUES = "categories: " + str({letter: [f"{letter}{n}" for n in range(6)] for letter in "abcdef"}) + "\nclues:\n"
CLUES += "".join(f"  - a{n} + b{n} + c{n} < d{n} + e{n} + f{n}\n" for n in range(6))
QUESTION = f"facts: {{p: {list(range(60))}}}\nask: p(A) and p(B) and A * B == 58"


@pytest.mark.parametrize("text", [CLUES, QUESTION])
@pytest.mark.parametrize("command", ["solve", "grade", "check --clues", "hint", "hint --all"])
def test_a_command_ends_as_a_timeout(text, command, tmp_path, capsys):
    (tmp_path / "heavy.yaml").write_text(text)
    arguments = [*command.split(), str(tmp_path / "heavy.yaml"), "--time-limit", "1e-9"]
    main([*arguments, "--json"])
    record = json.loads(capsys.readouterr().out)
    assert record["count"] is None
    assert record["steps"] == [] if "hint" in command else record["verdict"] == "timeout"
    main(arguments)
    said = capsys.readouterr()
    assert "time" in said.out and "fault" not in said.err


def test_no_clue_is_listed_once_the_time_is_up():
    puzzle = read(CLUES)
    with clock.limit(None, lambda: True):
        assert solve(puzzle).verdict == "timeout"
    assert not any("rows" in vars(clue) for clue in puzzle.clues)


def test_a_large_question_is_not_matched_once_the_time_is_up():
    puzzle = read(QUESTION)
    with clock.limit(None, lambda: True):
        record = stored(solve(puzzle))
    assert not puzzle.grounded
    assert verify(record).trace.verdict == "timeout"


def test_a_large_question_gets_its_answers_in_time():
    trace = solved_and_verified(read(QUESTION))
    assert [trace.puzzle.as_values(answer)["A"] for answer in trace.outcome.solutions] == ["1", "2", "29", "58"]
