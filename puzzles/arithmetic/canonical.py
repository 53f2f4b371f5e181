"""A calculation as a graph, in which letters have no names, and terms, factors and sides no order."""

from functools import partial, reduce

from rizume.engine.canonical.graph import Graph
from rizume.puzzles.arithmetic.conditions import Among, Condition, Less
from rizume.puzzles.arithmetic.expressions import NOTHING, Compound, Expression
from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, PLUS, TIMES, PaperLayout
from rizume.puzzles.arithmetic.numbers import Number
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.working import Working

ROWS_OF_A_SHORT_PRODUCT = 3


def canonical_form(puzzle: Arithmetic) -> object:
    layout = puzzle.layout
    graph = _CalculationGraph(puzzle.working)
    if _shows_working(layout):
        for index, row in enumerate(layout.rows):
            graph.add(f"row {index} of {layout.operator}", graph.add_number(row.cells, row.shift))
    else:
        for side in _sides(puzzle.working):
            graph.add("side", graph.add_tree(side))
    for condition in layout.conditions:
        graph.add_condition(condition)
    return graph.canonical_form()


def _shows_working(layout: PaperLayout) -> bool:
    """Then each row has its own place."""
    return layout.operator == DIVIDED or (layout.operator == TIMES and len(layout.rows) > ROWS_OF_A_SHORT_PRODUCT)


def _sides(working: Working) -> list[Expression]:
    if working.sides:
        return working.sides
    terms: list[Expression] = list(working.rows)
    result = terms.pop()
    return [reduce(partial(Compound, working.layout.operator), terms), result]


def _operands(tree: Expression, sign: str, inverse: str) -> list[tuple[str, Expression]]:
    """All that a run of these two signs joins, each with the sign that stands before it."""
    found = []
    while isinstance(tree, Compound) and tree.sign in (sign, inverse) and tree.left is not NOTHING:
        found.append((tree.sign, tree.right))
        tree = tree.left
    return [*found, (sign, tree)]


class _CalculationGraph(Graph):
    def __init__(self, working: Working) -> None:
        super().__init__()
        self._cells = working.cells
        self._letters = {letter: self.add("letter") for letter in working.letters}

    def add_number(self, cells: str, shift: int = 0) -> int:
        return self.add("number", *[self._add_about(f"at {n}", cell) for n, cell in enumerate(cells[::-1], shift)])

    def add_tree(self, tree: Expression) -> int:
        if isinstance(tree, Number):
            return self.add_number("".join(self._cells[spot] for spot in tree.spots))
        if tree.left is NOTHING:
            return self.add("negative", self.add_tree(tree.right))
        if tree.sign in (PLUS, MINUS):
            operands = _operands(tree, PLUS, MINUS)
        elif tree.sign in (TIMES, DIVIDED):
            operands = _operands(tree, TIMES, DIVIDED)
        else:
            operands = [("base", tree.left), ("exponent", tree.right)]
        return self.add("operation", *[self.add(role, self.add_tree(operand)) for role, operand in operands])

    def add_condition(self, condition: Condition) -> None:
        if isinstance(condition, Less):
            self.add("less", self._add_about("small", condition.small), self._add_about("large", condition.large))
        elif isinstance(condition, Among):
            self._add_about(f"among {sorted(condition.digits)}", condition.subject)
        else:
            self.add(condition.write())

    def _add_about(self, label: str, subject: str) -> int:
        """A letter is linked to, and any other subject is named."""
        if subject in self._letters:
            return self.add(label, self._letters[subject])
        return self.add(f"{label}: {subject}")
