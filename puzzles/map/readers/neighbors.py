"""A plain list of neighbors: a region on each line, a colon, and those that it touches."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.spelling import folded
from rizume.puzzles.common.yaml_tree import Fields, Items, Text, fault
from rizume.puzzles.map.limits import MOST_BORDERS, check_size
from rizume.puzzles.map.readers import named
from rizume.puzzles.map.readers.tatham import GAME_ID

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.map.puzzle import Map

LINES_TO_LOOK_AT = 60
#: Of those lines, the part that must have the form.
LEAST_SHARE = 0.6
LONGEST_LINE = 20_000
NAME = r"""(?:"[^"]{1,80}"|\w[\w .'’&()・ヶ/-]{,79}?|'[^']{1,80}')"""
BULLET = r"(?:[-*•・] ?|\d{1,3}[.)] )?"
LISTING = regex(rf"{BULLET}({NAME})\s*(:(?![-/:=])|->|=>|→|=|\s[-–—]\s|\s(?:borders|touches)\b:?)\s*([^:=]*)")
#: Several regions on one line: `A: B C; B: C`.
NEXT_LISTING = regex(r";(?=[^;:]{1,90}:)")
ITEM = regex(r"""\s*("[^"]*"|'[^']*'(?=\s*(?:[,、;]|$))|[^,、;]+)""")
COMMA = regex("[,、;]")
AND = regex(r"(?:^|\s+)(?:and|&)\s+")
NO_PART = regex(r"#.*|//.*|(\w+ *= *)?\{|\};?|")
DIVIDER = regex(r"---+|===+|```\w*")
#: Keys that are no region, unless some line names them as a neighbor.
COLORS = regex(r"colou?rs|色", re.IGNORECASE)
TITLE = regex(r"title|map|name|題名|タイトル", re.IGNORECASE)
REMARK = regex(r"source|author|date|notes?|neighbou?rs|borders|adjacency|出典|作者|隣接", re.IGNORECASE)
YAML_KEYS = {"kind", "regions", "borders", "given", "categories", "clues", "facts", "rules"}


class _Listing(NamedTuple):
    """A region, the sign after it, and the text of its neighbors."""

    line: int
    region: str
    sign: str
    rest: str
    after_gap: bool = False


def _bare(line: Line) -> str:
    return folded(line.text[:LONGEST_LINE]).partition(" #")[0].strip()


def _listings(text: str, number: int) -> list[_Listing]:
    """None at all, unless the whole text is made of them."""
    found = []
    for piece in NEXT_LISTING.split(text):
        if not (match := LISTING.fullmatch(piece.strip())):
            return []
        found.append(_Listing(number, match[1].strip(), match[2].strip(), match[3]))
    return found


def fit(source: Source) -> Fit:
    """It is sure where the lines name each other, as neither remarks nor the labeled rows of a grid do."""
    first = source.peek()
    if first is None or len(first.text) > LONGEST_LINE or GAME_ID.search(first.text[:200]):
        return Fit.NO
    if not (_listings(_bare(first), 0) or _bare(first).endswith("{")):
        return Fit.NO
    lines = (line for line in islice(_own_lines(source.fork()), LINES_TO_LOOK_AT) if not NO_PART.fullmatch(_bare(line)))
    parsed = [_listings(_bare(line), line.number) for line in lines]
    listings = [listing for found in parsed for listing in found][:LINES_TO_LOOK_AT]
    if not listings or not parsed[0] or any(_unquoted(its.region) in YAML_KEYS for its in listings):
        return Fit.NO
    if all(its.sign != ":" for its in listings) and not any(COMMA.search(its.rest.rstrip(";")) for its in listings):
        return Fit.NO
    words = [re.findall(r"\w+", its.rest) for its in listings]
    is_mostly_list = sum(map(bool, parsed)) >= LEAST_SHARE * len(parsed)
    if is_mostly_list and _name_each_other(listings, words) and not _could_be_rows(listings, words):
        return Fit.SURE
    return Fit.IF_ASKED if all(parsed) else Fit.NO


