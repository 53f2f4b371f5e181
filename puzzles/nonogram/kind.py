import re

from rizume.engine.kinds.source import Fit, Reader, Source
from rizume.engine.late import late
from rizume.engine.regex import regex
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.pencil_kind import pencil_kind

#: What its texts may begin with. No other is worth loading its readers for.
HEADING = regex(r"[\W_]*(row|col|width|height|size|title|catalogue|kind|by|author|[行列横縦]|よこ|たて)|\s*\{", re.I)
TWO_NUMBERS = regex(r"\s*\d+[\s,;x×]+\d+[\s,;]*$")


def _reader(name: str, first_line: re.Pattern[str]) -> Reader:
    fit = late(f"{__package__}.{name}.fit")

    def fit_if_it_opens(source: Source) -> Fit:
        return Fit(fit(source)) if first_line.match(narrow("".join(source.head(1)))) else Fit.NO

    return Reader(name, fit_if_it_opens, late(f"{__package__}.{name}.read"))


KIND = pencil_kind(
    "nonogram",
    __file__,
    titles=[
        "picross",
        "griddler",
        "hanjie",
        "paint by numbers",
        "ノノグラム",
        "お絵かきロジック",
        "イラストロジック",
        "ピクロス",
    ],
    size=(10, 10),
    links={"nonogram"},
    game=("pattern", r"\d+x\d+(:[\d.]*(/[\d.]*)+(,\w+)?|#\d+)"),
    is_a_grid=False,
    readers=[_reader("lists", HEADING), _reader("janko", TWO_NUMBERS)],
    worksheet=late(f"{__package__}.worksheet.NonogramSheet"),
    whereabouts=late(f"{__package__}.whereabouts.whereabouts"),
    canonical_form=late(f"{__package__}.canonical.canonical_form"),
)
