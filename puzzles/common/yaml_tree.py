"""YAML as plain strings, lists and maps that remember their lines.

Nothing is constructed or converted, so `NO` and `on` stay names. Aliases, repeated keys and deep nesting are refused.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from rizume.engine.errors import InputError, quoted, unknown
from rizume.engine.translatable import at_line, tr

DEEPEST = 40
LINE_BREAK = "\r\n|[\n\r\x85\u2028\u2029]"


class Text(str):
    line = 0
    #: Whether it stands without quotes or a tag.
    plain = False
    #: For a plain value that runs over several lines: its part of each.
    typed_lines: Sequence[str] = ()


class Items(list["Node"]):
    line = 0
    #: Whether it stands in `[…]`.
    bracketed = False


class Fields(dict[Text | str, "Node"]):
    line = 0


Node = Text | Items | Fields
N = TypeVar("N", Text, Items, Fields)
SHAPES = {Text: tr("a single value"), Items: tr("a list"), Fields: tr("`name: value` entries")}


def fault(node: Node | str, cause: str, remedy: str = "") -> InputError:
    """An error at the line of a node."""
    return InputError(cause, remedy, place_of(node))


def place_of(node: Node | str) -> str:
    return at_line(getattr(node, "line", 0))


def expect(node: Node, shape: type[N], what: str) -> N:
    if not isinstance(node, shape):
        raise fault(
            node, tr("{what} must be {shape}, not {found}", what=what, shape=SHAPES[shape], found=SHAPES[type(node)])
        )
    return node


def require(fields: Fields, key: str, shape: type[N]) -> N:
    if key not in fields:
        remedy = tr("Add `{key}:` with {shape}", key=key, shape=SHAPES[shape])
        raise fault(fields, tr("`{key}` is missing", key=key), remedy)
    return expect(fields[key], shape, f"`{key}`")


def only(fields: Fields, *known: str) -> None:
    for key in fields:
        if key not in known:
            raise unknown(tr("key"), key, known, place_of(key))


def number(node: Node, what: str) -> float:
    text = expect(node, Text, what)
    try:
        if 0 <= (value := float(text)) < float("inf"):
            return value
    except ValueError:
        pass
    raise fault(node, tr("{what} must be a number from 0 up, not {found}", what=what, found=quoted(text)))


def whole(node: Node, what: str) -> int:
    if not (value := number(node, what)).is_integer():
        raise fault(node, tr("{what} must be a whole number, not {found}", what=what, found=value))
    return int(value)


def load(text: str) -> Node:
    """The one document in the text. An empty document is empty text."""
    import yaml

    lines = re.split(LINE_BREAK, text.removeprefix("\ufeff"))
    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        roots = [
            _node(next(events), events, lines, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        place = at_line(error.problem_mark.line + 1) if error.problem_mark else ""
        remedy = tr("Check the indentation, brackets and quotes there")
        raise InputError(tr("this is not valid YAML ({problem})", problem=error.problem), remedy, place) from None
    except yaml.YAMLError:
        raise InputError(tr("this is not valid YAML: it holds a control character"), tr("Remove it")) from None
    if len(roots) > 1:
        raise fault(roots[1], tr("a second YAML document starts here"), tr("Keep one to a file"))
    return roots[0] if roots else Text()


def _node(event: Any, events: Iterator[Any], lines: Sequence[str], depth: int) -> Node:
    import yaml

    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        raise InputError(tr("YAML aliases are not allowed"), tr("Write the value out"), at_line(line))
    if depth > DEEPEST:
        raise InputError(tr("nested more than {most} deep", most=DEEPEST), place=at_line(line))
    node: Node
    if isinstance(event, yaml.ScalarEvent):
        node = _text(event, lines)
    else:
        children = Items()
        children.bracketed = bool(event.flow_style)
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            children.append(_node(child, events, lines, depth + 1))
        node = children if isinstance(event, yaml.SequenceStartEvent) else _paired(children)
    node.line = line
    return node


def _text(event: Any, lines: Sequence[str]) -> Text:
    text = Text(event.value)
    start, end = event.start_mark, event.end_mark
    text.plain = not event.style and event.tag is None
    if text.plain and end.line > start.line:
        typed = [lines[start.line][start.column :], *lines[start.line + 1 : end.line], lines[end.line][: end.column]]
        text.typed_lines = [line.strip() for line in typed]
    return text


def _paired(children: Items) -> Fields:
    fields = Fields()
    for name, value in zip(children[::2], children[1::2], strict=True):
        key = expect(name, Text, tr("a key"))
        if key in fields:
            raise fault(key, tr("the key {name} appears twice", name=quoted(key)), tr("Keep one"))
        fields[key] = value
    return fields
