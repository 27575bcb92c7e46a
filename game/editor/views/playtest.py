"""Playtests a level from the editor. It needs no proof, and leaves no save and no score."""

from game.drawing.views.keys import EditCommand, command_for
from game.editor.document import EditorDocument
from game.graphics.theme import BODY, GAP, HINT, INK, SMALL
from game.language import tr
from game.making.checks.verdict import BoardVerdict
from game.play.world_clock import WorldClock
from game.rules.actions import TICK, TICK_SECONDS, UNDO
from game.rules.events import Event
from game.rules.run import Run
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.views.playing.stuck_panels import compose_caught
from game.views.playing.walk_view import CELEBRATION, WalkView

_FOOTER = 52


class PlaytestView(WalkView):
    def __init__(self, editor: Screen, document: EditorDocument, verdict: BoardVerdict | None) -> None:
        self._document, stage = document, document.stage()
        self._par, self._shows_hint = verdict.par if verdict else None, False
        self._needs_proof = verdict is None or not verdict.is_winnable
        self._is_win_kept = False
        run = Run(stage.level)
        self._world_clock = WorldClock(run)
        super().__init__(editor.window, stage, run, editor)
        self.scene.skip_opening()

    def restart(self) -> None:
        self.start(self.stage, Run(self.stage.level))
        self._world_clock = WorldClock(self.run)
        self.scene.skip_opening()

    @property
    def world_clock(self) -> WorldClock:
        return self._world_clock

    def perform(self, action: int) -> list[Event]:
        """An author may undo even in a chase, and the Minotaur then waits for their next move."""
        if action == UNDO:
            self._world_clock.stop()
        else:
            self._world_clock.start()
        return super().perform(action)

    def on_update(self, delta_time: float) -> None:
        if self._world_clock.is_due(delta_time):
            self.act(TICK, TICK_SECONDS)
        super().on_update(delta_time)

    def _toggle_hint(self) -> None:
        self._shows_hint = not self._shows_hint

    def handlers(self) -> dict[Action, Callback]:
        leave = self.toggle_map if self.shows_map else self.back
        return super().handlers() | {Action.BACK: leave, Action.HINT: self._toggle_hint}

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        if action is None and command_for(symbol, modifiers, self.window.keymap) is EditCommand.PLAY:
            self.back()
        else:
            super().key(symbol, modifiers, action)

    @property
    def shows_par(self) -> bool:
        return True

    def score_readings(self) -> list[tuple[str, str]]:
        steps = [("steps", f"{self.run.cost:,}")]
        return steps if self._par is None else [*steps, ("target", tr("Par {par:,}", par=self._par))]

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.run.is_won:
            self._record_win()
            self._since_win += seconds
        if self._since_win > CELEBRATION:
            self.back()
            if self._is_win_kept:
                self.window.tell(tr("Your win in {cost:,} is kept with the level, as proof.", cost=self.run.route_cost))
            else:
                self.window.tell(tr("You found the way out. Your count was {cost:,}.", cost=self.run.cost))

    def _record_win(self) -> None:
        """Record the win at once, because the author may leave before the celebration ends."""
        if self._needs_proof and not self._since_win:
            self._is_win_kept |= self._document.record_win(self.run)

    def compose(self) -> None:
        hint = [("bulb", Action.HINT)] if self.stage.hint else []
        field, strip = self.compose_level(self.buttons(*hint), _FOOTER)
        leave, words = strip.inset(1.5 * GAP, GAP).cut_right(210, 2 * GAP)
        self.ui.button(leave, tr("Back to editing (Esc)"), self.back, "pencil", True, SMALL + 1)
        if self._shows_hint and self.stage.hint:
            self.canvas.text(self.stage.hint, words, BODY - 1, HINT)
        else:
            self.canvas.text(self.stage.story or tr("This is a trial, so no score is kept."), words, BODY - 1, INK)
        if self.scene.shows_capture:
            compose_caught(self, field, self.walker.undo, self.restart)
        elif not self.run.state.caught:
            self.compose_aids(field)
