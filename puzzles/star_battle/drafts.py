"""Stars that do not touch, regions grown around them, and cells that change regions until no other stars fit."""

from bisect import bisect_right
from collections import Counter
from itertools import islice
from random import Random
from typing import Self

from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.engine.solving.oracle import solutions
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.common.regions import by_labels
from rizume.puzzles.star_battle import headers
from rizume.puzzles.star_battle.formats import square
from rizume.puzzles.star_battle.puzzle import StarBattle

Owners = dict[Spot, str]
#: The moves that may follow a change, to make the solution the only one again.
MOST_REPAIRS = 8
#: Boards with these sides have, as a rule, one more star each.
MORE_STARS_FROM = 10, 14


class StarBattleDraft(Draft):
    """A star stays in its region, so the same stars always fit."""

    def __init__(self, grid: Rect, stars: set[Spot], owners: Owners) -> None:
        self.grid, self.stars, self.owners = grid, stars, owners
        super().__init__(StarBattle(grid, by_labels(grid, owners), len(stars) // grid.height))

    @property
    def _evenness(self) -> int:
        """With many stars, only small regions bring a board down to one solution."""
        return 1 if len(self.stars) <= 2 * self.grid.height else -1

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        other = self._moved(unsettled, rng, self._evenness)
        return other.pinned_down(rng, MOST_REPAIRS) if other else None

    def pinned_down(self, rng: Random, moves: int) -> Self | None:
        """With no other solution. One fails as soon as one of its stars changes regions."""
        draft, own = self, self.grid.mask(self.stars)
        for move in range(moves):
            tick()
            other = next((found for found in islice(solutions(draft.puzzle), 2) if found != own), None)
            if other is None:
                return draft
            evenness = max(-1, self._evenness - move / self.grid.height)  # the longer it takes, the more so
            draft = draft._moved(other, rng, evenness) or draft._moved(draft.puzzle.start.open, rng) or draft
        return None

    def _moved(self, among: int, rng: Random, evenness: float = 1) -> Self | None:
        """A cell goes to a neighboring region, with those that it alone joined to its own.

        With `evenness` large regions give first, and below 0 small ones do.
        """
        grid, owners = self.grid, self.owners
        sizes = Counter(owners.values())
        spots = [spot for spot in grid.spots_in(among) if spot not in self.stars]
        moves = [
            (spot, owners[other]) for spot in spots for other in grid.beside(spot) if owners[other] != owners[spot]
        ]
        moves.sort(key=lambda move: (sizes[move[1]] / sizes[owners[move[0]]]) ** evenness * rng.uniform(0.1, 1))
        for spot, owner in moves:
            rest = grid.pieces(other for other in grid.spots if owners[other] == owners[spot] and other != spot)
            kept = [piece for piece in rest if self.stars.intersection(piece)]
            if len(kept) == 1 and len(kept[0]) > 1:
                moved = [spot, *(cell for piece in rest if piece not in kept for cell in piece)]
                return type(self)(grid, self.stars, owners | dict.fromkeys(moved, owner))
        return None


def begin(columns: int, rows: int, options: Options, rng: Random) -> StarBattleDraft | None:
    grid = square(checked_rect(rows, columns))
    each = options.get("stars", 1 + bisect_right(MORE_STARS_FROM, rows))
    headers.vet({"stars": each})
    if rows < 4 * each:
        cause = tr("a board of {side}×{side} is too small for {stars} stars", side=rows, stars=each)
        raise InputError(cause, tr("A side has at least {least} cells", least=4 * each))
    stars = _scattered(grid, each, rng)
    owners = _gathered(grid, stars, each, rng)
    return StarBattleDraft(grid, stars, owners).pinned_down(rng, grid.area // 2) if owners else None


def _scattered(grid: Rect, each: int, rng: Random) -> set[Spot]:
    """Stars that fit the lines. From any one way, pairs of them swap columns wherever no two then touch."""
    stars = set(grid.spots_in(next(solutions(StarBattle(grid, grid.rows, each)))))
    for _ in range(30 * grid.area):
        one, other = rng.sample(sorted(stars), 2)
        rest, swapped = stars - {one, other}, {(one[0], other[1]), (other[0], one[1])}
        if not any(spot in rest or rest.intersection(grid.touching(spot)) for spot in swapped):
            stars = rest | swapped
    return stars


def _gathered(grid: Rect, stars: set[Spot], each: int, rng: Random) -> Owners | None:
    """Each star grows a patch, and neighboring patches join up until they have so many stars."""
    patches = _grown(grid, stars, rng)
    neighbors = {star: set[Spot]() for star in sorted(stars)}
    for one, other in grid.borders:
        neighbors[patches[one]].add(patches[other])
        neighbors[patches[other]].add(patches[one])
    for _ in range(grid.area):
        if regions := _grouped(neighbors, each, rng):
            names = {star: str(number) for number, region in enumerate(regions) for star in region}
            return {spot: names[star] for spot, star in patches.items()}
    return None


def _grouped(neighbors: dict[Spot, set[Spot]], each: int, rng: Random) -> list[list[Spot]] | None:
    """The stars of each region. Those with few free neighbors go first. None if one is left without enough."""
    free, regions = set(neighbors), []
    while free:
        region = list[Spot]()
        while len(region) < each:
            near = {other for star in region for other in neighbors[star]}
            choices = sorted(free & near if region else free)
            if not choices:
                return None
            region.append(min(choices, key=lambda star: len(neighbors[star] & free) + rng.uniform(0, 2)))
            free.remove(region[-1])
        regions.append(region)
    return regions


def _grown(grid: Rect, stars: set[Spot], rng: Random) -> dict[Spot, Spot]:
    """For each cell, its star. Patches grow at different speeds, since small regions give a solver a start."""
    patches = {star: star for star in sorted(stars)}
    speeds = {star: rng.uniform(0.15, 1) ** 2 for star in patches}
    edge = [(star, other) for star in patches for other in grid.beside(star)]
    while edge := [(star, spot) for star, spot in edge if spot not in patches]:
        star, spot = rng.choices(edge, [speeds[star] for star, _ in edge])[0]
        patches[spot] = star
        edge += [(star, other) for other in grid.beside(spot)]
    return patches
