"""A step is drawn whole, and every part of a scene reaches paper."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from rizume.engine.bits import bits
from rizume.engine.kinds.picture import ROLES, sets_of
from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.formats.stored.traces import load_trace
from rizume.view.scenes.scene import scene
from rizume.view.scenes.storyboard import Storyboard
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.layout import VectorLayout
from rizume.view.vector.legend import legend
from rizume.view.vector.marking import marked
from rizume.view.vector.shapes import Label
from rizume.view.vector.svg import svg
from rizume.view.words import Words
from tests.support import solve, stored
from tests.view.scenes import SCENES

PARTS = {"cages": [], "routes": [], "signs": {}, "corners": {}, "outside": {}, "fences": {}, "strokes": {}}


def turn_of(name, technique=None):
    trace = solve(Reading().one(name))
    return next((state, step) for state, step in trace.turns if step.technique == (technique or name))


@pytest.mark.parametrize("name", ["als-xz", "als-xy-wing", "als-chain", "death-blossom"])
def test_every_cell_of_each_set_has_its_tint_and_the_legend_names_it(name):
    state, step = turn_of(name)
    picture = scene(state, step)
    meanings = [key.meaning for key in legend(picture, Words("en", state.puzzle))]
    assert sets_of(step)
    for tint, candidates in enumerate(sets_of(step), 1):
        cells = state.puzzle.variables(candidates)
        assert [cell.name for cell in picture.cells.values() if tint in cell.tints] == cells
        assert any(meaning.startswith(", ".join(cells)) for meaning in meanings)
    cited = {rule.name.removeprefix("cell:") for rule in step.rules if rule.name.startswith("cell:")}
    assert cited <= {cell.name for cell in picture.cells.values() if cell.tints or any(m.role for m in cell.marks)}


@pytest.mark.parametrize(
    ("name", "technique"), [("aic", "aic"), ("grouped-aic", "grouped-aic"), ("map-chain", "color-chain")]
)
def test_a_chain_has_strong_and_weak_arrows_by_turns(name, technique):
    state, step = turn_of(name, technique)
    styles = [arrow.style for arrow in scene(state, step).arrows]
    assert styles[: len(step.chain) - 1] == (["strong", "weak"] * len(step.chain))[: len(step.chain) - 1]


def test_each_case_has_its_tint_and_arrows_that_lead_on_from_its_supposition():
    state, step = turn_of("forcing-chain")
    picture = scene(state, step)
    assert len(picture.tints) == len(step.cases) > 1
    for tint, case in enumerate(step.cases, 1):
        reached = {(divmod(case.candidate % 81, 9), case.candidate // 81)}
        for arrow in picture.arrows:
            if arrow.tint == tint:
                assert set(arrow.start) <= reached
                reached |= set(arrow.end)
        assert len(reached) == 1 + sum(len(bits(inner.set)) for inner in case.steps)


def test_a_stored_step_is_drawn_as_a_fresh_one():
    for name in "als-chain", "forcing-chain":
        trace = solve(Reading().one(name))
        for fresh, loaded in zip(trace.turns, load_trace(stored(trace)).turns, strict=True):
            one, other = scene(*fresh), scene(*loaded)
            assert (one.arrows, one.tints) == (other.arrows, other.tints)


def test_the_two_routes_of_a_crossing_meet():
    one, other = scene(*turn_of("link-crossing", "crossing")).routes
    assert set(one.spots) & set(other.spots) and one.hue != other.hue


def test_only_a_clue_of_numberlink_has_a_circle():
    state, step = turn_of("link-crossing", "crossing")
    written = [cell for cell in scene(state, step).cells.values() if cell.text]
    assert {(cell.given, cell.shape) for cell in written} == {(True, "circle"), (False, "")}


def test_roles_that_meet_in_one_step_differ_without_color():
    def shape_of(role):
        shapes = [shape for shape in marked((0, 0), "5", 1, role) if not isinstance(shape, Label)]
        return str([shape._replace(paint=None, fill=shape.fill and shape.fill.strength) for shape in shapes])

    roles = [role for role in ROLES if role not in ("cover", "broken", "paint")]
    assert len(set(map(shape_of, roles))) == len(roles)


@pytest.mark.parametrize("name", SCENES)
def test_every_part_is_drawn_inside_the_sheet(name):
    picture = SCENES[name]()
    drawing = Drawing(picture)
    shapes = list(drawing.shapes())
    for part, empty in PARTS.items():
        if getattr(picture, part):
            assert len(list(Drawing(replace(picture, **{part: empty}), drawing.layout).shapes())) < len(shapes)
    texts = [shape for shape in shapes if isinstance(shape, Label)]
    assert all(0 <= text.x <= drawing.width and 0 <= text.y <= drawing.height for text in texts)
    clues = [*picture.outside.values(), *picture.corners.values()]
    assert {clue.text for clue in clues} | {cage.label for cage in picture.cages} <= {text.text for text in texts}
    assert ElementTree.fromstring(svg([(drawing, "")])).tag.endswith("svg")


@pytest.mark.parametrize(
    "name", list({sample.kind: name for name, sample in samples().items() if sample.band}.values())
)
def test_every_frame_of_each_kind_is_drawn_on_one_sheet(name):
    board = Storyboard.of(solve(Reading().one(name)))
    sheet = VectorLayout(board.landmarks(), numbered=True)
    for frame in (board[number] for number in range(0, len(board), len(board) // 6 + 1)):
        for each in frame, *frame.inside()[:3]:
            assert list(Drawing(each.picture(), sheet).shapes())
