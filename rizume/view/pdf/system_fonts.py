"""Where this computer keeps fonts that may have Japanese."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

#: Those of macOS and Windows, which have no fontconfig.
USUAL = (
    "/System/Library/Fonts/ヒラギノ角ゴシック W3.ttc",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "$WINDIR/Fonts/YuGothM.ttc",
    "$WINDIR/Fonts/meiryo.ttc",
    "$WINDIR/Fonts/msgothic.ttc",
)
MOST_MATCHES = 4
FACE_BITS = 0xFFFF  # above them, fontconfig numbers the weights of a variable font


class Face(NamedTuple):
    path: Path
    #: Its number in a file that holds several.
    number: int = 0


def japanese_faces() -> Iterator[Face]:
    """The likeliest first. fontconfig always names some font, so the caller must look at its letters."""
    paths = (Path(os.path.expandvars(name)) for name in USUAL)
    yield from (Face(path) for path in paths if path.is_file())
    command = ["fc-match", "--sort", "--format", "%{index} %{file}\n", "sans-serif:lang=ja"]
    try:
        matches = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL).stdout
    except OSError:
        return
    for line in os.fsdecode(matches).splitlines()[:MOST_MATCHES]:
        number, _, name = line.partition(" ")
        if number.isdecimal():
            yield Face(Path(name), int(number) & FACE_BITS)
