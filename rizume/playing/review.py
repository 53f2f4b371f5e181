"""What the rules say of a position, with no look at the solution: whether it is won, and what clashes in it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule

#: The broken rules that are traced to their entries. Any more show once those are mended.
MOST_TRACED = 200


class Review(NamedTuple):
    won: bool = False
    #: How many things are still to do, if that is known.
    left: int | None = None
    #: Entries, and the clues or entries that they cannot stand with.
    rivals: int = 0
    #: Entries that the puzzle rules out from the start, such as a leading 0.
    barred: int = 0
    #: The rules that are broken, and the entries and crosses that break them.
    broken: Sequence[Rule] = ()
    blamed: int = 0

    @property
    def clashing(self) -> int:
        return self.rivals | self.barred | self.blamed


@lru_cache(maxsize=4)
def review(sheet: Worksheet[Any], entries: int, crosses: int) -> Review:
    finished = sheet.as_finished(entries)
    fails = sheet.puzzle.broken_in(finished)
    if not fails and not finished.clashes:
        return Review(won=True, left=0)
    state = sheet.as_meant(entries, crosses)
    left = sheet.left(state)
    rivals = _rivals(sheet, entries)
    barred = entries & ~sheet.start.live & ~rivals
    broken = list(islice(_broken(sheet, state, entries, crosses), MOST_TRACED))
    blamed = union(_to_blame(sheet, rule, entries, crosses) for rule in broken)
    if left == 0 and fails and not (rivals or barred or broken):
        broken = [fails]
    return Review(False, left, rivals, barred, broken, blamed)


def _rivals(sheet: Worksheet[Any], entries: int) -> int:
    table = sheet.puzzle.groups.rivals
    placed = sheet.start.held | entries
    if not table:
        return 0
    clashing = [entry for entry in bits(entries) if table[entry] & placed]
    return mask_of(clashing) | union(table[entry] & placed for entry in clashing)


def _broken(sheet: Worksheet[Any], state: State[Any], entries: int, crosses: int) -> Iterator[Rule]:
    """A group that entries leave no room for is for the player to notice: to say so would give the answer away."""
    puzzle = sheet.puzzle
    written = entries | crosses
    groups = [rule for rule in puzzle.groups.rules if rule.scope & crosses] if crosses else []
    rules = [rule for rule in [*groups, *puzzle.constraints] if rule.scope & written and not rule.assumes]
    found = [rule.broken_part(state) for rule in rules if sheet.is_stated(rule) and rule.broken(state)]
    yield from found
    if written and not found and (lemma := puzzle.broken_in(state)) and sheet.is_stated(lemma):
        yield lemma


def _to_blame(sheet: Worksheet[Any], rule: Rule, entries: int, crosses: int) -> int:
    """As few of the entries and crosses in its scope as still break the rule."""
    written = entries | crosses
    suspects = bits(written & rule.scope)
    others = written & ~rule.scope

    def breaks(some: int) -> bool:
        return rule.broken(sheet.as_meant(entries & (others | some), crosses & (others | some)))

    return _fewest(suspects, 0, breaks)


def _fewest(suspects: Sequence[int], kept: int, breaks: Callable[[int], bool]) -> int:
    """Those that it takes, beside the ones `kept`. A half that is not needed goes at once."""
    if len(suspects) < 2:
        return mask_of(suspects)
    first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
    if breaks(kept | mask_of(first)):
        return _fewest(first, kept, breaks)
    needed = _fewest(second, kept | mask_of(first), breaks)
    return needed if breaks(kept | needed) else needed | _fewest(first, kept | needed, breaks)
