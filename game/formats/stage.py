"""A level ready to play, with the card that says what it is and which table its results go in."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from game.formats.level_data import LevelData
from game.formats.records import Count, Line, Record
from game.looks.look import ThemeName as ThemeName
from game.making.proof import Proof
from game.rules.level import Level

Mode = Literal["campaign", "endless", "daily", "custom", "pack"]
THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)


class Board(Record):
    """Which table a result belongs to."""

    mode: Mode
    level: Line
    edition: Line  # changes when a level is edited, so old scores never mix with new
    name: Line
    depth: Count = 0  # in Endless, where the edition is the run's seed

    @property
    def title(self) -> str:
        return f"{self.level}  {self.name}" if self.mode == "campaign" else self.name

    @property
    def key(self) -> tuple[str, str, str]:
        return self.mode, self.level, self.edition


class Card(Record):
    board: Board
    theme: ThemeName = "garden"
    story: Line = ""
    prompt: Line = ""
    algorithm: Line = ""
    code: Annotated[str, Field(pattern=r"^[0-9A-Z-]*$")] = ""


@dataclass(frozen=True, eq=False)
class Stage:
    card: Card
    level: Level

    @cached_property
    def proof(self) -> Proof:
        return Proof(self.level)

    @cached_property
    def data(self) -> LevelData:
        return LevelData.of(self.level)

    def proven(self) -> Self:
        """Do the slow work now: the search that shows it can be won, and the yardsticks for its score."""
        _ = self.proof.yardstick, self.proof.is_puzzle
        return self
