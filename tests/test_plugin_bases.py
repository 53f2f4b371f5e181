"""Rooms, bare clues, loops beside shaded cells and addresses, as a plug-in has them."""

import shutil
from pathlib import Path

import pytest

from rizume import plugin
from rizume.plugin import UNKNOWN, InputError, PuzzLink, Rect
from rizume.puzzles.common.puzzlink import parse
from tests.plugin_site import Site

GRID = Rect(2, 3)


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    shutil.copytree(Path(__file__).parent / "small_kinds" / "on_bases", tmp_path / "on_bases")
    kinds, techniques = {"yajilin": "on_bases.yajilin:KIND"}, {"yajilin": "on_bases:LOOPS"}
    site.register("on_bases", {"rizume.kinds": kinds, "rizume.techniques": techniques})
    return site


def test_a_yajilin_is_generated_with_its_bare_clues_and_verified_and_played(site):
    said = site.python("""
        import rizume
        from rizume.formats.reading import Reading
        from rizume.playing.game import Game

        (made,) = rizume.generate("yajilin", size=5, seed=1)
        puzzle = Reading().one(f"yajilin\\n{made.puzzle}")
        cells = [cell for cell in made.puzzle.split() if cell != "."]
        assert len(cells) == 3 and "x" in cells and puzzle.count_clues() == 3 - cells.count("x")
        solved = rizume.solve(made)
        assert rizume.verify(solved).verdict == "solved"
        print(*Game.of(puzzle).sheet.sorts, *solved.steps)
    """)
    assert said.startswith("stroke shade ") and "We know that the rule used:" in said


def test_a_yajilin_agrees_with_brute_force(site):
    """On two rows a loop is a rectangle."""
    site.python("""
        from itertools import combinations, pairwise
        from on_bases.yajilin import Yajilin
        from rizume.plugin import Rect, union
        from rizume.testing import assert_agrees_with_brute_force, assert_sound

        grid = Rect(2, 4)
        for clues in {}, {(0, 0): "x"}, {(0, 0): "1v"}, {(0, 0): "0v"}, {(0, 0): "1>", (1, 3): "x"}:
            puzzle, solutions = Yajilin(grid, clues), []
            for left, right in combinations(range(4), 2):
                ring = grid.rows[0][left : right + 1] + grid.rows[1][left : right + 1][::-1]
                shaded = set(grid.spots) - set(ring) - set(clues)
                shades = puzzle.shades(shaded)
                arrows = [(spot, clue) for spot, clue in clues.items() if clue != "x"]
                if clues.keys() & ring or any(shaded.issuperset(pair) for pair in grid.borders):
                    continue
                if all((puzzle.ahead(spot, clue[1]) & shades).bit_count() == int(clue[0]) for spot, clue in arrows):
                    solutions.append(shades | union(puzzle.edge(*ends) for ends in pairwise(ring + ring[:1])))
            assert_agrees_with_brute_force(puzzle, solutions)
        assert_sound("yajilin", "one-rule", [Yajilin(grid, {(0, 0): "1v"})])
    """)


def test_clues_that_are_false_of_the_planted_solution_are_refused(site):
    source = site.folder / "on_bases" / "yajilin.py"
    source.write_text(source.read_text().replace("& solution).bit_count()}", "& solution).bit_count() + 1}"))
    assert "break its rule 'arrow:" in site.rizume("generate", "yajilin", "--seed", "1", status=2).stderr


def test_an_address_reads_back():
    clues, regions = {(0, 1): 4, (1, 0): UNKNOWN}, [GRID.columns[0], sorted(GRID.columns[1] + GRID.columns[2])]
    assert PuzzLink(parse(plugin.link_with_clues("a", GRID, clues))).clues(hides=True) == clues
    assert PuzzLink(parse(plugin.link_with_small_clues("a", GRID, clues))).small_clues() == clues
    assert PuzzLink(parse(plugin.link_with_text("a", GRID, "xyz"))).take(3) == "xyz"
    link = PuzzLink(parse(plugin.link_with_regions("a", GRID, regions, [None, 300])))
    assert (link.regions(), link.numbers(2)) == (regions, [None, 300])


@pytest.mark.parametrize(
    ("write", "clue"),
    [(plugin.link_with_small_clues, 5), (plugin.link_with_clues, 4096), (plugin.link_with_clues, "x")],
)
def test_a_clue_that_no_address_holds_is_refused(write, clue):
    with pytest.raises(InputError, match="cannot hold the clue"):
        write("a", GRID, {(0, 0): clue})
