"""The facts of a question."""

from rizume.engine.errors import quoted
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import Quoted, is_nothing, items, kept, name
from rizume.puzzles.common.spelling import Spellings, case_error, caseless, folded
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, expect, fault
from rizume.puzzles.logic.evaluation import NUMBER
from rizume.puzzles.logic.question.program import FEWER, MOST_FACTS, Values


def read_facts(fields: Fields, exact: bool) -> dict[str, list[Values]]:
    """Each name gets its first spelling, whether that was as a relation or as a value."""
    spellings = Spellings(exact=exact)
    typed: dict[str, list[list[Text]]] = {}
    total = 0
    for key, node in fields.items():
        rows = typed.setdefault(str(spellings.add(name(key, tr("a relation")))), [])
        listed = Items() if is_nothing(node) else expect(node, Items, tr("the facts of {name}", name=quoted(key)))
        for fact in items(listed, exact):
            if is_nothing(fact):
                continue
            row = _values(fact, exact)
            if rows and len(row) != len(rows[0]):
                cause = tr(
                    "this fact of {name} has {count} values, and the first has {first}",
                    name=quoted(key),
                    count=len(row),
                    first=len(rows[0]),
                )
                raise fault(fact, cause, tr("Give each the same number"))
            total += 1
            if total > MOST_FACTS:
                raise fault(fact, tr("there are more than {most:,} facts", most=MOST_FACTS), FEWER)
            rows.append(row)
    every_value = [value for rows in typed.values() for row in rows for value in row]
    twins = set() if exact else _case_twins(every_value)

    def spelled(value: Text) -> str:
        if exact:
            return kept(value, exact)
        first = narrow(value) if NUMBER.fullmatch(narrow(value)) else spellings.add(value)
        return Quoted(first) if caseless(value) in twins else kept(first, exact=False)

    return {relation: [tuple(map(spelled, row)) for row in rows] for relation, rows in typed.items()}


def _values(fact: Node, exact: bool) -> list[Text]:
    values = items(fact, exact) if isinstance(fact, Items) else [fact]
    return [name(value, tr("a value")) for value in values]


def _case_twins(values: list[Text]) -> set[str]:
    """The values that come in several cases. Quotes must say that this is meant."""
    cases: dict[str, dict[str, Text]] = {}
    for value in values:
        cases.setdefault(caseless(value), {}).setdefault(folded(value), value)
    for value in values:
        others = [its for key, its in cases[caseless(value)].items() if key != folded(value)] if value.plain else []
        if others:
            earlier, later = sorted([value, others[0]], key=lambda its: its.line)
            remedy = tr("Write them alike, or put both in quotes everywhere if they are two values")
            raise case_error(later, earlier, remedy)
    return {letters for letters, its in cases.items() if len(its) > 1}