def _name_each_other(listings: Sequence[_Listing], words: Sequence[Sequence[str]]) -> bool:
    """Whether a third of the regions stand in the line of another."""
    lines = [(its.region, set(some)) for its, some in zip(listings, words, strict=True)]
    regions = {region: set(re.findall(r"\w+", region)) for region, _ in lines}
    known = sum(any(own <= some for other, some in lines if other != region) for region, own in regions.items())
    return 3 * known >= len(regions)


def _could_be_rows(listings: Sequence[_Listing], words: Sequence[Sequence[str]]) -> bool:
    """Of a grid, with a label before each. In a map whose regions have equally many neighbors, each names the other."""
    if any(re.search(r"[+*|<>?_]|(^|\s)\.", its.rest) for its in listings):
        return True
    if not all(len(word) == 1 or word.isdecimal() for some in words for word in some):
        return False
    pairs = [(its.region, word) for its, some in zip(listings, words, strict=True) for word in some]
    if len(set(pairs)) < len(pairs) or any(one == other for one, other in pairs):
        return True
    is_mutual = {pair[::-1] for pair in pairs} == set(pairs)
    return len({len(some) for some in words}) == 1 and not is_mutual and any(word.isdecimal() for _, word in pairs)


def _own_lines(source: Source) -> Iterator[Line]:
    """Up to a divider, or to other text after a gap that no more of the list follows. It moves the source on."""
    after_gap = False
    while line := source.peek():
        text = _bare(line)
        if DIVIDER.fullmatch(text):
            return
        if after_gap and not NO_PART.fullmatch(text):
            ahead = [its for each in source.head(2) for its in _listings(folded(each[:LONGEST_LINE]).strip(), 0)]
            if not ahead or any(its.region in YAML_KEYS for its in ahead):
                return
        after_gap = not line.text.strip()
        source.skip_through(line.number)
        yield line


def read(source: Source, options: Options) -> Iterator[Entry]:
    every = _own_lines(source)
    lines = list(islice(every, 2 * MOST_BORDERS + 1))
    for _ in every:  # a list past the limit is refused whole
        pass
    yield attempt(lines[0].number, _map, lines, options)


