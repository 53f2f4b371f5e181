from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "nurikabe",
    __file__,
    titles=["islands in the stream", "ぬりかべ"],
    size=(7, 7),
    making=PLACEMENT,
    links={"nurikabe"},
    draw=late("rizume.puzzles.common.shading.draw_shading"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
)
