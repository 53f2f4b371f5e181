"""A solve in a few lines: what leads up to its key step, that step, and what it opens."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rizume.engine.model.step import Step
from rizume.engine.solving.trace import Trace
from rizume.view.words import Words

MOST_NAMED = 4


def outline(trace: Trace, words: Words) -> Iterator[str]:
    """Nothing, unless logic reached a solution."""
    steps = trace.steps
    key = trace.key_step
    if key is None:
        if trace.grade and len(steps) > 1 and all(map(trace.tiers.is_routine, steps)):
            yield words("outline.all-routine", steps=len(steps), sort=sort_of(steps, words))
        return
    before = steps[: key - 1]
    step = steps[key - 1]
    opening = next((n for n, earlier in enumerate(before) if not trace.tiers.is_routine(earlier)), len(before))
    if opening:
        yield words("outline.opening", steps=opening, sort=sort_of(before[:opening], words))
    if leading := [earlier for earlier in before if not trace.tiers.is_routine(earlier)]:
        yield words("outline.leading", steps=len(leading), techniques=_counted(leading, words))
    yield words(
        "outline.key", number=key, name=words.title(step), rating=f"{step.rating:.1f}", result=words.result(step)
    )
    if opened := opens(trace, words):
        yield opened


def opens(trace: Trace, words: Words) -> str:
    """What is left after the key step, if anything."""
    rest = trace.steps[trace.key_step :] if trace.key_step else ()
    if not rest:
        return ""
    others = [step for step in rest if not trace.tiers.is_routine(step)]
    if not others:
        return words("outline.only", sort=sort_of(rest, words))
    hardest = max(others, key=lambda step: step.rating)
    return words("outline.no-harder", name=words.title(hardest), rating=f"{hardest.rating:.1f}")


def sort_of(routine: Sequence[Step], words: Words) -> str:
    """What to call some routine steps: the `sort` in the wording of their techniques, where they share one."""
    sorts = {words.template(f"{technique}.sort") for technique in {step.technique for step in routine}}
    return (sorts.pop() if len(sorts) == 1 else None) or words("outline.routine")


def _counted(steps: Sequence[Step], words: Words) -> list[str]:
    """The hardest techniques first."""
    counts = Counter(words.technique(step.technique) for step in sorted(steps, key=lambda step: -step.rating))
    named = list(counts.items())
    if len(named) > MOST_NAMED + 1:  # one more is named as briefly as it is counted
        del named[MOST_NAMED:]
    said = [words("check.times", technique=name, count=count) if count > 1 else name for name, count in named]
    unnamed = len(steps) - sum(count for _, count in named)
    return [*said, words("outline.easier", steps=unnamed)] if unnamed else said
