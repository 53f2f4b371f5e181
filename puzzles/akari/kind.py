from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "akari",
    __file__,
    titles=["light up", "lightup", "bijutsukan", "美術館"],
    size=(10, 10),
    making=PLACEMENT,
    links={"akari", "lightup", "bijutsukan"},
    game=("lightup", r"\d+x\d+((b\d+|s\d|d\d|r)+[:#]\w+|:[0-4B]*[a-z][a-z0-4B]*)"),
    telltale=r":(?=.*B)(?=.*[0-4])",
    solutions=late(f"{__package__}.counting.solutions"),
    clue_report=late("rizume.puzzles.common.pencil_clues.by_taking_away"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
)
