"""A level and a position as version 1 stored them, brought up to date.

The numbers here are those that version 1 played by. They never follow today's defaults.
"""

from itertools import pairwise
from typing import Any

Json = dict[str, Any]
# What an upgrade raises when a part of the JSON is missing or of the wrong type.
MISSHAPEN = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)

_ORDER = ("terrain", "portals", "one-way", "keys", "traps", "patrols", "minotaur", "treasure", "fog")
_CAUGHT_BY = {"the spikes": "trap", "a guard": "guard", "a beetle": "beetle", "the Minotaur": "minotaur"}
_KEY_BITS = 4  # below the doors' bits


def _passes_barriers(mechanics: Json) -> bool:
    """Whether a patrol's loop crosses a door or a one-way gate. In version 1 those didn't stop patrols."""
    doors = set(mechanics.get("keys", {}).get("doors", ()))
    barred = {(to, cell) for cell, to in mechanics.get("one-way", {}).get("gates", ())}
    loops = [*mechanics["patrols"]["guards"], *mechanics["patrols"]["beetles"]]
    return any(to in doors or (cell, to) in barred for loop in loops for cell, to in pairwise([*loop, *loop[:1]]))


def _upgrade_mechanic(name: str, old: Json, mechanics: Json) -> Json:
    match name:
        case "terrain":
            return old | {"costs": [1, 4, 6], "plain_cost": 2}
        case "keys":
            pieces = {kind: [[cell, shape] for shape, cell in enumerate(old[kind])] for kind in ("keys", "doors")}
            return pieces | {"is_remote": "minotaur" in mechanics}
        case "traps":
            return old | {"period": 4}
        case "patrols":
            return old | {"is_unstoppable": _passes_barriers(mechanics)}
        case "minotaur":
            return {"lairs": [old["lair"]], "stride": 2}
        case "fog":
            return {"reach": old["sight"]}
    return old


def upgrade_level(level: Json) -> Json:
    mechanics = level["mechanics"]
    return level | {"mechanics": {name: _upgrade_mechanic(name, old, mechanics) for name, old in mechanics.items()}}


def _upgrade_own(name: str, own: int, old: Json) -> Any:
    match name:
        case "keys":
            return list(divmod(own, 1 << _KEY_BITS))
        case "patrols":
            return [own % len(loop) for loop in (*old["guards"], *old["beetles"])]
        case "minotaur":
            return [own]
    return own


def upgrade_state(level: Json, own: list[int], caught: str) -> tuple[list[Any], str]:
    """Upgrade a save's mechanic states and what caught the player. `level` is still in version 1's form."""
    mechanics = level["mechanics"]
    names = [name for name in _ORDER if name in mechanics]
    parts = [_upgrade_own(name, part, mechanics[name]) for name, part in zip(names, own, strict=True)]
    return parts, _CAUGHT_BY.get(caught, "")
