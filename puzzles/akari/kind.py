from rizume.engine.late import Late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "akari",
    __file__,
    titles=["light up", "lightup", "bijutsukan", "美術館"],
    size=(10, 10),
    links={"akari", "lightup", "bijutsukan"},
    game=("lightup", r"\d+x\d+((b\d+|s\d|d\d|r)+[:#]\w+|:[0-4B]*[a-z][a-z0-4B]*)"),
    telltale=r":(?=.*B)(?=.*[0-4])",
    solutions=Late("rizume.puzzles.akari.counting", "solutions"),
    clue_report=Late("rizume.puzzles.akari.clues", "report"),
    whereabouts=Late("rizume.puzzles.akari.whereabouts", "whereabouts"),
)
