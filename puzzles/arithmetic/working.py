"""The variables and rules that a layout stands for."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, pairwise, zip_longest

from rizume.engine.bits import union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.rules.rule import Clause, Rule
from rizume.puzzles.arithmetic import division
from rizume.puzzles.arithmetic.conditions import EVERY, HIDDEN, Among, Less, LoneZero, Once
from rizume.puzzles.arithmetic.equality import Equality
from rizume.puzzles.arithmetic.expressions import Expression
from rizume.puzzles.arithmetic.formula import Formula
from rizume.puzzles.arithmetic.grouping import sides_of
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, MINUS, OPEN, PLUS, TIMES, PaperLayout
from rizume.puzzles.arithmetic.numbers import Number, Variable
from rizume.puzzles.arithmetic.products import Product
from rizume.puzzles.arithmetic.restrictions import Allowed, Ordered, Restriction
from rizume.puzzles.arithmetic.sums import TALL, Addition, Balance, Below, Column, Summand

NAMED_PLACES = 7
#: So many different letters in one column make a sum long, however few its terms.
CROWDED = 5
NAMED_SUBTRACTIONS = 10
ROWS_OF_ONE_SUBTRACTION = 5
#: With more sides than this, each is only compared with the next.
MOST_SIDES_PAIRED = 4


class Zero(Clause):
    """A digit that the shape of the working shows to be 0. `why` is `skipped` or `dropped`."""

    def __init__(self, why: str, digit: Variable, spot: Spot) -> None:
        says = Message(f"rule.{why}", {"cell": spot_name(spot)})
        super().__init__(f"{why}:{spot_name(spot)}", says, true=digit.mask(0))
        self.why = why
        self.digit = digit
        self.spots = [spot]
        self.scope = digit.scope


class Length(Clause):
    """An open row reaches at least as far as it is written: these digits are not all 0."""

    def __init__(self, number: Number) -> None:
        nonzero = number.scope & ~union(digit.mask(0) for digit in number.digits)
        super().__init__(f"length:r{number.spots[0][0] + 1}", Message("rule.length", {"row": number.says}), nonzero)
        self.number = number
        self.spots = number.spots


class Working:
    """A letter is one variable wherever it stands, and so is a hidden digit that a division merely repeats:
    one that is brought down, or one of a row from which its equal is taken away.
    """

    def __init__(self, layout: PaperLayout) -> None:
        self.layout = layout
        self.size = 0
        self.variables: list[Variable] = []
        self.cells = {
            spot: cell
            for index, row in enumerate(layout.rows)
            for spot, cell in zip(layout.spots(index), row.cells, strict=True)
        }
        self.at: dict[Spot, Variable] = {}
        self.letters: dict[str, Variable] = {}
        self.additions: list[Addition] = []
        self.products: list[Product] = []
        self.remainders: list[Below] = []
        self.copies: list[Balance] = []
        self.zeros: list[Zero] = []
        self.lengths: list[Length] = []
        #: Of a formula.
        self.sides: list[Expression] = []
        self.equalities: list[Equality] = []
        self.restrictions: list[Restriction] = []
        #: The digits that must each come once among the variables that differ.
        self.used_up: Sequence[int] = ()
        #: The candidates that the given digits set, and the zeros with which a number would start.
        self.givens = self.leading_zeros = 0
        self._give_cells_variables()
        self.rows = [self._number(index) for index in range(len(layout.rows))]
        self.digits = (1 << self.size) - 1
        self._restrict()
        if isinstance(layout, Formula):
            self._formula(layout)
        elif layout.operator == DIVIDED:
            self._division()
        elif layout.operator == TIMES:
            self._multiplication()
        elif layout.operator == MINUS:
            self._addition(Message("title.difference"), [Summand(row) for row in self.rows[1:]], self.rows[0])
        else:
            self._addition(Message("title.sum"), [Summand(row) for row in self.rows[:-1]], self.rows[-1])
        self.columns = [column for addition in self.additions for column in addition.columns]

    @property
    def rules(self) -> list[Rule]:
        shape: list[Rule] = [*self.restrictions, *self.zeros, *self.copies, *self.lengths]
        return [*shape, *self.products, *self.columns, *self.additions, *self.remainders, *self.equalities]

    @cached_property
    def long_sum(self) -> Addition | Equality | None:
        """The calculation, if it adds or subtracts too many letters at once for its columns to say much."""
        if not self.letters or OPEN in self.cells.values() or len(self.subject(HIDDEN)) > 10:
            return None
        columns = zip_longest(*(reversed(number.digits) for number in self.rows))
        crowd = max(len(set(column) & set(self.letters.values())) for column in columns)
        if len(self.rows) <= TALL + 1 and crowd < CROWDED:
            return None
        if self.layout.operator in (PLUS, MINUS):
            return self.additions[0]
        return self.equalities[0] if len(self.equalities) == 1 and self.equalities[0].weights else None

    def subject(self, name: str) -> list[Variable]:
        """The variables that a condition speaks of."""
        if name in self.letters:
            return [self.letters[name]]
        layout = self.layout
        rows = (index for index in range(len(layout.rows)) if not layout.is_plain_exponent(index))
        spots = [spot for index in rows for spot in layout.spots(index)]
        if name == HIDDEN:
            spots = [spot for spot in spots if self.cells[spot] == BLANK or self.cells[spot].isalpha()]
        elif name != EVERY:
            spots = [spot for spot in spots if self.cells[spot] == BLANK]
        return list(dict.fromkeys(self.at[spot] for spot in spots))

    def _restrict(self) -> None:
        for number, condition in enumerate(self.layout.conditions, 1):
            if isinstance(condition, Less):
                self.restrictions.append(Ordered(number, condition, [self.letters[letter] for letter in condition]))
            if isinstance(condition, Once):
                self.used_up = condition.digits or self.used_up
                for variable in self.subject(condition.subject):
                    variable.differs = True
            if isinstance(condition, Among | Once) and condition.digits:
                self.restrictions.append(Allowed(number, condition, self.subject(condition.subject)))

    def _formula(self, formula: Formula) -> None:
        self.sides = sides_of(formula.signs, self.rows)
        numbered = list(enumerate(self.sides, 1))
        pairs = combinations(numbered, 2) if len(numbered) <= MOST_SIDES_PAIRED else pairwise(numbered)
        for (one, left), (other, right) in pairs:
            self.equalities.append(Equality(f"equation:{one}-{other}", left, right, self.givens))

    def _variable(self, name: str, size: int = 10, is_letter: bool = False, into: Message | None = None) -> Variable:
        self.variables.append(Variable(name, self.size, size, is_letter, into, differs=is_letter))
        self.size += size
        return self.variables[-1]

    def _give_cells_variables(self) -> None:
        twins = division.twins(self.layout, self.cells) if self.layout.operator == DIVIDED else {}
        for spot, cell in self.cells.items():
            if cell.isalpha():
                if cell not in self.letters:
                    self.letters[cell] = self._variable(cell, is_letter=True)
                self.at[spot] = self.letters[cell]
            elif spot not in twins:
                self.at[spot] = self._variable(spot_name(spot))
                if cell.isdigit():
                    self.givens |= self.at[spot].mask(int(cell))
        self.at |= {spot: self.at[original] for spot, original in twins.items()}

    def _number(self, index: int) -> Number:
        layout = self.layout
        spots = layout.spots(index)
        roles = {TIMES: ("multiplicand", "multiplier"), DIVIDED: ("quotient", "divisor", "dividend")}
        named = roles.get(layout.operator, ())
        says = Message(f"number.{named[index] if index < len(named) else 'row'}", {"row": spots[0][0] + 1})
        number = Number([self.at[spot] for spot in spots], spots, says)
        cells = layout.rows[index].cells
        written = cells.lstrip(OPEN)
        if len(written) > 1 or (written != "0" and not self._may_be_zero(index)):
            if OPEN in cells:
                self.lengths.append(Length(number.part(0, cells.count(OPEN) + 1)))
            else:
                self.leading_zeros |= number.digits[0].mask(0)
        return number

    def _may_be_zero(self, index: int) -> bool:
        """A lone cell can be 0 where it is a remainder, a difference or a row of partial product; or by a condition."""
        operator = self.layout.operator
        if operator == DIVIDED:
            return index > 2 and (index % 2 == 0 or OPEN in self.layout.rows[index].cells)
        if LoneZero() in self.layout.conditions:
            return True
        last = len(self.layout.rows) - 1
        if operator == TIMES:
            return 1 < index < last
        return operator == MINUS and index == last

    def _addition(self, title: Message, terms: Sequence[Summand], total: Number) -> None:
        line, units = total.spots[-1]
        addition = Addition(f"sum:r{line + 1}", title, terms, total)
        places = max(len(total), *(len(number) + shift for number, shift in terms))
        carry = None
        for place in range(places):
            addends = list(filter(None, (number.at(place - shift) for number, shift in terms)))
            most = (9 * len(addends) + (carry.size - 1 if carry else 0)) // 10
            onward = None
            if most and place + 1 < places:
                name = f"carry:{spot_name((line, units - place - 1))}"
                onward = self._variable(name, most + 1, into=self._column_says(units - place - 1, place + 1))
            spots = [spot for spot in addition.spots if spot[1] == units - place]
            name = f"column:{spot_name((line, units - place))}"
            where = self._column_says(units - place, place)
            addition.columns.append(Column(name, where, addends, total.at(place), (carry, onward), spots))
            carry = onward
        self.additions.append(addition)

    def _column_says(self, column: int, place: int) -> Message:
        says = Message(f"column.{place if place < NAMED_PLACES else 'numbered'}", {"column": column + 1})
        if self.layout.operator == DIVIDED:
            return Message("column.of", {"column": says, "subtraction": self._subtraction_says()})
        return says

    def _subtraction_says(self) -> Message:
        """What the next subtraction of a division is called."""
        if len(self.layout.rows) == ROWS_OF_ONE_SUBTRACTION:
            return Message("subtraction.only")
        number = len(self.additions) + 1
        return Message(f"subtraction.{number if number <= NAMED_SUBTRACTIONS else 'numbered'}", {"number": number})

    def _product(self, first: Number, second: Number, result: Number, implied: bool) -> None:
        self.products.append(Product("product", Message("title.product"), first, second, result, implied))

    def _partial_products(self, first: Number, owner: Number, indexes: range) -> None:
        """One row for each digit of the multiplier or quotient. A digit without a row is 0."""
        rows = {self.layout.rows[index].shift: self.rows[index] for index in indexes}
        for place in range(len(owner)):
            left = len(owner) - 1 - place
            digit = owner.part(left, left + 1, owner.digits[left].name)
            if place in rows:
                line = rows[place].spots[0][0] + 1
                title = Message("title.partial", {"row": line})
                self.products.append(Product(f"product:r{line}", title, first, digit, rows[place]))
            else:
                self.zeros.append(Zero("skipped", digit.digits[0], digit.spots[0]))

    def _multiplication(self) -> None:
        first, second, *partials, result = self.rows
        if partials:
            indexes = range(2, len(self.rows) - 1)
            self._partial_products(first, second, indexes)
            terms = [Summand(self.rows[index], self.layout.rows[index].shift) for index in indexes]
            self._addition(Message("title.partials"), terms, result)
        self._product(first, second, result, implied=bool(partials))

    def _division(self) -> None:
        quotient, divisor, dividend, *working = self.rows
        products = division.product_rows(self.layout)
        if working:
            self._partial_products(divisor, quotient, products)
        if not working or self.layout.rows[-1].cells == "0":
            self._product(divisor, quotient, dividend, implied=bool(working))
        for index in products:
            self._subtraction(index)
            self._remainder(index + 1, divisor)
        self._bring_down()

    def _subtraction(self, index: int) -> None:
        """Of the product in this row. The rows around it count only as far as its last column."""
        rows = self.layout.rows
        shift = rows[index].shift
        named = {"subtraction": self._subtraction_says()}
        minuend = self.rows[index - 1].without_last(shift - rows[index - 1].shift)
        if index == division.FIRST_PRODUCT and shift:
            minuend = minuend.part(0, None, Message("number.start"))
        terms = [Summand(self.rows[index])]
        if not division.leaves_nothing(self.layout, index):
            rest = self.rows[index + 1].without_last(shift - rows[index + 1].shift, Message("number.rest", named))
            terms.append(Summand(rest))
        self._addition(Message("title.subtraction", named), terms, minuend)

    def _remainder(self, index: int, divisor: Number) -> None:
        rest = self.rows[index]
        if index + 1 < len(self.rows):
            rest = rest.without_last(1, Message("number.all-but-last", {"row": index}))
        if len(rest) >= len(divisor):
            self.remainders.append(Below(f"below:r{index}", rest, divisor))

    def _bring_down(self) -> None:
        for above, below in division.brought_down(self.layout):
            if below not in self.at:
                self.zeros.append(Zero("dropped", self.at[above], above))
            elif self.at[above] is not self.at[below]:
                says = Message("rule.copy", {"above": spot_name(above), "below": spot_name(below)})
                weights = {self.at[above]: 1, self.at[below]: -1}
                self.copies.append(Balance(f"copy:{spot_name(below)}", says, weights, [above, below]))
