"""play: a puzzle to play with hints, or an empty board to type one into."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from rizume.cli import screens
from rizume.cli.flags import OPTION, option_flags, options_of, reading_of, refuse, settings_of
from rizume.cli.terminal import SOLVED, UNREADABLE, complain, show
from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import Source
from rizume.engine.translatable import tr
from rizume.formats.exact import only_entry
from rizume.formats.files import is_regular_file, origin_of, whole_text
from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.formats.stored import games
from rizume.playing.game import Game
from rizume.playing.saves import SaveFile, Saves
from rizume.playing.typed_board import TypedBoard
from rizume.view.words import Words

if TYPE_CHECKING:
    from textual.screen import Screen


def play(args: Namespace) -> int:
    settings, saves = settings_of(args), Saves()
    subject = _subject(args, saves)
    if isinstance(subject, SaveFile):
        settings.pipeline_for(subject.game.puzzle.kind)  # a faulty one is refused now, and not at the first hint
    if not screens.take_terminal():
        raise InputError(tr("playing needs a terminal"), tr("Without one, `rizume hint` helps with a position"))
    from rizume.tui.playing.starting import play as play_screen
    from rizume.tui.playing.typing_in import TypingScreen

    try:
        status = _run(
            lambda: (
                play_screen(subject, settings)
                if isinstance(subject, SaveFile)
                else TypingScreen(subject, settings, saves)
            ),
            reading_of(args),
        )
    finally:
        saved = _say_where(saves, Words(args.lang))
    return status if saved else UNREADABLE


def _run(first_screen: "Callable[[], Screen[None]]", reading: Reading) -> int:
    from rizume.tui.app import Rizume

    app = Rizume(first_screen, reading)
    app.run()
    return app.return_code or SOLVED


def _subject(args: Namespace, saves: Saves) -> SaveFile | TypedBoard:
    if args.resume and args.puzzle:
        raise InputError(tr("--resume takes no puzzle"), tr("To go on with a saved game, give just its file"))
    if args.resume:
        refuse(args, ["kind", "encoding", *option_flags(args)], "--resume")
        for path, game in saves.unfinished():
            return _named(SaveFile(game, saves, path), args.save)
        raise InputError(
            tr("there is no unfinished game in {folder}", folder=saves.folder),
            tr("Give a puzzle, or a saved game's file"),
        )
    if args.puzzle:
        return _named(_slot(args, saves), args.save)
    if args.save:
        raise InputError(tr("--save needs a puzzle"), tr("One that you type in is saved without it"))
    if args.kind:
        taken = [OPTION + option.name for option in registry.kind(args.kind).options]
        refuse(args, [name for name in option_flags(args) if name not in taken], f"--kind {args.kind}")
    return TypedBoard(args.kind, options=options_of(args))


def _slot(args: Namespace, saves: Saves) -> SaveFile:
    """A saved game goes on in its own file."""
    given, how = args.puzzle, reading_of(args)
    if not origin_of(given):
        entry = only_entry(how.entries(given))
        puzzle = entry.take()
        return saves.start(Game.of(puzzle, puzzle.title or given * (given in samples()), entry.played))
    path = Path(given) if is_regular_file(given) else None
    with whole_text(given, how.encoding) as text:
        entry = only_entry(how.pasted(text))  # a game too, so that a flag that does not fit it is refused
        if games.is_game(Source(text)):
            return SaveFile(games.read(text), saves, path)
    puzzle = entry.take()
    return saves.start(Game.of(puzzle, puzzle.title or (path.name if path else ""), entry.played))


def _named(slot: SaveFile, path: Path | None) -> SaveFile:
    if path is None or (slot.path and path.resolve() == slot.path.resolve()):
        return slot
    if path.exists():
        raise InputError(
            tr("{path} exists, and is left as it is", path=path),
            tr("Save under another name, or play that file itself"),
        )
    if not path.parent.is_dir():
        raise InputError(tr("there is no folder {folder}", folder=path.parent), tr("Make it first"))
    slot.saves.opened.remove(slot)
    return SaveFile(slot.game, slot.saves, path)


def _say_where(saves: Saves, words: Words) -> bool:
    """Returns whether all is saved. A game that no folder would take is printed, so that it is not lost."""
    for slot in saves.opened:
        if slot.fault:
            slot.save()
        if slot.fault:
            complain(words("play.printed", why=slot.fault))
            show([games.write(slot.game)])
    paths = {slot.path: slot.game for slot in saves.opened if slot.on_disk and not slot.fault}
    show([words("play.left-in" if game.won else "play.go-on", path=path) for path, game in paths.items()])
    return not any(slot.fault for slot in saves.opened)
