"""What a step claims: its technique, rating and depth. They are held to its proof, whether or not that is sound."""

from collections.abc import Mapping, Sequence

from rizume.engine.errors import ProofError, quoted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.proof_shape import ANY, ProofShape
from rizume.engine.solving.row import Row
from rizume.engine.solving.technique import Technique
from rizume.engine.translatable import tr


class StepClaims:
    """For the steps of one trace. Without its pipeline, no rating is checked."""

    def __init__(self, techniques: Mapping[str, Technique], pipeline: Pipeline | None) -> None:
        self._techniques = techniques
        self._pipeline = pipeline
        #: The names that were taken on trust, for want of a shape.
        self.shapeless: set[str] = set()

    def confirm(self, state: State, step: Step) -> None:
        """Raise ProofError unless its technique and its pipeline could have given this step."""
        self._confirm_counts(step)
        shape = self._shape(step)
        if shape and not all(test(state, step) for test in shape.tests):
            raise _misnamed(step)
        if self._pipeline:
            self._confirm_row(state, step, self._pipeline)

    def _shape(self, step: Step) -> ProofShape | None:
        technique = self._techniques.get(step.technique)
        return technique.shape if technique else None

    def _confirm_counts(self, step: Step) -> None:
        """Of the step, and of all inside it."""
        inner = step.inner_steps
        shape = self._shape(step)
        depth = max((each.depth for each in inner), default=0)
        if shape is None:
            self.shapeless.add(step.technique)
            depth = max(depth, step.depth)
        else:
            technique = self._techniques[step.technique]
            may_hold_them = "inside" in technique.defaults or all(each.technique in shape.inner for each in inner)
            if not (may_hold_them and shape.has_counts_of(step)):
                raise _misnamed(step)
            if technique.supposes:
                depth += 1
        confirm_field("what_if", depth, step.depth)
        for each in inner:
            if not self._is_mere_part(each, shape):
                self._confirm_counts(each)
            elif each.depth:
                raise _misnamed(each)

    def _is_mere_part(self, inner: Step, outer: ProofShape | None) -> bool:
        """Whether it is a plain step that only the outer technique makes, and so has no shape of its own."""
        is_named_by_outer = outer is not None and inner.technique in outer.inner
        return is_named_by_outer and inner.technique not in self._techniques and not inner.cases

    def _confirm_row(self, state: State, step: Step, pipeline: Pipeline) -> None:
        shape = self._shape(step)
        rows = self._rows(step, pipeline.rows)
        if not rows:
            raise ProofError(tr("the pipeline {name} has no such technique", name=quoted(pipeline.name)))
        sizes = shape.size(state, step) if shape and shape.size else ANY
        for row in rows:
            if step.rating in row.ratings_of(sizes) and _suits(row, state, step) and self._gives_cases(row, step):
                return
        raise ProofError(
            tr(
                "the pipeline {name} does not rate such a step {rating}",
                name=quoted(pipeline.name),
                rating=step.rating,
            )
        )

    def _rows(self, step: Step, among: Sequence[Row]) -> list[Row]:
        """A technique with no shape may give its steps a name that no technique has."""
        if step.technique in self._techniques:
            return [row for row in among if row.technique.name == step.technique]
        return [row for row in among if not row.technique.shape]

    def _gives_cases(self, row: Row, step: Step) -> bool:
        """Whether each step in the cases comes from a row inside this one, or is the technique's own and unrated."""
        shape = row.technique.shape
        if shape is None:
            return True
        for inner in step.inner_steps:
            own = inner.technique in shape.inner and not inner.rating
            if own and (inner.technique != step.technique or self._gives_cases(row, inner)):
                continue
            rows = self._rows(inner, row.options.get("inside", NO_ROWS).rows)
            if not any(inner.rating in its.ratings_of(ANY) and self._gives_cases(its, inner) for its in rows):
                return False
        return True


def _suits(row: Row, state: State, step: Step) -> bool:
    """Whether the row's options allow the step."""
    shape = row.technique.shape
    values = {**row.technique.defaults, **row.options}
    return not shape or all(allows(state, step, values[name]) for name, allows in shape.options.items())


def confirm_field(field: str, value: object, stated: object) -> None:
    """Of a record."""
    if value != stated:
        raise ProofError(tr("`{field}` is {value}, not {stated}", field=field, value=value, stated=stated))


def _misnamed(step: Step) -> ProofError:
    return ProofError(tr("its proof is not that of {technique}", technique=quoted(step.technique)))
