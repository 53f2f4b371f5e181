"""DIMACS graphs: `c` comments, one `p edge VERTICES EDGES`, and `e U V` for each edge."""

import re
from collections.abc import Iterator
from itertools import islice

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.source import Entry, Fit, Options, Source, attempt
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.map.palette import check_size, palette
from rizume.puzzles.map.puzzle import Map

LONGEST_PREAMBLE = 200
COMMENT = re.compile(r"(c(\s.*)?|[#%].*)?")
PROBLEM = re.compile(r"p\s+(?:edges?|col)\s+(\d{1,12})\s+(\d{1,12})")
EDGE = re.compile(r"e\s+(\d{1,12})\s+(\d{1,12})")


def _plain(text: str) -> str:
    return narrow(text).strip().lower()


def fit(source: Source) -> Fit:
    for line in islice(source, LONGEST_PREAMBLE):
        if not COMMENT.fullmatch(text := _plain(line.text[:200])):
            return Fit.SURE if re.match(r"p\s+(edge|col)", text) else Fit.LIKELY if EDGE.fullmatch(text) else Fit.NO
    return Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    yield attempt(1, _graph, source, options.get("colors"))


def _graph(source: Source, wanted: object) -> Map:
    if wanted is None:
        raise InputError("a DIMACS graph does not say how many colors there are", "Pass --colors N")
    colors, borders, listed = palette(wanted), set[tuple[int, int]](), 0
    lines = (line for line in source if not COMMENT.fullmatch(_plain(line.text)))
    first = next(lines)
    if not (problem := PROBLEM.fullmatch(_plain(first.text))):
        raise InputError("the graph does not start with its size", "Write `p edge VERTICES EDGES` here", first.place)
    vertices, edges = map(int, problem.groups())
    with within(first.place):
        check_size(vertices, edges // 2, len(colors))
    for line in lines:
        if not (edge := EDGE.fullmatch(_plain(line.text))):
            raise InputError(
                f"{quoted(line.text)} is no edge", "Write `e U V`, or start a comment with `c`", line.place
            )
        low, high = sorted(map(int, edge.groups()))
        if low < 1 or high > vertices:
            raise InputError(f"there is no vertex {high if low else low}", f"Use 1 to {vertices}", line.place)
        if low == high:
            raise InputError(f"vertex {low} borders itself", "Remove this edge", line.place)
        borders.add((low - 1, high - 1))
        listed += 1
    if not len(borders) <= edges <= max(listed, 2 * len(borders) * (edges == 2 * listed)):
        cause = f"this line counts {edges:,} edges, and {len(borders):,} follow"
        raise InputError(cause, "Check that the file is whole, or correct the count", first.place)
    return Map([str(vertex + 1) for vertex in range(vertices)], borders, colors, {})
