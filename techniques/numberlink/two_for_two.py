"""Two tips that share their only two ways use both up.

1 ╺ ━      The tips at the upper right and lower left can each go only to the 1 or to the 2. Each of those takes just
╻ 2 ×      one link, so both are spoken for, and the 2 goes nowhere else.
┃ ×
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, mask_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink


def two_for_two(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    _, _, corners = grid.tally_squares(overview.open & grid.inside(overview.tips))
    for corner in bits(corners):
        square = grid.square(corner)
        outward = grid.rim(square) & overview.open
        upper_left, upper_right, lower_right, lower_left = grid.around_square(corner)
        falling, rising = mask_of([upper_left, lower_right]), mask_of([upper_right, lower_left])
        for tips, hosts in (falling, rising), (rising, falling):
            if outward and not outward & grid.around(tips):
                because = [rules.degree(board, cell) for cell in bits(square)]
                marks = {"base": grid.inside(square) & overview.open}
                yield Step(0, outward, because, args={"tips": tips, "hosts": hosts}, marks=marks)
