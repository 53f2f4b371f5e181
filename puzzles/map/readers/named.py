"""Named regions in YAML."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.kinds.source import Options
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.common.document import distinct, entries, is_nothing, name, names, present
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Items, Text, fault, only, place_of
from rizume.puzzles.map.limits import check_size
from rizume.puzzles.map.palette import palette

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.map.puzzle import Map

#: What people write for no border, though YAML takes it for a name.
NO_BORDER = regex(r"none|nil|nothing|n/a|なし|無し|[-−–—ー]", re.IGNORECASE)
#: What people put between names, though YAML takes it for a part of one.
BETWEEN_NAMES = regex(r"\s+(?:and|&)\s+|[\s・･/;；]+")


def parse(text: str, options: Options) -> Puzzle:
    """What `Map.write` gave for a map without a shape, with every name exactly as it stands."""
    return document.stored(text, lambda top: build(top, options, exact=True))


def build(top: Fields, options: Options, exact: bool = False) -> Map:
    from rizume.puzzles.map.fewest import with_fewest_colors
    from rizume.puzzles.map.puzzle import Map

    only(top, "kind", "title", "colors", "regions", "borders", "given")
    top = present(top)
    colors = _colors(top, options.get("colors"), exact)
    touching = [
        (name(key, tr("a region")), names(node, tr("the borders of {name}", name=quoted(key)), exact))
        for key, node in entries(top, "borders").items()
    ]
    if "regions" in top:
        listed = names(top["regions"], "`regions`", exact)
    else:
        if not exact:
            _refuse_doubtful_names(touching)
        listed = _mentioned([text for region, others in touching for text in (region, *others)], exact)
    check_size(len(listed), 0, len(colors))
    regions = {region: number for number, region in enumerate(distinct(listed, tr("region"), exact))}
    borders = _borders(touching, regions, exact)
    given = _given(entries(top, "given"), regions, colors, exact)
    check_size(len(regions), len(set(map(frozenset, borders))), len(colors))
    if not colors:
        return with_fewest_colors(list(regions), borders)
    with within(place_of(top.get("given", ""))):
        puzzle = Map(list(regions), borders, colors, given)
    if len({puzzle.name(candidate) for candidate in range(puzzle.size)}) < puzzle.size:
        cause = tr("two regions with a color each read as the same `region=color`")
        raise fault(top["colors"], cause, tr("Rename a color"))
    return puzzle


def _borders(touching: list[tuple[Text, list[Text]]], regions: dict[str, int], exact: bool) -> list[tuple[int, int]]:
    known = Spellings(regions, exact=exact)
    borders = []
    for region, others in touching:
        here = regions[known.find(region, tr("region"))]
        for other in others:
            there = regions[known.find(other, tr("region"))]
            if there == here:
                raise fault(other, tr("{name} borders itself", name=quoted(region)), tr("Take it off its own list"))
            borders.append((here, there))
    return borders


def _given(listed: Fields, regions: dict[str, int], colors: list[str], exact: bool) -> dict[int, int]:
    known_regions = Spellings(regions, exact=exact)
    known_colors = Spellings(colors, exact=exact)
    given: dict[int, int] = {}
    for key, node in listed.items():
        region = regions[known_regions.find(name(key, tr("a region")), tr("region"))]
        if is_nothing(node):
            continue
        typed = name(node, tr("the color of {name}", name=quoted(key)))
        color = colors.index(known_colors.find(typed, tr("color")))
        if given.setdefault(region, color) != color:
            raise fault(key, tr("{name} is given two colors", name=quoted(key)), tr("Keep one"))
    return given


def one_or_several(text: Text) -> InputError:
    cause = tr("{name} may be one region, or several", name=quoted(text))
    return fault(text, cause, tr("Put commas between several, or the one name in quotes"))


def _refuse_doubtful_names(touching: list[tuple[Text, list[Text]]]) -> None:
    """With no list of regions, any text among the borders would become one."""
    keys = {region for region, _ in touching}
    neighbors = [other for _, others in touching for other in others]
    known = keys.union(neighbors)
    for text in neighbors:
        if text in keys or not text.plain:
            continue
        if NO_BORDER.fullmatch(text):
            cause = tr("{name} may be a region, or mean no border", name=quoted(text))
            raise fault(text, cause, tr("Write [] for no border, or put the name in quotes"))
        parts = BETWEEN_NAMES.split(text)
        if len(parts) > 1 and all(part in known or len(part) == 1 or part.isdecimal() for part in parts):
            raise one_or_several(text)


def _mentioned(mentions: list[Text], exact: bool) -> list[Text]:
    """The regions of a map that does not list them, each as it is first written."""
    known = Spellings(exact=exact)
    regions = []
    for region in mentions:
        if region not in known:
            remedy = tr("Write them alike, or list both under `regions` if they are two regions")
            known.refuse_other_case(region, remedy)
            known.add(region)
            regions.append(region)
    return regions


def _colors(top: Fields, wanted: object, exact: bool) -> list[str]:
    """A list or a number. `--colors` shortens or extends it. A map with no givens needs none."""
    node = top.get("colors", Items())
    if isinstance(node, Text) and node.isdecimal():
        named = palette(node, place=place_of(node))
    else:
        named = distinct(names(node, "`colors`", exact), tr("color"), exact)
    if wanted is not None:
        return palette(wanted, named)
    if not named and present(entries(top, "given")):
        remedy = tr("Add `colors: [red, green, blue]`, or --colors N")
        raise fault(top.get("colors", top), tr("the map has no colors"), remedy)
    return named
