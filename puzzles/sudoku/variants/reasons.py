"""Why one clue rules something out, as a sentence. It is worked out only when a step is read."""

from collections.abc import Callable, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from rizume.engine.bits import bits, contains, just, mask_of, several
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.sum import Sum, combinations_of
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.variants.clue import VariantClue

MOST_LISTED = 6
MOST_RUNS_LISTED = 3


class Change(NamedTuple):
    """A rule, with the states before and after a step that rests on it."""

    rule: Rule
    before: State[Any]
    after: State[Any]

    @property
    def cells(self) -> Sequence[int]:
        cells: Sequence[int] = self.rule.says.args["cells"]
        return cells

    @property
    def sum(self) -> Sum:
        assert isinstance(self.rule, Sum)
        return self.rule

    @property
    def clue(self) -> VariantClue:
        clue: VariantClue = self.rule.says.args["of"]
        return clue


def _digits(layout: Layout, state: State[Any], cell: int) -> list[int]:
    return [digit + 1 for digit in layout.digits_in(state.live & layout.in_cells(just(cell)))]


def _one_of(things: Sequence[Any]) -> Listing | Message:
    """A long run of numbers goes by its ends."""
    if len(things) > 3 and list(things) == list(range(things[0], things[-1] + 1)):
        return Message("why.span", {"low": things[0], "high": things[-1]})
    return Listing(things, "or")


def _lost(change: Change) -> list[int]:
    """The candidates that go because the rule fails with them."""
    rule, state = change.rule, change.before
    return [each for each in bits(rule.scope & state.open & ~change.after.live) if rule.broken(state.after(just(each)))]


def _likewise(trial: Message, lost: Sequence[int]) -> Message:
    return Message("why.likewise", {"trial": trial}) if len(lost) > 1 else trial


def _for_example(change: Change, key: str) -> Message:
    """With the first candidate that fails."""
    lost = _lost(change)
    return _likewise(Message(key, {"digit": just(lost[0])}), lost) if lost else Message("why.one-way")


def _placed(rule: Sum, state: State[Any]) -> int:
    return sum(amount for term in rule.terms for candidate, amount in term.items() if contains(state.held, candidate))


def _sum(layout: Layout, change: Change) -> Message:
    """What the open cells of a sum must make, and the ways to make it."""
    rule, state = change.sum, change.before
    waiting = [term for term in rule.terms if mask_of(term) & state.open]
    choices = [
        [abs(amount) for candidate, amount in term.items() if contains(state.live, candidate)] for term in waiting
    ]
    placed = _placed(rule, state)
    rest = abs(rule.total - placed)
    cells = layout.cells(rule.scope & state.open)
    differ = all(not cells & ~layout.peers[cell] & ~just(cell) for cell in bits(cells))
    ways = sorted(islice(combinations_of(choices, rest, rest, differ), MOST_LISTED + 1))
    args = {"cells": layout.in_cells(cells), "count": len(waiting), "rest": rest, "placed": abs(placed)}
    source = _source(rule, state)
    needs = Message(f"needs.{source}-placed" if rule.scope & state.held else f"needs.{source}", args)
    if len(waiting) == 1:
        return needs
    if len(ways) > MOST_LISTED or not differ:
        return Message("why.tried", {"needs": needs, "trial": _trial(layout, change, differ)})
    removed = {digit + 1 for digit in layout.digits_in(rule.scope & state.live & ~change.after.live)}
    listed = Listing([Listing(way, "plus") for way in ways], "or")
    if any(removed & set(way) for way in ways):
        key = "why.tried" if len(waiting) == 2 else "why.ways-tried"
        return Message(key, {"needs": needs, "ways": listed, "trial": _trial(layout, change, differ)})
    return Message("why.ways", {"needs": needs, "ways": listed})


def _source(rule: Sum, state: State[Any]) -> str:
    """What the open cells of a sum are."""
    if "clue" in rule.says.args:
        return "clue"
    return "outies" if rule.says.args["outies"] & state.open else "innies"


