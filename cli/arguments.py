"""The commands and their arguments. `run` names a command's function, which is imported only if chosen."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rizume.cli import flags
from rizume.cli.usage import Parser, language_of
from rizume.engine.kinds import registry
from rizume.view.words import LANGUAGES, Words

#: How many puzzles a command takes.
NO_PUZZLE, ONE, ONE_OR_NONE, MANY = "none", "one", "one or none", "many"
NARGS = {ONE: None, ONE_OR_NONE: "?", MANY: "+"}
PUZZLE = "a file, - for standard input, the puzzle's own text, a link, or a sample's name"


def parse(argv: Sequence[str]) -> Namespace:
    """Only help, `generate` and a kind's own flag need every kind loaded, which costs more than most solves."""
    language = language_of(argv)
    if not any(map(_needs_kinds, argv)):
        only = argv[0] if argv and argv[0] in COMMANDS else None
        args, unknown = parser(False, language, only).parse_known_args(argv)
        if not unknown:
            return args
    return parser(language=language).parse_args(argv)


def _needs_kinds(word: str) -> bool:
    """argparse would take an unknown `--flag=two words` for a puzzle."""
    return word == "generate" or word.startswith(("-h", "--h", "--v")) or (word.startswith("--") and " " in word)


def parser(with_kinds: bool = True, language: str = "en", only: str | None = None) -> ArgumentParser:
    """With all commands, or `only` one."""
    top = Parser(
        language,
        prog="rizume",
        description="Solves logic puzzles the way a person does, and shows its work. Run it alone for the samples.",
        epilog="Exit status: 0 every puzzle is solved, 1 some other verdict, 2 unreadable input or wrong usage.",
    )
    if with_kinds:
        top.add_argument("--version", action="version", version=_version(language))
    top.add_argument("--lang", choices=LANGUAGES, default="en", help="the language")
    top.set_defaults(run="screens:library")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    for name, command in COMMANDS.items():
        if only in (None, name):
            description = command.summary[0].upper() + command.summary[1:] + "."
            sub = commands.add_parser(name, help=command.summary, description=description, language=language)
            _add_command(sub, command, with_kinds)
    return top


def _add_command(sub: ArgumentParser, command: "Command", with_kinds: bool) -> None:
    sub.allow_abbrev = with_kinds  # or a kind's flag could pass for the start of one of ours
    sub.set_defaults(run=command.run)
    flags.add_output(sub, command.json)
    reading = None
    if command.puzzles != NO_PUZZLE:
        many = command.puzzles == MANY
        sub.add_argument("puzzles" if many else "puzzle", metavar="PUZZLE", help=PUZZLE, nargs=NARGS[command.puzzles])
        reading = flags.add_reading(sub)
        flags.add_reasoning(sub)
        if many and command.json:
            flags.add_workers(sub)
    if with_kinds or command.add_own is not _add_generate:  # its flags come from the kinds
        command.add_own(sub)
    if reading and with_kinds:
        flags.add_options(reading, registry.options())


def _add_play(play: ArgumentParser) -> None:
    play.add_argument("--resume", action="store_true", help="go on with the last unfinished game")
    play.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this new file")


def _add_solve(solve: ArgumentParser) -> None:
    flags.add_path(solve)
    solve.add_argument("--fold", action="store_true", help="give each run of routine steps one line")
    solve.add_argument("--answer", action="store_true", help="leave the steps out")
    solve.add_argument("--limit", type=flags.above_zero(int), default=100, help="list at most so many solutions")


def _add_grade(grade: ArgumentParser) -> None:
    grade.add_argument("--csv", action="store_true", help="write CSV: the input's own columns, then ours")
    grade.add_argument("--duplicates", action="store_true", help="name the first row that is each one in disguise")
    keeping = grade.add_argument_group("keeping some rows", "A pipe or a file then gets CSV, which `export` reads.")
    keeping.add_argument("--band", help="easy, medium, hard, expert or extreme")
    keeping.add_argument("--rating", type=flags.rating_range, metavar="LOW..HIGH", help="of the hardest step")
    keeping.add_argument("--needs", metavar="TECHNIQUE", help="the easier techniques alone must get stuck")
    keeping.add_argument("--distinct", action="store_true", help="leave out copies, however they are disguised")


def _add_check(check: ArgumentParser) -> None:
    check.add_argument("--clues", action="store_true", help="add the clues that are spare, missing or suspect")


