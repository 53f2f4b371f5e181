"""Where a puzzle that is a YAML document begins and ends among other text."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from rizume.engine.kinds.source import Entry, Fit, Line, Options, Reader, Source, attempt, text_of
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.puzzles.common.characters import narrow

LINES_TO_LOOK_AT = 2_000
MOST_KEYS = 10
#: `Difficulty: Easy` is a remark, and no key.
FIRST_KEY = regex(r"""(\s*)(?:\{\s*$|\{?\s*["']?(?:[a-z]\w*|Kind|Title)["']?\s*:(?!//))""")
KEY = regex(r"""(?:^|[{,])\s*["']?(\w+)["']?\s*:\s*["']?(\w*)""")
GOES_ON = regex(r"""- |-$|[]}]|["']?[a-z]\w*["']?\s*:(?!//)""")
#: A key with a plain value, which nothing below a gap adds to.
WHOLE_ENTRY = regex(r"\w+: +\w[^[{]*")
DIVIDER = regex(r"(---|\.\.\.|```\w*)\s*")


def reader(kind: str, keys: Sequence[str], build: Callable[[str, Options], Puzzle]) -> Reader:
    """For documents that say `kind: …`, or else have one of the keys. `build` gets the lines in their places."""

    def fit(source: Source) -> Fit:
        first = source.peek()
        if first is None or not FIRST_KEY.match(narrow(first.text[:200])):
            return Fit.NO
        indent = len(first.text) - len(first.text.lstrip(" "))
        is_braced = first.text.lstrip().startswith("{")
        found: dict[str, str] = {}
        outer_keys = 0
        for line in islice(_lines_ahead(source), LINES_TO_LOOK_AT):
            if is_braced:
                found.update(_keys(line.text))
            elif not line.text.startswith(" " * (indent + 1)):
                found.update(_keys(line.text)[:1])
                if line.text.lstrip()[0].isalpha():
                    outer_keys += 1
            if outer_keys > MOST_KEYS or found.get("kind") == kind:
                break
        return Fit.SURE if found.get("kind", "").lower() == kind or found.keys() & keys else Fit.NO

    def read(source: Source, options: Options) -> Iterator[Entry]:
        first = last = source.taken + 1

        def lines() -> Iterator[Line]:
            nonlocal last
            for line in _lines_ahead(source):
                last = line.number
                yield line

        text = text_of(lines())
        source.skip_through(last)
        yield attempt(first, build, text, options)

    return Reader("YAML", fit, read)


def _keys(text: str) -> list[tuple[str, str]]:
    """Each with the first word of its value."""
    return KEY.findall(narrow(text[:200]))


def _lines_ahead(source: Source) -> Iterator[Line]:
    """Up to a divider, the next document's first key, or a line after a gap that YAML would not have.

    Comments after a gap go with what follows them, since they may be the next puzzle's title.
    """
    first = source.peek()
    opening = FIRST_KEY.match(narrow(first.text[:200])) if first else None
    if not first or not opening:
        return
    indent = len(opening[1])
    seen = set[str]()
    previous = first.number - 1
    comments: list[Line] = []
    is_whole = False
    for line in source.ahead():
        text = narrow(line.text[:200]).rstrip()
        if not text:
            continue
        is_outer = len(text) - len(text.lstrip()) <= indent
        text = text.lstrip()
        after_gap = line.number > previous + 1
        if is_outer and after_gap and text.startswith("#") and len(comments) < LINES_TO_LOOK_AT:
            comments.append(line)
            continue
        if after_gap and is_whole and (not is_outer or text.startswith("-")):
            return
        if is_outer:
            key = re.match(r"\w+(?=:)", text)
            if DIVIDER.fullmatch(text) or (after_gap and not GOES_ON.match(text)):
                return
            if key and key[0] in seen and (key[0] == "kind" or (after_gap and text[:3] == first.text.lstrip()[:3])):
                return
            if key:
                seen.add(key[0])
        is_whole = is_outer and WHOLE_ENTRY.fullmatch(text) is not None
        previous = line.number
        yield from comments
        comments.clear()
        yield line
