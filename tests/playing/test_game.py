import json
from pathlib import Path

import pytest

from rizume.cli.main import main
from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from rizume.formats.stored import games
from rizume.playing.game import Game, just_before
from rizume.playing.position import Position
from rizume.playing.saves import SaveFile
from tests.playing.games import at, hint_in
from tests.support import read, solve
from tests.tui.driving import EASY, X_WING

#: Written by the first release. Never write it anew.
FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "game-1.json"


@pytest.fixture
def game():
    """Its r1c2 is 8, and could be 3 or 7 as far as the clues show."""
    return Game.of(read(X_WING))


def mistakes(game):
    return hint_in(game).mistakes


def marks_in(game, cell):
    return "".join(value for value, candidate in at(game, cell).choices.items() if candidate & game.marks)


def test_marks_are_notes_until_all_are_filled_in(game):
    game.mark([at(game, "r1c2")], "3")
    assert mistakes(game) == []
    game.fill_marks()
    assert marks_in(game, "r1c2") == "378"
    game.mark([at(game, "r1c2")], "8")
    assert mistakes(game) == ["r1c2"]
    game.clear_marks()
    assert mistakes(game) == []


def test_erasing_a_wrong_entry_brings_back_the_marks_that_it_hid(game):
    game.fill_marks()
    game.enter(at(game, "r1c2"), "3")
    assert (marks_in(game, "r1c3"), mistakes(game)) == ("7", ["r1c2"])
    game.erase([at(game, "r1c2")])
    assert (marks_in(game, "r1c3"), mistakes(game)) == ("37", [])


def test_a_clue_stays_and_a_repeat_shows(game):
    assert not (
        game.enter(at(game, "r1c1"), "3")
        or game.erase([at(game, "r1c1")])
        or game.mark([at(game, "r1c1")], "3")
        or game.mark([at(game, "r1c2")], "1")
    )
    game.enter(at(game, "r1c4"), "9")
    assert game.puzzle.variables(game.review.clashing) == ["r1c4", "r1c9", "r3c6"]
    assert mistakes(game) == ["r1c4"]


def test_a_new_move_ends_redo_and_restart_can_be_undone(game):
    game.enter(at(game, "r1c2"), "8")
    game.enter(at(game, "r1c3"), "3")
    assert game.undo() and game.redo() and not game.redo()
    game.undo()
    game.enter(at(game, "r1c3"), "7")
    assert not game.redo()
    assert game.restart() and not game.now.entries
    assert game.undo() and game.puzzle.names(game.now.entries) == ["r1c2=8", "r1c3=7"]


@pytest.mark.parametrize("text", [X_WING, "four-by-four", "diagonal"])
@pytest.mark.parametrize("marked", [False, True])
def test_taking_hint_after_hint_wins(text, marked):
    game = Game.of(Reading().one(text))
    if marked:
        game.fill_marks()
    while not game.won:
        assert game.take(hint_in(game).steps)
    assert game.placed == solve(game.puzzle).outcome.solutions[0]
    again = games.read(games.write(game))
    assert (again.history, again.at) == (game.history, game.at)


def test_a_position_keeps_its_entries_and_eliminations():
    game = Game.of(read(f":0000:x:1+8{X_WING[2:]}:713::"))
    assert (game.puzzle.names(game.now.entries), marks_in(game, "r1c3")) == (["r1c2=8"], "3")


def test_practice_starts_where_the_technique_is_the_next_step():
    game = just_before(solve(Reading().one("x-wing")), "x-wing")
    assert [step.technique for step in hint_in(game).steps] == ["x-wing"]


def test_the_first_format_opens_with_its_history():
    game = games.read(FIRST_FORMAT.read_text())
    assert (game.title, game.puzzle.write(), game.now.complete) == ("朝刊", X_WING, True)
    assert (game.puzzle.names(game.now.entries), marks_in(game, "r1c3")) == (["r1c2=8"], "7")
    assert game.redo() and game.puzzle.names(game.now.entries) == ["r1c2=8", "r1c3=7"]
    while game.undo():
        pass
    assert game.now == Position()


