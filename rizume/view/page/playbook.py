"""A storyboard as plain data for the player, which knows no kind: every frame's words and shapes, ready to show."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rizume.view.page.pool import Piece, ValuePool, difference
from rizume.view.page.table import table
from rizume.view.scenes import narration
from rizume.view.scenes.frames import Frame
from rizume.view.scenes.palette import Paint
from rizume.view.scenes.scene import supposition
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.legend import SAMPLE_HEIGHT, SAMPLE_WIDTH, legend
from rizume.view.vector.shapes import Shape
from rizume.view.vector.svg import PIXELS, element
from rizume.view.walkthrough import Walkthrough
from rizume.view.words import Words, printable

#: Around a board, in units.
MARGIN = 0.15
LIGHT = Paint("link")


class FrameData(NamedTuple):
    """One frame. Those inside it follow it, one deeper. From `place` on, its numbers are those of the pool."""

    depth: int
    is_hard: int
    #: Which frame of its level it is, what it is called, and the case that it stands in.
    place: int
    title: int
    case: int
    #: What it concludes, for the list of steps.
    result: int
    #: Paragraphs, each with its style.
    words: list[int]
    #: What the button says that leads inside.
    enter_label: int
    legend: int
    #: The shapes that light up for each name.
    areas: int
    #: The board's width and height, and how many texts make a row of its table.
    size: int
    shapes: list[Piece]
    table: list[Piece]


class _Caption(NamedTuple):
    place: str
    title: str
    paragraphs: list[tuple[str, str]]
    enter_label: str = ""


class Playbook:
    """For all the puzzles of a page, which share one pool."""

    def __init__(self, walkthroughs: Iterable[Walkthrough]) -> None:
        #: The names of the paints that its shapes use, each of which needs a CSS variable.
        self.paints: set[str] = set()
        self._pool = ValuePool()
        self._shapes: dict[Shape, int] = {}
        self._last_shapes: list[int] = []
        self._last_table: list[int] = []
        self._puzzles = [self._puzzle(walkthrough) for walkthrough in walkthroughs]

    def data(self) -> dict[str, Any]:
        return {
            "unit": PIXELS,
            "margin": MARGIN * PIXELS,
            "sample": [SAMPLE_WIDTH * PIXELS, SAMPLE_HEIGHT * PIXELS],
            "fields": FrameData._fields,
            "puzzles": self._puzzles,
            "pool": self._pool.things(),
        }

    def _puzzle(self, walkthrough: Walkthrough) -> dict[str, Any]:
        self._last_shapes = []
        self._last_table = []
        outline = walkthrough.outline()
        return {
            "title": printable(walkthrough.title),
            "kind": walkthrough.kind_name,
            "notes": list(map(printable, walkthrough.notes())),
            "outline": list(map(printable, [*outline, *walkthrough.ending()[:2]])),
            "keyStep": walkthrough.trace.key_step,
            "frames": list(self._frames(walkthrough)),
        }

    def _frames(self, walkthrough: Walkthrough) -> Iterator[FrameData]:
        storyboard = walkthrough.storyboard
        words = walkthrough.words
        total = len(storyboard.steps)
        opening = _Caption(words("tui.count", steps=total), words("tui.start"), [("", words("page.opening"))])
        yield self._frame_data(walkthrough, storyboard[0], opening, walkthrough.opening())
        for number in range(1, storyboard.last):
            yield from self._step(
                walkthrough, number, storyboard[number], words("tui.step", number=number, total=total)
            )

        verdict, *more = walkthrough.ending()
        solutions = walkthrough.solutions()
        paragraphs = [("verdict", verdict), *(("", text) for text in more)]
        enter_label = words("page.inside.solutions") if solutions else ""
        ending = _Caption(words(f"verdict.{walkthrough.trace.verdict}"), words("tui.end"), paragraphs, enter_label)
        yield self._frame_data(walkthrough, storyboard[storyboard.last], ending)
        yield from self._level(walkthrough, storyboard.last, solutions, "solutions", 1)

    def _level(
        self, walkthrough: Walkthrough, number: int, frames: Sequence[Frame], topic: str, depth: int
    ) -> Iterator[FrameData]:
        for at, frame in enumerate(frames, 1):
            place = f"{walkthrough.words(f'tui.level.{topic}')} {at}/{len(frames)}"
            yield from self._step(walkthrough, number, frame, place, topic, depth)

    def _step(
        self, walkthrough: Walkthrough, number: int, frame: Frame, place: str, topic: str = "", depth: int = 0
    ) -> Iterator[FrameData]:
        """Step `number` or a frame inside it, and then all the frames inside that."""
        words = walkthrough.words
        step = frame.deduction
        told = narration.told(walkthrough.storyboard, number, frame, words, airy=True)
        paragraphs = [("notation" if step and text == step.notation else "", text) for text in told if text]
        if number == walkthrough.trace.key_step and not depth:
            paragraphs.append(("key", narration.about_key_step(walkthrough.trace, words)))
        enter_label = words(f"page.inside.{frame.topic}", steps=step.length - 1) if step and frame.topic else ""
        caption = _Caption(place, narration.title(frame, words), paragraphs, enter_label)
        yield self._frame_data(walkthrough, frame, caption, topic=topic, depth=depth)
        yield from self._level(walkthrough, number, frame.inside(), frame.topic, depth + 1)

    def _frame_data(
        self,
        walkthrough: Walkthrough,
        frame: Frame,
        caption: _Caption,
        drawing: Drawing | None = None,
        topic: str = "",
        depth: int = 0,
    ) -> FrameData:
        words = walkthrough.words
        step = frame.deduction
        pool = self._pool
        drawing = drawing or walkthrough.drawing(frame, frame.picture())
        rows = table(drawing, words)
        shapes = list(map(self._shape, drawing.shapes()))
        texts = [self._text(text) for row in rows for text in row]
        data = FrameData(
            depth=depth,
            is_hard=int(step is not None and not walkthrough.storyboard.is_routine(step)),
            place=self._text(caption.place),
            title=self._text(caption.title),
            case=self._text(words.say(supposition(frame.cases[-1])) if frame.cases else ""),
            result=self._text(words.result(step) if step and not depth else ""),
            words=[pool.number((style, printable(text))) for style, text in caption.paragraphs],
            enter_label=self._text(caption.enter_label),
            legend=pool.number(tuple(self._legend(drawing, words, topic))),
            areas=pool.number(tuple(self._areas(drawing))),
            size=pool.number((round(drawing.width * PIXELS), round(drawing.height * PIXELS), len(rows[0]))),
            shapes=difference(self._last_shapes, shapes),
            table=difference(self._last_table, texts),
        )
        self._last_shapes = shapes
        self._last_table = texts
        return data

    def _legend(self, drawing: Drawing, words: Words, topic: str) -> Iterator[int]:
        for sample, meaning in legend(drawing.picture, words, topic):
            yield self._pool.number((self._text(meaning), tuple(map(self._shape, sample))))

    def _areas(self, drawing: Drawing) -> Iterator[int]:
        for name, boxes in drawing.areas().items():
            lights = (
                self._shape(box._replace(fill=LIGHT._replace(strength=0.22), outline=0.07, paint=LIGHT))
                for box in boxes
            )
            yield self._pool.number((printable(name), tuple(lights)))

    def _text(self, text: str) -> int:
        return self._pool.number(printable(text))

    def _shape(self, shape: Shape) -> int:
        number = self._shapes.get(shape)
        if number is None:
            number = self._shapes[shape] = self._pool.number(element(shape, self._variable))
        return number

    def _variable(self, paint: str) -> str:
        self.paints.add(paint)
        return f"var(--{paint})"
