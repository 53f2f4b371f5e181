"""An author's ordinary mistakes are told by their cause, or at least by their line."""

from pathlib import Path

import pytest

from rizume import RizumeError
from rizume.engine.kinds.vetting import vet
from rizume.engine.solving.row import Row
from rizume.plugin import Clause, Kind, Message, Rect, Shading, Step, Technique, Toolkit, counting, grid_reader
from rizume.testing import assert_agrees_with_brute_force
from tests.plugin_site import Site

GRID, FOLDER = Rect(2, 2), Path(__file__).parent


class Odd(Shading):
    kind = "odd"


@pytest.mark.parametrize(
    ("record", "told"),
    [
        (Kind("odd", str(FOLDER), [], print), "`folder` must be the Path"),
        (Toolkit(Path(__file__), []), "`folder` must be the Path"),
        (Kind("odd", FOLDER, grid_reader(Odd, int, ""), print), "`readers` must be a list"),
        (Kind("odd", FOLDER, [], print, titles="Odd one"), "`titles` must be a list"),
        (Toolkit(FOLDER, [counting]), "`techniques` holds function, not Technique"),
    ],
)
def test_a_faulty_record_is_refused(record, told):
    with pytest.raises(TypeError, match=told):
        vet(record, "odd")


@pytest.mark.parametrize("name", ["start", "constraints", "clue_rules"])
def test_a_method_in_place_of_a_property_is_refused(name):
    with pytest.raises(TypeError, match=f"Plain.{name} is read, not called"):
        type("Plain", (Odd,), {name: lambda self: []})


@pytest.mark.parametrize("constraints", [None, [(0, 0)], [[]], iter([Clause("lit", Message("lit"), 1)])])
def test_constraints_that_are_no_list_of_rules_are_refused(constraints):
    with pytest.raises(RizumeError, match="must list rules"):
        _ = type("Loose", (Odd,), {"constraints": constraints})(GRID, {}).rules


def test_a_rule_needs_a_message():
    with pytest.raises(TypeError, match="Give it a Message"):
        Clause("lit", "it is lit", 1)


@pytest.mark.parametrize("spot", [(0, 2), (1, -1), (2, 0)])
def test_a_spot_off_the_board_is_in_no_mask(spot):
    with pytest.raises(IndexError, match="off the board"):
        GRID.mask([spot])


def test_a_technique_may_return_a_list():
    row = Row(Technique("first", lambda state: [Step(set=1)]), 1)
    assert row.first(Odd(GRID, {}).start).set == 1


def test_brute_force_asks_for_masks():
    with pytest.raises(TypeError, match="is the mask"):
        assert_agrees_with_brute_force(Odd(GRID, {}), [[(0, 0)]])


def test_an_exception_names_its_line_and_a_missing_toolkit_is_asked_for(tmp_path):
    site = Site(tmp_path).install_example("heyawake")
    source = tmp_path / "rizume_heyawake" / "puzzle.py"
    text = source.read_text(encoding="utf-8").replace("true=self.grid.mask(span)", "true=span")
    source.write_text(text, encoding="utf-8")
    line = text[: text.index("true=span")].count("\n") + 1
    for command in "solve", "hint":
        assert f"puzzle.py:{line}" in site.rizume(command, "heyawake-easy", status=2).stderr
    site.register("rizume_heyawake", {"rizume.kinds": {"heyawake": "rizume_heyawake.kind:KIND"}})
    assert "Give it a Toolkit" in site.rizume("solve", "heyawake-easy", status=2).stderr
