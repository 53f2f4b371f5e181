"""What the game IDs of Simon Tatham's puzzles share: runs spelled as letters, and regions given by their walls."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Found
from rizume.engine.regex import regex
from rizume.engine.translatable import tr

#: Before an ID: the start of the line or of a field, or the address of the game's page.
BEFORE = r"""(?<![^\s,;"'<(])(?:https?://[^#\s]{1,200}#)?"""
COLON, COMMA = "(?::|%3[aA])", "(?:,|%2[cC])"


def id_pattern(pattern: str) -> re.Pattern[str]:
    return regex(BEFORE + pattern)


def find(pattern: re.Pattern[str], text: str) -> Found | None:
    match = pattern.search(text)
    return Found(match[0].rstrip(", ")) if match else None


def bare_id(text: str) -> str:
    """Out of its link."""
    if not text.startswith("http"):
        return text
    from urllib.parse import unquote

    return unquote(text.partition("#")[2])


class GameId(NamedTuple):
    """An ID that begins with its columns and rows, or with one side. `settings` stand between those and the colon."""

    width: int
    height: int
    settings: str
    body: str


def parse(text: str) -> GameId:
    game = bare_id(text)
    if "#" in game:
        raise InputError(tr("this is a random seed, which only the game can unfold"), tr("Copy the game ID instead"))
    match = re.fullmatch(r"([0-9]{1,9})(?:x([0-9]{1,9}))?(\w*):(.*)", game)
    if not match:
        raise InputError(tr("cannot read {text}", text=quoted(game)), tr("Copy all of it"))
    return GameId(int(match[1]), int(match[2] or match[1]), match[3], match[4])


def cells_in(body: str, count: int, clue: str) -> list[str | None]:
    """Where a small letter is a run of blanks, and each clue matches the pattern. A `_` may part two clues."""
    cells: list[str | None] = []
    for match in re.finditer(f"(?P<clue>{clue})|(?P<blanks>[a-z])|_|(?P<other>.)", body):
        if match["clue"]:
            cells.append(match["clue"])
        elif match["blanks"]:
            cells += [None] * run_length(match["blanks"])
        elif match["other"]:
            cause = tr("the game ID holds the unexpected character {text}", text=quoted(match["other"]))
            raise InputError(cause, tr("Copy all of it"))
    if len(cells) != count:
        cause = tr("the game ID gives {found} cells, need {need}", found=len(cells), need=count)
        raise InputError(cause, tr("Copy all of it"))
    return cells


def run_length(letter: str) -> int:
    """`a` is 1."""
    return ascii_lowercase.index(letter) + 1


def spell(rest: int, alphabet: str = ascii_lowercase) -> str:
    """A run of so many after its first. Each `z` before its last letter stands for a whole alphabet."""
    whole, last = divmod(rest, len(alphabet))
    return "z" * whole + alphabet[last]


def regions(squares: int, gaps: Iterable[tuple[int, int]]) -> list[int]:
    """The region of each square, where these neighbors have no wall between them. They count in reading order."""
    import networkx as nx

    graph: nx.Graph[int] = nx.empty_graph(squares)
    graph.add_edges_from(gaps)
    areas = sorted(nx.connected_components(graph), key=min)
    owners = {square: region for region, area in enumerate(areas) for square in area}
    return [owners[square] for square in range(squares)]
