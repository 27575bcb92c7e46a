"""Whether a drawn level of version 1 keeps the doors that its Minotaur had then, which lifted once their key was taken.

A file with drawn keys now reads with doors that stay shut, so what was stored for it must too, to stay in its table.
"""

from pathlib import Path

from game.errors import ClewError
from game.formats.level_data import LevelData, fingerprint
from game.formats.levels.fingerprint_cache import fingerprint_of
from game.formats.packs.pack import user_packs
from game.rules.level import Level
from game.rules.run import Run
from game.rules.search import Search
from game.storage.migrations.levels import Json, upgrade_level
from game.storage.run_log import Log


def has_doors_and_minotaur(level: Json) -> bool:
    return {"keys", "minotaur"} <= set(level.get("mechanics", ()))


def _plays_the_same(log: Json | None, then: Level, today: Level) -> bool:
    old, new = Run(then), Run(today)
    for action, _ in Log.model_validate(log).entries() if log else ():
        old.act(action)
        new.act(action)
        if old.state != new.state:
            return False
    return new.is_won or Search(today).best() is not None  # a save must still have a way out


def _is_built_by_its_file(label: str, level: Level, folder: Path | None) -> bool:
    """Keys that `mechanics` placed still lift their doors. Only the file can tell those from keys that were drawn."""
    files = [pack.find(label) for pack in user_packs(folder)] if folder else []
    return any(fingerprint_of(file) == fingerprint(level) for file in files if file)


def level_of(document: Json, folder: Path | None) -> Json:
    """The upgraded level of a save, a replay or a maze in format 1."""
    card, lifting = document["card"], upgrade_level(document["level"])
    is_drawn = not card.get("code") and not card.get("algorithm") and card["board"]["mode"] != "campaign"
    if not is_drawn or not has_doors_and_minotaur(lifting):
        return lifting
    shut = upgrade_level(document["level"])
    shut["mechanics"]["keys"]["is_remote"] = False
    try:
        then, today = (LevelData.model_validate(level).level() for level in (lifting, shut))
        if _is_built_by_its_file(card["board"]["level"], then, folder):
            return lifting
        return shut if _plays_the_same(document.get("log"), then, today) else lifting
    except ClewError:
        return lifting  # Whoever opens the level is told what is wrong with it.
