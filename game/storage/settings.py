"""The settings: those that belong to each player, and those that belong to the computer."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field

from game.formats.records import Line, StoredRecord
from game.storage.disk.documents import SettingsDocument
from game.storage.disk.write_queue import WriteQueue
from game.storage.names import NEWCOMER, Name
from game.storage.race_settings import Lead, RaceChoices

_NAME = "settings.json"

Volume = Annotated[int, Field(ge=0, le=100)]
Coordinate = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Length = Annotated[int, Field(ge=1, le=1_000_000)]


class PlayerSettings(StoredRecord):
    """The settings that each player chooses for themselves."""

    language: Line = ""  # the code of a catalogue, or none to follow the system
    high_contrast: bool = False
    reduced_motion: bool = False
    relaxed: bool = False
    minimap: bool = True
    ghost: bool = True
    foresight: bool = False  # show where enemies will go
    ui_scale: Annotated[int, Field(ge=70, le=130)] = 100  # percent
    walking_speed: Annotated[int, Field(ge=4, le=20)] = 8  # cells a second
    sound_volume: Volume = 70
    music_volume: Volume = 40
    keys: dict[Line, int] = Field(default_factory=dict)  # rebound actions, each with its key symbol
    scenes_seen: tuple[Line, ...] = ()  # scenes of the story that were watched or skipped


_PERSONAL = frozenset(PlayerSettings.model_fields)
# A new player takes these from whoever added them, because the two share a language, a screen and a room.
_HANDED_DOWN = frozenset({"language", "ui_scale", "sound_volume", "music_volume"})


# The bases are in this order so that `version` is written first, as it must be in every document.
class Settings(PlayerSettings, SettingsDocument):
    """The computer's settings, and in the fields of `PlayerSettings`, those of the current player."""

    kind: Literal["settings"] = "settings"
    player: Name = NEWCOMER
    players: tuple[Name, ...] = ()
    other_players: dict[Name, PlayerSettings] = Field(default_factory=dict)
    # Earlier releases had one set for everyone. It is copied here before it first changes, and it applies to every
    # player who has no entry above.
    inherited: PlayerSettings | None = None
    full_screen: bool = False
    window: tuple[Coordinate, Coordinate, Length, Length] | None = None  # left, top, width and height on the desktop
    effects: Literal["low", "full"] = "full"
    rules_met: dict[Name, tuple[Line, ...]] = Field(default_factory=dict)  # by each player
    pack_folders: tuple[str, ...] = ()  # outside the data folder, where levels were last played from
    race: RaceChoices = Field(default_factory=RaceChoices)
    race_leads: tuple[Lead, ...] = ()

    def of(self, player: str) -> PlayerSettings:
        own = self if player == self.player else self.other_players.get(player) or self.inherited or self
        return PlayerSettings(**{name: getattr(own, name) for name in _PERSONAL})

    def with_settings(self, player: str, values: dict[str, Any]) -> dict[str, Any]:
        """Return the fields to update in order to change some of a player's settings."""
        inherited = {"inherited": self.inherited or self.of(self.player)}
        if player == self.player:
            return inherited | values
        return inherited | {"other_players": {**self.other_players, player: self.of(player).model_dump() | values}}

    def with_current(self, player: str) -> dict[str, Any]:
        """Return the fields to update in order to make a player the current one."""
        others = {**self.other_players, self.player: self.of(self.player)}
        others.pop(player, None)
        return self.with_settings(self.player, self.of(player).model_dump()) | {
            "player": player,
            "other_players": others,
        }


class Preferences:
    """Reads and changes the settings. Each window keeps its own copy in memory, so two can have different players."""

    def __init__(self, queue: WriteQueue) -> None:
        self._queue = queue
        self._settings, self._is_read = Settings(), False
        self._read()

    def _read(self) -> None:
        with suppress(OSError):  # The next access tries again.
            self._settings = self._queue.fetch(_NAME, Settings) or Settings()
            self._is_read = True

    @property
    def settings(self) -> Settings:
        if not self._is_read:
            self._read()
        return self._settings

    def configure(self, changes: dict[str, Any]) -> None:
        """Change some settings. The personal ones change only for the player who is current afterwards."""
        player = changes.get("player", self.settings.player)
        if "player" in changes:
            self.change(lambda old: old.with_current(player))
        personal = {name: value for name, value in changes.items() if name in _PERSONAL}
        shared = {name: value for name, value in changes.items() if name not in _PERSONAL}
        # The player is named, because another window may have made someone else the file's current player.
        self.change(lambda old: shared | (old.with_settings(player, personal) if personal else {}))

    def change(self, new_values: Callable[[Settings], dict[str, Any]]) -> None:
        def apply(old: Settings) -> Settings:
            return Settings.model_validate(old.model_dump() | new_values(old))

        self._settings = apply(self.settings)
        self._queue.change(_NAME, Settings, lambda stored: apply(stored or self._settings))

    def start_settings(self, newcomer: str) -> None:
        """Give a new player the default settings, apart from those that are handed down."""
        values = PlayerSettings().model_dump() | self.settings.model_dump(include=set(_HANDED_DOWN))
        self.change(lambda old: old.with_settings(newcomer, values))

    def copy_settings(self, player: str, heir: str) -> None:
        self.change(lambda old: old.with_settings(heir, old.of(player).model_dump()))

    def meet_rules(self, player: str, rules: Collection[str]) -> None:
        def met(old: Settings) -> dict[str, Any]:
            theirs = tuple(dict.fromkeys([*old.rules_met.get(player, ()), *rules]))
            return {"rules_met": {**old.rules_met, player: theirs}}

        if not set(rules) <= set(self.settings.rules_met.get(player, ())):
            self.change(met)

    def add_player(self, player: str) -> None:
        self.change(lambda old: {"players": sorted({*old.players, player})})

    def give_races(self, player: str, heir: str) -> None:
        """Pass a player's head starts to the heir. Where the heir has one with the same rival, the heir's stays."""

        def renamed(name: str) -> str:
            return heir if name == player else name

        def given(old: Settings) -> dict[str, Any]:
            leads = {frozenset((lead.ahead, lead.behind)): lead for lead in old.race_leads}
            for lead in old.race_leads:
                ahead, behind = renamed(lead.ahead), renamed(lead.behind)
                if ahead != behind:
                    leads.setdefault(frozenset((ahead, behind)), Lead(ahead=ahead, behind=behind, share=lead.share))
            race = old.race
            if race.names and heir not in race.names:
                race = race.model_copy(update={"names": tuple(map(renamed, race.names))})
            return {"race": race, "race_leads": tuple(leads.values())}

        self.change(given)

    def forget_player(self, player: str) -> None:
        def without(old: Settings) -> dict[str, Any]:
            rules_met = {name: rules for name, rules in old.rules_met.items() if name != player}
            players = [name for name in old.players if name != player]
            leads = [lead for lead in old.race_leads if player not in (lead.ahead, lead.behind)]
            race = old.race.model_copy(update={"names": None}) if player in (old.race.names or ()) else old.race
            others = {name: own for name, own in old.other_players.items() if name != player}
            return {
                "players": players,
                "other_players": others,
                "rules_met": rules_met,
                "race": race,
                "race_leads": leads,
            }

        self.change(without)
