"""A variant written as the YAML that `readers/variant_yaml.py` reads."""

from collections.abc import Sequence

from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.sudoku.layout import plain_boxes
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.layout import VariantLayout

#: The key for the clues of each sort.
KEYS = {
    "cages": "cage",
    "extra-regions": "extra-region",
    "odd": "odd",
    "even": "even",
    "one-of": "one-of",
    "white-dots": "difference",
    "black-dots": "ratio",
    "xv": "xv",
    "quadruples": "quadruple",
    "little-killers": "little-killer",
    "sandwiches": "sandwich",
    "arrows": "arrow",
    "thermometers": "thermometer",
    "whispers": "whisper",
    "renbans": "renban",
    "palindromes": "palindrome",
    "between-lines": "between-line",
}


def write(layout: VariantLayout, digits: Sequence[int]) -> str:
    side = layout.side
    lines = ["kind: sudoku", f"size: {side}"]
    if any(digits):
        lines += _block("givens", [str(digit or ".") for digit in digits], side)
    if layout.boxes != plain_boxes(side):
        lines += _block("regions", [chr(ord("A") + box) for box in layout.boxes], side)
    if rules := [clue.sort for clue in layout.clues if not clue.cells]:
        lines.append(f"rules: [{', '.join(rules)}]")
    for key, sort in KEYS.items():
        if clues := [f"- {_written(clue, layout)}" for clue in layout.clues if clue.sort == sort]:
            lines += [f"{key}:", *clues]
    return "\n".join(lines)


def _block(key: str, cells: Sequence[str], side: int) -> list[str]:
    return [f"{key}: |", *("  " + " ".join(row) for row in in_rows(cells, side))]


def _written(clue: VariantClue, layout: VariantLayout) -> str:
    names = [layout.cell_names[cell] for cell in clue.cells]
    if clue.sort == "arrow":
        return f"{' '.join(names[: clue.value])} = {' '.join(names[clue.value :])}"
    if clue.sort == "sandwich":
        row, column = divmod(clue.cells[0], layout.side)
        names = [f"r{row + 1}" if clue.is_a_row else f"c{column + 1}"]
    values = [] if clue.is_usual(layout.side) else ["=", *map(str, clue.values)]
    return " ".join(names + values)
