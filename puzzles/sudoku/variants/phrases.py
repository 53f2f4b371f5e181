"""Why one clue rules something out, as a sentence. It is worked out only when a step is read."""

from collections.abc import Callable, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from rizume.engine.bits import bits, mask_of, several
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.sum import Sum, combinations_of
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.variants.clue import Clue

MOST_LISTED, MOST_RUNS_LISTED = 6, 3


class Seen(NamedTuple):
    """A rule, with the states before and after a step that rests on it."""

    rule: Rule
    before: State[Any]
    after: State[Any]

    @property
    def cells(self) -> Sequence[int]:
        cells: Sequence[int] = self.rule.says.args["cells"]
        return cells

    @property
    def clue(self) -> Clue:
        clue: Clue = self.rule.says.args["of"]
        return clue


def _digits(layout: Layout, state: State[Any], cell: int) -> list[int]:
    return [digit + 1 for digit in layout.digits_in(state.live & layout.in_cells(1 << cell))]


def _one_of(things: Sequence[Any]) -> Listing | Message:
    """A long run of numbers goes by its ends."""
    if len(things) > 3 and list(things) == list(range(things[0], things[-1] + 1)):
        return Message("why.span", {"low": things[0], "high": things[-1]})
    return Listing(things, "or")


def _lost(seen: Seen) -> list[int]:
    """The candidates that go because the rule fails with them."""
    rule, state = seen.rule, seen.before
    return [each for each in bits(rule.scope & state.open & ~seen.after.live) if rule.broken(state.after(1 << each))]


def _likewise(trial: Message, lost: Sequence[int]) -> Message:
    return Message("why.likewise", {"trial": trial}) if len(lost) > 1 else trial


def _for_example(seen: Seen, key: str) -> Message:
    """With the first candidate that fails."""
    lost = _lost(seen)
    return _likewise(Message(key, {"digit": 1 << lost[0]}), lost) if lost else Message("why.one-way")


def _placed(rule: Sum, state: State[Any]) -> int:
    return sum(amount for term in rule.terms for candidate, amount in term.items() if state.held >> candidate & 1)


def _sum(layout: Layout, seen: Seen) -> Message:
    """What the open cells of a sum must make, and the ways to make it."""
    rule, state = seen.rule, seen.before
    assert isinstance(rule, Sum)
    waiting = [term for term in rule.terms if mask_of(term) & state.open]
    choices = [[abs(amount) for candidate, amount in term.items() if state.live >> candidate & 1] for term in waiting]
    placed = _placed(rule, state)
    rest, cells = abs(rule.total - placed), layout.cells(rule.scope & state.open)
    differ = all(not cells & ~layout.peers[cell] & ~(1 << cell) for cell in bits(cells))
    ways = sorted(islice(combinations_of(choices, rest, rest, differ), MOST_LISTED + 1))
    args = {"cells": layout.in_cells(cells), "count": len(waiting), "rest": rest, "placed": abs(placed)}
    source = "clue" if "clue" in rule.says.args else "outies" if rule.says.args["outies"] & state.open else "innies"
    needs = Message(f"needs.{source}-placed" if rule.scope & state.held else f"needs.{source}", args)
    if len(waiting) == 1:
        return needs
    if len(ways) > MOST_LISTED or not differ:
        return Message("why.tried", {"needs": needs, "trial": _trial(layout, seen, differ)})
    removed = {digit + 1 for digit in layout.digits_in(rule.scope & state.live & ~seen.after.live)}
    listed = Listing([Listing(way, "plus") for way in ways], "or")
    if any(removed & set(way) for way in ways):
        key = "why.tried" if len(waiting) == 2 else "why.ways-tried"
        return Message(key, {"needs": needs, "ways": listed, "trial": _trial(layout, seen, differ)})
    return Message("why.ways", {"needs": needs, "ways": listed})


