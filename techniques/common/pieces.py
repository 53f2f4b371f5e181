"""What must hang together.

■ ■ · ■      Connection: the only way between two chosen parts is chosen, and what cannot reach them is not.
2 ■ × 3      Sizes: a finished piece is shut in, two seeds stay apart, a piece takes its only way out,
             and what no piece can take in stays out.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, just, mask_of
from rizume.engine.model.proof import Cut, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.graph import GraphRule
from rizume.engine.rules.loop import Loop
from rizume.engine.solving.propagation import propagation_of
from rizume.techniques.common.stock import one_rule_step, open_of


def connection(state: State, *, family: str = "") -> Iterator[Step]:
    """For a `Loop`, or a `Connected` in one piece. A step's size is the number of nodes that would be cut off."""
    steps = []
    for rule in [*open_of(state, Loop, family), *open_of(state, Connected, family)]:
        if not (isinstance(rule, Connected) and rule.sizes):
            _, set, remove = propagation_of(state).forced(state, rule)
            steps += _cuts(state, rule, set, holds=True)
            steps += _cuts(state, rule, remove, holds=False)
    return shortest_first(steps)


def _cuts(state: State, rule: GraphRule, conclusions: int, holds: bool) -> list[Step]:
    """One step for all the conclusions whose denial cuts off the same region."""
    regions: dict[frozenset[int], int] = {}
    for candidate in bits(conclusions):
        denied = state.supposing(candidate, not holds)
        if (region := rule.cut_off(denied)) and rule.broken_at(denied, region):
            regions[region] = regions.get(region, 0) | just(candidate)
    steps = []
    for region, decided in regions.items():
        inference = Inference(rule, set=decided) if holds else Inference(rule, remove=decided)
        base = rule.within(region) & rule.choosing(state)[1]
        step = one_rule_step(inference, "only-link" if holds != rule.denied else "cut-off", base, len(region))
        step.proof = Cut(rule, region)
        steps.append(step)
    return steps


def piece_sizes(state: State, *, family: str = "", only: str = "") -> Iterator[Step]:
    """For a `Connected` with sizes. `only` names one of `finished`, `between-seeds`, `way-out` and `no-piece`."""
    for rule in open_of(state, Connected, family):
        if rule.sizes:
            yield from (step for step in _by_sizes(state, rule) if only in ("", step.say))


def _by_sizes(state: State, rule: Connected) -> Iterator[Step]:
    def step(say: str, base: int, chosen: int = 0, out: int = 0, **args: int) -> Step:
        inference = Inference(rule, out, chosen) if rule.denied else Inference(rule, chosen, out)
        return one_rule_step(inference, say, base & held, **args)

    _, set, remove = propagation_of(state).forced(state, rule)
    chosen, out = (remove, set) if rule.denied else (set, remove)
    _, held = rule.choosing(state)
    for seed in rule.sizes:
        piece = rule.piece(seed, held)
        if len(piece) == rule.sizes[seed] and (shut := _joining(rule, held, seed, out)):
            out &= ~shut
            yield step("finished", rule.within(piece), out=shut, nodes=len(piece))
    for candidate in bits(out):
        if merged := _piece_with_two_seeds(rule, held | just(candidate)):
            out &= ~just(candidate)
            yield step("between-seeds", rule.within(merged), out=just(candidate))
    for candidate in bits(chosen):
        base = propagation_of(state).premises(state, rule, candidate, not rule.denied)
        yield step("way-out", base, chosen=just(candidate))
    if out:
        yield step("no-piece", 0, out=out)


def _piece_with_two_seeds(rule: Connected, chosen: int) -> set[int] | None:
    pieces = (rule.piece(seed, chosen) for seed in rule.sizes)
    return next((piece for piece in pieces if len(piece & rule.sizes.keys()) > 1), None)


def _joining(rule: Connected, held: int, seed: int, among: int) -> int:
    """The candidates that would each add to a seed's piece."""
    piece = rule.piece(seed, held)
    return mask_of(each for each in bits(among) if rule.piece(seed, held | just(each)) != piece)
