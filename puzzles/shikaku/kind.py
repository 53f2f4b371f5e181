from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "shikaku",
    __file__,
    titles=["sikaku", "四角に切れ"],
    size=(10, 10),
    links={"shikaku"},
    game=("rect", r"\d+x\d+:[a-z\d_]+"),
    whereabouts=late("rizume.puzzles.shikaku.whereabouts.whereabouts"),
    worksheet=late("rizume.puzzles.shikaku.worksheet.ShikakuSheet"),
)
