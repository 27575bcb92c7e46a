"""The screen shown while a level is built or kernels compile. Keys pressed meanwhile go to the next view."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Generic, TypeVar

from game.errors import ClewError
from game.graphics.rect import Rect
from game.graphics.theme import BODY, MUTED, NIGHT, SMALL, THREAD
from game.language import tr
from game.play.background import Job
from game.shell.dialogs.questions import NoticeView
from game.shell.input.actions import WALKS, Action
from game.shell.screen import Screen

T = TypeVar("T")

_QUIET = 0.15  # seconds before anything is drawn, so that a quick job doesn't flash


class LoadingView(Screen, Generic[T]):
    backdrop = 0
    warms_up_shaders = True

    def __init__(
        self,
        parent: Screen,
        work: Callable[[], T],
        then: Callable[[T], object],
        progress: Callable[[], float] | None = None,
    ) -> None:
        super().__init__(parent.window, parent)
        self._job, self._then, self._progress = Job(work), then, progress
        self._typed: list[tuple[Action, bool | None]] = []  # an action, and whether it runs, or None for its release

    @property
    def frame_gap(self) -> float:
        return 1 / 24  # a low frame rate leaves the processor to the job

    def compose(self) -> None:
        canvas, (x, y) = self.canvas, self.canvas.area.centre
        canvas.clear(canvas.area, NIGHT)
        if self.age < _QUIET:
            return
        turn = 0 if self.window.settings.reduced_motion else self.age * 5
        points = [(x - 4 * n, y + 26 + math.sin(n * 0.3 - turn) * min(n, 14) * 0.6) for n in range(48)]
        for start, end in pairwise(points):
            canvas.quads.line((start[0] + 70, start[1]), (end[0] + 70, end[1]), 4, THREAD)
        canvas.quads.sprite("clew", x + 76, y, 72, angle=turn)
        winding, dots = tr("Winding the thread"), "." * (1 + int(self.age * 2) % 3)
        canvas.text(winding + dots, Rect(x - canvas.width_of(winding) / 2, y + 56, 400, 30), BODY)
        if self._progress:
            self.ui.progress(Rect.around(x, y + 108, 320, 8), self._progress())
        elif self.age > 2:
            words = tr("The first time takes a few seconds. Esc goes back.")
            canvas.text(words, Rect.around(x, y + 108, 600, 24), SMALL, MUTED, "center")

    def press(self, action: Action, running: bool = False) -> None:
        if action in (Action.BACK, Action.CANCEL) and self.age > 2:
            self.back()
        elif action not in (Action.CONFIRM, Action.ACCEPT):
            self._typed.append((action, running))

    def release(self, action: Action) -> None:
        self._typed.append((action, None))

    def let_go(self) -> None:
        self._typed += [(action, None) for action in WALKS]

    def tick(self, seconds: float) -> None:
        if not self._job.is_done:
            return
        assert self.parent
        try:
            outcome = self._job.result()
        except ClewError as error:
            self.show(NoticeView(self.parent, tr("That didn't work"), str(error)))
            return
        self._then(outcome)
        for action, running in self._typed if self.window.current_view is not self.parent else ():
            if running is None:
                self.window.shown.release(action)
            else:
                self.window.shown.press(action, running)
