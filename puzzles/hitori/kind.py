from rizume.engine.late import late
from rizume.puzzles.common.pencil_kind import pencil_kind

KIND = pencil_kind(
    "hitori",
    __file__,
    titles=["ひとりにしてくれ"],
    size=(8, 8),
    links={"hitori"},
    game=("singles", r"\d+x\d+(d[ek][:#]\w+|:(?=.*[1-9]{3})[1-9a-zA-Z]+)"),
    draw=late("rizume.puzzles.common.shading.draw_shading"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
)
