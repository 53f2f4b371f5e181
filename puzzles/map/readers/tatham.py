"""The game IDs of Simon Tatham's Map, `WxHnN:walls,clues`, alone or in a link."""

from __future__ import annotations

from itertools import compress
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Options
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.map.limits import check_size
from rizume.puzzles.map.palette import palette
from rizume.puzzles.map.shape import LONGEST_RUN, MapShape, slots

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.map.puzzle import Map

LONGEST_SIDE = 100
GAME_ID = tatham.id_pattern(
    rf"(?i:\d{{1,9}}x\d{{1,9}}n\d{{1,9}}(?:d[a-z])?(?:{tatham.COLON}|#|%23)\w*(?:{tatham.COMMA}\w*)?)"
)
HEAD = regex(r"(\d{1,9})x(\d{1,9})n(\d{1,9})(?:d[a-z])?([:#])")
BODY = regex(r"([a-z]*),([a-z0-9]*)")
REMEDY = tr("Copy the whole game ID")


def build(found: str, options: Options) -> Map:
    from rizume.puzzles.map.puzzle import Map

    text = tatham.bare_id(found).lower()
    if not (head := HEAD.match(text)):
        raise InputError(tr("this is no game ID of a map"), REMEDY)
    if head[4] == "#":
        raise InputError(tr("this is a random seed, which only the game can unfold"), tr("Copy the game ID instead"))
    width, height, regions = map(int, head.groups()[:3])
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        cause = tr("the map is {width} by {height}", width=width, height=height)
        raise InputError(cause, tr("Keep each side between 1 and {most}", most=LONGEST_SIDE))
    colors = palette(options.get("colors", 4))
    if len(colors) > 10:
        raise InputError(tr("a game ID has one digit for a color"), tr("Use at most 10 colors"), "--colors")
    check_size(regions, 0, len(colors))
    if not (body := BODY.fullmatch(text, head.end())):
        raise InputError(tr("after the colon must come letters for the walls, a comma, and the clues"), REMEDY)
    shape = _shape(width, height, body[1])
    if (made := max(shape.owners) + 1) != regions:
        raise InputError(tr("the walls make {made} regions, not {stated}", made=made, stated=regions), REMEDY)
    return Map([str(n) for n in range(regions)], shape.borders, colors, _given(body[2], regions, len(colors)), shape)


def _shape(width: int, height: int, runs: str) -> MapShape:
    pairs = list(slots(width, height))
    lengths = [min(tatham.run_length(letter), LONGEST_RUN) for letter in runs]
    if sum(lengths) - 1 != len(pairs):
        cause = tr(
            "the walls cover {found} places, and the map has {need}", found=max(sum(lengths) - 1, 0), need=len(pairs)
        )
        raise InputError(cause, REMEDY)
    gaps: list[bool] = []
    is_open = True
    for letter, length in zip(runs, lengths, strict=True):
        gaps += [is_open] * length
        if letter != "z":
            is_open = not is_open
    return MapShape(width, height, tatham.regions(width * height, compress(pairs, gaps[1:])))


def _given(clues: str, regions: int, colors: int) -> dict[int, int]:
    given = {}
    region = 0
    for clue in clues:
        if clue.isdigit():
            if int(clue) >= colors:
                cause = tr(
                    "region {region} is given the color {color}, and the last is {last}",
                    region=region,
                    color=clue,
                    last=colors - 1,
                )
                raise InputError(cause, REMEDY)
            given[region] = int(clue)
        region += 1 if clue.isdigit() else tatham.run_length(clue)
    if region != regions:
        cause = tr("the clues cover {found} regions, and the map has {need}", found=region, need=regions)
        raise InputError(cause, REMEDY)
    return given
