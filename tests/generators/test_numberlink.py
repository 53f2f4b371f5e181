from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError, NotFoundError
from rizume.engine.solving.counting import take_census
from rizume.generators.numberlink.cover import Cover
from rizume.generators.numberlink.flaws import Mender
from rizume.generators.numberlink.plan import CoverPlan
from rizume.jobs.generating import Request, generate, make_one
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.settings import Settings
from tests.generators.test_generate import made
from tests.puzzles.numberlink.support import brute_force


def settled(plan, seed):
    cover = Cover(plan, Random(seed))
    cover.stir(20 * cover.grid.area, cover.grid.cells)
    assert any(cover.settle() for _ in range(200))
    return cover


def puzzle_of(cover):
    pairs = {str(label): (line.route[0], line.route[-1]) for label, line in enumerate(cover.lines, 1)}
    return Numberlink(LinkBoard(cover.grid.height, cover.grid.width, pairs))


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize(("width", "height", "pairs"), [(6, 5, 4), (11, 11, 9), (12, 11, 8), (25, 25, 33)])
def test_a_cover_fills_its_grid_with_lines_that_never_run_beside_themselves(width, height, pairs, symmetric):
    cover = settled(CoverPlan(width, height, pairs, 2, "turn" if symmetric else "none"), 1)
    grid, routes = cover.grid, [line.route for line in cover.lines]
    assert sorted(cell for route in routes for cell in route) == list(range(grid.area))
    for line in cover.lines:
        assert all(grid.between(*link) for link in pairwise(line.route))
        assert grid.inside(line.cells) == grid.along(line.route)
    ends = {end for route in routes for end in (route[0], route[-1])}
    assert (ends == {grid.area - 1 - end for end in ends}) == symmetric


def test_a_flaw_is_a_second_solution():
    covers = [settled(CoverPlan(5, 5, 4, 1), seed) for seed in range(40)]
    flawed = [cover for cover in covers if Mender(cover).flaws()]
    assert flawed and all(len(brute_force(puzzle_of(cover))) > 1 for cover in flawed)


def test_mending_leaves_no_flaw():
    cover = settled(CoverPlan(15, 15, 11, 2), 1)
    mender = Mender(cover)
    assert mender.flaws()
    assert any(mender.mend() for _ in range(20)) and not Mender(cover).flaws()
    assert take_census(puzzle_of(cover)).solutions


@pytest.mark.parametrize(
    ("size", "options"),
    [((5, 5), {}), ((8, 6), {"pairs": 6}), ((6, 6), {"rules": "flow"}), ((10, 10), {"rules": "fill"}), ((4, 25), {})],
)
def test_it_fills_its_grid_and_no_pair_touches(size, options):
    trace = made("numberlink", size=size, options=options)
    grid = [line.split() for line in trace.puzzle.write().splitlines()]
    assert (len(grid[0]), len(grid)) == size
    assert not any(a == b != "0" for line in [*grid, *zip(*grid, strict=True)] for a, b in pairwise(line))
    assert "0" not in trace.puzzle.write(trace.outcome.solutions[0]).split()
    assert len(trace.puzzle.board.labels) == options.get("pairs", len(trace.puzzle.board.labels))


def test_a_large_board_has_no_trivial_pair():
    trace = made("numberlink", size=(13, 13), band="medium")
    board, lengths = trace.puzzle.board, Counter(trace.puzzle.write(trace.outcome.solutions[0]).split())
    for label in board.labels:
        (row, column), (other_row, other_column) = (divmod(cell, 13) for cell in board.pairs[label])
        down, across = abs(row - other_row), abs(column - other_column)
        assert down + across > 2
        assert lengths[board.names[label]] >= max(6, down + 2, across + 2)


@pytest.mark.parametrize("size", [(7, 6), (11, 11), (12, 9)])
def test_symmetric_clues(size):
    trace = made("numberlink", size=size, options={"symmetry": "turn"})
    pattern = [cell != "0" for cell in trace.puzzle.write().split()]
    assert pattern == pattern[::-1]


@pytest.mark.parametrize("band", ["easy", "hard", "expert"])
def test_by_band(band):
    assert made("numberlink", size=(8, 8), band=band).grade.band == band


def test_by_technique_and_without_what_ifs():
    assert "crossing" in made("numberlink", size=(8, 8), needs="crossing").techniques
    assert not made("numberlink", size=(8, 8), settings=Settings(what_if=False)).what_if


def test_the_seed_alone_decides():
    def puzzles(seed, jobs):
        return [record["puzzle"] for record in generate(Request("numberlink", (7, 7)), 3, seed, Workers(jobs))]

    assert puzzles(1, 1) == puzzles(1, 2) != puzzles(2, 1)


def test_what_cannot_be_made_is_refused_or_ends_at_the_budget():
    with pytest.raises(InputError, match="no symmetric 12×12"):
        make_one(Request("numberlink", (12, 12), options={"symmetry": "turn", "pairs": 9}), 1)
    with pytest.raises(NotFoundError, match="in 5 tries"):
        make_one(Request("numberlink", (15, 15), options={"pairs": 2}, tries=5), 1)
