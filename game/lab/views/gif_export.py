"""The Lab's Save GIF command, which steps through the experiment while a recorder captures each frame."""

from game.errors import ClewError
from game.graphics.rect import Rect
from game.graphics.theme import GAP, GOLD
from game.lab.experiment import Experiment
from game.lab.views.gif_recorder import GifRecorder
from game.language import tr
from game.shell.dialogs.folders import PathNoticeView
from game.shell.screen import Screen


class GifExport:
    def __init__(self, view: Screen) -> None:
        self._view = view
        self._recorder: GifRecorder | None = None

    @property
    def is_active(self) -> bool:
        return self._recorder is not None

    @property
    def is_encoding(self) -> bool:
        return self._recorder is not None and self._recorder.saving is not None

    def start(self, experiment: Experiment) -> None:
        self._recorder = self._recorder or GifRecorder(experiment.steps)

    def cancel(self) -> None:
        self._recorder = None

    def restart_with(self, experiment: Experiment) -> None:
        """Call this when the experiment is replaced, or the GIF would be half of one run and half of another."""
        if self.is_active and not self.is_encoding:
            self._recorder = GifRecorder(experiment.steps)

    def update(self, experiment: Experiment) -> None:
        """Move the experiment to the next frame's tick or, once the file is written, say where it is."""
        view, recorder = self._view, self._recorder
        if not recorder:
            return
        if not recorder.saving:
            experiment.is_playing = False
            experiment.seek(recorder.tick)
        elif recorder.saving.is_done:
            self._recorder = None
            try:
                path = recorder.saving.result()
            except ClewError as error:
                view.window.tell(str(error))
            else:
                view.show(PathNoticeView(view, tr("GIF saved"), tr("The GIF is saved as {path}", path=path), path))

    def compose(self, captured: Rect, maze_area: Rect) -> None:
        """Capture a frame, and only then draw the progress bar, so that it isn't in the GIF."""
        if self._recorder:
            ui = self._view.ui
            self._view.canvas.paint(captured, self._capture_frame)
            ui.pill(tr("Making a GIF"), maze_area.centre[0], maze_area.bottom - 44, GOLD)
            ui.progress(maze_area.inset(5 * GAP, 2 * GAP).cut_bottom(8)[0], self._recorder.progress)

    def _capture_frame(self, pixels: Rect) -> None:
        if self._recorder and not self._recorder.saving:
            self._recorder.take(self._view.window.ctx, pixels)
