"""Singles: the only place for a digit in a house, or the only digit for a cell."""

from typing import Any

from rizume.engine.bits import bits, just, lowest, union
from rizume.engine.kernel.basics import FullHouses, Singles
from rizume.engine.kernel.board import Scan
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.blockers import blocked_by, blockers
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku

#: The wording of a step inside a case, where there are dozens.
BRIEF = "brief"


def house_groups(layout: Layout, within: str) -> range:
    """Those of the boxes, of the lines, or of `any` house. The boxes come first."""
    first_box = layout.area
    first_line = 2 * layout.area
    start = first_line if within == "line" else first_box
    stop = first_line if within == "box" else len(layout.groups.rules)
    return range(start, stop)


def _hidden(state: State[Sudoku], *, within: str = "any") -> Scan:
    groups = house_groups(state.puzzle.layout, within)
    return Singles(groups.start, groups.stop)


def _as_it_is(state: State[Sudoku], step: Step) -> Step:
    return step


def _hidden_step(state: State[Sudoku], step: Step) -> Step:
    layout = state.puzzle.layout
    (rule,) = step.because
    others = rule.scope & ~step.set & ~layout.in_cells(layout.cells(state.held))
    way, placed, ruled_out = _how_gone(state, others)
    reason = Message(f"hidden-single.{way}", {**rule.says.args, "blockers": placed, "ruled_out": ruled_out})
    return worded(step, "box" if rule.name.startswith("box") else "line", {"reason": reason}, {"link": placed})


def _naked_step(state: State[Sudoku], step: Step) -> Step:
    way, placed, ruled_out = _how_gone(state, step.because[0].scope & ~step.set)
    seen = _by_house(state.puzzle.layout, step.set, placed)
    reason = Message(f"naked-single.{way}", {"cell": step.set, "seen": seen, "ruled_out": ruled_out})
    return worded(step, args={"reason": reason}, marks={"link": placed})


def _how_gone(state: State[Sudoku], gone: int) -> tuple[str, int, list[Message]]:
    """The key of the wording, the placed digits that block these candidates, and what took the rest."""
    by_clues = _gone_by_clues(state, gone) if state.puzzle.is_variant else {}
    gone &= ~union(by_clues.values())
    placed = blockers(state, gone, in_houses=True)
    rest = gone & ~blocked_by(state, placed)
    at_start = state.puzzle.start.live
    causes = {"ruled-out.by-marks": rest & ~at_start, "ruled-out.earlier": rest & at_start}
    ruled_out = [Message(key, {"them": them}) for key, them in causes.items() if them]
    for (clue, blocker), them in by_clues.items():
        args = {"clue": clue.said(state.puzzle.layout.side), "blocker": just(blocker), "them": them}
        ruled_out.append(Message("ruled-out.by-clue", args))
    if placed:
        return "partly-blocked" if ruled_out else "blocked", placed, ruled_out
    return "ruled-out" if ruled_out else "alone", placed, ruled_out


def _gone_by_clues(state: State[Any], gone: int) -> dict[Any, int]:
    """By an added rule and a placed digit: those that they rule out, and that no digit in a house does."""
    layout = state.puzzle.layout
    found: dict[Any, int] = {}
    left = gone & ~blocked_by(state, blockers(state, gone, in_houses=True), in_houses=True)
    for blocker in bits(blockers(state, left)):
        for candidate in bits(left & layout.conflicts[blocker]):
            key = layout.clue_between(blocker, candidate), blocker
            found[key] = found.get(key, 0) | just(candidate)
            left &= ~just(candidate)
    return found


def _by_house(layout: Layout, candidate: int, placed: int) -> list[Message]:
    """The placed digits that its cell sees: those in its lines, and then the rest of those in its box."""
    box, *lines = layout.houses_of[lowest(layout.cells(candidate))]
    seen = []
    for house in *lines, box:
        if here := placed & layout.in_cells(house.cells):
            seen.append(Message(f"naked-single.in-{house.family}", {"digits": here}))
            placed &= ~here
    return seen


#: A house that lacks just one digit has just one empty cell.
full_house = Scanner(lambda state: FullHouses(state.puzzle.layout.grid), _as_it_is)
#: A digit with one place left in a house goes there.
hidden_single = Scanner(_hidden, _hidden_step)
#: A cell with one digit left takes it.
naked_single = Scanner(lambda state: Singles(0, state.puzzle.layout.area), _naked_step)


def named_single(rule: Rule, candidate: int) -> Step:
    """A single inside a case."""
    technique = "naked-single" if rule.name.startswith("cell") else "hidden-single"
    return Step(set=candidate, because=(rule,), say=BRIEF, technique=technique)
