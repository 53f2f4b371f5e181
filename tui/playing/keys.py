"""The keys of these screens. Values are not among them: a `Keypad` reads those."""

from rizume.tui.keys import EVERYWHERE, Key

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def _arrows(action: str, held: str = "") -> dict[str, str]:
    return {held + key: f"{action}({down}, {across})" for key, (down, across) in ARROWS.items()}


MOVING = Key("cursor", "← ↑ ↓ →", _arrows("go"))
LAST = [
    Key("read", "PgUp PgDn", {"pagedown": "read(3)", "pageup": "read(-3)"}),
    *(key for key in EVERYWHERE if key.name not in ("open", "paste")),
]
#: Only a puzzle with several sorts of field lists it.
OTHER_TOOL = Key("other-tool", "e", {"e": "other_tool"})
ERASE = {"backspace,delete": "erase"}
SELECTING = [
    Key("select", "Shift+←↑↓→", _arrows("select", "shift+")),
    Key("next-empty", "Tab", {"tab": "next_empty"}),
]
COLORING = {"k": "color", "n": "next_color", "z": "move('clear_colors')"}
EVERY_GAME = [
    Key("hint", "h", {"h": "hint"}),
    Key("why", "y", {"y": "why"}),
    Key("hint-steps", "[ ]", {"left_square_bracket": "page(-1)", "right_square_bracket": "page(1)"}),
    Key("take", "Enter l", {"enter": "take", "l": "lesson"}),
    Key("undo-redo", "u r x", {"u,ctrl+z": "move('undo')", "r,ctrl+y": "move('redo')", "x": "move('restart')"}),
    Key("watch-save", "w s", {"w": "watch", "s,ctrl+s": "save"}),
    Key("put-away", "Esc", {"escape": "back"}),
    *LAST,
]
WRITING = [
    MOVING,
    *SELECTING,
    Key("write", "1-9 A-Z", {}),
    Key("erase", "0 Del", {"0,full_stop,backspace,delete": "erase"}),
    Key("pencil", "Space m", {"space,m": "pencil"}),
    Key("all-marks", "a c", {"a": "move('fill_marks')", "c": "move('clear_marks')"}),
    Key("highlight", "f", {"f": "highlight"}),
    Key("color-marks", "k j n z", {**COLORING, "j": "color_mark"}),
    *EVERY_GAME,
]
SHADING = [
    MOVING,
    *SELECTING,
    Key("shade", "Space", {"space": "shade"}),
    Key("dot", "m .", {"m,full_stop": "dot"}),
    Key("erase-shade", "Del", ERASE),
    Key("clear-dots", "c", {"c": "move('clear_crosses')"}),
    Key("color", "k n z", COLORING),
    *EVERY_GAME,
]
DRAWING = [
    MOVING,
    Key("pen", "Space", {"space": "pen"}),
    Key("draw", "Shift+←↑↓→", _arrows("draw", "shift+")),
    Key("cross-next", "m", {"m": "cross_next"}),
    Key("cross", "Ctrl+←↑↓→", _arrows("cross", "ctrl+")),
    Key("erase-lines", "Del", ERASE),
    Key("erase-line", "d", {"d": "erase_line"}),
    Key("clear-crosses", "c", {"c": "move('clear_crosses')"}),
    *EVERY_GAME,
]
BOXING = [
    MOVING,
    Key("corner", "Space", {"space": "corner"}),
    Key("stretch", "Shift+←↑↓→", _arrows("stretch", "shift+")),
    Key("erase-box", "Del", ERASE),
    *EVERY_GAME,
]
#: For the command palette: the entries under `tui.help` of the actions that share a line of the help.
COMMANDS = {
    "take": "take-hint",
    "lesson": "hint-lesson",
    "move('undo')": "undo",
    "move('redo')": "redo",
    "move('restart')": "restart",
    "move('fill_marks')": "fill-marks",
    "move('clear_marks')": "clear-marks",
    "move('clear_colors')": "clear-colors",
    "watch": "watch-rest",
    "save": "save",
}
TYPING = [
    MOVING,
    Key("type", "1-9 A-Z", {}),
    Key("skip", "Space .", {"space,0,full_stop": "skip"}),
    Key("rub-out", "Backspace", {"backspace": "rub_out"}),
    Key("erase-typed", "Del", {"delete": "erase"}),
    Key("undo-typed", "u", {"u,ctrl+z": "undo"}),
    Key("clear-typed", "c", {"c": "clear"}),
    Key("shape", "s", {"s": "shape"}),
    Key("begin", "Enter", {"enter": "begin"}),
    Key("watch-typed", "w", {"w": "watch"}),
    Key("paste-typed", "", {}),
    Key("back", "Esc", {"escape": "back"}),
    *LAST,
]
