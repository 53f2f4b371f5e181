"""The shape of each sudoku technique's proof. It shares no code with the searches."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement

from rizume.engine.bits import just, lowest, union
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.proof_shape import (
    ANY,
    NONE,
    ONE,
    SOME,
    ProofShape,
    Test,
    at_least,
    between,
    exactly,
    places,
    rules_out,
    sort_of,
)
from rizume.puzzles.sudoku.layout import SudokuHouse
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.proof_shapes import (
    chain_size,
    closes,
    concludes_one,
    every_case_breaks,
    has_plain_links,
    is_chain,
)

LINE = "row col diag extra group"
HOUSE = f"box {LINE}"
GROUP = f"cell {HOUSE}"
SINGLES = "naked-single", "hidden-single"
TWO = exactly(2)
SEVERAL = at_least(2)


def _left(state: State[Sudoku], step: Step) -> int:
    """The candidates that the cited rules still have."""
    return scope_of(step.rules) & state.live


def _cells(state: State[Sudoku], step: Step) -> int:
    return state.puzzle.layout.cells(_left(state, step))


def _digits(state: State[Sudoku], candidates: int) -> int:
    return len(state.puzzle.layout.digits_in(candidates))


def _houses(step: Step) -> list[SudokuHouse]:
    return [rule.says.args["house"] for rule in step.rules if sort_of(rule) in HOUSE.split()]


def _choices(state: State[Sudoku], rule: Rule) -> int:
    return (rule.scope & state.live).bit_count()


def _one_digit(state: State[Sudoku], step: Step) -> bool:
    return _digits(state, scope_of(step.rules)) == 1


def _one_house(state: State[Sudoku], step: Step) -> bool:
    return len(set(_houses(step))) == 1


def _parallel(state: State[Sudoku], step: Step) -> bool:
    return len({house.family for house in _houses(step)}) <= 1


def _strong(but: int = 0) -> Test:
    """Every cited rule, but for so many, has two candidates left."""
    return lambda state, step: len([rule for rule in step.rules if _choices(state, rule) != 2]) <= but


def _with_digits(count: int) -> Test:
    return lambda state, step: _digits(state, _left(state, step)) == count


# Singles, subsets and fish


def _fills_its_house(state: State[Sudoku], step: Step) -> bool:
    (house,) = _houses(step)
    return (house.cells & ~state.puzzle.layout.cells(state.held)).bit_count() == 1


def _within(state: State[Sudoku], step: Step, within: str) -> bool:
    house = "box" if sort_of(step.rules[0]) == "box" else "line"
    return within in ("any", house)


def _naked(size: int) -> ProofShape:
    def in_one_house(state: State[Sudoku], step: Step) -> bool:
        return bool(state.puzzle.layout.houses_holding(_cells(state, step)))

    return rules_out({"cell": exactly(size)}, _with_digits(size), in_one_house)


def _hidden(size: int) -> ProofShape:
    return rules_out({HOUSE: exactly(size)}, _one_house, lambda state, step: _cells(state, step).bit_count() == size)


def _fish(size: int) -> ProofShape:
    def has_no_fins(state: State[Sudoku], step: Step) -> bool:
        across = state.puzzle.layout.families["col" if sort_of(step.rules[0]) == "row" else "row"]
        cells = _cells(state, step)
        return len([line for line in across if line.cells & cells]) == size

    return rules_out({"row col": exactly(size)}, _one_digit, _parallel, has_no_fins)


def _finned(size: int) -> ProofShape:
    return rules_out({"row col": exactly(size)}, _one_digit, _parallel)


# Uniqueness


def _swap(step: Step) -> Rule:
    return next(rule for rule in step.rules if sort_of(rule) == "swap")


def _swapped(step: Step) -> int:
    candidates: int = _swap(step).says.args["swap"]
    return candidates


def _corners(state: State[Sudoku], step: Step) -> int:
    return state.puzzle.layout.cells(_swapped(step)).bit_count()


def _is_rectangle(filled: bool) -> Test:
    return lambda state, step: _corners(state, step) == 4 and bool(_swapped(step) & state.held) == filled


def _is_loop(state: State[Sudoku], step: Step) -> bool:
    return _corners(state, step) >= 6 and _digits(state, _swapped(step)) == 2


def _fills_the_grid(state: State[Sudoku], step: Step) -> bool:
    layout = state.puzzle.layout
    return layout.cells(_swapped(step)) == layout.cells(state.open)


def _set_size(state: State[Sudoku], step: Step) -> range:
    """The other cells of a naked set, or the digits of a hidden set beyond the swap's two."""
    houses = len(_houses(step))
    return exactly(max(houses - 2, 0) if houses else len(step.rules) - 1)