def _add_hint(hint: ArgumentParser) -> None:
    levels = "1 where to look (default), 2 the technique, 3 the reasoning, 4 the result"
    hint.add_argument("--level", type=int, choices=range(1, 5), help=levels)
    hint.add_argument("--step", type=flags.above_zero(int), metavar="N", help="of a hint that takes several steps")
    hint.add_argument("--why", metavar="CANDIDATE", help="prove that one, such as r4c5=7, is true or false")
    flags.add_path(hint)
    hint.add_argument("--all", action="store_true", help="list every step that is open here")
    hint.add_argument("--technique", metavar="A,B", help="only steps of these techniques")
    hint.add_argument("--givens", metavar="PUZZLE", help="the puzzle as it was set; all other digits are yours")


def _add_verify(verify: ArgumentParser) -> None:
    verify.add_argument("trace", metavar="TRACE", help="a file, or - for standard input")
    verify.add_argument("--pipeline", metavar="NAME|FILE", help="the one that rated the steps, if it is your own")
    flags.add_time_limit(verify)
    flags.add_oracle(verify)


def _add_techniques(techniques: ArgumentParser) -> None:
    techniques.add_argument("name", metavar="NAME", nargs="?")
    techniques.add_argument("--kind", help="only those of this kind of puzzle")


def _add_samples(samples: ArgumentParser) -> None:
    samples.add_argument("--kind", help="only those of this kind of puzzle")


def _version(language: str) -> str:
    from importlib.metadata import version

    from rizume.engine.kernel.compiled import is_compiled

    return Words(language)("version.compiled" if is_compiled() else "version.plain", version=version("rizume"))


def _add_generate(generate: ArgumentParser) -> None:
    from rizume.generators.order import TRIES
    from rizume.jobs import generating

    generate.add_argument("kind", metavar="KIND", help=", ".join(generating.generators()))
    generate.add_argument("--count", type=flags.above_zero(int), default=1, help="how many (default: 1)")
    generate.add_argument("--seed", type=int, help="the same seed gives the same puzzles")
    generate.add_argument("--size", type=flags.size, help="9, or 10x8 for columns by rows")
    generate.add_argument("--band", help="easy, medium, hard, expert or extreme")
    generate.add_argument("--rating", type=flags.rating_range, metavar="LOW..HIGH", help="of the hardest step")
    generate.add_argument("--needs", metavar="TECHNIQUE", help="the easier techniques alone must get stuck")
    generate.add_argument("--tries", type=flags.above_zero(int), default=TRIES, help="for each puzzle (%(default)s)")
    flags.add_reasoning(generate)
    flags.add_workers(generate)
    flags.add_options(generate, generating.options())


def _add_export(export: ArgumentParser) -> None:
    export.add_argument("--to", required=True, choices=("html", "markdown", "pdf", "svg", "text", "url", "lp"))
    export.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    export.add_argument("--walkthrough", action="store_true", help="with --to pdf: the steps, in place of a booklet")
    flags.add_path(export)
    export.add_argument("--title", help="of the walkthrough, the booklet or the picture")
    export.add_argument("--per-page", type=int, choices=(1, 2, 4, 6), help="puzzles to a page (default: 4)")
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="of the PDF (default: a4)")
    export.add_argument("--font", type=Path, metavar="FILE", help="a TTF or OTF font, for text beyond Latin letters")
    flags.add_workers(export)


class Command(NamedTuple):
    run: str
    summary: str
    add_own: Callable[[ArgumentParser], None]
    puzzles: str = NO_PUZZLE
    json: bool = True


COMMANDS = {
    "watch": Command("screens:watch", "replay the reasoning, or a saved trace", flags.add_path, ONE, json=False),
    "play": Command("play:play", "play with hints; with no puzzle, type one in", _add_play, ONE_OR_NONE, json=False),
    "solve": Command("solving:solve", "print every step, then the solution", _add_solve, MANY),
    "grade": Command("solving:grade", "say how hard each puzzle is", _add_grade, MANY),
    "check": Command("solving:check", "say whether logic alone solves it, and if not, why not", _add_check, MANY),
    "hint": Command("hint:hint", "find the mistake in a position, or else its next step", _add_hint, ONE),
    "verify": Command("verify:verify", "check every step of what `solve --json` wrote", _add_verify),
    "generate": Command("generate:generate", "make puzzles with one solution, as hard as asked", _add_generate),
    "export": Command(
        "export:export",
        "write a walkthrough, a booklet, a picture, text, a link or a model",
        _add_export,
        MANY,
        json=False,
    ),
    "techniques": Command("catalog:techniques", "list the techniques, or teach one", _add_techniques),
    "samples": Command("catalog:samples", "list the sample puzzles", _add_samples),
}
