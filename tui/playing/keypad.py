"""From keys to the values of cells, some of which take several keys."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

NUMBER = re.compile(r"-?\d+(?:[./]\d+)?")


class Pressed(NamedTuple):
    #: Empty where the keys so far only begin one.
    value: str
    #: It replaces the value of the key before: 1 and then 2 make 12.
    continues: bool


def are_names(values: Sequence[str]) -> bool:
    return not all(map(NUMBER.fullmatch, values))


class Keypad:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """`spellings` has the value that each run of keys gives."""
        beginnings = (keys[:length] for keys in spellings for length in range(1, len(keys)))
        self._values = {**dict.fromkeys(beginnings, ""), **spellings}
        self._so_far = ""

    @classmethod
    def spelling(cls, values: Sequence[str]) -> Self:
        """Each value is typed as it is."""
        return cls({value: value for value in values})

    @classmethod
    def choosing(cls, names: Sequence[str]) -> Self:
        """Each name goes by its number in the list, and by any beginning. A capital tells that from a command."""
        typed = {name: name[:1].upper() + name[1:].lower() for name in reversed(names) if name[:1].isalpha()}
        beginnings = {keys[:length]: name for name, keys in typed.items() for length in range(1, len(keys))}
        whole = {keys: name for name, keys in typed.items()}
        return cls(beginnings | whole | {str(number): name for number, name in enumerate(names, 1)})

    @property
    def takes_several_keys(self) -> bool:
        return any(len(keys) > 1 for keys in self._values)

    def press(self, key: str) -> Pressed | None:
        """None for a key that is no part of a value. It ends the one before."""
        before = self._so_far
        self._so_far = ""
        for keys in before + key, key:
            if key and keys in self._values:
                self._so_far = keys
                return Pressed(self._values[keys], keys != key)
        return None

    def end(self) -> None:
        self._so_far = ""
