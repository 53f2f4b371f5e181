"""One clue at a time: a name cannot stand where the clue would leave no room for its other names.

green == ivory + 1      ivory   × × · · ·      ivory cannot be last,
                        green   × × · · ·      and green, which follows it, cannot be third
"""

from collections.abc import Iterator

from rizume.engine.bits import several, union
from rizume.engine.message import Message
from rizume.engine.model.proof import AT_ONCE, Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.logic.zebra.clue import Grounds, ZebraClue
from rizume.puzzles.logic.zebra.puzzle import Zebra

MOST_CLUES = 4  # in one elimination


@per_state
def ruled_out(state: State[Zebra]) -> list[tuple[ZebraClue, int]]:
    """Each clue that leaves some candidates no room, with those candidates."""
    undecided = state.open
    found = []
    for clue in state.puzzle.clues:
        if clue.scope & undecided:
            allowed = clue.allows(state.live)
            gone = clue.scope & state.live & ~allowed
            if allowed and gone:
                found.append((clue, gone))
    return found


def _step(state: State[Zebra], clue: ZebraClue, set: int, remove: int, gone: int) -> Step:
    others = union(name for name in clue.names if name & gone != gone) & state.live & ~set & ~remove
    args = {"clue": clue, "why": Grounds(clue, state.live, gone, places=bool(set))}
    return Step(set, remove, [clue], args=args, marks={"base": others}, size=len(clue.names), proof=AT_ONCE)


def direct_clue(state: State[Zebra]) -> Iterator[Step]:
    """A clue about one name says outright where it may be."""
    for clue, gone in ruled_out(state):
        if len(clue.names) == 1:
            allowed = union(clue.rows)
            yield _step(state, clue, 0, gone, gone) if several(allowed) else _step(state, clue, allowed, 0, gone)


def clue_placement(state: State[Zebra]) -> Iterator[Step]:
    """A clue leaves a name just one position. The clues with the fewest names come first."""
    for clue, gone in sorted(ruled_out(state), key=lambda found: len(found[0].names)):
        left = state.live & ~gone
        if placed := union(name for name in clue.names if name & gone and not several(name & left)):
            yield _step(state, clue, placed & left, 0, placed & ~left)


def narrowing(state: State[Zebra]) -> Iterator[Step]:
    """A clue rules some positions out. Of the simplest clues, the one that rules out the most comes first."""
    for clue, gone in sorted(ruled_out(state), key=lambda found: (len(found[0].names), -found[1].bit_count())):
        yield _step(state, clue, 0, gone, gone)


def elimination(state: State[Zebra]) -> Iterator[Step]:
    """Go through all that a position could hold, or all the places of a name: clues rule out each but one."""
    found = ruled_out(state)
    steps = []
    doomed = union(gone for _, gone in found)
    for rule in state.puzzle.groups.rules:
        left = rule.scope & state.open & ~doomed
        rivals = rule.scope & doomed
        if not left or several(left) or not rivals:
            continue
        used = []
        while rivals:
            clue, gone = max(found, key=lambda its: ((its[1] & rivals).bit_count(), -len(its[0].names)))
            used.append(Grounds(clue, state.live, gone & rivals))
            rivals &= ~gone
        if len(used) <= MOST_CLUES:
            sort = sort_of(rule)
            options = rule.scope & state.live
            reasons = [Message(f"elimination.not-{sort}", {"why": why, **why._asdict()}) for why in used]
            args = {**rule.says.args, "options": options, "reasons": reasons}
            proof = Propagated([Inference(why.clue, remove=why.gone) for why in used])
            marks = {"base": options & ~left}
            steps.append(Step(left, 0, [rule, *proof.rules], f"by-{sort}", args, marks, size=len(used), proof=proof))
    return shortest_first(steps)
