"""The player's settings."""

from typing import Annotated, Literal

from pydantic import Field

from game.storage.documents import Document, Line
from game.storage.games import Name

NEWCOMER = "Player"

Volume = Annotated[int, Field(ge=0, le=100)]


class Settings(Document):
    kind: Literal["settings"] = "settings"
    player: Name = NEWCOMER
    players: tuple[Name, ...] = ()
    full_screen: bool = False
    effects: Literal["low", "full"] = "full"
    high_contrast: bool = False
    reduced_motion: bool = False
    relaxed: bool = False
    minimap: bool = True
    ghost: bool = True
    ui_scale: Annotated[int, Field(ge=70, le=130)] = 100  # percent
    walking_speed: Annotated[int, Field(ge=4, le=20)] = 8  # cells a second
    sound_volume: Volume = 70
    music_volume: Volume = 40
    keys: dict[Line, int] = Field(default_factory=dict)  # rebound actions, each with its key symbol
    rules_met: tuple[Line, ...] = ()
