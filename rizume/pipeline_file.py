"""Pipelines as YAML, shipped or the user's own. `docs/grading.md` describes the format."""

import math
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from rizume.engine.errors import InputError, quoted, unknown, within
from rizume.engine.kinds import registry
from rizume.engine.late import LateMapping
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.pipeline import PATHS, Band, Pipeline, total_rating
from rizume.engine.solving.row import Row
from rizume.engine.solving.technique import Effort, Technique
from rizume.engine.solving.tiers import ROUTINE
from rizume.engine.translatable import tr
from rizume.puzzles.common.plain_yaml import load_plain
from rizume.puzzles.common.yaml_tree import (
    Fields,
    Items,
    Node,
    Text,
    expect,
    fault,
    number,
    only,
    place_of,
    require,
    whole,
)
from rizume.text_files import read_file

FORMAT = "rizume-pipeline/1"
BANDS = (Band("easy", 1.5), Band("medium", 2.5), Band("hard", 4.9), Band("expert", 8.9), Band("extreme", math.inf))
KEYS = (
    "format",
    "name",
    "extends",
    "scale",
    "style",
    "effort",
    "bands",
    "banded-by",
    "path",
    "basic",
    "prefer",
    "growth",
    "rows",
)
ROW_KEYS = ("technique", "rating", "routine", "only", "key", "choosing", "growth", "pool", "label", "before")


def shipped(kind: str) -> dict[str, Path]:
    folders = [toolkit.folder for toolkit in registry.toolkits(kind)]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("pipelines/*.yaml"))}


def find_pipeline(kind: str, name: str | None = None) -> Pipeline:
    """A shipped pipeline by its name, or else a file."""
    name = name or registry.kind(kind).pipeline
    if name in shipped(kind):
        return _shipped(kind, name)
    if Path(name).suffix or Path(name).name != name or os.path.exists(name):  # noqa: PTH110  (pathlib raises on a long name)
        return read_whole(kind, Path(name))
    if not shipped(kind):
        remedy = tr("Give it a Toolkit under `rizume.techniques`, whose folder has pipelines/{name}.yaml", name=name)
        raise InputError(tr("the kind {kind} has no pipeline", kind=kind), remedy)
    raise unknown(tr("{kind} pipeline", kind=kind), name, shipped(kind), "--pipeline")


@cache
def _shipped(kind: str, name: str) -> Pipeline:
    return _read(kind, shipped(kind)[name])


def read_whole(kind: str, path: Path) -> Pipeline:
    """With every option read at once, and so every fault found. A shipped pipeline's are read as its rows are tried."""
    pipeline = _read(kind, path)
    with within(str(path)):
        rows = [replace(row, options=dict(row.options), choosing=dict(row.choosing)) for row in pipeline.rows]
    return replace(pipeline, rows=rows)


def _read(kind: str, path: Path) -> Pipeline:
    text = read_file(path)
    with within(str(path)):
        return _pipeline(kind, expect(load_plain(text), Fields, tr("a pipeline")), path.stem)


def _pipeline(kind: str, top: Fields, stem: str) -> Pipeline:
    if top.get("format", FORMAT) != FORMAT:
        raise fault(
            top["format"],
            tr("the format {found} is not {known}", found=quoted(str(top["format"])), known=FORMAT),
            tr("Upgrade rizume"),
        )
    only(top, *KEYS)

    def text(key: str, default: str) -> str:
        return str(require(top, key, Text)) if key in top else default

    def choice(key: str, known: Collection[str], default: str) -> str:
        return _one_of(require(top, key, Text), f"`{key}`", known) if key in top else default

    parent = choice("extends", shipped(kind), "")
    base = _shipped(kind, parent) if parent else Pipeline(stem, [], BANDS)
    efforts: dict[str, Effort] = {"total-rating": total_rating}
    for toolkit in registry.toolkits(kind):
        efforts.update(toolkit.efforts)
    return replace(
        base,
        name=text("name", stem),
        rows=_rows(kind, top, base.rows) if "rows" in top or not parent else base.rows,
        bands=_bands(require(top, "bands", Fields)) if "bands" in top else base.bands,
        banded_by=choice("banded-by", ("rating", "effort"), base.banded_by),
        effort=efforts.get(choice("effort", efforts, ""), base.effort),
        scale=text("scale", base.scale),
        style=text("style", base.style),
        path=choice("path", PATHS, base.path),
        basic=number(top["basic"], "`basic`") if "basic" in top else base.basic,
        prefer=_preferred(kind, require(top, "prefer", Items)) if "prefer" in top else base.prefer,
    )


def _preferred(kind: str, items: Items) -> list[str]:
    names = [expect(item, Text, tr("a technique")) for item in items]
    return [_technique(kind, name).name for name in names]


def _technique(kind: str, name: Text) -> Technique:
    techniques = registry.techniques(kind)
    if name not in techniques:
        raise unknown(tr("{kind} technique", kind=kind), name, techniques, place_of(name))
    return techniques[name]


