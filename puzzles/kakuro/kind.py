from rizume.engine.kinds.placement import PATTERN, SYMMETRY
from rizume.engine.late import Late, late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "kakuro",
    __file__,
    titles=["cross sum", "カックロ", "サムクロス"],
    fit=late(f"{__package__}.formats.fit"),
    size=(8, 8),
    making=[SYMMETRY, PATTERN],
    links={"kakuro"},
    whereabouts=Late("rizume.puzzles.common.digits", "whereabouts"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
)
