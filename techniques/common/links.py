"""Strong links, the stuff of chains and colorings, and how an argument made of them is laid out in cases."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rizume.engine.bits import bits, common, just, lowest, mask_of, several
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import Rule, scope_of

MOST_RULES = 12  # that a person can hold in mind at once: a longer argument is laid out in cases

#: Gives the step by which a group's last member holds, under the name that the kind has for it.
Single = Callable[[Rule, int], Step]


class Link(NamedTuple):
    """By these rules, if no candidate of `start` holds, then one of `end` does. So too the other way round."""

    start: int
    end: int
    rules: Sequence[Rule]

    @property
    def back(self) -> "Link":
        return Link(self.end, self.start, self.rules)

    def said(self, state: State) -> Message:
        """What follows once its start is gone."""
        key = f"link.{self.rules[0].says.key}" if len(self.rules) == 1 else "link.set"
        left = scope_of(self.rules) & state.live & ~self.start
        return Message(key, {"start": self.start, "end": self.end, "rules": self.rules, "left": left})


def both_ways(links: Sequence[Link]) -> list[Link]:
    return [*links, *(link.back for link in links)]


def plain_single(rule: Rule, candidate: int) -> Step:
    return Step(set=candidate, because=[rule], technique="single")


def pair_link(state: State, rule: Rule) -> Link:
    """Of a group with just two members left."""
    first, second = bits(rule.scope & state.live)
    return Link(just(first), just(second), (rule,))


def laid_out(
    state: State,
    step: Step,
    links: Sequence[Link],
    suppositions: Iterable[tuple[int, bool]],
    single: Single = plain_single,
) -> Step:
    """The step with only the rules that it needs, and in cases if those are many.

    Each supposition must lead along the links to the conclusions, or break a link or a rule of the step.
    """
    cases = [_case(state, step, links, candidate, holds, single) for candidate, holds in suppositions]
    supposed = mask_of(case.candidate for case in cases)
    splits = [rule for rule in step.because if not rule.scope & state.live & ~supposed]
    whole = replace(step, because=splits, cases=[case for case in cases if case.steps or case.breaks])
    rules = whole.rules
    return whole if len(rules) > MOST_RULES else replace(step, because=rules)


def either_way(candidate: int) -> list[tuple[int, bool]]:
    return [(candidate, True), (candidate, False)]


def _case(state: State, goal: Step, links: Sequence[Link], candidate: int, holds: bool, single: Single) -> Case:
    """Follows the links until it comes to the goal's conclusions, or a rule breaks."""
    state = state.supposing(candidate, holds)
    waiting = both_ways(links)
    taken: list[tuple[Step, int]] = []
    breaks = None
    while not breaks and (goal.remove & state.live or goal.set & ~state.held):
        breaks = next((rule for rule in goal.because if rule.broken(state)), None)
        if not breaks:
            link = next(link for link in waiting if not link.start & state.live)
            waiting.remove(link)
            step, breaks = _along(state, link, single)
            if step:
                after = state.after(step.set, step.remove)
                taken.append((step, state.live & ~after.live | step.set))
                state = after
    return Case(candidate, holds, _leading_to(breaks.scope if breaks else goal.set | goal.remove, taken), breaks)


def _leading_to(read: int, taken: Sequence[tuple[Step, int]]) -> list[Step]:
    """Of some steps, each with the candidates that it changed: those that the `read` candidates depend on."""
    kept = []
    for step, changed in reversed(taken):
        if changed & read:
            kept.append(replace(step, remove=step.remove & read))
            read |= scope_of(step.because)
    return kept[::-1]


def _along(state: State, link: Link, single: Single) -> tuple[Step | None, Rule | None]:
    """What a link whose start is gone forces; and the rule that it breaks, if its end is gone too."""
    *others, last = link.rules
    end = link.end & state.live
    if not end:
        left = last.scope & state.live
        args = {"others": scope_of(others) & state.live}
        return Step(0, left, others, "used-up", args, technique="link") if left else None, last
    if end & state.held:
        return None, None
    if not others and not several(end):
        return single(last, end), None
    remove = common(state.puzzle.groups.rivals, end) & state.open
    story = {"link": link._replace(end=end).said(state)}
    return Step(0, remove, link.rules, "along", story, {"on": end}, technique="link") if remove else None, None


def first_single(nodes: Iterable[int]) -> int | None:
    """The candidate of the first node that has just one."""
    return next((lowest(node) for node in nodes if not several(node)), None)
