"""Reading a rule back from its name. A lemma's name carries evidence, which is tested against the bare board."""

from collections.abc import Callable
from itertools import pairwise

from rizume.engine.errors import ProofError, quoted
from rizume.engine.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import UNUSED, Board
from rizume.puzzles.numberlink.regions import Cross, Cut, Island
from rizume.puzzles.numberlink.reroutes import Bend, diagonal, ring, shortcut, touch


def _demand(holds: object, otherwise: str) -> None:
    if not holds:
        raise ProofError(otherwise)


def _label(board: Board, name: str) -> int:
    _demand(board.label(name) != UNUSED, "0 is no label")
    return board.label(name)


def _loop(board: Board, names: str) -> list[int]:
    route = [board.grid.cell(name) for name in names.split(",")]
    _demand(len(set(route)) == len(route) >= 4, "it needs at least four cells, each once")
    for one, other in pairwise([*route, route[0]]):
        _demand(board.grid.between(one, other), f"{board.grid.name(one)} is not next to {board.grid.name(other)}")
    return route


def _taut(board: Board) -> Board:
    _demand(board.tautness is not None, f"under the rules `{board.rules}` a line may have to run beside itself")
    return board


def _fill(board: Board, name: str) -> Rule:
    _demand(not board.clues >> board.grid.cell(name) & 1, f"{name} is a clue")
    return rules.fill(board, board.grid.cell(name))


def _bend(board: Board, first: str, last: str) -> Rule:
    cells = diagonal(board.grid, board.grid.cell(first), board.grid.cell(last))
    _demand(cells, f"{last} is not on a diagonal from {first}")
    _demand(not any(board.clues >> cell & 1 for cell in cells[:-1]), "the diagonal has a clue before its end")
    return Bend(_taut(board), cells[0], cells[-1])


def _cut(board: Board, name: str, start: str, area: str) -> Rule:
    label, cell, region = _label(board, name), board.grid.cell(start), board.grid.region(area)
    _demand(region >> cell & 1, f"{start} is outside the region")
    _demand(not all(region >> clue & 1 for clue in board.pairs[label]), f"the region holds both ends of {name}")
    return Cut(board, label, cell, region)


def _island(board: Board, area: str) -> Rule:
    _demand(not board.grid.region(area) & board.clues, "the region holds a clue")
    return Island(board, board.grid.region(area))


def _cross(board: Board, one: str, its: str, other: str, others: str, moves: str) -> Rule:
    _demand(moves and set(moves) <= set("nesw"), "its walk is not made of n, e, s and w")
    cells = [[board.grid.cell(name) for name in names.split(",")] for names in (its, others)]
    distinct = one != other and len(cells[0]) == len(cells[1]) == 2 and len({*cells[0], *cells[1]}) == 4
    _demand(distinct, "it needs two cells each of two labels")
    posts = {_label(board, one): cells[0], _label(board, other): cells[1]}
    rule = Cross(board, posts, ["nesw".index(move) for move in moves])
    _demand(not (flaw := rule.flaw()), flaw)
    return rule


#: By the first word of a name: how many fields follow it, and what makes the rule of them.
SORTS: dict[str, tuple[int, Callable[..., Rule]]] = {
    "end": (1, lambda board, cell: rules.degree(board, board.grid.cell(cell))),
    "through": (1, lambda board, cell: rules.degree(board, board.grid.cell(cell))),
    "fill": (1, _fill),
    "cell": (1, lambda board, cell: rules.some_label(board, board.grid.cell(cell))),
    "same": (1, lambda board, link: rules.Same(board, board.grid.link(link))),
    "ring": (1, lambda board, cells: ring(board, _loop(board, cells))),
    "shortcut": (1, lambda board, cells: shortcut(_taut(board), _loop(board, cells))),
    "touch": (2, lambda board, label, link: touch(_taut(board), _label(board, label), board.grid.link(link))),
    "bend": (2, _bend),
    "cut": (3, _cut),
    "island": (1, _island),
    "cross": (5, _cross),
}


def read(board: Board, name: str) -> Rule:
    sort, *evidence = name.split(":")
    _demand(sort in SORTS and len(evidence) == SORTS[sort][0], f"this puzzle has no rule {quoted(name)}")
    try:
        rule = SORTS[sort][1](board, *evidence)
    except ProofError as error:
        raise ProofError(f"{quoted(name)} is false: {error}") from None
    _demand(rule.name.startswith(f"{sort}:"), f"this puzzle has no rule {quoted(name)}")
    return rule
