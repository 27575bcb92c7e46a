"""Asking how to read a maze file that could mean two things, with a plan of each reading."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.formats.importing.options import NO_OPTIONS, DoubtError, ReadOptions
from game.formats.maps.reader import Note
from game.formats.stage import Stage
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, MUTED, NIGHT, ROW, SMALL
from game.language import tr
from game.shell.dialogs.loading import LoadingView
from game.shell.screen import Screen
from game.views.level_preview import Preview

T = TypeVar("T")

_MOST_CELLS_IN_A_PLAN = 250_000


def load_asking(
    here: Screen, work: Callable[[Note, ReadOptions], T], then: Callable[[T], object], choices: ReadOptions = NO_OPTIONS
) -> None:
    """Do the work behind a loading screen. If it raises a DoubtError, ask the player and try again."""

    notes: list[str] = []

    def attempt() -> T | DoubtError:
        try:
            return work(notes.append, choices)
        except DoubtError as doubt:
            return doubt

    def go_on(outcome: T | DoubtError) -> None:
        if isinstance(outcome, DoubtError):
            here.show(AmbiguousFileView(here, outcome, partial(load_asking, here, work, then)))
        else:
            then(outcome)
            if notes:
                here.window.tell(" ".join(notes))

    here.show(LoadingView(here, attempt, go_on))


class AmbiguousFileView(Screen):
    def __init__(self, parent: Screen, doubt: DoubtError, answer: Callable[[ReadOptions], object]) -> None:
        super().__init__(parent.window, parent)
        self._doubt, self._answer = doubt, answer
        self._plans: dict[str, Preview] = {}
        for words, level in doubt.levels.items():
            if level.maze.cells <= _MOST_CELLS_IN_A_PLAN:
                self._plans[words] = Preview(self.window)
                self._plans[words].show(Stage(level, words))

    def compose(self) -> None:
        body, _ = self.frame(tr("How should this maze be read?"), 880, 560)
        question, answers = self._doubt.question, self._doubt.answers
        words, body = body.cut_top(len(self.canvas.wrap(question, body.width)) * BODY * 1.35, 2 * GAP)
        self.canvas.paragraph(question, words)
        rows = 1 if len(answers) <= 2 else 2
        cards = body.grid(min(2, len(answers)), rows, 2 * GAP)
        for (label, choices), card in zip(answers.items(), cards, strict=False):
            button, plan = card.cut_bottom(ROW, GAP)
            self._compose_plan(label, plan)
            self.ui.button(button, label, partial(self._answer, choices))
        self.back_button()

    def _compose_plan(self, label: str, rect: Rect) -> None:
        if label in self._plans:
            self._plans[label].compose(rect)
            return
        self.canvas.quads.box(rect, NIGHT, 9)
        why = tr("This is too large to show here.") if label in self._doubt.levels else tr("Another question follows.")
        self.canvas.text(why, rect, SMALL, MUTED, "center")
