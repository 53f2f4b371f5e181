"""Puzzles to play, and a look into their games."""

from rizume.engine.solving.counting import take_census
from rizume.jobs import hints
from rizume.settings import Settings

LINES = "1 . . 2\n. 2 . .\n. 3 . 3\n. . . 1"
FUTOSHIKI = "futoshiki\n. . .\n. . .\n. . .\nr1c1>r1c2 r1c2>r1c3 r2c1<r3c1"
FENCES = "slitherlink\n3.\n12\n22"
SHADES = "shading\n312\n321"
BRIDGES = "bridges\n432?"


def at(game, name):
    return next(field for field in game.sheet.fields if field.name == name)


def entries(game):
    return game.puzzle.names(game.now.entries)


def hint_in(game):
    puzzle, played = game.for_solver()
    return hints.hint(puzzle, Settings(), played=played)


def solution_of(game):
    return take_census(game.puzzle).solutions[0]
