"""One moment of a solve, and the moments inside it: a what-if's cases, a chain's links, a puzzle's solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rizume.engine.bits import just, mask_of, union
from rizume.engine.kinds import registry
from rizume.engine.kinds.picture import Cell, Picture, as_sets, sets_of
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.solving.trace import differing
from rizume.view.scenes.scene import scene, supposition
from rizume.view.words import conclusions


class Frame(NamedTuple):
    """A position, and the step that is about to be taken in it."""

    state: State
    step: Step | None = None
    #: What is said, and what it is called, where the frame is no step of its own. Its `step` only holds marks then.
    note: Message | None = None
    label: Message | None = None
    #: The cases that it stands in, outermost first.
    cases: Sequence[Case] = ()
    #: Inside a case, the position before anything was supposed; for a solution, the one that it is compared with.
    against: State | None = None

    @property
    def deduction(self) -> Step | None:
        return None if self.note else self.step

    @property
    def topic(self) -> str:
        """Of the frames that lie inside it, if any do: `links` or `cases`."""
        step = self.deduction
        if step is None:
            return ""
        if step.chain:
            return "links"
        return "cases" if step.cases and step.depth else ""

    def inside(self) -> list["Frame"]:
        step = self.deduction
        if step is None or not self.topic:
            return []
        return list(links(self, step) if step.chain else cases(self, step))

    def picture(self) -> Picture:
        draw = registry.kind(self.state.puzzle.kind).draw
        picture = scene(self.state, self._marked())
        if self.note and self.note.key == "tui.breaks":
            for cell in picture.cells.values():
                if cell.shade == "base":
                    cell.shade = "broken"
        if self.against:
            for cell in _changed(picture, draw(self.against, None)):
                if self.cases:
                    cell.shade = cell.shade or "suppose"
                else:
                    cell.role = cell.shade = "pivot"
        return picture

    def layers(self) -> Sequence[Picture]:
        draw = registry.kind(self.state.puzzle.kind).layers
        return draw(self.state, self._marked()) if draw else ()

    def _marked(self) -> Step | None:
        """What is being supposed stays marked for as long as it is."""
        supposed = mask_of(case.candidate for case in self.cases if case.holds)
        if not (self.step and self.cases):
            return self.step
        marks = self.step.marks or {}
        return replace(self.step, marks={**marks, "suppose": marks.get("suppose", 0) | supposed})


def _changed(picture: Picture, before: Picture) -> Iterator[Cell]:
    for spot, cell in picture.cells.items():
        old = before.cells.get(spot) or Cell()
        if (cell.text and cell.text != old.text) or (cell.hue != old.hue and not cell.filled):
            yield cell


def cases(frame: Frame, step: Step) -> Iterator[Frame]:
    """For each case: what it supposes, each step that follows, and where that ends."""
    for case in step.cases:
        inside = Frame(frame.state, cases=[*frame.cases, case], against=frame.against or frame.state)
        supposed = just(case.candidate)
        note = Message("case.holds" if case.holds else "case.fails", {"them": supposed})
        marks = {"suppose" if case.holds else "off": supposed}
        yield inside._replace(step=Step(marks=marks), note=note, label=supposition(case))
        *befores, state = case.states(frame.state)
        for before, inner in zip(befores, case.steps, strict=True):
            yield inside._replace(state=before, step=inner)
        if rule := case.breaks:
            ending = Step(because=[rule], marks={"broken": 0 if rule.scope & state.live else rule.scope})
            note, label = Message("tui.breaks", {"rule": rule}), Message("tui.broken")
        else:
            ending = Step(step.set, step.remove)
            note, label = Message("tui.arrives", {"result": conclusions(step)}), Message("tui.arrived")
        yield inside._replace(state=state, step=ending, note=note, label=label)


def sentences(step: Step) -> Sequence[Message]:
    """One for each link of a chain: the step's own, or else plain ones."""
    own: Sequence[Message] = (step.args or {}).get("story", ())
    if own:
        return own
    ends = zip(step.chain[::2], step.chain[1::2], strict=False)
    return [
        Message("tui.next-link" if n else "tui.first-link", {"start": start, "end": end})
        for n, (start, end) in enumerate(ends)
    ]


def links(frame: Frame, step: Step) -> Iterator[Frame]:
    """The chain as it grows, and last the whole of it with its conclusion."""
    for number, sentence in enumerate(sentences(step), 1):
        nodes = step.chain[: 2 * number]
        marks = {"off": union(nodes[::2]), "on": union(nodes[1::2]), **as_sets(sets_of(step))}
        label = Message("tui.link", {"number": number})
        yield frame._replace(step=Step(marks=marks, chain=nodes), note=sentence, label=label)
    ends = {"first": step.chain[0], "last": step.chain[-1], "result": conclusions(step)}
    closing = Message("tui.either-end" if step.remove and step.say == "chain" else "tui.so", ends)
    yield frame._replace(note=closing, label=Message("tui.conclusion"))


def solutions(frame: Frame, found: Sequence[int]) -> Iterator[Frame]:
    """Each is compared with the one before it, and the first with the second."""
    puzzle = frame.state.puzzle
    for n, solution in enumerate(found):
        other = n - 1 if n else 1
        yield Frame(
            puzzle.solved_as(solution),
            note=Message("tui.differs", {"number": other + 1, "cells": differing(puzzle, solution, found[other])}),
            label=Message("tui.solution", {"number": n + 1}),
            against=puzzle.solved_as(found[other]),
        )
