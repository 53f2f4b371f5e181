"""The lz-string format in Base64: LZW over UTF-16 units, whose codes grow a bit wider as the dictionary does.

No library for it can cap what a text unpacks to, and a short link may hold gigabytes.
"""

from collections.abc import Iterator
from itertools import islice
from operator import length_hint

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#: The codes that come before the dictionary's: a new unit of 8 bits follows, one of 16 does, or the text ends.
NARROW, WIDE, END = range(3)


class TooLong(ValueError):
    """It unpacks to more than was allowed."""


def pack(text: str) -> str:
    """As `compressToBase64` does."""
    stream = "".join(f"{number:0{width}b}"[::-1] for number, width in _codes(text))
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(ALPHABET[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


def _codes(text: str) -> Iterator[tuple[int, int]]:
    """Each number to write, and its width."""
    data = text.encode("utf-16-le", "surrogatepass")
    units = [chr(int.from_bytes(data[at : at + 2], "little")) for at in range(0, len(data), 2)]
    codes: dict[str, int] = {}
    start = 0
    last = ""
    while start < len(units):
        width = _width(END + len(codes), is_first=not last)
        word = units[start]
        end = start + 1
        is_new = word not in codes
        if is_new:
            codes[word] = END + 1 + len(codes)
        if last:
            codes[last + word] = END + 1 + len(codes)
        if is_new:
            is_wide = ord(word) > 0xFF
            yield WIDE if is_wide else NARROW, width
            yield ord(word), 16 if is_wide else 8
        else:
            while end < len(units) and word + units[end] in codes:
                word += units[end]
                end += 1
            yield codes[word], width
        start, last = end, word
    yield END, _width(END + len(codes), is_first=not last)


def _width(highest: int, is_first: bool) -> int:
    """Of the next code. After the first word, that may also be the code that is about to be given out."""
    return (highest if is_first else highest + 1).bit_length()


def unpack(packed: str, most: int) -> str:
    """Raises ValueError for a text that is cut short or damaged."""
    return _unpacked(iter(packed), most)


def length_of(packed: str, most: int) -> int:
    """How many of the letters belong to it, for a text that others may follow. Raises as `unpack` does."""
    letters = iter(packed)
    _unpacked(letters, most)
    return len(packed) - length_hint(letters)


def _unpacked(letters: Iterator[str], most: int) -> str:
    stream = (ALPHABET.index(letter) >> place & 1 for letter in letters for place in reversed(range(6)))
    words = [""] * (END + 1)
    pieces: list[str] = []
    length = 0
    while (code := _number(stream, _width(len(words) - 1, is_first=not pieces))) != END:
        if code in (NARROW, WIDE):
            word = chr(_number(stream, 8 if code == NARROW else 16))
            words.append(word)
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
