"""Titles that name a kind, such as `Nurikabe 12`. Many kinds are grids of numbers, and little else tells them apart."""

import re

from rizume.engine.kinds import registry
from rizume.puzzles.common.characters import narrow

LONGEST = 60


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", narrow(text).casefold())


def kind_named(title: str) -> str | None:
    """The kind whose name it begins with, unless it has another's too."""
    text = _plain(title).lstrip("#*/[【「(\"' ")
    if len(text) > LONGEST:
        return None
    named = {
        kind.name: found.start()
        for kind in registry.kinds().values()
        for name in [kind.name, *kind.titles]
        if (found := re.search(rf"(?<![a-z]){re.escape(_plain(name))}s?(?![a-z])", text))
    }
    return next(iter(named)) if list(named.values()) == [0] else None
