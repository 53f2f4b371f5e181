from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "masyu",
    __file__,
    titles=["mashu", "pearl", "ましゅ", "マシュ", "白真珠黒真珠"],
    size=(7, 7),
    fit=late(f"{__package__}.formats.fit"),
    making=PLACEMENT,
    links={"mashu", "masyu", "pearl"},
    game=("pearl", r"\d+x\d+(d[et]n?)?(:[a-z]*[BW][a-zBW]*|#\w+)"),
    telltale="W.*[BW]|B.*W",
    clue_report=late("rizume.puzzles.common.pencil_clues.by_taking_away"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
)
