"""Lemmas about whole lines. Each is tested on a diagram, and holds wherever the diagram's lines and crosses do.

A maker returns None where the diagram does not bear its lemma out.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import NOTHING_ASSUMED, Clause, Rule
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.diagram import Diagram, Place
from rizume.puzzles.numberlink.fences import Strings

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model


class Impossible(Clause):
    """No solution has all the lines and crosses of the diagram. `routes` has the tips of the pairs that it blames."""

    def __init__(
        self,
        name: str,
        says: Message,
        diagram: Diagram,
        labels: Sequence[int],
        assumes: frozenset[str] = NOTHING_ASSUMED,
    ) -> None:
        super().__init__(f"{name}:{diagram.name}", says, true=diagram.crossed, false=diagram.drawn, assumes=assumes)
        self.diagram = diagram
        self.routes = {label: diagram.tips[label] for label in labels}


def tangle(diagram: Diagram, labels: Sequence[int]) -> Impossible | None:
    """These lines cannot all be finished without crossing."""
    if any(label not in diagram.tips or diagram.can_link_at_once(label) for label in labels):
        return None
    strings = Strings(diagram, labels)
    if not strings.must_cross():
        return None
    name = "tangle:" + ",".join(diagram.board.names[label] for label in labels)
    args: dict[str, object] = {"labels": labels, "cells": mask_of(strings.spots)}
    fence = strings.fence()
    if fence is None:
        return Impossible(name, Message("rule.tangle", args), diagram, labels)
    args |= {"fence": fence.lines, "chain": fence.chain, "one": fence.tips[0], "other": fence.tips[1]}
    return Impossible(name, Message(f"rule.{fence.sort}", args), diagram, [*fence.lines, *fence.chain])


def through_gap(diagram: Diagram, cells: int) -> tuple[list[int], int]:
    """The lines that must pass one of these free cells, and how many can: a piece that is drawn counts once."""
    pieces = list(diagram.grid.pieces(cells, diagram.drawn))
    can_avoid = {label for area in diagram.areas(without=union(pieces)) for label in diagram.users_of(area)}
    must_pass = [label for label in diagram.tips if label not in can_avoid and not diagram.can_link_at_once(label)]
    return must_pass, len(pieces)


def gap(diagram: Diagram, cells: int) -> Impossible | None:
    """More lines must pass these cells than they can carry."""
    if cells & ~diagram.free:
        return None
    labels, room = through_gap(diagram, cells)
    if len(labels) <= room:
        return None
    says = Message("rule.gap", {"labels": labels, "cells": cells, "room": room})
    return Impossible(f"gap:{diagram.grid.region_name(cells)}", says, diagram, labels)


def pocket(diagram: Diagram, cell: int) -> Impossible | None:
    """The free area around the cell cannot be filled: no pair can use it, or just one, and it is no single file."""
    board, grid = diagram.board, diagram.grid
    if board.hidden or not contains(diagram.free, cell):
        return None
    area = grid.flood(just(cell), diagram.ways)
    labels = diagram.users_of(area)
    name = f"pocket:{grid.name(cell)}"
    args = {"cells": area, "labels": labels}
    if not labels:
        return Impossible(name, Message("rule.lost-pocket", args), diagram, [], board.filling)
    sides = grid.inside(area)
    _, _, forks = grid.tally(sides)
    _, _, squares = grid.tally_squares(sides)
    if len(labels) == 1 and (forks or squares) and board.tautness is not None:
        return Impossible(name, Message("rule.pocket", args), diagram, [], board.filling | board.tautness)
    return None


class AlongTheWall(Rule):
    """With the diagram's lines and crosses, no line but this one can get to these cells.

    1 . . 1      Line 1 and the wall between its tips close these cells in, unless it runs through them. Every other
    2 . . 3      pair is tied to the wall outside, by a tip of its own or through a clue that it stands next to.
    """

    def __init__(self, diagram: Diagram, label: int, cells: int) -> None:
        board = diagram.board
        self.board = board
        self.label = label
        self.cells = cells
        self.drawn, self.crossed = diagram.drawn, diagram.crossed
        self.allowed = board.on(label, cells) | board.on(UNUSED, cells)
        says = Message("rule.wall", {"label": label, "cells": cells})
        super().__init__(f"wall:{board.names[label]}:{diagram.name}", self.drawn | self.crossed | self.allowed, says)

    def broken(self, state: State) -> bool:
        applies = state.held & self.drawn == self.drawn and not state.live & self.crossed
        possible = self.board.cells_of(self.label, state.live) | self.board.cells_of(UNUSED, state.live)
        return applies and bool(self.cells & ~possible)

    def encode(self, model: Model) -> None:
        unless = model.denials(self.drawn) + model.literals(self.crossed)
        for cell in bits(self.cells):
            model.clause(unless + model.literals(self.allowed & self.board.anything_on(just(cell))))


def along_walls(diagram: Diagram) -> dict[int, AlongTheWall]:
    """By label, for each pair whose tips follow each other on a wall to which all other pairs are tied."""
    if diagram.board.hidden:
        return {}
    rims = list(diagram.rims(mask_of(tip for tips in diagram.tips.values() for tip in tips)))
    places = [place.tip for rim in rims for place in rim]
    found = {}
    for label, tips in diagram.tips.items():
        if diagram.can_link_at_once(label) or any(places.count(tip) != 1 for tip in tips):
            continue
        for rim in rims:
            onward = zip(rim, rim[1:] + rim[:1], strict=True)
            cells = union(place.onward for place, then in onward if {place.tip, then.tip} == set(tips))
            if cells and _all_tied_to(diagram, rim, rims):
                found[label] = AlongTheWall(diagram, label, cells)
    return found


def _all_tied_to(diagram: Diagram, home: Sequence[Place], rims: Sequence[Sequence[Place]]) -> bool:
    groups = [mask_of(tips) for tips in diagram.tips.values()] + [mask_of(place.tip for place in rim) for rim in rims]
    tied = mask_of(place.tip for place in home)
    before = 0
    while tied != before:
        before = tied
        tied |= union(group for group in groups if group & tied)
    return tied == union(groups)
