"""Reading a rule back from its name. A lemma's name carries evidence, which is tested against the bare board."""

from collections.abc import Callable
from itertools import pairwise

from rizume.engine.bits import contains
from rizume.engine.errors import ProofError, quoted
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.numberlink import rules, whole_lines
from rizume.puzzles.numberlink.board import UNUSED, LinkBoard
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.hidden import OtherEnd
from rizume.puzzles.numberlink.regions import Cross, RegionCut, island
from rizume.puzzles.numberlink.reroutes import Bend, diagonal, ring, shortcut, touch


def _demand(holds: object, otherwise: str) -> None:
    if not holds:
        raise ProofError(otherwise)


def _label(board: LinkBoard, name: str) -> int:
    _demand(board.label(name) != UNUSED, tr("0 is no label"))
    return board.label(name)


def _loop(board: LinkBoard, names: str) -> list[int]:
    route = [board.grid.cell(name) for name in names.split(",")]
    _demand(len(set(route)) == len(route) >= 4, tr("it needs at least four cells, each once"))
    for one, other in pairwise([*route, route[0]]):
        if not board.grid.between(one, other):
            raise ProofError(tr("{one} is not next to {other}", one=board.grid.name(one), other=board.grid.name(other)))
    return route


def _taut(board: LinkBoard) -> LinkBoard:
    _demand(
        board.tautness is not None,
        tr("under the rules `{rules}` a line may have to run beside itself", rules=board.rules),
    )
    return board


def _fill(board: LinkBoard, name: str) -> Rule:
    _demand(not board.is_clue(board.grid.cell(name)), tr("{cell} is a clue", cell=name))
    return rules.fill(board, board.grid.cell(name))


def _other_end(board: LinkBoard, name: str) -> Rule:
    _demand(len(board.pairs[_label(board, name)]) == 1, tr("both ends of {label} are shown", label=name))
    return OtherEnd(board, board.label(name))


def _bend(board: LinkBoard, first: str, last: str) -> Rule:
    cells = diagonal(board.grid, board.grid.cell(first), board.grid.cell(last))
    _demand(cells, tr("{last} is not on a diagonal from {first}", last=last, first=first))
    _demand(not any(map(board.is_clue, cells[:-1])), tr("the diagonal has a clue before its end"))
    return Bend(_taut(board), cells[0], cells[-1])


def _cut(board: LinkBoard, name: str, start: str, area: str) -> Rule:
    label = _label(board, name)
    cell = board.grid.cell(start)
    region = board.grid.region(area)
    _demand(contains(region, cell), tr("{cell} is outside the region", cell=start))
    inside = [clue for clue in board.pairs[label] if contains(region, clue)]
    _demand(len(inside) < 2, tr("the region holds both ends of {label}", label=name))
    return RegionCut(board, label, cell, region)


def _island(board: LinkBoard, area: str) -> Rule:
    _demand(not board.grid.region(area) & board.clues, tr("the region holds a clue"))
    return island(board, board.grid.region(area))


def _cross(board: LinkBoard, one: str, its: str, other: str, others: str, moves: str) -> Rule:
    _demand(moves and set(moves) <= set("nesw"), tr("its walk is not made of n, e, s and w"))
    cells = [[board.grid.cell(name) for name in names.split(",")] for names in (its, others)]
    distinct = one != other and len(cells[0]) == len(cells[1]) == 2 and len({*cells[0], *cells[1]}) == 4
    _demand(distinct, tr("it needs two cells each of two labels"))
    posts = {_label(board, one): cells[0], _label(board, other): cells[1]}
    rule = Cross(board, posts, ["nesw".index(move) for move in moves])
    if flaw := rule.flaw():
        raise ProofError(flaw)
    return rule


def _borne_out(rule: Rule | None) -> Rule:
    if rule is None:
        raise ProofError(tr("its diagram does not show it"))
    return rule


def _tangle(board: LinkBoard, names: str, diagram: str) -> Rule:
    labels = list(dict.fromkeys(_label(board, name) for name in names.split(",")))
    return _borne_out(whole_lines.tangle(Diagram.read(board, diagram), labels))


def _gap(board: LinkBoard, cells: str, diagram: str) -> Rule:
    return _borne_out(whole_lines.gap(Diagram.read(board, diagram), board.grid.region(cells)))


def _pocket(board: LinkBoard, cell: str, diagram: str) -> Rule:
    return _borne_out(whole_lines.pocket(Diagram.read(board, diagram), board.grid.cell(cell)))


def _wall(board: LinkBoard, name: str, diagram: str) -> Rule:
    return _borne_out(whole_lines.along_walls(Diagram.read(board, diagram)).get(_label(board, name)))


#: By the first word of a name: how many fields follow it, and what makes the rule of them.
SORTS: dict[str, tuple[int, Callable[..., Rule]]] = {
    "end": (1, lambda board, cell: rules.degree(board, board.grid.cell(cell))),
    "through": (1, lambda board, cell: rules.degree(board, board.grid.cell(cell))),
    "fill": (1, _fill),
    "cell": (1, lambda board, cell: rules.some_label(board, board.grid.cell(cell))),
    "same": (1, lambda board, link: rules.Same(board, board.grid.link(link))),
    "other-end": (1, _other_end),
    "ring": (1, lambda board, cells: ring(board, _loop(board, cells))),
    "shortcut": (1, lambda board, cells: shortcut(_taut(board), _loop(board, cells))),
    "touch": (2, lambda board, label, link: touch(_taut(board), _label(board, label), board.grid.link(link))),
    "bend": (2, _bend),
    "cut": (3, _cut),
    "island": (1, _island),
    "cross": (5, _cross),
    "tangle": (2, _tangle),
    "gap": (2, _gap),
    "pocket": (2, _pocket),
    "wall": (2, _wall),
}


def read(board: LinkBoard, name: str) -> Rule:
    sort, *evidence = name.split(":")
    no_such_rule = tr("this puzzle has no rule {name}", name=quoted(name))
    _demand(sort in SORTS and len(evidence) == SORTS[sort][0], no_such_rule)
    _, make = SORTS[sort]
    try:
        rule = make(board, *evidence)
    except ProofError as error:
        raise ProofError(tr("{name} is false: {reason}", name=quoted(name), reason=error.args[0])) from None
    _demand(rule.name.startswith(f"{sort}:"), no_such_rule)
    return rule
