"""One mechanism for every kind: hints win its games, and no move spoils its picture or its file."""

import json
import random
from pathlib import Path

import pytest

from rizume.cli.main import main
from rizume.engine.errors import InputError
from rizume.formats.reading import Reading
from rizume.formats.stored import games
from rizume.playing.game import Game, just_before
from rizume.playing.pictures import picture_of
from rizume.view.terminal.canvas import plain
from rizume.view.words import LANGUAGES, Words
from tests.engine.test_proofs import KILLER
from tests.playing.games import BRIDGES, FENCES, FUTOSHIKI, LINES, SHADES, at, entries, hint_in, solution_of
from tests.support import read, solve

pytestmark = pytest.mark.usefixtures("plug_ins")
WITH_VALUES = ["four-by-four", "send-more-money", "open-rows", "long-division", "map-pair", "magic-3x3"]
WITH_VALUES += ["logic-bake-sale", "logic-picnic", FUTOSHIKI, BRIDGES]
PUZZLES = [*WITH_VALUES, "first-lines", "five-states", FENCES, SHADES, f"{SHADES} facts"]


def game_of(text, **options):
    return Game.of(Reading(options=options).one(text))


def clashing(game):
    return [field.name for field in game.sheet.fields_with(game.review.clashing)]


@pytest.mark.parametrize(("text", "marked"), [(text, False) for text in PUZZLES] + [(t, True) for t in WITH_VALUES])
def test_hint_after_hint_wins_and_nothing_clashes_on_the_way(text, marked):
    game = game_of(text)
    if marked:
        game.fill_marks()
    while not game.won:
        assert not game.review.clashing and not game.review.broken
        assert game.take(hint_in(game).steps)
    assert not hint_in(game).steps and not hint_in(game).mistakes


def random_move(game, rng):
    field = rng.choice(game.sheet.fields)
    value = rng.choice(list(field.choices))
    if field.sort == "value":
        moves = [lambda: game.enter(field, value), lambda: game.mark([field], value)]
        moves.append(lambda: game.color_marks([field], value, "pink"))
    else:
        moves = [lambda: game.draw([field], rng.choice([1, 1, 2])), lambda: game.cross([field], True)]
    if field.spots:
        moves.append(lambda: game.color_cells([field], "teal"))
    rng.choice([*moves, moves[0], lambda: game.erase([field])])()


@pytest.mark.parametrize("text", PUZZLES)
def test_wrong_moves_hide_no_clue_and_no_entry_and_are_saved(text):
    game, rng = game_of(text), random.Random(1)
    bare = picture_of(game)
    for _ in range(60):
        random_move(game, rng)
        picture = picture_of(game, game.review.clashing)
        assert plain(picture) and picture.cells.keys() == bare.cells.keys()
        assert all(picture.cells[spot].text.startswith(cell.text) for spot, cell in bare.cells.items() if cell.given)
        lines = picture.strokes | picture.fences
        for field in game.sheet.fields_with(game.now.entries | game.now.crosses):
            assert all(lines[between].crossed == game.is_crossed(field) for between in field.edges)
            assert field.edges or any(picture.cells[spot].text or picture.cells[spot].shape for spot in field.spots)
        for rule in game.review.broken:
            assert all("{" not in Words(language, game.puzzle).broken(rule) for language in LANGUAGES)
    assert game.won or hint_in(game).mistakes or hint_in(game).steps
    again = games.read(games.write(game))
    assert (again.history, again.at) == (game.history, game.at)


@pytest.mark.parametrize(
    ("text", "moves", "blamed"),
    [
        (FUTOSHIKI, "r3c3=2 r1c1=2 r1c2=3", ["r1c2"]),
        ("send-more-money", "M=0", ["M"]),
        ("send-more-money", "M=1 D=7 E=5 Y=3", ["E", "D", "Y"]),
        ("five-states", "Florida=blue Alabama=red Georgia=red", ["Alabama", "Georgia"]),
        ("logic-bake-sale", "Ada=4 gold=3", ["sign 3"]),
        ("logic-bake-sale", "plum=1 plum=2", ["cake 1", "cake 2"]),
        (LINES, "r4c3-r4c4 r1c1-r1c2 r1c2-r2c2", ["r1c1-r1c2", "r1c2-r2c2"]),
        (FENCES, "r3c2-bottom r1c1-top r1c2-top r1c2-left", ["r1c1-top", "r1c2-top", "r1c2-left"]),
        (SHADES, "r1c1=black r2c1=black r2c2=black", ["r2c1", "r2c2"]),
    ],
)
def test_just_the_entries_that_break_a_rule_clash(text, moves, blamed):
    game = game_of(text)
    game.return_to(game.now._replace(entries=sum(1 << game.puzzle.candidate(name) for name in moves.split())))
    assert clashing(game) == blamed
    assert hint_in(game).mistakes