def _bug_size(state: State[Sudoku], step: Step) -> range:
    if state.puzzle.layout.cells(_swap(step).scope & state.live).bit_count() == 1:
        return NONE
    return exactly(1 + _set_size(state, step).start)


def _deadly(*tests: Test) -> ProofShape:
    return rules_out({"swap": ONE, GROUP: ANY}, _parallel, *tests)._replace(size=_set_size)


LOOP_LENGTHS = {
    "fewest": lambda state, step, fewest: _corners(state, step) >= fewest,
    "most": lambda state, step, most: _corners(state, step) <= most,
}


# Chains and sets


def _in_cases(shape: ProofShape) -> ProofShape:
    """A long argument is laid out in cases."""
    return shape._replace(cases=ANY, inner=(*SINGLES, "link"))


def _chain(cites: Mapping[str, range], *tests: Test) -> ProofShape:
    return _in_cases(ProofShape(cites, sets=between(0, 1), tests=(is_chain, *tests), size=chain_size))


def _plain_chain(cites: Mapping[str, range], *tests: Test) -> ProofShape:
    options = {"shape": lambda state, step, shape: shape != "loop" or closes(state, step)}
    return _chain(cites, has_plain_links, *tests)._replace(options=options)


def _clusters(state: State[Sudoku], rules: Sequence[Rule], among: Sequence[Rule]) -> int:
    """How many clusters the rules lie in, when those of `among` that have two candidates left are the links."""
    links = [rule.scope & state.live for rule in among if _choices(state, rule) == 2]
    waiting = scope_of(rules) & state.live
    count = 0
    while waiting:
        cluster = 0
        grown = just(lowest(waiting))
        while grown != cluster:
            cluster = grown
            grown |= union(link for link in links if link & cluster)
        waiting &= ~cluster
        count += 1
    return count


def _coloring(most: int) -> ProofShape:
    def in_few_clusters(state: State[Sudoku], step: Step) -> bool:
        return _clusters(state, step.rules, state.puzzle.groups.rules[state.puzzle.layout.area :]) <= most

    return _in_cases(rules_out({HOUSE: SOME}, _one_digit, _strong(), in_few_clusters))


def _in_one_cluster(state: State[Sudoku], step: Step) -> bool:
    """A cell that one color would empty may lie outside it."""
    cells = [rule for rule in step.rules if sort_of(rule) == "cell"]
    for emptied in None, *cells:
        others = [rule for rule in step.rules if rule is not emptied]
        if _clusters(state, others, state.puzzle.groups.rules) <= 1:
            return True
    return False


def _in_two_houses(state: State[Sudoku], step: Step) -> bool:
    cells = _cells(state, step)
    pairs = combinations_with_replacement(state.puzzle.layout.houses, 2)
    return any(not cells & ~(one.cells | other.cells) for one, other in pairs)


def _aligned(size: int) -> ProofShape:
    def excludes(state: State[Sudoku], step: Step) -> bool:
        """Apart from the aligned cells, each cited cell is small and sees the one that loses digits."""
        layout = state.puzzle.layout
        target = layout.cells(step.remove)
        seen = layout.in_cells(layout.seeing(target))
        others = [rule for rule in step.rules if not rule.scope & seen or _choices(state, rule) > size]
        return target.bit_count() == 1 and len(others) < size

    return rules_out({"cell": SOME}, excludes)


# What-ifs


def _singles(case: Case) -> list[Step]:
    return [inner for inner in case.steps if inner.technique in SINGLES and not inner.rating]


def _only_strong_links(state: State[Sudoku], step: Step) -> bool:
    return all(_choices(state, rule) == 2 for inner in step.inner_steps for rule in inner.rules)


def _nodes(state: State[Sudoku], step: Step) -> range:
    """Each single is a node, and so is each candidate that its rule has lost.

    A node that leads to a clash by two ways counts twice. Any other step inside adds a size that is not kept.
    """
    least = most = 0
    for case in step.cases:
        singles = _singles(case)
        lost = union(scope_of(single.rules) & ~single.set for single in singles)
        if case.breaks:
            lost |= case.breaks.scope
        nodes = len(singles) + (lost & state.open).bit_count()
        if case.holds:
            nodes += 1  # the supposition
        least += nodes
        most += 2 * nodes + 1 if case.breaks else nodes + 2
    least //= max((step.set | step.remove).bit_count(), 1)  # conclusions that share cases are rated as the longest
    plain = all(len(_singles(case)) == len(case.steps) for case in step.cases)
    return between(least, most) if plain else at_least(least)


