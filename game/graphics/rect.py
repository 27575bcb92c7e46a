"""Rectangles for layout, with y growing downward as it does in a maze."""

from typing import NamedTuple

from game.geometry import Point


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def scaled(self, factor: float) -> "Rect":
        return Rect(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def overlap(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def centred(self, width: float, height: float) -> "Rect":
        """A rectangle of at most this size in the middle of this one."""
        return Rect.around(*self.centre, min(width, self.width), min(height, self.height))

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return the part cut off, and the rest. The other `cut_` methods do the same."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self._replace(width=width), self._replace(x=self.x + width + gap, width=self.width - width - gap)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def rows(self, count: int, gap: float = 0, tallest: float = 1e9) -> list["Rect"]:
        height = min(tallest, (self.height + gap) / count - gap)
        return [Rect(self.x, self.y + row * (height + gap), self.width, height) for row in range(count)]

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width + gap) / count - gap
        return [Rect(self.x + column * (width + gap), self.y, width, self.height) for column in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0, tallest: float = 1e9) -> list["Rect"]:
        return [cell for row in self.rows(rows, gap, tallest) for cell in row.columns(columns, gap)]
