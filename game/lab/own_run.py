"""What the Lab knows about one run of a student's code, beyond its trace."""

from dataclasses import dataclass

from game.maze.own.mistakes import Mistake
from game.maze.playback import Playback


@dataclass(frozen=True, eq=False)
class OwnRun:
    lines: tuple[str, ...]  # the source
    mistakes: tuple[Mistake, ...]
    printed: tuple[str, ...]
    path: tuple[int, ...]  # a solver's, as far as it is sound
    note: str = ""  # This names any of the Lab's choices that the code can't follow.

    @property
    def has_failed(self) -> bool:
        return not all(mistake.is_lawful for mistake in self.mistakes)

    def mistake_at(self, playback: Playback) -> Mistake | None:
        """The latest mistake that the playback has reached."""
        return next((each for each in reversed(self.mistakes) if each.tick <= playback.position), None)

    def line_at(self, playback: Playback) -> int:
        """The line to light, from 1, or 0 for none. At the end, it is the line of any mistake."""
        if playback.is_finished and (mistake := self.mistake_at(playback)):
            return min(mistake.line or 0, len(self.lines))
        return max(0, min(playback.line, len(self.lines)))
