"""The last hint: a ghost plays the level out from where the player stands, and the world answers it."""

from collections.abc import Sequence
from functools import partial

from game.graphics.theme import BODY, GAP, HINT, SMALL, faded
from game.language import tr
from game.play.playthrough import Playthrough
from game.play.solution_demo import SolutionDemo
from game.play.viewpoint import Viewpoint
from game.rules.actions import TICK, WAIT
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.views.playing.level_view import LevelView

_FOOTER = 56
_STEP = 0.16  # seconds
_STEPS = {Action.LEFT: -1, Action.UNDO: -1, Action.RIGHT: 1, Action.REDO: 1}
_SKIPS = (Action.BACK, Action.CANCEL, Action.CONFIRM, Action.HINT)


class SolutionView(LevelView):
    def __init__(self, parent: Screen, playthrough: Playthrough, moves: Sequence[int]) -> None:
        self._playthrough, self._demo = playthrough, SolutionDemo(playthrough.run, moves)
        super().__init__(parent.window, playthrough.stage, self._demo.run, parent)
        self.scene.skip_opening()
        self.scene.tint_explorer(faded(HINT, 0.8))

    def first_viewpoint(self) -> Viewpoint:
        players = self._playthrough.viewpoint
        return Viewpoint(self.run, players.view, players.facing.side)

    def change_view(self) -> None:
        """The ghost keeps to the player's view, so that it shows them no more of the maze than its way."""

    @property
    def frame_gap(self) -> float:
        return 0 if self._demo.is_playing else super().frame_gap

    def on_hide_view(self) -> None:
        self._playthrough.save()

    def interrupt(self) -> None:
        if self.parent:
            self.parent.interrupt()

    def on_update(self, delta_time: float) -> None:
        self._playthrough.tick(delta_time)  # the maze can be seen, so the clock runs
        self.run.millis = self._playthrough.run.millis
        super().on_update(delta_time)

    def tick(self, seconds: float) -> None:
        self.scene.update(seconds)
        if self._demo.is_due(seconds):
            self._take(self._demo.forward())
        if self._demo.is_over:
            self.back()

    def _take(self, action: int | None) -> None:
        if action is not None:
            pace = self._demo.pace  # From inside, the steps run together, because a jerky camera is hard to watch.
            for each in (action, *[TICK] * self._demo.ticks_after(action)):
                self.act(each, pace if self.viewpoint.is_inside else min(_STEP, pace))

    def _step(self, by: int) -> None:
        self._demo.is_playing = False
        self._take(self._demo.forward() if by > 0 else self._demo.backward())

    def _toggle(self) -> None:
        self._demo.is_playing = not self._demo.is_playing

    def press(self, action: Action, running: bool = False) -> None:
        if action in _SKIPS:
            self.back()
        elif action in _STEPS:
            self.repeat(action)
            self._step(_STEPS[action])
        elif action in (Action.WAIT, Action.ACCEPT):
            self._toggle()
        else:
            self.look(action)

    def compose(self) -> None:
        ui, demo = self.ui, self._demo
        _, strip = self.compose_level([("map", tr("Map"), self.toggle_map)], _FOOTER)
        skip, rest = strip.inset(1.5 * GAP, GAP).cut_right(150, 2 * GAP)
        buttons, rest = rest.cut_left(3 * 44 + 2 * GAP, 2 * GAP)
        back, toggle, forward = buttons.columns(3, GAP)
        ui.icon(back, "step", tr("Step back"), partial(self._step, -1), flip=True)
        ui.icon(toggle, "pause" if demo.is_playing else "play", tr("Play or pause"), self._toggle)
        ui.icon(forward, "step", tr("Step on"), partial(self._step, 1))
        ui.button(
            skip, tr("Skip ({key})", key="B" if self.window.uses_gamepad else "Esc"), self.back, "skip", True, SMALL + 1
        )
        words, track = rest.cut_top(26)
        has_waited = demo.made > 0 and demo.moves[demo.made - 1] == WAIT
        if has_waited:
            progress = tr("The ghost's way: move {made} of {moves}, a wait", made=demo.made, moves=len(demo.moves))
        else:
            progress = tr("The ghost's way: move {made} of {moves}", made=demo.made, moves=len(demo.moves))
        self.canvas.text(progress, words, BODY - 1, HINT)
        self.canvas.text(tr("Left and Right step"), words, SMALL, align="right")
        ui.progress(track.inset(0, 4), demo.made / len(demo.moves))
