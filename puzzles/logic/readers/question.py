"""Facts, rules and a question."""

import ast
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import count, product
from math import prod

from rizume.engine.errors import InputError, quoted, unknown, within
from rizume.engine.yaml_tree import Fields, Items, expect, fault, only, place_of
from rizume.puzzles.common.document import entries, name, sentence
from rizume.puzzles.logic.formula import statement
from rizume.puzzles.logic.program import ANSWER, Atom, Condition, Program, Row, Test, Unknown, Way
from rizume.puzzles.logic.question import Question
from rizume.puzzles.logic.syntax import Parsed, Vocabulary, Word

MOST_FACTS, MOST_RULES, MOST_ALTERNATIVES = 20_000, 100, 64


def build(top: Fields, ask: object) -> Question:
    only(top, "kind", "title", "facts", "rules", "ask")
    facts = _facts(entries(top, "facts"))
    rules = {
        sentence(head, "a rule"): [
            sentence(b, "a rule") for b in (node if isinstance(node, Items) and node else [node])
        ]
        for head, node in entries(top, "rules").items()
    }
    if sum(map(len, rules.values())) > MOST_RULES:
        raise fault(top["rules"], f"there are more than {MOST_RULES} rules", "Keep those that the question needs")
    if not (asked := sentence(top.get("ask", "") if ask is None else str(ask), "the question")):
        raise fault(top.get("ask", top), "there is no question", "Add `ask:` with one, or pass --ask")
    reader, ways = _Reader(facts), dict[str, list[Way]]()
    for head, bodies in rules.items():
        with within(place_of(head)):
            atom = reader.head(head)
        for body in bodies:
            with within(place := place_of(body)):
                ways.setdefault(atom.relation, []).extend(reader.ways(atom, body, f"{head}: {body}", place))
    with within(place := place_of(asked) or "--ask"):
        question = asked.rstrip("?？ ")
        ways[ANSWER] = reader.ways(None, question, question, place)
    _check_relations(facts, ways)
    return Question(Program(facts, ways), {str(head): list(map(str, bodies)) for head, bodies in rules.items()})


def _facts(fields: Fields) -> dict[str, list[Row]]:
    facts, total = dict[str, list[Row]](), 0
    for key, node in fields.items():
        rows = facts[str(name(key, "a relation"))] = []
        for fact in expect(node or Items(), Items, f"the facts of {quoted(key)}"):
            row = tuple(str(name(value, "a value")) for value in (fact if isinstance(fact, Items) else [fact]))
            if rows and len(row) != len(rows[0]):
                cause = f"this fact of {quoted(key)} has {len(row)} values, and the first has {len(rows[0])}"
                raise fault(fact, cause, "Give each the same number")
            if (total := total + 1) > MOST_FACTS:
                raise fault(fact, f"there are more than {MOST_FACTS:,} facts", "Keep those that the question needs")
            rows.append(row)
    return facts


