"""Coloring: the ends of each strong link get opposite colors. In a cluster, one color holds throughout.

*Trap*: a candidate that sees both colors goes. *Wrap*: a color that sees itself, or empties a group, is false.
Where a color of one cluster sees a color of another, one of their opposites holds.
"""

from collections.abc import Mapping, Sequence

from rizume.engine.bits import bits, just, lowest, mask_of, union
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.scanner import worded
from rizume.techniques.common.links import Link, Single, either_way, laid_out, pair_link
from rizume.techniques.common.spanning import spanning

#: A candidate that the argument speaks of, and the colors that it sees.
SeenColors = tuple[int, Sequence[int]]


def coloring_step(
    state: State, step: Step, say: str, found: Mapping[str, list[int]], emptied: int, *, single: Single, name: str
) -> Step:
    """Only the part of the colors that the argument needs is shown. Its pieces are worded under the `name`."""
    colors = {role: mask_of(members) for role, members in found.items()}
    links = [pair_link(state, rule) for rule in step.because if (rule.scope & state.live).bit_count() == 2]
    step.because = [state.puzzle.groups.rules[emptied]] if emptied >= 0 else []
    clashes = _clashes(state, say, colors)
    sights = _sights(state, step, say, colors)
    false = step.remove & colors["on"]
    wanted = [just(candidate) for candidate in bits(union(one | other for one, other in clashes) | false)]
    links = spanning(links, [*wanted, *seen_by(state, sights), colors["off"]])
    shown = union(link.start | link.end for link in links)
    marks = {role: color & shown for role, color in colors.items()}
    rules = [link.rules[0] for link in links]
    step.reads = scope_of(rules)
    args = {
        "colors": Message(f"{name}.colors", {**marks, "rules": rules, "pairs": _pairs(state, links)}),
        "clashes": [Message(f"{name}.sees", {"seer": one, "seen": other}) for one, other in clashes],
        "sights": sights_said(state, sights, shown, f"{name}.sees"),
        "emptied": scope_of(step.because),
    }
    return laid_out(state, worded(step, say, args, marks), links, either_way(lowest(marks["on"])), single)


def _clashes(state: State, say: str, colors: Mapping[str, int]) -> list[tuple[int, int]]:
    """For each color that the first one sees: a candidate of either, in sight of each other."""
    rivals = state.puzzle.groups.rivals
    pairs = []
    for role in {"wrap": ["on"], "bridge": ["base"], "both": ["base", "pivot"]}.get(say, ()):
        seer = next(candidate for candidate in bits(colors["on"]) if rivals[candidate] & colors[role])
        pairs.append((just(seer), just(lowest(rivals[seer] & colors[role]))))
    return pairs


def _sights(state: State, step: Step, say: str, colors: Mapping[str, int]) -> list[SeenColors]:
    if say == "empties":
        return [(candidate, [colors["on"]]) for candidate in bits(step.because[0].scope & state.live)]
    roles = {"trap": ["on", "off"], "bridge": ["off", "pivot"]}.get(say)
    return [(target, [colors[role] for role in roles]) for target in bits(step.remove)] if roles else []


def _pairs(state: State, links: Sequence[Link]) -> list[Message]:
    """The groups behind the links. Those of one value share a phrase, and so do all that join two values."""
    by_value: dict[str, list[Link]] = {}
    for link in links:
        start, end = (state.puzzle.parts(lowest(node))[1] for node in (link.start, link.end))
        by_value.setdefault(start if start == end else "", []).append(link)
    phrases = []
    for _, alike in sorted(by_value.items()):
        rules = [link.rules[0] for link in alike]
        phrases.append(Message(f"pair.{rules[0].says.key}", {"rules": rules, "pairs": scope_of(rules) & state.live}))
    return phrases


def seen_by(state: State, sights: Sequence[SeenColors]) -> list[int]:
    """For each color of each of them, the part of it that is seen."""
    rivals = state.puzzle.groups.rivals
    return [rivals[seer] & color for seer, colors in sights for color in colors]


def sights_said(state: State, sights: Sequence[SeenColors], shown: int, key: str) -> list[Message]:
    """Each names one shown candidate of each color. Those that name the same ones share a clause."""
    seers: dict[int, int] = {}
    for seer, colors in sights:
        seen = mask_of(lowest(part & shown) for part in seen_by(state, [(seer, colors)]))
        seers[seen] = seers.get(seen, 0) | just(seer)
    return [Message(key, {"seer": seer, "seen": seen}) for seen, seer in seers.items()]
