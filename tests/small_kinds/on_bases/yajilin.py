"""Yajilin: each free cell is shaded or on the loop, no two shaded ones touch, and an arrow counts those ahead of it."""

import re
from functools import cached_property
from pathlib import Path

from rizume import plugin
from rizume.plugin import Count, Message, bits, just, spot_name, union

ARROWS = {"^": plugin.UP, "v": plugin.DOWN, "<": plugin.LEFT, ">": plugin.RIGHT}


class Yajilin(plugin.ShadedLines):
    kind = "yajilin"
    bare_clue = "x"

    @cached_property
    def start(self):
        return self.blank.after(remove=self.shades(self.clues) | union(map(self.edges_at, self.clues)))

    @cached_property
    def constraints(self):
        rules = [self.loop, *self.dot_rules.values()]
        for spot in self.grid.spots:
            rules += self._of_clue(spot) if spot in self.clues else self._of_free_cell(spot)
        for pair in self.grid.borders:
            name = "apart:" + "-".join(map(spot_name, pair))
            rules.append(Count(name, Message("rule.apart"), self.shades(pair), 0, 1))
        return rules

    def ahead(self, spot, arrow):
        return self.shades(self.grid.ray(spot, ARROWS[arrow]))

    def _of_clue(self, spot):
        clue, cell = self.clues[spot], spot_name(spot)
        if clue != self.bare_clue:
            shaded = int(clue[:-1])
            yield Count(
                f"arrow:{cell}", Message("rule.arrow", {"cell": cell}), self.ahead(spot, clue[-1]), shaded, shaded
            )

    def _of_free_cell(self, spot):
        cell, shade = spot_name(spot), self.shades([spot])
        says = Message("rule.either", {"cell": cell})
        yield Count(f"used:{cell}", says, self.edges_at(spot), 2, 2, unless=shade)
        for edge in bits(self.edges_at(spot)):
            yield Count(f"off:{cell}:{self.name(edge)}", says, just(edge) | shade, 0, 1)


def clue_in(text):
    return text if re.fullmatch(r"x|[0-9]{1,2}[v^<>]", text) else None


def empty_board(grid, rng):
    return Yajilin(grid, dict.fromkeys(rng.sample(grid.spots, grid.area // 7), Yajilin.bare_clue))


def arrows_for(board, solution):
    """Each points the longest way."""
    clues = {}
    for spot in board.clues:
        arrow = max(ARROWS, key=lambda arrow: board.ahead(spot, arrow).bit_count())
        clues[spot] = f"{(board.ahead(spot, arrow) & solution).bit_count()}{arrow}"
    return clues


KIND = plugin.Kind(
    "yajilin",
    Path(__file__).parent,
    [plugin.grid_reader(Yajilin, clue_in, "A clue is x, or a number and an arrow")],
    plugin.draw_shaded_lines,
    pipeline="yajilin",
    drafting=plugin.planting(empty_board, arrows_for, size=(6, 6), anywhere=False),
    clue_report=plugin.by_taking_away,
)
