"""Choosing a step by what it unlocks.

A *wall* is a position in which the free rows have no step. There every move of the other rows is tried out, and
followed by the free ones. The one that decides most candidates for its load is taken.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rizume.engine.bits import mask_of
from rizume.engine.clock import tick
from rizume.engine.kernel.board import Finding
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.following import Follower
from rizume.engine.solving.row import Move, Row, Sketch, after

#: What any step costs a reader, beside its load: finding where it is, and taking in its result.
OVERHEAD = 4


def load(move: Move) -> int:
    """How much a reader must follow: the rules that a step cites, or the load of the steps in its cases."""
    if isinstance(move, Sketch):
        return _load_of_sketch(move)
    inner = move.inner_steps
    return 1 + sum(map(load, inner)) if inner else max(len(move.rules), 1)


def _load_of_sketch(sketch: Sketch) -> int:
    finding = sketch.finding
    rules = len(set(finding.because))
    if sketch.assumes:
        rules += 1  # the lemma, which is no group
    if not finding.depth:
        return rules
    return 1 + max(rules, finding.size // 2)  # cases may use a group many times


def cost(moves: Sequence[Move]) -> int:
    """Of reading them."""
    return sum(load(move) + OVERHEAD for move in moves)


def open_moves(state: State, rows: Sequence[Row], depth: int) -> list[Move]:
    """The lightest move for each conclusion, that supposes no more than so deeply; the easiest first.

    A what-if with rows inside costs so much that it is asked only when nothing easier is open.
    """
    lightest: dict[tuple[int, int], Move] = {}
    for row in rows:
        if row.technique.supposes and (not depth or (lightest and "inside" in row.options)):
            continue
        tick()
        for move in _merged([move for move in row.moves(state) if move.depth <= depth]):
            conclusions = _conclusions(move)
            if conclusions not in lightest or load(move) < load(lightest[conclusions]):
                lightest[conclusions] = move
    return list(lightest.values())


def best_move(state: State, moves: Sequence[Move], follower: Follower) -> Move:
    """One that reaches the goal beats any that does not. Once the allowance is spent, no more are tried out."""
    best = moves[0]
    if len(moves) == 1:
        return best
    best_merit = (False, 0.0)  # whether it arrives, and the candidates that it decides for its cost
    undecided = state.open.bit_count()
    for move in moves:
        if follower.allowance.spent:
            break
        price = cost([move])
        if best_merit >= (True, undecided / price):
            continue
        tick()
        _, end = follower.onward(after(move, state))
        arrives = follower.goal(end)
        decided = undecided if arrives else undecided - end.open.bit_count()
        merit = (arrives, decided / price)
        if merit > best_merit:
            best = move
            best_merit = merit
    return best


def _conclusions(move: Move) -> tuple[int, int]:
    if isinstance(move, Sketch):
        return mask_of(move.finding.placed), mask_of(move.finding.removed)
    return move.set, move.remove


def _merged(moves: Sequence[Move]) -> Iterator[Move]:
    """Moves of one row that differ in nothing but their conclusions share a proof, and become one."""
    by_rules: dict[tuple[object, ...], list[Move]] = {}
    for move in moves:
        rules = move.finding.because if isinstance(move, Sketch) else [rule.name for rule in move.rules]
        alike = by_rules.setdefault(tuple(rules), [])
        for number, other in enumerate(alike):
            if both := _joined(other, move):
                alike[number] = both
                break
        else:
            alike.append(move)
    for alike in by_rules.values():
        yield from alike


def _joined(first: Move, second: Move) -> Move | None:
    """Both as one move, if they have the same proof and only remove."""
    placed, removed = _conclusions(first)
    also_placed, also_removed = _conclusions(second)
    if placed or also_placed or first.rating != second.rating:
        return None
    if isinstance(first, Sketch) and isinstance(second, Sketch):
        found = first.finding
        if not found.depth or found.details != second.finding.details:  # a pattern comes with all its conclusions
            return None
        both = Finding([], list({*found.removed, *second.finding.removed}), found.because, found.details)
        both.size = found.size
        both.depth = found.depth
        return first._replace(finding=both)
    if isinstance(first, Step) and isinstance(second, Step) and replace(first, remove=second.remove) == second:
        return replace(first, remove=removed | also_removed)
    return None
