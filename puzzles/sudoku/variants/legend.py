"""What the added rules are, in words: a line for each sort, and one for each clue that the picture leaves in doubt."""

from rizume.engine.message import Listing, Message
from rizume.puzzles.sudoku.variants.clue import VariantClue, usual_values
from rizume.puzzles.sudoku.variants.figures import in_doubt
from rizume.puzzles.sudoku.variants.layout import VariantLayout


def legend(layout: VariantLayout) -> list[Message]:
    side = layout.side
    names = dict.fromkeys(_wording_key(clue, layout) for clue in layout.clues)
    ratios = sorted({clue.value for clue in layout.clues if clue.sort == "ratio"} or {2})
    args = {"side": side, "gap": usual_values("whisper", side)[0], "ratios": Listing(ratios, "or")}
    if "bare-cage" in names:  # its line tells of both
        names.pop("cage", None)
    lines = [Message(f"key.{name}", args) for name in names]
    return lines + [_spelled_out(clue, layout) for clue in in_doubt(layout)]


def _wording_key(clue: VariantClue, layout: VariantLayout) -> str:
    if clue.sort == "cage" and not clue.values:
        return "bare-cage"
    if clue.sort == "arrow" and clue.value > 1:
        return "pill"
    if clue.sort in ("non-consecutive", "negative-ratio"):
        has_dots = any(other.sort in ("difference", "ratio") for other in layout.clues)
        return f"{clue.sort}-but-dots" if has_dots else clue.sort
    usual = usual_values(clue.sort, layout.side)
    return f"numbered-{clue.sort}" if usual and clue.values != usual else clue.sort


def _spelled_out(clue: VariantClue, layout: VariantLayout) -> Message:
    names = [layout.cell_names[cell] for cell in clue.cells]
    args = {"clue": clue.said(layout.side), "cells": Listing(names, "comma"), "values": Listing(clue.values, "or")}
    if clue.sort == "arrow":
        parts = {"circle": Listing(names[: clue.value], "comma"), "cells": Listing(names[clue.value :], "comma")}
        return Message("spelled.arrow", args | parts)
    if clue.sort == "quadruple":
        return Message("spelled.quadruple", args | {"values": list(clue.values)})
    if clue.sort in ("odd", "even", "one-of", "difference", "ratio", "xv"):
        return Message(f"spelled.{clue.sort}", args | {"first": names[0], "last": names[-1]})
    return Message("spelled.cells", args)
