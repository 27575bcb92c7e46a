"""Figures and names as the player reads them."""

from game.language import phrase_as, tr, tr_as
from game.maze.shapes import SHAPES
from game.shell.input.actions import Action

_THEMES = {
    "garden": phrase_as("a theme", "Garden"),
    "keep": phrase_as("a theme", "Keep"),
    "marsh": phrase_as("a theme", "Marsh"),
    "catacombs": phrase_as("a theme", "Catacombs"),
    "crystal": phrase_as("a theme", "Crystal"),
    "tower": phrase_as("a theme", "Tower"),
    "clockwork": phrase_as("a theme", "Clockwork"),
    "labyrinth": phrase_as("a theme", "Labyrinth"),
}
_ACTIONS = {
    Action.UP: phrase_as("an action", "Up"),
    Action.LEFT: phrase_as("an action", "Left"),
    Action.DOWN: phrase_as("an action", "Down"),
    Action.RIGHT: phrase_as("an action", "Right"),
    Action.WAIT: phrase_as("an action", "Wait"),
    Action.UNDO: phrase_as("an action", "Undo"),
    Action.REDO: phrase_as("an action", "Redo"),
    Action.FORESEE: phrase_as("an action", "Foresee"),
    Action.HINT: phrase_as("an action", "Hint"),
    Action.MAP: phrase_as("an action", "Map"),
    Action.VIEW: phrase_as("an action", "Change view"),
    Action.FLAG: phrase_as("an action", "Flag"),
    Action.RESTART: phrase_as("an action", "Restart"),
    Action.USE: phrase_as("an action", "Use"),
}
_THEME, _ACTION = "a theme", "an action"


def shape_title(shape: str) -> str:
    return tr(SHAPES[shape].title)


def theme_title(theme: str) -> str:
    return tr_as(_THEME, _THEMES[theme])


def action_title(action: Action) -> str:
    """Only the actions whose keys can be changed have a title."""
    return tr_as(_ACTION, _ACTIONS[action])


def clock(millis: int, tenths: bool = False) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    whole = f"{hours}:{seconds:02}"
    if not tenths:
        return whole
    return tr_as("a time, to a tenth of a second", "{time}.{tenths}", time=whole, tenths=millis % 1000 // 100)
