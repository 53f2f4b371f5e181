from functools import partial

from rizume.engine.kinds.formats import GridFormat, Statement
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.source import Reader
from rizume.engine.late import Late, late
from rizume.engine.message import Message
from rizume.puzzles.common.pencil_kind import pencil_kind
from rizume.puzzles.star_battle import headers

STARS = Option("stars", "Star Battle: the stars in each row, column and region", type=int)
in_formats = partial(Late, "rizume.puzzles.star_battle.formats")

KIND = pencil_kind(
    "star-battle",
    __file__,
    titles=["starbattle", "two not touch", "スターバトル"],
    size=(10, 10),
    links={"starbattle"},
    is_a_grid=False,
    readers=[
        Reader("Janko", headers.fit, in_formats("read_sized")),
        Statement("stars", headers.find, headers.vet),
        GridFormat("grid", in_formats("fit"), in_formats("from_grid"), square=True, last_resort=True),
    ],
    options=[STARS],
    making=[STARS],
    notes=Late("rizume.puzzles.star_battle.picture", "notes"),
    whereabouts=Late("rizume.puzzles.star_battle.whereabouts", "whereabouts"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=lambda puzzle: Message("stars-each", {"stars": puzzle.stars}),
)
