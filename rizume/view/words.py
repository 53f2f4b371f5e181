"""Messages and steps as sentences, from the wording files.

A template's fields are the step's `set`, `remove`, `because` and `result`, its marks and its args:

    {digit}                as it is; a rule says itself
    {remove:cells}         in a form that the puzzle knows (`Puzzle.say`)
    {breaks:broken}        how a rule fails
    {base:cells/or}        with another joiner
    {base:cells?is|are}    one word or the other, by the length of that list
    {house!c:houses}       with a capital

Values are put in as they are and never read as templates, so a user's text stays text.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from string import Formatter
from typing import Any

from rizume.engine.bits import just, mask_of, several
from rizume.engine.errors import RizumeError
from rizume.engine.message import NOTHING, Listing, Message
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.step import Case, Step
from rizume.engine.regex import regex
from rizume.engine.rules.rule import NOTHING_ASSUMED, Rule
from rizume.engine.translatable import Translatable, tr
from rizume.view.errors import said
from rizume.view.wording_files import find_template

LANGUAGES = ("en", "ja")
#: The `say` of a step that was read from a trace: its words are in its args.
STORED = "stored"
SPEC = regex(r"([\w-]*)(?:/([\w-]+))?(?:\?(.*)\|(.*))?")
CONCLUSION = regex(r"\{result(!c)?\}|\{found:found\}|\{(set|remove)(!c)?:(?!values)[^}?]*\}")
KEY = regex(r"[A-Za-z0-9_.-]+")
CELL = regex(r"r\d+c\d")
CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"  # slow to compile


def printable(text: str) -> str:
    """Without the characters that would steer a terminal, and those that XML forbids."""
    return text if text.isprintable() else re.sub(CONTROL, "\ufffd", text)


@cache
def _parse(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _capitalized(text: str) -> str:
    """A cell keeps its name."""
    return text if CELL.match(text) else text[:1].upper() + text[1:]


def conclusions(step: Step) -> list[Message]:
    """A clause for what it sets, and one for what it removes."""
    sides = ("result.set", step.set), ("result.remove", step.remove)
    return [Message(key, {"them": them}) for key, them in sides if them]


def with_stated(steps: Iterable[Step]) -> Iterator[tuple[Step, frozenset[str]]]:
    """Each step, with what those before it assume."""
    stated = NOTHING_ASSUMED
    for step in steps:
        yield step, stated
        stated |= step.assumes


class Words:
    """Speaks one language about one puzzle, or about none. What a plug-in lacks in a language is said in English."""

    def __init__(
        self,
        language: str = "en",
        about: Puzzle | str | None = None,
        style: str = "",
        unconfirmed: frozenset[str] = NOTHING_ASSUMED,
    ) -> None:
        #: The promises whose marks say that no count has borne them out.
        self.unconfirmed = unconfirmed
        self.puzzle = about if isinstance(about, Puzzle) else None
        self.language = language
        self.style = style or (self.puzzle.wording_style if self.puzzle else "")
        self.kind = about.kind if isinstance(about, Puzzle) else about

    def template(self, *keys: str) -> str | None:
        """That of the first key which has one."""
        for language in self.language, "en":
            for key in keys:
                styled = self.style and find_template(self.kind, language, f"{self.style}.{key}")
                if found := styled or find_template(self.kind, language, key):
                    return found
        return None

    def __call__(self, key: str, /, **fields: Any) -> str:
        return self.say(Message(key, fields))

    def say(self, thing: Any) -> str:
        if isinstance(thing, Message):
            return self.fill(self.template(thing.key) or thing.key, thing.args)
        if isinstance(thing, Listing):
            return self._join([self.say(item) for item in thing.items], thing.joiner)
        if isinstance(thing, Translatable | RizumeError):
            return said(thing, self.language)
        if isinstance(thing, Rule):
            return self._rule(thing)
        if isinstance(thing, list | tuple):
            return self.say(Listing(thing))
        return str(thing)

    def _rule(self, rule: Rule) -> str:
        """A key with no wording would tell nothing, so the rule goes by its name. A key may also be its own words."""
        if not self.template(rule.says.key) and KEY.fullmatch(rule.says.key):
            return self("unworded-rule", name=rule.name)
        return self.say(rule.says)

    def fill(self, template: str, fields: Mapping[str, Any]) -> str:
        pieces = []
        try:
            for literal, name, spec, conversion in _parse(template):
                pieces.append(literal)
                if name:
                    text = self._field(fields[name], spec or "")
                    pieces.append(_capitalized(text) if conversion else text)
        except (LookupError, ValueError, TypeError) as error:
            known = ", ".join(fields) or tr("none")
            message = tr(
                "the wording {template!r} is faulty: {error}. Its fields are: {known}.",
                template=template,
                error=repr(error),
                known=known,
            )
            raise RizumeError(message) from error
        return "".join(pieces)

    def _field(self, value: Any, spec: str) -> str:
        match = SPEC.fullmatch(spec)
        if match is None:
            raise LookupError(f"the wording has a faulty field: {spec!r}")
        form, joiner, one, many = match.groups()
        if form == "broken":
            return self.broken(value)
        if form and self.puzzle:
            value = self.puzzle.say(form, value)
        items = value.items if isinstance(value, Listing) else value
        if one is not None:
            count = items if isinstance(items, int) else len(items)
            return one if count == 1 else many
        return self.say(Listing(items, joiner) if joiner else value)

    def _join(self, items: list[str], joiner: str) -> str:
        if len(items) < 2:
            return "".join(items)
        between, last = (self.template(f"list.{joiner}.{part}") or " " for part in ("between", "last"))
        if len(items) == 2:
            last = self.template(f"list.{joiner}.pair") or last
        return between.join(items[:-1]) + last + items[-1]

    def kind_name(self, kind: str) -> str:
        return Words(self.language, kind).template(f"tui.kind.{kind}") or kind

    def technique(self, name: str) -> str:
        return self.template(f"{name}.name") or name

    def title(self, step: Step) -> str:
        """The most specific name of a step: `name-SAY` in the wording, or its technique's."""
        return self.template(f"{step.technique}.name-{step.say}") or self.technique(step.technique)

    def lesson(self, name: str) -> str:
        return (self.template(f"{name}.lesson") or "").strip()

    def band(self, name: str) -> str:
        return self.template(f"band.{name}") or name

    def scale(self, name: str) -> str:
        return self.template(f"scale.{name}") or name

    def result(self, step: Step) -> str:
        """The conclusions, as a clause."""
        return self.say(Listing(conclusions(step), "clauses"))

    def step(self, step: Step, stated: frozenset[str] = NOTHING_ASSUMED) -> str:
        """What to look at, why that forces the result, and the result. Without wording, the rules say themselves.

        Of what it assumes, that which was `stated` before is only marked.
        """
        if step.say == STORED:
            return str((step.args or NOTHING)["text"])
        return self._explain(step, self._explanation(step), stated)

    def reasoning(self, step: Step) -> str:
        """All but the result: `why-SAY` or `why` in the wording, or else with its conclusions left out."""
        if step.depth:
            return self._what_to_try(step)
        untold = CONCLUSION.sub(self("hint.untold"), self._explanation(step))
        why = self.template(f"{step.technique}.why-{step.say}", f"{step.technique}.why", f"step.why-{step.say}")
        return self._explain(step, why or untold)

    def _what_to_try(self, step: Step) -> str:
        """To say which supposition fails would be to give the result."""
        supposed = mask_of(case.candidate for case in step.cases) or step.set | step.remove
        broken = [case.breaks for case in step.cases if case.breaks]
        if step.cases and not broken:
            text = self("hint.try-agree" if several(supposed) else "hint.try-both", them=supposed)
        else:
            text = self("hint.try", them=supposed)
        watch = [self("hint.watch", rule=broken[0])] if len(broken) == 1 else []
        return self.say(Listing([text, *watch, *self.assumptions(step.assumes)], "sentences"))

    def _explanation(self, step: Step) -> str:
        return self.template(f"{step.technique}.{step.say}", f"step.{step.say}", "step.text") or ""

    def _explain(self, step: Step, template: str, stated: frozenset[str] = NOTHING_ASSUMED) -> str:
        args = step.args or NOTHING
        basics = {"set": step.set, "remove": step.remove, "because": step.because or step.rules}
        text = self.fill(template, {**basics, "result": self.result(step), **(step.marks or NOTHING), **args})
        return self.marked(text, step.assumes, stated)

    def marked(self, text: str, assumes: frozenset[str], stated: frozenset[str]) -> str:
        """With a mark for each assumption, and a sentence for those that were not stated before."""
        if not assumes:
            return text
        marks = "".join(
            self(f"doubted.{name}" if name in self.unconfirmed else f"assumed.{name}") for name in sorted(assumes)
        )
        return self.say(Listing([text, marks, *self.assumptions(assumes - stated)], "sentences"))

    def assumptions(self, names: frozenset[str]) -> list[str]:
        """One sentence for all, where the wording has it."""
        together = "assumes." + "-".join(sorted(names))
        return [self(together)] if self.template(together) else [self(f"assumes.{name}") for name in sorted(names)]

    def supposition(self, case: Case) -> str:
        return self("case.holds" if case.holds else "case.fails", them=just(case.candidate))

    def broken(self, rule: Rule) -> str:
        """A clause that says how the rule fails."""
        template = self.template(f"{rule.says.key}-broken")
        return self.fill(template, rule.says.args) if template else self("case.broken", rule=rule)

    def ending(self, case: Case, step: Step | None = None) -> str:
        """How a case of the step ends."""
        if case.breaks:
            return self("case.breaks", how=self.broken(case.breaks))
        return self("case.arrives-at", result=self.result(step)) if step else self("case.arrives")
