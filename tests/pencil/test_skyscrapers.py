from random import Random

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.formats.reading import Reading
from rizume.formats.writing import TextWriter
from rizume.testing import assert_agrees_with_brute_force
from tests.pencil.squares import as_mask, squares
from tests.support import read

FRAMED = ". 3 . . .\n. . 2 . .\n. . . . .\n. . . . .\n. . . . ."
LISTED = "3 3 3\n3 - -\n- - -\n- - -\n- - -\n- 2 -\n- - -\n- - -"


def seen(line):
    return sum(height > max([0, *line[:place]]) for place, height in enumerate(line))


def numbers(square):
    """In the order of Janko's text."""
    columns = list(zip(*square, strict=True))
    lines = [*columns, *(line[::-1] for line in columns), *square, *(line[::-1] for line in square)]
    return [*map(seen, lines), *(height for row in square for height in row)]


def has_diagonals(square):
    return len({square[n][n] for n in range(4)}) == len({square[n][3 - n] for n in range(4)}) == 4


@pytest.mark.parametrize("seed", range(30))
def test_a_small_board_agrees_with_brute_force(seed):
    rng, top, diagonals = Random(seed), 4 - seed % 2, seed % 7 == 0
    allowed = [each for each in squares(tuple(range(top - 3, top + 1))) if not diagonals or has_diagonals(each)]
    planted = numbers(rng.choice(allowed))
    clues = {place: planted[place] for place in [*rng.sample(range(16), rng.randint(3, 10)), rng.randrange(32)]}
    if seed % 5 == 0:
        clues[rng.randrange(16)] = rng.randint(1, top)
    rows = [" ".join(str(clues.get(first + n, "-")) for n in range(4)) for first in range(0, 32, 4)]
    puzzle = read("\n".join([f"4 4 {top}" + " D" * diagonals, *rows]))
    fitting = [each for each in allowed if clues.items() <= dict(enumerate(numbers(each))).items()]
    assert_agrees_with_brute_force(puzzle, [as_mask(puzzle, square) for square in fitting], seed)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?skyscrapers/3/3/3qg2m",
        "3:3///////////,a2g",
        LISTED,
        f"Skyscrapers 7\n{LISTED}",
        "Towers\n  3 . .\n. . 2 . .\n. . . . .\n. . . . .\n  . . .",
        "Skyscrapers\n" + FRAMED.replace(".", "0"),
    ],
)
def test_each_format_reads_as_the_grid(text):
    assert read(text).write() == FRAMED


def test_two_in_jankos_text_follow_each_other():
    assert [entry.take().write() for entry in Reading().entries(f"{LISTED}\n{LISTED}\n\nNo. 3\n{LISTED}")] == [
        FRAMED
    ] * 3


@pytest.mark.parametrize("header", ["4 4 3", "4 4 4 D"])
def test_parks_and_diagonals_are_written_out_and_no_link_drops_them(header):
    puzzle = read(f"{header}\n2 - - -" + "\n- - - -" * 7)
    assert read(TextWriter().text(puzzle)).write().startswith(header)
    assert registry.kind("skyscrapers").link(puzzle) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FRAMED.replace("3", "4"), "the clue beside r1c1 is"),
        (FRAMED.replace("2", "7"), "r1c2 holds"),
        ("1" + FRAMED[1:], "corner"),
        (FRAMED + "\n. 1 . . .", "6 rows of 5"),
        (LISTED.replace("3 3 3", "3 3 1"), "2 parks"),
        (LISTED.replace("3 3 3", "3 3 3 K"), "rule"),
        (LISTED.removesuffix("\n- - -"), "6 lines follow the header, need 7"),
        (LISTED + "\n- - -", "8 lines follow the header, need 7"),
        ("3:3//////////,a2g", "11 clues, need 12"),
        ("https://puzz.link/p?skyscrapers/3/4/3q", "not square"),
        ("https://puzz.link/p?skyscrapers/10/10/zz", "size limit"),
        ("https://puzz.link/p?skyscrapers/3/3/.q", r"\? clue"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, "skyscrapers")
