"""The registry of mechanics, in the order in which they are placed."""

from collections.abc import Iterable

from game.rules.mechanic import Mechanic
from game.rules.mechanics.barrels import Barrels
from game.rules.mechanics.candles import Candles
from game.rules.mechanics.chase import Chase
from game.rules.mechanics.chasms import Chasms
from game.rules.mechanics.crates import Crates
from game.rules.mechanics.crumbling import Crumbling
from game.rules.mechanics.fog import Fog
from game.rules.mechanics.ice import Ice
from game.rules.mechanics.keys import Keys
from game.rules.mechanics.leash import Leash
from game.rules.mechanics.levers import Levers
from game.rules.mechanics.minotaur import Minotaur
from game.rules.mechanics.one_way import OneWay
from game.rules.mechanics.patrols import Patrols
from game.rules.mechanics.pegs import Pegs
from game.rules.mechanics.plates import Plates
from game.rules.mechanics.portals import Portals
from game.rules.mechanics.rings import Rings
from game.rules.mechanics.shears import Shears
from game.rules.mechanics.terrain import Terrain
from game.rules.mechanics.thread import Thread
from game.rules.mechanics.traps import Traps
from game.rules.mechanics.treasure import Treasure

_ALL: tuple[type[Mechanic], ...] = (
    Barrels, Candles, Chase, Chasms, Crates, Crumbling, Fog, Ice, Keys, Leash, Levers, Minotaur, OneWay,
    Patrols, Pegs, Plates, Portals, Rings, Shears, Terrain, Thread, Traps, Treasure,
)  # fmt: skip

MECHANICS = {kind.name: kind for kind in sorted(_ALL, key=lambda kind: kind.placing_order)}

# The solid thread is the one mechanic that others build on, so the engine may name it, through this registry.
SolidThread = Thread


def with_needed_thread(kinds: Iterable[type[Mechanic]]) -> set[type[Mechanic]]:
    """These mechanics, and the solid thread too if any of them needs it, as `Level.plus` will add it."""
    wanted = set(kinds)
    return wanted | {Thread} if any(kind.needs_thread for kind in wanted) else wanted
