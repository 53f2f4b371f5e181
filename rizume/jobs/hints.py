"""Help from a player's own position: the mistake in it, or else its next step."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from rizume.engine import clock
from rizume.engine.bits import contains, lowest
from rizume.engine.errors import InputError, inapplicable, quoted, unknown
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import ClueReport
from rizume.engine.kinds.played import Played
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, assumed_by, replay
from rizume.engine.rules.rule import CHOICE, LIBERTIES, NOTHING_ASSUMED, PROMISES
from rizume.engine.solving.counting import count_budget, take_census
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.promises import granted
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.row import Row
from rizume.engine.solving.verdict import Census
from rizume.engine.solving.ways import Ways
from rizume.engine.translatable import tr
from rizume.jobs.clue_report import clue_report
from rizume.jobs.mistakes import mistakes_in
from rizume.puzzles.common.characters import narrow
from rizume.settings import Settings

SUSPECTS_SECONDS = 5.0  # naming them is a courtesy, and may take a count for each clue


@dataclass(frozen=True)
class Hinted:
    state: State
    #: How many solutions the puzzle has, up to two; None if that is not known.
    found: int | None
    #: Entries that are false, and true candidates that were erased.
    wrong: int = 0
    erased: int = 0
    steps: Sequence[Step] = ()
    #: Whether the steps are alternatives. Otherwise each follows the one before.
    alternatives: bool = False
    #: Where there is no solution: the clues whose removal gives one.
    suspects: Sequence[str] = ()
    out_of_time: bool = False
    style: str = ""
    #: The candidate that the steps are to decide, if one was asked about.
    why: int | None = None

    @property
    def holds(self) -> bool | None:
        """Whether that candidate does. None if the steps leave it open, or the position is at fault."""
        end = replay(self.state, self.steps)[-1]
        if self.why is None or self.found == 0 or self.mistakes or contains(end.open, self.why):
            return None
        return contains(end.held, self.why)

    @property
    def unconfirmed(self) -> frozenset[str]:
        """The promises that its steps assume, and that no count has borne out."""
        return assumed_by(self.steps) & PROMISES if self.found is None else NOTHING_ASSUMED

    @property
    def mistakes(self) -> list[str]:
        return self.state.puzzle.variables(self.wrong | self.erased)


def hint(
    puzzle: Puzzle,
    settings: Settings,
    every: bool = False,
    techniques: Sequence[str] = (),
    why: int | None = None,
    played: Played | None = None,
) -> Hinted:
    """With `every`, all steps that are open here; with `techniques`, only theirs; with `why`, its proof.

    The position is `played`, or else the one that the puzzle holds.
    """
    ladder = _ladder(puzzle.kind, settings, techniques)
    with clock.limit(settings.solver.seconds):
        bare, census = _as_set(puzzle, settings)
        solutions = census.solutions
        played = played or _position_in(puzzle, bare)
        state = bare.start.after(played.entries, played.removed)
        style = settings.pipeline_for(puzzle.kind).style
        answer = Hinted(state, None if solutions is None else len(solutions), style=style, why=why)
        try:
            if solutions == []:
                return replace(answer, suspects=_suspects(bare, settings))
            wrong, erased = mistakes_in(played, bare, solutions, settings.solver)
            if wrong or erased:
                return replace(answer, wrong=wrong, erased=erased)
            if solutions and _is_filled_in(played, bare, solutions[0]):
                return replace(answer, state=bare.solved_as(solutions[0]))
            state = _trusting(state, settings, census)
            if every:
                found: list[Step] = []
                answer = replace(answer, steps=found, alternatives=True)  # a time limit keeps those found so far
                found.extend(_every_step(state, ladder, census, bool(techniques)))
                return answer
            if techniques:
                return replace(answer, steps=_first_step(state, ladder, census))
            if why is not None:
                return replace(answer, steps=_proof(state.trusting(state.trust - CHOICE), why, settings, census))
            return replace(answer, steps=_next_steps(state, settings, census, played))
        except clock.OutOfTime:
            return replace(answer, out_of_time=True)


def open_steps(state: State, settings: Settings, census: Census | None = None) -> Iterator[Step]:
    """Every step that is open in a position on a solve's way, the easiest first. It counts, unless given the count."""
    puzzle = state.puzzle
    census = census or take_census(puzzle, settings.solver)
    return _every_step(_trusting(state, settings, census), _ladder(puzzle.kind, settings, ()), census, named=False)


def _trusting(state: State, settings: Settings, census: Census) -> State:
    return state.trusting((settings.solver.assume | LIBERTIES) & granted(state.puzzle, census))


def _is_filled_in(played: Played, puzzle: Puzzle, solution: int) -> bool:
    return bool(played.entries) and played.entries == solution & played.writable & ~puzzle.start.held


def _suspects(puzzle: Puzzle, settings: Settings) -> Sequence[str]:
    with suppress(clock.OutOfTime), clock.limit(SUSPECTS_SECONDS):
        return (clue_report(puzzle, 0, settings.solver) or ClueReport()).suspects
    clock.tick()
    return ()