def _trial(layout: Layout, change: Change, differ: bool) -> Message:
    """One of the digits that go, and the sum that it would leave to the other open cells."""
    rule, state = change.sum, change.before
    if not (lost := _lost(change)):
        return Message("why.one-way")
    tried = state.after(just(lost[0]))
    placed = _placed(rule, tried)
    rest = abs(rule.total - placed)
    totals = rule.subtotals(tried.live)
    others = rule.scope & state.open & ~layout.in_cells(layout.cells(just(lost[0])))
    args = {"digit": just(lost[0]), "rest": rest, "differ": Message("why.differ" if differ else "why.some-differ")}
    key = "why.unreachable"
    if (rule.total - placed) * (rule.total - _placed(rule, state)) <= 0:
        key = "why.nothing-left"
    elif not several(layout.cells(others)):
        key = "why.no-such-partner"
        args["other"] = others
    elif all(totals):
        low, high = sorted(abs(sum(map(pick, totals)) - placed) for pick in (min, max))
        if not low <= rest <= high:
            key = "why.too-low" if rest < low else "why.too-high"
        args |= {"low": low, "high": high}
    return _likewise(Message(key, args), lost)


def _difference(layout: Layout, change: Change) -> Message:
    """Of a sum with cells on both sides."""
    rule, state = change.sum, change.before
    placed = _placed(rule, state)
    innies, outies = (rule.says.args[side] & state.open for side in ("innies", "outies"))
    if not (innies and outies):
        return _sum(layout, change)
    rest = rule.total - placed
    args = {"more": innies if rest >= 0 else outies, "less": outies if rest >= 0 else innies, "rest": abs(rest)}
    found = Message("why.more-than" if rest else "why.as-much-as", args)
    return Message("needs.both-placed" if rule.scope & state.held else "needs.both", {"found": found})


def _arrow(layout: Layout, change: Change) -> Message:
    rule, state = change.sum, change.before
    circle = change.clue.circle

    def line_in(state: State[Any]) -> tuple[int, int]:
        parts = [totals for totals in rule.subtotals(state.live) if totals and min(totals) > 0]
        return sum(map(min, parts)), sum(map(max, parts))

    numbers = sorted(
        sum(digit * 10**power for power, digit in enumerate(reversed(digits)))
        for digits in product(*(_digits(layout, state, cell) for cell in circle))
    )
    lost = _lost(change)
    on_line = [each for each in lost if each % layout.area not in circle]
    tried = state.after(just(on_line[0])) if on_line else state
    low, high = line_in(tried)
    if not on_line:
        key = "why.line-is" if low == high else "why.line-makes"
        return Message(key, {"low": low, "high": high})
    if low > numbers[-1]:
        key = "too-much"
    elif high < numbers[0]:
        key = "too-little"
    else:
        key = "no-match"
    trial = Message(f"why.{key}", {"digit": just(on_line[0]), "low": low, "high": high})
    return Message("why.arrow", {"circle": _one_of(numbers), "trial": _likewise(trial, lost)})


def _thermometer(layout: Layout, change: Change) -> Message:
    before, after = ([_digits(layout, state, cell) for cell in change.cells] for state in (change.before, change.after))
    counts = [
        Message(key, {"bounds": list(map(pick, after))})
        for key, pick in (("why.from-bulb", min), ("why.from-tip", max))
        if list(map(pick, before)) != list(map(pick, after))
    ]
    return Message("why.thermometer", {"counts": Listing(counts, "clauses")})


