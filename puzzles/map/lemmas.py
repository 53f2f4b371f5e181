"""The rules of a map that are made when they are cited: a naming, a choice, and that some colors are too few."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING
from urllib.parse import unquote

from rizume.engine.bits import mask_of
from rizume.engine.errors import ProofError, quoted
from rizume.engine.message import Message
from rizume.engine.regex import regex
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import CHOICE, NAMING, Clause, Rule
from rizume.engine.translatable import tr
from rizume.puzzles.map.obstacles import SORTS, Obstacle, all_touch

if TYPE_CHECKING:
    from rizume.puzzles.map.puzzle import Map

NUMBERS_OF_CASES = regex(r"([0-9]{1,2}):([0-9]{1,2}):")


def first_colors(puzzle: Map, clique: Sequence[int]) -> int:
    return puzzle.candidates_of((region, color) for color, region in enumerate(clique))


def naming(puzzle: Map, clique: Sequence[int]) -> Rule:
    """The regions of a clique take the first colors, in order."""
    named = first_colors(puzzle, clique)
    says = Message("rule.clique", {"named": named})
    return Count(f"clique:{_spelled(puzzle, clique)}", says, named, len(clique), len(clique), assumes=NAMING)


def choice(puzzle: Map, candidate: int) -> Rule:
    says = Message("rule.choice", {"chosen": 1 << candidate})
    return Clause(f"choice:{puzzle.name(candidate)}", says, 1 << candidate, assumes=CHOICE)


def too_few(puzzle: Map, obstacle: Obstacle) -> Rule:
    """With one color more than fail, its regions need the last one too. With no more, nothing meets the rule."""
    numbers = f"{obstacle.colors}:{obstacle.named}:" if obstacle.sort == "cases" else ""
    name = f"{obstacle.sort}:{numbers}{_spelled(puzzle, obstacle.regions)}"
    says = Message("rule.too-few", {"regions": mask_of(obstacle.regions), "colors": obstacle.colors + 1})
    if obstacle.colors >= len(puzzle.colors):
        return Clause(name, says)
    return Clause(name, says, puzzle.in_color(mask_of(obstacle.regions), obstacle.colors))


def tested(puzzle: Map, name: str) -> Rule | None:
    """None if the name is no lemma's. Raises ProofError where its evidence does not hold."""
    sort, _, evidence = name.partition(":")
    if sort == "choice":
        if puzzle.given:
            raise ProofError(tr("no color may be chosen, since some are given"))
        return choice(puzzle, puzzle.candidate(evidence))
    if sort == "clique" and (clique := _regions(puzzle, evidence)):
        if puzzle.given:
            raise ProofError(tr("the colors cannot be renamed, since some are given"))
        if len(clique) > len(puzzle.colors) or not all_touch(puzzle.neighbors, clique):
            raise ProofError(tr("{name} is no clique with a color for each region", name=quoted(name)))
        return naming(puzzle, clique)
    if sort in SORTS and (obstacle := _obstacle(puzzle, sort, evidence)):
        if obstacle.colors + 1 < len(puzzle.colors) or not obstacle.holds(puzzle.neighbors):
            raise ProofError(tr("{name} does not show that fewer colors fail", name=quoted(name)))
        return too_few(puzzle, obstacle)
    return None


def _obstacle(puzzle: Map, sort: str, evidence: str) -> Obstacle | None:
    if sort == "cases":
        numbers = NUMBERS_OF_CASES.match(evidence)
        if numbers and (regions := _regions(puzzle, evidence[numbers.end() :])):
            return Obstacle(sort, int(numbers[1]), regions, int(numbers[2]))
    elif regions := _regions(puzzle, evidence):
        return Obstacle(sort, {"crowd": len(regions) - 1, "odd-ring": 2, "odd-wheel": 3}[sort], regions)
    return None


def _spelled(puzzle: Map, regions: Sequence[int]) -> str:
    return ",".join(puzzle.regions[region].replace("%", "%25").replace(",", "%2C") for region in regions)


def _regions(puzzle: Map, evidence: str) -> list[int]:
    """None at all if one is unknown."""
    numbers = {name: number for number, name in enumerate(puzzle.regions)}
    names = [unquote(piece) for piece in evidence.split(",")]
    return [numbers[name] for name in names] if numbers.keys() >= set(names) else []
