"""Puzzles that are YAML documents of names: reading a name, and writing them back."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Options, Reader
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import at_line, tr
from rizume.puzzles.common import yaml_passage
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, expect, fault, load

LONGEST_NAME = 80
CONTROL = regex(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
NOTHING = ("", "~", "null", "Null", "NULL")
COMMA = regex("[,、，､]")
#: A line that starts an item of a list, with any dash that a keyboard may give.
ITEM = regex("[-－−–—‐]")


class Quoted(str):
    """A name that is written in quotes inside `[…]`, though YAML itself might not need them."""


def reader(kind: str, keys: Sequence[str], build: Callable[[Fields, Options], Puzzle]) -> Reader:
    """For documents that say `kind: …`, or else have one of the keys."""

    def parse(text: str, options: Options) -> Puzzle:
        top = expect(load(_as_typed(text)), Fields, tr("a {kind} puzzle", kind=kind))
        if narrow(said := expect(top.get("kind", Text(kind)), Text, "`kind`")).lower() != kind:
            cause = tr("this has the keys of the kind {kind}, not {said}", kind=kind, said=quoted(said))
            raise fault(said, cause, tr("Write `kind: {kind}`", kind=kind))
        puzzle = build(top, options)
        puzzle.title = sentence(top.get("title", Text()), "`title`")
        return puzzle

    return yaml_passage.reader(kind, keys, parse)


def _as_typed(text: str) -> str:
    """Without what a web page or a chat adds: spaces that only look plain."""
    return text.replace("\xa0", " ").replace("\u3000", " ")


def stored(text: str, build: Callable[[Fields], Puzzle]) -> Puzzle:
    """The puzzle of a text that `write` gave."""
    top = expect(load(text), Fields, tr("the puzzle"))
    _as_written(top)
    puzzle = build(top)
    puzzle.title = sentence(top.get("title", Text()), "`title`")
    return puzzle


def _as_written(node: Node) -> None:
    """`write` breaks a very long line at a space, which is no slip."""
    if isinstance(node, Text):
        node.typed_lines = ()
    else:
        for child in node.values() if isinstance(node, Fields) else node:
            _as_written(child)


def is_nothing(node: Node | str) -> bool:
    return isinstance(node, Text) and node.plain and node in NOTHING


def present(fields: Fields) -> Fields:
    """Without the entries whose value is nothing."""
    remaining = Fields({key: node for key, node in fields.items() if not is_nothing(node)})
    remaining.line = fields.line
    return remaining


def entries(top: Fields, key: str) -> Fields:
    """The entries under a key that may be absent or empty."""
    return expect(present(top).get(key) or Fields(), Fields, f"`{key}`")


def sentence(node: Node | str, what: str) -> Text:
    """A single value on one line. Nothing is empty text."""
    value = node if isinstance(node, str) else expect(node, Text, what)
    _check_lines(value, what)
    text = _like(value, "" if is_nothing(value) else " ".join(value.split()))
    if CONTROL.search(text):
        raise fault(node, tr("{what} holds a control character", what=what), tr("Remove it"))
    return text


def _like(source: str, words: str, lines_down: int = 0) -> Text:
    """Other words, in the place and the style of a value."""
    text = Text(words)
    if isinstance(source, Text):
        text.line = source.line + lines_down
        text.plain = source.plain
    return text


def _check_lines(value: str, what: str) -> None:
    """YAML adds any line that is indented further to the plain value before it."""
    if not isinstance(value, Text):
        return
    for down, line in enumerate(value.typed_lines[1:], 1):
        if not line:
            cause = tr("{what} runs on past an empty line", what=what)
            remedy = tr("Correct the indentation after that line, or put the whole value in quotes")
            raise InputError(cause, remedy, at_line(value.line + down))
        if ITEM.match(line):
            cause = tr("{line} could be an item of its own, or the rest of the line before", line=quoted(line))
            remedy = tr("Line it up with the other items, or put the whole value in quotes")
            raise InputError(cause, remedy, at_line(value.line + down))


def name(node: Node | str, what: str) -> Text:
    if not isinstance(node, str):
        remedy = tr("Put a name that has brackets, braces or a colon in quotes")
        raise fault(node, tr("{what} must be a name", what=what), remedy)
    if node and is_nothing(node):
        cause = tr("{what} is {word}, which means nothing", what=what, word=node)
        raise fault(node, cause, tr("Put it in quotes if it is a name"))
    text = sentence(node, what)
    if isinstance(node, Text) and node.typed_lines:
        cause = tr("{name} stands on several lines, and could be one name or several", name=quoted(text))
        raise fault(node, cause, tr("Give each name its own comma or dash, or put the one name in quotes"))
    if not 0 < len(text) <= LONGEST_NAME:
        cause = tr("{what} has {count} characters", what=what, count=len(text))
        raise fault(node, cause, tr("Give it 1 to {most}", most=LONGEST_NAME))
    return text


def items(listed: Items, exact: bool) -> list[Node]:
    """Inside `[…]`, any comma outside quotes parts them. YAML itself knows only the narrow one."""
    found: list[Node] = []
    for item in listed:
        if listed.bracketed and not exact and isinstance(item, Text) and item.plain and COMMA.search(item):
            found += _parted(item)
        else:
            found.append(item)
    return found


def _parted(text: Text) -> list[Text]:
    """The pieces between its commas, each with its own line."""
    pieces, down = [], 0
    for typed in COMMA.split("\n".join(text.typed_lines) or " ".join(text.split())):
        if words := typed.strip():
            piece = _like(text, words, down + typed[: typed.index(words)].count("\n"))
            piece.typed_lines = words.split("\n") if "\n" in words else ()
            pieces.append(piece)
        down += typed.count("\n")
    return pieces


def names(node: Node, what: str, exact: bool) -> list[Text]:
    """A list of names. Without its brackets, commas still part them."""
    listed: Sequence[Node]
    if isinstance(node, Text):
        _check_lines(node, what)
        listed = _parted(node)
    else:
        listed = items(expect(node, Items, what), exact)
    each = tr("a name in {what}", what=what)
    return [name(item, each) for item in listed if not is_nothing(item)]


def kept(text: str, exact: bool) -> str:
    """A name for the puzzle to keep. `write` gives an exact one as it stood, and any other so that it reads back."""
    if exact:
        return Quoted(text) if isinstance(text, Text) and not text.plain else str(text)
    return Quoted(text) if COMMA.search(text) else str(text)


def distinct(listed: Sequence[Text], what: str, exact: bool) -> list[str]:
    seen = Spellings(exact=exact)
    for text in listed:
        if text in seen:
            cause = tr("the {what} {name} appears twice", what=what, name=quoted(text))
            raise fault(text, cause, tr("Give each its own name"))
        seen.add(text)
    spelled = set[str](listed)
    for text in listed:
        if text.endswith("!") and text[:-1] in spelled:
            cause = tr("in a trace, {name} would deny {other}", name=quoted(text + "="), other=quoted(text[:-1]))
            raise fault(text, cause, tr("Rename one"))
    return [kept(text, exact) for text in listed]


def write(puzzle: Puzzle, /, **fields: Any) -> str:
    """Empty fields are left out."""
    import yaml

    document = {"kind": puzzle.kind, "title": str(puzzle.title), **fields}
    return yaml.dump(
        {key: value for key, value in document.items() if value},
        Dumper=_dumper(),
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=1 << 16,
    ).rstrip()


@cache
def _dumper() -> Any:
    import yaml

    def represent_list(dumper: Any, members: list[Any]) -> Any:
        node = dumper.represent_list(members)
        for member, child in zip(members, node.value, strict=True):
            if isinstance(member, Quoted):
                child.style = "'"
        return node

    dumper: Any = type("Dumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {})
    dumper.add_representer(Quoted, lambda its, text: its.represent_str(str(text)))
    dumper.add_representer(list, represent_list)
    return dumper
