"""From keys to the values of cells, some of which take several keys."""

from collections.abc import Sequence
from typing import NamedTuple


class Pressed(NamedTuple):
    value: str
    #: It replaces the value of the key before: 1 and then 2 make 12.
    continues: bool


class Keypad:
    def __init__(self, values: Sequence[str]) -> None:
        self._values, self._so_far = set(values), ""

    @property
    def takes_several_keys(self) -> bool:
        return any(len(value) > 1 for value in self._values)

    def press(self, key: str) -> Pressed | None:
        """None for a key that gives no value. It ends the number."""
        before, self._so_far = self._so_far, ""
        for value in before + key, key:
            if key and value in self._values:
                self._so_far = value
                return Pressed(value, value != key)
        return None

    def end(self) -> None:
        self._so_far = ""
