"""From what an argument finds in a line to a step, with the line's own cells and numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.technique import Find
from rizume.puzzles.nonogram.puzzle import Blocks, ClueLine, Nonogram, span_name
from rizume.techniques.common.sites import at_sites
from rizume.techniques.nonogram.line_view import LineView


class LineFinding(NamedTuple):
    """It counts if some of the cells that it makes `shaded` or `empty` are open."""

    say: str
    shaded: Iterable[int] = ()
    empty: Iterable[int] = ()
    #: The stretches of cells and the blocks that its words name, and a length.
    spans: Sequence[range] = ()
    blocks: Sequence[int] = ()
    length: int = 0
    #: For each of those blocks, if its words say so: where it lies, or the cells at which it can begin.
    reaches: Sequence[range] = ()
    starts: Sequence[Sequence[int]] = ()


Argument = Callable[[LineView], Iterator[LineFinding]]


def in_each_line(argument: Argument, ordered: Argument | None = None) -> Find:
    """With the option `by_order`, it is the second argument: that which takes the order of all blocks."""

    def find(state: State[Nonogram]) -> Iterator[Step]:
        return at_sites(state, _lines, _looking_for(argument))

    def find_either(state: State[Nonogram], *, by_order: bool = False) -> Iterator[Step]:
        return at_sites(state, _lines, _looking_for(ordered if by_order else argument))

    return find_either if ordered else find


def _lines(puzzle: Nonogram) -> list[ClueLine]:
    return puzzle.lines


@cache
def _looking_for(argument: Argument) -> Callable[[State[Nonogram], ClueLine], Step | None]:
    return partial(_first_step, argument)


def _first_step(argument: Argument, state: State[Nonogram], line: ClueLine) -> Step | None:
    puzzle = state.puzzle
    view = _view(line, state.held & line.scope)
    if view is None:
        return None
    for found in argument(view):
        shaded = [line.spots[place] for place in view.open_in(found.shaded)]
        empty = [line.spots[place] for place in view.open_in(found.empty)]
        if shaded or empty:
            concluded = puzzle.shaded(shaded) | puzzle.empty(empty)
            looked_at = [line.spots[place] for span in (*found.spans, *found.reaches) for place in span]
            marks = {"base": puzzle.either(looked_at or line.spots) & state.live & ~puzzle.either(shaded + empty)}
            return Step(concluded, 0, [line.rule], found.say, _fields(line, found), marks, proof=AT_ONCE)
    return None


@lru_cache(maxsize=512)
def _view(line: ClueLine, held: int) -> LineView | None:
    """None if no argument could find anything there."""
    view = LineView(line.blocks, line.signs(held))
    return None if view.is_broken or not any(view.settled) else view


def _fields(line: ClueLine, found: LineFinding) -> dict[str, Any]:
    def name(places: Sequence[int]) -> str:
        return span_name([line.spots[place] for place in places])

    blocks = [_block_name(line.blocks, block) for block in found.blocks]
    where = []
    for block, reach in zip(found.blocks, found.reaches, strict=False):
        key = "lies-at" if len(reach) == line.blocks[block] else "lies-within"
        where.append(Message(key, {"block": _block_name(line.blocks, block), "reach": name(reach)}))
    for named, starts in zip(blocks, found.starts, strict=False):
        cells = Listing([name(span) for span in _spans(starts)], "or")
        where.append(Message("begins-at", {"block": named, "cells": cells}))
    own = {"spans": list(map(name, found.spans)), "blocks": blocks, "named": found.blocks, "length": found.length}
    return {**line.rule.says.args, **own, "where": Listing(where, "clauses")}


def _spans(places: Sequence[int]) -> list[range]:
    firsts = [place for place in places if place - 1 not in places]
    stops = [place + 1 for place in places if place + 1 not in places]
    return list(map(range, firsts, stops))


def _block_name(blocks: Blocks, block: int) -> Message:
    """By its length, and its place among those of that length."""
    length = blocks[block]
    number = blocks[: block + 1].count(length)
    if blocks.count(length) == 1:
        return Message("block.only", {"length": length})
    return Message("block.one-of", {"length": length, "nth": Message(f"nth.{number}")})
