"""play: a puzzle to play with hints, or an empty board to type one into."""

from argparse import Namespace
from functools import partial
from pathlib import Path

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
from rizume.settings import Settings
from rizume.view.words import Words


def play(args: Namespace) -> int:
    settings = settings_of(args)
    saves = Saves()
    subject = _subject(args, saves)
    if isinstance(subject, SaveFile):
        settings.pipeline_for(subject.game.puzzle.kind)  # a faulty one is refused now, and not at the first hint
    if not screens.take_terminal():
        raise InputError(tr("playing needs a terminal"), tr("Without one, `rizume hint` helps with a position"))
    try:
        status = _run(subject, settings, saves, reading_of(args))
    finally:
        saved = _say_where(saves, Words(args.lang))
    return status if saved else UNREADABLE


def _run(subject: SaveFile | TypedBoard, settings: Settings, saves: Saves, reading: Reading) -> int:
    from rizume.tui.app import Rizume
    from rizume.tui.playing import starting
    from rizume.tui.playing.typing_in import TypingScreen

    if isinstance(subject, SaveFile):
        app = Rizume(partial(starting.play, subject, settings), reading)
    else:
        app = Rizume(partial(TypingScreen, subject, settings, saves), reading)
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
        return _named(_save_file(args, saves), args.save)
    if args.save:
        raise InputError(tr("--save needs a puzzle"), tr("One that you type in is saved without it"))
    if args.kind:
        taken = [OPTION + option.name for option in registry.kind(args.kind).options]
        refuse(args, [name for name in option_flags(args) if name not in taken], f"--kind {args.kind}")
    return TypedBoard(args.kind, options=options_of(args))


def _save_file(args: Namespace, saves: Saves) -> SaveFile:
    """A saved game goes on in its own file."""
    given = args.puzzle
    reading = reading_of(args)
    if not origin_of(given):
        entry = only_entry(reading.entries(given))
        puzzle = entry.take()
        name = given if given in samples() else ""
        return saves.start(Game.of(puzzle, puzzle.title or name, entry.played))
    path = Path(given) if is_regular_file(given) else None
    with whole_text(given, reading.encoding) as text:
        entry = only_entry(reading.pasted(text))  # a game too, so that a flag that does not fit it is refused
        if games.is_game(Source(text)):
            return SaveFile(games.read(text), saves, path)
    puzzle = entry.take()
    return saves.start(Game.of(puzzle, puzzle.title or (path.name if path else ""), entry.played))


def _named(save: SaveFile, path: Path | None) -> SaveFile:
    if path is None or (save.path and path.resolve() == save.path.resolve()):
        return save
    if path.exists():
        raise InputError(
            tr("{path} exists, and is left as it is", path=path),
            tr("Save under another name, or play that file itself"),
        )
    if not path.parent.is_dir():
        raise InputError(tr("there is no folder {folder}", folder=path.parent), tr("Make it first"))
    save.saves.opened.remove(save)
    return SaveFile(save.game, save.saves, path)


def _say_where(saves: Saves, words: Words) -> bool:
    """Returns whether all is saved. A game that no folder would take is printed, so that it is not lost."""
    for save in saves.opened:
        if save.fault:
            save.save()
        if save.fault:
            complain(words("play.printed", why=save.fault))
            show([games.write(save.game)])
    paths = {save.path: save.game for save in saves.opened if save.on_disk and not save.fault}
    show([words("play.left-in" if game.won else "play.go-on", path=path) for path, game in paths.items()])
    return not any(save.fault for save in saves.opened)
