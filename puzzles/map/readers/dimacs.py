"""Graphs of numbered vertices: DIMACS, with its `c`, `p` and `e` lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.map.limits import MOST_BORDERS, check_size
from rizume.puzzles.map.readers.graphs import Edge, colors_of, of_edges

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.map.puzzle import Map

LONGEST_PREAMBLE = 200
COMMENT = regex(r"(c(\s.*)?|[#%].*)?")
PROBLEM = regex(r"p\s+(?:edges?|col)\s+(\d{1,12})\s+(\d{1,12})")
EDGE = regex(r"e\s+(\d{1,12})\s+(\d{1,12})")
#: A line of the format, faulty or not.
STATEMENT = regex(r"[a-z]\s+\d[\d\s]*|e\s.*|[\d\s]+")


def _plain(text: str) -> str:
    return narrow(text).strip().lower()


def fit(source: Source) -> Fit:
    first = source.peek()
    if first is None or not re.match(r"[cpe](\s|$)", _plain(first.text[:20])):
        return Fit.NO
    texts = (_plain(line.text[:200]) for line in islice(source.ahead(), LONGEST_PREAMBLE))
    statements = list(islice((text for text in texts if not COMMENT.fullmatch(text)), 2))
    is_graph = statements and (re.match(r"p\s+(edge|col)", statements[0]) or all(map(EDGE.fullmatch, statements)))
    return Fit.SURE if is_graph else Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    """Up to the next graph, or to a line that is no part of one and has no edge after it."""
    first = source.taken + 1
    lines: list[Line] = []
    while line := source.peek():
        text = _plain(line.text)
        if not COMMENT.fullmatch(text):
            if lines and (text.startswith("p ") or not (EDGE.fullmatch(text) or _is_faulty_edge(source, line, lines))):
                break
            if len(lines) <= 2 * MOST_BORDERS + 1:
                lines.append(line)
        source.skip_through(line.number)
    yield attempt(first, _graph, lines, options)


def _is_faulty_edge(source: Source, line: Line, above: Sequence[Line]) -> bool:
    is_statement = line.number == above[-1].number + 1 and STATEMENT.fullmatch(_plain(line.text))
    return bool(is_statement or any(EDGE.fullmatch(_plain(text)) for text in source.head(2)))


def _graph(lines: Sequence[Line], options: Options) -> Map:
    colors = colors_of(options)
    first = lines[0]
    if EDGE.fullmatch(_plain(first.text)):
        return of_edges([_edge(line) for line in lines], colors)
    if not (problem := PROBLEM.fullmatch(_plain(first.text))):
        cause = tr("the graph does not start with its size")
        raise InputError(cause, tr("Write `p edge VERTICES EDGES` here"), first.place)
    vertices, stated = map(int, problem.groups())
    with within(first.place):
        check_size(vertices, stated // 2, len(colors))
    edges = [_edge(line) for line in lines[1:]]
    for line, edge in zip(lines[1:], edges, strict=True):
        if stray := next((vertex for vertex in edge if not 1 <= int(vertex) <= vertices), None):
            cause = tr("there is no vertex {vertex}", vertex=stray)
            raise InputError(cause, tr("Use 1 to {most}", most=vertices), line.place)
    distinct = len({frozenset(edge) for edge in edges if edge[0] != edge[1]})
    counts_both_directions = stated == 2 * len(edges) == 2 * distinct
    if not (distinct <= stated <= len(edges) or counts_both_directions):
        cause = tr("this line counts {stated:,} edges, and {found:,} follow", stated=stated, found=distinct)
        raise InputError(cause, tr("Check that the file is whole, or correct the count"), first.place)
    return of_edges(edges, colors, range(1, vertices + 1))


def _edge(line: Line) -> Edge:
    if not (edge := EDGE.fullmatch(_plain(line.text))):
        cause = tr("{text} is no edge", text=quoted(line.text))
        raise InputError(cause, tr("Write `e U V`, or start a comment with `c`"), line.place)
    return str(int(edge[1])), str(int(edge[2]))
