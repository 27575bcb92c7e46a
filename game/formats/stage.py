"""A level ready to play, with its name, its words and its look."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, get_args

from game.formats.level_data import LevelData, fingerprint
from game.formats.move_letters import as_moves
from game.formats.titles import Title
from game.looks.look import ThemeName as ThemeName
from game.making.proof import Proof
from game.rules.level import Level

THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)

ViewName = Literal["above", "first-person"]
VIEW_NAMES: tuple[ViewName, ...] = get_args(ViewName)

CHAPTER_AND_NUMBER = re.compile(r"\d+-\d+")


def numbered(label: str, name: str) -> str:
    """A campaign level's name after its number, such as "2-3  Two Locks". Any other name is returned as it is."""
    return f"{label}  {name}" if CHAPTER_AND_NUMBER.fullmatch(label) else name


@dataclass(frozen=True, eq=False)
class Stage:
    level: Level
    name: str  # in English, if Clew gave it
    # The label is what commands call it, such as 2-3, mine/first or endless-7. A one-off maze has none.
    label: str = ""
    theme: ThemeName = "garden"
    story: str = ""
    prompt: str = ""
    hint: str = ""  # a puzzle's one idea
    algorithm: str = ""
    code: str = ""
    title: Title | None = field(default=None, kw_only=True)  # for translating a name that Clew gave
    # `source` is the text of its level file, so that a copy can keep the comments.
    source: str = field(default="", kw_only=True, repr=False)
    shortfalls: tuple[str, ...] = ()  # Each says what was asked for and could not be made.
    solution: str = ""  # The author's winning moves, as letters. They count only where the search gives up.
    # A first-person stage can be played only from inside. Any other can be played in both views.
    view: ViewName = field(default="above", kw_only=True)
    letter_cells: tuple[int, ...] = field(default=(), kw_only=True, repr=False)  # In print, these spell a name.

    @property
    def numbered_name(self) -> str:
        return numbered(self.label, self.name)

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(mechanic.name for mechanic in self.level.mechanics)

    @property
    def known_win(self) -> list[int]:
        return as_moves(self.level, self.solution)

    @cached_property
    def proof(self) -> Proof:
        return Proof(self.level, self.known_win, is_seen_whole=self.view == "above")

    @cached_property
    def data(self) -> LevelData:
        return LevelData.of(self.level)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.level)

    @cached_property
    def inside(self) -> Self:
        """The same stage in first person. It shares this one's search, but finding its yardstick is slow."""
        if self.view == "first-person":
            return self
        inside = replace(self, view="first-person")
        vars(inside)["proof"] = self.proof.unseen()  # This fills in the cached property.
        return inside

    def proven(self) -> Self:
        """Search for par and the score's yardsticks now, which is slow. A level that can't be won is refused."""
        _ = self.proof.is_puzzle
        if self.proof.has_par:
            _ = self.proof.yardstick
        return self
