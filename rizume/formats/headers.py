"""The line `# rizume: kind: numberlink, rules: fill`, which states what the next puzzle's own text cannot.

To other programs it is a comment.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rizume.engine.errors import InputError, quoted, unknown
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.source import HEADER, Options
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.formats.asked import Asked
from rizume.puzzles.common.yaml_tree import Fields, Items, Text, expect, load

OPENING = "kind: "
POSITION = "position"
TITLE = "title"
#: Before the name of a column of ours, where the table has one of that name already.
OUR_PREFIX = "rizume_"


def statement(puzzle: Puzzle, title: str = "") -> str:
    """Its kind, its options and a player's position."""
    import yaml

    fields = {"kind": puzzle.kind, **puzzle.options}
    if title:
        fields[TITLE] = title
    if puzzle.position_fields:
        fields[POSITION] = puzzle.position_fields
    text: str = yaml.safe_dump(fields, default_flow_style=True, allow_unicode=True, sort_keys=False, width=1 << 30)
    return text.strip()[1:-1]


def header(puzzle: Puzzle, title: str = "") -> str:
    return f"{HEADER} {statement(puzzle, title)}"


def applied(statement: str, asked: Asked) -> Asked:
    """The user's own flags still go first."""
    fields = expect(load("{" + statement + "}"), Fields, tr("the header"))
    kind = registry.kind(str(fields.pop("kind"))).name if "kind" in fields else asked.kind
    asked.require_kind(kind)
    position = expect(fields.pop(POSITION, Fields()), Fields, tr("the position"))
    title = expect(fields.pop(TITLE, Text()), Text, f"`{TITLE}`")
    known = {option.name: option for option in registry.kind(kind).options} if kind else registry.options()
    for name in fields:
        if name not in known:
            raise unknown(tr("option"), name, ["kind", TITLE, *known])
    stated = {str(name): _value(known[name], str(text)) for name, text in fields.items()}
    played = {
        str(name): list(map(str, node)) if isinstance(node, Items) else str(node) for name, node in position.items()
    }
    return replace(asked, kind=kind, stated=stated, position=played, title=str(title))


def options_among(columns: Mapping[str, str]) -> Options:
    """The fields of a table that are options by their column's name, and have a value that the option takes."""
    stated = {}
    for name, option in registry.options().items():
        if name in columns:
            with suppress(InputError):
                stated[name] = _value(option, columns[name].lower() if option.choices else columns[name])
    return stated


def check_choices(columns: Mapping[str, str], puzzle: Puzzle) -> None:
    """A word under the name of one of the puzzle's own options must be a choice of it. A number is other data."""
    for option in registry.kind(puzzle.kind).options:
        text = columns.get(option.name, "")
        if option.choices and any(map(str.isalpha, text)):
            _value(option, text.lower())


def _value(option: Option, text: str) -> Any:
    try:
        value = option.type(text)
    except ValueError:
        raise InputError(tr("`{name}` cannot be {value}", name=option.name, value=quoted(text))) from None
    if option.choices and value not in option.choices:
        raise unknown(tr("value of {name}:", name=option.name), text, option.choices)
    return value
