"""Finding a template by its dotted key, in the wording files of the view, of a kind and of its toolkits."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.puzzles.common.plain_yaml import load_plain
from rizume.puzzles.common.yaml_tree import Fields, Node
from rizume.text_files import read_file


def _flatten(node: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(node, Fields):
        for key, child in node.items():
            yield from _flatten(child, f"{prefix}.{key}" if prefix else key)
    else:
        yield prefix, str(node)


@cache
def _files(kind: str | None, language: str) -> list[Path]:
    """`words/LANGUAGE.yaml`, or several files `words/LANGUAGE-*.yaml`. A later one goes before an earlier one."""
    folders = [Path(__file__).parent]
    if kind:
        toolkits = registry.toolkits(kind)
        folders += [folder for toolkit in toolkits for folder in toolkit.borrows]
        folders += [registry.kind(kind).folder, *(toolkit.folder for toolkit in toolkits)]
    return [path for folder in folders for path in sorted(folder.glob(f"words/{language}*.yaml"))]


@cache
def _text(path: Path) -> str:
    try:
        return read_file(path)
    except InputError as error:
        registry.skip(f"file {path}", str(error))
        return ""


@cache
def _templates(path: Path) -> dict[str, str]:
    try:
        return dict(_flatten(load_plain(_text(path))))
    except InputError as error:
        registry.skip(f"file {path}", str(error))
        return {}


def wording(kind: str | None, language: str) -> dict[str, str]:
    """Every template by its dotted key."""
    return {key: template for path in _files(kind, language) for key, template in _templates(path).items()}


def _may_have(path: Path, key: str) -> bool:
    """A grade needs a few lines of many files, so one of ours is parsed only if it has the key's first word.

    A plug-in's is always parsed, so that a fault in it is told.
    """
    if not path.is_relative_to(Path(__file__).parents[1]):
        return True
    first_word = key.partition(".")[0]
    return any(first_word + sign in _text(path) for sign in ":.\"'")


@cache
def find_template(kind: str | None, language: str, key: str) -> str | None:
    for path in reversed(_files(kind, language)):
        if _may_have(path, key) and key in _templates(path):
            return _templates(path)[key]
    return None
