"""Help from a player's own position: the mistake in it, or else its next step."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from rizume.engine import clock
from rizume.engine.bits import lowest, mask_of
from rizume.engine.errors import InputError, inapplicable, quoted, unknown
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import ClueReport
from rizume.engine.kinds.played import Played
from rizume.engine.model.encoding import Model
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, assumed_by, replay
from rizume.engine.rules.rule import CHOICE, LIBERTIES, NOTHING_ASSUMED, PROMISES
from rizume.engine.solving import oracle
from rizume.engine.solving.counting import count_budget, take_census
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.promises import granted
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.row import Row
from rizume.engine.solving.verdict import Census
from rizume.engine.solving.ways import Ways
from rizume.engine.translatable import tr
from rizume.jobs.clue_report import clue_report
from rizume.puzzles.common.characters import narrow
from rizume.settings import Settings

SUSPECTS_SECONDS = 5.0  # naming them is a courtesy, and may take a count for each clue
MOST_LISTED = 2000


@dataclass(frozen=True)
class Hint:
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
        if self.why is None or self.found == 0 or self.mistakes or end.open >> self.why & 1:
            return None
        return bool(end.held >> self.why & 1)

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
) -> Hint:
    """With `every`, all steps that are open here; with `techniques`, only theirs; with `why`, its proof.

    The position is `played`, or else the one that the puzzle holds.
    """
    ladder = _ladder(puzzle.kind, settings, techniques)
    with clock.limit(settings.solver.seconds):
        bare, census = _as_set(puzzle, settings)
        solutions, played = census.solutions, played or _position_in(puzzle, bare)
        entries = played.entries
        state = bare.start.after(entries, played.removed)
        style = settings.pipeline_for(puzzle.kind).style
        answer = Hint(state, None if solutions is None else len(solutions), style=style, why=why)
        try:
            if solutions == []:
                return replace(answer, suspects=_suspects(bare, settings))
            if solutions and len(solutions) == 1:
                wrong, erased = entries & ~solutions[0], solutions[0] & played.removed
            else:
                wrong, erased = entries & ~state.live, 0
                if solutions and not wrong:
                    wrong, erased = _dead_ends(state, played, solutions, settings)
            answer = replace(answer, wrong=wrong, erased=erased & bare.start.after(entries).live)
            if answer.mistakes:
                return answer
            if entries and solutions and entries == solutions[0] & played.writable & ~bare.start.held:
                return replace(answer, state=bare.solved_as(solutions[0]))
            state = state.trusting((settings.solver.assume | LIBERTIES) & granted(bare, census))
            if every:
                found: list[Step] = []
                answer = replace(answer, steps=found, alternatives=True)  # a time limit keeps those found so far
                found.extend(_every_step(state, ladder, census, bool(techniques)))
                return answer
            if techniques:
                return replace(answer, steps=list(islice(Reasoning(state, ladder, census), 1)))
            if why is not None:
                return replace(answer, steps=_proof(state.trusting(state.trust - CHOICE), why, settings, census))
            return replace(answer, steps=_next_steps(state, settings, census, played))
        except clock.OutOfTime:
            return replace(answer, out_of_time=True)


def open_steps(state: State, settings: Settings, census: Census | None = None) -> Iterator[Step]:
    """Every step that is open in a position on a solve's way, the easiest first. It counts, unless given the count."""
    puzzle = state.puzzle
    census = census or take_census(puzzle, settings.solver)
    trusting = state.trusting((settings.solver.assume | LIBERTIES) & granted(puzzle, census))
    return _every_step(trusting, _ladder(puzzle.kind, settings, ()), census, named=False)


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
    start, writable = puzzle.start, puzzle.writable
    entries, removed = start.held & ~bare.start.held, bare.start.live & ~start.live
    return Played(entries & writable, removed & writable, writable, puzzle.has_marks)


def _dead_ends(state: State, played: Played, solutions: Sequence[int], settings: Settings) -> tuple[int, int]:
    """Where there are several solutions: entries and removals that must go, if the rest is to have one."""
    if any(solution & played.entries == played.entries and not solution & played.removed for solution in solutions):
        return 0, 0
    puzzle = state.puzzle
    can_hold = _tester(puzzle, settings)
    removed = played.removed & puzzle.start.after(played.entries).live
    literals = Model.literals(played.entries) + Model.denials(removed)
    if can_hold(literals):
        return 0, 0
    kept: list[int] = []
    for literal in literals:
        if can_hold([*kept, literal]):
            kept.append(literal)
    dropped = mask_of(abs(literal) - 1 for literal in set(literals).difference(kept))
    return dropped & played.entries, dropped & removed


def _tester(puzzle: Puzzle, settings: Settings) -> Callable[[Sequence[int]], bool]:
    """Whether some solution has these literals. A puzzle that has no model lists its solutions, if they are few."""
    model = oracle.backend(settings.solver.oracle)(puzzle.size)
    try:
        puzzle.fill_model(model)
    except InputError:
        census = take_census(puzzle, replace(settings.solver, limit=MOST_LISTED), count_budget(settings.solver))
        solutions = census.solutions or []
        if census.cut_short or len(solutions) == MOST_LISTED:
            return lambda literals: True
        return lambda literals: any(all(each >> abs(n) - 1 & 1 == (n > 0) for n in literals) for each in solutions)
    return lambda literals: model.solve(literals) is not None


def _ladder(kind: str, settings: Settings, names: Sequence[str]) -> Ladder:
    """A technique that the pipeline lacks gets its rows from the default one."""
    rows, known = list(settings.pipeline_for(kind).rows), registry.techniques(kind)
    if not names:
        return Ladder(rows)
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
    listed, reached = set[tuple[str, int, int]](), (0, 0)
    for row in ladder.rows:
        if row.technique.supposes and (len(census.solutions or ()) > 1 or (listed and not named)):
            continue
        if any(earlier == row.technique.name for earlier, *_ in listed) and row.technique.supposes:
            continue  # a deeper row of the same what-if would take minutes
        for step in row.steps(state):
            clock.tick()
            key = step.technique, step.set, step.remove
            if key not in listed and (named or step.set & ~reached[0] or step.remove & ~reached[1]):
                listed.add(key)
                reached = reached[0] | step.set, reached[1] | step.remove
                yield step


def _next_steps(state: State, settings: Settings, census: Census, played: Played) -> list[Step]:
    """A player without marks could not note a lone removal, so the hint runs on to something that can be written in.

    A player with marks gets just the beginning of that way, up to the first step that touches a mark.
    """
    puzzle = state.puzzle
    kind, is_short = registry.kind(puzzle.kind), settings.path_for(puzzle.kind) == "short"
    pipeline, unwritten = settings.pipeline_for(puzzle.kind), played.writable & ~state.held
    if not kind.deduces:
        return list(islice(Reasoning(state, pipeline.ladder, census), 1))
    if played.has_marks and not is_short:
        return _until_written(Reasoning(state, pipeline.ladder, census), played.writable)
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
    ways = Ways(state, lambda here: not here.open >> candidate & 1, settings.pipeline_for(kind), census)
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
    return re.sub(r"\s+|^!", "", re.sub("!=|<>|≠", "=", narrow(name))).casefold()
