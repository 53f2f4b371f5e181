"""Where the viewer is: at a frame of the solve, or any number of levels inside one."""

from collections.abc import Sequence
from dataclasses import dataclass

from rizume.engine.model.step import Step
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.view.scenes.frames import Frame


@dataclass
class Level:
    """Its `topic` is `solve`, `cases`, `links`, `solutions` or `others`."""

    topic: str
    frames: LiveStoryboard | list[Frame]
    at: int = 0
    #: Whether a worker is still adding frames.
    growing: bool = False

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def steps(self) -> Sequence[Step | None]:
        """Each frame's deduction, without the cost of its position."""
        if isinstance(self.frames, LiveStoryboard):
            return [None, *self.frames.steps, None][: len(self.frames)]
        return [frame.deduction for frame in self.frames]


class Playhead:
    def __init__(self, storyboard: LiveStoryboard) -> None:
        self.storyboard = storyboard
        self.levels = [Level("solve", storyboard)]

    @property
    def level(self) -> Level:
        return self.levels[-1]

    @property
    def frame(self) -> Frame:
        return self.level.frame

    @property
    def number(self) -> int:
        """The frame of the solve that it is at, or inside."""
        return self.levels[0].at

    @property
    def depth(self) -> int:
        return len(self.levels) - 1

    @property
    def ended(self) -> bool:
        return self.number > len(self.storyboard.steps)

    @property
    def at_end_of_level(self) -> bool:
        """The solve's last frame so far is no end while the solver works."""
        return self.level.at == len(self.level.frames) - 1 and bool(self.depth or self.ended)

    @property
    def inner_topic(self) -> str:
        """The topic of the level that lies inside this frame, if one does."""
        if self.frame.deduction:
            return self.frame.topic
        return "solutions" if self.ended and not self.depth and len(self.storyboard.solutions) > 1 else ""

    @property
    def link(self) -> int:
        """The link of a chain that is being read, from 1. There is none at the chain's conclusion."""
        return self.level.at + 1 if self.level.topic == "links" and not self.at_end_of_level else 0

    def go_to(self, number: int) -> None:
        del self.levels[1:]
        self.turn_to(number)

    def turn_to(self, place: int) -> None:
        self.level.at = max(0, min(place, len(self.level.frames) - 1))

    def move(self, by: int) -> None:
        """Either end of an argument leads back to the step that it is for; the ending leads on to the solutions."""
        level = self.level
        if by > 0 and self.inner_topic == "solutions":
            self.enter()
        elif level.topic in ("cases", "links") and not 0 <= level.at + by < len(level.frames):
            self.leave()
        else:
            self.turn_to(level.at + by)

    def enter(self) -> None:
        if topic := self.inner_topic:
            self.levels.append(Level(topic, self.frame.inside() or self.storyboard.each_solution()))

    def leave(self) -> None:
        if self.depth:
            self.levels.pop()

    def seek_hard(self, by: int) -> bool:
        """On to the next hard step in this direction, coming out of levels that have no more. False if none is left."""
        for depth, level in reversed(list(enumerate(self.levels))):
            steps = level.steps
            for place in range(level.at + by, len(steps) if by > 0 else -1, by):
                if (step := steps[place]) and not self.storyboard.is_routine(step):
                    del self.levels[depth + 1 :]
                    level.at = place
                    return True
        return False

    def seek_hardest(self) -> None:
        if ratings := [step.rating for step in self.storyboard.steps]:
            self.go_to(ratings.index(max(ratings)) + 1)
