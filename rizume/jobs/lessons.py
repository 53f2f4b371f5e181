"""A technique's worked example, taken from the sample that shows it."""

from rizume.engine.kinds import registry
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import LIBERTIES
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.promises import granted
from rizume.formats.samples import samples_of
from rizume.settings import Settings


def taught(kind: str) -> dict[str, float | None]:
    """The kind's techniques with their lowest rating in its default pipeline, easiest first."""
    ratings: dict[str, float | None] = {}
    for row in sorted(Settings().pipeline_for(kind).rows, key=lambda row: row.rating):
        ratings.setdefault(row.technique.name, row.rating)
    common = registry.techniques(registry.EVERY_KIND)
    return ratings | {name: None for name in registry.techniques(kind) if name not in ratings and name not in common}


def example(kind: str, technique: str) -> tuple[str, State, Step] | None:
    """Where the sample's solve uses the technique, or else the hardest position on its way where it could."""
    sample = next((sample for sample in samples_of(kind).values() if sample.shows == technique), None)
    if sample is None:
        return None
    puzzle = sample.read()
    trace = Settings().solve(puzzle)
    for state, step in trace.turns:
        if step.technique == technique:
            return sample.name, state, step
    trust = granted(puzzle, take_census(puzzle)) | LIBERTIES
    rows = [row for row in Settings().pipeline_for(kind).rows if row.technique.name == technique]
    for state, _ in sorted(trace.turns, key=lambda pair: -pair[1].rating):
        for row in rows:
            if found := row.first(state.trusting(trust)):
                return sample.name, state, found
    return None
