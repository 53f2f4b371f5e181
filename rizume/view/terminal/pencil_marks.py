"""A cell's pencil marks as terminal text: on one line, or each in its own place in a roomy cell."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from math import ceil

from rich.cells import set_cell_size

from rizume.engine.kinds.picture import ROLES, Cell, Mark
from rizume.view.scenes.scene import KEPT_IN_A_CASE, letter
from rizume.view.terminal.surface import TextLine, TextSpan, width_of

#: What stands before and after a pencil mark, so that no meaning rests on color alone.
SIGNS = {
    "set": ("=", ""),
    "remove": ("-", ""),
    "suppose": ("?", ""),
    "broken": ("!", ""),
    "pivot": ("<", ">"),
    "on": ("{", "}"),
    "off": ("/", "/"),
    "base": ("[", "]"),
    "link": ("[", "]"),
    "cover": ("[", "]"),
}
#: Around a cell's last candidate, to tell it from a placed value.
LAST = ("(", ")")
#: The roles whose sign has no end, and so reaches to the next sign.
OPEN_ENDED = [role for role, (_, after) in SIGNS.items() if not after]

#: Where a cell can hold more marks than these, `12` could be one mark or two, so commas part them.
MOST_UNPARTED = 10
#: A chain's nth link runs from a mark with n below the line, which is denied, to one with n above, which then holds.
LOWERED, RAISED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"), str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
RAISED_LETTERS = str.maketrans("ABCDEFGHI", "ᵃᵇᶜᵈᵉᶠᵍʰⁱ")
#: It stands for the marks that there is no room for.
MORE = "…"


def case_letter(tint: int) -> str:
    """What the marks that a case writes in bear."""
    return letter(tint).translate(RAISED_LETTERS) if tint else ""


def set_letters(cell: Cell) -> TextLine:
    return [TextSpan(letter(tint), "letter", tint=tint) for tint in cell.tints]


def role_of(mark: Mark) -> str:
    return "" if mark.tint and mark.role not in KEPT_IN_A_CASE else mark.role


def own_marks(cell: Cell) -> list[Mark]:
    """Those that the step is about."""
    return [mark for mark in cell.marks if mark.role or mark.tint or cell.tints]


def link_of(mark: Mark) -> int:
    """The link of a chain that it is an end of, from 1; or 0."""
    return (mark.order + 1) // 2


def is_denied(mark: Mark) -> bool:
    """Whether it is the end of its link that is supposed not to hold."""
    return mark.order % 2 == 1


def _look(mark: Mark) -> TextSpan:
    return TextSpan("", "mark", role_of(mark), tint=mark.tint, link=link_of(mark))


def _tag(mark: Mark) -> str:
    """The number of its link, or the letter of its case."""
    if not mark.order:
        return case_letter(mark.tint)
    return str(link_of(mark)).translate(LOWERED if is_denied(mark) else RAISED)


def _signs(role: str, tag: str) -> tuple[str, str]:
    """A tag stands in for a pair of brackets."""
    before, after = SIGNS.get(role, ("", ""))
    if not tag:
        return before, after
    return ("" if after else before), tag


def in_line(marks: Sequence[Mark], room: int | None = None, slots: int = 0) -> TextLine:
    """Like `[29]4-7`. Where room is short the signs give way first, then runs shrink to `1~5`, and last some go."""
    for spans in _ways(marks, slots):
        if room is None or width_of(spans) <= room:
            return spans
    return _cut(marks, room or 0, slots)


def _ways(marks: Sequence[Mark], slots: int) -> Iterator[TextLine]:
    """From the fullest to the shortest."""
    signed = _written(marks, slots, SIGNS, tagged=True)
    yield signed
    if len(marks) == 1 and marks[0].role not in ("", *OPEN_ENDED) and not _tag(marks[0]):
        yield [signed[0]._replace(text=signed[0].text[:-1])]  # with no sign at all, it would pass for a value
    yield _written(marks, slots, OPEN_ENDED, tagged=True)
    yield _written(marks, slots, tagged=True)
    yield _written(marks, slots)
    yield _written(marks, slots, runs=True)


def in_set(cell: Cell, room: int | None = None, slots: int = 0) -> TextLine:
    """Like `A:135`. The letters give way after the signs, and only where that saves a mark."""
    letters = set_letters(cell)
    whole = [*letters, letters[-1]._replace(text=":"), *in_line(cell.marks, None, slots)]
    if room is None or width_of(whole) <= room:
        return whole
    if len(letters) >= room or bare_width(cell.marks, slots) in range(room - len(letters) + 1, room + 1):
        return in_line(cell.marks, room, slots)
    return [*letters, *in_line(cell.marks, room - len(letters), slots)]


def bare_width(marks: Sequence[Mark], slots: int = 0) -> int:
    """The room in which every mark shows, without signs."""
    return width_of(_written(marks, slots))


def _written(
    marks: Sequence[Mark], slots: int, signed: Container[str] = (), tagged: bool = False, runs: bool = False
) -> TextLine:
    if len(marks) == 1 and not (marks[0].role or marks[0].tint):
        return [TextSpan(marks[0].text.join(LAST) if signed is SIGNS else marks[0].text, "mark")]
    gap = "," if slots > MOST_UNPARTED or any(len(mark.text) > 1 for mark in marks) else ""
    spans: TextLine = []
    ordered = sorted(marks, key=lambda mark: _open_sign(mark, signed))
    for (look, tag), group in groupby(ordered, lambda mark: (_look(mark), _tag(mark) if tagged else "")):
        before, after = _signs(look.role if look.role in signed else "", tag)
        alike = list(group)
        texts = _runs(alike) if runs else [mark.text for mark in alike]
        if gap and spans:
            spans.append(TextSpan(gap, "mark"))
        spans.append(look._replace(text=before + gap.join(texts) + after))
    return spans


def _open_sign(mark: Mark, signed: Container[str]) -> str:
    """Its role, if that is written with a sign that has no end. Such marks come last."""
    role = role_of(mark)
    return role if role in OPEN_ENDED and role in signed else ""


def _runs(marks: Sequence[Mark]) -> Iterator[str]:
    for _, run in groupby(enumerate(marks), lambda pair: pair[1].slot - pair[0]):
        texts = [mark.text for _, mark in run]
        yield from [f"{texts[0]}~{texts[-1]}"] if len(texts) > 3 else texts


def _strength(mark: Mark) -> int:
    """By its role; then come those of a case, and last the plain ones."""
    role = role_of(mark)
    if role in ROLES:
        return 2 + len(ROLES) - ROLES.index(role)
    return 1 if mark.tint else 0


def _cut(marks: Sequence[Mark], room: int, slots: int) -> TextLine:
    """Whole marks only, and those that a step is about are the last to go. A lone one goes before its sign."""
    kept = sorted(marks, key=_strength, reverse=True)
    strongest = _look(kept[0])
    while kept and bare_width(kept, slots) >= room:
        kept.pop()
    sign = _signs(strongest.role, "")[0] if room > 1 else ""
    if len(kept) > 1 or (kept and not sign):
        return [*_written(kept, slots), TextSpan(MORE, "mark")]
    if kept and len(sign) + bare_width(kept, slots) < room:
        return [strongest._replace(text=sign), *_written(kept, slots), TextSpan(MORE, "mark")]
    return [strongest._replace(text=sign + MORE)]


def in_block(marks: Sequence[Mark], slots: int, width: int, down: int) -> list[TextLine]:
    """Each mark keeps its place, and the spaces between them hold the signs, the stronger role's first.

    A case's letter goes before the next case's `?`.
    """
    across = ceil(slots / down)
    size = max(1, (width - 1) // across - 1)
    lines = [[TextSpan(" " * (size if n % 2 else 1), "mark") for n in range(2 * across + 1)] for _ in range(down)]
    for mark in sorted(marks, key=_strength):
        row, place = divmod(mark.slot % slots, across)
        line = lines[row]
        at = 2 * place + 1
        look = _look(mark)
        line[at] = look._replace(text=set_cell_size(mark.text, size))
        for side, sign in zip((at - 1, at + 1), _signs(look.role, _tag(mark)[-1:]), strict=True):
            is_lettered = line[side].text == case_letter(line[side].tint)
            if sign and not (is_lettered and look.role == "suppose"):
                shared = line[side].role == look.role and look.role not in OPEN_ENDED and not _tag(mark)
                line[side] = look._replace(text=" " if shared else sign)
    return lines
