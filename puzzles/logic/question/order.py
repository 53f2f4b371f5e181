"""The order in which a rule's conditions are tried."""

from collections.abc import Container

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.logic.question.builtin import Builtin
from rizume.puzzles.logic.question.program import Atom, Condition, Way
from rizume.puzzles.logic.question.terms import Unknown


def in_turn(way: Way, given: set[str], derived: Container[str]) -> list[Condition]:
    """Each waits until its unknowns have values. `derived` are the relations that have rules."""
    known = set(given)
    waiting = list(way.conditions)
    order = []
    while waiting:
        ready = [condition for condition in waiting if condition.is_ready(known)]
        if not ready:
            raise no_value(min(waiting[0].waits_for - known), way)
        if way.in_order:
            chosen = next((condition for condition in ready if _is_a_plain_check(condition, known, derived)), ready[0])
        else:
            chosen = max(ready, key=lambda condition: _ease(condition, known))
        order.append(chosen)
        waiting.remove(chosen)
        if not (isinstance(chosen, Atom) and chosen.denied):
            known.update(chosen.unknowns)
    return order


def _is_a_plain_check(condition: Condition, known: set[str], derived: Container[str]) -> bool:
    if isinstance(condition, Atom):
        return condition.relation not in derived and set(condition.unknowns) <= known
    return isinstance(condition, Builtin) and condition.cannot_go_wrong


def _ease(condition: Condition, known: set[str]) -> tuple[bool, int]:
    """Tests as soon as they can be made, and otherwise the atom of which the most is known."""
    if not isinstance(condition, Atom):
        return True, 0
    missing = sum(name not in known for name in condition.unknowns)
    return condition.denied or not missing, len(condition.terms) - missing


def no_value(unknown: str, way: Way) -> InputError:
    cause = tr("nothing gives the unknown {name} a value", name=Unknown(unknown).said)
    return InputError(cause, tr("Ask with a value in its place, or use it in a relation as well"), way.place)