def test_other_commands_read_a_saved_game_as_its_position(capsys):
    assert main(["hint", str(FIRST_FORMAT), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["steps"][0]["set"] != ["r1c2=8"]
    assert main(["solve", str(FIRST_FORMAT), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["entries"] == ["r1c2=8"]
    assert main(["watch", str(FIRST_FORMAT)]) == 0


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": "rizume-game/2"}, "'rizume-game/2'.*Upgrade"),
        ({"done": 99}, "`done`"),
        ({"moves": {}}, "`moves` is no list"),
        ({"moves": [3]}, "move 1"),
        ({"moves": [{}, {"enter": ["r0c0=1"]}]}, "move 2.*r0c0=1"),
        ({"moves": [{"enter": ["r1c1=2"]}]}, "move 1.*filled"),
        ({"moves": [{"cross": ["r1c2=3"]}]}, "move 1.*`cross` cannot hold 'r1c2=3'"),
        ({"moves": [{"color": {"r0c0": "teal"}}]}, "move 1.*cannot hold 'r0c0'"),
        ({"moves": [{"color": {"r1c2": ["red"]}}]}, "move 1.*cannot hold.*red"),
        ({"moves": [{"color-mark": {"r1c2": "teal"}}]}, "move 1.*no candidate"),
        ({"seconds": -1}, "`seconds` is below 0"),
        ({"kind": "chess"}, "unknown kind"),
        ({"puzzle": "123"}, "."),
    ],
)
def test_a_faulty_game_is_refused_with_the_reason(change, said):
    with pytest.raises(InputError, match=said):
        read(json.dumps(json.loads(FIRST_FORMAT.read_text()) | change))


def test_a_game_keeps_its_moves_inside_a_fence_or_below_a_comment():
    text = FIRST_FORMAT.read_text()
    assert (
        read(f"```json\n{text}```").position_fields
        == read(f"# Monday\n{text}").position_fields
        == read(text).position_fields
        != {}
    )


def test_a_game_that_was_cut_short_is_refused():
    with pytest.raises(InputError, match="damaged"):
        read(FIRST_FORMAT.read_text()[:-20])


def moved(save_file, cell="r1c2", value="8"):
    save_file.game.enter(at(save_file.game, cell), value)
    save_file.save()
    return save_file


def test_the_same_puzzle_resumes_and_another_does_not(saves):
    first = moved(saves.start(Game.of(read(X_WING))))
    assert saves.start(Game.of(read(X_WING))).game.history == first.game.history
    assert saves.start(Game.of(read(EASY))).path is None


def test_two_windows_on_one_game_keep_both(saves):
    one = moved(saves.start(Game.of(read(X_WING))))
    other = saves.start(Game.of(read(X_WING)))
    moved(one, "r1c3", "3"), moved(other, "r1c3", "7")
    assert one.path != other.path
    assert {game.now.entries for _, game in saves.unfinished()} == {one.game.now.entries, other.game.now.entries}


def test_a_failed_save_leaves_the_old_file_whole(saves, monkeypatch):
    save_file = moved(saves.start(Game.of(read(X_WING))))
    before = save_file.path.read_text()

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        moved(save_file, "r1c3", "3")
    assert "No space" in save_file.fault
    assert [path.read_text() for path in saves.folder.iterdir()] == [before]
    save_file.save()
    assert not save_file.fault and save_file.path.read_text() != before


def test_a_file_that_turns_up_under_the_chosen_name_is_kept(saves, game):
    save_file = SaveFile(game, saves, Path("mine.json"))
    Path("mine.json").write_text("other work")
    assert moved(save_file).path.parent == saves.folder
    assert Path("mine.json").read_text() == "other work"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["puzzle.txt", "--save", "puzzle.txt"], "exists"),
        (["puzzle.txt", "--save", "no/game.json"], "no folder"),
        (["--resume"], "no unfinished game"),
        (["savory-foods"], "nothing to fill in, so it cannot be played"),
        (["aab\nabb", "--kind", "samegame"], "nothing to fill in"),
        (["--kind", "map"], "no board to type into"),
        (["puzzle.txt"], "needs a terminal"),
    ],
)
def test_play_refuses(arguments, said, capsys):
    Path("puzzle.txt").write_text(X_WING)
    assert main(["play", *arguments]) == 2
    assert said in capsys.readouterr().err
    assert Path("puzzle.txt").read_text() == X_WING


def test_the_file_of_a_released_game_is_still_found_by_its_puzzle(saves):
    saves.folder.mkdir()
    (saves.folder / "sudoku-13b0d0b1.json").write_text(FIRST_FORMAT.read_text())
    assert saves.start(Game.of(read(X_WING))).game.title == "朝刊"


def test_other_rules_make_another_game(saves):
    save_file = saves.start(Game.of(read("1 . 1\n2 . 2", "numberlink")))
    save_file.game.draw(save_file.game.sheet.fields[:1], 1)
    save_file.save()
    assert saves.start(Game.of(read("1 . 1\n2 . 2", "numberlink"))).path == save_file.path
    assert saves.start(Game.of(read("1 . 1\n2 . 2", "numberlink", rules="fill"))).path is None


def test_time_alone_never_overwrites_another_window_or_makes_a_file(saves):
    one = moved(saves.start(Game.of(read(X_WING))))
    other = saves.start(Game.of(read(X_WING)))
    moved(one, "r1c3", "3")
    other.game.seconds = 50
    other.save_time()
    assert [game.now for _, game in saves.unfinished()] == [one.game.now]
