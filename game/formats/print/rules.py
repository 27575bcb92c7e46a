"""The rules of a level, for someone who has a pencil and no screen."""

from game.looks import LOOKS
from game.rules.level import Level


def pencil_rules(level: Level) -> list[tuple[str, str]]:
    """A title and some sentences for each mechanic."""
    return [(LOOKS[mechanic.name].title, LOOKS[mechanic.name].pencil_rule(mechanic)) for mechanic in level.mechanics]
