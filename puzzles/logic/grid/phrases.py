"""The forms that a grid's wording may ask for. Boxes are said as "Bob is the pilot", or "Bob's town is not Ely"."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from rizume.engine.bits import bits, just, mask_of
from rizume.engine.message import Listing, Message
from rizume.puzzles.logic.grid.clue import CluePart, ClueReading, GridClue, Known
from rizume.puzzles.logic.grid.staircase import LYING, TRUTHFUL, Staircase

#: The categories whose rows the wording can name without being told how, each with its key under `called`.
STOCK = {
    **dict.fromkeys(("job", "jobs", "occupation", "profession", "role", "職業"), "job"),
    **dict.fromkeys(("pet", "pets", "ペット"), "pet"),
    **dict.fromkeys(("age", "ages", "年齢"), "age"),
}
ISLANDERS = ("knight", "knave", "liar", "truth-teller", "spy", "normal")
MOST_WAYS_TOLD = 4


def _noun(staircase: Staircase, item: int) -> Any:
    """What somebody with this name can be said to be, if that is known."""
    name = staircase.names[item]
    category = staircase.category(item)
    stock = STOCK.get(category.name.lower())
    if category.called:
        return category.called.replace("_", name, 1)
    if category.repeats and name.lower() in ISLANDERS:
        return Message("called.islander", {"name": name})
    if category.repeats:
        return name if any(value.lower() in TRUTHFUL for value in category.members) else None
    if stock and (name.isdecimal() if stock == "age" else not name[0].isupper()):
        return Message(f"called.{stock}", {"name": name})
    return name if staircase.category_of[item] == 0 and not staircase.measures[0] else None


def _label(staircase: Staircase, item: int) -> Any:
    """A bare number, or a name that two categories have, comes with its category."""
    name = staircase.names[item]
    if name.replace(".", "").isdecimal() or staircase.keys[item] != name or staircase.repeats(item):
        return Message("labeled", {"category": staircase.category(item).name, "name": name})
    return name


def _who(staircase: Staircase, item: int) -> Any:
    return _noun(staircase, item) or _label(staircase, item)


def _line(staircase: Staircase, line: tuple[int, int]) -> Any:
    item, category = line
    name = staircase.categories[category].name
    if not staircase.names[item]:
        return Message("line.alone", {"category": name})
    fields = {"who": _who(staircase, item), "category": name}
    if not (noun := _noun(staircase, item)):
        return Message("line.other", fields)
    is_short = noun == staircase.names[item] or (isinstance(noun, Message) and noun.key != "called.pet")
    return Message("line.own" if is_short else "line.of", fields)


def _has_nouns(staircase: Staircase, item: int, others: Sequence[int]) -> bool:
    """Several numbers of a category are shorter without theirs."""
    categories = {staircase.category_of[other] for other in others}
    are_numbers = len(others) > len(categories) == 1 and staircase.measures[min(categories)]
    return all(_noun(staircase, its) for its in (item, *others)) and not are_numbers


def _fact(staircase: Staircase, key: str, item: int, others: Sequence[int]) -> Message:
    """That an item goes with one of some others of a category, or with none."""
    nouns = [_noun(staircase, other) for other in others]
    category = staircase.category_of[others[0]]
    if _has_nouns(staircase, item, others):
        return Message(key, {"cells": [_noun(staircase, item)], "values": Listing(nouns, "or")})
    names = Listing([staircase.names[other] for other in others], "or")
    if category == 0 and all(nouns):
        return Message(f"with-{key}", {"who": _who(staircase, item), "values": Listing(nouns, "or")})
    return Message(key, {"cells": [_line(staircase, (item, category))], "values": names})


def _facts(staircase: Staircase, key: str, boxes: int) -> list[Message]:
    """A clause for each line, the fullest first."""
    lines = defaultdict[tuple[int, int], list[int]](list)
    for candidate in bits(boxes):
        for one, other in staircase.both_ways(candidate):
            lines[one, staircase.category_of[other]].append(other)
    if not lines:
        return []

    def told(line: tuple[int, int]) -> list[int]:
        """What one clause about the line can name. "Ann is not the pilot or the cat's owner" takes in two lines."""
        item = line[0]
        if key == "are" or not _has_nouns(staircase, item, lines[line]):
            return lines[line]
        beside = [its for (subject, _), its in lines.items() if subject == item and _has_nouns(staircase, item, its)]
        return [other for its in beside for other in its]

    def merit(line: tuple[int, int]) -> tuple[int, bool, int]:
        return len(told(line)), not staircase.measures[staircase.category_of[line[0]]], -line[0]

    best = max(lines, key=merit)
    item = best[0]
    others = told(best)
    rest = boxes & ~staircase.between(item, mask_of(others))
    return [_fact(staircase, key, item, others), *_facts(staircase, key, rest)]


def _known(staircase: Staircase, known: Known) -> Listing:
    return Listing([*_facts(staircase, "are", known.ticks), *_facts(staircase, "are-not", known.crosses)], "clauses")


def _options(staircase: Staircase, options: tuple[int, int]) -> Message:
    """That an item goes with one of a mask of others."""
    return _fact(staircase, "are", options[0], bits(options[1]))


def _ways(staircase: Staircase, ways: Sequence[int]) -> Listing:
    return Listing([Listing(_facts(staircase, "are", way), "together") for way in ways], "ways")


def _amounts_left(staircase: Staircase, part: CluePart, known: Known) -> Message | None:
    """For a clue that compares numbers, the few that it leaves: "(9, 7) or (12, 10)"."""
    categories = {line.category for line in part.lines}
    if len(part.lines) < 2 or len(categories) > 1:
        return None
    (category,) = categories
    if staircase.categories[category].repeats:
        return None
    ways = [staircase.partners(way) for way in part.ways(~known.crosses, known.ticks)]
    values = {tuple(bits(way[item] & staircase.item_masks[category])[0] for item, _ in part.lines) for way in ways}
    if not 1 < len(values) <= MOST_WAYS_TOLD:
        return None
    listed = [f"({', '.join(staircase.names[item] for item in its)})" for its in sorted(values)]
    who = [_who(staircase, item) for item, _ in part.lines]
    heading = staircase.categories[category].name
    return Message("amounts", {"category": heading, "who": who, "ways": Listing(listed, "or")})


def _argument(staircase: Staircase, read: tuple[GridClue, Sequence[ClueReading]]) -> Message:
    """From a clue and what is known, all the way to the word before the result."""
    clue, readings = read
    known = readings[0].needed()
    fields: dict[str, Any] = {"quote": clue.quote, "known": known}
    if clue.written.speaker:
        return _testimony(staircase, clue.written.speaker, readings[0], fields)
    since = _since(known)
    if len(readings) == 1 and (left := _amounts_left(staircase, readings[0].part, known)):
        return Message(f"argument.amounts-{since}", fields | {"left": left})
    return Message(f"argument.{since}", fields)


def _testimony(staircase: Staircase, speaker: tuple[int, int], reading: ClueReading, fields: dict[str, Any]) -> Message:
    """A knight's words are true and a knave's false; and who could not have said them is neither."""
    item, category = speaker
    line = staircase.lines[item][category]
    fields["who"] = _who(staircase, item)
    known = fields["known"]
    identity = reading.known.ticks & line
    if identity & ~known.ticks:  # it may be done without, but it makes for the plainer argument
        known = reading._replace(known=Known(reading.known.ticks, reading.known.crosses & ~line)).needed(identity)
    gives = reading.gives
    sentences = []
    for value, truth in _honest_or_not(staircase):
        box = staircase.boxes[item][value] & line
        if box & known.ticks:
            rest = Known(known.ticks & ~line, known.crosses & ~line)
            return Message(f"argument.{truth}-{_since(rest)}", fields | {"box": box, "known": rest})
        if box & gives.crosses or (gives.ticks & line and box & ~gives.ticks & ~known.crosses):
            sentences.append(Message(f"argument.not-{truth}", {"who": fields["who"], "noun": _who(staircase, value)}))
    settled = [truth for value, truth in _honest_or_not(staircase) if gives.ticks & staircase.boxes[item][value]]
    is_about_others = (gives.ticks | gives.crosses) & ~line
    if settled and is_about_others:
        sentences.append(Message(f"argument.then-{settled[0]}"))
    elif is_about_others or not sentences:
        ways = [way & ~known.ticks for way in reading.part.ways(~known.crosses, known.ticks)]
        key = "argument.fitting" if 1 < len(ways) <= MOST_WAYS_TOLD else "argument.accordingly"
        sentences.append(Message(key, fields | {"ways": ways}))
    return Message(f"argument.speaker-{_since(known)}", fields | {"refuted": Listing(sentences, "sentences")})


def _honest_or_not(staircase: Staircase) -> list[tuple[int, str]]:
    """The values such as `knight` and `knave`, each with what their words are."""
    return [(value, "true") for value in staircase.valued(TRUTHFUL)] + [
        (value, "false") for value in staircase.valued(LYING)
    ]


def _since(known: Known) -> str:
    return "since" if any(known) else "alone"


def _failure(staircase: Staircase, failing: tuple[GridClue, ClueReading]) -> Message:
    clue, reading = failing
    known = reading.needed()
    return Message("argument.fails" if any(known) else "rule.clue-broken", {"quote": clue.quote, "known": known})


def _lines(staircase: Staircase, boxes: int) -> Listing:
    pairs = (staircase.pairs[candidate] for candidate in bits(boxes))
    lines = dict.fromkeys((one, staircase.category_of[other]) for one, other in pairs)
    return Listing([_line(staircase, line) for line in lines])


def _named_lines(staircase: Staircase, variables: Sequence[str]) -> Listing:
    """From names such as `job(Bob)`."""
    boxes = (box for box in range(staircase.size) if staircase.parts(box)[0] in variables)
    return _lines(staircase, mask_of(boxes))


def _named_ticks(staircase: Staircase, names: Sequence[str]) -> Listing:
    """From names such as `job(Bob)=pilot`, in their order."""
    boxes = {"=".join(staircase.parts(box)): box for box in range(staircase.size)}
    return Listing([fact for name in names for fact in _facts(staircase, "are", just(boxes[name]))], "clauses")


FORMS: dict[str, Callable[[Staircase, Any], Any]] = {
    "are": lambda staircase, boxes: _known(staircase, Known(boxes, 0)),
    "are-not": lambda staircase, boxes: _known(staircase, Known(0, boxes)),
    "cells": _lines,
    "named-lines": _named_lines,
    "named-ticks": _named_ticks,
    "known": _known,
    "who": _who,
    "all": lambda staircase, items: Listing([_who(staircase, item) for item in items]),
    "line": _line,
    "options": _options,
    "ways": _ways,
    "quote": lambda staircase, clue: clue.quote,
    "argument": _argument,
    "failure": _failure,
}
