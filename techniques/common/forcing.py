"""Forcing chains: suppose, and follow the consequences. This makes steps of what `engine/kernel/forcing.py` finds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rizume.engine.bits import bits, just, mask_of, union
from rizume.engine.kernel.board import Board, Finding, Scan
from rizume.engine.kernel.forcing import DynamicChains
from rizume.engine.message import Message
from rizume.engine.model.boards import state_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.row import Row, Sketch, finished
from rizume.engine.solving.scanner import worded
from rizume.techniques.common.links import Single

#: As the kernel lists a case: the fact supposed, the moves, and the group that breaks.
FoundCase = tuple[int, list[tuple[Any, ...]], int]


class Foreign(Scan):
    """Lets a branch use a row that the kernel cannot run by itself. A finding's only detail is its step."""

    def __init__(self, row: Row, state: State) -> None:
        self._row = row
        self._state = state

    def find(self, board: Board, most: int) -> list[Finding]:
        return [self._finding(step) for step in self._row.steps(state_of(board.copy(), self._state))]

    @staticmethod
    def _finding(step: Step) -> Finding:
        finding = Finding(bits(step.set), bits(step.remove), [], (step,))
        finding.size, finding.depth = step.size, step.depth
        finding.foreign = bits(scope_of(step.rules))
        return finding


def _is_foreign(row: Row) -> bool:
    return row.scanner is None or bool(row.scanner.assumes)


class Dynamic(Scan):
    """Dynamic chains with rows inside. Each finding gets those rows as its last detail, for the sake of its cases."""

    def __init__(self, state: State, inside: Ladder, tries: int = 0, among: int = 0) -> None:
        self._rows = inside.rows
        scans = [
            row.scanner.scan(state, **row.options) if row.scanner and not _is_foreign(row) else Foreign(row, state)
            for row in inside.rows
        ]
        self._chains = DynamicChains(scans, min(tries, state.puzzle.size), min(among, state.puzzle.size))

    def find(self, board: Board, most: int) -> list[Finding]:
        findings = self._chains.find(board, most)
        for finding in findings:
            finding.details += (self._rows,)
        return findings


def forcing_step(
    state: State, step: Step, cases: list[FoundCase], group: int, inside: Sequence[Row] = (), *, single: Single
) -> Step:
    step.cases = [_case(state, case, inside, single) for case in cases]
    step.because = [state.puzzle.groups.rules[group]] if group >= 0 else []
    step.reads = scope_of(step.rules)  # which links are strong, and how many nodes there are
    first = step.cases[0]
    marks = {"suppose": mask_of(case.candidate for case in step.cases)}
    if first.breaks:
        marks["broken"] = first.breaks.scope & state.live
    marks["on"] = union(inner.set for case in step.cases for inner in case.steps)
    if first.breaks:
        return worded(step, "clash" if first.holds else "clash-without", {"breaks": first.breaks}, marks)
    say = f"agree.{step.because[0].says.key}" if step.because else "agree.both-ways"
    return worded(step, say, {"meeting": step.set | step.remove, "endings": _endings(state, step)}, marks)


def _endings(state: State, step: Step) -> list[Message]:
    """How each case comes to the conclusion. Cases that end alike share a sentence."""
    supposed: dict[tuple[bool, int | None], int] = {}
    for case in step.cases:
        alike = case.holds, case.steps[-1].set if case.steps else None
        supposed[alike] = supposed.get(alike, 0) | just(case.candidate)
    return [
        Message("ending.if" if holds else "ending.if-not", {"them": them, "ending": _ending(state, step, placed)})
        for (holds, placed), them in supposed.items()
    ]


def _ending(state: State, step: Step, placed: int | None) -> Message:
    """Of a case whose last step places this, or which has no step."""
    if placed is None:
        return Message("ending.at-once")
    if not placed:
        return Message("ending.loses", {"lost": step.remove})
    (variable,) = state.puzzle.variables(placed)
    blocked = mask_of(target for target in bits(step.remove) if state.puzzle.parts(target)[0] != variable)
    return Message("ending.blocks" if blocked else "ending.becomes", {"placed": placed, "blocked": blocked})


def _case(state: State, found: FoundCase, inside: Sequence[Row], single: Single) -> Case:
    rules = state.puzzle.groups.rules
    supposed, moves, breaks = found
    holds, candidate = divmod(supposed, state.puzzle.size)
    steps = []
    for move in moves:
        if isinstance(move[0], Finding):
            steps.append(_inner_step(state, inside[move[0].row], *move))
        else:
            group, forced = move
            steps.append(single(rules[group], just(forced)))
    return Case(candidate, bool(holds), steps, rules[breaks] if breaks >= 0 else None)


def _inner_step(state: State, row: Row, finding: Finding, known: list[int], needed: list[int]) -> Step:
    """With only the conclusions that the case needs."""
    placed, removed = _on_and_off(state, needed)
    if _is_foreign(row):
        step: Step = finding.details[0]
        return replace(step, set=placed, remove=removed)
    narrowed = Finding(bits(placed), bits(removed), finding.because, finding.details)
    narrowed.size, narrowed.depth = finding.size, finding.depth
    return finished(Sketch(row, narrowed, row.rating), state.after(*_on_and_off(state, known)))


def _on_and_off(state: State, facts: list[int]) -> tuple[int, int]:
    """The kernel numbers "it is off" as the candidate, and "it is on" as that plus the puzzle's size."""
    size = state.puzzle.size
    return mask_of(fact - size for fact in facts if fact >= size), mask_of(fact for fact in facts if fact < size)
