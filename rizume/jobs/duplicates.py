"""The key that a puzzle shares with its copies, and with nothing else."""

from hashlib import blake2b

from rizume.engine import clock
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.view.words import Words

KEY_BYTES = 16


def key_of(puzzle: Puzzle, seconds: float | None = None) -> bytes:
    """Where the time runs out, it is shared only with copies to the letter."""
    canonical_form = registry.kind(puzzle.kind).canonical_form or _as_printed
    try:
        with clock.limit(seconds):
            form = canonical_form(puzzle)
    except clock.OutOfTime:
        form = puzzle.write(), puzzle.position_fields
    identity = puzzle.kind, sorted(puzzle.options.items()), form
    return blake2b(ascii(identity).encode(), digest_size=KEY_BYTES).digest()


def _as_printed(puzzle: Puzzle) -> object:
    from rizume.engine.canonical.pictures import picture_form

    kind = registry.kind(puzzle.kind)
    notes = kind.notes(puzzle, None) if kind.notes else []
    words = Words("en", puzzle)
    return puzzle.size, picture_form(kind.draw(puzzle.start, None)), sorted(map(words.say, notes))
