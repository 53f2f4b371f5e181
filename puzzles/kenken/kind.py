from rizume.engine.kinds.formats import GridFormat
from rizume.engine.kinds.placement import CLUES, SYMMETRY
from rizume.engine.kinds.source import Fit
from rizume.engine.late import Late
from rizume.engine.message import Message
from rizume.puzzles.common.pencil_kind import pencil_kind

FIT, BUILD = Late("rizume.puzzles.kenken.signs", "fit"), Late("rizume.puzzles.kenken.formats", "from_grids")
KIND = pencil_kind(
    "kenken",
    __file__,
    titles=["ken ken", "keen", "calcudoku", "mathdoku", "kendoku", "賢くなるパズル", "ケンケン"],
    size=(6, 6),
    making=[SYMMETRY, CLUES],
    game=("keen", r"\d+(d\w)?m?:[_a-z0-9]+,([amsd]\d+)+"),
    is_a_grid=False,
    readers=[
        GridFormat("grids", FIT, BUILD, square=True, layered=True),
        GridFormat(
            "grids with no operations", lambda _: Fit.IF_ASKED, BUILD, square=True, layered=True, last_resort=True
        ),
    ],
    whereabouts=Late("rizume.puzzles.common.digits", "whereabouts"),
    instructions=lambda puzzle: Message("instructions", {"side": puzzle.side}),
)
