"""The record of a pencil puzzle's kind, made from the names in its package. Nothing of that is imported until used.

`formats.py` has `from_grid(grid)` or `parse(text, options)`, and as they apply `from_link(url)`, `link(puzzle)` and
`from_game(game)`. `drafts.py` has `begin`, and `picture.py` has `draw` unless a common one serves.
"""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rizume.engine.kinds.formats import GAME_ID_FORMAT, Format, Found, GridFormat, LineFormat, TypedGrid
from rizume.engine.kinds.kind import Drafting, Kind, Option
from rizume.engine.kinds.source import Fit, Options, attempt
from rizume.engine.late import Late
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.puzzles.common import tatham
from rizume.puzzles.common.pencil_link import link_reader

ANY_GAME_ID = tatham.id_pattern(r"(?P<id>[0-9]\w{,30}(?::|%3[aA]|#|%23)[\w.,/%]*[\w/])(?![^\s,.;\"'>)])")
GAME_IN_LINK = regex(r"/(\w+)\.html#")
#: A shorter ID may as well be a part of a title, so it counts only if it is whole, or alone on its line.
SHORTEST_FAULTY_ID = 12


def only_if_asked(typed: TypedGrid) -> Fit:
    """Numbers and blanks could be of many kinds, so a title or a flag must name this one."""
    return Fit.IF_ASKED


def pencil_kind(
    name: str,
    file: str,
    *,
    titles: Sequence[str],
    size: tuple[int, int],
    links: Collection[str] = (),
    game: tuple[str, str] | None = None,
    telltale: str = "",
    is_a_grid: bool = True,
    fit: Callable[[TypedGrid], Fit] = only_if_asked,
    readers: Sequence[Format] = (),
    draw: Late | None = None,
    making: Sequence[Option] = (),
    **others: Any,
) -> Kind:
    """`links` are its names at puzz.link. `game` is its page's among Tatham's puzzles, and a pattern for a bare ID.

    A bare ID with the `telltale` pattern in it is of no other game, so a fault in it is this kind's to name.
    `size` and `making` are the generator's size and options. Unless it `is_a_grid` of cells, `readers` read its text.
    """
    folder = Path(file).parent

    def own(module: str, function: str) -> Late:
        return Late(f"rizume.puzzles.{folder.name}.{module}", function)

    formats: list[Format] = list(readers)
    if links:
        formats.append(link_reader(links, own("formats", "from_link")))
    if game:
        from_game = partial(_from_game, own("formats", "from_game"))
        formats.append(LineFormat(GAME_ID_FORMAT, partial(_find_game, *game, telltale, from_game), from_game))
    if is_a_grid:
        from_grid = own("formats", "from_grid")
        formats.append(GridFormat("grid", fit, lambda grid, _: from_grid(grid), last_resort=True))
    parse = None if is_a_grid else own("formats", "parse")
    draw = draw or own("picture", "draw")
    drafting = Drafting(own("drafts", "begin"), size, making)
    link = own("formats", "link") if links else None
    return Kind(name, folder, formats, draw, parse=parse, titles=titles, link=link, drafting=drafting, **others)


def _from_game(build: Late, text: str, options: Options) -> Puzzle:
    puzzle: Puzzle = build(tatham.parse(text))
    return puzzle


def _find_game(page: str, bare: str, telltale: str, build: Any, text: str) -> Found | None:
    match = ANY_GAME_ID.search(text) if ":" in text else None
    if match is None:
        return None
    if named := GAME_IN_LINK.search(match[0]):
        return Found(match[0], names_its_kind=True) if named[1] == page else None
    if not re.fullmatch(bare, tatham.bare_id(match[0])):
        return None
    if telltale and re.search(telltale, match[0]):
        return Found(match[0], names_its_kind=True)
    is_meant = len(match[0]) >= SHORTEST_FAULTY_ID or match[0] == text.strip()
    return Found(match[0]) if is_meant or attempt(0, build, match[0], {}).puzzle else None
