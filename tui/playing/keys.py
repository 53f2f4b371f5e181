"""The keys of these screens. Digits are not among them: a `Keypad` reads those."""

from rizume.tui.keys import EVERYWHERE, Key

MOVING = Key("cursor", "← ↑ ↓ →", {"up": "go(-1, 0)", "down": "go(1, 0)", "left": "go(0, -1)", "right": "go(0, 1)"})
LAST = [
    Key("read", "PgUp PgDn", {"pagedown": "read(3)", "pageup": "read(-3)"}),
    *(key for key in EVERYWHERE if key.name not in ("open", "paste")),
]
PLAYING = [
    MOVING,
    Key("write", "1-9", {}),
    Key("erase", "0 Del", {"0,backspace,delete,full_stop": "erase"}),
    Key("pencil", "Space m", {"space,m": "pencil"}),
    Key("fill-marks", "a", {"a": "move('fill_marks')"}),
    Key("clear-marks", "c", {"c": "move('clear_marks')"}),
    Key("undo", "u", {"u,ctrl+z": "move('undo')"}),
    Key("redo", "r", {"r,ctrl+y": "move('redo')"}),
    Key("restart", "x", {"x": "move('restart')"}),
    Key("hint", "h", {"h": "hint"}),
    Key("take", "Enter", {"enter": "take"}),
    Key("hint-lesson", "l", {"l": "lesson"}),
    Key("watch-rest", "w", {"w": "watch"}),
    Key("save", "s", {"s,ctrl+s": "save"}),
    Key("put-away", "Esc", {"escape": "back"}),
    *LAST,
]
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