class _Reader:
    def __init__(self, facts: Mapping[str, Sequence[Row]]) -> None:
        self._values = {value for rows in facts.values() for row in rows for value in row}
        self._vocabulary, self._blanks = Vocabulary([*self._values, *facts]), count()

    def head(self, text: str) -> Atom:
        parsed = self._vocabulary.parse(text)
        if not _is_atom(parsed.tree):
            raise InputError(f"{quoted(text)} is no head of a rule", "Write one such as `likes(Who, What)`")
        return self._atom(parsed.tree, parsed, denied=False)

    def ways(self, head: Atom | None, body: str, quote: str, place: str) -> list[Way]:
        """Without a head it is the question, which asks for all its unknowns."""
        parsed = self._vocabulary.parse(body)
        alternatives = self._alternatives(parsed.tree, parsed, denied=False)
        if head is None:
            terms = (term for its in alternatives for atom in its if isinstance(atom, Atom) for term in atom.terms)
            head = Atom(ANSWER, tuple(dict.fromkeys(t for t in terms if isinstance(t, Unknown) and not t.nameless)))
        for its in alternatives:
            found = {name for atom in its if isinstance(atom, Atom) and not atom.denied for name in atom.unknowns}
            if loose := set(head.unknowns).union(*(condition.waits_for for condition in its)) - found:
                cause = f"nothing gives the unknown {'_' if Unknown(min(loose)).nameless else min(loose)} a value"
                raise InputError(cause, "Use it in a relation that is not under `not`, on each side of an `or`")
        return [Way(head, conditions, quote, place) for conditions in alternatives]

    def _alternatives(self, node: ast.expr, parsed: Parsed, denied: bool) -> list[list[Condition]]:
        """With `or` outermost, and `not` only on atoms."""
        if _is_atom(node):
            return [[self._atom(node, parsed, denied)]]
        if any(map(_is_atom, ast.walk(node))):
            if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
                return self._alternatives(node.operand, parsed, not denied)
            if not isinstance(node, ast.BoolOp):
                raise InputError("a relation is part of a sum or a list", "Join relations with `and`, `or` and `not`")
            parts = [self._alternatives(value, parsed, denied) for value in node.values]
            either = isinstance(node.op, ast.Or) != denied
            if (sum if either else prod)(map(len, parts)) > MOST_ALTERNATIVES:
                raise InputError(f"its `or`s make more than {MOST_ALTERNATIVES} cases", "Split it into several rules")
            if either:
                return [conditions for part in parts for conditions in part]
            return [[condition for conditions in choice for condition in conditions] for choice in product(*parts)]
        tree = statement(node, parsed, self._meaning)
        return [[Test(ast.UnaryOp(ast.Not(), tree) if denied else tree)]]

    def _atom(self, node: ast.AST, parsed: Parsed, denied: bool) -> Atom:
        assert isinstance(node, ast.Call)
        return Atom(parsed.word(node.func).text, tuple(self._term(parsed.word(arg)) for arg in node.args), denied)

    def _meaning(self, word: Word) -> ast.Name | ast.Constant:
        term = self._term(word)
        return ast.Name(term.name) if isinstance(term, Unknown) else ast.Constant(term)

    def _term(self, word: Word) -> str | Unknown:
        text = word.text
        if word.in_quotes or not (text == "_" or text[0].isupper()):
            return text
        if text in self._values:
            if not text.isidentifier():
                return text
            remedy = f'Write "{text}" in quotes for the value, or give the unknown another name'
            raise InputError(f"{quoted(text)} is a value in the facts, but reads as an unknown", remedy)
        return Unknown(f" {next(self._blanks)}" if text == "_" else text)


def _is_atom(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not (isinstance(node.func, ast.Name) and node.func.id == "abs")


def _check_relations(facts: Mapping[str, Sequence[Row]], ways: Mapping[str, Sequence[Way]]) -> None:
    """Each is known, always has the same number of values, and does not rest on itself."""
    widths = {relation: len(its[0].head.terms) for relation, its in ways.items()}
    widths |= {relation: len(rows[0]) for relation, rows in facts.items() if rows}
    known = {*facts, *ways} - {ANSWER}
    uses: dict[str, dict[str, str]] = {relation: {} for relation in ways}
    for way in (way for its in ways.values() for way in its):
        for atom in way.head, *(condition for condition in way.conditions if isinstance(condition, Atom)):
            if atom is not way.head:
                uses[way.head.relation].setdefault(atom.relation, way.place)
                if atom.relation not in known:
                    raise unknown("relation", atom.relation, known, way.place)
            if len(atom.terms) != (width := widths.setdefault(atom.relation, len(atom.terms))):
                cause = f"{quoted(atom.relation)} has {len(atom.terms)} values here, and {width} elsewhere"
                raise InputError(cause, "Give it the same number everywhere", way.place)
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        first, *others = reversed(error.args[1])
        by_way_of = f", by way of {', '.join(map(quoted, others[:-1][:5]))}" if others[:-1] else ""
        remedy = "Rules are not recursive: write one for each depth"
        raise InputError(
            f"the rule {quoted(first)} refers to itself{by_way_of}", remedy, uses[first][others[0]]
        ) from None
