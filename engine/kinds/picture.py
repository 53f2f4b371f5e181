"""The scene that a kind draws: cells, walls, lines and labels, with roles and no colors.

The terminal, plain text, SVG, the page and PDF all render this, so a new kind needs none of their code.

Roles: `base` is what a step looks at, `cover` what that uses up, `pivot` its hinge, `link` the rest of what
it rests on, `on` and `off` the two sides of a chain or a coloring, `set` and `remove` its conclusions,
`suppose` what a case takes for granted, `broken` where a rule fails, `paint` a cell that a value cannot take.
The shade `extra` marks cells under an added rule, such as a diagonal.

A *tint* tells apart the sets or the cases of one step, from 1. Tints and arrows are added for any kind, from the step.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from rizume.engine.bits import bits
from rizume.engine.kinds.spots import Border, Spot, around, border
from rizume.engine.model.step import Step

#: Where roles meet on one candidate, the first wins.
ROLES = ("set", "remove", "suppose", "broken", "pivot", "on", "off", "base", "link", "cover", "paint")

#: The colors that every renderer knows by name, and every language has a word for: `color.NAME`.
COLOR_NAMES = ("red", "green", "blue", "yellow", "purple", "orange")

#: Signs that are drawn as dots: a bare one, and then one with each number in it.
WHITE_DOTS, BLACK_DOTS = "○①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯", "●❶❷❸❹❺❻❼❽❾❿⓫⓬⓭⓮⓯⓰"
#: An outside clue that ends in one of these points along a diagonal. They go by the step down and the step across.
SLANTS = {(1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}
#: Texts of a cell that are drawn on paper, and not set in type.
STAR, BULB = "★", "○"

#: A corner of cells, by the spot whose upper left corner it is.
Dot = tuple[int, int]
#: A pencil mark, by its cell and its slot; or with None, the cell's own text.
Place = tuple[Spot, int | None]


class Mark(NamedTuple):
    """A pencil mark. `slot` is its fixed place in a roomy cell, and `order` its place in a chain, from 1."""

    text: str
    slot: int
    role: str = ""
    order: int = 0
    tint: int = 0


class Stroke(NamedTuple):
    """A line between two cells' centers, or as a fence between them; or a cross there, where none can go."""

    role: str = ""
    hue: int | None = None
    crossed: bool = False
    #: Two lines side by side, as a double bridge.
    double: bool = False
    tint: int = 0


class Cage(NamedTuple):
    """A dashed outline inside its cells, with a label in its first corner."""

    spots: Sequence[Spot]
    label: str = ""
    role: str = ""
    #: Where walls already outline it, paper has only its label.
    dashed: bool = True


class Route(NamedTuple):
    """A line through the centers of cells, which need not be neighbors. An end is `bulb`, `circle`, `head` or bare."""

    spots: Sequence[Spot]
    start: str = ""
    end: str = ""
    #: `thin`, `wide`, `dashed`, `dotted` or `double`; or `pill`, which makes one shape of the circles at its ends.
    style: str = "thin"
    hue: int | None = None
    role: str = ""
    #: A letter or two that it bears, to tell its sort.
    label: str = ""


class Clue(NamedTuple):
    """One that stands outside the grid, or in a small circle where four cells meet."""

    text: str
    role: str = ""


class Arrow(NamedTuple):
    """From some marks to others. Its `style` is that of a `strong` or a `weak` link, or `follows` in a case."""

    start: Sequence[Place]
    end: Sequence[Place]
    style: str
    tint: int = 0


@dataclass(slots=True)
class Cell:
    text: str = ""
    #: The variable that it shows, as explanations name it.
    name: str = ""
    given: bool = False
    role: str = ""
    _: KW_ONLY
    #: The role of its ground.
    shade: str = ""
    #: Things with the same number get the same color: a label's line, a digit's layer, a region's color.
    hue: int | None = None
    #: Whether the hue colors the ground instead of the text.
    filled: bool = False
    marks: Sequence[Mark] = ()
    #: What stands behind its text: a `circle`, a black `disc`, a gray `square`, a `gray-disc`, or a `black` cell.
    #: A terminal shows by `listed` that it has a footnote.
    shape: str = ""
    #: Small text at its foot, which paper shows in place of pencil marks.
    footnote: str = ""
    #: A black cell that a diagonal splits has these two clues: for the run across, and for the run down.
    split: tuple[str, str] | None = None
    #: The sets of the step that it lies in.
    tints: Sequence[int] = ()


