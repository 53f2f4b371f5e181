"""A bare list of edges: two names on each line."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.map.limits import MOST_BORDERS, check_size
from rizume.puzzles.map.readers.graphs import Edge, colors_of, of_edges

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.map.puzzle import Map

PAIR = regex(r"(\w{1,80})(?:\s*(?:[,;]|--?|->)\s*|\s+)(\w{1,80})(?:\s*\{\})?;?")
#: Where more than a space parts two names, they may have several words.
NAME = r"""\"?(\w(?:[\w .'’&-]{,78}[\w.])?)\"?"""
PAIR_OF_FIELDS = regex(rf"{NAME} *(?:[,;\t]| -- | -> ) *{NAME};?")
SEPARATOR = regex(r"[,;\t]|--|->")
NO_PART = regex(r"\s*([#%]|//|```|$)")
COLUMN_NAMES = [("source", "target"), ("from", "to"), ("u", "v"), ("node1", "node2")]
#: A vertex's number or short code, as against a word.
LABEL = regex(r"(?:[A-Z]{3}|[A-Za-z]{,2})\d*")
TITLE = regex(r"(graph|map|puzzle|problem|example|case|test|問題?|地図|グラフ) +\w+", re.IGNORECASE)
EDGES_TO_LOOK_AT = 20


def _bare(text: str) -> str:
    return narrow(text[:200]).partition("#")[0].strip()


def _pair(text: str) -> Edge | None:
    match = PAIR.fullmatch(_bare(text)) or PAIR_OF_FIELDS.fullmatch(_bare(text))
    if match is None:
        return None
    return _without_zeros(match[1]), _without_zeros(match[2])


def _without_zeros(name: str) -> str:
    return (name.lstrip("0") or "0") if name.isdecimal() else name


def _separator(text: str) -> str:
    """Empty for a space."""
    match = SEPARATOR.search(_bare(text).rstrip(";"))
    return match[0] if match else ""


def fit(source: Source) -> Fit:
    """Pairs of names may be any words, so only pairs of numbers speak for themselves."""
    first = source.peek()
    texts = source.head(2)
    if first is None or len(texts) < 2 or NO_PART.match(first.text) or not _pair(texts[1]):
        return Fit.NO
    if not _pair(first.text):
        return Fit.IF_ASKED if _is_faulty_edge(first.text, source.head(EDGES_TO_LOOK_AT)[1:]) else Fit.NO
    is_numeric = all(name.isdecimal() for text in texts for name in _pair(text) or ())
    has_empty_cells = any("\t\t" in line.text for line in islice(source.ahead(), EDGES_TO_LOOK_AT))
    return Fit.MAYBE if is_numeric and not has_empty_cells else Fit.IF_ASKED


def _is_faulty_edge(text: str, below: Sequence[str]) -> bool:
    """Whether a line above the edges is too much like them to pass for their title."""
    if len(below) < 2 or not _pair(below[1]) or _separator(text) != _separator(below[0]):
        return False
    names = {name for edge in map(_pair, below) for name in edge or ()}
    words = [word.strip() for word in _bare(text).split(_separator(text) or None) if word.strip()]
    ends_in_name = _bare(text).istitle() and words[-1] in names and not LABEL.fullmatch(words[-1])
    return len(words) > 1 and (words[0] in names or ends_in_name or all(map(LABEL.fullmatch, words)))


def read(source: Source, options: Options) -> Iterator[Entry]:
    """All the rest: a blank line does not tell whether a second graph begins."""
    lines = list(islice((line for line in source if not NO_PART.match(line.text)), 2 * MOST_BORDERS + 2))
    yield attempt(lines[0].number, _edge_list, lines, options)


def _edge_list(lines: Sequence[Line], options: Options) -> Map:
    colors = colors_of(options)
    check_size(1, len(lines) // 2, len(colors))
    edges = []
    for line in lines:
        if not (edge := _pair(line.text)):
            cause = tr("{text} is no edge", text=quoted(line.text))
            raise InputError(cause, tr("Write two names on a line, or start a comment with `#`"), line.place)
        edges.append(edge)
    if not colors and _could_be_numberlink(edges):
        raise InputError(tr("these pairs may be a graph, or the rows of a grid"), tr("For a graph, pass --colors N"))
    first, *rest = edges
    if (first[0].lower(), first[1].lower()) in COLUMN_NAMES:
        return of_edges(rest, colors)
    if vertices := _counted_vertices(lines[0], first, rest):
        return of_edges(rest, colors, vertices)
    if title := _possible_title(lines, edges):
        cause = tr("{text} may be a title, or an edge", text=quoted(title.text))
        remedy = tr("For a title, put `# ` before it. For an edge, move it among the others")
        raise InputError(cause, remedy, title.place)
    return of_edges(edges, colors)


def _could_be_numberlink(edges: Sequence[Edge]) -> bool:
    """Each number stands twice, and there is a blank or a row that a list of edges would hardly have."""
    names = Counter(name for edge in edges for name in edge)
    is_paired = all(name.isdecimal() and (times == 2 or name == "0") for name, times in names.items())
    proper = {frozenset(edge) for edge in edges if edge[0] != edge[1]}
    return is_paired and ("0" in names or len(proper) < len(edges))


def _possible_title(lines: Sequence[Line], edges: Sequence[Edge]) -> Line | None:
    """A line at either end or after a gap that is written otherwise than the edges among them."""
    last = len(lines) - 1
    openers = {n for n, line in enumerate(lines) if n == 0 or line.number > lines[n - 1].number + 1}
    inner = [n for n in range(last) if n not in openers] or [last]
    has_only_labels = all(LABEL.fullmatch(name) for n in inner for name in edges[n])
    separators = {_separator(lines[n].text) for n in inner}
    for n in sorted({*openers, last}):
        line, edge = lines[n], edges[n]
        if all(map(str.isdecimal, edge)):
            continue
        has_word = not all(map(LABEL.fullmatch, edge))
        is_odd = has_only_labels or _separator(line.text) not in separators
        is_foreign = n in (0, last) and _is_foreign(edge, [*edges[:n], *edges[n + 1 :]])
        if (has_word and is_odd) or is_foreign or TITLE.fullmatch(_bare(line.text)):
            return line
    return None


def _is_foreign(edge: Edge, others: Sequence[Edge]) -> bool:
    """For one that is no pair of numbers."""
    names = {name for other in others for name in other}
    return all(map(str.isdecimal, names)) or names.isdisjoint(edge)


def _counted_vertices(line: Line, first: Edge, rest: Sequence[Edge]) -> range:
    """Those that the first line counts, if it counts the vertices and the edges. Otherwise none."""
    names = {name for edge in rest for name in edge}
    if not all(name.isdecimal() and len(name) < 12 for name in [*first, *names]) or int(first[1]) != len(rest):
        return range(0)
    lowest = 0 if "0" in names else 1
    vertices = range(lowest, lowest + int(first[0]))
    if not all(int(name) in vertices for name in names):
        return range(0)
    check_size(len(vertices), 0, 1)
    is_new_edge = set(first) <= names and first[0] != first[1] and set(first) not in map(set, rest)
    if is_new_edge:
        cause = tr("{text} may count the vertices and the edges, or be an edge", text=quoted(line.text))
        remedy = tr("For the counts, write the graph as DIMACS. For an edge, move it among the others")
        raise InputError(cause, remedy, line.place)
    return vertices
