"""The registry of mechanics.

Its order is the order in which they are placed and in which their hooks run.
Share codes store a place in it: add to the end only.
"""

from game.rules.mechanic import Mechanic
from game.rules.mechanics.fog import Fog
from game.rules.mechanics.keys import Keys
from game.rules.mechanics.minotaur import Minotaur
from game.rules.mechanics.one_way import OneWay
from game.rules.mechanics.patrols import Patrols
from game.rules.mechanics.portals import Portals
from game.rules.mechanics.terrain import Terrain
from game.rules.mechanics.traps import Traps
from game.rules.mechanics.treasure import Treasure

MECHANICS: dict[str, type[Mechanic]] = {
    mechanic.name: mechanic for mechanic in (Terrain, Portals, OneWay, Keys, Traps, Patrols, Minotaur, Treasure, Fog)
}
