"""What a single count, sum, table or line decides.

2 │ ● ● · ·      Counting: with two already there, the rest are out; with only two left, both are in.
7 │ _ _ _        Combinations: three different digits make 7 only as 1 + 2 + 4, so the other digits go.
3 │ · · ■ · ·    Arrangements: wherever a block of three lies in five cells, it covers the middle one.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rizume.engine.message import Listing
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.rules.sequence import Sequence
from rizume.engine.rules.sum import Sum, combinations_of
from rizume.engine.rules.table import Table
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import forced, one_rule_step, rules_of


def counting(state: State, *, family: str = "", only: str = "") -> Iterator[Step]:
    """For a `Count` or a `Clause`. `only` keeps it to the steps with one key of the wording."""
    return (step for step in at_sites(state, rules_of, counted, family, state.trust) if only in ("", step.say))


def counted(state: State, rule: Rule) -> Step | None:
    if not isinstance(rule, Count | Clause) or not (found := forced(state, rule)):
        return None
    held = rule.scope & state.held
    if not isinstance(rule, Count) or found.set & rule.unless:
        return one_rule_step(found, "last-way", held)
    if not found.set & rule.counted and held.bit_count() < rule.high:
        return one_rule_step(found, "too-few-left", held)
    return one_rule_step(found, "enough" if held.bit_count() == rule.high else "all-needed", held)


def combinations(state: State, *, family: str = "", most: int = 6) -> Iterator[Step]:
    """For a `Sum`. Up to `most` sets of amounts are listed, and a step's size is how many, or one more."""
    return shortest_first(at_sites(state, _sums, _combined, family, state.trust, most))


class _Listed(NamedTuple):
    rule: Sum
    most: int
    scope: int


def _sums(puzzle: Puzzle, family: str, trust: frozenset[str], most: int) -> list[_Listed]:
    return [_Listed(rule, most, rule.scope) for rule in rules_of(puzzle, family, trust) if isinstance(rule, Sum)]


def _combined(state: State, site: _Listed) -> Step | None:
    rule, most, _ = site
    if not (found := forced(state, rule)):
        return None
    every = combinations_of(rule.amounts(state.live), rule.total, rule.up_to, rule.different)
    ways = sorted(islice(every, most + 1))
    listed = Listing([Listing(way, "plus") for way in ways], "or")
    say = "ways-to-add" if len(ways) <= most else "out-of-range"
    return one_rule_step(found, say, rule.scope & state.live & ~found.remove, len(ways), ways=listed)


def arrangements(state: State, *, family: str = "") -> Iterator[Step]:
    """For a `Table`, a `Sequence`, or a rule of the kind's own. A step's size is the rule's open candidates."""
    return shortest_first(at_sites(state, _arranged_rules, arranged, family, state.trust))


def _arranged_rules(puzzle: Puzzle, family: str, trust: frozenset[str]) -> list[Rule]:
    return [rule for rule in rules_of(puzzle, family, trust) if family or isinstance(rule, Table | Sequence)]


def arranged(state: State, rule: Rule) -> Step | None:
    if not (found := forced(state, rule)):
        return None
    base = rule.scope & state.live & ~found.remove
    return one_rule_step(found, "every-way", base, (rule.scope & state.open).bit_count())
