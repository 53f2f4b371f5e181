"""A puzzle while it is being typed in."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rizume.atomic_write import write_whole
from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.blank import Blank, Typed
from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import NOTHING
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.formats.exact import read_puzzle
from rizume.formats.samples import kinds_in_order


def blanks() -> dict[str, type[Blank]]:
    """The kinds that can be typed in."""
    return {kind: blank for kind in kinds_in_order() if (blank := registry.kind(kind).blank)}


class TypedBoard:
    """Without choices, the board has its usual shape."""

    def __init__(self, kind: str | None = None, choices: Sequence[str] = (), options: Options = NOTHING) -> None:
        self.options = options
        self.kind = kind or next(iter(blanks()))
        if self.kind not in blanks():
            raise InputError(
                tr("a {kind} puzzle has no board to type into", kind=self.kind),
                tr("Choose from: {names}", names=", ".join(blanks())),
            )
        self.choices = list(choices or [dial.usual for dial in blanks()[self.kind].dials])
        self.blank = blanks()[self.kind](*self.choices)
        self.spots = sorted(self.blank.draw({}).cells)
        self.history: list[Typed] = [{}]

    @property
    def typed(self) -> Typed:
        return self.history[-1]

    def put(self, spot: Spot, value: str) -> bool:
        """An empty value erases. Returns whether that changed anything."""
        return self._become({at: text for at, text in {**self.typed, spot: value}.items() if text})

    def clear(self) -> bool:
        return self._become({})

    def undo(self) -> bool:
        if len(self.history) == 1:
            return False
        self.history.pop()
        return True

    def _become(self, typed: Typed) -> bool:
        if typed == self.typed:
            return False
        self.history.append(typed)
        return True

    def puzzle(self) -> Puzzle:
        """The shape may have been changed to another kind than the options were meant for."""
        taken = {option.name for option in registry.kind(self.kind).options}
        options = {name: value for name, value in self.options.items() if name in taken}
        return read_puzzle(self.kind, self.blank.write(self.typed), options)

    def fault(self) -> InputError | None:
        try:
            self.puzzle()
        except InputError as error:
            return error.unplaced
        return None

    def picture(self, fault: InputError | None = None) -> Picture:
        picture = self.blank.draw(self.typed)
        named = set(re.findall(r"\w+", fault.cause if fault else ""))
        for cell in picture.cells.values():
            if cell.name in named:
                cell.role = cell.shade = "broken"
        return picture

    def _file(self, folder: Path) -> Path:
        return folder / "typed" / f"{'_'.join([self.kind, *self.choices])}.json"

    def keep(self, folder: Path) -> None:
        """The last board typed of each shape outlives the app. Raises OSError."""
        if self.typed:
            self._file(folder).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._file(folder), json.dumps([[*spot, text] for spot, text in self.typed.items()]).encode())

    def recall(self, folder: Path) -> bool:
        """Put that board behind the empty one, where undo finds it."""
        with suppress(OSError, ValueError, TypeError):
            kept = {(row, column): text for row, column, text in json.loads(self._file(folder).read_bytes())}
            if kept and all(spot in self.spots and text in self.blank.values for spot, text in kept.items()):
                self.history.insert(0, kept)
                return True
        return False
