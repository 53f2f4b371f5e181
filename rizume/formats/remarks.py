"""The one rule, for every kind, of what is no part of a puzzle: comments, rules, titles and remarks.

A line is judged here by itself. Whether one that may be a title is a row after all depends on the lines beside it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from rizume.engine.regex import regex
from rizume.puzzles.common.characters import narrow

LONGEST_TITLE = 5_000
#: A spreadsheet's `#REF!` is a faulty cell instead, and `sep=,` is its note of its separator.
COMMENT = regex(r"\s*(#(?![A-Z/0]+[!?]|N/A)|//|sep=.?[\s,;]*$)")
#: Such a `#` could be a cell: no word follows it.
WORDLESS = regex(r"\s*#[^a-z\u3040-\u9fff]*")
#: Kakuro's sums, a number with or without an arrow, a label, or a sign.
_CELL = r"(?:\d{0,2}\\\d{0,2}|\d{1,2}[v^<>←↑→↓]?|[A-Za-z]\d?|[-._#@?·・□■])"
#: One bare number is likelier a remark.
_ONLY_CELLS = rf"(?!\s+\d+\s*$)(?:\s+{_CELL})+\s*$"
#: After a row. A lone # may be a cell, so a word must follow it, or else more than cells and no sign precede it.
LAST_REMARK = regex(
    r"(?<=\S)\s{1,80}(?://|<-|←|#\s*(?:[a-z]{2}|[A-Z][a-z]|[\u3040-\u9fff]{2})).*"
    rf"|(?:(?<=[^\s+×)=-])|(?<=\S[ +-]-)|(?<=--\+))\s{{1,80}}#(?!{_ONLY_CELLS})\s(?=.*[^\s#]{{2}}).*"
    r"|\s[\[(](?!where |ただし|但し)[^][()]*[^\W\d]{2}[^][()]*[])]\s*$"
)
FENCE = regex(r"\s*(```|~~~)\w*\s*")
RULE = regex(
    r"(?=.*(?:[-=~_*]{3}|==|[─━═]|[ー―—–−‾￣]{2}|-\+|\+-|\| ?:-|-: ?\||(?:- ){2}.*\+))"
    r"[-=~_+|*.:'#,;\s\u2500-\u257fー―—–−‾￣]+"
    r"|\s*[-_*](?:[ |]+[-_*]){2,}\s*|\s*(?:--?|=)\s*"
)
DECORATION = " \t,;\"'*=-_~─━═"
#: The number of a puzzle in a list, with a mark that says so; or a date, a size, a page or a rating in stars.
NUMBERING = regex(
    r"(?:Q|No\.?|#|問|第)\s*\d{1,6}[.):問]?|[(\[]?\d{1,6}[)\]:、問]|[①-⑳]|\d+ ?[x×] ?\d+"
    r"|(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]20\d\d)(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
    r"|(?:(?:(?i:q|no|vol|pp?|pg|ch|lv)\. ?\d{1,4}(?!\d)|[★☆⭐]\ufe0f?)[ ,]{,3})+"
)
BARE_NUMBER = regex(r"\s*[1-9]\d{0,3}(?:\.\d?)?\s*|\d{1,4}\.[\s,;]*|\s*- [1-9]\d{0,3} -\s*")
#: `Row 1:`, `1行目` or `1:` before a row. Any other word will do before what are plainly cells.
ROW_LABEL = regex(
    r"\s*(?:(?:row|line|r|行) ?(\d\d?|\b[a-z])(?: ?[:=]\s*|[.)]?\s+)|第?(\d\d?)(?:行目?:?\s*|:\s+)"
    r"|[^\W\d]{1,12} ?(\d\d?): *(?=[\d. ]{9,99}$))(?=\S.{2})",
    re.IGNORECASE,
)
#: A letter with a value or a bound, as in `O=4`.
CONDITION = regex(r"(?<![A-Za-z\d])([^\W\d]) ?(?:[=≠<>≤≥]|[!<>=]=) ?\w")
#: A list's number that looks like the start of a comment.
HASH_NUMBER = regex(r"\s*#\d{1,6}[.:)]?[\s,;|]+")
CREDIT = regex(r"\s*(source|from|url|出典)\s*:.*", re.IGNORECASE)
#: What only a puzzle has: a link with data in it, a game ID, a clue, a list under a key, a row of a sum, a condition.
DATA = regex(
    r"^\s*<?https?://|https?://\S*([?#]|sudoku|puzz)|pzprv3|\b\d+[a-z]\w*[:#]\S{4}|\w ?(==|!=) ?\w|\w [<>]=? \w"
    r"|\w: *[\[{]|^\s*[+×]|\w\^\w.*=|\+.*\w ?= ?[(A-Z\d]"
    r"|(?:\b(?i:where|given|if|hint)\b|ただし|但し|ヒント)\W{,3}[A-Z] ?[=≠] ?\d"
)
CELL_NAME = regex(r"\br\d+c\d+")
WORD = regex(r"""[("'\[“<*_#]*[^\W_]+(?:(?:[-'’/:#]+|(?<=[a-z]{2})[._](?=[^\W_]{2}))[^\W_]+)*[])"'”>*_.,:;!?]*""")
#: Brackets that cling to a word, as in `puzzle(1)` or `Sudoku(9x9)`.
CLINGING_BRACKETS = regex(r"(?<=[^\W\d_][a-z])(?:\(\w{1,12}\)|\[\w{1,12}\])")
LETTERS = regex(r"(?![xX]+\b|[xX]+\d)[^\W\d_]{2,}")
CASELESS = regex(r"[\u0590-\u06ff\u3041-\u30fa\u30fc\u4e00-\u9fff\uac00-\ud7af]")
RUN_OF_LETTERS = regex(r"(?<![\w.])[^\W\d_]{3,}(?!\w|\.\S)")
SPEAKABLE = regex(r"(?=.*[aeiou]|.+y)(?:.{5,}|(?!.*[^aeiouy]{3}).*)")
STUTTER = regex(r"([^\W\d])\1\1")
IDENTIFIER = regex(r"(?=.*[a-f])[0-9a-f-]{,64}")
SHORT, LONG_TOKEN = 16, 30
SMALLEST_GRID = 3
#: A line such as `Difficulty: Easy`, or a sentence, speaks of a puzzle and does not name it.
NO_NAME = regex(r"(?!Title|Name)[A-Za-z /]+: .*|(?:[^ ]* ){3}.*\.|#[ACBSLU]\S.*|sep=.*")
#: A line is asked about again for each way in which it could be read.
remembered = lru_cache(maxsize=512)


def is_comment(text: str) -> bool:
    return COMMENT.match(text) is not None


def could_be_cells(comment: str) -> bool:
    return WORDLESS.fullmatch(comment) is not None


@remembered
def is_rule(text: str) -> bool:
    """A line of a frame, an underline, or the fence of a block of code."""
    return bool(RULE.fullmatch(text) or FENCE.fullmatch(text))


def without_remark(row: str) -> str:
    return LAST_REMARK.sub("", row) if (" " in row or "\t" in row) and len(row) < LONGEST_TITLE else row


def may_be_remark(text: str) -> bool:
    return may_be_title(text) or is_comment(text) or is_rule(text)


@remembered
def may_be_title(text: str) -> bool:
    """Words or a number, and nothing that looks like a puzzle."""
    if len(text) > LONGEST_TITLE:
        return False
    if is_numbering(text) or BARE_NUMBER.fullmatch(text) or is_heading(text) or CREDIT.fullmatch(text):
        return True
    if _is_labeled_row(text):
        return False
    if CELL_NAME.search(text) and not has_long_token(text):
        return True
    if DATA.search(text) or has_long_token(text):
        return False
    tokens = re.split(r"[\s,;|]+", text.strip(DECORATION))
    letters = sum(map(_letters_in, tokens))
    signs = sum(map(len, tokens))
    return letters > 0 and (signs < SHORT or 4 * letters >= signs)


def _is_labeled_row(text: str) -> bool:
    label = ROW_LABEL.match(text)
    return label is not None and not reads_as_words(text[label.end() :])


def _letters_in(token: str) -> int:
    """Those that stand in words."""
    if "://" in token:
        return len(token)
    if WORD.fullmatch(CLINGING_BRACKETS.sub("", token)) and not CASELESS.search(token):
        is_row_of_capitals = STUTTER.search(token) and not re.search("[a-z]", token)
        return 0 if is_row_of_capitals else sum(map(len, LETTERS.findall(token)))
    return len(CASELESS.findall(token))


def has_long_token(text: str) -> bool:
    """One that is no word, no address and no identifier, and so may be a puzzle."""
    for token in re.split(r"[\s,;|]+", text.strip(DECORATION)):
        if len(token) < SHORT or "://" in token or not token.strip(DECORATION) or IDENTIFIER.fullmatch(token):
            continue
        is_monotonous = 3 * Counter(token).most_common(1)[0][1] > len(token)
        if is_monotonous or (len(token) >= LONG_TOKEN and 4 * sum(map(str.isalpha, token)) < 3 * len(token)):
            return True
    return False


def is_numbering(text: str) -> bool:
    return NUMBERING.fullmatch(text.strip(" \t,;")) is not None


def is_heading(text: str) -> bool:
    """Whether it labels columns: `1 2 3`, `A,B,C` or `c1 c2 c3`."""
    labels = [label for label in re.split(r"[\s,;|\"│┃║]+", text) if label]
    return len(labels) > 2 and counts_up(labels)


def counts_up(labels: list[str]) -> bool:
    plain = [re.sub(r"^(c|r|v|col|column)(?=\d)", "", label.lower()) for label in labels]
    numbers = [[str(number) for number in range(first, first + len(labels))] for first in (0, 1)]
    alphabets = [list(letters[: len(labels)]) for letters in (ascii_lowercase, ascii_lowercase.replace("i", ""))]
    return plain in numbers + alphabets


@remembered
def reads_as_words(text: str) -> bool:
    """Whether a person would take it for words, and not for letters that happen to stand together."""
    if is_numbering(text) or CASELESS.search(text):
        return True
    words = filter(SPEAKABLE.fullmatch, RUN_OF_LETTERS.findall(text.lower()))
    return any(word.title() in text or len(set(word)) >= min(5, 3 / 4 * len(word)) for word in words)


def is_plain_title(text: str) -> bool:
    """One that is written as no row would be."""
    is_phrase = reads_as_words(text) and (text.strip().istitle() or len(text.split()) > 1)
    return may_be_title(text) and (is_phrase or is_numbering(text) or BARE_NUMBER.fullmatch(text) is not None)


def is_nonword(text: str) -> bool:
    """Letters that may be a title, though they make no word."""
    is_marked = is_heading(text) or CELL_NAME.search(text) or is_comment(text)
    return may_be_title(text) and any(map(str.isalpha, text)) and not (is_marked or reads_as_words(text))


def is_grid_of_words(texts: Sequence[str]) -> bool:
    """Lines of as many words each, where a few words come again and again, and not always in the same place."""
    rows = [re.split(r"[\s,;|]+", text.strip(" \t,;|")) for text in texts]
    words = [word for row in rows for word in row]
    if len(rows) < SMALLEST_GRID or len(set(map(len, rows))) > 1 or not all(map(str.isalpha, words)):
        return False
    different = len(set(words))
    placed = {(column, word) for row in rows for column, word in enumerate(row)}
    return 2 * different <= len(words) and len(placed) > different


def title_in(raw: str) -> str:
    """What a title or a comment calls the next puzzle. Empty if it only remarks on one."""
    if NO_NAME.fullmatch(raw.strip()) or is_heading(narrow(raw)):
        return ""
    return re.sub(r"^#D(?=[A-Z])|^#+(?=\D)|^//", "", raw.strip()).strip(" \t,;")
