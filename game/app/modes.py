"""The ways to play. Each feature defines its own, and the rest of the game finds it here by its name."""

from game.arcade.descent.mode import DescentMode
from game.arcade.relaxed_walk import RelaxedWalkMode
from game.arcade.timed.mode import ArcadeMode
from game.campaign.mode import CampaignMode
from game.custom.mode import CustomMode
from game.daily.mode import DailyMode
from game.packs.mode import PackMode
from game.play.mode import Continuation, Mode, latest
from game.storage.results.records import Table
from game.storage.store import Store

MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (CampaignMode, ArcadeMode, DescentMode, RelaxedWalkMode, DailyMode, CustomMode, PackMode)
}


def mode_of(store: Store, table: Table) -> Mode:
    return MODES[table.mode](store)


def last_played(store: Store) -> Continuation | None:
    """Where the current player left off, in whichever mode they played last that has something to go on with."""
    return latest(*(mode(store).continuation() for mode in MODES.values()))
