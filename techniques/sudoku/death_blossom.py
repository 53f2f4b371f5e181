"""Death Blossom: each digit of a *stem* cell locks one almost locked set, a *petal*, and all petals share a digit.

13 ── 12 ── 235 35      If the stem 12 is 1, the left petal is 3. If it is 2, the right petal is 3 and 5.
                        So a 3 that sees the 3s of both petals goes.
"""

from rizume.engine.bits import bits, union
from rizume.engine.kernel.almost_locked import DeathBlossoms
from rizume.engine.kinds.picture import as_sets
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import laid_out
from rizume.techniques.sudoku.cell_sets import AlmostLocked, link_said
from rizume.techniques.sudoku.one_holds import one_holds
from rizume.techniques.sudoku.singles import named_single


def _step(state: State[Sudoku], step: Step, cells: list[list[int]]) -> Step:
    layout = state.puzzle.layout
    step.because = step.because[:1]  # the stem; `laid_out` cites as much of the petals as is needed
    stem = scope_of(step.because) & state.live
    petals = [AlmostLocked.of(state, its) for its in cells]
    marks = {"pivot": stem, "base": union(petal.candidates for petal in petals)}
    marks |= as_sets(petal.candidates for petal in petals)
    sentences = []
    links = []
    for digit, petal in zip(layout.digits_in(stem), petals, strict=True):
        link = petal.link(digit, layout.digit(step.remove))
        follows, read = link_said(state, link)
        links.append(link)
        sentences.append(Message("death-blossom.petal", {"start": link.start, "link": follows}))
        if read:
            marks["link"] = marks.get("link", 0) | read
    ends = one_holds(state, [union(link.end for link in links)], step.remove)
    worded(step, args={"petals": sentences, "ends": ends}, marks=marks)
    each_digit_holds = [(candidate, True) for candidate in bits(stem)]
    return laid_out(state, step, links, each_digit_holds, named_single)


death_blossom = Scanner(lambda state: DeathBlossoms(state.puzzle.layout.grid), _step)
