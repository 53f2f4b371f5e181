"""Named regions in YAML."""

from rizume.engine.errors import quoted, unknown, within
from rizume.engine.source import Options
from rizume.engine.yaml_tree import Fields, Items, Text, fault, only, place_of
from rizume.puzzles.common.document import distinct, entries, name, names
from rizume.puzzles.map.palette import check_size, palette
from rizume.puzzles.map.puzzle import Map


def build(top: Fields, options: Options) -> Map:
    only(top, "kind", "title", "colors", "regions", "borders", "given")
    colors = _colors(top, options.get("colors"))
    touching = [
        (name(key, "a region"), names(node, f"the borders of {quoted(key)}"))
        for key, node in entries(top, "borders").items()
    ]
    mentioned = dict.fromkeys(text for region, others in touching for text in (region, *others))
    listed = names(top["regions"], "`regions`") if "regions" in top else list(mentioned)
    check_size(len(listed), 0, len(colors))
    regions = {region: number for number, region in enumerate(distinct(listed, "region"))}

    def number(region: Text) -> int:
        if region not in regions:
            raise unknown("region", region, regions, place_of(region))
        return regions[region]

    for region, others in touching:
        if region in others:
            raise fault(others[others.index(region)], f"{quoted(region)} borders itself", "Take it off its own list")
    borders = [(number(region), number(other)) for region, others in touching for other in others]
    given = {}
    for key, node in entries(top, "given").items():
        if (color := name(node, f"the color of {quoted(key)}")) not in colors:
            raise unknown("color", color, colors, place_of(color))
        given[number(name(key, "a region"))] = colors.index(color)
    check_size(len(regions), len(set(map(frozenset, borders))), len(colors))
    with within(place_of(top.get("given", ""))):
        puzzle = Map(list(regions), borders, colors, given)
    if len({puzzle.name(candidate) for candidate in range(puzzle.size)}) < puzzle.size:
        raise fault(top["colors"], "two regions with a color each read as the same `region=color`", "Rename a color")
    return puzzle


def _colors(top: Fields, wanted: object) -> list[str]:
    """A list or a number. `--colors` shortens or extends it."""
    node = top.get("colors", Items())
    if isinstance(node, Text) and node.isdecimal():
        named = palette(node, place=place_of(node))
    else:
        named = distinct(names(node, "`colors`"), "color")
    if wanted is not None:
        return palette(wanted, named)
    if not named:
        raise fault(top.get("colors", top), "the map has no colors", "Add `colors: [red, green, blue]`, or --colors N")
    return named
