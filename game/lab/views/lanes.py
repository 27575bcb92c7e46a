"""The middle of the Lab's screen: each lane's maze, its workings, and the table of a race."""

from functools import partial

from game.geometry import Point
from game.graphics.camera import fit_zoom
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import BODY, DANGER, GAP, GOLD, INK, SMALL
from game.lab.experiment import Experiment, Statistics
from game.lab.views import algorithm_state, mistake_marks, panels
from game.lab.views.lane_picture import Colouring, LanePicture
from game.language import tr
from game.shell.widgets.controls import Control, Controls

_CAPTION = 24
_OWN_STRIPS_UP_TO = 2  # With more lanes than this, only the explained lane shows its workings.


class Lanes:
    def __init__(self, graphics: Graphics, canvas: Canvas, ui: Controls) -> None:
        self._graphics, self._canvas, self._ui = graphics, canvas, ui
        self.pictures: list[LanePicture] = []
        self.explained = 0  # This is the index of the lane whose pseudocode is shown.
        self.floor: int | None = None  # With None, each lane follows its current cell.
        self.colouring = Colouring.STATE

    def show(self, experiment: Experiment) -> None:
        before = self.pictures
        self.pictures = [LanePicture(self._graphics, self._canvas.scratch, lane) for lane in experiment.lanes]
        for old, new in zip(before, self.pictures, strict=False):
            new.lens = old.lens  # Keep the old lens, so that a drag goes on working before the next frame.
        self.explained = min(self.explained, len(experiment.lanes) - 1)

    def change_floor(self, by: int) -> None:
        if self.pictures:
            picture = self.pictures[self.explained]
            floor = picture.floor if self.floor is None else self.floor
            self.floor = max(0, min(picture.lane.playback.maze.grid.floors - 1, floor + by))

    def at(self, pixel: Point) -> LanePicture | None:
        return next((each for each in self.pictures if each.lens and each.lens.area.holds(*pixel)), None)

    def compose(self, area: Rect, experiment: Experiment, counts: list[Statistics]) -> None:
        count, area = len(self.pictures), area.inset(GAP / 2)
        if count > 1:
            table, area = area.cut_bottom(panels.table_height(experiment), GAP / 2)
            panels.compose_table(self._canvas, table, experiment, counts)
        has_own_strips = count <= _OWN_STRIPS_UP_TO
        area = self._compose_mistake(area)
        has_a_strip = any(picture.lane.agenda for picture in self.pictures)
        if not has_own_strips:
            area = self._compose_workings(area, self.pictures[self.explained])
        for index, (picture, rect) in enumerate(zip(self.pictures, self._layout(area), strict=False)):
            if has_own_strips:
                rect = self._compose_workings(rect, picture, has_a_strip and rect.width < area.width)
            if count > 1:
                rect = self._compose_caption(rect, index)
            self._compose_maze(rect, picture)

    def _compose_mistake(self, area: Rect) -> Rect:
        """Say what is wrong with the student's code above the mazes, and return the room that is left."""
        lanes = (picture.lane for picture in (self.pictures[self.explained], *self.pictures))
        lane = next((lane for lane in lanes if lane.own), None)
        if lane and lane.own and (height := mistake_marks.sentence_height(self._canvas, area.width, lane.own)):
            rect, area = area.cut_top(height, GAP / 2)
            mistake_marks.compose_sentence(self._canvas, rect, lane, lane.own)
        return area

    def _layout(self, area: Rect) -> list[Rect]:
        count = len(self.pictures)
        extent = Rect(0, 0, *self.pictures[0].lane.playback.maze.grid.shape.extent)
        if count > _OWN_STRIPS_UP_TO:
            layouts, below = (area.grid(2, 2), area.grid(count, 1)), 0
        else:
            layouts = area.grid(count, 1, GAP / 2), area.grid(1, count, GAP / 2)
            below = algorithm_state.STRIP_HEIGHT if any(picture.lane.agenda for picture in self.pictures) else 0
        return max(layouts, key=lambda layout: fit_zoom(extent, layout[0].cut_bottom(below + _CAPTION)[1]))

    def _compose_workings(self, rect: Rect, picture: LanePicture, is_beside_a_strip: bool = False) -> Rect:
        """Draw a lane's workings at the bottom of `rect`, and return the room that is left above them."""
        lane = picture.lane
        if lane.agenda:
            strip, rect = rect.cut_bottom(algorithm_state.STRIP_HEIGHT, GAP / 2)
            algorithm_state.compose_strip(self._canvas, strip, lane)
        elif lane.own and is_beside_a_strip:  # The room is left empty, so that the two mazes are level.
            rect = rect.cut_bottom(algorithm_state.STRIP_HEIGHT, GAP / 2)[1]
        if lane.tests_walls:
            line, rect = rect.cut_bottom(algorithm_state.VERDICT_HEIGHT, GAP / 2)
            algorithm_state.compose_verdict(self._canvas, line, lane)
        return rect

    def _compose_caption(self, rect: Rect, index: int) -> Rect:
        """Draw a lane's title, and return the room that is left for its maze."""
        lane = self.pictures[index].lane
        width, height = lane.playback.maze.grid.shape.extent
        caption, rect = rect.centred(rect.width, _CAPTION + rect.width * height / width).cut_top(_CAPTION)
        title = lane.title
        self._ui.add(Control(caption.inset(GAP, 0), title, partial(setattr, self, "explained", index)), None)
        self._canvas.text(title, caption, SMALL, GOLD if index == self.explained else INK, "center", "bold")
        return rect

    def _compose_maze(self, rect: Rect, picture: LanePicture) -> None:
        canvas, lane = self._canvas, picture.lane
        lens = picture.aim(canvas.in_pixels(rect), self.floor)
        canvas.paint(rect, partial(picture.draw, colouring=self.colouring))
        if self.colouring == Colouring.STATE:
            algorithm_state.compose_labels(canvas, lens, picture.floor, lane)
        if lane.own:
            mistake_marks.MistakeMarks(canvas, lens, picture.floor, lane, lane.own).compose()
        if (floors := lane.playback.maze.grid.floors) > 1:
            self._ui.pill(
                tr("Floor {number} of {floors}", number=picture.floor + 1, floors=floors),
                rect.centre[0],
                rect.bottom - 10,
            )
        if lane.failure and lane.playback.is_finished and not (lane.own and lane.own.mistakes):
            canvas.new_layer()
            self._ui.pill(lane.failure, rect.centre[0], rect.y + 18, DANGER, BODY)
