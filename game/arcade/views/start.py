"""The Arcade screen: it starts or continues a run, shows the top ten, and leads to the descent and the relaxed walk."""

import math
from functools import partial

from game.arcade.timed.mode import ArcadeMode
from game.arcade.views.top_ten import compose_top_ten
from game.arcade.views.untimed_start import DescentStartView, WalkStartView
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, LARGE, MUTED, ROW, SMALL
from game.language import tr
from game.maze import SHAPES
from game.maze.generators import GENERATORS
from game.play.arcade_mazes import algorithms_for
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.shell.words import shape_title

_STRAIGHTNESSES = (None, 0, 25, 50, 75, 90)


class ArcadeView(Screen):
    def __init__(self, window: GameWindow, parent: Screen) -> None:
        super().__init__(window, parent)
        self._mode = ArcadeMode(self.store)
        self.choices = self._mode.latest_choices()

    def on_show_view(self) -> None:
        super().on_show_view()
        self._current, self._ranking = self._mode.current(), self._mode.ranking(self.choices)

    def _choose(self, **changes: object) -> None:
        choices = self.choices.model_copy(update=changes)
        if choices.algorithm not in algorithms_for(choices.shape):
            choices = choices.model_copy(update={"algorithm": ""})
        self.choices, self._ranking = choices, self._mode.ranking(choices)

    def _begin(self) -> None:
        self.window.go.begin_arcade_run(self.choices)

    def _ask_to_begin(self) -> None:
        words = tr("The run that is under way ends here, and keeps its score.")
        self.show(NoticeView(self, tr("Start a new run?"), words, (tr("New run"), self._begin)))

    def compose(self) -> None:
        body, beside_title = self.frame(tr("Arcade"), 940, 550)
        rules = tr("Each exit adds time. Keep out of dead ends to multiply your score.")
        self.canvas.text(rules, beside_title, BODY, MUTED, "right")
        left, table = body.cut_left(360, 3 * GAP)
        start, left = left.cut_top(64, 1.5 * GAP)
        untimed, choices = left.cut_bottom(26 + ROW, GAP)
        self._compose_start(start)
        self._compose_choices(choices)
        self._compose_untimed(untimed)
        compose_top_ten(self.canvas, table, self.choices, self._ranking)
        self.back_button()

    def _compose_start(self, rect: Rect) -> None:
        if not self._current:
            self.ui.button(rect, tr("Start the run"), self._begin, "play", is_primary=True, size=LARGE + 2)
            return
        progress, (new, go_on) = self._current.progress, rect.cut_right(96, GAP)
        seconds = math.ceil(progress.millis_left / 1000)
        words = tr("Continue: maze {number}, {seconds} s", number=progress.cleared + 1, seconds=seconds)
        self.ui.button(go_on, words, self.window.go.continue_arcade_run, "play", is_primary=True)
        self.ui.button(new, tr("New run"), self._ask_to_begin)

    def _compose_choices(self, rect: Rect) -> None:
        ui, choices, mixed = self.ui, self.choices, tr("Mixed")
        heading, rect = rect.cut_top(26)
        self.canvas.text(tr("Each way to play has its own top ten"), heading, SMALL, MUTED)
        chase, view, shape, algorithm, straightness = rect.rows(5, GAP * 0.75, ROW)
        ui.toggle(chase, tr("Chased by the Minotaur"), choices.is_chase, lambda is_on: self._choose(is_chase=is_on))
        ui.toggle(
            view,
            tr("First person"),
            choices.view == "first-person",
            lambda is_on: self._choose(view="first-person" if is_on else "above"),
        )
        ui.choice(
            shape,
            tr("Shape"),
            choices.shape,
            ["", *SHAPES],
            lambda name: self._choose(shape=name),
            lambda name: shape_title(name) if name else mixed,
        )
        ui.choice(
            algorithm,
            tr("Algorithm"),
            choices.algorithm,
            ["", *algorithms_for(choices.shape)],
            lambda name: self._choose(algorithm=name),
            lambda name: tr(GENERATORS[name].title) if name else mixed,
        )
        ui.choice(
            straightness,
            tr("Straightness"),
            choices.straightness,
            _STRAIGHTNESSES,
            lambda percent: self._choose(straightness=percent),
            lambda percent: mixed if percent is None else f"{percent}%",
        )

    def _compose_untimed(self, rect: Rect) -> None:
        heading, rect = rect.cut_top(26)
        self.canvas.text(tr("With no clock"), heading, SMALL, MUTED)
        descent, walk = rect.columns(2, GAP)
        self.ui.button(descent, tr("Descent"), partial(self._open, DescentStartView), "route")
        self.ui.button(walk, tr("Relaxed walk"), partial(self._open, WalkStartView), "infinity")

    def _open(self, view: type[Screen]) -> None:
        self.show(view(self.window, self))
