"""The forms that a grid's wording may ask for. Boxes are said as "Bob is the pilot", or "Bob's town is not Ely"."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from rizume.engine.bits import bits, mask_of
from rizume.engine.message import Listing, Message
from rizume.puzzles.logic.grid.cast import LYING, TRUTHFUL, Cast
from rizume.puzzles.logic.grid.clue import GridClue, Grounds, Known, Part

#: The categories whose rows the wording can name without being told how, each with its key under `called`.
STOCK = dict.fromkeys(("job", "jobs", "occupation", "profession", "role", "職業"), "job")
STOCK |= dict.fromkeys(("pet", "pets", "ペット"), "pet") | dict.fromkeys(("age", "ages", "年齢"), "age")
ISLANDERS = ("knight", "knave", "liar", "truth-teller", "spy", "normal")
HONESTY = (TRUTHFUL, "true"), (LYING, "false")
MOST_WAYS_TOLD = 4


def _noun(cast: Cast, item: int) -> Any:
    """What somebody with this name can be said to be, if that is known."""
    number, name = cast.category_of[item], cast.names[item]
    category = cast.categories[number]
    stock = STOCK.get(category.name.lower())
    if category.called:
        return category.called.replace("_", name, 1)
    if category.repeats and name.lower() in ISLANDERS:
        return Message("called.islander", {"name": name})
    if category.repeats:
        return name if any(value.lower() in TRUTHFUL for value in category.members) else None
    if stock and (name.isdecimal() if stock == "age" else not name[0].isupper()):
        return Message(f"called.{stock}", {"name": name})
    return name if number == 0 and not cast.measures[0] else None


def _label(cast: Cast, item: int) -> Any:
    """A bare number, or a name that two categories have, comes with its category."""
    name = cast.names[item]
    if name.replace(".", "").isdecimal() or cast.keys[item] != name or cast.repeats(item):
        return Message("labeled", {"category": cast.categories[cast.category_of[item]].name, "name": name})
    return name


def _who(cast: Cast, item: int) -> Any:
    return _noun(cast, item) or _label(cast, item)


def _line(cast: Cast, line: tuple[int, int]) -> Any:
    item, category = line
    name = cast.categories[category].name
    if not cast.names[item]:
        return Message("line.alone", {"category": name})
    fields = {"who": _who(cast, item), "category": name}
    if not (noun := _noun(cast, item)):
        return Message("line.other", fields)
    is_short = noun == cast.names[item] or (isinstance(noun, Message) and noun.key != "called.pet")
    return Message("line.own" if is_short else "line.of", fields)


def _has_nouns(cast: Cast, item: int, others: Sequence[int]) -> bool:
    """Several numbers of a category are shorter without theirs."""
    categories = {cast.category_of[other] for other in others}
    are_numbers = len(others) > len(categories) == 1 and cast.measures[min(categories)]
    return all(_noun(cast, its) for its in (item, *others)) and not are_numbers


def _fact(cast: Cast, key: str, item: int, others: Sequence[int]) -> Message:
    """That an item goes with one of some others of a category, or with none."""
    nouns = [_noun(cast, other) for other in others]
    category = cast.category_of[others[0]]
    if _has_nouns(cast, item, others):
        return Message(key, {"cells": [_noun(cast, item)], "values": Listing(nouns, "or")})
    names = Listing([cast.names[other] for other in others], "or")
    if category == 0 and all(nouns):
        return Message(f"with-{key}", {"who": _who(cast, item), "values": Listing(nouns, "or")})
    return Message(key, {"cells": [_line(cast, (item, category))], "values": names})


def _facts(cast: Cast, key: str, boxes: int) -> list[Message]:
    """A clause for each line, the fullest first."""
    lines = defaultdict[tuple[int, int], list[int]](list)
    for candidate in bits(boxes):
        one, other = cast.pairs[candidate]
        lines[one, cast.category_of[other]].append(other)
        if not cast.repeats(other):
            lines[other, cast.category_of[one]].append(one)
    if not lines:
        return []

    def told(line: tuple[int, int]) -> list[int]:
        """What one clause about the line can name. "Ann is not the pilot or the cat's owner" takes in two lines."""
        item = line[0]
        if key == "are" or not _has_nouns(cast, item, lines[line]):
            return lines[line]
        beside = [its for (subject, _), its in lines.items() if subject == item and _has_nouns(cast, item, its)]
        return [other for its in beside for other in its]

    def merit(line: tuple[int, int]) -> tuple[int, bool, int]:
        return len(told(line)), not cast.measures[cast.category_of[line[0]]], -line[0]

    best = max(lines, key=merit)
    item, others = best[0], told(best)
    return [_fact(cast, key, item, others), *_facts(cast, key, boxes & ~cast.between(item, mask_of(others)))]


def _known(cast: Cast, known: Known) -> Listing:
    return Listing([*_facts(cast, "are", known.ticks), *_facts(cast, "are-not", known.crosses)], "clauses")


def _options(cast: Cast, options: tuple[int, int]) -> Message:
    """That an item goes with one of a mask of others."""
    return _fact(cast, "are", options[0], bits(options[1]))


def _ways(cast: Cast, ways: Sequence[int]) -> Listing:
    return Listing([Listing(_facts(cast, "are", way), "together") for way in ways], "ways")


def _amounts_left(cast: Cast, part: Part, known: Known) -> Message | None:
    """For a clue that compares numbers, the few that it leaves: "(9, 7) or (12, 10)"."""
    categories = {line.category for line in part.lines}
    if len(part.lines) < 2 or len(categories) > 1 or cast.categories[category := min(categories)].repeats:
        return None
    ways = [cast.partners(way) for way in part.ways(~known.crosses, known.ticks)]
    values = {tuple(bits(way[item] & cast.item_masks[category])[0] for item, _ in part.lines) for way in ways}
    if not 1 < len(values) <= MOST_WAYS_TOLD:
        return None
    listed = [f"({', '.join(cast.names[item] for item in its)})" for its in sorted(values)]
    who = [_who(cast, item) for item, _ in part.lines]
    return Message("amounts", {"category": cast.categories[category].name, "who": who, "ways": Listing(listed, "or")})


def _argument(cast: Cast, reading: tuple[GridClue, Sequence[Grounds]]) -> Message:
    """From a clue and what is known, all the way to the word before the result."""
    clue, grounds = reading
    known = grounds[0].needed()
    fields: dict[str, Any] = {"quote": clue.quote, "known": known}
    if clue.stated.speaker:
        return _testimony(cast, clue, grounds[0], fields)
    since = "since" if any(known) else "alone"
    if len(grounds) == 1 and (left := _amounts_left(cast, grounds[0].part, known)):
        return Message(f"argument.amounts-{since}", fields | {"left": left})
    return Message(f"argument.{since}", fields)


def _testimony(cast: Cast, clue: GridClue, grounds: Grounds, fields: dict[str, Any]) -> Message:
    """A knight's words are true and a knave's false; and who could not have said them is neither."""
    assert clue.stated.speaker
    speaker, category = clue.stated.speaker
    known, line = fields["known"], cast.lines[speaker][category]
    fields["who"] = _who(cast, speaker)
    gives, refuted = grounds.gives, []
    identity = grounds.known.ticks & line
    if identity & ~known.ticks:  # it may be done without, but it makes for the plainer argument
        known = grounds._replace(known=Known(grounds.known.ticks, grounds.known.crosses & ~line)).needed(identity)
    for words, truth in HONESTY:
        for value in cast.valued(words):
            box = cast.boxes[speaker][value] & line
            if box & known.ticks:
                rest = Known(known.ticks & ~line, known.crosses & ~line)
                key = f"argument.{truth}-{'since' if any(rest) else 'alone'}"
                return Message(key, fields | {"box": box, "known": rest})
            if box & gives.crosses or (gives.ticks & line and box & ~gives.ticks & ~known.crosses):
                refuted.append(Message(f"argument.not-{truth}", {"who": fields["who"], "noun": _who(cast, value)}))
    since = "since" if any(known) else "alone"
    settled = [truth for words, truth in HONESTY if gives.ticks & cast.between(speaker, mask_of(cast.valued(words)))]
    if settled and (gives.ticks | gives.crosses) & ~line:
        refuted.append(Message(f"argument.then-{settled[0]}"))
    elif not refuted or (gives.ticks | gives.crosses) & ~line:
        ways = [way & ~known.ticks for way in grounds.part.ways(~known.crosses, known.ticks)]
        key = "argument.fitting" if 1 < len(ways) <= MOST_WAYS_TOLD else "argument.accordingly"
        refuted.append(Message(key, fields | {"ways": ways}))
    return Message(f"argument.speaker-{since}", fields | {"refuted": Listing(refuted, "sentences")})


def _failure(cast: Cast, failing: tuple[GridClue, Grounds]) -> Message:
    clue, grounds = failing
    known = grounds.needed()
    return Message("argument.fails" if any(known) else "rule.clue-broken", {"quote": clue.quote, "known": known})


def _lines(cast: Cast, boxes: int) -> Listing:
    pairs = map(cast.pairs.__getitem__, bits(boxes))
    return Listing([_line(cast, line) for line in dict.fromkeys((a, cast.category_of[b]) for a, b in pairs)])


FORMS: dict[str, Callable[[Cast, Any], Any]] = {
    "are": lambda cast, boxes: _known(cast, Known(boxes, 0)),
    "are-not": lambda cast, boxes: _known(cast, Known(0, boxes)),
    "cells": _lines,
    "known": _known,
    "who": _who,
    "all": lambda cast, items: Listing([_who(cast, item) for item in items]),
    "line": _line,
    "options": _options,
    "ways": _ways,
    "quote": lambda cast, clue: clue.quote,
    "argument": _argument,
    "failure": _failure,
}
