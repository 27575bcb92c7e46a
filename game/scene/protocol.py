"""All that a view may ask of a scene, so that one playthrough can be shown from above or in any other way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import Colour, Theme
from game.maze import Grid
from game.rules.events import Event
from game.rules.run import Run
from game.rules.search import Route
from game.scene.projection import Projection
from game.storage.settings import Settings


class RouteStyle(NamedTuple):
    colour: Colour
    width: float  # cells


Underlay = Callable[[Quads, Lens, int], None]  # adds marks to one floor of a plan, beneath its pieces


class Plan(Protocol):
    """A run as a flat diagram, for the minimap, the map, results and previews. It shows only what has been seen."""

    @property
    def grid(self) -> Grid: ...

    @property
    def explorer_point(self) -> Point:
        """Where the explorer is drawn, in cells."""

    def draw(self, lens: Lens, floor: int, least: float, underlay: Underlay | None = None) -> None:
        """Draw one floor. No piece is drawn less than `least` pixels across."""

    def route_underlay(self, cells: Sequence[int], style: RouteStyle) -> Underlay:
        """Prepare a line through these cells, which can be passed to `draw` in every frame."""

    def lift_fog(self) -> None:
        """Show the whole level, once the run is over."""


class Scene(Protocol):
    """A run on the screen. It is told what happened, and decides nothing about the game."""

    @property
    def run(self) -> Run: ...

    @property
    def theme(self) -> Theme: ...

    @property
    def plan(self) -> Plan: ...

    @property
    def projection(self) -> Projection | None:
        """Where the cells lie on the screen, or None if the scene is not seen from above."""

    @property
    def floor(self) -> int:
        """The floor that is shown, which can lag behind the run's during a slide."""

    @property
    def shows_whole_level(self) -> bool:
        """True if the whole floor is in view, so that no minimap is needed."""

    @property
    def is_animating(self) -> bool:
        """True while every frame differs from the last."""

    @property
    def is_explorer_moving(self) -> bool: ...

    @property
    def are_pieces_moving(self) -> bool: ...

    @property
    def shows_capture(self) -> bool:
        """True once the player is caught and the catcher has arrived on the screen."""

    # What happens in the run

    def show(self, events: list[Event], duration: float) -> set[str]:
        """Catch up after one action, taking `duration` seconds. Returns the sounds of pieces that went on or off."""

    def take_sounds(self) -> set[str]:
        """The sounds of the acting since the last call, which come later than the action that caused them."""

    def face(self, direction: Point) -> None:
        """Turn the explorer toward a direction on the plan."""

    def bump(self, direction: Point) -> None:
        """Show the explorer walking into a wall."""

    def show_hint(self, route: Route | None, followed: int) -> None:
        """Mark this route, apart from the first `followed` moves. None removes the hint."""

    def move_ghost(self, cell: int, duration: float) -> None:
        """Walk the rival's ghost to this cell. The first call makes it appear there."""

    def tint_explorer(self, colour: Colour) -> None: ...

    # The camera

    def zoom_by(self, factor: float) -> None:
        """A factor of 0 zooms out as far as possible."""

    def drag(self, dx: float, dy: float) -> None:
        """The mouse has dragged the scene by this many pixels."""

    # Each frame

    def configure(self, settings: Settings) -> None: ...

    def skip_opening(self) -> None:
        """End the animation with which a level appears."""

    def update(self, seconds: float) -> None: ...

    def aim(self, pixels: Rect, scale: float) -> None:
        """Move the camera. This comes before `draw`, so that the HUD can use the projection."""

    def draw(self, pixels: Rect, scale: float) -> None: ...
