"""One solution of a roomy board under `classic`, where an exact search would be lost among the choices.

Each line takes its cheapest route, even through others. Cells that several lines want grow dearer, round after round,
until the lines have sorted themselves out. Where they do not, nothing is proved.
"""

from heapq import heappop, heappush

from rizume.engine.bits import bits, just, union
from rizume.engine.clock import tick
from rizume.puzzles.numberlink.board import LinkBoard

ROUNDS = 60
#: In all rounds, as the number of routes times the board's area.
MOST_WORK = 500_000


def negotiate(board: LinkBoard) -> int | None:
    """The links of a solution, if one turns up. The board has no hidden clues."""
    grid = board.grid
    onward = [bits(grid.beyond(just(cell), grid.links)) for cell in range(grid.area)]
    clues = set(bits(board.clues))
    users = [0] * grid.area
    price = [1] * grid.area
    routes: dict[int, list[int]] = {label: [] for label in board.labels}
    work = 0
    for toll in range(ROUNDS):
        for label in board.labels:
            tick()
            work += grid.area
            if work > MOST_WORK:
                return None
            for cell in routes[label]:
                users[cell] -= 1
            start, goal = board.pairs[label]
            costs = [each * (1 + toll * lines) for each, lines in zip(price, users, strict=True)]
            routes[label] = _cheapest(onward, costs, start, goal, clues - {goal})
            if not routes[label]:
                return None
            for cell in routes[label]:
                users[cell] += 1
        crowded = [cell for cell, lines in enumerate(users) if lines > 1]
        if not crowded:
            return union(map(grid.along, routes.values()))
        for cell in crowded:
            price[cell] += 1
    return None


def _cheapest(onward: list[list[int]], costs: list[int], start: int, goal: int, barred: set[int]) -> list[int]:
    """From the goal back to the start; empty if there is no route."""
    came_from: dict[int, int] = {}
    waiting = [(0, start)]
    while waiting and goal not in came_from:
        paid, cell = heappop(waiting)
        for beside in onward[cell]:
            if beside not in came_from and beside not in barred:
                came_from[beside] = cell
                heappush(waiting, (paid + costs[beside], beside))
    if goal not in came_from:
        return []
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route
