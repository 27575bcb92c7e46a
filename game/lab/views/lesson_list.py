"""The list from which a lesson is chosen, and a lesson's words above its race."""

from collections.abc import Callable
from functools import partial

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED, SMALL
from game.lab.lessons import LESSONS, Lesson
from game.lab.setup import LabSetup
from game.language import tr
from game.shell.screen import Screen
from game.shell.widgets.controls import Control

_WORDS_HEIGHT = 50  # This is fixed, so that the mazes stay still when the words change.


class LessonListView(Screen):
    def __init__(self, parent: Screen, last: Lesson | None, choose: Callable[[Lesson], None]) -> None:
        """The focus starts on the lesson after `last`, so that L and Enter go through them in order."""
        super().__init__(parent.window, parent)
        self._choose = choose
        self.ui.focus = (LESSONS.index(last) + 1) % len(LESSONS) if last else 0

    def compose(self) -> None:
        body, _ = self.frame(tr("Lessons"), height=560)
        for lesson, card in zip(LESSONS, body.grid(2, -(-len(LESSONS) // 2), GAP), strict=False):
            self.ui.add(Control(card, tr(lesson.title), partial(self._open, lesson)))
            title, words = card.inset(2 * GAP, GAP).cut_top(30)
            self.canvas.text(tr(lesson.title), title, BODY + 2, face="title")
            self.canvas.paragraph(tr(lesson.watch), words, SMALL, MUTED)
        self.back_button()

    def _open(self, lesson: Lesson) -> None:
        self._choose(lesson)
        self.back()


def compose_lesson(canvas: Canvas, rect: Rect, lesson: Lesson, setup: LabSetup) -> Rect:
    """Say what to watch or, at the end, what happened. Return the room that is left."""
    title, rect = rect.cut_top(30)
    canvas.text(tr(lesson.title), title, BODY + 4, align="center", face="title")
    words, rect = rect.cut_top(_WORDS_HEIGHT)
    experiment = setup.experiment
    if setup.has_changed_lesson:  # The lesson's own words may no longer be true.
        canvas.paragraph(
            tr("You have changed this lesson. Choose it again to start afresh."), words, BODY, MUTED, "center"
        )
    elif experiment and experiment.is_finished and not setup.pending.is_busy:
        canvas.paragraph(lesson.outcome_of(experiment), words, BODY, GOLD, "center")
    else:
        canvas.paragraph(tr(lesson.watch), words, BODY, INK, "center")
    return rect
