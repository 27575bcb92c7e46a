"""The documents that hold a whole stage, so that they outlive the file or the recipe that it came from."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from game.formats.level_data import LevelData
from game.formats.move_letters import Letters
from game.formats.records import Line
from game.formats.stage import Stage, ThemeName
from game.storage.documents import Document

_WORDS = ("name", "label", "theme", "story", "prompt", "hint", "algorithm", "code", "solution")


class Staged(Document):
    name: Line
    label: Line = ""
    theme: ThemeName = "garden"
    story: Line = ""
    prompt: Line = ""
    hint: Line = ""
    algorithm: Line = ""
    code: Annotated[str, Field(pattern=r"^[0-9A-Z-]*$")] = ""
    solution: Letters = Field(default="", exclude_if=lambda letters: not letters)  # few levels have one
    level: LevelData

    @classmethod
    def of(cls, stage: Stage, **fields: Any) -> Self:
        return cls(level=stage.data, **{word: getattr(stage, word) for word in _WORDS}, **fields)

    def stage(self) -> Stage:
        return Stage(self.level.level(), **{word: getattr(self, word) for word in _WORDS})


class MazeFile(Staged):
    kind: Literal["maze"] = "maze"
