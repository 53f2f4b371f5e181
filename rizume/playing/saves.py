"""Where games are kept. A save replaces a file only once it is whole, and only if the file is still that game's."""

import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from rizume.atomic_write import write_whole
from rizume.engine.errors import InputError, system_reason
from rizume.engine.translatable import joined
from rizume.formats.stored import games
from rizume.playing.game import Game
from rizume.text_files import read_file

HOME_VARIABLE = "RIZUME_GAMES"


class SaveFile:
    """A game and its file. A game without one gets a place among the saves when it is first saved."""

    def __init__(self, game: Game, saves: "Saves", path: Path | None = None) -> None:
        self.game = game
        self.saves = saves
        self.path = path
        #: Why the last save failed, if it did.
        self.fault = ""
        self._stamp = self._current_stamp()
        saves.opened.append(self)

    @property
    def on_disk(self) -> bool:
        return self._stamp is not None

    def _current_stamp(self) -> tuple[int, int, int] | None:
        with suppress(OSError):
            if self.path:
                status = self.path.stat()
                return status.st_ino, status.st_mtime_ns, status.st_size
        return None

    def save(self) -> None:
        """Where its file cannot be written, or someone else has written it since, the game moves to a new one."""
        text = games.write(self.game)
        try:
            if not self._replace(text):
                self.path = self.saves.add(self.game, text)
            self._stamp = self._current_stamp()
            self.fault = ""
        except OSError as error:
            self.fault = self.saves.refusal(error)

    def save_time(self) -> None:
        """Time alone is no reason for a new file."""
        if self.on_disk and self._replace(games.write(self.game)):
            self._stamp = self._current_stamp()
            self.fault = ""

    def _replace(self, text: str) -> bool:
        if self.path is None or self._current_stamp() != self._stamp:
            return False
        try:
            if not self.on_disk:
                self.path.touch(exist_ok=False)
            elif not os.access(self.path, os.W_OK):
                return False
            write_whole(self.path, text.encode())
        except OSError:
            return False
        return True


class Saves:
    """The folder for games that the player has not named."""

    def __init__(self, folder: Path | None = None) -> None:
        from platformdirs import user_data_path

        self.folder = folder or Path(os.environ.get(HOME_VARIABLE) or user_data_path("rizume", False) / "games")
        self.opened: list[SaveFile] = []

    def refusal(self, error: OSError) -> str:
        """Why the folder took no file."""
        return joined([str(self.folder), system_reason(error)], ": ")

    def start(self, new: Game) -> SaveFile:
        """The unfinished game that began as this one does, if there is one."""
        for path, game in self._unfinished(f"{_stem(new)}*.json"):
            if _stem(game) == _stem(new):
                return SaveFile(game, self, path)
        return SaveFile(new, self)

    def unfinished(self) -> Iterator[tuple[Path, Game]]:
        """The last played first."""
        return self._unfinished("*.json")

    def _unfinished(self, pattern: str) -> Iterator[tuple[Path, Game]]:
        paths = [path for path in self.folder.glob(pattern) if path.is_file()]
        for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns):
            with suppress(InputError):
                game = games.read(read_file(path))
                if not game.won:
                    yield path, game

    def add(self, game: Game, text: str) -> Path:
        """Under a name that no file has."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            suffix = f"-{number}" if number > 1 else ""
            path = self.folder / f"{_stem(game)}{suffix}.json"
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        try:
            write_whole(path, text.encode())
        except OSError:
            path.unlink()
            raise
        return path


def _stem(game: Game) -> str:
    """The same for all games that start alike."""
    puzzle = game.puzzle
    start = game.history[0]
    parts = [puzzle.write(), f"{start.entries:x}", f"{start.marks:x}", *puzzle.names(start.crosses)]
    parts += [f"{name}={value}" for name, value in sorted({**puzzle.options, **puzzle.position_fields}.items())]
    return f"{puzzle.kind}-{sha256(' '.join(parts).encode()).hexdigest()[:8]}"
