"""Which part of a board is on the screen. It shows the whole board until the author zooms in."""

from game.geometry import Point
from game.graphics.camera import Lens, fit_zoom
from game.graphics.rect import Rect

_LARGEST_FIT, _CLOSEST = 104, 160  # UI units for each cell
_CLEARANCE = 1.0  # This many cells are kept in view round a point that is scrolled to.


class Viewport:
    def __init__(self) -> None:
        self._extent = Rect(0, 0, 1, 1)
        self._magnification, self._scale = 1.0, 1.0
        self.lens = Lens(Rect(0, 0, 1, 1), self._extent.centre, 1)

    @property
    def is_zoomed(self) -> bool:
        return self._magnification > 1

    def aim(self, extent: Rect, pixels: Rect, scale: float) -> None:
        self._extent, self._scale = extent, scale
        self._settle(pixels, self.lens.centre)

    def _settle(self, pixels: Rect, centre: Point) -> None:
        fit = min(fit_zoom(self._extent, pixels), _LARGEST_FIT * self._scale)
        self._magnification = max(1.0, min(self._magnification, _CLOSEST * self._scale / fit))
        zoom = fit * self._magnification

        def within(wanted: float, length: float, shown: float) -> float:
            slack = max(0.0, (length - shown / zoom) / 2 + _CLEARANCE) if self.is_zoomed else 0
            return max(length / 2 - slack, min(length / 2 + slack, wanted))

        x = within(centre[0], self._extent.width, pixels.width)
        self.lens = Lens(pixels, (x, within(centre[1], self._extent.height, pixels.height)), zoom)

    def zoom_by(self, factor: float, about: Point) -> None:
        """The point `about`, in cells, stays where it is on the screen."""
        before = self.lens
        self._magnification *= factor
        self._settle(before.area, before.centre)
        share = before.zoom / self.lens.zoom
        (x, y), (middle_x, middle_y) = about, before.centre
        self._settle(before.area, (x + (middle_x - x) * share, y + (middle_y - y) * share))

    def fit(self) -> None:
        self._magnification = 1.0

    def pan(self, dx: float, dy: float) -> None:
        """Scroll by a distance in pixels."""
        (x, y), zoom = self.lens.centre, self.lens.zoom
        self._settle(self.lens.area, (x - dx / zoom, y - dy / zoom))

    def reveal(self, point: Point) -> None:
        view, (x, y) = self.lens.view.inset(_CLEARANCE), self.lens.centre
        x += min(0, point[0] - view.x) + max(0, point[0] - view.right)
        y += min(0, point[1] - view.y) + max(0, point[1] - view.bottom)
        self._settle(self.lens.area, (x, y))
