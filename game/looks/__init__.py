"""One look for each mechanic. A generated level takes the theme of the first here that it has."""

from game.looks.look import Cue, Ground, Look, PieceLook
from game.looks.mechanics import (
    barrels,
    candles,
    chase,
    chasms,
    crates,
    crumbling,
    fog,
    ice,
    keys,
    leash,
    levers,
    minotaur,
    one_way,
    patrols,
    pegs,
    plates,
    portals,
    rings,
    shears,
    terrain,
    thread,
    traps,
    treasure,
)

__all__ = ["CUES", "GROUNDS", "LOOKS", "PIECES", "PRIZE", "PieceLook"]

_ALL = (
    ice, rings, crumbling, chasms, candles, leash, barrels, crates, levers, shears, pegs, thread, plates,
    minotaur, fog, terrain, patrols, portals, keys, traps, one_way, treasure, chase,
)  # fmt: skip

LOOKS: dict[str, Look] = {module.LOOK.mechanic.name: module.LOOK for module in _ALL}
PIECES: dict[str, PieceLook] = {kind: piece for look in LOOKS.values() for kind, piece in look.pieces.items()}
CUES: dict[object, Cue] = {event: cue for look in LOOKS.values() for event, cue in look.cues.items()}
PRIZE = next(look.picture for look in LOOKS.values() if "prizes" in vars(look.mechanic))  # a sprite
GROUNDS: dict[str, Ground] = {kind: piece.ground for kind, piece in PIECES.items() if piece.ground}