def _as_set(puzzle: Puzzle, settings: Settings) -> tuple[Puzzle, Census]:
    """The puzzle behind a position. Pencil marks are part of it only if the clues need them to have one solution."""
    budget = count_budget(settings.solver)
    census = take_census(puzzle.without_position, settings.solver, budget)
    if puzzle.has_marks and len(census.solutions or ()) > 1:
        with_marks = take_census(puzzle, settings.solver, budget)
        if len(with_marks.solutions or ()) == 1:
            return puzzle, with_marks
    return puzzle.without_position, census


def _position_in(puzzle: Puzzle, bare: Puzzle) -> Played:
    entries = puzzle.start.held & ~bare.start.held
    removed = bare.start.live & ~puzzle.start.live
    return Played(entries & puzzle.writable, removed & puzzle.writable, puzzle.writable, puzzle.has_marks)


def _ladder(kind: str, settings: Settings, names: Sequence[str]) -> Ladder:
    """A technique that the pipeline lacks gets its rows from the default one."""
    rows = settings.pipeline_for(kind).rows
    if not names:
        return Ladder(list(rows))
    known = registry.techniques(kind)
    chosen = [row for row in rows if row.technique.name in names]
    for name in names:
        if name not in known:
            raise unknown(tr("{kind} technique", kind=kind), name, known, "--technique")
        if all(row.technique.name != name for row in chosen):
            usual = [row for row in Settings().pipeline_for(kind).rows if row.technique.name == name]
            chosen += usual or [Row(known[name], 0)]
    return Ladder(chosen)


def _every_step(state: State, ladder: Ladder, census: Census, named: bool) -> Iterator[Step]:
    """Unless techniques are named, a conclusion is listed once, and what-ifs only as a last resort."""
    is_ambiguous = len(census.solutions or ()) > 1
    listed: set[tuple[str, int, int]] = set()
    placed = removed = 0
    for row in ladder.rows:
        if row.technique.supposes:
            if is_ambiguous or (listed and not named):
                continue
            if any(earlier == row.technique.name for earlier, *_ in listed):
                continue  # a deeper row of the same what-if would take minutes
        for step in row.steps(state):
            clock.tick()
            key = step.technique, step.set, step.remove
            is_news = step.set & ~placed or step.remove & ~removed
            if key not in listed and (named or is_news):
                listed.add(key)
                placed |= step.set
                removed |= step.remove
                yield step


def _first_step(state: State, ladder: Ladder, census: Census) -> list[Step]:
    return list(islice(Reasoning(state, ladder, census), 1))


def _next_steps(state: State, settings: Settings, census: Census, played: Played) -> list[Step]:
    """A player without marks could not note a lone removal, so the hint runs on to something that can be written in.

    A player with marks gets just the beginning of that way, up to the first step that touches a mark.
    """
    kind = state.puzzle.kind
    pipeline = settings.pipeline_for(kind)
    is_short = settings.path_for(kind) == "short"
    if not registry.kind(kind).deduces:
        return _first_step(state, pipeline.ladder, census)
    if played.has_marks and not is_short:
        return _until_written(Reasoning(state, pipeline.ladder, census), played.writable)
    unwritten = played.writable & ~state.held
    undenied = played.deniable & state.open
    ways = Ways(state, lambda here: bool(here.held & unwritten or undenied & ~here.live), pipeline, census)
    if not ways.arrives:
        return ways.steps[:1]
    way = ways.fewest() if is_short else ways.easiest
    return _until_written(way, played.writable) if played.has_marks else way


def _until_written(way: Iterable[Step], writable: int) -> list[Step]:
    steps = []
    for step in way:
        steps.append(step)
        if (step.set | step.remove) & writable:
            break
    return steps


def _proof(state: State, candidate: int, settings: Settings, census: Census) -> list[Step]:
    """The steps that decide a candidate, if any do."""
    kind = state.puzzle.kind
    ways = Ways(state, lambda here: not contains(here.open, candidate), settings.pipeline_for(kind), census)
    if not ways.arrives or not ways.steps:
        return []
    return ways.lightest() if settings.path_for(kind) == "short" else ways.easiest


def candidate_named(puzzle: Puzzle, text: str) -> int:
    """As people type it: in any width and case, with spaces, or as its denial."""
    if not registry.kind(puzzle.kind).deduces:
        raise inapplicable("why", puzzle.kind)
    names = [puzzle.name(candidate) for candidate in range(puzzle.size)]
    alike = [text] if text in names else [name for name in names if _plain(name) == _plain(text)]
    if len(alike) != 1:
        example = puzzle.name(lowest(puzzle.start.open or 1))
        cause = tr("{text} is no candidate of this puzzle", text=quoted(text))
        raise InputError(cause, tr("Write one such as {example}", example=example), "--why")
    return names.index(alike[0])


def _plain(name: str) -> str:
    """Without spaces and without any sign of denial."""
    return re.sub(r"\s+|^!", "", re.sub("!=|<>|≠", "=", narrow(name))).casefold()
