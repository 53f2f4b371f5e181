"""Each screen's keys as one table, from which come its bindings, its help and its commands in the palette."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.binding import Binding, BindingType


class Key(NamedTuple):
    """`name` is its entry under `tui.help`. Where it has just one action, the command palette offers that too."""

    name: str
    shown: str
    actions: dict[str, str]


def bindings(keys: Sequence[Key]) -> list[BindingType]:
    return [Binding(pressed, action, show=False) for key in keys for pressed, action in key.actions.items()]


EVERYWHERE = [
    Key("open", "o", {"o": "open"}),
    Key("paste", "", {}),
    Key("theme", "t", {"t": "app.switch_theme"}),
    Key("commands", "Ctrl+P", {}),
    Key("help", "?", {"question_mark": "help"}),
    Key("quit", "q", {"q": "app.quit"}),
]
LIBRARY = [
    Key("choose", "↑ ↓", {}),
    Key("kind", "← →", {"right,tab": "group(1)", "left,shift+tab": "group(-1)"}),
    Key("watch", "Enter", {"enter": "watch"}),
    Key("game", "p", {"p": "play"}),
    Key("go-on", "g", {"g": "go_on"}),
    Key("new", "n", {"n": "new"}),
    Key("type-in", "e", {"e": "type_in"}),
    Key("sample-lesson", "l", {"l": "lesson"}),
    Key("back", "Esc", {"escape": "back"}),
    *EVERYWHERE,
]
REPLAY = [
    Key("step", "← →", {"right": "move(1)", "left": "move(-1)"}),
    Key("start", "Home", {"home": "start"}),
    Key("finish", "End", {"end": "finish"}),
    Key("next-hard", "n", {"n": "hard(1)"}),
    Key("last-hard", "N", {"N": "hard(-1)"}),
    Key("hardest", "h", {"h": "hardest"}),
    Key("key-step", "k", {"k": "key_step"}),
    Key("steps", "s", {"s": "steps"}),
    Key("play", "Space", {"space": "play"}),
    Key("faster", "+", {"plus,equals_sign": "speed(1)"}),
    Key("slower", "-", {"minus": "speed(-1)"}),
    Key("enter", "Enter", {"enter": "enter"}),
    Key("back", "Esc", {"escape,backspace": "back"}),
    Key("lesson", "l", {"l": "lesson"}),
    Key("others", "a", {"a": "others"}),
    Key("count", "c", {"c": "count_on"}),
    Key("paint", "p", {"p": "paint"}),
    Key(
        "layer",
        "1-9 [ ]",
        {str(n + 1): f"layer({n})" for n in range(9)}
        | {"right_square_bracket": "next_layer(1)", "left_square_bracket": "next_layer(-1)"},
    ),
    Key("zoom", "z", {"z": "zoom"}),
    Key("read", "↑ ↓", {"down": "read(1)", "up": "read(-1)"}),
    Key(
        "pan",
        "Shift+←↑↓→",
        {"shift+right": "pan(8, 0)", "shift+left": "pan(-8, 0)", "shift+down": "pan(0, 4)", "shift+up": "pan(0, -4)"},
    ),
    Key("samples", "b", {"b": "samples"}),
    *EVERYWHERE,
]
