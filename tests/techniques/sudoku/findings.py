"""Steps of each technique, from its lesson and from random positions on grids of many shapes."""

import random
from functools import cache
from itertools import islice

from rizume.engine.model.boards import board_of
from rizume.engine.rules.rule import UNIQUE
from rizume.engine.solving.row import Sketch, finished
from rizume.jobs import lessons
from rizume.settings import Settings
from tests.engine.kernel.positions import LAYOUTS, random_sudoku

ROWS = Settings().pipeline_for("sudoku").rows
FEW = 4


@cache
def random_states():
    puzzles = [
        random_sudoku(grid, random.Random(seed), most_marks=2 + seed) for grid in LAYOUTS.values() for seed in range(3)
    ]
    return [puzzle.start.trusting(UNIQUE) for puzzle in puzzles]


def first_few(row, state):
    if not row.scanner:
        return [(state, step) for step in islice(row.steps(state), FEW)]
    findings = row.scanner.scan(state, **row.options).find(board_of(state), FEW)[:FEW]
    return [(state, finished(Sketch(row, finding, row.rating), state)) for finding in findings]


@cache
def found_by(technique):
    """Each step with its state. Nested chains and what-ifs are too slow to look for."""
    _, state, step = lessons.example("sudoku", technique)
    rows = [row for row in ROWS if row.technique.name == technique and technique not in ("nested-chain", "what-if")]
    return [
        (state, step),
        *(pair for each in (state, *random_states()) for row in rows for pair in first_few(row, each)),
    ]
