"""The sum, the product and the parity of whole lines.

7+ . │ 9+ . │ ? ?      A row of six adds up to 21. Two cages take 16, which leaves 5 for the last two cells.
1− . │ 2− . │ ? ?      A 1− cage has an odd sum and a 2− cage an even one. 21 is odd, so the last two are even.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from rizume.engine.bits import union
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.kenken.cages import KenKenCage
from rizume.puzzles.kenken.puzzle import KenKen
from rizume.puzzles.kenken.shares import MOST_LINES, WholeLines
from rizume.techniques.common.digits.steps import at_once
from rizume.techniques.common.sites import at_sites

#: Of a second cage whose share is open, so many cases are told.
MOST_CASES = 3
MOST_NAMED = 4
#: For each cage, what `WholeLines.shares` gives.
Shares = Mapping[KenKenCage, Mapping[int, int]]


def line_sum(state: State[KenKen], *, lines: int = 1) -> Iterator[Step]:
    """Over up to so many neighboring lines."""
    return at_sites(state, _neighboring_lines, _left_over, "sum", lines)


def line_product(state: State[KenKen], *, lines: int = 1) -> Iterator[Step]:
    return at_sites(state, _neighboring_lines, _left_over, "product", lines)


def line_parity(state: State[KenKen], *, lines: int = 1) -> Iterator[Step]:
    return at_sites(state, _neighboring_lines, _odd_or_even, "sum", lines)


def _neighboring_lines(puzzle: KenKen, measure: str, most: int) -> Iterator[WholeLines]:
    for count in range(1, min(most, MOST_LINES[measure]) + 1):
        for sort in puzzle.lines:
            for first in range(1, puzzle.side - count + 2):
                yield WholeLines(puzzle, puzzle.totals, measure, sort, first, first + count - 1)


def _shares(state: State[KenKen], lines: WholeLines) -> Shares:
    """Empty unless all are known."""
    shares = {cage: lines.shares(state, cage) for cage in lines.parts}
    return shares if all(shares.values()) else {}


def _part(lines: WholeLines, cage: KenKenCage, with_cage: bool = False) -> Message:
    if len(lines.parts[cage]) == len(cage.spots):
        return cage.says
    return Message("part-of" if with_cage else "cells", {"spots": lines.parts[cage], "cage": cage.says})


def _known(state: State[KenKen], lines: WholeLines, shares: Mapping[KenKenCage, int], key: str = "share") -> Listing:
    """The cages that are filled there are told as one."""
    filled = [cage for cage in shares if not state.puzzle.on(lines.parts[cage]) & state.open]
    parts = [(_part(lines, cage), share) for cage, share in shares.items() if cage not in filled]
    if filled:
        spots = sorted(spot for cage in filled for spot in lines.parts[cage])
        told = Message("cells" if len(spots) <= MOST_NAMED else "filled-cages", {"spots": spots})
        parts.append((told, lines.of([shares[cage] for cage in filled])))
    return Listing([Message(key, {"part": part, "share": share, "odd": share % 2}) for part, share in parts], "shares")


def _step(
    state: State[KenKen], lines: WholeLines, cage: KenKenCage, allowed: list[int], say: str, **args: Any
) -> Step | None:
    if not allowed:
        return None
    shares = lines.shares(state, cage)
    lost = union(shares.values()) & ~union(shares[share] for share in allowed)
    step = at_once(state, lines, lost, say, whole=lines.says, part=_part(lines, cage, with_cage=True), **args)
    if step:
        inside = state.puzzle.on(spot for spots in lines.parts.values() for spot in spots)
        step.marks = {"base": cage.scope & state.open & ~lost, "link": inside & state.live}
    return step


def _left_over(state: State[KenKen], lines: WholeLines) -> Step | None:
    shares = _shares(state, lines)
    fixed = {cage: min(its) for cage, its in shares.items() if len(its) == 1}
    unknown = [cage for cage in shares if cage not in fixed]
    if not fixed or not 1 <= len(unknown) <= 2:
        return None
    rest = lines.left_by(fixed.values())
    for cage in unknown:
        other = next((each for each in unknown if each is not cage), None)
        cases = sorted(shares[other]) if other else [lines.of([])]
        allowed = [share for share in sorted(shares[cage]) if any(lines.of([share, case]) == rest for case in cases)]
        if len(cases) <= MOST_CASES and len(allowed) < len(shares[cage]):
            args: dict[str, Any] = {"known": _known(state, lines, fixed), "rest": rest, "left": allowed}
            if other:
                args |= {"other": _part(lines, other), "cases": cases}
            if step := _step(state, lines, cage, allowed, "two" if other else "text", **args):
                return step
    return None


def _odd_or_even(state: State[KenKen], lines: WholeLines) -> Step | None:
    shares = _shares(state, lines)
    unknown = [cage for cage, its in shares.items() if len({share % 2 for share in its}) > 1]
    if len(unknown) != 1:
        return None
    fixed = {cage: min(its) for cage, its in shares.items() if cage not in unknown}
    odd = (lines.whole - sum(fixed.values())) % 2
    allowed = [share for share in shares[unknown[0]] if share % 2 == odd]
    return _step(state, lines, unknown[0], allowed, "text", known=_known(state, lines, fixed, "parity"), odd=odd)
