"""True clues about a solution, each as a rule and as a sentence."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from rizume.generators.logic.stories import Story

NUMBERS = 1  # the topic


class Name(NamedTuple):
    topic: int
    row: int


class Wording(NamedTuple):
    rule: str
    text: str


class Writer:
    """`solution` has, for each topic, the member of each row."""

    def __init__(self, story: Story, solution: Sequence[Sequence[int]], rng: Random) -> None:
        self.story, self.solution, self.rng = story, solution, rng
        self.topics, self.rows = range(len(solution)), range(len(solution[0]))

    def _name(self, name: Name) -> str:
        return self.story.topics[name.topic].members[self.solution[name.topic][name.row]]

    def _say(self, phrase: str, name: Name) -> str:
        return self.story.topics[name.topic].say(phrase, self.solution[name.topic][name.row])

    def _clue(self, rule: str, sentence: str, names: Sequence[Name], **fields: str) -> Wording:
        """In the sentence, `{a}` calls the first name, and `{is_b}` and `{not_b}` say the second of somebody."""
        for letter, name in zip("abcd", names, strict=False):
            fields[letter] = self._say("called", name)
            fields |= {f"{phrase}_{letter}": self._say(phrase, name) for phrase in ("is", "not")}
        text = self.story.sentences[sentence].format(**fields)
        return Wording(rule.format(*map(self._name, names)), text[0].upper() + text[1:])

    def _some_topics(self, count: int) -> list[int]:
        """All different, as far as there are enough; and the first differs from the rest."""
        first, *others = self.rng.sample(self.topics, len(self.topics))
        return [first, *(others * count)[: count - 1]]

    def same(self) -> Wording:
        row = self.rng.choice(self.rows)
        return self._clue("{} == {}", "same", [Name(topic, row) for topic in sorted(self._some_topics(2))])

    def apart(self) -> Wording:
        names = map(Name, sorted(self._some_topics(2)), self.rng.sample(self.rows, 2))
        return self._clue("{} != {}", "apart", list(names))

    def neither(self) -> Wording:
        denied = self.rng.choice(self.topics[1:])
        topics = [denied, *sorted(self.rng.sample([topic for topic in self.topics if topic != denied], 2))]
        return self._clue("{} not in ({}, {})", "neither", list(map(Name, topics, self.rng.sample(self.rows, 3))))

    def either(self) -> Wording:
        row, other = self.rng.sample(self.rows, 2)
        rows = [row, *self.rng.sample([row, other], 2)]
        return self._clue("either({}, {}, {})", "either", list(map(Name, self._some_topics(3), rows)))

    def paired(self) -> Wording:
        rows, topics = self.rng.sample(self.rows, 2), sorted(self.rng.sample(self.topics, min(4, len(self.topics))))
        cut = self.rng.randint(max(1, len(topics) - 2), min(2, len(topics) - 1))
        names = [*map(Name, topics[:cut] * 2, rows), *map(Name, topics[cut:] * 2, self.rng.sample(rows, 2))]
        return self._clue("paired(({}, {}), ({}, {}))", "paired", names)

    def different(self) -> Wording:
        count = min(4, len(self.rows))
        names = sorted(map(Name, self._some_topics(count), self.rng.sample(self.rows, count)))
        return self._clue(f"different({', '.join(['{}'] * count)})", f"different-{count}", names)

    def compared(self, exactly: bool = False) -> Wording:
        numbers, ranks = self.story.topics[NUMBERS], self.solution[NUMBERS]
        topics = self.rng.choices([topic for topic in self.topics if topic != NUMBERS], k=2)
        one, other = map(Name, topics, self.rng.sample(self.rows, 2))
        gap = (ranks[one.row] - ranks[other.row]) * numbers.step
        phrase, comparison, sign = ("more", ">", "+") if gap > 0 else ("less", "<", "-")
        by = numbers.phrases.get(f"by-{abs(gap)}", numbers.phrases["by"]).replace("_", str(abs(gap)))
        said = numbers.phrases[phrase].format(by=by if exactly else "", b=self._say("called", other))
        amount = numbers.name + "({})"
        rule = f"{amount} == {amount} {sign} {abs(gap)}" if exactly else f"{amount} {comparison} {amount}"
        return self._clue(rule, "compared", [one, other], compared=said)

    def exactly(self) -> Wording:
        return self.compared(exactly=True)


SORTS: Sequence[Callable[[Writer], Wording]] = (
    Writer.same,
    Writer.apart,
    Writer.neither,
    Writer.either,
    Writer.paired,
    Writer.different,
    Writer.compared,
    Writer.exactly,
)
