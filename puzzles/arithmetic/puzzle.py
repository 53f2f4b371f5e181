"""The puzzle: one candidate for each value of each letter, cell and carry."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import combinations, product
from typing import Any, Self

from rizume.engine.bits import mask_of, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Clause, Rule
from rizume.puzzles.arithmetic import phrases, weighing
from rizume.puzzles.arithmetic.equality import Equality
from rizume.puzzles.arithmetic.layout import OPEN, PaperLayout, PaperRow
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.sums import Addition, Column, ColumnPair
from rizume.puzzles.arithmetic.working import Working


class Arithmetic(Puzzle):
    kind = "arithmetic"
    clue_rules = ()

    def __init__(self, layout: PaperLayout, as_typed: PaperLayout | None = None) -> None:
        self.layout = layout
        #: The layout without a condition that reading has added.
        self.as_typed = as_typed or layout

    @cached_property
    def working(self) -> Working:
        return Working(self.layout)

    @cached_property
    def size(self) -> int:  # type: ignore[override]
        return self.working.size

    @cached_property
    def owners(self) -> list[Variable]:
        """The variable of each candidate."""
        return [variable for variable in self.working.variables for _ in range(variable.size)]

    def parts(self, candidate: int) -> tuple[str, str]:
        variable = self.owners[candidate]
        return variable.name, str(candidate - variable.first)

    @cached_property
    def groups(self) -> Groups:
        """Different letters differ, and ten of them use up every digit. A condition may say the same of blanks."""
        differing = [variable for variable in self.working.variables if variable.differs]
        rules = [
            Clause(f"value:{v.name}", Message("rule.value", {"it": phrases.called(v)}), v.scope)
            for v in self.working.variables
        ]
        places = {digit: mask_of(variable.first + digit for variable in differing) for digit in range(10)}
        key = "rule.digit" if len(self.working.letters) == 10 else "rule.once"
        used_up = range(10) if len(differing) == 10 else self.working.used_up
        for digit in used_up:
            rules.append(Clause(f"digit:{digit}", Message(key, {"digit": digit}), places.pop(digit)))
        return Groups(self.size, rules, list(places.values()) if len(differing) > 1 else ())

    @cached_property
    def constraints(self) -> list[Rule]:
        return self.working.rules

    @cached_property
    def column_pairs(self) -> list[ColumnPair]:
        """Sums and differences of two short columns in which two letters cancel."""
        short = [column for column in self.working.columns if len(column.weights) <= 6]
        lettered = [column for column in short if sum(variable.is_letter for variable in column.weights) > 1]
        pairs = product(combinations(lettered, 2), (1, -1))
        return [ColumnPair(one, other, sign) for (one, other), sign in pairs if len(_canceling(one, other, sign)) > 1]

    def lemma(self, name: str) -> Rule:
        """`product:r3:last-2` is the ending of a product; `column:r3c4 + column:r3c5` adds two columns up."""
        if pair := re.fullmatch(r"(\S+) ([-+]) (\S+)", name):
            one, other = self.rules.get(pair[1]), self.rules.get(pair[3])
            if isinstance(one, Column) and isinstance(other, Column):
                return ColumnPair(one, other, 1 if pair[2] == "+" else -1)
        if weighed := weighing.NAME.fullmatch(name):
            whole = self.rules.get(weighed[1])
            if isinstance(whole, Addition | Equality) and whole.weights:
                return weighing.Weighed(whole, *(int(number) for number in weighed.groups()[1:] if number))
        endings: list[Rule] = [ending for whole in self.working.products for ending in whole.endings]
        endings += (ending for equality in self.working.equalities for ending in equality.endings)
        return next((ending for ending in endings if ending.name == name), None) or super().lemma(name)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(self.working.givens, self.working.leading_zeros)

    def broken_in(self, state: State[Self]) -> Rule | None:
        """Only what a glance shows. A deeper fault is left to a step, which can say what is wrong."""
        if state.empty:
            return self.groups.rules[self.groups.flagged(state.empty)[0]]
        undecided = state.open
        faults = self._faults
        for rule in self.constraints:
            if not rule.scope & undecided:
                key = rule, rule.scope & state.live
                if key not in faults:
                    faults[key] = rule.broken(state)
                if faults[key]:
                    return rule
        return None

    @cached_property
    def _faults(self) -> dict[tuple[Rule, int], bool]:
        return {}

    def solved_in(self, state: State[Self]) -> bool:
        """Nobody goes on to fill in the carries."""
        return not state.open & self.working.digits

    def with_carries(self, digits: int) -> int:
        solution = digits & self.working.digits
        for column in self.working.columns:
            if carry := column.carry_out:
                total = sum(v.value(solution) or 0 for v in (column.carry_in, *column.addends) if v)
                solution |= carry.mask(total // 10)
        return solution

    def write(self, solution: int | None = None) -> str:
        if solution is None:
            return self.layout.write()
        rows = zip(self.working.rows, self.layout.rows, strict=True)
        return replace(self.layout, rows=tuple(PaperRow(n.shown(solution), row.shift) for n, row in rows)).calculation()

    @cached_property
    def _hidden(self) -> dict[str, Variable]:
        working = self.working
        blanks = (spot for spot, cell in working.cells.items() if not cell.isalnum())
        return working.letters | {spot_name(spot): working.at[spot] for spot in blanks}

    def unused(self, live: int) -> set[Spot]:
        """The places at the left of open rows that have turned out to hold no digit."""
        spots = set[Spot]()
        for number, row in zip(self.working.rows, self.layout.rows, strict=True):
            spare = min(len(number) - len(number.shown(live)), row.cells.count(OPEN))
            spots.update(number.spots[:spare])
        return spots

    def as_values(self, solution: int) -> dict[str, str]:
        unused = set(map(spot_name, self.unused(solution)))
        return {name: variable.shown(solution) for name, variable in self._hidden.items() if name not in unused}

    def from_values(self, values: Mapping[str, str]) -> int:
        names = {name: variable.name for name, variable in self._hidden.items()}
        found = mask_of(self.candidate(f"{names.get(name, name)}={value}") for name, value in values.items())
        open_places = (self.working.at[spot] for spot, cell in self.working.cells.items() if cell == OPEN)
        unused = union(variable.mask(0) for variable in open_places if not variable.scope & found)
        return self.with_carries(self.working.givens | found | unused)

    def say(self, form: str, thing: Any) -> Any:
        """Adds `found`, for what a step leaves of each variable."""
        if form == "found":
            return phrases.narrowings_said(thing)
        if form in ("are", "are-not"):
            touched = [variable for variable in self.working.variables if variable.scope & thing]
            key = "is" if form == "are" else "is-not"
            return Listing([phrases.fact(key, variable, variable.choice(thing)) for variable in touched], "clauses")
        return super().say(form, thing)


def _canceling(one: Column, other: Column, sign: int) -> list[Variable]:
    """The letters that go when the other column is added, or taken away."""
    letters = [variable for variable in one.weights if variable.is_letter]
    return [letter for letter in letters if one.weights[letter] + sign * other.weights.get(letter, 0) == 0]
