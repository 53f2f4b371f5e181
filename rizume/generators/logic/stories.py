"""The settings of made grids, and the sentences for their clues: `stories-LANGUAGE.yaml`."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml


class Topic(NamedTuple):
    """A category. Its `phrases` have `_` for a name: `called`, `is`, `not`, and for numbers `more` and `less`."""

    name: str
    members: Sequence[str]
    phrases: Mapping[str, str]
    #: For numbers, which are evenly spaced: the difference between two neighbors.
    step: int = 0

    def say(self, phrase: str, member: int) -> str:
        return self.phrases[phrase].replace("_", self.members[member])


class Story(NamedTuple):
    title: str
    #: The people come first, and the numbers second.
    topics: Sequence[Topic]
    sentences: Mapping[str, str]


@cache
def _library(language: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / f"stories-{language}.yaml").read_text(encoding="utf-8"))


def story(language: str, categories: int, rows: int, rng: Random) -> Story:
    library = _library(language)
    setting = rng.choice(library["settings"])

    def words(name: str, listed: Sequence[str], phrases: Mapping[str, str]) -> Topic:
        return Topic(name, [listed[place] for place in sorted(rng.sample(range(len(listed)), rows))], phrases)

    people = words(setting["people"], library["names"], library["person"])
    numbers = setting["numbers"]
    step = rng.choice(numbers["steps"])
    first = numbers["from"] + step * rng.randrange(3)
    amounts = [numbers["as"].replace("_", str(first + step * row)) for row in range(rows)]
    others = [words(its["name"], its["of"], its) for its in rng.sample(setting["others"], categories - 2)]
    return Story(
        setting["title"], [people, Topic(numbers["name"], amounts, numbers, step), *others], library["sentences"]
    )
