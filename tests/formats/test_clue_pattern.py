"""A pattern of clue cells, as people draw one."""

import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import CluePattern
from rizume.formats.clue_pattern import read_counts, read_pattern

PLAIN = ".xx.\nx..x\n....\nx..."
EXPECTED = CluePattern(4, 4, frozenset({(0, 1), (0, 2), (1, 0), (1, 3), (3, 0)}))
DRAWINGS = {
    "plain": PLAIN,
    "Windows": "\ufeff" + PLAIN.replace("\n", "\r\n") + "\r\n\r\n",
    "spaced and indented": "  . X X .\n  X . . X\n\n  . . . .\n  X . . .\n",
    "hashes under a comment": "# my arch\n" + PLAIN.replace("x", "#") + "\n(five clues)",
    "Markdown": f"```\n{PLAIN}\n```",
    "dashes": PLAIN.replace(".", "-").replace("x", "*"),
    "boxes": "+-----+-----+\n| . x | x . |\n| x . | . x |\n+-----+-----+\n| . . | . . |\n| x . | . . |\n+-----+-----+",
    "a rule of dashes": ".x|x.\nx.|.x\n-----\n..|..\nx.|..",
    "ones and zeros in a line": "0110100100001000",
    "slashes": ".xx./x..x/..../x...",
    "a puzzle": ".12.\n3..4\n....\n2...",
    "CSV": "Arch,,,\n,x,x,\nx,,,x\n,,,\nx,,,\n",
    "a spreadsheet's paste": "\tx\tx\t\nx\t\t\tx\n\t\t\t\nx\t\t\t\n",
    "full width": "ハート型\n" + PLAIN.replace(".", "・").replace("x", "○"),
    "emoji": PLAIN.replace(".", "⬜\ufe0f").replace("x", "⬛\ufe0f"),
    "spaces, trimmed": " xx\nx  x\n\nx",
    "spaces, doubled": "  x x\nx     x\n\nx",
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_it_reads_the_same_however_it_is_drawn(name, tmp_path):
    (tmp_path / "arch.txt").write_bytes(DRAWINGS[name].encode())
    assert read_pattern(DRAWINGS[name], None) == read_pattern(tmp_path / "arch.txt", None) == EXPECTED


def test_the_size_parts_one_line_into_rows():
    assert read_pattern("x....x", (3, 2)) == CluePattern(3, 2, frozenset({(0, 0), (1, 2)}))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (".xx.\nx..x\n...\nx...", "line 3: row 3 has 3 cells, and the others have 4"),
        (".xx.\nx.cx\n....\nx...", "line 2, cell 3: 'c' is neither"),
        (".ab.\nx..x\n....\nx...", "line 1, cell 2: 'a' is neither"),
        (PLAIN.replace(".", "o"), "either 'o' or 'x'"),
        ("....\n....", "no cell of it is a clue"),
        (".xx.x..x....x..", "15 cells in one line"),
        ("  xx\nx     x\n x", "spaces do not show"),
        ("heart.txt", "heart.txt: cannot be read"),
        ("x." * 20_000, "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_place(text, says):
    with pytest.raises(InputError, match=f"--pattern.*{says}"):
        read_pattern(text, None)


def test_counts():
    assert list(map(read_counts, ["24", "22..24", "２２-２４", "..3"])) == [
        range(24, 25),
        *[range(22, 25)] * 2,
        range(1, 4),
    ]
    for text in "", "..", "24..22", "0", "2 4", "many":
        with pytest.raises(InputError, match="--clues"):
            read_counts(text)
