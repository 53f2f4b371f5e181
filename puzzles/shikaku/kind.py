from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "shikaku",
    __file__,
    titles=["sikaku", "四角に切れ"],
    size=(10, 10),
    fit=late(f"{__package__}.formats.fit"),
    making=PLACEMENT,
    links={"shikaku"},
    game=("rect", r"\d+x\d+:[a-z\d_]+"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    worksheet=late(f"{__package__}.worksheet.ShikakuSheet"),
)
