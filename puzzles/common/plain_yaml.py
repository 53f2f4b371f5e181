"""The plainest YAML, read without PyYAML, whose import costs more than an easy solve.

It knows maps and lists by indentation, and values on one line, in `|` or in `>-`. At anything else, faults included,
the whole text goes to `yaml_tree.load`, so the two never differ.
"""

from rizume.engine.regex import regex
from rizume.puzzles.common.yaml_tree import DEEPEST, Fields, Items, Node, Text, load

ENTRY = regex(r'("?)(\w[\w.-]{,99})\1:(?: +|$)')
QUOTED = regex(r'"([^"\\]*)"')
WORD = regex(r"[^-\s?:,\[\]{}#&*!|>'\"%@`](?: ?[^\s?:,\[\]{}#])*")
INDICATORS = "-?:,[]{}#&*!|>'\"%@`"


class _NotPlain(Exception):
    """PyYAML must read it."""


def load_plain(text: str) -> Node:
    """What `load` gives."""
    try:
        return _Lines(text).document()
    except _NotPlain:
        return load(text)


def _require(condition: object) -> None:
    if not condition:
        raise _NotPlain


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class _Lines:
    def __init__(self, text: str) -> None:
        _require(" \n" not in text + "\n" and text.replace("\n", "").isprintable())
        self._lines = text.split("\n")
        self._taken = 0

    def document(self) -> Node:
        _require(self._next_indent() == 0)
        return self._fields(0)

    def _next_indent(self) -> int:
        """Moves past blank lines and comments. It is -1 at the end."""
        while self._taken < len(self._lines):
            line = self._lines[self._taken]
            if line.lstrip(" ")[:1] not in ("", "#"):
                return _indent(line)
            self._taken += 1
        return -1

    def _fields(self, indent: int) -> Fields:
        _require(indent < DEEPEST // 2)
        fields = Fields()
        fields.line = self._taken + 1
        while (found := self._next_indent()) == indent:
            line = self._lines[self._taken]
            self._taken += 1
            if not (entry := ENTRY.match(line, indent)) or entry[2] in fields:
                raise _NotPlain
            key = self._text(entry[2], plain=not entry[1])
            fields[key] = self._value(line[entry.end() :], indent)
        _require(found < indent)
        return fields

    def _items(self, indent: int) -> Items:
        items = Items()
        items.line = self._taken + 1
        while (found := self._next_indent()) == indent:
            line = self._lines[self._taken]
            _require(line.startswith("- ", indent))
            if ENTRY.match(line, indent + 2):
                self._lines[self._taken] = line.replace("-", " ", 1)
                items.append(self._fields(indent + 2))
            else:
                self._taken += 1
                items.append(self._on_one_line(line[indent + 2 :]))
        _require(found < indent)
        return items

    def _value(self, rest: str, indent: int) -> Node:
        if rest in ("|", ">-"):
            return self._paragraph(indent, folded=rest == ">-")
        if rest:
            return self._on_one_line(rest)
        inner = self._next_indent()
        _require(inner > indent)
        return self._items(inner) if self._lines[self._taken][inner] == "-" else self._fields(inner)

    def _paragraph(self, indent: int, folded: bool) -> Text:
        first = end = self._taken
        inner = _indent(self._lines[first]) if first < len(self._lines) else 0
        _require(inner > indent)
        while end < len(self._lines) and (not self._lines[end] or _indent(self._lines[end]) >= inner):
            end += 1
        body = "\n".join(line[inner:] for line in self._lines[first:end]).rstrip("\n")
        _require(not folded or ("\n\n" not in body and "\n " not in body))
        ending = "\n" if first + body.count("\n") + 1 < len(self._lines) else ""
        text = self._text(body.replace("\n", " ") if folded else body + ending, plain=False)
        self._taken = end
        return text

    def _on_one_line(self, rest: str) -> Node:
        if rest[0] in '"[{':
            node, end = self._bracketed(rest, 0, depth=0)
            _require(end == len(rest))
            return node
        _require(rest[0] not in INDICATORS + " " and ": " not in rest and " #" not in rest and rest[-1] != ":")
        return self._text(rest, plain=True)

    def _bracketed(self, line: str, at: int, depth: int) -> tuple[Node, int]:
        """The value that starts here, and where it ends."""
        if found := WORD.match(line, at):
            return self._text(found[0], plain=True), found.end()
        if found := QUOTED.match(line, at):
            return self._text(found[1], plain=False), found.end()
        _require(line.startswith(("[", "{"), at) and depth < 2)
        node = Items() if line[at] == "[" else Fields()
        node.line = self._taken
        at += 1
        while True:
            if isinstance(node, Items):
                node.bracketed = True
                item, at = self._bracketed(line, at, depth + 1)
                node.append(item)
            elif (entry := ENTRY.match(line, at)) and entry[2] not in node:
                node[self._text(entry[2], plain=not entry[1])], at = self._bracketed(line, entry.end(), depth + 1)
            else:
                raise _NotPlain
            if line.startswith("]" if isinstance(node, Items) else "}", at):
                return node, at + 1
            _require(line.startswith(", ", at))
            at += 2

    def _text(self, value: str, plain: bool) -> Text:
        """On the line that was taken last."""
        text = Text(value)
        text.line, text.plain = self._taken, plain
        return text
