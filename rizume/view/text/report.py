"""A trace as plain text: the walk-through, the verdict and the grade."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from rizume.engine.kinds import registry
from rizume.engine.message import Listing, Message
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.path import tally_of
from rizume.engine.solving.trace import Trace
from rizume.view.text.outline import outline
from rizume.view.text.steps import board, numbered, path_lines
from rizume.view.words import Words


def opening_notes(puzzle: Puzzle, words: Words) -> list[str]:
    kind = registry.kind(puzzle.kind)
    return [words.say(note) for note in kind.notes(puzzle, None)] if kind.notes and kind.opens_with_notes else []


def with_reasons(sentence: str, puzzle: Puzzle, these: int, those: int, words: Words) -> str:
    """A sentence about rivals, and after it the rules that make them so."""
    return words.say(Listing([sentence, *registry.kind(puzzle.kind).why_rivals(puzzle, these, those)], "sentences"))


def _rated_techniques(trace: Trace) -> list[tuple[float, str]]:
    """Of each step in turn, without making the steps."""
    tally = tally_of(trace.steps)
    return list(zip(tally.ratings, tally.techniques, strict=True))


class Report:
    """`limit` is where the count stopped, so that "at least" can be said."""

    def __init__(self, trace: Trace, language: str = "en", limit: int = 2) -> None:
        self.trace = trace
        self.limit = max(limit, 2)
        self.words = Words(language, trace.puzzle, trace.style, trace.unconfirmed)

    @cached_property
    def one_of_many(self) -> str:
        """The kind's own verdict, where it shows only the first of several solutions."""
        say = registry.kind(self.trace.puzzle.kind).one_of_many
        return self.words.say(say(self.trace)) if say and self.trace.verdict == "ambiguous" else ""

    def verdict(self) -> str:
        return self.one_of_many or self._plain_verdict()

    def _plain_verdict(self) -> str:
        outcome = self.trace.outcome
        words = self.words
        many = outcome.verdict == "ambiguous" and (outcome.cut_short or (outcome.found or 0) >= self.limit)
        key = f"report.{outcome.verdict}" + ("-many" if many else "")
        if outcome.verdict == "unconfirmed" and not outcome.is_reached:
            key = "report.uncounted"
        text = words.say(Message(key, {**outcome.extras, "steps": len(self.trace.steps), "count": outcome.found}))
        if outcome.breaks:
            text = f"{text} {words('report.breaks', how=words.broken(outcome.breaks))}"
            return words.say(Listing([text, *self._remarks()], "sentences"))
        sentences = [text, *self._remarks()]
        if self.trace.unconfirmed:
            sentences.append(words("report.doubted"))
        if outcome.verdict == "unconfirmed":
            sentences.append(words("report.count-on"))
        return words.say(Listing(sentences, "sentences"))

    def _remarks(self) -> list[str]:
        puzzle = self.trace.puzzle
        remarks = registry.kind(puzzle.kind).remarks
        return list(map(self.words.say, remarks(puzzle, self.trace.outcome))) if remarks else []

    def options(self) -> list[str]:
        """How the puzzle was read, where its kind says so, or the wording has an entry `option.NAME.VALUE`."""
        puzzle = self.trace.puzzle
        keys = [f"option.{name}.{value}" for name, value in {**puzzle.options, **puzzle.position_fields}.items()]
        said = [self.words(key) for key in keys if self.words.template(key)]
        if reading := registry.kind(puzzle.kind).reading:
            said += map(self.words.say, reading(puzzle))
        return said

    def grade(self) -> str:
        """Why the puzzle got its grade, and on which scale."""
        trace = self.trace
        words = self.words
        grade = trace.grade
        if grade is None:
            return ""
        rated = _rated_techniques(trace)
        hardest = grade.rating, grade.hardest
        number = rated.index(hardest) + 1 if hardest in rated else 0
        if number:
            key = "report.grade"
        elif trace.steps:
            key = "report.grade-elsewhere"
        else:
            key = "report.no-steps"
        return words(
            key,
            rating=f"{grade.rating:.1f}",
            band=words.band(grade.band),
            scale=words.scale(trace.scale) if trace.scale else words("report.own-scale", name=trace.pipeline),
            technique=words.technique(grade.hardest),
            number=number,
            effort=grade.effort,
        )

    def solutions(self) -> Iterator[str]:
        """The solution where logic reached one, all that were found where there are several, or else the position."""
        trace = self.trace
        words = self.words
        several = len(trace.outcome.solutions) > 1 or trace.verdict == "ambiguous"
        if several or trace.grade:
            for number, solution in enumerate(trace.outcome.solutions, 1):
                yield words("report.numbered-solution" if several else "report.solution", number=number)
                yield board(trace.puzzle.solved_as(solution))
        else:
            yield words("report.position")
            yield board(trace.states[-1])

    def walk_through(self, steps: bool = True, fold: bool = False) -> Iterator[str]:
        if steps:
            if lines := list(outline(self.trace, self.words)):
                yield from (*lines, "")
            yield from (board(self.trace.puzzle.start, marks=False), *opening_notes(self.trace.puzzle, self.words), "")
            yield from (*path_lines(self.trace, self.words, fold), "")
        if self.one_of_many:
            yield self.words("report.numbered-solution", number=1)
            yield board(self.trace.puzzle.solved_as(self.trace.outcome.solutions[0]))
        else:
            yield from self.solutions()
        yield from filter(None, [*self.options(), self.verdict(), self.grade()])

    def check(self) -> Iterator[str]:
        """Whether logic alone solves it, and with what; or why not."""
        yield from self.options()
        yield from self._how_solved() if self.trace.verdict == "solved" else self._why_unsolved()

    def _how_solved(self) -> Iterator[str]:
        trace = self.trace
        words = self.words
        key = {0: "check.patterns", 1: "check.supposing"}.get(trace.what_if, "check.nested")
        yield words(key, depth=trace.what_if)
        easiest_first = sorted(_rated_techniques(trace), key=itemgetter(0))
        if used := Counter(technique for _, technique in easiest_first):
            times = [words("check.times", technique=words.technique(name), count=n) for name, n in used.items()]
            yield words("check.uses", techniques=times)
        yield from words.assumptions(trace.assumes)
        yield self.grade()

    def _why_unsolved(self) -> Iterator[str]:
        yield self._plain_verdict()
        if self.trace.verdict == "ambiguous":
            yield self.words("check.differ", cells=self.trace.differ)
        if self.trace.verdict == "impossible":
            yield from numbered(self.trace.steps, self.words)
        yield from self.solutions()
