"""What a key or a gamepad's button asks for."""

from enum import StrEnum


class Action(StrEnum):
    """Rebound keys are stored under these values, so a value never changes."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    UP_LEFT = "up-left"  # the corners of the keypad
    UP_RIGHT = "up-right"
    DOWN_LEFT = "down-left"
    DOWN_RIGHT = "down-right"
    CONFIRM = "confirm"  # Enter
    BACK = "back"  # Esc, or Start on a gamepad
    ACCEPT = "accept"  # A on a gamepad: it confirms in a menu, and in a level takes the stairs, uses a verb or waits
    CANCEL = "cancel"  # B on a gamepad: it goes back in a menu, and undoes in a level
    NEXT = "next"  # Tab
    PAGE_UP = "page-up"
    PAGE_DOWN = "page-down"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    FULL_SCREEN = "full-screen"
    HINT = "hint"
    UNDO = "undo"
    REDO = "redo"
    FORESEE = "foresee"
    WAIT = "wait"
    RESTART = "restart"
    MAP = "map"
    VIEW = "view"  # between the view from above and first person
    FLAG = "flag"
    USE = "use"  # a mechanic's verb, in a level that has one


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
DIAGONALS = {Action.UP_LEFT: (-1, -1), Action.UP_RIGHT: (1, -1), Action.DOWN_LEFT: (-1, 1), Action.DOWN_RIGHT: (1, 1)}
WALKS = DIRECTIONS | DIAGONALS
