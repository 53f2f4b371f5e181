from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "hashi",
    __file__,
    titles=["hashiwokakero", "hashi wo kakero", "hashikake", "bridges", "橋をかけろ", "橋を架けろ"],
    size=(9, 9),
    making=PLACEMENT,
    links={"hashi", "hashikake", "bridges"},
    game=("bridges", r"\d+x\d+(i\d+)?(e\d+)?m\d+L?(d\d)?[:#]\w+"),
    telltale=r"m\d+L?(d\d)?:",
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
)
