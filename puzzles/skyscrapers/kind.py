from rizume.engine.kinds.formats import GridFormat
from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.kinds.source import Fit, Reader
from rizume.engine.late import Late
from rizume.puzzles.common.pencil_kind import pencil_kind
from rizume.puzzles.skyscrapers import janko

KIND = pencil_kind(
    "skyscrapers",
    __file__,
    titles=["skyscraper", "towers", "ビルディングパズル", "ビルディング"],
    size=(5, 5),
    making=PLACEMENT,
    links={"skyscrapers", "skyscraper", "building"},
    game=("towers", r"\d+(d\w)?:(\d*/){7,}\d*(,[\w]*)?"),
    is_a_grid=False,
    readers=[
        Reader("Janko's text", janko.fit, Late("rizume.puzzles.skyscrapers.formats", "read_janko")),
        GridFormat(
            "grid", lambda _: Fit.IF_ASKED, Late("rizume.puzzles.skyscrapers.formats", "from_grid"), last_resort=True
        ),
    ],
    notes=Late("rizume.puzzles.skyscrapers.picture", "notes"),
    whereabouts=Late("rizume.puzzles.common.digits", "whereabouts"),
    instructions=Late("rizume.puzzles.skyscrapers.picture", "instructions"),
)
