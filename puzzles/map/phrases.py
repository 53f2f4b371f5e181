"""Regions and colors as pieces of a sentence."""

from collections.abc import Iterable, Sequence

from rizume.engine.kinds.picture import COLOR_NAMES
from rizume.engine.message import Listing, Message
from rizume.engine.model.forms import in_form

FORMS = ("cells", "values", "colored", "are", "are-not")


def say(form: str, parts: list[tuple[str, str]], palette: Sequence[str]) -> Listing:
    """A number alone is "region 4" or "color 7". Adds `colored`: "Alabama (red) and Georgia (blue)"."""
    if form == "cells":
        return regions_said(region for region, _ in parts)
    if form == "values":
        return colors_said(sorted({color for _, color in parts}, key=palette.index))
    if form == "colored":
        return Listing([Message("colored", {"cells": regions_said([r]), "values": colors_said([c])}) for r, c in parts])
    facts = [(fact.args["cells"].items, fact.args["values"].items) for fact in in_form(form, parts).items]
    said = [Message(form, {"cells": regions_said(cells), "values": colors_said(its, "or")}) for cells, its in facts]
    return Listing(said, "clauses")


def regions_said(names: Iterable[str]) -> Listing:
    """Numbers alone are "regions 1, 2 and 3"."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) > 2 and all(map(str.isdecimal, distinct)):
        return Listing([Message("regions", {"name": distinct[0]}), *distinct[1:]])
    return Listing([Message("region", {"name": name}) if name.isdecimal() else name for name in distinct])


def colors_said(names: Iterable[str], joiner: str = "and") -> Listing:
    def said(name: str) -> Message | str:
        if name in COLOR_NAMES:
            return Message(f"color.{name}")
        return Message("color.numbered", {"name": name}) if name.isdecimal() else name

    return Listing([said(name) for name in names], joiner)
