"""When two names in a YAML puzzle are the same name."""

import unicodedata
from collections.abc import Iterable

from rizume.engine.errors import InputError, quoted, unknown
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.yaml_tree import fault, place_of

OTHER_WIDTH = regex("[\uff01-\uffee]+")


def folded(text: str) -> str:
    """In the usual width, with accents and voicing marks joined to their letters. ² and ① stay what they are."""
    if text.isascii():
        return text
    usual = OTHER_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), narrow(text))
    return unicodedata.normalize("NFC", usual)


def caseless(text: str) -> str:
    return folded(text).casefold()


class Spellings:
    """Names, each as it was first written. One in another width is the same name, unless they are to be `exact`."""

    def __init__(self, names: Iterable[str] = (), *, exact: bool = False) -> None:
        self._exact = exact
        self._names: dict[str, str] = {}
        self._by_letters: dict[str, str] = {}
        for name in names:
            self.add(name)

    def _key(self, name: str) -> str:
        return name if self._exact else folded(name)

    def __contains__(self, name: str) -> bool:
        return self._key(name) in self._names

    def add(self, name: str) -> str:
        """Returns its first spelling."""
        self._by_letters.setdefault(caseless(name), name)
        return self._names.setdefault(self._key(name), name)

    def in_other_case(self, name: str) -> str | None:
        """The known name from which a new one differs only in case."""
        return None if self._exact or name in self else self._by_letters.get(caseless(name))

    def refuse_other_case(self, name: str, remedy: str = "") -> None:
        if other := self.in_other_case(name):
            raise case_error(name, other, remedy)

    def find(self, name: str, what: str) -> str:
        """The first spelling of a name that must be known."""
        self.refuse_other_case(name)
        if name not in self:
            raise unknown(what, name, self._names.values(), place_of(name))
        return self._names[self._key(name)]


def case_error(name: str, other: str, remedy: str = "") -> InputError:
    cause = tr("{name} and {other} differ only in case", name=quoted(name), other=quoted(other))
    return fault(name, cause, remedy or tr("Write the name the same way each time"))
