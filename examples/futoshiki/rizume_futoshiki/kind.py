"""How a Futoshiki is read and drawn. Its text is the word `futoshiki`, the grid, then signs such as `r1c1<r1c2`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from rizume.plugin import (
    Cell,
    Entry,
    Fit,
    InputError,
    Kind,
    Mark,
    Picture,
    Reader,
    Source,
    State,
    Step,
    attempt,
    contains,
    roles,
)
from rizume_futoshiki.puzzle import Futoshiki

SIGN = re.compile(r"r([1-9])c([1-9]) *([<>]) *r([1-9])c([1-9])")


def fit(source: Source) -> Fit:
    return Fit.SURE if [line.strip().lower() for line in source.head(1)] == ["futoshiki"] else Fit.NO


def read(source: Source, options: Mapping[str, object]) -> Iterator[Entry]:
    yield attempt(1, parse, source.text().lower().replace("futoshiki", "", 1))


def parse(text: str) -> Futoshiki:
    rows = ["".join(line.replace(".", "0").split()) for line in SIGN.sub("", text).splitlines() if line.strip()]
    side, signs = len(rows), []
    if not 2 <= side <= 9 or not all(re.fullmatch(f"[0-{side}]{{{side}}}", row) for row in rows):
        raise InputError(f"the {side} rows are no square", "Write N rows of N cells, each 1 to N or a dot; N is 2 to 9")
    for sign in SIGN.finditer(text):
        r1, c1, r2, c2 = (int(n) - 1 for n in sign.group(1, 2, 4, 5))
        if abs(r1 - r2) + abs(c1 - c2) != 1 or max(r1, c1, r2, c2) >= side:
            raise InputError(f"{sign[0]} does not join two neighbors in the grid", "Correct the sign")
        one, other = r1 * side + c1, r2 * side + c2
        signs.append((one, other) if sign[3] == "<" else (other, one))
    puzzle = Futoshiki([int(number) for number in "".join(rows)], sorted(set(signs)))
    if twice := puzzle.variables(puzzle.start.held & ~puzzle.start.live):
        raise InputError(f"a row or column has a number twice, at {' and '.join(twice)}", "Correct one")
    return puzzle


def draw(state: State[Futoshiki], step: Step | None) -> Picture:
    puzzle, side, role = state.puzzle, state.puzzle.side, roles(step)
    picture = Picture(side, side, slots=side)
    for cell, name in enumerate(puzzle.cells):
        left = [n for n in puzzle.numbers if contains(state.live, puzzle.put(cell, n))]
        text = str(left[0]) if left and state.held & puzzle.in_cell(cell) else ""
        marks = [] if text else [Mark(str(n), n - 1, role.get(puzzle.put(cell, n), "")) for n in left]
        picture.cells[divmod(cell, side)] = Cell(text, name, given=bool(puzzle.givens[cell]), marks=marks)
    for small, large in puzzle.signs:
        between = divmod(min(small, large), side), divmod(max(small, large), side)
        picture.signs[between] = {1: "<", -1: ">", side: "^", -side: "v"}[large - small]
    picture.number()
    picture.frame()
    return picture


KIND = Kind("futoshiki", Path(__file__).parent, [Reader("grid", fit, read)], draw)
