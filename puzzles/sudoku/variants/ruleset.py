"""The rules in prose, for whoever opens a link: the apps draw some of them not at all."""

from collections.abc import Sequence

from rizume.engine.kinds.spots import spot_name
from rizume.puzzles.sudoku.variants.clue import VariantClue

BASIC = "Each row, column and outlined region holds the digits from 1 to {side} once."
SENTENCES = {
    "falling-diagonal": "No digit repeats on the diagonal from the top left.",
    "rising-diagonal": "No digit repeats on the diagonal from the bottom left.",
    "anti-knight": "Cells a knight's move apart differ.",
    "anti-king": "Cells a king's move apart differ.",
    "disjoint-groups": "Cells at the same place in their boxes differ.",
    "non-consecutive": "Cells side by side are not consecutive, unless a dot joins them.",
    "negative-ratio": "Cells side by side with no dot are not in the ratio of a black dot.",
    "negative-xv": "Cells side by side with no X or V add up to neither 10 nor 5.",
    "cage": "No digit repeats in a cage, and its digits add up to the number in its corner, if it has one.",
    "extra-region": "No digit repeats in a shaded region.",
    "odd": "A gray circle holds an odd digit.",
    "even": "A gray square holds an even digit.",
    "one-of": "A cell with small given digits holds one of them.",
    "difference": "Cells joined by a white dot differ by 1, or by the number on it.",
    "ratio": "Of cells joined by a black dot, one is twice the other, or as many times as the dot says.",
    "xv": "Cells joined by an X add up to 10, and by a V to 5.",
    "quadruple": "The digits in a white circle stand in the four cells around it.",
    "little-killer": "A number outside with an arrow is the sum of that diagonal, on which digits may repeat.",
    "sandwich": "A number beside a row or column is the sum of the digits between its 1 and its {side}.",
    "arrow": "The digits along an arrow add up to the number in its circle.",
    "thermometer": "Digits rise along a thermometer from its bulb.",
    "whisper": "Neighbors on the green line from {first} differ by at least {least}.",
    "renban": "A pink line holds consecutive digits, in any order.",
    "palindrome": "A gray line reads the same from both ends.",
    "between-line": "The digits on a line between two circles lie strictly between the digits in those.",
}
ALL_WHISPERS = "Neighbors on a green line differ by at least {least}."


def ruleset(clues: Sequence[VariantClue], side: int) -> str:
    sentences = [BASIC.format(side=side)]
    whispers_agree = len({clue.value for clue in clues if clue.sort == "whisper"}) == 1
    for clue in clues:
        if clue.sort == "whisper":
            template = ALL_WHISPERS if whispers_agree else SENTENCES["whisper"]
            sentences.append(template.format(first=spot_name(clue.spots(side)[0]), least=clue.value))
        else:
            sentences.append(SENTENCES[clue.sort].format(side=side))
    return "\n".join(dict.fromkeys(sentences))
