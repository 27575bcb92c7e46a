"""The documents that hold a whole stage, so that they outlive the file or the recipe that it came from."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from game.formats.level_data import LevelData
from game.formats.move_letters import Letters
from game.formats.records import Line
from game.formats.stage import Stage, ThemeName, ViewName
from game.formats.titles import Title
from game.making.proof import UnwinnableError
from game.storage.disk.documents import Document

_WORDS = ("name", "title", "label", "theme", "story", "prompt", "hint", "algorithm", "code", "solution", "view")


class StageDocument(Document):
    name: Line
    title: Title | None = Field(default=None, exclude_if=lambda title: title is None)
    label: Line = ""
    theme: ThemeName = "garden"
    story: Line = ""
    prompt: Line = ""
    hint: Line = ""
    algorithm: Line = ""
    code: Annotated[str, Field(pattern=r"^[0-9A-Z-]*$")] = ""
    solution: Letters = Field(default="", exclude_if=lambda letters: not letters)  # few levels have one
    view: ViewName = Field(default="above", exclude_if=lambda view: view == "above")
    level: LevelData

    @classmethod
    def of(cls, stage: Stage, **fields: Any) -> Self:
        return cls(level=stage.data, **{word: getattr(stage, word) for word in _WORDS}, **fields)

    def stage(self) -> Stage:
        return Stage(self.level.level(), **{word: getattr(self, word) for word in _WORDS})

    def stage_as_played(self) -> Stage:
        """The stage, under format 2's rules if it can't be won under today's. This may search, so it can be slow."""
        stage = self.stage()
        try:
            return stage.proven() if stage.level.differs_in_format_2 else stage
        except UnwinnableError:
            return replace(stage, level=replace(stage.level, has_format_2_rules=True))


class MazeFile(StageDocument):
    kind: Literal["maze"] = "maze"
