"""Draw docs/replay.svg from the running app: `make screenshot`.

Every character gets its own place, and lines and bars are shapes, so the picture needs no particular font.
"""

import asyncio
import os
from collections.abc import Iterator
from html import escape
from pathlib import Path

from rich.cells import cell_len
from textual.strip import Strip

from rizume.formats.reading import Reading
from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.replay.difficulty_bars import BARS
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay
from rizume.tui.theme import DARK
from rizume.view.terminal.pen import HEAVY, LIGHT

SAMPLE, LINKS = "dynamic-chain", 4
COLUMNS, LINES = 142, 41
#: In pixels: a character's box, the frame around the terminal, and the title bar.
WIDE, HIGH, FRAME, TITLE = 9, 18, 10, 30
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"


async def photograph() -> list[Strip]:
    """At the chain whose length is nearest to LINKS."""
    settings = Settings()
    storyboard = LiveStoryboard(settings.solve(Reading().one(SAMPLE)), settings)
    replay = Replay(storyboard, SAMPLE)
    async with Rizume(lambda: replay).run_test(size=(COLUMNS, LINES)) as pilot:
        misses = [abs(len(step.chain) - 2 * LINKS) for step in storyboard.steps]
        replay.go_to(misses.index(min(misses)) + 1)
        await pilot.pause()
        return replay._compositor.render_strips()


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def outline(char: str, x: int, y: int) -> str:
    """The path of a bar or of a joint between lines; nothing for any other character."""
    if char in BARS:
        height = HIGH * BARS.index(char) / 8
        return box(x, y + HIGH - height, WIDE, height)
    for joints, pen in (LIGHT, 1), (HEAVY, 2):
        if char in joints:
            left, top = x + (WIDE - pen) // 2, y + (HIGH - pen) // 2
            up, down = box(left, y, pen, top + pen - y), box(left, top, pen, y + HIGH - top)
            back, on = box(x, top, left + pen - x, pen), box(left, top, x + WIDE - left, pen)
            return "".join(arm for n, arm in enumerate([up, down, back, on]) if joints.index(char) >> n & 1)
    return ""


def elements(strips: list[Strip]) -> Iterator[str]:
    """One path for each color of ground, one for each color of line, and one group for each style of text."""
    grounds, shapes, texts = dict[str, str](), dict[str, str](), dict[str, str]()
    for line, strip in enumerate(strips):
        x, y = 0, line * HIGH
        for text, style, _ in strip.simplify():
            assert style
            ink, ground = (color.get_truecolor().hex if color else "" for color in (style.color, style.bgcolor))
            ink, ground = (ground, ink) if style.reverse else (ink, ground)
            if ground and ground != DARK.background:
                grounds[ground] = grounds.get(ground, "") + box(x, y, WIDE * cell_len(text), HIGH)
            look = f'fill="{ink}"' + ' font-weight="bold"' * bool(style.bold)
            for char in text:
                if char.isspace():
                    pass
                elif path := outline(char, x, y):
                    shapes[ink] = shapes.get(ink, "") + path
                else:
                    texts[look] = texts.get(look, "") + f'<text x="{x}" y="{y + HIGH - 4}">{escape(char)}</text>'
                x += WIDE * cell_len(char)
    for color, path in *grounds.items(), *shapes.items():
        yield f'<path fill="{color}" shape-rendering="crispEdges" d="{path}"/>'
    yield from (f"<g {look}>{text}</g>" for look, text in texts.items())


def picture(strips: list[Strip]) -> str:
    width, height = COLUMNS * WIDE + 2 * FRAME, LINES * HIGH + TITLE + FRAME
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' font-family="{FONTS}" font-size="15">',
        "<title>rizume replays a sudoku: a chain is numbered on the board and told in words beside it</title>",
        f'<rect width="{width}" height="{height}" rx="10" fill="{DARK.background}"/>',
        f'<text x="{width // 2}" y="20" text-anchor="middle" font-size="13" fill="#999">rizume watch {SAMPLE}</text>',
        f'<g transform="translate({FRAME} {TITLE})">',
        *elements(strips),
        "</g></svg>\n",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    Path(__file__).with_name("replay.svg").write_text(picture(asyncio.run(photograph())), encoding="utf-8")
