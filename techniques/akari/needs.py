"""A *need* is a number that lacks bulbs, or a cell that is still dark. Its *places* are where those bulbs can go."""

from rizume.engine.bits import bits
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.akari.puzzle import Akari
from rizume.techniques.common.covering import missing


def lacking(state: State[Akari], need: Rule) -> int:
    if isinstance(need, Count):
        return missing(state, need)
    return 0 if need.scope & state.held else 1


def named(need: Rule) -> Message:
    return Message(f"need.{sort_of(need)}", need.says.args)


def dark_cells(state: State[Akari]) -> list[Rule]:
    puzzle = state.puzzle
    return [puzzle.lights[cell] for cell in bits(puzzle.white & ~puzzle.lit_by(state.held))]


def numbers_beside(puzzle: Akari, cells: int) -> list[Count]:
    return list(dict.fromkeys(number for cell in bits(cells) for number in puzzle.numbers_at[cell]))
