"""The ways to play. Each is one file, and nothing else asks which one it is in."""

from game.play.modes.campaign import Campaign
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.descent import Descent
from game.play.modes.endless import Endless
from game.play.modes.mode import Mode
from game.play.modes.packs import Packs
from game.storage.scores import Table
from game.storage.store import Store

MODES: dict[str, type[Mode]] = {mode.name: mode for mode in (Campaign, Descent, Endless, Daily, Custom, Packs)}


def mode_of(store: Store, table: Table) -> Mode:
    return MODES[table.mode](store)
