"""A few neighboring rules at once: what is the same in every way to meet them all.

· · ·      Neither number decides anything alone. But list the ways to meet both,
1 · 3      and some cell is the same in all of them.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rizume.engine.message import NOTHING
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.propagation import propagation_of
from rizume.techniques.common.sites import at_sites


class Together(NamedTuple):
    """The `main` rules are what it is about, and a step needs each. Of the `others` it cites those that it needs."""

    main: Sequence[Rule]
    others: Sequence[Rule] = ()
    #: For the wording.
    args: Mapping[str, Any] = NOTHING
    say: str = "every-way-together"

    @property
    def scope(self) -> int:
        return scope_of([*self.main, *self.others])


def together(state: State[Any], sites: Callable[..., Iterable[Together]], *given: Hashable) -> Iterator[Step]:
    """For a technique to call, as with `at_sites`. A step's size is the number of its rules."""
    return at_sites(state, sites, jointly, *given)


def jointly(state: State[Any], site: Together) -> Step | None:
    set, remove = _decided_only_by_all(state, site)
    remove &= state.after(set).live
    if not set | remove:
        return None
    rules = _needed(state, site, set, remove)
    known = scope_of(rules) & ~state.open
    marks = {"base": scope_of(site.main) & state.open & ~set & ~remove, "link": known}
    return Step(set, remove, rules, site.say, site.args, marks, size=len(rules))


def _decided_only_by_all(state: State[Any], site: Together) -> tuple[int, int]:
    """What its rules set and remove, less what they do without one of the main ones."""
    propagation = propagation_of(state)
    rules = [*site.main, *site.others]
    set, remove = propagation.together(state, rules)
    if set | remove and len(rules) > 1:
        for rule in site.main:
            set_anyway, removed_anyway = propagation.together(state, _without(rules, rule))
            set &= ~set_anyway
            remove &= ~removed_anyway
    return set, remove


def _needed(state: State[Any], site: Together, set: int, remove: int) -> list[Rule]:
    """The main rules, and those of the others without which less would follow."""
    rules = [*site.main, *site.others]
    for rule in reversed(site.others):
        fewer = _without(rules, rule)
        still_set, still_removed = propagation_of(state).together(state, fewer)
        if not (set & ~still_set or remove & ~still_removed):
            rules = fewer
    return rules


def _without(rules: Sequence[Rule], rule: Rule) -> list[Rule]:
    return [other for other in rules if other is not rule]
