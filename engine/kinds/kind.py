"""A kind of puzzle, as one record. An entry point in the group `rizume.kinds` gives it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rizume.engine.frozen import frozen
from rizume.engine.kinds.formats import Format, GridFormat
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.late import late
from rizume.engine.message import Message
from rizume.engine.model.encoding import LinearModel
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving import oracle, verdict

if TYPE_CHECKING:  # a grade draws nothing
    from random import Random

    from rizume.engine.kinds.blank import Blank
    from rizume.engine.kinds.draft import Draft
    from rizume.engine.kinds.fields import Draw
    from rizume.engine.kinds.picture import Picture
    from rizume.engine.kinds.worksheet import Worksheet
    from rizume.engine.solving.trace import Trace


@frozen
class Option:
    """A setting that the kind's readers take. It becomes the flag `--name`."""

    name: str
    help: str
    choices: Sequence[str] = ()
    type: Callable[[str], Any] = str


class ClueReport(NamedTuple):
    """Each applies to one count: one solution, several, and none. They name clues, and `fixes` what to add."""

    redundant: Sequence[str] = ()
    fixes: Sequence[str] = ()
    suspects: Sequence[str] = ()


class Drafting(NamedTuple):
    """How a kind's puzzles are generated."""

    #: From the columns, the rows, the options and chance alone. None if this try came to nothing.
    begin: Callable[[int, int, Options, Random], Draft | None]
    #: Columns and rows, unless others are asked for.
    size: tuple[int, int]
    options: Sequence[Option] = ()


#: A puzzle's solutions, up to a limit. Raises OutOfTime where the count does not finish.
FindSolutions = Callable[[Puzzle, int], Sequence[int]]


@frozen
class Kind:
    name: str
    #: May hold `samples.yaml` and `words/LANGUAGE.yaml`.
    folder: Path
    readers: Sequence[Format]
    #: Draws a state, with the step that is about to be taken in it.
    draw: Draw
    _: KW_ONLY
    pipeline: str = "standard"
    options: Sequence[Option] = ()

    # How it is read

    #: Reads exactly what `Puzzle.write` gives, with no thought of titles, so that a stored puzzle is never in doubt.
    parse: Callable[[str, Options], Puzzle] | None = None
    #: Whether the second puzzle, which follows the first in a file, is only its solution.
    completes: Callable[[Any, Any], bool] | None = None
    #: Whether its readers take `--givens`: the puzzle as it was set, which tells a position's clues from its entries.
    takes_givens: bool = False
    #: If a title begins with its name or one of these, the grids below it are of this kind.
    titles: Sequence[str] = ()

    # How it is shown. What is said may be text, a Message or a Listing.

    #: Draws one layer for each value: where it cannot go.
    layers: Callable[[State[Any], Step | None], Sequence[Picture]] | None = None
    #: Lines to print under a puzzle's picture, which it cannot show itself; with the steps, under the answer's.
    notes: Callable[[Any, Sequence[Step] | None], Sequence[Any]] | None = None
    #: Whether those are rules that the steps take as known, so that a solve in a terminal opens with them too.
    opens_with_notes: bool = False
    #: The puzzle's rules in a line, for a booklet. Without this, `instructions` in its wording, given its options.
    instructions: Callable[[Any], Any] = lambda puzzle: Message("instructions", puzzle.options)
    #: How the puzzle's text was understood, to be said beside the verdict.
    reading: Callable[[Any], Sequence[Any]] | None = None
    #: Sentences to follow the verdict.
    remarks: Callable[[Any, verdict.Outcome], Sequence[Any]] | None = None
    #: Where several solutions are not worth listing: what is said in place of the verdict, below the first of them.
    one_of_many: Callable[[Trace], Any] | None = None
    #: Sentences on what keeps some of these candidates from standing with some of those, where that is not plain.
    why_rivals: Callable[[Any, int, int], Sequence[Any]] = lambda puzzle, these, those: ()
    #: Where to look for a step, without giving it away.
    whereabouts: Callable[[State[Any], Step], Any] = looked_at
    #: An address at which a puzzle can be played, if that one has any.
    link: Callable[[Any], str | None] | None = None
    #: An empty board, in the shapes that a person can type a puzzle into.
    blank: type[Blank] | None = None
    #: What a player writes on. None, or an answer of None, is for what has nothing to fill in.
    worksheet: Callable[[Any, Draw], Worksheet[Any] | None] | None = late("rizume.engine.kinds.worksheet.Worksheet")

    #: Without this, it needs a generator of its own.
    drafting: Drafting | None = None

    # How it is judged

    #: False for a game, whose steps are moves: no path is shorter than another, and no step is the key.
    deduces: bool = True
    #: Every solution in turn. A kind with nothing to count has None, and its count stays unknown.
    solutions: Callable[[Any, oracle.Backend], Iterator[int]] | None = oracle.solutions
    #: Whether that mostly takes less time than starting a thread for it would.
    counts_quickly: bool = False
    #: Whether a solve counts this puzzle's solutions. One whose steps list them all has no use for it.
    is_counted: Callable[[Any], bool] = lambda puzzle: True
    #: Adds to an exported model the rules that `Puzzle.fill_model` leaves to that search.
    complete_model: Callable[[Any, LinearModel], None] | None = None
    #: What follows from those and the steps.
    judge: Callable[[verdict.Ending, verdict.Census], verdict.Outcome] = verdict.judge
    #: The setter's report on a puzzle with that many solutions, where a clue is neither a filled cell nor a rule.
    #: An answer of None leaves it to the general report.
    clue_report: Callable[[Any, int, FindSolutions], ClueReport | None] | None = None
    #: Plain values that are equal for two puzzles just when one is the other in disguise. Options are compared besides.
    #: Without this, two are the same if their notes are, and one's picture is the other's turned or mirrored.
    canonical_form: Callable[[Any], object] | None = None
    #: How a step is confirmed. Raises ProofError.
    confirm: Callable[[State[Any], Step], None] = late("rizume.engine.check.checker.confirm")

    @property
    def needs_naming(self) -> bool:
        """Whether its text may look like any other's, so that only a title or a flag tells."""
        return bool(self.titles) or any(isinstance(each, GridFormat) and each.last_resort for each in self.readers)
