"""A lemma's evidence is tested against the bare board, and `verify` refuses a trace with a false one."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import ProofError
from rizume.engine.rules.rule import UNIQUE
from rizume.engine.solving import solver
from rizume.formats.reading import Reading
from rizume.jobs.verifying import verify
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.settings import Settings
from tests.puzzles.numberlink.support import RULE_SETS, board, random_boards
from tests.support import solve, stored

BOARD = "1..2 .3.. ...3 2..1"
PAIRS, RIM = "1:r1c1,r4c4:2:r1c4,r4c1", "eeessswwwnnn"


@pytest.mark.parametrize(
    "name",
    [
        "end:r1c1",
        "through:r1c2",
        "fill:r1c2",
        "cell:r1c2",
        "same:r1c1-r1c2",
        "ring:r2c3,r2c4,r3c4,r3c3",
        "shortcut:r1c2,r1c3,r2c3,r2c2",
        "touch:1:r1c2-r1c3",
        "bend:r1c2:r3c4",
        "cut:1:r1c1:r1c1..r1c2,r2c1",
        "island:r1c2..r1c3",
        f"cross:{PAIRS}:{RIM}",
        "tangle:1,2:",
    ],
)
def test_a_true_name_gives_its_rule(name):
    assert board(BOARD).rule_named(name).name == name


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("end:r1c2", "no rule"),
        ("fill:r1c1", "is a clue"),
        ("same:r1c4-r2c1", "not neighbors"),
        ("ring:r1c1,r1c2", "at least four"),
        ("shortcut:r1c1,r1c2,r1c3,r2c3", "r2c3 is not next to r1c1"),
        ("touch:0:r1c2-r1c3", "no label"),
        ("bend:r1c2:r3c3", "not on a diagonal"),
        ("bend:r1c3:r3c1", "has a clue"),
        ("bend:r1c1:r2c2", "has a clue"),
        ("cut:1:r1c1:r1c1..r4c4", "holds both ends"),
        ("cut:1:r1c1:r1c2", "outside the region"),
        ("cut:9:r1c1:r1c1", "no label"),
        ("island:r1c1..r1c2", "holds a clue"),
        (f"cross:1:r1c1,r1c4:2:r4c4,r4c1:{RIM}", "do not alternate"),
        (f"cross:1:r1c1,r4c4:1:r1c4,r4c1:{RIM}", "two labels"),
        (f"cross:{PAIRS}:eeesss", "no closed walk"),
        (f"cross:{PAIRS}:nnss", "no closed walk"),
        (f"cross:{PAIRS}:{RIM}eeessswwwnnn", "over itself"),
        (f"cross:{PAIRS}:up", "n, e, s and w"),
        ("tangle:1,3:", "does not show it"),
        ("tangle:1,2:9", "a digit from 0 to 8"),
        ("tangle:1,2:4", "branches"),
        ("tangle:1,2:0003", "outside the board"),
        ("gap:r1c2:", "does not show it"),
        ("gap:r1c1:", "does not show it"),
        ("pocket:r1c2:", "does not show it"),
        ("wall:1:", "does not show it"),
        ("other-end:1", "are shown"),
        ("cut:1", "no rule"),
        ("end:r9c9", "no cell"),
    ],
)
def test_false_evidence_is_refused(name, why):
    with pytest.raises(ProofError, match=why):
        board(BOARD).rule_named(name)


@pytest.mark.parametrize("name", ["shortcut:r1c2,r1c3,r2c3,r2c2", "touch:1:r1c2-r1c3", "bend:r1c2:r2c3"])
def test_a_reroute_takes_uniqueness_under_classic_nothing_under_flow_and_is_false_under_fill(name):
    assert board(BOARD).rule_named(name).assumes == {"unique"}
    assert not board(BOARD, "flow").rule_named(name).assumes
    with pytest.raises(ProofError, match="beside itself"):
        board(BOARD, "fill").rule_named(name)


def test_no_random_crossing_that_is_accepted_rules_out_a_solution():
    rng, accepted = random.Random(1), 0
    for puzzle, solutions in random_boards("classic"):
        grid, names = puzzle.board.grid, puzzle.board.names[1:]
        for _ in range(10):
            top, bottom = sorted(rng.sample(range(grid.height), 2))
            left, right = sorted(rng.sample(range(grid.width), 2))
            across, down = right - left, bottom - top
            sides = ["e" * across, "s" * down, "w" * across, "n" * down]
            moves = "".join(sides if rng.random() < 0.5 else [sides[n] for n in (1, 0, 3, 2)])
            first, *rest = (f"r{row + 1}c{column + 1}" for row in (top, bottom) for column in (left, right))
            (one, other), (second, third, fourth) = rng.sample(names, 2), rng.sample(rest, 3)
            try:
                rule = puzzle.rule_named(f"cross:{one}:{first},{second}:{other}:{third},{fourth}:{moves}")
            except ProofError:
                continue
            accepted += 1
            assert not any(rule.broken(puzzle.solved_as(solution)) for solution in solutions), rule
    assert accepted > 10


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_lemma_that_a_random_diagram_bears_out_is_false_of_a_solution(rules):
    """Each diagram is part of a solution, but for a few links."""
    rng, accepted = random.Random(2), Counter()
    for puzzle, solutions in random_boards(rules) + random_boards(rules, 20, hidden=True):
        grid, names = puzzle.board.grid, puzzle.board.names[1:]
        granted = UNIQUE | puzzle.promises(solutions[0]) if len(solutions) == 1 else frozenset()
        for solution in solutions[:2] * 20:
            links = solution & grid.links ^ 1 << rng.choice(bits(grid.links))
            drawn = mask_of(link for link in bits(links) if rng.random() < 0.4)
            crossed = mask_of(link for link in bits(grid.links & ~links) if rng.random() < 0.2)
            cells = grid.region_name(mask_of(rng.sample(range(grid.area), 2)))
            some = ",".join(rng.sample(names, min(len(names), rng.randint(2, 4))))
            cell, label = grid.name(rng.randrange(grid.area)), rng.choice(names)
            for start in f"tangle:{some}", f"gap:{cells}", f"pocket:{cell}", f"wall:{label}":
                with suppress(ProofError):
                    rule = puzzle.rule_named(f"{start}:{Diagram(puzzle.board, drawn, crossed).name}")
                    if rule.assumes <= granted:
                        accepted[start.partition(":")[0]] += 1
                        assert not any(rule.broken(puzzle.solved_as(other)) for other in solutions), rule
    assert len(accepted) == 4, accepted


def spoiled(sample, technique, change):
    """A trace in which the technique goes first wherever it can."""
    standard = Settings().pipeline_for("numberlink")
    rows = sorted(standard.rows, key=lambda row: row.technique.name != technique)
    record = stored(solver.solve(Reading().one(sample), replace(standard, rows=rows)))
    verify(record)
    steps = [step for step in record["steps"] if step["technique"] == technique]
    step = max(steps, key=lambda step: len(step["because"][0]))
    step["because"] = [change(name) for name in step["because"]]
    return record


@pytest.mark.parametrize(
    ("region", "why"), [(lambda start: start, "does not follow"), (lambda start: "r1c1..r5c5", "is false|not follow")]
)
def test_verify_refuses_a_false_cut(region, why):
    def change(name):
        sort, label, start, _ = name.split(":")
        return ":".join([sort, label, start, region(start)])

    with pytest.raises(ProofError, match=rf"step \d+ \(bottleneck\).*({why})"):
        verify(spoiled("link-bottleneck", "bottleneck", change))


def test_verify_refuses_a_reroute_whose_ends_are_not_neighbors():
    with pytest.raises(ProofError, match=r"\(no-u-turn\).*is false"):
        verify(spoiled("link-no-u-turn", "no-u-turn", lambda name: name.rpartition(",")[0]))


def test_verify_refuses_a_reroute_under_the_fill_rules():
    record = stored(solve(Reading().one("link-corner")))
    record["options"]["rules"] = "fill"
    for step in record["steps"]:
        del step["assumes"]
    with pytest.raises(ProofError, match=r"\(corner\).*beside itself"):
        verify(record)


def test_verify_refuses_a_reroute_where_the_solution_is_not_unique():
    record = stored(solve(board("1.. ..1")))
    first = {"technique": "hunch", "set": [], "remove": ["r1c2-r2c2"], "because": [], "cases": []}
    reasons = ["end:r1c1", "through:r2c1", "through:r1c2", "through:r2c2", "through:r1c3", "end:r2c3"]
    first["because"] = [*reasons, "bend:r1c2:r2c1", "bend:r1c2:r2c3"]
    record |= {"steps": [first], "assumes": ["unique"], "pipeline": "own"}
    with pytest.raises(ProofError, match="assume unique, which is not true"):
        verify(record)