@dataclass(slots=True)
class Picture:
    height: int
    width: int
    #: A spot without a cell is empty paper.
    cells: dict[Spot, Cell] = field(default_factory=dict)
    _: KW_ONLY
    walls: set[Border] = field(default_factory=set)
    strokes: dict[Border, Stroke] = field(default_factory=dict)
    #: Lines from dot to dot, each by the two cells that it parts.
    fences: dict[Border, Stroke] = field(default_factory=dict)
    #: One narrow character on the border between two cells, such as `<`. `○` and `●` are drawn as dots.
    signs: dict[Border, str] = field(default_factory=dict)
    sign_roles: dict[Border, str] = field(default_factory=dict)
    #: Straight hairlines from dot to dot. A terminal has none, so their cells need a shade too.
    guides: list[tuple[Dot, Dot]] = field(default_factory=list)
    cages: list[Cage] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    corners: dict[Dot, Clue] = field(default_factory=dict)
    #: At spots beyond the grid on any side, as deep as need be.
    outside: dict[Spot, Clue] = field(default_factory=dict)
    arrows: list[Arrow] = field(default_factory=list)
    #: For a screen reader, the drawn clues that each cell lies in: text or Messages.
    captions: Mapping[Spot, Sequence[Any]] = field(default_factory=dict)
    #: What each tint stands for: text or a Message.
    tints: dict[int, Any] = field(default_factory=dict)
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()
    #: How many pencil marks a cell can hold.
    slots: int = 0
    #: Whether cells have thin borders on paper, and an empty one a dot in a terminal.
    ruled: bool = True
    #: Whether every corner has a dot, for fences to join.
    dotted: bool = False
    #: The colors that the puzzle itself names, by hue.
    hue_names: Sequence[str] = ()
    title: str = ""
    #: A graph is no grid: its size and its spots are a terminal's lines and columns. A box frames the cell at its spot
    #: and the one below, which are centered there and this wide. A link joins two boxes, and has a role or none.
    boxes: dict[Spot, int] = field(default_factory=dict)
    links: dict[tuple[Spot, Spot], str] = field(default_factory=dict)
    #: What plain text shows instead, where this is too wide for a line.
    in_text: "Picture | None" = None
    #: Whether columns stay narrow under long labels. Those stand upright on paper, and are staggered in a terminal.
    narrow_columns: bool = False

    def number(self) -> None:
        """Label the rows and columns as cell names count them."""
        self.row_labels = [f"r{row + 1}" for row in range(self.height)]
        self.column_labels = [f"c{column + 1}" for column in range(self.width)]

    def enclose(self, spots: Iterable[Spot]) -> None:
        """Put walls around a region."""
        region = set(spots)
        self.walls.update(border(spot, other) for spot in region for other in around(spot) if other not in region)

    def frame(self) -> None:
        self.enclose((row, column) for row in range(self.height) for column in range(self.width))


def roles(step: Step | None) -> dict[int, str]:
    """The role of each candidate that a step marks or concludes."""
    if step is None:
        return {}
    marks = {**(step.marks or {}), "set": step.set, "remove": step.remove}
    return {candidate: role for role in reversed(ROLES) for candidate in bits(marks.get(role, 0))}


def as_sets(sets: Iterable[int]) -> dict[str, int]:
    """Marks for the sets of cells that a step's words name, each given by all its candidates."""
    return {f"set-{number}": candidates for number, candidates in enumerate(dict.fromkeys(sets), 1)}


def sets_of(step: Step) -> list[int]:
    return [candidates for key, candidates in (step.marks or {}).items() if key.startswith("set-")]


def chain_order(step: Step | None) -> dict[int, int]:
    """The place of each candidate in a step's chain, from 1."""
    return {candidate: n for n, node in enumerate(step.chain if step else (), 1) for candidate in bits(node)}