def _bands(fields: Fields) -> list[Band]:
    """Each band ends at its number; the last needs none."""
    bands: list[Band] = []
    for name, limit in fields.items():
        up_to = math.inf if limit == "" else number(limit, tr("the band {name}", name=quoted(name)))
        if bands and bands[-1].up_to >= up_to:
            raise fault(
                name,
                tr("the band {name} does not end above the one before", name=quoted(name)),
                tr("List the easiest first"),
            )
        bands.append(Band(str(name), up_to))
    if not bands:
        raise fault(fields, tr("`bands` is empty"), tr("Give each band its upper limit, as in `easy: 1.5`"))
    return bands


def _rows(kind: str, top: Fields, inherited: Sequence[Row]) -> list[Row]:
    growths = _growths(expect(top.get("growth", Fields()), Fields, "`growth`"))
    rows = list(inherited)
    for node in require(top, "rows", Items):
        fields = expect(node, Fields, tr("a row"))
        row = _row(kind, fields, growths, above=list(rows))
        if before := _optional_text(fields, "before"):
            rows.insert(rows.index(_named(before, rows)[0]), row)
        else:
            rows.append(row)
    if not rows:
        raise fault(top["rows"], tr("`rows` is empty"), tr("Add one such as `- {{technique: NAME, rating: 1.0}}`"))
    return rows


def _growths(fields: Fields) -> dict[str, list[int]]:
    growths: dict[str, list[int]] = {}
    for name, sizes in fields.items():
        growths[name] = sorted(whole(size, tr("a size")) for size in expect(sizes, Items, f"`{name}`"))
    return growths


def _row(kind: str, fields: Fields, growths: Mapping[str, list[int]], above: list[Row]) -> Row:
    technique = _technique(kind, require(fields, "technique", Text))
    growth = _optional_text(fields, "growth")
    if growth and growth not in growths:
        raise unknown(tr("growth"), growth, growths, place_of(growth))
    rating = number(require(fields, "rating", Text), "`rating`")
    routine = _yes(fields["routine"], "`routine`") if "routine" in fields else rating <= ROUTINE
    return Row(
        technique,
        rating,
        options=LateMapping(partial(_options, technique, fields, above)),
        growth=growths.get(growth, ()),
        pool=str(_optional_text(fields, "pool")),
        label=str(_optional_text(fields, "label")),
        routine=routine and not technique.supposes,
        only=_condition(kind, fields["only"]) if "only" in fields else None,
        key="key" in fields and _yes(fields["key"], "`key`"),
        choosing=LateMapping(partial(_choosing, technique, fields, above)),
    )


def _optional_text(fields: Fields, key: str) -> Text:
    return expect(fields[key], Text, f"`{key}`") if key in fields else Text()


def _condition(kind: str, node: Node) -> Callable[[Any], bool]:
    conditions = {name: test for toolkit in registry.toolkits(kind) for name, test in toolkit.conditions.items()}
    return conditions[_one_of(node, "`only`", conditions)]


def _options(technique: Technique, row: Fields, above: list[Row]) -> dict[str, Any]:
    only(row, *ROW_KEYS, *technique.defaults)
    return {str(key): _option(technique, key, node, above) for key, node in row.items() if key not in ROW_KEYS}


def _choosing(technique: Technique, row: Fields, above: list[Row]) -> dict[str, Any]:
    fields = expect(row.get("choosing", Fields()), Fields, "`choosing`")
    only(fields, *technique.defaults)
    return {str(key): _option(technique, key, node, above) for key, node in fields.items()}


def _named(name: Text, rows: list[Row]) -> list[Row]:
    if found := [row for row in rows if (row.label or row.technique.name) == name]:
        return found
    raise unknown(
        tr("technique among the rows above:"), name, {row.label or row.technique.name for row in rows}, place_of(name)
    )


def _option(technique: Technique, key: str, node: Node, above: list[Row]) -> Any:
    """An option takes the type of its default."""
    default = technique.defaults[key]
    what = f"`{key}`"
    if key == "inside":
        names = [expect(name, Text, tr("a technique")) for name in expect(node, Items, what)]
        return Ladder([row for name in names for row in _named(name, above)])
    if isinstance(default, bool):
        return _yes(node, what)
    if isinstance(default, int):
        return whole(node, what)
    if isinstance(default, float):
        return number(node, what)
    if choices := technique.choices.get(key):
        return _one_of(node, what, choices)
    return str(expect(node, Text, what))


def _yes(node: Node, what: str) -> bool:
    return _one_of(node, what, ("true", "false")) == "true"


def _one_of(node: Node, what: str, allowed: Collection[str]) -> str:
    text = expect(node, Text, what)
    if text not in allowed:
        raise unknown(tr("value of {name}:", name=what), text, allowed, place_of(text))
    return str(text)
