"""Which part of a maze is on the screen."""

import math
from dataclasses import dataclass

from game.geometry import Point
from game.graphics.rect import Rect

_MARGIN = 0.55  # cells shown round a maze that fits
# These zooms are in UI units for each cell.
_SMALLEST_FIT, _FOLLOWING, _LARGEST_FIT, _CLOSEST = 30, 46, 112, 160
_SMALLEST_CLOSE_FIT, _FOLLOWING_CLOSELY = 44, 58  # in a maze whose small signs must be read


def fit_zoom(extent: Rect, area: Rect) -> float:
    return min(max(1, area.width) / (extent.width + 2 * _MARGIN), max(1, area.height) / (extent.height + 2 * _MARGIN))


def whole_zoom(extent: Rect, area: Rect) -> float:
    """The zoom at which a camera shows a maze whole, with `area` and the answer in UI units."""
    return min(fit_zoom(extent, area), _LARGEST_FIT)


@dataclass(frozen=True)
class Lens:
    """A fixed view: this point of the world is in the middle of this area."""

    area: Rect
    centre: Point
    zoom: float

    @classmethod
    def fitting(cls, extent: Rect, area: Rect) -> "Lens":
        return cls(area, extent.centre, fit_zoom(extent, area))

    @property
    def view(self) -> Rect:
        """The part of the maze that the area shows. It moves in whole pixels, so that painted pixels can be kept."""
        width, height, zoom = self.area.width, self.area.height, self.zoom
        left, top = round(self.centre[0] * zoom - width / 2), round(self.centre[1] * zoom - height / 2)
        return Rect(left / zoom, top / zoom, width / zoom, height / zoom)

    def to_world(self, x: float, y: float) -> Point:
        view = self.view
        return view.x + (x - self.area.x) / self.zoom, view.y + (y - self.area.y) / self.zoom

    def to_screen(self, x: float, y: float) -> Point:
        view = self.view
        return self.area.x + (x - view.x) * self.zoom, self.area.y + (y - view.y) * self.zoom


class Camera:
    """A camera that shows a small maze whole, and follows the player through a large one."""

    def __init__(self, extent: Rect, focus: Point, stays_close: bool = False) -> None:
        self.extent, self._centre = extent, focus
        self._zooms = (_SMALLEST_CLOSE_FIT, _FOLLOWING_CLOSELY) if stays_close else (_SMALLEST_FIT, _FOLLOWING)
        self._magnification = 1.0
        self._is_dragged = False
        self.is_settled = True
        self.lens = Lens(Rect(0, 0, 1, 1), focus, 1)
        self._limits = 1.0, 1.0

    @property
    def shows_all(self) -> bool:
        return self.lens.zoom <= fit_zoom(self.extent, self.lens.area) * 1.03

    def zoom_by(self, factor: float) -> None:
        self._magnification = max(self._limits[0], min(self._limits[1], self._magnification * factor))

    def drag(self, dx: float, dy: float) -> None:
        self._centre = self._centre[0] - dx / self.lens.zoom, self._centre[1] - dy / self.lens.zoom
        self._is_dragged = True

    def release(self) -> None:
        self._is_dragged = False

    def update(self, area: Rect, scale: float, focus: Point, seconds: float) -> None:
        """Ease toward the focus. An infinite time goes straight there."""
        fit = fit_zoom(self.extent, area)
        smallest_fit, following = self._zooms
        usual = min(fit, _LARGEST_FIT * scale) if fit >= smallest_fit * scale else following * scale
        self._limits = min(1.0, fit / usual), _CLOSEST * scale / usual
        self.zoom_by(1)
        zoom = usual * self._magnification
        ease = 1 - math.exp(-9 * seconds) if area == self.lens.area and zoom == self.lens.zoom else 1

        def along(now: float, wanted: float, length: float, shown: float) -> tuple[float, float]:
            slack = max(0.0, (length - shown / zoom) / 2 + _MARGIN)
            slack += 2 * (slack > 1e-6)  # a little past the edge, clear of the minimap and the prompts
            if self._is_dragged:
                wanted, slack = now, length / 2
            wanted = max(length / 2 - slack, min(length / 2 + slack, wanted))
            return (wanted if abs(wanted - now) * zoom < 0.5 else now + (wanted - now) * ease), wanted

        x, wanted_x = along(self._centre[0], focus[0], self.extent.width, area.width)
        y, wanted_y = along(self._centre[1], focus[1], self.extent.height, area.height)
        self._centre, self.is_settled = (x, y), (x, y) == (wanted_x, wanted_y)
        self.lens = Lens(area, self._centre, zoom)
