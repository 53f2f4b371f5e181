from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "slitherlink",
    __file__,
    titles=["slither link", "loopy", "スリザーリンク", "スリリン"],
    size=(7, 7),
    making=PLACEMENT,
    links={"slither", "slitherlink"},
    game=("loopy", r"\d+x\d+t\d+(d\w)?[:#]\w+"),
    telltale=r"\dt\d+(d\w)?:",
    draw=late("rizume.puzzles.common.fences.draw_fences"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
)
