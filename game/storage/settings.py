"""The player's settings."""

from collections.abc import Callable, Set
from typing import Annotated, Any, Literal

from pydantic import Field

from game.formats.records import Line
from game.storage.changes import Changes
from game.storage.documents import Document
from game.storage.games import Name
from game.storage.vault import Vault
from game.storage.writer import Writer

NEWCOMER = "Player"
_NAME = "settings.json"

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


class Preferences:
    def __init__(self, vault: Vault, writer: Writer) -> None:
        self._vault, self._writer = vault, writer
        self._changes = Changes[Settings]()
        self.settings = vault.read(_NAME, Settings) or Settings()

    def configure(self, values: dict[str, Any]) -> None:
        self._change(lambda old: Settings(**vars(old) | values))

    def change_players(self, new: Set[str] = frozenset(), gone: Set[str] = frozenset()) -> None:
        self._change(lambda old: Settings(**vars(old) | {"players": sorted({*old.players, *new} - gone)}))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = change(self.settings)
        self._changes.add(change)
        self._writer.submit(_NAME, self._write)

    def _write(self) -> None:
        with self._changes.writing() as change:
            self._vault.update(_NAME, Settings, lambda stored: change(stored or self.settings))
