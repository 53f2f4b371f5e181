"""Slitherlink. Its text is `slitherlink`, and rows of clues and dots."""

from functools import cached_property
from itertools import product
from pathlib import Path

from rizume import plugin
from rizume.plugin import Count, Fit, Loop, Message, Technique, mask_of


class Slitherlink(plugin.Puzzle):
    """A candidate is a line between two dots: `h2,3` runs right from the dot in row 2 and column 3, and `v2,3` down."""

    kind = "slitherlink"

    def __init__(self, text):
        self.rows = text.split()[1:]
        height, width = len(self.rows), len(self.rows[0])
        self.edges = [
            *(((row, col), (row, col + 1)) for row, col in product(range(height + 1), range(width))),
            *(((row, col), (row + 1, col)) for row, col in product(range(height), range(width + 1))),
        ]
        self.size = len(self.edges)

    def parts(self, candidate):
        (row, col), (other_row, _) = self.edges[candidate]
        return f"{'h' if row == other_row else 'v'}{row + 1},{col + 1}", ""

    @cached_property
    def constraints(self):
        clues = [(row, col, clue) for row, its in enumerate(self.rows) for col, clue in enumerate(its) if clue != "."]
        loop = Loop("loop", Message("rule.loop"), dict(enumerate(self.edges)))
        return [*(self._clue(row, col, int(clue)) for row, col, clue in clues), loop]

    def _clue(self, row, col, lines):
        corners, cell = set(product((row, row + 1), (col, col + 1))), f"r{row + 1}c{col + 1}"
        sides = mask_of(candidate for candidate, ends in enumerate(self.edges) if corners.issuperset(ends))
        return Count(f"clue:{cell}", Message("rule.clue", {"cell": cell, "lines": lines}), sides, lines, lines)

    @cached_property
    def start(self):
        return self.blank

    def write(self, solution=None):
        return " ".join(self.names(solution)) if solution else "\n".join(["slitherlink", *self.rows])


def draw(state, step):
    rows, role = state.puzzle.rows, plugin.roles(step)
    picture = plugin.Picture(len(rows), len(rows[0]), dotted=True)
    for row, clues in enumerate(rows):
        picture.cells |= {(row, col): plugin.Cell(clue.strip("."), given=True) for col, clue in enumerate(clues)}
    for candidate, ((row, col), (other_row, _)) in enumerate(state.puzzle.edges):
        if candidate in role or not state.open >> candidate & 1:
            crossed = role.get(candidate) == "remove" or not state.live >> candidate & 1
            before = (row - 1, col) if row == other_row else (row, col - 1)
            picture.fences[before, (row, col)] = plugin.Stroke(role.get(candidate, ""), crossed=crossed)
    return picture


READER = plugin.Reader(
    "grid",
    lambda source: Fit.SURE if source.head(1)[0].strip() == "slitherlink" else Fit.NO,
    lambda source, options: iter([plugin.attempt(1, Slitherlink, source.text())]),
)
TECHNIQUES = [
    Technique("clue", plugin.counting),
    Technique("dot", plugin.loop_dots),
    Technique("early-loop", plugin.early_loop),
    Technique("closed-loop", plugin.closed_loop),
    Technique("parity", plugin.loop_parity),
    Technique("trial", plugin.trial, supposes=True),
]
KIND = plugin.Kind("slitherlink", Path(__file__).parent, [READER], draw)
TOOLKIT = plugin.Toolkit(Path(__file__).parent, TECHNIQUES)
