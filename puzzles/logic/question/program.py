"""Facts and rules, as they are after reading."""

import ast
import json
import re
from collections.abc import Mapping, Sequence, Set
from itertools import product
from math import prod
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.logic.evaluation import variables, with_leaves
from rizume.puzzles.logic.question.builtin import Builtin
from rizume.puzzles.logic.question.terms import Binding, Unknown, shown

#: The relation under which a question's answers are derived. No file can name it.
ANSWER = ""
MOST_FACTS = 20_000
MOST_RULES = 100
MOST_ALTERNATIVES = 64
FEWER = tr("Keep those that the question needs")
Values = tuple[str, ...]
#: A relation's name, and how many values it has. In Prolog, one name may serve several.
Key = tuple[str, int]


class Claim(NamedTuple):
    """That a relation holds of these values. Where one is None, of some value."""

    relation: str
    values: tuple[str | None, ...]

    def __str__(self) -> str:
        relation = "?" if self.relation == ANSWER else self.relation
        if not re.fullmatch(r"\w*", self.relation):
            relation = json.dumps(relation, ensure_ascii=False)
        return f"{relation}({', '.join('_' if value is None else shown(value) for value in self.values)})"

    @property
    def said(self) -> str:
        """With no brackets where it has no values."""
        return str(self) if self.values else str(self).removesuffix("()")

    @property
    def key(self) -> Key:
        return self.relation, len(self.values)


class Atom(NamedTuple):
    relation: str
    terms: tuple[str | Unknown, ...]
    denied: bool = False

    @property
    def unknowns(self) -> list[str]:
        return [term.name for term in self.terms if isinstance(term, Unknown)]

    @property
    def waits_for(self) -> set[str]:
        """The unknowns that other conditions must find first."""
        return {term.name for term in self.terms if self.denied and isinstance(term, Unknown) and not term.nameless}

    @property
    def key(self) -> Key:
        return self.relation, len(self.terms)

    def is_ready(self, known: Set[str]) -> bool:
        return self.waits_for <= known

    def claim(self, binding: Binding) -> Claim:
        return Claim(self.relation, tuple(binding.get(t.name) if isinstance(t, Unknown) else t for t in self.terms))

    def fitted(self, values: Sequence[str | None], binding: Binding) -> Binding | None:
        """The binding, extended so that the terms are these values; None if they cannot be."""
        wider = dict(binding)
        for term, value in zip(self.terms, values, strict=True):
            if value is None:
                continue
            wanted = wider.setdefault(term.name, value) if type(term) is Unknown else term
            if value != wanted:
                return None
        return wider


class Comparison(NamedTuple):
    """A comparison, such as `X != Y`."""

    tree: ast.expr

    @property
    def waits_for(self) -> set[str]:
        return set(self.unknowns)

    @property
    def unknowns(self) -> list[str]:
        return variables(self.tree)

    def is_ready(self, known: Set[str]) -> bool:
        return self.waits_for <= known

    def said(self, binding: Binding) -> str:
        def filled(leaf: ast.Name | ast.Constant) -> ast.Name:
            return ast.Name(shown(binding[leaf.id] if isinstance(leaf, ast.Name) else str(leaf.value)))

        return ast.unparse(with_leaves(self.tree, filled))


Condition = Atom | Comparison | Builtin
#: With `or` outermost: all the conditions of one of the lists must hold.
Alternatives = list[list[Condition]]


def combined(parts: Sequence[Alternatives], either: bool, place: str = "") -> Alternatives:
    """Joined by `or`, or else by `and`."""
    sizes = [len(part) for part in parts]
    if (sum(sizes) if either else prod(sizes)) > MOST_ALTERNATIVES:
        cause = tr("its `or`s make more than {most} cases", most=MOST_ALTERNATIVES)
        raise InputError(cause, tr("Split it into several rules"), place)
    if either:
        return [conditions for part in parts for conditions in part]
    return [[condition for conditions in choice for condition in conditions] for choice in product(*parts)]


class Way(NamedTuple):
    """The head holds when all the conditions do. A rule with `or` is several ways."""

    head: Atom
    conditions: Sequence[Condition]
    #: The rule or the question, as it was written.
    quote: str
    place: str
    #: Whether its relations are matched as they are written, since a later one may need values from an earlier.
    in_order: bool = False

    @property
    def atoms(self) -> list[Atom]:
        return [condition for condition in self.conditions if isinstance(condition, Atom)]


class Program(NamedTuple):
    facts: Mapping[str, Sequence[Values]]
    #: By the relation of their heads; the question's are under ANSWER.
    ways: Mapping[str, Sequence[Way]]
