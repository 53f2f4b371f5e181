"""What any kind's picture gains from its step: a tint for each set and each case, and arrows between candidates."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rizume.engine.bits import bits, common, just, union
from rizume.engine.kinds import registry
from rizume.engine.kinds.picture import Arrow, Cell, Mark, Picture, Place, sets_of
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import Rule, scope_of

#: A step with more cases than these is drawn only a case at a time, from inside.
MOST_CASES = 9
#: The roles that only say that a candidate belongs to a set.
TOLD_BY_TINT = ("base", "cover")
#: The roles of what a step decides.
CONCLUSIONS = ("set", "remove")
#: The roles that a mark keeps when a case writes it in.
KEPT_IN_A_CASE = (*CONCLUSIONS, "suppose")


def scene(state: State, step: Step | None) -> Picture:
    """The position, with the whole of the step that is about to be taken in it."""
    picture = registry.kind(state.puzzle.kind).draw(state, step)
    if step is not None:
        marker = _Marker(picture, state)
        marker.tint_sets(step)
        if step.chain:
            marker.link(step)
        elif step.depth and len(step.cases) <= MOST_CASES:
            for tint, case in enumerate(step.cases, 1):
                marker.follow(case, tint)
    return picture


def letter(tint: int) -> str:
    """What a set is called, where there is no color to tell it by."""
    return chr(ord("A") + (tint - 1) % 26)


def supposition(case: Case) -> Message:
    return Message("tui.if" if case.holds else "tui.if-not", {"them": just(case.candidate)})


def is_only_placed(cell: Cell) -> bool:
    """Whether its one mark is about to be placed, and so can stand where the value will."""
    return [mark.role for mark in cell.marks] == ["set"]


class _Marker:
    """It finds a candidate on the board by its name: that of a cell, and the text of a mark."""

    def __init__(self, picture: Picture, state: State) -> None:
        self.picture = picture
        self.state = state
        self._draw = registry.kind(state.puzzle.kind).draw
        self._places: dict[tuple[str, str], Place] = {}
        for spot, cell in picture.cells.items():
            self._places.update({(cell.name, mark.text): (spot, mark.slot) for mark in cell.marks})

    def places(self, candidates: int) -> list[Place]:
        names = map(self.state.puzzle.parts, bits(candidates))
        return [self._places[name] for name in names if name in self._places]

    def found(self, candidates: int) -> list[Place]:
        """Where the names do not tell, as in a table whose marks are the variables, the kind is made to mark them."""
        places = self.places(candidates)
        if places or not self._places or not candidates:
            return places
        cells = self._draw(self.state, Step(marks={"pivot": candidates})).cells.items()
        marked = [(spot, mark.slot) for spot, cell in cells for mark in cell.marks if mark.role == "pivot"]
        shown = {(spot, mark.slot) for spot, cell in self.picture.cells.items() for mark in cell.marks}
        return [place for place in marked if place in shown]

    def tint_sets(self, step: Step) -> None:
        for tint, candidates in enumerate(sets_of(step), 1):
            names = self.state.puzzle.variables(candidates)
            self.picture.tints[tint] = Message("legend.set", {"them": candidates})
            for cell in self.picture.cells.values():
                if cell.name in names:
                    cell.tints = [*cell.tints, tint]
                    cell.marks = [mark._replace(role="") if mark.role in TOLD_BY_TINT else mark for mark in cell.marks]

    def link(self, step: Step) -> None:
        """Strong and weak links take turns. A weak one closes a loop."""
        nodes = [self.places(node) or self._in_order(number) for number, node in enumerate(step.chain, 1)]
        if step.remove and len(nodes) > 2 and self._are_rivals(step.chain[0], step.chain[-1]):
            nodes.append(nodes[0])
        for number, (start, end) in enumerate(pairwise(nodes)):
            if start and end:
                self.picture.arrows.append(Arrow(start, end, "weak" if number % 2 else "strong"))

    def _are_rivals(self, these: int, those: int) -> bool:
        return not these & ~common(self.state.puzzle.groups.rivals, those)

    def _in_order(self, order: int) -> list[Place]:
        cells = self.picture.cells.items()
        return [(spot, mark.slot) for spot, cell in cells for mark in cell.marks if mark.order == order]

    def follow(self, case: Case, tint: int) -> None:
        """All that the case writes in or draws stands on the board in its tint, each with an arrow from its cause."""
        states = case.states(self.state)
        self.picture.tints[tint] = supposition(case)
        self._pencil_in(self._draw(states[-1], None), case, tint)
        if case.breaks:
            self._shade_break(states[-1], case.breaks)
        for cause, effect in _causes(self.state, states, case):
            start, end = self.found(cause), self.found(effect)
            if start and end:
                self.picture.arrows.append(Arrow(start, end, "follows", tint))

    def _shade_break(self, end: State, rule: Rule) -> None:
        """The cells that the kind shades for that rule."""
        for spot, cell in self._draw(end, Step(because=[rule])).cells.items():
            if cell.shade == "base" and spot in self.picture.cells:
                self.picture.cells[spot].shade = "broken"

    def _pencil_in(self, ending: Picture, case: Case, tint: int) -> None:
        picture = self.picture
        placed = set(self.found(union([just(case.candidate), *(step.set for step in case.steps)])))
        for spot, cell in picture.cells.items():
            later = ending.cells.get(spot)
            written = later.text if later and later.name == cell.name and not cell.text else None
            reached = [mark for mark in cell.marks if (spot, mark.slot) in placed or mark.text == written]
            cell.marks = [_tinted(mark, tint) if mark in reached else mark for mark in cell.marks]
        for drawn, later_drawn in (picture.strokes, ending.strokes), (picture.fences, ending.fences):
            for between, stroke in later_drawn.items():
                if not stroke.crossed and between not in drawn:
                    drawn[between] = stroke._replace(hue=None, tint=tint)


def _tinted(mark: Mark, tint: int) -> Mark:
    """Of several cases that reach it, the first keeps it."""
    return mark if mark.tint else mark._replace(tint=tint)


def _causes(start: State, states: Sequence[State], case: Case) -> Iterator[tuple[int, int]]:
    """For each step that places something: the latest earlier placing that it rests on, and its own."""
    changes = [before.live ^ after.live for before, after in pairwise([start, *states])]
    sources = [just(case.candidate)]
    for step in case.steps:
        read = scope_of(step.rules)
        cause = sources[max((n for n in range(len(sources)) if changes[n] & read), default=0)]
        sources.append(step.set or cause)
        if step.set:
            yield cause, step.set
