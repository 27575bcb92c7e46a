"""What the view that takes text asks of an input method."""

from typing import Any

from game.graphics.rect import Rect


class InputMethod:
    """For a window that has none."""

    def __init__(self, window: Any) -> None:
        self._window = window

    def turn_on(self) -> None: ...

    def turn_off(self) -> None: ...

    def follow_window(self) -> None:
        """Going to or from full screen may have made a new window, which must be turned on or off like the old one."""

    def follow(self, caret: Rect) -> None:
        """Offer its choices here, in pixels from the window's top left corner."""

    @property
    def unfinished(self) -> str:
        """What has been typed towards the next letters, if the system leaves it to us to show."""
        return ""
