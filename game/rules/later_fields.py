"""How a mechanic gains a field without changing any level that exists.

A *later field* is one with a default that format 2 did not have. While it is at its default, it is left out of
fingerprints, share codes and stored levels, so those stay as they were. Its default must therefore play as the
mechanic did without it, and can never change.
"""

from dataclasses import MISSING, Field, fields
from functools import cache
from typing import Any

# Format 2 wrote and hashed these even at their defaults, so they always count. Never add to this.
_FORMAT_2_DEFAULTS = {
    ("crumbling", "holes"),
    ("keys", "is_remote"),
    ("patrols", "is_unstoppable"),
    ("rings", "cranks"),
    ("thread", "length"),
}


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


@cache
def later_defaults(kind: Any) -> dict[str, Any]:
    """The default of each later field in a class of mechanic, by the field's name."""
    return {
        field.name: _default(field)
        for field in fields(kind)
        if _default(field) is not MISSING and (kind.name, field.name) not in _FORMAT_2_DEFAULTS
    }


def without_piece_defaults(value: Any) -> Any:
    """The value with each named tuple in it made plain, less the defaults at its end.

    A piece such as a trap is stored as a row of numbers. To gain a field, it becomes a named tuple with a default:
    `Trap(cell=7, phase=2, reach=1)` gives `(7, 2)` if 1 is the default reach.
    """
    if not isinstance(value, list | tuple):
        return value
    parts = [without_piece_defaults(part) for part in value]
    defaults = getattr(value, "_field_defaults", {})
    for name in reversed(defaults):
        if getattr(value, name) != defaults[name]:
            break
        parts.pop()
    return parts if isinstance(value, list) else tuple(parts)
