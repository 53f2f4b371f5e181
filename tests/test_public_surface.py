"""What has been released stays: `public_surface.txt` may gain lines, and must never lose or change one.

A plug-in's part of it is read from the manual, whose signatures must be the real ones.
"""

import re
from dataclasses import fields, is_dataclass
from dis import get_instructions
from functools import cache
from inspect import Parameter, isclass, isfunction, signature
from pathlib import Path

import pytest

import rizume
from rizume import plugin, testing
from rizume.api.functions import Flags
from rizume.puzzles.common.puzzlink import Address
from tests.support import read

DOCS = Path(__file__).parents[1] / "docs"
REFERENCE = (DOCS / "plugin-reference.md").read_text(encoding="utf-8")
PINNED = Path(__file__).with_name("public_surface.txt")
RESULTS = "Result", "Solution", "Check", "Hint", "Deduction", "Supposition"
BASES = "Puzzle", "Pencil", "Shading", "Lines", "Fences", "ShadedLines", "Rooms", "Digits", "Latin"
#: An author only passes these on, raises them with a text, or gets them from rizume.
NEVER_CALLED = {"Puzzle", "Sudoku", "State", "Source", "Rule", "Entry", "Fit", "House", "PuzzLink", "ProofError"}
NEVER_CALLED |= {"Spot", "by_taking_away"}
PUBLIC = {name: getattr(module, name) for module in (plugin, testing) for name in module.__all__}


def table_rows(text):
    """What each row lists after the class in its first column."""
    rows = re.findall(r"^\| `([A-Z][\w.]+)` \| (.*) \|$", text, re.MULTILINE)
    return {name: re.findall(r"`([^`]+)`", listed) for name, listed in rows}


def members_and_reserved():
    members, _, reserved = REFERENCE.partition("## Other members")[2].partition("keep these names for themselves")
    return table_rows(members), table_rows(reserved)


@cache
def documented():
    """Each public name or `Class.member` in the reference, with every list of arguments that it is written with."""
    spans = re.findall(r"`([^`\n]+)`", REFERENCE)
    spans += [f"{owner}.{member}" for owner, members in members_and_reserved()[0].items() for member in members]
    found = {}
    for span in spans:
        match = re.fullmatch(r"([\w.]+)(?:\((.*)\))?", span)
        if match and match[1].partition(".")[0] in PUBLIC:
            found.setdefault(match[1], []).extend([] if match[2] is None else [match[2]])
    return found


@cache
def specimens():
    """An instance of each class whose members are set in its constructor."""
    sudoku, says, grid = read("." * 81), plugin.Message(""), plugin.Rect(2, 2)
    return {
        **dict.fromkeys(("Puzzle", "Sudoku"), sudoku),
        "Sudoku.layout": sudoku.layout,
        "Groups": sudoku.groups,
        **dict.fromkeys(("Rule", "Clause"), plugin.Clause("", says)),
        "Count": plugin.Count("", says, 0, 0, 0),
        "Sum": plugin.Sum("", says, [], 0),
        "Table": plugin.Table("", says, 0, []),
        "Sequence": plugin.Sequence("", says, [], 0, max, bool),
        "Connected": plugin.Connected("", says, [], []),
        "Loop": plugin.Loop("", says, {}),
        "InputError": plugin.InputError(""),
        "Kind": plugin.Kind("", Path(), [], print),
        "Rect": grid,
        "Pencil": plugin.Shading(grid, {}),
        "Digits": plugin.Latin(grid, {}),
        "Rooms": type("Roomy", (plugin.Rooms, plugin.Shading), {})(grid, {}, [grid.spots]),
        "PuzzLink": plugin.PuzzLink(Address("", [], 2, 2, "")),
        "Draft": plugin.Draft(sudoku),
    }


def looked_up(name):
    """A member is taken from its class where it can be, so that a method is a plain function."""
    owner, _, member = name.rpartition(".")
    if not owner:
        return PUBLIC[name]
    its_class = PUBLIC.get(owner) or type(specimens()[owner])
    return getattr(its_class if hasattr(its_class, member) else specimens()[owner], member)


def parameters_of(thing):
    whole = signature(thing.__init__ if isclass(thing) and issubclass(thing, Exception) else thing)
    return [each for each in whole.parameters.values() if each.name != "self"]


def is_optional(parameter):
    return parameter.default is not Parameter.empty


def spelled(parameter):
    """As the manual writes it, with `…` for a default that is no plain value."""
    stars = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    default = parameter.default
    if not is_optional(parameter):
        return stars + parameter.name
    if default is None or default == () or type(default) in (bool, int, float, str):
        return f"{parameter.name}={default!r}".replace("'", '"')
    return f"{parameter.name}={'str' if default is str else '…'}"


