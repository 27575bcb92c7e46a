"""Each world has a tapestry, with a patch for each of its levels on the puzzle road."""

from game.formats.levels.fingerprint_cache import fingerprint_of
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import campaign
from game.play.tapestry import Tapestry, stored_patch
from game.storage.store import Store

# Both of these read levels and replays, so call them off the drawing thread.


def world_tapestry(store: Store, chapter: int, player: str) -> Tapestry:
    wins = [result for result in store.results.all if result.table.mode == "campaign" and result.player == player]
    patches = []
    for file in campaign().on_road("puzzles", chapter):
        fingerprint = fingerprint_of(file)
        own_wins = [win for win in wins if win.table.fingerprint == fingerprint]
        patches.append(stored_patch(store, own_wins))
    return Tapestry(campaign().spec.chapters[chapter].theme, patches)


def tapestry_after(store: Store, won: LevelFile, player: str) -> Tapestry:
    """The tapestry just after a win in this level of the puzzle road."""
    place = list(campaign().on_road("puzzles", won.chapter)).index(won)
    return world_tapestry(store, won.chapter, player)._replace(fresh=place)
