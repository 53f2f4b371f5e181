"""Facts and rules, as they are after reading."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rizume.puzzles.logic import formula
from rizume.puzzles.logic.syntax import SIGNS

#: The relation under which a question's answers are derived. No file can name it.
ANSWER = ""
Row = tuple[str, ...]
Binding = Mapping[str, str]


def shown(value: str) -> str:
    """In quotes where it could be taken for an unknown, or for more than one value."""
    plain = re.fullmatch(r"[^\W_][\w .-]*|-[\d.]+", value) and not value[0].isupper() and value not in SIGNS
    return value if plain else json.dumps(value, ensure_ascii=False)


class Unknown(NamedTuple):
    """Each `_` gets a name of its own, which starts with a space."""

    name: str

    @property
    def nameless(self) -> bool:
        return self.name.startswith(" ")


class Claim(NamedTuple):
    """That a relation holds of these values. Where one is None, of some value."""

    relation: str
    values: tuple[str | None, ...]

    def __str__(self) -> str:
        relation = "?" if self.relation == ANSWER else self.relation
        if not re.fullmatch(r"\w*", self.relation):
            relation = json.dumps(relation, ensure_ascii=False)
        return f"{relation}({', '.join('_' if value is None else shown(value) for value in self.values)})"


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

    def claim(self, binding: Binding) -> Claim:
        return Claim(self.relation, tuple(binding.get(t.name) if isinstance(t, Unknown) else t for t in self.terms))

    def fitted(self, values: Sequence[str | None], binding: Binding) -> Binding | None:
        """The binding, extended so that the terms are these values; None if they cannot be."""
        wider = dict(binding)
        for term, value in zip(self.terms, values, strict=True):
            if value is not None and value != (wider.setdefault(term.name, value) if type(term) is Unknown else term):
                return None
        return wider


class Test(NamedTuple):
    """A comparison, such as `X != Y`."""

    tree: ast.expr

    @property
    def waits_for(self) -> set[str]:
        return set(formula.variables(self.tree))

    def said(self, binding: Binding) -> str:
        return formula.written(self.tree, lambda n: shown(binding[n.id] if isinstance(n, ast.Name) else str(n.value)))


Condition = Atom | Test


class Way(NamedTuple):
    """The head holds when all the conditions do. A rule with `or` is several ways."""

    head: Atom
    conditions: Sequence[Condition]
    #: The rule or the question, as it was written.
    quote: str
    place: str


class Program(NamedTuple):
    facts: Mapping[str, Sequence[Row]]
    #: By the relation of their heads; the question's are under ANSWER.
    ways: Mapping[str, Sequence[Way]]
