"""Values and unknowns. A value is its text, a number too."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from rizume.puzzles.logic.syntax import SIGNS

Binding = Mapping[str, str]


def shown(value: str) -> str:
    """In quotes where it could be taken for an unknown, or for more than one value."""
    plain = re.fullmatch(r"[^\W_][\w .-]*|-[\d.]+", value) and not value[0].isupper() and value not in SIGNS
    return value if plain else json.dumps(value, ensure_ascii=False)


class Unknown(NamedTuple):
    """Each `_` gets a name of its own, which starts with a space."""

    name: str

    @property
    def nameless(self) -> bool:
        return self.name.startswith(" ")

    @property
    def said(self) -> str:
        return "_" if self.nameless else self.name
