"""Puzzles that are YAML documents of names: telling them, reading a name, and writing them back."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rizume.engine.errors import quoted
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import Entry, Fit, Options, Reader, Source, attempt
from rizume.engine.yaml_tree import Fields, Items, Node, Text, expect, fault, load
from rizume.puzzles.common.characters import narrow

LINES_TO_LOOK_AT = 40
LONGEST_NAME = 80
KEY = re.compile(r"""\s*\{?\s*["']?(\w+)["']?\s*:\s*["']?(\w*)""")
FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def reader(kind: str, keys: Sequence[str], build: Callable[[Fields, Options], Puzzle]) -> Reader:
    """For documents that say `kind: …`, or else have one of the keys."""

    def fit(source: Source) -> Fit:
        found = [match.groups() for line in source.head(LINES_TO_LOOK_AT) if (match := KEY.match(narrow(line[:200])))]
        if any(key == "kind" and value.lower() == kind for key, value in found):
            return Fit.SURE
        return Fit.LIKELY if any(key in keys for key, _ in found) else Fit.IF_ASKED

    def parse(source: Source, options: Options) -> Puzzle:
        top = expect(load(_as_typed(source.text())), Fields, f"a {kind} puzzle")
        if narrow(said := expect(top.get("kind", Text(kind)), Text, "`kind`")).lower() != kind:
            raise fault(said, f"this has the keys of the kind {kind}, not {quoted(said)}", f"Write `kind: {kind}`")
        puzzle = build(top, options)
        puzzle.title = sentence(top.get("title", Text()), "`title`")
        return puzzle

    def read(source: Source, options: Options) -> Iterator[Entry]:
        yield attempt(1, parse, source, options)

    return Reader("yaml", fit, read)


def _as_typed(text: str) -> str:
    """Without what a web page or a chat adds: a Markdown fence, and spaces that only look plain."""
    return FENCE.sub("", text).replace("\xa0", " ").replace("\u3000", " ")


def sentence(node: Node | str, what: str) -> Text:
    """A single value on one line."""
    text = Text(" ".join((node if isinstance(node, str) else expect(node, Text, what)).split()))
    text.line = getattr(node, "line", 0)
    if CONTROL.search(text):
        raise fault(node, f"{what} holds a control character", "Remove it")
    return text


def name(node: Node | str, what: str) -> Text:
    if not isinstance(node, str):
        raise fault(node, f"{what} must be a name", "Put a name that has brackets, braces or a colon in quotes")
    text = sentence(node, what)
    if not 0 < len(text) <= LONGEST_NAME:
        raise fault(node, f"{what} has {len(text)} characters", f"Give it 1 to {LONGEST_NAME}")
    return text


def names(node: Node, what: str) -> list[Text]:
    """A list of names. Without its brackets, commas still part them."""
    if isinstance(node, Text):
        pieces = [Text(piece) for piece in re.split("[,、，]", node) if piece.strip()]
        for piece in pieces:
            piece.line = node.line
        return [name(piece, f"a name in {what}") for piece in pieces]
    return [name(item, f"a name in {what}") for item in expect(node, Items, what)]


def distinct(listed: Sequence[Text], what: str) -> list[str]:
    seen: dict[str, None] = {}
    for text in listed:
        if text in seen:
            raise fault(text, f"the {what} {quoted(text)} appears twice", "Give each its own name")
        seen[str(text)] = None
    for text in listed:
        if text.endswith("!") and text[:-1] in seen:
            raise fault(text, f"in a trace, {quoted(text + '=')} would deny {quoted(text[:-1])}", "Rename one")
    return list(seen)


def entries(top: Fields, key: str) -> Fields:
    """The entries under a key that may be absent or empty."""
    return expect(top.get(key) or Fields(), Fields, f"`{key}`")


def write(puzzle: Puzzle, /, **fields: Any) -> str:
    """Empty fields are left out."""
    import yaml

    document = {"kind": puzzle.kind, "title": str(puzzle.title), **fields}
    return yaml.dump(
        {key: value for key, value in document.items() if value},
        Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=1 << 16,
    ).rstrip()
