from rizume.engine.kinds.formats import GridFormat, Statement
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.source import Reader
from rizume.engine.late import late
from rizume.engine.message import Message
from rizume.puzzles.common.pencil_kind import only_if_asked, pencil_kind
from rizume.puzzles.star_battle import headers

STARS = Option("stars", "Star Battle: the stars in each row, column and region", type=int)

KIND = pencil_kind(
    "star-battle",
    __file__,
    titles=["starbattle", "two not touch", "スターバトル"],
    size=(10, 10),
    links={"starbattle"},
    is_a_grid=False,
    readers=[
        Reader("Janko", headers.fit, late(f"{__package__}.formats.read_sized")),
        Statement("stars", headers.find, headers.vet),
        GridFormat("grid", only_if_asked, late(f"{__package__}.formats.from_grid"), square=True, last_resort=True),
    ],
    options=[STARS],
    making=[STARS],
    notes=late(f"{__package__}.picture.notes"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
    instructions=lambda puzzle: Message("stars-each", {"stars": puzzle.stars}),
)