def _trial(layout: Layout, seen: Seen, differ: bool) -> Message:
    """One of the digits that go, and the sum that it would leave to the other open cells."""
    rule, state = seen.rule, seen.before
    assert isinstance(rule, Sum)
    if not (lost := _lost(seen)):
        return Message("why.one-way")
    tried = state.after(1 << lost[0])
    placed = _placed(rule, tried)
    rest, totals = abs(rule.total - placed), rule.subtotals(tried.live)
    args = {"digit": 1 << lost[0], "rest": rest, "differ": Message("why.differ" if differ else "why.some-differ")}
    key = "why.unreachable"
    if (rule.total - placed) * (rule.total - _placed(rule, state)) <= 0:
        key = "why.nothing-left"
    elif not several(layout.cells(others := rule.scope & state.open & ~layout.in_cells(layout.cells(1 << lost[0])))):
        key, args = "why.no-such-partner", args | {"other": others}
    elif all(totals):
        low, high = sorted(abs(sum(map(pick, totals)) - placed) for pick in (min, max))
        key = "why.too-low" if rest < low else "why.too-high" if rest > high else key
        args |= {"low": low, "high": high}
    return _likewise(Message(key, args), lost)


def _difference(layout: Layout, seen: Seen) -> Message:
    """Of a sum with cells on both sides."""
    rule, state = seen.rule, seen.before
    assert isinstance(rule, Sum)
    placed = _placed(rule, state)
    innies, outies = (rule.says.args[side] & state.open for side in ("innies", "outies"))
    if not (innies and outies):
        return _sum(layout, seen)
    rest = rule.total - placed
    args = {"more": innies if rest >= 0 else outies, "less": outies if rest >= 0 else innies, "rest": abs(rest)}
    found = Message("why.more-than" if rest else "why.as-much-as", args)
    return Message("needs.both-placed" if rule.scope & state.held else "needs.both", {"found": found})


def _arrow(layout: Layout, seen: Seen) -> Message:
    rule, clue, state = seen.rule, seen.clue, seen.before
    assert isinstance(rule, Sum)
    circle = clue.cells[: clue.value]

    def line_in(state: State[Any]) -> tuple[int, int]:
        parts = [totals for totals in rule.subtotals(state.live) if totals and min(totals) > 0]
        return sum(map(min, parts)), sum(map(max, parts))

    numbers = sorted(
        sum(digit * 10**power for power, digit in enumerate(reversed(digits)))
        for digits in product(*(_digits(layout, state, cell) for cell in circle))
    )
    lost = _lost(seen)
    on_line = [each for each in lost if each % layout.area not in circle]
    tried = state.after(1 << on_line[0]) if on_line else state
    low, high = line_in(tried)
    if not on_line:
        key = "why.line-is" if low == high else "why.line-makes"
        return Message(key, {"low": low, "high": high})
    key = "too-much" if low > numbers[-1] else "too-little" if high < numbers[0] else "no-match"
    trial = Message(f"why.{key}", {"digit": 1 << on_line[0], "low": low, "high": high})
    return Message("why.arrow", {"circle": _one_of(numbers), "trial": _likewise(trial, lost)})


def _thermometer(layout: Layout, seen: Seen) -> Message:
    before, after = ([_digits(layout, state, cell) for cell in seen.cells] for state in (seen.before, seen.after))
    counts = [
        Message(key, {"bounds": list(map(pick, after))})
        for key, pick in (("why.from-bulb", min), ("why.from-tip", max))
        if list(map(pick, before)) != list(map(pick, after))
    ]
    return Message("why.thermometer", {"counts": Listing(counts, "clauses")})


def _pair(layout: Layout, seen: Seen) -> Message:
    """From the cell that loses less."""
    one, other = sorted(seen.cells, key=lambda cell: len(_digits(layout, seen.before, cell)))
    digits, clue = _digits(layout, seen.before, one), seen.clue
    args = {"one": layout.cell_names[one], "other": layout.cell_names[other], "values": list(clue.values)}
    rule = Message("pair.double" if clue.sort == "ratio" and clue.value == 2 else f"pair.{clue.sort}", args)
    is_one_sided = _digits(layout, seen.after, one) == digits and len(digits) < layout.side
    key = "why.partners" if is_one_sided else "why.shared" if clue.sort == "palindrome" else "why.no-partner"
    return Message(key, args | {"rule": rule, "digits": _one_of(digits)})