def public_parameters(name):
    """As the reference gives them, which may leave out optional ones. None if it has no true signature."""
    parameters = parameters_of(looked_up(name))
    for written in documented().get(name, ()):
        kept = [each for each in parameters if not is_optional(each) or re.search(rf"\b{each.name}=", written)]
        if written == ", ".join(map(spelled, kept)):
            return kept
    return None


def is_called(name):
    """The hooks of a `Kind` are called by rizume alone."""
    thing = looked_up(name)
    if name in NEVER_CALLED or name.startswith("Kind."):
        return False
    return isfunction(thing) or (isclass(thing) and "." not in name)


def record_members(name):
    thing = PUBLIC[name]
    own = [each.name for each in fields(thing)] if is_dataclass(thing) else getattr(thing, "_fields", ())
    return [each.name for each in public_parameters(name) if each.name in own]


def call_of(function, parameters=None):
    """Without annotations."""
    whole = signature(function)
    kept = whole.parameters.values() if parameters is None else parameters
    bare = [each.replace(annotation=Parameter.empty) for each in kept]
    return str(whole.replace(parameters=bare, return_annotation=whole.empty))


def attributes(result):
    return sorted(name for name in {*dir(result), *getattr(result, "__dataclass_fields__", ())} if name[0] != "_")


def api_surface():
    for name in rizume.__all__:
        thing = getattr(rizume, name)
        yield f"rizume.{name}{call_of(thing) if isfunction(thing) else ''}{bases_of(thing, rizume)}"
    yield from (f"flag {name}" for name in Flags.__annotations__)
    yield from (f"{name}.{attribute}" for name in RESULTS for attribute in attributes(getattr(rizume, name)))
    yield from (f"NotFoundError.{name}" for name in vars(rizume.NotFoundError) if name[0] != "_")


def bases_of(thing, module):
    return "".join(f" < {base.__name__}" for base in getattr(thing, "__bases__", ()) if base.__name__ in module.__all__)


def plug_in_surface():
    for module in plugin, testing:
        for name in module.__all__:
            yield f"{module.__name__}.{name}{bases_of(PUBLIC[name], module)}"
    for name in documented():
        if is_called(name):
            yield from calls_of(name)
        elif "." in name:
            yield name


def calls_of(name):
    """A line for what it needs, and one for each option, so that a new option changes no line."""
    parameters = public_parameters(name)
    yield f"{name}({', '.join(spelled(each) for each in parameters if not is_optional(each))})"
    yield from (f"{name}({spelled(each)})" for each in parameters if is_optional(each))
    if isclass(PUBLIC.get(name)):
        yield from (f"{name}.{member}" for member in record_members(name))


def surface():
    return sorted({*api_surface(), *plug_in_surface()})


def test_the_surface_is_the_pinned_one():
    assert surface() == PINNED.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("name", sorted({*PUBLIC, *documented()}))
def test_the_reference_has_each_name_and_its_true_signature(name):
    assert name in documented()
    if is_called(name):
        real = ", ".join(map(spelled, parameters_of(looked_up(name))))
        assert public_parameters(name) is not None, f"{name}({real})"


@pytest.mark.parametrize("base", BASES)
def test_a_base_takes_no_name_from_a_plug_in_but_those_in_the_manual(base):
    """A new hook belongs on `Kind`: here it could collide with an attribute of somebody's subclass."""
    public = {name.partition(".")[2] for name in documented() if name.startswith(f"{base}.")}
    assert added_by(PUBLIC[base]) - public == set(members_and_reserved()[1].get(base, ()))


def added_by(base):
    """The names that it has and its parent has not, with those that its constructor sets."""
    own = {*vars(base), *vars(base).get("__annotations__", ())}
    if "__init__" in vars(base):
        own |= {each.argval for each in get_instructions(base.__init__) if each.opname == "STORE_ATTR"}
    inherited = set().union(*(added_by(parent) for parent in base.__mro__[1:] if parent.__name__ in BASES))
    return {name for name in own - inherited if not name.startswith(("__", "_abc"))}


def test_the_manual_names_all_of_the_api():
    assert set(rizume.__all__) <= set(re.findall(r"`(\w+)", (DOCS / "api.md").read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", RESULTS)
def test_the_manual_lists_a_result_s_attributes(name):
    result, rows = getattr(rizume, name), table_rows((DOCS / "api.md").read_text(encoding="utf-8"))
    listed = [*rows[name], *rows["Result"]] if issubclass(result, rizume.Result) else rows[name]
    assert attributes(result) == sorted({member for member in listed if member.isidentifier()})
