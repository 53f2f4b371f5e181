"""Sums of an area: its cells add up to the same whether they are taken across or down.

     4  11
 3 │ _  _           The runs across make 3 + 17 = 20, and those down 4 + 11 = 15.
17 │ _  _  ?        The one cell that only a run across has is 20 − 15 = 5.

Think of each open cell as a link between its two runs. An area is a set of runs with only one or two links to the rest.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from rizume.engine.clock import tick
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step, shortest_first
from rizume.puzzles.common.digits import Narrowing
from rizume.puzzles.kakuro.puzzle import Kakuro
from rizume.puzzles.kakuro.runs import Run

MOST_RUNS = 20
#: For each run, its open cells and the runs that cross it there. None stands for all that have no sum.
Links = dict[Run | None, dict[Spot, Run | None]]


def area_sum(state: State[Kakuro], *, cells: int = 1) -> Iterator[Step]:
    """With so many cells left over, 1 or 2. A step's size is the area's runs."""
    steps = []
    for cut in _cuts(state):
        if len(cut) != cells:
            continue
        tick()
        sides = [_area(_links(state), run, cut) for run in state.puzzle.runs_at[cut[0]]]
        area = min(filter(None, sides), key=len, default=[])
        if len(area) > 1 and (step := _step(state, area, cut)):
            steps.append(step)
    return shortest_first(steps)


@per_state
def _links(state: State[Kakuro]) -> Links:
    links: Links = {}
    for spot in state.puzzle.choices(state.open, state.puzzle.cells):
        runs = state.puzzle.runs_at[spot]
        one = runs[0] if runs else None
        other = runs[1] if len(runs) > 1 else None
        links.setdefault(one, {})[spot] = other
        links.setdefault(other, {})[spot] = one
    return links


@per_state
def _cuts(state: State[Kakuro]) -> list[Sequence[Spot]]:
    """A cell that lies on no ring of links parts the runs, and so do two that lie on just the same rings."""
    links = _links(state)
    ways_home = _ways_home(links)
    ends = {spot: (run, other) for run in links for spot, other in links[run].items()}
    rings: dict[Spot, list[Spot]] = {spot: [] for spot in sorted(ends)}
    for closer, (run, other) in ends.items():
        for spot in ways_home[run] ^ ways_home[other] ^ {closer}:
            rings[spot].append(closer)
    alike: dict[tuple[Spot, ...], list[Spot]] = {}
    for spot, its in rings.items():
        alike.setdefault(tuple(its), []).append(spot)
    return [cut for its, spots in alike.items() for cut in combinations(spots, 2 if its else 1)]


def _ways_home(links: Links) -> dict[Run | None, frozenset[Spot]]:
    """For each run, the links of one way to the first run that it hangs together with. They form no ring."""
    ways: dict[Run | None, frozenset[Spot]] = {}
    for first in links:
        if first in ways:
            continue
        ways[first] = frozenset()
        reached = [first]
        for run in reached:
            for spot, other in links[run].items():
                if other not in ways:
                    ways[other] = ways[run] | {spot}
                    reached.append(other)
    return ways


def _area(links: Links, first: Run, cut: Collection[Spot]) -> list[Run]:
    """The runs on one side. Empty if they are too many or one has no sum."""
    area = [first]
    for run in area:
        for spot, other in links[run].items():
            if spot not in cut and other not in area:
                if other is None or len(area) == MOST_RUNS:
                    return []
                area.append(other)
    return area


def _step(state: State[Kakuro], area: Sequence[Run], cut: Sequence[Spot]) -> Step | None:
    """The cells of the cut, those of a run down counted as less than nothing, make up the difference."""
    puzzle = state.puzzle
    runs = sorted(area, key=lambda run: run.spots[0])
    signs = {run: 1 if run.is_across else -1 for run in runs}
    weights = {spot: sum(signs.get(run, 0) for run in puzzle.runs_at[spot]) for spot in cut}
    rest = sum(sign * run.rest(state) for run, sign in signs.items())
    lost = _unbalancing(state, weights, rest)
    if not lost:
        return None
    left = puzzle.on(cut) & state.live & ~lost
    placed, removed = (left, 0) if len(cut) == 1 and left else (0, lost)
    across = _side(state, [run for run in runs if run.is_across])
    down = _side(state, [run for run in runs if not run.is_across])
    more = [spot for spot in cut if (weights[spot] > 0) == (rest > 0)]
    told = Message("area-sum.area", {"across": across, "down": down, "cut": cut})
    args = {"area": told, "rest": abs(rest), "found": Narrowing(placed, removed, left)}
    args |= {"more": more, "less": [spot for spot in cut if spot not in more]}
    say = _wording_key(weights, rest)
    factors = [(run.rule, sign) for run, sign in signs.items()]
    proof = Weighted([*factors, *((puzzle.cell_rule(spot), 0) for spot in cut)])
    return Step(placed, removed, proof.rules, say, args, {"base": left}, size=len(runs), proof=proof)


def _unbalancing(state: State[Kakuro], weights: Mapping[Spot, int], rest: int) -> int:
    """The candidates with which the one or two cells, each with its sign, cannot make this."""
    puzzle = state.puzzle
    lost = 0
    for spot, weight in weights.items():
        added = {0}
        for other in weights.keys() - {spot}:
            added = {weights[other] * digit for digit in puzzle.digits_at(state.live, other)}
        lost |= puzzle.on([spot], (digit for digit in puzzle.digits if rest - weight * digit not in added))
    return lost & state.open


def _wording_key(weights: Mapping[Spot, int], rest: int) -> str:
    if len(weights) == 1:
        return "one"
    if sum(weights.values()):
        return "sum"
    return "difference" if rest else "same"


def _side(state: State[Kakuro], runs: Sequence[Run]) -> Message:
    """What the runs across still need, or those down."""
    sums = [run.rest(state) for run in runs]
    args = {"runs": [run.says for run in runs], "sums": Listing(sums, "plus"), "total": sum(sums)}
    return Message("area-sum.runs" if len(runs) > 1 else "area-sum.run", args)
