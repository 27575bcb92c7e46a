"""The rules of a level, for someone who has a pencil and no screen."""

from game.language import tr
from game.looks import LOOKS
from game.rules.level import Level


def pencil_rules(level: Level) -> list[tuple[str, str]]:
    """Return a title and an explanation for each of the level's mechanics."""
    return [(tr(LOOKS[one.name].title), LOOKS[one.name].pencil_rule(one)) for one in level.mechanics]