def _one_conclusion_or_agreement(state: State[Sudoku], step: Step) -> bool:
    return concludes_one(state, step) or not any(case.breaks for case in step.cases)


def _what_if(cites: Mapping[str, range] | None, cases: range, *tests: Test) -> ProofShape:
    return ProofShape(cites, cases=cases, inner=SINGLES, tests=(_one_conclusion_or_agreement, *tests), size=_nodes)


PROOF_SHAPES = {
    "full-house": places({HOUSE: ONE}, _fills_its_house),
    "hidden-single": places({HOUSE: ONE})._replace(options={"within": _within}),
    "naked-single": places({"cell": ONE}),
    "direct-pointing": places({"box": TWO}, _one_digit),
    "direct-claiming": places({LINE: TWO}, _one_digit, _parallel),
    "direct-hidden-pair": places({HOUSE: exactly(3)}, _one_house),
    "direct-hidden-triple": places({HOUSE: exactly(4)}, _one_house),
    "pointing": rules_out({"box": ONE}, _one_digit),
    "claiming": rules_out({LINE: ONE}, _one_digit),
    "naked-pair": _naked(2),
    "naked-triple": _naked(3),
    "naked-quad": _naked(4),
    "hidden-pair": _hidden(2),
    "hidden-triple": _hidden(3),
    "hidden-quad": _hidden(4),
    "x-wing": _fish(2),
    "swordfish": _fish(3),
    "jellyfish": _fish(4),
    "finned-x-wing": _finned(2),
    "finned-swordfish": _finned(3),
    "finned-jellyfish": _finned(4),
    "skyscraper": rules_out({"row col": TWO}, _one_digit, _strong(), _parallel),
    "two-string-kite": rules_out({"row": ONE, "col": ONE}, _one_digit, _strong()),
    "turbot-fish": rules_out({HOUSE: TWO}, _one_digit, _strong()),
    "empty-rectangle": rules_out({"box": ONE, LINE: ONE}, _one_digit, _strong(but=1)),
    "simple-coloring": _coloring(1),
    "multi-coloring": _coloring(2),
    "medusa": _in_cases(rules_out({GROUP: SOME}, _strong(but=1), _in_one_cluster)),
    "xy-wing": rules_out({"cell": exactly(3)}, _with_digits(3), _strong()),
    "xyz-wing": rules_out({"cell": exactly(3)}, _with_digits(3), _strong(but=1)),
    "w-wing": rules_out({"cell": TWO, HOUSE: ONE}, _with_digits(2), _strong()),
    "remote-pair": _in_cases(rules_out({"cell": SEVERAL}, _with_digits(2), _strong())),
    "unique-rectangle": _deadly(_is_rectangle(filled=False)),
    "unique-loop": _deadly(_is_loop)._replace(options=LOOP_LENGTHS),
    "hidden-rectangle": rules_out({"swap": ONE, "row": ONE, "col": ONE}, _is_rectangle(filled=False)),
    "avoidable-rectangle": rules_out({"swap": ONE}, _is_rectangle(filled=True)),
    "bug": _deadly(_fills_the_grid)._replace(size=_bug_size),
    "x-chain": _plain_chain({HOUSE: SOME}, _one_digit),
    "xy-chain": _plain_chain({"cell": SOME}),
    "aic": _plain_chain({GROUP: SOME}),
    "grouped-aic": _chain({GROUP: SOME}),
    "sue-de-coq": rules_out({"cell": at_least(4)}, _in_two_houses),
    "als-xz": _in_cases(rules_out({"cell": SOME}, _in_two_houses)),
    "als-xy-wing": _chain({"cell": SOME}, lambda state, step: len(step.chain) <= 6),
    "als-chain": _chain({"cell": SOME}),
    "death-blossom": _in_cases(rules_out({"cell": SEVERAL})),
    "aligned-pair": _aligned(2),
    "aligned-triple": _aligned(3),
    "nishio": _what_if({HOUSE: SOME}, ONE, _one_digit, every_case_breaks),
    "forcing-chain": _what_if({GROUP: SOME}, SEVERAL, _only_strong_links),
    "dynamic-chain": _what_if(None, SOME),
    "nested-chain": _what_if(None, SOME)._replace(inner=(*SINGLES, "nested-chain")),
}
