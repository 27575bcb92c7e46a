"""What a user can say about a maze file that could be read two ways, and the refusal that asks for it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.errors import ClewError
from game.language import sentences, tr
from game.rules.level import Level


@dataclass(frozen=True)
class Choices:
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


NO_CHOICES = Choices()


class DoubtError(ClewError):
    """The file could mean two things. Each answer has words for a button, and the choices that settle it."""

    def __init__(
        self, question: str, advice: str, answers: Mapping[str, Choices], by_trial: bool = False, likeliest: str = ""
    ) -> None:
        super().__init__(sentences(question, advice))
        self.question, self.answers = question, dict(answers)
        self.by_trial = by_trial  # whether it is settled if only one answer gives a maze with a route
        self.likeliest = likeliest  # an answer that settles it if it gives one, whatever the others give
        self.levels: dict[str, Level] = {}  # for the answers that leave no further doubt
