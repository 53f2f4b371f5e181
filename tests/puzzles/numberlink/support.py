"""Small boards, positions on them, and their solutions by brute force."""

import random
from functools import cache
from itertools import permutations

from rizume.engine.bits import bits, mask_of
from rizume.engine.rules.rule import PROMISES
from tests.support import read

RULE_SETS = ("classic", "fill", "flow")


def board(text, rules="classic"):
    """Rows are parted by spaces, with a character for each cell."""
    return read("\n".join(text.split()), "numberlink", rules=rules)


def links(puzzle, routes):
    """Routes such as `r1c1-r1c2-r2c2`, parted by spaces."""
    grid = puzzle.board.grid
    return sum(grid.along([grid.cell(name) for name in route.split("-")]) for route in routes.split())


def position(text, lines="", crosses="", rules="classic", trust=PROMISES):
    puzzle = board(text, rules)
    return puzzle.start.after(links(puzzle, lines), links(puzzle, crosses)).trusting(frozenset(trust))


def pairings(board):
    """Every way to give the hidden clues their labels: each as the two cells of every line, by its label's name."""
    hidden = bits(board.hidden)
    shown = {board.names[label]: tuple(board.pairs[label]) for label in board.shown}
    lone = [name for name, cells in shown.items() if len(cells) == 1]

    def two_by_two(cells):
        if not cells:
            yield {}
        for other in cells[1:]:
            for rest in two_by_two([cell for cell in cells[1:] if cell != other]):
                yield {f"?{hidden.index(cells[0]) + 1}": (cells[0], other)} | rest

    for ends in permutations(hidden, len(lone)):
        for rest in two_by_two([cell for cell in hidden if cell not in ends]):
            yield shown | {name: (*shown[name], end) for name, end in zip(lone, ends, strict=True)} | rest


def brute_force(puzzle):
    """Every solution, by trying every route of every pair. It shares no geometry with the product."""
    return [solution for lines in pairings(puzzle.board) for solution in _routings(puzzle, lines)]


def _routings(puzzle, lines):
    grid, rules, pairs = puzzle.board.grid, puzzle.board.rules, list(lines.values())
    spots = [divmod(cell, grid.width) for cell in range(grid.area)]
    beside = [[n for n, (r, c) in enumerate(spots) if abs(r - row) + abs(c - column) == 1] for row, column in spots]

    def grow(done, route, taken):
        for cell in beside[route[-1]]:
            if rules == "flow" and set(beside[cell]) & set(route[:-1]):
                continue
            if cell == pairs[len(done)][1]:
                joined = [*done, [*route, cell]]
                if len(joined) < len(pairs):
                    yield from grow(joined, [pairs[len(joined)][0]], taken)
                elif rules == "classic" or len(taken) == grid.area:
                    yield joined
            elif cell not in taken:
                yield from grow(done, [*route, cell], taken | {cell})

    def candidates(routes):
        labels = {cell: name for name, route in zip(lines, routes, strict=True) for cell in route}
        cells = [f"{grid.name(cell)}={labels.get(cell, 0)}" for cell in range(grid.area)]
        return mask_of(map(puzzle.candidate, cells)) | sum(map(grid.along, routes))

    return [candidates(routes) for routes in grow([], [pairs[0][0]], {cell for pair in pairs for cell in pair})]


def _grown(rng, height, width):
    """Clues at the ends of random lines, so that most boards have a solution."""
    free, rows = {(r, c) for r in range(height) for c in range(width)}, [["."] * width for _ in range(height)]
    for label in "ABCDEF":
        route = [rng.choice(sorted(free))] if free else []
        while route and len(route) < 9:
            row, column = route[-1]
            onward = sorted(
                {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)} & free - {*route}
            )
            loose = [(r, c) for r, c in onward if all(abs(r - y) + abs(c - x) > 1 for y, x in route[:-1])]
            if not (choices := onward if rng.random() < 0.15 else loose):
                break
            route.append(rng.choice(choices))
        if len(route) > 2:
            free -= set(route)
            for row, column in route[0], route[-1]:
                rows[row][column] = label
    return " ".join(map("".join, rows))


def _with_hidden_clues(rng, text):
    """One or both ends of up to two labels become `?`."""
    cells = list(text)
    for label in rng.sample(sorted(set(text) - set(". "))[1:], rng.randint(1, min(2, len(set(text)) - 3))):
        for place in rng.sample([n for n, cell in enumerate(text) if cell == label], rng.randint(1, 2)):
            cells[place] = "?"
    return "".join(cells)


@cache
def random_boards(rules, count=70, hidden=False):
    """Seeded boards, each with all its solutions."""
    rng, found = random.Random(rules), []
    while len(found) < count:
        text = _grown(rng, *rng.choice([(3, 5), (4, 4), (4, 5), (5, 4), (5, 5)]))
        if len(set(text) - set(". ")) >= 2 + (len(text) > 25):
            puzzle = board(_with_hidden_clues(rng, text) if hidden else text, rules)
            solutions = brute_force(puzzle)
            if len(solutions) == 1 or rng.random() < (0.15 if solutions else 0.03):
                found.append((puzzle, solutions))
    return found
