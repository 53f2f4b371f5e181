"""A hint while it is on the screen: how much of it has been asked for, and what that shows and says."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from rizume.engine.bits import just
from rizume.engine.kinds.picture import Picture
from rizume.engine.message import Listing
from rizume.engine.model.step import Step
from rizume.jobs import hint_text
from rizume.jobs.hints import Hinted
from rizume.tui import colored_text
from rizume.tui.theme import Palette
from rizume.view.scenes.scene import scene
from rizume.view.words import Words, printable


class ShownHint:
    """Each step is told a level at a time. The answer to "why not?" shows each whole."""

    def __init__(self, hint: Hinted) -> None:
        self.hint = hint
        #: The step in hand, from 0, and the level that each step has been told to.
        self.number = 0
        self._levels = [hint_text.WHERE if hint.why is None else hint_text.RESULT] * len(hint.steps)

    @property
    def level(self) -> int:
        """0 where there is no step."""
        return self._levels[self.number] if self._levels else 0

    @property
    def step(self) -> Step | None:
        """Only the last level draws one."""
        return self.hint.steps[self.number] if self.level == hint_text.RESULT else None

    @property
    def technique(self) -> str:
        """Once it has been told."""
        return self.hint.steps[self.number].technique if self.level >= hint_text.TECHNIQUE else ""

    @property
    def mistakes(self) -> int:
        return self.hint.wrong | self.hint.erased

    @property
    def conclusions(self) -> Sequence[Step]:
        """What is to be written in. Of a proof that is only the answer, since its steps may solve half the puzzle."""
        hint = self.hint
        if hint.why is None:
            return hint.steps
        return [Step(set=just(hint.why)) if hint.holds else Step(remove=just(hint.why))]

    def go_on(self) -> None:
        """Up a level, and from the last one to the next step."""
        if self.step:
            self.number = (self.number + 1) % len(self._levels)
        elif self._levels:
            self._levels[self.number] += 1

    def page(self, by: int) -> None:
        """To another step, shown whole."""
        if self._levels:
            self.number = max(0, min(self.number + by, len(self._levels) - 1))
            self._levels[self.number] = hint_text.RESULT

    def picture(self) -> Picture | None:
        """None while the player's own board is the one to look at."""
        if not (self.step or self.number):
            return None
        state, _ = hint_text.step_numbered(self.hint, self.number + 1)
        return scene(state, self.step)

    def paragraphs(self, picture: Picture, language: str, palette: Palette, airy: bool) -> Iterator[Text]:
        hint = self.hint
        step = self.step
        words = Words(language, hint.state.puzzle, hint.style, hint.unconfirmed)
        if hint.steps and hint.why is not None:
            yield Text(printable(hint_text.answer_to_why(hint, just(hint.why), words)), palette.text("set"))
        if hint.steps:
            yield Text(printable(self._heading(words)), palette.text("link"))
        if step:
            yield colored_text.explanation(step, [picture], words, palette, airy)
            return
        said = words.say(Listing(list(hint_text.hint_lines(hint, self.level, language, self.number + 1)), "sentences"))
        role = "broken" if self.mistakes or hint.suspects else "link"
        yield Text(printable(said), "" if hint.steps else palette.text(role))

    def _heading(self, words: Words) -> str:
        parts = [words("play.level", level=self.level)] if self.hint.why is None else []
        if self.step:
            parts.append(words.title(self.step))
        if self.step and len(self._levels) > 1:
            parts.append(words("play.step", number=self.number + 1, total=len(self._levels)))
        return " · ".join(parts)
