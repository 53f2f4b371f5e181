"""A kind on each base but `Shading`, which the manual has, in as few lines as the reference allows."""

from functools import cached_property, partial
from pathlib import Path

from rizume import plugin
from rizume.plugin import Count, Message, Pattern, Technique, Toolkit, spot_name, union

FOLDER = Path(__file__).parent


def kind_of(puzzle, draw, clues_for, pipeline):
    reader = plugin.grid_reader(puzzle, {str(digit): digit for digit in range(10)}.get, "A clue is a digit")
    drafting = plugin.planting(lambda grid, rng: puzzle(grid, {}), clues_for, size=(6, 6))
    return plugin.Kind(puzzle.kind, FOLDER, [reader], draw, pipeline=pipeline, drafting=drafting)


class Numbered:
    """A number counts the edges of the loop that are `around` its cell."""

    @cached_property
    def clue_rules(self):
        rules = []
        for spot, lines in self.clues.items():
            says = Message("rule.number", {"cell": spot_name(spot), "lines": lines})
            rules.append(Count(f"number:{spot_name(spot)}", says, self.around(spot), lines, lines))
        return rules

    @cached_property
    def constraints(self):
        return [*self.clue_rules, *self.dot_rules.values(), self.loop]

    def numbers_for(self, loop):
        return {spot: (self.around(spot) & loop).bit_count() for spot in self.grid.spots}


class Sides(Numbered, plugin.Fences):
    """Slitherlink."""

    kind = "sides"

    def around(self, spot):
        return union(self.sides(spot).values())


class Ways(Numbered, plugin.Lines):
    """A number counts the lines that go right and down from its cell."""

    kind = "ways"

    def around(self, spot):
        return union(self.edge(spot, plugin.moved(spot, way)) for way in (plugin.RIGHT, plugin.DOWN))


THREE_IN_A_CORNER = Pattern("text", "  x\nx . +\n  + 3")
LOOP_TECHNIQUES = [
    Technique("number", partial(plugin.counting, family="number")),
    Technique("dot", partial(plugin.counting, family="dot")),
    Technique("one-rule", plugin.counting),
    Technique("corner", plugin.matching(THREE_IN_A_CORNER)),
    Technique("early-loop", plugin.early_loop),
    Technique("closed-loop", plugin.closed_loop),
    Technique("passage", plugin.passage),
    Technique("two-openings", plugin.two_openings),
]


class Binairo(plugin.Digits):
    """Each line has as many 0s as 1s, and no three alike in a row."""

    kind = "binairo"

    def __init__(self, grid, clues):
        super().__init__(grid, clues, grid.spots, range(2))

    @cached_property
    def constraints(self):
        rules = []
        for line in self.grid.rows + self.grid.columns:
            rules.append(self._ones("line", line, len(line) // 2, len(line) // 2))
            rules += [self._ones("three", line[at : at + 3], 1, 2) for at in range(len(line) - 2)]
        return rules

    def _ones(self, family, spots, low, high):
        name = f"{family}:{spot_name(spots[0])}-{spot_name(spots[-1])}"
        says = Message("rule.ones", {"cells": spots, "low": low, "high": high})
        return Count(name, says, self.on(spots, [1]), low, high)


class Square(plugin.Latin):
    kind = "square"


def digits_of(board, solution):
    return {spot: board.digits_at(solution, spot)[0] for spot in board.cells}


SIDES = kind_of(Sides, plugin.draw_fences, Sides.numbers_for, "loops")
WAYS = kind_of(Ways, plugin.draw_lines, Ways.numbers_for, "loops")
BINAIRO = kind_of(Binairo, plugin.draw_digits, digits_of, "binairo")
SQUARE = kind_of(Square, plugin.draw_digits, digits_of, "square")
LOOPS = Toolkit(FOLDER, LOOP_TECHNIQUES)
DIGITS = Toolkit(FOLDER, [*plugin.LATIN_TECHNIQUES, Technique("ones", plugin.counting)], borrows=[plugin.DIGIT_WORDS])
