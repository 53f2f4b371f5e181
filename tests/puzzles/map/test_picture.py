import random
from itertools import combinations

import pytest

from rizume.formats.reading import Reading
from rizume.puzzles.map.layout import lay_out
from rizume.puzzles.map.picture import draw
from rizume.puzzles.map.puzzle import Map
from rizume.puzzles.map.sketches import crossings
from rizume.view.terminal.canvas import Canvas
from rizume.view.text.steps import board
from tests.support import read


def test_a_shape_is_drawn_with_walls_numbers_and_initials():
    assert board(read("2x2n3:bc,0a1").start).splitlines() == [
        "┌───┬───┐",
        "│ 0 │ 1 │",
        "│   ├───┤",
        "│ R │ G │",
        "└───┴───┘",
    ]


def test_the_gaps_inside_a_region_take_its_color():
    gap = Canvas(draw(read("2x2n3:bc,0a1").start, None)).lines()[2]
    assert [span.cell.hue for span in gap if span.cell] == [0]


def test_a_named_map_is_a_graph_with_a_box_for_each_region_and_a_link_for_each_border():
    puzzle = read("colors: [red, rose]\nborders: {a: [b, c]}\ngiven: {c: rose}")
    picture = draw(puzzle.start, None)
    names = {spot: picture.cells[spot].text for spot in picture.boxes}
    below = {name: picture.cells[y + 1, x] for (y, x), name in names.items()}
    assert [names[one] + names[other] for one, other in picture.links] == ["ab", "ac"]
    assert ([mark.text for mark in below["b"].marks], below["c"].text) == (["re", "ro"], "rose")


@pytest.mark.parametrize("name", ["five-states", "australia", "around-nevada"])
def test_a_small_map_fits_a_screen_with_every_name_whole(name):
    puzzle = Reading().one(name)
    text = board(puzzle.start)
    assert all(region in text for region in puzzle.regions)
    assert len(text.splitlines()) <= 14
    assert max(map(len, text.splitlines())) < 80


@pytest.mark.parametrize("seed", [2, 3])
def test_a_planar_graph_is_laid_out_with_nothing_on_anything_else(seed):
    rng, links, ring = random.Random(seed), [(0, 1), (1, 2), (0, 2)], [0, 1, 2]
    for node in range(3, 11):
        at, reach = rng.randrange(len(ring) - 2), rng.choice([2, 3])
        links += [(other, node) for other in ring[at : at + reach]]
        ring[at + 1 : at + reach - 1] = [node]
    widths = tuple(rng.choice([7, 9, 13]) for _ in range(11))
    places = lay_out(widths, tuple(links))
    assert places == lay_out.__wrapped__(widths, tuple(links))
    assert not crossings(places, links)
    covered = [
        {(x + dx, y + dy) for dx in range(-(width // 2), width // 2 + 1) for dy in (0, 1)}
        for (x, y), width in zip(places, widths, strict=True)
    ]
    assert not any(one & other for one, other in combinations(covered, 2))
    for link in links:
        (x, y), (end_x, end_y) = (places[node] for node in link)
        way = {(round(x + (end_x - x) * n / 200), int(y + 1 + (end_y - y) * n / 200)) for n in range(201)}
        assert {node for node, box in enumerate(covered) if box & way} == set(link)


def test_a_tangle_is_a_table_whose_rows_run_on_within_a_line():
    puzzle = Map([f"The region number {n}" for n in range(9)], combinations(range(9), 2), "xyz", {})
    text = board(puzzle.start)
    assert max(map(len, text.splitlines())) <= 80
    assert text.count("The region number 4") == 9
