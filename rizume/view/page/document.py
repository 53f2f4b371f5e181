"""The page itself: the player's markup, style and script around a playbook."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from rizume.view.page.playbook import Playbook
from rizume.view.scenes.palette import GROUNDS, ROLE_COLORS, as_hex
from rizume.view.walkthrough import Walkthrough, document_title
from rizume.view.words import printable

FRAME_STYLE = "box-sizing: border-box; width: 100%; height: 680px; border: 1px solid #8884; border-radius: 8px"


class _Markup(Template):
    """A field with a dot in its name is a key of the wording: `${page.next}`."""

    braceidpattern = r"[a-z.-]+"


def page(walkthroughs: list[Walkthrough], title: str = "") -> str:
    """Several puzzles get a menu to choose from."""
    words = walkthroughs[0].words
    playbook = Playbook(walkthroughs)
    style = _colors({*GROUNDS, *ROLE_COLORS, *playbook.paints}) + _asset("player.css")
    script = _asset("player.js")
    markup = _Markup(_asset("player.html"))
    labels = {key: escape(words(key)) for key in markup.get_identifiers() if "." in key}
    return markup.substitute(
        labels,
        language=words.language,
        title=escape(printable(document_title(walkthroughs, title))),
        policy=_policy(style, script),
        style=style,
        script=script,
        playbook=json.dumps(playbook.data(), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def framed(walkthrough: Walkthrough) -> str:
    """For a notebook. In a sandbox of its own, its keys, styles and script reach nothing else."""
    title = escape(printable(walkthrough.title))
    source = escape(page([walkthrough]))
    return f'<iframe title="{title}" sandbox="allow-scripts" style="{FRAME_STYLE}" srcdoc="{source}"></iframe>'


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _colors(paints: Iterable[str]) -> str:
    """A printed page is light whatever the screen shows."""
    names = sorted(paints)
    light, dark = ("".join(f"--{name}:{as_hex(name, is_dark)};" for name in names) for is_dark in (False, True))
    return f":root{{{light}}}\n@media screen{{:root.dark{{{dark}}}}}\n"


def _policy(style: str, script: str) -> str:
    """It allows no request, and no style or script but these. The one image is the empty icon."""
    style_hash, script_hash = (b64encode(sha256(text.encode()).digest()).decode() for text in (style, script))
    return (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
