"""YAML as plain strings, lists and maps that remember their lines.

Nothing is constructed or converted, so `NO` and `on` stay names. Aliases, repeated keys and deep nesting are refused.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

from rizume.engine.errors import InputError, quoted, unknown

DEEPEST = 40


class Text(str):
    line = 0


class Items(list["Node"]):
    line = 0


class Fields(dict[Text | str, "Node"]):
    line = 0


Node = Text | Items | Fields
N = TypeVar("N", Text, Items, Fields)
SHAPES = {Text: "a single value", Items: "a list", Fields: "`name: value` entries"}


def fault(node: Node | str, cause: str, remedy: str = "") -> InputError:
    """An error at the line of a node."""
    return InputError(cause, remedy, place_of(node))


def place_of(node: Node | str) -> str:
    line = getattr(node, "line", 0)
    return f"line {line}" if line else ""


def expect(node: Node, shape: type[N], what: str) -> N:
    if not isinstance(node, shape):
        raise fault(node, f"{what} must be {SHAPES[shape]}, not {SHAPES[type(node)]}")
    return node


def require(fields: Fields, key: str, shape: type[N]) -> N:
    if key not in fields:
        raise fault(fields, f"`{key}` is missing", f"Add `{key}:` with {SHAPES[shape]}")
    return expect(fields[key], shape, f"`{key}`")


def only(fields: Fields, *known: str) -> None:
    for key in fields:
        if key not in known:
            raise unknown("key", key, known, place_of(key))


def number(node: Node, what: str) -> float:
    text = expect(node, Text, what)
    try:
        if 0 <= (value := float(text)) < float("inf"):
            return value
    except ValueError:
        pass
    raise fault(node, f"{what} must be a number from 0 up, not {quoted(text)}")


def whole(node: Node, what: str) -> int:
    if not (value := number(node, what)).is_integer():
        raise fault(node, f"{what} must be a whole number, not {value}")
    return int(value)


def load(text: str) -> Node:
    """The one document in the text. An empty document is empty text."""
    import yaml

    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        roots = [_node(next(events), events, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        place = f"line {error.problem_mark.line + 1}" if error.problem_mark else ""
        remedy = "Check the indentation, brackets and quotes there"
        raise InputError(f"this is not valid YAML ({error.problem})", remedy, place) from None
    except yaml.YAMLError:
        raise InputError("this is not valid YAML: it holds a control character", "Remove it") from None
    if len(roots) > 1:
        raise fault(roots[1], "a second YAML document starts here", "Keep one to a file")
    return roots[0] if roots else Text()


def _node(event: Any, events: Iterator[Any], depth: int) -> Node:
    import yaml

    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        raise InputError("YAML aliases are not allowed", "Write the value out", f"line {line}")
    if depth > DEEPEST:
        raise InputError(f"nested more than {DEEPEST} deep", place=f"line {line}")
    node: Node
    if isinstance(event, yaml.ScalarEvent):
        node = Text(event.value)
    else:
        children = Items()
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            children.append(_node(child, events, depth + 1))
        node = children if isinstance(event, yaml.SequenceStartEvent) else _paired(children)
    node.line = line
    return node


def _paired(children: Items) -> Fields:
    fields = Fields()
    for name, value in zip(children[::2], children[1::2], strict=True):
        key = expect(name, Text, "a key")
        if key in fields:
            raise fault(key, f"the key {quoted(key)} appears twice", "Keep one")
        fields[key] = value
    return fields
