"""The game IDs of Simon Tatham's Map, `WxHnN:walls,clues`, alone or in a link, one to a line."""

import re
from collections.abc import Iterator
from itertools import compress
from urllib.parse import unquote

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Entry, Fit, Options, Source, attempt
from rizume.puzzles.common import tatham
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.map.palette import check_size, palette
from rizume.puzzles.map.puzzle import Map
from rizume.puzzles.map.shape import LONGEST_RUN, Shape, slots

LINES_TO_LOOK_AT = 10
LONGEST_SIDE = 100
HEAD = re.compile(r"(?:https?://[^#\s]*#)?(\d{1,9})x(\d{1,9})n(\d{1,9})(?:d[a-z])?([:#])")
BODY = re.compile(r"([a-z]*),([a-z0-9]*)")
REMEDY = "Copy the whole game ID again"


def _plain(text: str) -> str:
    return unquote(narrow(text)).strip().strip("\"'").lower()


def fit(source: Source) -> Fit:
    return Fit.SURE if any(HEAD.match(_plain(line[:300])) for line in source.head(LINES_TO_LOOK_AT)) else Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    for line in source:
        if (text := _plain(line.text)) and not text.startswith("#"):
            yield attempt(line.number, _map, text, options.get("colors", 4))


def _map(text: str, wanted: object) -> Map:
    if not (head := HEAD.match(text)):
        raise InputError(f"{quoted(text)} is no game ID of a map", "Give one such as 2x2n3:bc,0a1 on each line")
    if head[4] == "#":
        raise InputError("this is a random seed, which only the game can unfold", "Copy the game ID instead")
    width, height, regions = map(int, head.groups()[:3])
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise InputError(f"the map is {width} by {height}", f"Keep each side between 1 and {LONGEST_SIDE}")
    if len(colors := palette(wanted)) > 10:
        raise InputError("a game ID has one digit for a color", "Use at most 10 colors", "--colors")
    check_size(regions, 0, len(colors))
    if not (body := BODY.fullmatch(text, head.end())):
        raise InputError("after the colon must come letters for the walls, a comma, and the clues", REMEDY)
    shape = _shape(width, height, body[1])
    if (found := max(shape.owners) + 1) != regions:
        raise InputError(f"the walls make {found} regions, not {regions}", REMEDY)
    return Map([str(n) for n in range(regions)], shape.borders, colors, _given(body[2], regions, len(colors)), shape)


def _shape(width: int, height: int, runs: str) -> Shape:
    pairs, lengths = list(slots(width, height)), [min(tatham.run_length(letter), LONGEST_RUN) for letter in runs]
    if sum(lengths) - 1 != len(pairs):
        raise InputError(f"the walls cover {max(sum(lengths) - 1, 0)} places, and the map has {len(pairs)}", REMEDY)
    gaps, is_open = list[bool](), True
    for letter, length in zip(runs, lengths, strict=True):
        gaps += [is_open] * length
        is_open ^= letter != "z"
    return Shape(width, height, tatham.regions(width * height, compress(pairs, gaps[1:])))


def _given(clues: str, regions: int, colors: int) -> dict[int, int]:
    given, region = {}, 0
    for clue in clues:
        if clue.isdigit():
            if int(clue) >= colors:
                raise InputError(f"region {region} is given the color {clue}, and the last is {colors - 1}", REMEDY)
            given[region] = int(clue)
        region += 1 if clue.isdigit() else tatham.run_length(clue)
    if region != regions:
        raise InputError(f"the clues cover {region} regions, and the map has {regions}", REMEDY)
    return given
