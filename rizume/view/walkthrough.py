"""A finished solve as a document to hand on: what the page, Markdown and the PDF have in common."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from rizume.engine.kinds import registry
from rizume.engine.kinds.picture import Picture
from rizume.engine.model.step import Step
from rizume.engine.solving.trace import Trace
from rizume.view.scenes import narration
from rizume.view.scenes.frames import Frame
from rizume.view.scenes.storyboard import Storyboard
from rizume.view.text.outline import outline
from rizume.view.text.report import Report
from rizume.view.text.steps import SHORTEST_FOLD, folded
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.layout import VectorLayout
from rizume.view.words import Words


class Walkthrough:
    """Without a title it bears the name of its kind. `limit` is where the count of solutions stopped."""

    def __init__(self, trace: Trace, title: str = "", language: str = "en", limit: int = 2) -> None:
        self.trace = trace
        self.storyboard = Storyboard.of(trace, limit)
        self.words = Words(language, trace.puzzle, trace.style, trace.unconfirmed)
        self.kind_name = self.words.kind_name(trace.puzzle.kind)
        self.title = title or self.kind_name

    def outline(self) -> list[str]:
        return list(outline(self.trace, self.words))

    def notes(self) -> list[str]:
        """What the picture of the puzzle cannot show, and how the puzzle was read."""
        options = Report(self.trace, self.words.language).options()
        return list(dict.fromkeys([*self._kind_notes(None), *options]))

    def ending(self) -> list[str]:
        """The verdict first."""
        verdict, more = narration.ending(self.trace, self.words, self.storyboard.limit)
        return [text for text in (verdict, more, *self._kind_notes(list(self.trace.steps))) if text]

    def solutions(self) -> list[Frame]:
        """Of an ambiguous puzzle. A question's several answers all stand in its ending, as does one that will do."""
        if registry.kind(self.trace.puzzle.kind).one_of_many and self.trace.puzzle.solved_in(self.trace.end):
            return []
        return self.storyboard.each_solution() if self.trace.verdict == "ambiguous" else []

    def _kind_notes(self, steps: list[Step] | None) -> list[str]:
        puzzle = self.trace.puzzle
        notes = registry.kind(puzzle.kind).notes
        return [self.words.say(note) for note in notes(puzzle, steps)] if notes else []

    def passages(self) -> Iterator[int | str]:
        """For reading from top to bottom: the number of a step, or the one line of a run of routine steps.

        Where all steps are routine they are all there is to tell, so none is folded.
        """
        storyboard = self.storyboard
        first = 1
        for is_routine, grouped in groupby(storyboard.steps, storyboard.is_routine):
            run = list(grouped)
            if is_routine and SHORTEST_FOLD <= len(run) < len(storyboard.steps):
                yield folded(run, first, self.trace, self.words, storyboard.stated_before(first))
            else:
                yield from range(first, first + len(run))
            first += len(run)

    def heading(self, number: int) -> str:
        step = self.storyboard.steps[number - 1]
        key = "page.key-heading" if number == self.trace.key_step else "page.heading"
        return self.words(key, number=number, name=self.words.title(step), rating=f"{step.rating:.1f}")

    def argument(self, step: Step, depth: int = 0) -> Iterator[tuple[int, str]]:
        """The cases of a what-if as a nested list: each line with its depth."""
        if not step.depth:
            return
        for case in step.cases:
            yield depth, self.words.supposition(case)
            for inner in case.steps:
                yield depth + 1, self.words.step(inner, inner.assumes)
                yield from self.argument(inner, depth + 2)
            yield depth + 1, self.words.ending(case, step)

    def opening(self) -> Drawing:
        """The puzzle as it was set."""
        picture = self.storyboard[0].picture()
        return Drawing(picture, VectorLayout([picture], numbered=True, marks=self.trace.puzzle.has_marks))

    def drawing(self, frame: Frame, picture: Picture) -> Drawing:
        """All steps share one layout, so that the board stands still. An ending needs only its own room."""
        return Drawing(picture, self._layout if frame.step else VectorLayout([picture], numbered=True))

    @cached_property
    def _layout(self) -> VectorLayout:
        return VectorLayout(
            [self.storyboard[number].picture() for number in range(1, self.storyboard.last)], numbered=True
        )


def document_title(walkthroughs: list[Walkthrough], title: str) -> str:
    """The one that was asked for, or else that of the only puzzle, or how many there are."""
    first = walkthroughs[0]
    return title or (first.title if len(walkthroughs) == 1 else first.words("tui.puzzles", count=len(walkthroughs)))
