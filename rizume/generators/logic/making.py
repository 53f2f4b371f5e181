"""Draw a solution, write true clues until it is the only one, and drop each clue that the others make needless."""

from collections.abc import Sequence
from random import Random

from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import CLUES
from rizume.engine.solving.oracle import SatModel
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.digging import dug
from rizume.generators.logic.clues import SORTS, Wording, Writer
from rizume.generators.logic.stories import Story, story
from rizume.generators.order import Generator, Order
from rizume.puzzles.logic.grid.clue import GridClue
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.grid.staircase import Category, Staircase
from rizume.puzzles.logic.readers.grid_clues import Translator
from rizume.puzzles.logic.syntax import Vocabulary
from rizume.puzzles.logic.written_clue import WrittenClue

CATEGORIES, ROWS, USUAL_SIZE = range(3, 6), range(3, 8), (4, 4)
NEEDS = (
    "carry-tick",
    "clue-tick",
    "carry-cross",
    "clue-cross",
    "nothing-shared",
    "locked-names",
    "either-way",
    "what-if",
)
#: How often each of the SORTS is written, from the plainest mix to the most roundabout.
MIXES = (
    (8, 1, 1, 1, 1, 0, 1, 3),
    (4, 1, 2, 2, 2, 1, 2, 4),
    (2, 1, 2, 3, 3, 1, 3, 4),
    (1, 1, 2, 4, 3, 1, 4, 3),
    (0, 1, 1, 4, 3, 1, 5, 1),
)


def make(order: Order, rng: Random) -> Trace:
    """`size` gives the categories and the rows. The mix of clues follows the misses."""
    categories, rows = order.size or USUAL_SIZE
    if categories not in CATEGORIES or rows not in ROWS:
        cause = tr("a grid has 3 to 5 categories of 3 to 7 names")
        raise InputError(cause, tr("Write them as in 4x5"), "--size")
    mix = _first_mix(*order.ratings)
    while True:
        fewest = order.fewest_clues(rng, categories * rows)
        puzzle = _puzzle(story(order.language, categories, rows, rng), MIXES[mix], fewest, rng)
        if not order.must_suppose and order.left_open(puzzle):
            order.spend()
            too_hard = True
        elif (tried := order.judge(puzzle)).miss:
            too_hard = tried.too_hard
        else:
            return tried.trace
        mix = max(mix - 1, 0) if too_hard else min(mix + 1, len(MIXES) - 1)


def _first_mix(lowest_rating: float, highest_rating: float) -> int:
    if lowest_rating > 2.5:
        return len(MIXES) - 2
    return 0 if highest_rating <= 1.5 else 2


def _staircase(told: Story) -> Staircase:
    people, *others = told.topics
    categories = [Category(topic.name, topic.members, called=topic.phrases["called"]) for topic in others]
    return Staircase([Category(people.name, people.members), *categories])


def _other_solutions(empty: LogicGrid, solution: Sequence[Sequence[int]]) -> SatModel:
    """A model that any filled grid meets but this one."""
    columns = [
        [items[member] for member in members] for items, members in zip(empty.staircase.items, solution, strict=True)
    ]
    model = SatModel(empty.staircase.size)
    empty.fill_model(model)
    model.clause(model.denials(empty.ticks_of(list(map(list, zip(*columns, strict=True))))))
    return model


def _puzzle(told: Story, mix: Sequence[int], fewest: int, rng: Random) -> LogicGrid:
    staircase = _staircase(told)
    rows = range(staircase.rows)
    solution = [list(rows), *(rng.sample(rows, len(rows)) for _ in told.topics[1:])]
    empty, writer = LogicGrid(staircase, []), Writer(told, solution, rng)
    model = _other_solutions(empty, solution)
    clues: dict[int, WrittenClue] = {}  # by the literal that switches each on
    while (rival := model.solve(list(clues))) is not None:
        clue = _against(empty, rival, writer, mix)
        switch = model.fresh()
        clues[switch] = clue.written
        clue.encode_unless(model, [-switch])
    needed = dug(list(clues), rng, lambda switches: model.solve(switches) is None, fewest)
    puzzle = LogicGrid(staircase, [clues[switch] for switch in rng.sample(needed, len(needed))])
    puzzle.title = told.title
    return puzzle


def _against(empty: LogicGrid, rival: int, writer: Writer, mix: Sequence[int]) -> GridClue:
    """A true clue that the rival solution does not meet."""
    while True:
        (write,) = writer.rng.choices(SORTS, mix)
        clue = GridClue(0, _translated(empty.staircase, write(writer)), empty.staircase)
        if clue.broken(empty.solved_as(rival)):
            return clue


def _translated(staircase: Staircase, clue: Wording) -> WrittenClue:
    vocabulary = Vocabulary([*staircase.names, *(category.name for category in staircase.categories)])
    return WrittenClue(clue.rule, clue.text, Translator(staircase, vocabulary.parse(clue.rule)).translate())


GENERATOR = Generator(make, [CLUES], needs=NEEDS)