def test_a_wrong_cross_is_a_mistake():
    game = game_of(SHADES)
    game.cross([at(game, "r1c1")], True)
    assert (clashing(game), hint_in(game).mistakes) == (["r1c1"], ["r1c1"])


def test_among_several_solutions_an_entry_that_leaves_none_is_the_mistake():
    game = game_of("five-states")
    game.enter(at(game, "Mississippi"), "blue")
    assert not hint_in(game).mistakes
    game.enter(at(game, "Georgia"), "red")
    assert not game.review.clashing and hint_in(game).mistakes in (["Mississippi"], ["Georgia"])


def test_joined_pairs_win_only_where_cells_may_stay_empty():
    loose, full = (game_of("1 . 1\n. . .\n2 . 2", rules=rules) for rules in ("classic", "fill"))
    for game in loose, full:
        game.draw([at(game, name) for name in ("r1c1-r1c2", "r1c2-r1c3", "r3c1-r3c2", "r3c2-r3c3")], 1)
    assert loose.won and not full.won
    assert "must not stay empty" in Words("en", full.puzzle).broken(full.review.broken[0])


def test_a_picture_that_does_not_show_a_variable_is_refused():
    with pytest.raises(InputError, match="cannot be played, since its picture has no place to write 'r1c1'"):
        Game.of(read(KILLER))


@pytest.mark.parametrize(("sample", "technique"), [("link-corner", "corner"), ("map-chain", "color-chain")])
def test_practice_starts_part_of_the_way(sample, technique):
    game = just_before(solve(Reading().one(sample)), technique)
    assert not game.won and not hint_in(game).mistakes
    assert technique in [step.technique for step in hint_in(game).steps]


def saved_after_a_hint(text):
    game = game_of(text)
    game.take(hint_in(game).steps)
    Path("game.json").write_text(games.write(game))
    return game


def test_a_saved_numberlink_is_solved_from_its_position(capsys):
    game = saved_after_a_hint("first-lines")
    assert main(["solve", "game.json", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["lines"], err) == (entries(game), "")


def test_another_kind_is_hinted_from_its_position_and_says_that_it_is_solved_from_the_start(capsys):
    game = saved_after_a_hint("map-pair")
    assert main(["hint", "game.json", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["steps"][-1]["set"] == game.puzzle.names(hint_in(game).steps[-1].set)
    for command in "solve", "watch":
        assert main([command, "game.json"]) == 0
        assert "without the game's moves" in capsys.readouterr().err
    field = next(field for field in game.sheet.fields if not field.scope & game.placed)
    game.enter(field, field.value_in(~solution_of(game)))
    Path("game.json").write_text(games.write(game))
    assert main(["hint", "game.json", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["mistakes"] == [field.name]


@pytest.mark.parametrize("text", ["five-states", "logic-picnic", "open-rows", "first-lines", FUTOSHIKI])
def test_the_same_puzzle_goes_on_with_its_game(text, saves):
    save_file = saves.start(Game.of(Reading().one(text), "a title"))
    save_file.game.take(hint_in(save_file.game).steps[:1])
    save_file.save()
    again = saves.start(game_of(text))
    assert (again.path, again.game.history) == (save_file.path, save_file.game.history)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("text", ["grid-market", "grid-weddings", "knights-bridge", "knights-council"])
def test_a_box_of_a_logic_grid_is_named_in_words(text, language):
    sheet = game_of(text).sheet
    names = {Words(language, sheet.puzzle).say(sheet.name_of(field)) for field in sheet.fields}
    assert len(names) == len(sheet.fields) and not any("=" in name for name in names)
