"""What a user can say about a maze file that could be read two ways, and the refusal that asks for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from shlex import quote

from game.errors import ClewError
from game.language import sentences, tr
from game.rules.level import Level


@dataclass(frozen=True)
class ReadOptions:
    wall: str | None = None  # a sign, or several
    start: str | None = None  # a sign, or a place as "LINE,COLUMN"
    exit: str | None = None
    tiles: bool = False
    cells: bool = False

    def __post_init__(self) -> None:
        for name, sign in {"wall": self.wall, "start": self.start, "exit": self.exit}.items():
            if sign is not None and not (isinstance(sign, str) and sign):
                raise ClewError(
                    tr("--{option} is given as text: the sign that stands for it in the file.", option=name)
                )
        if self.tiles and self.cells:
            raise ClewError(tr("Choose --tiles or --cells, not both."))


NO_OPTIONS = ReadOptions()


class DoubtError(ClewError):
    """The file could mean two things. Each answer has words for a button, and the choices that settle it."""

    def __init__(self, question: str, advice: str, answers: Mapping[str, ReadOptions]) -> None:
        super().__init__(sentences(question, advice))
        self.question, self.answers = question, dict(answers)
        self.levels: dict[str, Level] = {}  # what each answer gives, unless it leads to a further doubt


class WallDoubtError(DoubtError):
    """Either of two signs could be the wall. The first answer is the sign that is more usual for wall."""

    def __init__(self, likely: str, other: str, choices: ReadOptions) -> None:
        super().__init__(
            tr("Either {likely!r} or {other!r} could be the wall.", likely=likely, other=other),
            tr("Say which with --wall {likely} or --wall {other}.", likely=quote(likely), other=quote(other)),
            {tr("{sign!r} is wall", sign=sign): replace(choices, wall=sign) for sign in (likely, other)},
        )
        self._likely, self._other = likely, other

    def as_no_route(self) -> DoubtError:
        """The refusal to give when the usual reading has no route, which may well be the truth about the maze."""
        doubt = DoubtError(
            tr("With {sign!r} as the wall, there is no route from the start to the exit.", sign=self._likely),
            tr(
                "If {sign!r} is the wall in this file, give --wall {option}.",
                sign=self._other,
                option=quote(self._other),
            ),
            self.answers,
        )
        doubt.levels = self.levels
        return doubt
