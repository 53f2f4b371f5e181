"""The lz-string format in Base64: LZW over UTF-16 units, whose codes grow a bit wider as the dictionary does.

The libraries for it are not kept up, and none can cap what a text unpacks to.
"""

from collections.abc import Iterator
from itertools import islice

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#: The codes that come before the dictionary's: a new unit of 8 bits follows, one of 16 does, or the text ends.
NARROW, WIDE, END = range(3)


class TooLong(ValueError):
    """It unpacks to more than was allowed."""


def unpack(packed: str, most: int) -> str:
    """Raises ValueError for a text that is cut short or damaged."""
    stream = (ALPHABET.index(letter) >> place & 1 for letter in packed.rstrip("=") for place in reversed(range(6)))
    words, pieces, length = ["", "", ""], list[str](), 0
    while (code := _number(stream, (len(words) - 1 + bool(pieces)).bit_length())) != END:
        if code in (NARROW, WIDE):
            words.append(word := chr(_number(stream, 8 if code == NARROW else 16)))
        elif code < len(words):
            word = words[code]
        elif code == len(words) and pieces:
            word = pieces[-1] + pieces[-1][0]
        else:
            raise ValueError("no such code")
        if pieces:
            words.append(pieces[-1] + word[0])
        pieces.append(word)
        length += len(word)
        if length > most:
            raise TooLong
    return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _number(stream: Iterator[int], width: int) -> int:
    """Its lowest bit comes first."""
    taken = list(islice(stream, width))
    if len(taken) < width:
        raise ValueError("cut short")
    return sum(bit << place for place, bit in enumerate(taken))
