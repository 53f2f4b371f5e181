"""Facts, rules and a question."""

import ast
from collections.abc import Mapping, Sequence
from itertools import count

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.translatable import tr
from rizume.puzzles.common.document import entries, is_nothing, sentence
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, fault, only, place_of
from rizume.puzzles.logic.grammar import statement
from rizume.puzzles.logic.question.program import (
    ANSWER,
    FEWER,
    MOST_RULES,
    Alternatives,
    Atom,
    Comparison,
    Program,
    Values,
    Way,
    combined,
)
from rizume.puzzles.logic.question.puzzle import Question
from rizume.puzzles.logic.question.recursion import recursive_relations
from rizume.puzzles.logic.question.terms import Unknown
from rizume.puzzles.logic.readers.facts import read_facts
from rizume.puzzles.logic.syntax import Parsed, Vocabulary, Word


def build(top: Fields, ask: object, exact: bool) -> Question:
    only(top, "kind", "title", "facts", "rules", "ask")
    facts = read_facts(entries(top, "facts"), exact)
    rules = [(sentence(head, tr("a rule")), _bodies(node)) for head, node in entries(top, "rules").items()]
    if sum(len(bodies) for _, bodies in rules) > MOST_RULES:
        raise fault(top["rules"], tr("there are more than {most} rules", most=MOST_RULES), FEWER)
    asked = sentence(top.get("ask", "") if ask is None else str(ask), tr("the question"))
    if not asked:
        raise fault(top.get("ask", top), tr("there is no question"), tr("Add `ask:` with one, or pass --ask"))
    reader = _Reader(facts, exact)
    ways: dict[str, list[Way]] = {}
    written: dict[str, list[str]] = {}
    for typed_head, bodies in rules:
        head = reader.respelled(typed_head)
        with within(place_of(typed_head)):
            atom = reader.head(head)
        for typed_body in bodies:
            body = reader.respelled(typed_body)
            written.setdefault(head, []).append(body)
            place = place_of(typed_body)
            with within(place):
                ways.setdefault(atom.relation, []).extend(reader.ways(atom, body, f"{head}: {body}", place))
    place = place_of(asked) or "--ask"
    with within(place):
        question = reader.respelled(asked.rstrip("?？ "))
        ways[ANSWER] = reader.ways(None, question, question, place)
    _check_relations(facts, ways)
    return Question(Program(facts, ways), written)


def _bodies(node: Node) -> list[Text]:
    listed = [body for body in node if not is_nothing(body)] if isinstance(node, Items) else []
    return [sentence(body, tr("a rule")) for body in listed or [node]]


class _Reader:
    def __init__(self, facts: Mapping[str, Sequence[Values]], exact: bool) -> None:
        self._values = {value for rows in facts.values() for row in rows for value in row}
        narrowest_last = sorted(self._values, reverse=True)  # which a rule means, where two differ only in width
        self._vocabulary = Vocabulary([*narrowest_last, *facts])
        self._blanks = count()
        self._exact = exact
        self._constants = Spellings(sorted(self._values), exact=exact)

    def respelled(self, text: str) -> str:
        return str(text) if self._exact else self._vocabulary.respelled(text)

    def head(self, text: str) -> Atom:
        parsed = self._vocabulary.parse(text)
        if not _is_atom(parsed.tree):
            cause = tr("{text} is no head of a rule", text=quoted(text))
            raise InputError(cause, tr("Write one such as `likes(Who, What)`"))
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
                cause = tr("nothing gives the unknown {name} a value", name=Unknown(min(loose)).said)
                raise InputError(cause, tr("Use it in a relation that is not under `not`, on each side of an `or`"))
        return [Way(head, conditions, quote, place) for conditions in alternatives]

    def _alternatives(self, node: ast.expr, parsed: Parsed, denied: bool) -> Alternatives:
        """With `or` outermost, and `not` only on atoms."""
        if _is_atom(node):
            return [[self._atom(node, parsed, denied)]]
        if any(map(_is_atom, ast.walk(node))):
            if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
                return self._alternatives(node.operand, parsed, not denied)
            if not isinstance(node, ast.BoolOp):
                cause = tr("a relation is part of a sum or a list")
                raise InputError(cause, tr("Join relations with `and`, `or` and `not`"))
            parts = [self._alternatives(value, parsed, denied) for value in node.values]
            return combined(parts, either=isinstance(node.op, ast.Or) != denied)
        tree = statement(node, parsed, self._meaning)
        return [[Comparison(ast.UnaryOp(ast.Not(), tree) if denied else tree)]]

    def _atom(self, node: ast.AST, parsed: Parsed, denied: bool) -> Atom:
        assert isinstance(node, ast.Call)
        return Atom(parsed.word(node.func).text, tuple(self._term(parsed.word(arg)) for arg in node.args), denied)

    def _meaning(self, word: Word) -> ast.Name | ast.Constant:
        term = self._term(word)
        return ast.Name(term.name) if isinstance(term, Unknown) else ast.Constant(term)

    def _term(self, word: Word) -> str | Unknown:
        text = word.text
        if word.in_quotes or not (text == "_" or text[0].isupper()):
            self._constants.refuse_other_case(text)
            self._constants.add(text)
            return text
        if text in self._values:
            if not text.isidentifier():
                return text
            remedy = tr('Write "{name}" in quotes for the value, or give the unknown another name', name=text)
            raise InputError(tr("{name} is a value in the facts, but reads as an unknown", name=quoted(text)), remedy)
        return Unknown(f" {next(self._blanks)}" if text == "_" else text)


def _is_atom(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not (isinstance(node.func, ast.Name) and node.func.id == "abs")


def _check_relations(facts: Mapping[str, Sequence[Values]], ways: Mapping[str, Sequence[Way]]) -> None:
    """Each is known, always has the same number of values, and does not rest on its own failure."""
    widths = {relation: len(its[0].head.terms) for relation, its in ways.items()}
    widths |= {relation: len(rows[0]) for relation, rows in facts.items() if rows}
    known = Spellings(sorted({*facts, *ways} - {ANSWER}))
    for way in (way for its in ways.values() for way in its):
        for atom in way.head, *way.atoms:
            if atom is not way.head:
                with within(way.place):
                    known.find(atom.relation, tr("relation"))
            width = widths.setdefault(atom.relation, len(atom.terms))
            if len(atom.terms) != width:
                cause = tr(
                    "{name} has {count} values here, and {other} elsewhere",
                    name=quoted(atom.relation),
                    count=len(atom.terms),
                    other=width,
                )
                raise InputError(cause, tr("Give it the same number everywhere"), way.place)
    recursive_relations(ways)
