"""The flags that commands share, and the settings that they add up to."""

import re
from argparse import SUPPRESS, ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from rizume.engine.errors import inapplicable
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import Option
from rizume.engine.solving import oracle
from rizume.engine.solving.pipeline import PATHS
from rizume.engine.translatable import tr
from rizume.formats.files import read_encoding
from rizume.formats.reading import Reading
from rizume.settings import SETTINGS, Settings, read_settings
from rizume.text_files import UTF_8
from rizume.view.words import LANGUAGES

#: Keeps the options of kinds apart from our own arguments.
OPTION = "option:"
REASONING = tuple(name for name in SETTINGS if name != "lang")
ASSUMPTIONS = ("none", "unique", "full", "unique,full", "full,unique")


def above_zero(number: Callable[[str], float]) -> Callable[[str], float]:
    def convert(text: str) -> float:
        with suppress(ValueError):
            if number(text) > 0:
                return number(text)
        if number is int:
            raise ArgumentTypeError(tr("{text!r} is not a whole number above 0", text=text))
        raise ArgumentTypeError(tr("{text!r} is not a number above 0", text=text))

    return convert


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,4})(?:[xX×]([0-9]{1,4}))?", text)):
        raise ArgumentTypeError(tr("{text!r} is no size; write 9, or 10x8 for columns by rows", text=text))
    return int(match[1]), int(match[2] or match[1])


def rating_range(text: str) -> tuple[float, float]:
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?)?(\.\.|-)?(\d+(?:\.\d+)?)?", text)) or not text.strip(".-"):
        raise ArgumentTypeError(tr("{text!r} is no rating; write 3.2, or a range such as 4.0..4.4", text=text))
    low = float(match[1] or 0)
    high = float(match[3] or "inf") if match[2] else low
    return low, high


def add_options(group: Any, options: Mapping[str, Option]) -> None:
    """After the command's own flags, which an option cannot take."""
    for name, option in options.items():
        shape = {"choices": option.choices} if option.choices else {"metavar": name.upper()}
        try:
            group.add_argument(f"--{name}", dest=OPTION + name, type=option.type, help=option.help, **shape)
        except ArgumentError:
            registry.skip(f"flag --{name}", "it is one of rizume's own")


def add_output(parser: ArgumentParser, json: bool = True) -> None:
    if json:
        parser.add_argument("--json", action="store_true", help="write JSON, one object a line")
    parser.add_argument("--lang", choices=LANGUAGES, default=SUPPRESS, help="the language of explanations and errors")


def add_reading(parser: ArgumentParser) -> Any:
    """Returns the group, for the kinds' own options to join."""
    group = parser.add_argument_group("reading")
    group.add_argument("--kind", choices=registry.kind_names(), help="the kind of puzzle (default: detected)")
    group.add_argument("--encoding", metavar="NAME", help="of files (default: UTF-8)")
    return group


def add_reasoning(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reasoning")
    group.add_argument("--pipeline", metavar="NAME|FILE", help="the techniques and their order (default: standard)")
    group.add_argument("--up-to", metavar="RATING|TECHNIQUE", help="use nothing harder")
    group.add_argument("--no-what-if", action="store_true", help="use patterns and plain chains, and never suppose")
    group.add_argument(
        "--assume",
        choices=ASSUMPTIONS,
        metavar="none|unique|full|unique,full",
        help="what may be taken on trust: one solution, a full grid (default: both)",
    )
    add_time_limit(group)
    add_oracle(parser)


def add_path(parser: ArgumentParser) -> None:
    parser.add_argument("--path", choices=PATHS, help="steps chosen by what they unlock, or always the easiest")


def add_time_limit(group: Any) -> None:
    group.add_argument("--time-limit", type=above_zero(float), metavar="SECONDS", help="for each puzzle")


def add_oracle(parser: ArgumentParser) -> None:
    parser.add_argument("--oracle", choices=list(oracle.BACKENDS), help="what counts the solutions (default: sat)")


def add_workers(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("many puzzles").add_mutually_exclusive_group()
    group.add_argument("--jobs", type=above_zero(int), metavar="N", help="processes (default: all cores, if worth it)")
    group.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")


def options_of(args: Namespace) -> dict[str, Any]:
    given = {name: value for name, value in vars(args).items() if value is not None}
    return {name.removeprefix(OPTION): value for name, value in given.items() if name.startswith(OPTION)}


def reading_of(args: Namespace) -> Reading:
    return Reading(args.kind, options_of(args), read_encoding(UTF_8 if args.encoding is None else args.encoding))


def settings_of(args: Namespace) -> Settings:
    given = {name: getattr(args, name, None) for name in (*SETTINGS, "limit", "path")}
    return read_settings(**{name: value for name, value in given.items() if value is not None})


def refuse(args: Namespace, names: Iterable[str], subject: str) -> None:
    """None of these flags can apply to the subject, so none may be given."""
    for name in names:
        if getattr(args, name) not in (None, False):
            flag = name.removeprefix(OPTION).replace("_", "-")
            raise inapplicable(flag, subject)


def option_flags(args: Namespace) -> list[str]:
    """The kinds' own flags that were given, as `refuse` takes them."""
    return [OPTION + name for name in options_of(args)]
