"""What the API's arguments may be. A command has its parser for this, and a caller can pass anything."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import wraps
from inspect import signature
from math import inf
from os import PathLike, fspath
from pathlib import Path
from reprlib import repr as shortened
from typing import Any, NamedTuple, ParamSpec, TypeVar

from rizume.api.results import Result, Solution
from rizume.batches.ordered import Workers
from rizume.engine.errors import LEAVE_OUT, InputError, unknown
from rizume.engine.kinds.kind import Option
from rizume.engine.translatable import tr
from rizume.jobs.hint_text import RESULT, WHERE
from rizume.settings import SETTINGS, Settings, read_settings
from rizume.view.errors import errors_in
from rizume.view.words import LANGUAGES

P = ParamSpec("P")
T = TypeVar("T")
LARGEST = 2**62


class Accepted(NamedTuple):
    """What a keyword takes, and what to say of anything else."""

    remedy: str
    fits: Callable[[Any], bool]


def is_path(value: Any) -> bool:
    return isinstance(value, PathLike) and _is_name(fspath(value))


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 < value < LARGEST


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and (0 <= value < LARGEST or value == inf)


def _several(fits: Callable[[Any], bool], value: Any) -> bool:
    return isinstance(value, tuple | list) and all(map(fits, value))


def _is_names(value: Any) -> bool:
    return _is_name(value) or _several(_is_name, value)


def _is_drawn_row(value: Any) -> bool:
    return isinstance(value, str) or _several(lambda cell: isinstance(cell, int | str | None), value)


def _one_or_two(fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: fits(value) or (_several(fits, value) and len(value) == 2)


NAMES = "kind", "lang", "oracle", "encoding", "band", "needs", "scheduler", "path", "why"
ACCEPTED = {
    **dict.fromkeys(NAMES, Accepted(tr("Give a name"), _is_name)),
    **dict.fromkeys(("limit", "count", "tries", "step"), Accepted(tr("Give a whole number above 0"), _is_count)),
    **dict.fromkeys(
        ("no_what_if", "clues", "all", "fold", "distinct", "duplicates"),
        Accepted(tr("Give True or False"), lambda value: isinstance(value, bool)),
    ),
    "jobs": Accepted(tr("Give a whole number above 0, or None"), lambda value: value is None or _is_count(value)),
    "pipeline": Accepted(tr("Give a name or a path"), lambda value: _is_name(value) or is_path(value)),
    "up_to": Accepted(tr("Give a rating or a technique"), lambda value: _is_name(value) or _is_number(value)),
    "time_limit": Accepted(tr("Give a number of seconds"), _is_number),
    "options": Accepted(tr("Give a dict"), lambda value: isinstance(value, Mapping)),
    "level": Accepted(
        tr("Give {low} to {high}", low=WHERE, high=RESULT), lambda value: _is_count(value) and value <= RESULT
    ),
    **dict.fromkeys(("technique", "assume"), Accepted(tr("Give a name, or a list of names"), _is_names)),
    "seed": Accepted(tr("Give a whole number"), lambda value: type(value) is int),
    "size": Accepted(tr("Give a side, or (columns, rows)"), _one_or_two(_is_count)),
    "rating": Accepted(tr("Give a number, or (lowest, highest)"), _one_or_two(_is_number)),
    "generate.clues": Accepted(
        tr("Give a number, or (lowest, highest)"), lambda value: _is_name(value) or _one_or_two(_is_count)(value)
    ),
    "pattern": Accepted(
        tr("Give text, a path or rows"),
        lambda value: _is_name(value) or is_path(value) or _several(_is_drawn_row, value),
    ),
    "puzzles": Accepted(
        tr("Give an input, or a list of inputs"),
        lambda value: isinstance(value, Iterable | PathLike | Result),
    ),
    "trace": Accepted(
        tr("Give a Solution, its record, its JSON or a path"),
        lambda value: isinstance(value, str | Mapping | Solution) or is_path(value),
    ),
}


def vetted(function: Callable[P, T]) -> Callable[P, T]:
    """A wrong call raises InputError. None stands for a keyword's default, except for `jobs`.

    Every error is raised in the language of the call.
    """
    declared = signature(function)
    never_default = next(iter(declared.parameters)), "jobs"

    @wraps(function)
    def call(*args: P.args, **keywords: P.kwargs) -> T:
        language = keywords.get("lang")
        with errors_in(str(language) if language in LANGUAGES else "en"):
            return checked(*args, **keywords)

    def checked(*args: P.args, **keywords: P.kwargs) -> T:
        try:
            bound = declared.bind(*args, **keywords)
        except TypeError as error:
            cause = tr("{function}(): {fault}", function=function.__name__, fault=error)
            raise InputError(cause, tr("docs/api.md lists its arguments")) from None
        for name, value in {**bound.arguments, **keywords}.items():
            accepted = ACCEPTED.get(f"{function.__name__}.{name}") or ACCEPTED.get(name)
            if value is None and name not in never_default:
                del keywords[name]
            elif accepted and not accepted.fits(value):
                raise InputError(tr("`{name}` cannot be {value}", name=name, value=shortened(value)), accepted.remedy)
        return function(*args, **keywords)

    return call


def split_flags(
    flags: Mapping[str, Any],
    known: Callable[[], Mapping[str, Option]],
    taken: Sequence[str] = (),
    limit: int = 2,
    path: str | None = None,
) -> tuple[Settings, dict[str, Any]]:
    """The settings, and the options for a kind or its generator. Only those need the kinds loaded, to be `known`.

    The caller reads the flags in `taken` itself.
    """
    settings = read_settings(**{name: flags[name] for name in SETTINGS if name in flags}, limit=limit, path=path)
    ours = *SETTINGS, *taken, "options"
    keywords = {name: value for name, value in flags.items() if name not in ours}
    options = {}
    for name, value in {**flags.get("options", {}), **keywords}.items():
        option = known().get(name) or known().get(str(name).replace("_", "-"))
        if not option:
            if name in flags:
                raise unknown(tr("keyword"), str(name), [*ours, *known()])
            raise unknown(tr("option"), str(name), known())
        if value is not None:
            options[option.name] = _option_value(option, value)
    return settings, options


def _option_value(option: Option, value: Any) -> Any:
    """As its flag would be read."""
    try:
        read = option.type(str(value))
    except ValueError:
        raise InputError(
            tr("`{name}` cannot be {value}", name=option.name, value=shortened(value)),
            tr("It is for {help}", help=option.help),
        ) from None
    if option.choices and read not in option.choices:
        raise unknown(tr("value of {name}:", name=option.name), str(value), option.choices)
    return read


def workers_of(jobs: int | None, scheduler: str | None) -> Workers:
    if scheduler and jobs not in (1, None):
        raise InputError(tr("`jobs` does not apply with a `scheduler`"), LEAVE_OUT)
    return Workers(jobs, scheduler)


def as_pair(value: T | tuple[T, T] | None) -> tuple[T, T] | None:
    """One number stands for both."""
    if isinstance(value, tuple | list):
        return value[0], value[1]
    return None if value is None else (value, value)


def as_counts(clues: int | tuple[int, int] | str | None) -> int | str | None:
    """As the command line would give it."""
    return "..".join(map(str, clues)) if isinstance(clues, tuple | list) else clues


def as_drawing(pattern: Any) -> Any:
    """As the command line would give it. A row is text, or cells of which the true ones are clues."""
    if not isinstance(pattern, tuple | list):
        return pattern
    signs = {True: "x", False: ".", None: ".", "": "."}
    rows = [row if isinstance(row, str) else " ".join(str(signs.get(cell, cell)) for cell in row) for row in pattern]
    return "\n".join(rows)


def as_input(given: Any) -> str | Path:
    """As the command line would give it."""
    given = given.record if isinstance(given, Result) else given
    if isinstance(given, str):
        return given
    if is_path(given):
        return Path(given)
    with suppress(TypeError, ValueError):
        if not isinstance(given, Mapping):
            return json.dumps([[cell if cell is None else str(cell) for cell in row] for row in given])
        if "format" in given:
            return json.dumps({name: value for name, value in given.items() if name != "steps"})
    raise InputError(
        tr("a puzzle cannot be this {type}", type=type(given).__name__), tr("Give text, a path, rows or a record")
    )


def several_inputs(given: Any) -> Iterable[Any]:
    one = isinstance(given, str | PathLike | Result | Mapping) or _is_rows(given)
    return [given] if one else iter(given)


def _is_rows(given: Any) -> bool:
    """A list of flat lists is one puzzle."""
    if not isinstance(given, tuple | list) or not given:
        return False
    return all(_several(_is_cell, row) for row in given)


def _is_cell(value: Any) -> bool:
    return not isinstance(value, tuple | list)
