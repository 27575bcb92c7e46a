"""Where the window goes on the desktop. Rectangles are in the desktop's own units, which on a Mac are points."""

from collections.abc import Sequence

from game.graphics.rect import Rect

USUAL_SIZE = 1280, 720
SMALLEST_SIZE = 480, 320
# These are sizes at a display scale of 100%.
_TITLE_BAR = 32
_BORDER = 8
_ENOUGH_TITLE_BAR = 20  # to drag the window by; a maximised window has little more


def fitted_size(room: Rect, scale: float) -> tuple[int, int]:
    """The usual size at this display scale, or the largest of the same shape that fits in the room."""
    width, height = USUAL_SIZE
    scale = min(scale, room.width / width, room.height / height)
    return round(width * scale), round(height * scale)


def centred_with_frame(work_area: Rect, scale: float) -> Rect:
    """The inside of a first window, whose title bar and borders must lie in the work area too."""
    room = work_area.inset(_BORDER * scale)
    title_bar = _TITLE_BAR * scale
    room = Rect(room.x, room.y + title_bar, room.width, room.height - title_bar)
    return Rect.around(*room.centre, *fitted_size(room, scale))


def monitor_of(window: Rect, monitors: Sequence[Rect]) -> Rect | None:
    """The one that the middle of the window is on."""
    return next((monitor for monitor in monitors if monitor.holds(*window.centre)), None)


def restored(window: Rect, monitors: Sequence[Rect]) -> Rect | None:
    """A remembered window, moved wholly onto its monitor. None if that monitor is gone, or is now too small."""
    monitor = monitor_of(window, monitors)
    width, height = max(window.width, SMALLEST_SIZE[0]), max(window.height, SMALLEST_SIZE[1])
    if monitor is None or width > monitor.width or height > monitor.height:
        return None
    x = max(monitor.x, min(window.x, monitor.right - width))
    y = max(monitor.y + _ENOUGH_TITLE_BAR, min(window.y, monitor.bottom - height))
    return Rect(x, y, width, min(height, monitor.bottom - y))