def _whisper(layout: Layout, seen: Seen) -> Message:
    gap = seen.clue.value
    if 2 * gap <= layout.side - 1:
        return Message("why.whisper", {"gap": gap})
    left = {cell: digits for cell in seen.cells if (digits := _digits(layout, seen.after, cell))}
    low = mask_of(cell for cell in left if 2 * max(left[cell]) <= layout.side)
    high = mask_of(cell for cell in left if 2 * min(left[cell]) > layout.side)
    args = {"gap": gap, "low": layout.in_cells(low), "high": layout.in_cells(high)}
    return Message("why.high-and-low" if low and high else "why.whisper-in-turn", args)


def _renban(layout: Layout, seen: Seen) -> Message:
    length, cells, lows = len(seen.cells), mask_of(seen.cells), []
    for low in range(layout.side - length + 1):
        outside = layout.in_cells(cells) & ~layout.in_cells(cells, range(low, low + length))
        if not seen.rule.broken(seen.before.after(remove=outside)):
            lows.append(low + 1)
    if len(lows) > MOST_RUNS_LISTED:
        return Message("why.renban-from", {"length": length, "lows": _one_of(lows)})
    runs = [Message("why.span", {"low": low, "high": low + length - 1}) for low in lows]
    return Message("why.renban", {"length": length, "runs": Listing(runs, "or")})


def _between(layout: Layout, seen: Seen) -> Message:
    names = {"first": layout.cell_names[seen.cells[0]], "last": layout.cell_names[seen.cells[-1]]}
    return Message("why.between-line", names | {"trial": _for_example(seen, "why.not-between")})


def _sandwich(layout: Layout, seen: Seen) -> Message:
    """How long its filling can be, and of what it can be made."""
    state, cells, total = seen.before, seen.cells, seen.clue.value
    lengths = set()
    for (first, one), (second, other) in product(enumerate(cells), repeat=2):
        crusts = layout.on(0, 1 << one) | layout.on(layout.side - 1, 1 << other)
        if first != second and not crusts & ~state.live and not seen.rule.broken(state.after(crusts)):
            lengths.add(abs(first - second) - 1)
    fillings = [range(2, layout.side)]
    ways = [way for length in sorted(lengths) for way in sorted(combinations_of(fillings * length, total, total, True))]
    args = {"top": layout.side, "lengths": _one_of(sorted(lengths)), "trial": _for_example(seen, "why.no-room")}
    if not total or len(ways) > MOST_LISTED:
        return Message("why.sandwich" if total else "why.empty-sandwich", args)
    return Message("why.sandwich-of", args | {"ways": Listing([Listing(way, "plus") for way in ways], "or")})


def _quadruple(layout: Layout, seen: Seen) -> Message:
    wanted = list(seen.clue.values)
    for digit in (candidate // layout.area + 1 for candidate in bits(seen.rule.scope & seen.before.held)):
        if digit in wanted:
            wanted.remove(digit)
    return Message("why.quadruple", {"wanted": wanted, "cells": seen.rule.scope & seen.before.open})


REASONS: dict[str, Callable[[Layout, Seen], Message]] = {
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


def _why(layout: Layout, seen: Seen) -> Message:
    return REASONS.get(seen.rule.name.partition(":")[0], _pair)(layout, seen)


def _named(layout: Layout, rule: Rule) -> Message:
    """A rule as the subject of a sentence: its clue, a sum of innies or outies, or a cell or a house."""
    args = rule.says.args
    if "clue" in args:
        is_one_of_many = not args["of"].cells and several(layout.cells(rule.scope))
        return Message("clue.at", {"clue": args["clue"], "cells": rule.scope}) if is_one_of_many else args["clue"]
    return Message("clue.leftover", {**args, "all": rule.scope, "rest": abs(args["whole"] - args["parts"])})


def _adds_up(layout: Layout, rule: Rule) -> Message:
    """How the rule of 45 sets some cages against some houses."""
    args = rule.says.args
    return Message("adds-up." + ("innies" if not args["rim"] else "both" if args["innies"] else "outies"), args)


def _added_up(layout: Layout, clues: Sequence[Clue]) -> Message | int:
    """A few sums are shown one by one."""
    sums = [clue.value for clue in clues]
    if not 2 <= len(sums) <= MOST_LISTED:
        return sum(sums)
    return Message("why.added-up", {"sums": Listing(sums, "plus"), "total": sum(sums)})


FORMS: dict[str, Callable[[Layout, Any], Any]] = {
    "why": _why,
    "named": _named,
    "adds-up": _adds_up,
    "added-up": _added_up,
}