def _pair(layout: Layout, change: Change) -> Message:
    """From the cell that loses less."""
    one, other = sorted(change.cells, key=lambda cell: len(_digits(layout, change.before, cell)))
    digits = _digits(layout, change.before, one)
    clue = change.clue
    args = {"one": layout.cell_names[one], "other": layout.cell_names[other], "values": list(clue.values)}
    rule = Message("pair.double" if clue.sort == "ratio" and clue.value == 2 else f"pair.{clue.sort}", args)
    is_one_sided = _digits(layout, change.after, one) == digits and len(digits) < layout.side
    if is_one_sided:
        key = "why.partners"
    elif clue.sort == "palindrome":
        key = "why.shared"
    else:
        key = "why.no-partner"
    return Message(key, args | {"rule": rule, "digits": _one_of(digits)})


def _whisper(layout: Layout, change: Change) -> Message:
    gap = change.clue.value
    if 2 * gap <= layout.side - 1:
        return Message("why.whisper", {"gap": gap})
    left = {cell: digits for cell in change.cells if (digits := _digits(layout, change.after, cell))}
    low = mask_of(cell for cell in left if 2 * max(left[cell]) <= layout.side)
    high = mask_of(cell for cell in left if 2 * min(left[cell]) > layout.side)
    args = {"gap": gap, "low": layout.in_cells(low), "high": layout.in_cells(high)}
    return Message("why.high-and-low" if low and high else "why.whisper-in-turn", args)


def _renban(layout: Layout, change: Change) -> Message:
    length = len(change.cells)
    cells = mask_of(change.cells)
    lows = []
    for low in range(layout.side - length + 1):
        outside = layout.in_cells(cells) & ~layout.in_cells(cells, range(low, low + length))
        if not change.rule.broken(change.before.after(remove=outside)):
            lows.append(low + 1)
    if len(lows) > MOST_RUNS_LISTED:
        return Message("why.renban-from", {"length": length, "lows": _one_of(lows)})
    runs = [Message("why.span", {"low": low, "high": low + length - 1}) for low in lows]
    return Message("why.renban", {"length": length, "runs": Listing(runs, "or")})


def _between(layout: Layout, change: Change) -> Message:
    names = {"first": layout.cell_names[change.cells[0]], "last": layout.cell_names[change.cells[-1]]}
    return Message("why.between-line", names | {"trial": _for_example(change, "why.not-between")})


def _sandwich(layout: Layout, change: Change) -> Message:
    """How long its filling can be, and of what it can be made."""
    state, cells, total = change.before, change.cells, change.clue.value
    lengths = set()
    for (first, one), (second, other) in product(enumerate(cells), repeat=2):
        crusts = layout.on(0, just(one)) | layout.on(layout.side - 1, just(other))
        if first != second and not crusts & ~state.live and not change.rule.broken(state.after(crusts)):
            lengths.add(abs(first - second) - 1)
    fillings = [range(2, layout.side)]
    ways = [way for length in sorted(lengths) for way in sorted(combinations_of(fillings * length, total, total, True))]
    args = {"top": layout.side, "lengths": _one_of(sorted(lengths)), "trial": _for_example(change, "why.no-room")}
    if not total or len(ways) > MOST_LISTED:
        return Message("why.sandwich" if total else "why.empty-sandwich", args)
    return Message("why.sandwich-of", args | {"ways": Listing([Listing(way, "plus") for way in ways], "or")})


def _quadruple(layout: Layout, change: Change) -> Message:
    wanted = list(change.clue.values)
    for digit in (candidate // layout.area + 1 for candidate in bits(change.rule.scope & change.before.held)):
        if digit in wanted:
            wanted.remove(digit)
    return Message("why.quadruple", {"wanted": wanted, "cells": change.rule.scope & change.before.open})


REASONS: dict[str, Callable[[Layout, Change], Message]] = {
    "cage": _sum,
    "little-killer": _sum,
    "45": _difference,
    "arrow": _arrow,
    "thermometer": _thermometer,
    "whisper": _whisper,
    "renban": _renban,
    "between-line": _between,
    "sandwich": _sandwich,
    "quadruple": _quadruple,
}


def why(layout: Layout, change: Change) -> Message:
    return REASONS.get(sort_of(change.rule), _pair)(layout, change)
