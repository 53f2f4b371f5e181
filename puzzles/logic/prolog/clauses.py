"""From the trees of clauses to facts and rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from rizume.engine.errors import InputError, quoted, unknown
from rizume.engine.translatable import tr
from rizume.puzzles.logic.prolog.parsing import SyntaxNode, unsupported
from rizume.puzzles.logic.prolog.tokens import as_atom
from rizume.puzzles.logic.question.builtin import BUILTINS, COMPARISONS, WHOLE, Builtin, FunctionCall, Operand
from rizume.puzzles.logic.question.functions import FUNCTIONS
from rizume.puzzles.logic.question.program import (
    ANSWER,
    FEWER,
    MOST_FACTS,
    MOST_RULES,
    Alternatives,
    Atom,
    Condition,
    Key,
    Program,
    Values,
    Way,
    combined,
)
from rizume.puzzles.logic.question.recursion import recursive_relations
from rizume.puzzles.logic.question.terms import Unknown

#: What a Prolog system has, and a reader may expect.
OF_PROLOG = frozenset(
    """write writeln print nl format read assert asserta assertz retract findall bagof setof forall call once member
    append length succ plus var nonvar halt aggregate_all""".split()  # noqa: SIM905
)


class Clauses:
    """The clauses of one text, as they are added."""

    def __init__(self) -> None:
        self.facts: dict[str, list[Values]] = {}
        self.ways: dict[str, list[Way]] = {}
        self.defined: set[Key] = set()
        self._fact_count = self._rule_count = 0

    def add(self, tree: SyntaxNode, quote: str, place: str) -> bool:
        """Returns whether it is a rule."""
        head, body = tree.operands if tree.token.is_sign(":-") else (tree, None)
        reader = _Clause(tree, quote, place, self.ways)
        atom = reader.head(head)
        self.defined.add(atom.key)
        if body is None and not atom.unknowns:
            self.facts.setdefault(atom.relation, []).append(tuple(map(str, atom.terms)))
            self._fact_count += 1
            if self._fact_count > MOST_FACTS:
                raise InputError(tr("there are more than {most:,} facts", most=MOST_FACTS), FEWER, place)
            return False
        self._rule_count += 1
        if self._rule_count > MOST_RULES:
            raise InputError(tr("there are more than {most} rules", most=MOST_RULES), FEWER, place)
        reader.define(atom, body)
        return True

    def declare(self, relation: str, width: int) -> None:
        self.defined.add((relation, width))

    def asked(self, tree: SyntaxNode, quote: str, place: str) -> Program:
        ways = {relation: list(its) for relation, its in self.ways.items()}
        names = dict.fromkeys(name for name in _unknowns(tree, outside_negations=True) if name[0] != "_")
        _Clause(tree, quote, place, ways).define(Atom(ANSWER, tuple(map(Unknown, names))), tree)
        self._check_known(ways)
        recursive_relations(ways)
        return Program(self.facts, ways)

    def _check_known(self, ways: dict[str, list[Way]]) -> None:
        """Of what the question leads to. Prolog too finds a missing relation only when it is called."""
        defined = self.defined | {way.head.key for its in ways.values() for way in its}
        reached = [ANSWER]
        for relation in reached:
            for way in ways.get(relation, ()):
                for atom in way.atoms:
                    if atom.key not in defined:
                        raise self._missing(atom, way.place)
                    if atom.relation not in reached:
                        reached.append(atom.relation)

    def _missing(self, atom: Atom, place: str) -> InputError:
        name = f"{atom.relation}/{len(atom.terms)}"
        if atom.relation in OF_PROLOG:
            return unsupported(name, tr("Leave it out: every answer is listed, with its proof"), place)
        return unknown(tr("relation"), name, [f"{relation}/{width}" for relation, width in self.defined], place)


def _is_negation(node: SyntaxNode) -> bool:
    return node.token.sort != "quoted" and node.name in ("\\+", "not") and len(node.operands) == 1


def _unknowns(node: SyntaxNode, outside_negations: bool = False) -> Iterator[str]:
    if node.token.is_unknown:
        yield node.name
    if not (outside_negations and _is_negation(node)):
        for operand in node.operands:
            yield from _unknowns(operand, outside_negations)


def _text(node: SyntaxNode) -> str:
    operands = [_text(operand) for operand in node.operands]
    if node.token.sort == "sign" or node.name == "is":
        joiner = f"{node.name} " if node.token.is_sign(",") else f" {node.name} "
        return f"({joiner.join(operands)})" if operands[1:] else f"{node.name} {operands[0]}"
    name = as_atom(node.name) if node.token.sort == "quoted" else node.name
    return f"{name}({', '.join(operands)})" if operands else name


class _Clause:
    """It adds its ways to `ways`, and those of any relation that it makes up for a negation."""

    def __init__(self, tree: SyntaxNode, quote: str, place: str, ways: dict[str, list[Way]]) -> None:
        self._quote = quote
        self._place = place
        self._ways = ways
        self._blanks = count()
        #: The unknowns that can have a value when a negation is tried. Any other stands for "any" inside it.
        self._bound = set(_unknowns(tree, outside_negations=True))

    def head(self, node: SyntaxNode) -> Atom:
        if (
            node.key == ("is", 2)
            or _is_negation(node)
            or node.token.sort in ("sign", "number")
            or node.token.is_unknown
        ):
            cause = tr("{text} cannot be a fact, or the head of a rule", text=quoted(_text(node)))
            raise InputError(cause, tr("Begin with a name in small letters, as in `likes(mary, wine)`"), node.place)
        if node.key in BUILTINS:
            cause = tr("Prolog has a relation {name} of its own", name=f"{node.name}/{len(node.operands)}")
            raise InputError(cause, tr("Rename yours"), node.place)
        return Atom(node.name, tuple(map(self._term, node.operands)))

    def define(self, head: Atom, body: SyntaxNode | None) -> None:
        alternatives = self._alternatives(body) if body else [[]]
        for conditions in alternatives:
            way = Way(head, conditions, self._quote, self._place, in_order=True)
            self._ways.setdefault(head.relation, []).append(way)

    def _alternatives(self, node: SyntaxNode) -> Alternatives:
        if not node.token.is_sign(",", ";"):
            return [[self._denied(node.operands[0]) if _is_negation(node) else self._condition(node)]]
        parts = [self._alternatives(operand) for operand in node.operands]
        return combined(parts, either=node.name == ";", place=node.place)

    def _denied(self, node: SyntaxNode) -> Condition:
        free = Counter(name for name in _unknowns(node) if name not in self._bound and name != "_")
        if not (node.token.is_sign(",", ";") or _is_negation(node)):
            condition = self._condition(node)
            if isinstance(condition, Builtin) and not free:
                return condition._replace(denied=True)
            if isinstance(condition, Atom) and max(free.values(), default=1) == 1:
                terms = (
                    self._any() if isinstance(term, Unknown) and term.name in free else term for term in condition.terms
                )
                return Atom(condition.relation, tuple(terms), denied=True)
        return self._as_a_relation(node)._replace(denied=True)

    def _as_a_relation(self, node: SyntaxNode) -> Atom:
        """Its name is its text, and its values are those that the rest of the clause gives it."""
        shared = dict.fromkeys(name for name in _unknowns(node) if name in self._bound and name != "_")
        atom = Atom(_text(node), tuple(map(Unknown, shared)))
        while any(way.head.key == atom.key for way in self._ways.get(atom.relation, ())):
            atom = atom._replace(relation=atom.relation + "′")
        inner = _Clause(node, _text(node), self._place, self._ways)
        inner._bound |= self._bound
        inner.define(atom, node)
        return atom

    def _condition(self, node: SyntaxNode) -> Atom | Builtin:
        if node.token.is_unknown or node.token.sort == "number":
            cause = tr("{text} stands where a relation is needed", text=quoted(node.name))
            raise InputError(cause, tr("Begin with a name in small letters, as in `likes(mary, wine)`"), node.place)
        if node.key in BUILTINS:
            return Builtin(node.name, tuple(self._operands(node)))
        if node.token.sort == "sign":
            cause = tr("{text} stands where a relation is needed", text=quoted(_text(node)))
            raise InputError(cause, tr("Compare it, or give it a name with `is`"), node.place)
        return Atom(node.name, tuple(map(self._term, node.operands)))

    def _operands(self, node: SyntaxNode) -> Sequence[Operand]:
        if node.name in COMPARISONS:
            return list(map(self._sum, node.operands))
        if node.name == "is":
            return [self._term(node.operands[0]), self._sum(node.operands[1])]
        return list(map(self._term, node.operands))

    def _sum(self, node: SyntaxNode) -> Operand:
        if not node.operands:
            return self._term(node)
        if node.key not in FUNCTIONS:
            raise unknown(tr("function"), node.name, {name for name, _ in FUNCTIONS if name.isalpha()}, node.place)
        return FunctionCall(node.name, tuple(map(self._sum, node.operands)))

    def _term(self, node: SyntaxNode) -> str | Unknown:
        if node.operands:
            is_sum = node.key in FUNCTIONS
            remedy = tr("Work a sum out with `is` first") if is_sum else tr("Give each of its parts a place of its own")
            raise unsupported(tr("a compound term such as {text}", text=quoted(_text(node))), remedy, node.place)
        if node.token.is_unknown:
            return self._any() if node.name == "_" else Unknown(node.name)
        if node.token.sort == "number":
            return repr(int(node.name) if WHOLE.fullmatch(node.name) else float(node.name))
        return node.name

    def _any(self) -> Unknown:
        return Unknown(f" {next(self._blanks)}")