def _map(lines: Sequence[Line], options: Options) -> Map:
    check_size(1, len(lines) // 2, 1)
    listings = _all_listings(lines)
    top = Fields()
    mentioned = {item for its in listings for item in _items(its.rest)}
    regions = []
    for its in listings:
        if its.region in mentioned:
            regions.append(its)
        elif COLORS.fullmatch(its.region):
            top["colors"] = _text(its.rest.strip("[]"), its.line)
        elif TITLE.fullmatch(its.region):
            top["title"] = _text(its.rest, its.line)
        elif not REMARK.fullmatch(its.region):
            regions.append(its)
    _refuse_possible_title(regions)
    top["borders"] = borders = _borders(regions)
    _refuse_foreign_ends(borders)
    _refuse_slips(borders)
    puzzle = named.build(top, options)
    puzzle.title = str(top.get("title", ""))
    return puzzle


def _all_listings(lines: Sequence[Line]) -> list[_Listing]:
    """A line that ends in a comma may run on."""
    listings: list[_Listing] = []
    after_gap = False
    for line in lines:
        text = _bare(line)
        if NO_PART.fullmatch(text):
            after_gap |= not text
            continue
        found = _listings(text, line.number) if len(line.text) <= LONGEST_LINE else []
        if found:
            listings += [its._replace(after_gap=after_gap) for its in found]
        elif listings and listings[-1].rest.endswith((",", "、")) and ":" not in text and not after_gap:
            listings[-1] = listings[-1]._replace(rest=f"{listings[-1].rest} {text}")
        else:
            cause = tr("{text} is no region with its neighbors", text=quoted(line.text))
            remedy = tr("Write `Name: Neighbor, Neighbor` or `Name: none`, or start a comment with `#`")
            raise InputError(cause, remedy, line.place)
        after_gap = False
    return listings


def _refuse_possible_title(listings: Sequence[_Listing]) -> None:
    """A first line with nothing after its colon, where no other is written so."""
    if len(listings) < 2 or listings[0].rest:
        return
    first, *others = listings
    if all(its.rest and first.region not in its.rest for its in others):
        cause = tr("{name} may be a title, or a region with no neighbors", name=quoted(first.region))
        remedy = tr("For a title, put `# ` before it. For a region, write `none` after the colon")
        raise fault(_text(first.region, first.line), cause, remedy)


def _items(rest: str) -> list[str]:
    inner = rest.rstrip(",;。 ")
    if inner[:1] + inner[-1:] in ("[]", "{}", "()"):
        inner = inner[1:-1]
    return [item.strip() for item in ITEM.findall(inner) if item.strip()]


def _without_full_stop(items: list[str], regions: set[str]) -> list[str]:
    """A region's own name keeps its last dot, and so does one such as `D.C.`."""
    if not items or items[-1] in regions or re.search(r"\.\w", items[-1]):
        return items
    return [*items[:-1], items[-1].removesuffix(".") or "."]


def _borders(listings: Sequence[_Listing]) -> Fields:
    keys = {_unquoted(its.region) for its in listings}
    lists = [_without_full_stop(_items(its.rest), keys) for its in listings]
    mentions = Counter(item for items in lists for item in items)
    known = keys | {item for item in mentions if not AND.search(item) or mentions[item] > 1}
    is_spaced = all(len(items) < 2 for items in lists) and not any(" " in key for key in keys)
    borders = Fields()
    for its, items in zip(listings, lists, strict=True):
        region = _text(its.region, its.line)
        if region in borders and its.after_gap:
            cause = tr("{name} has a line already, so a second map may begin here", name=quoted(region))
            raise fault(region, cause, tr("Join the two lines, or put `---` between two maps"))
        if len(items) == 1 and items[0] not in keys and named.NO_BORDER.fullmatch(items[0].strip("()")):
            items = []
        names = [name for item in items for name in _parted(_text(item, its.line), keys, known, is_spaced)]
        earlier = borders.setdefault(region, Items())
        assert isinstance(earlier, Items)
        earlier += names
    return borders


def _parted(item: Text, keys: set[str], known: set[str], is_spaced: bool) -> list[Text]:
    """`B and C` is two names where one of them is known from elsewhere. With no commas at all, spaces part names."""
    if item in keys or not item.plain:
        return [item]
    parts = [part for part in AND.split(item) if part]
    if is_spaced:
        parts = [word for part in parts for word in re.split(r"[\s・]+", part) if word]
    elif len(parts) > 1 and not known.intersection(parts):
        if item in known:
            return [item]
        raise named.one_or_several(item)
    elif len(parts) > 2:
        head, _, tail = item.partition(" and ")
        parts = [head, tail] if tail in known else list(item.rpartition(" and ")[::2])
    return [_text(part, item.line) for part in parts]


def _refuse_foreign_ends(borders: Fields) -> None:
    """A first or last line that shares no name with the others, as `Map of Peru: its regions` would."""
    lines = [(region, {region, *map(str, others)}) for region, others in borders.items()]
    mentions = Counter(name for _, names in lines for name in names)
    for region, names in lines[:1] + lines[-1:]:
        if len(lines) > 2 and len(names) > 1 and all(mentions[name] == 1 for name in names):
            cause = tr("{name} may begin a remark, since its line shares no name with the others", name=quoted(region))
            remedy = tr("For a remark, put `# ` before it. For a region, give its neighbor a line too")
            raise fault(region, cause, remedy)


def _refuse_slips(borders: Fields) -> None:
    """A name with no line of its own, that is nearly that of a region which this line should name and does not."""
    from difflib import get_close_matches

    named_by: dict[str, list[str]] = {}
    for region, others in borders.items():
        for other in others:
            named_by.setdefault(str(other), []).append(region)
    are_mutual = [other in borders.get(region, ()) for region, others in named_by.items() for other in others]
    if are_mutual.count(True) <= are_mutual.count(False):
        return
    for region, others in borders.items():
        missing = [key for key in named_by.get(region, ()) if key not in others]
        for other in others:
            if isinstance(other, Text) and other not in borders and (meant := get_close_matches(other, missing, 1)):
                cause = tr(
                    "{name} has no line of its own, and may be a slip for {other}",
                    name=quoted(other),
                    other=quoted(meant[0]),
                )
                raise fault(other, cause, tr("Correct it, or give it a line"))


def _unquoted(name: str) -> str:
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'" else name


def _text(name: str, line: int) -> Text:
    text = Text(_unquoted(name))
    text.line = line
    text.plain = text == name
    return text
