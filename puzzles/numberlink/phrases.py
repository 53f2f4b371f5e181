"""The forms that Numberlink's wording may ask for, as in `{tip:cell}`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rizume.engine.bits import bits
from rizume.engine.message import Listing, Message
from rizume.puzzles.numberlink.board import UNUSED, LinkBoard

MOST_LISTED = 6


def _cells(board: LinkBoard, cells: int) -> Listing:
    names: list[str | Message] = [board.grid.name(cell) for cell in bits(cells)]
    if len(names) > MOST_LISTED:
        names[MOST_LISTED - 2 :] = [Message("more-cells", {"count": len(names) - MOST_LISTED + 2})]
    return Listing(names)


def _route(board: LinkBoard, route: Sequence[int]) -> str:
    """By its ends and its bends."""
    bends = [here for last, here, then in zip(route, route[1:], route[2:], strict=False) if here - last != then - here]
    return "→".join(map(board.grid.name, [route[0], *bends, route[-1]]))


def _line(board: LinkBoard, label: int) -> Message:
    return Message("line.named", {"label": board.names[label]}) if label else Message("line.unnamed")


def _lines(board: LinkBoard, labels: Sequence[int]) -> Message:
    if len(labels) == 1:
        return _line(board, labels[0])
    return Message("line.several", {"labels": Listing([board.names[label] for label in labels])})


def _links(board: LinkBoard, links: int) -> Listing:
    return Listing([board.grid.link_name(link) for link in sorted(bits(links), key=board.grid.pair)])


def _facts(form: str, board: LinkBoard, candidates: int) -> Listing:
    facts = []
    if links := candidates & board.grid.links:
        facts.append(Message(f"{form}.linked", {"links": links}))
    for label in range(len(board.names)):
        if cells := board.cells_of(label, candidates):
            facts.append(Message(f"{form}.{'unused' if label == UNUSED else 'on'}", {"cells": cells, "label": label}))
    return Listing(facts, "clauses")


FORMS: dict[str, Callable[[LinkBoard, Any], Any]] = {
    "cell": lambda board, cell: board.grid.name(cell),
    "area": _cells,
    "route": _route,
    "line": _line,
    "lines": _lines,
    "links": _links,
    "are": partial(_facts, "holds"),
    "are-not": partial(_facts, "fails"),
}
