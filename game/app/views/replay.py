"""Watching a recorded run. Its moves go through the same path as live ones."""

from functools import partial

from game.app.replays import VerifiedReplay
from game.graphics.theme import GAP, SMALL
from game.language import tr, tr_count
from game.play.background import Job
from game.play.playhead import Playhead
from game.rules.events import Event
from game.rules.run import Run
from game.shell.dialogs.questions import NoticeView
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.storage.names import shown_player
from game.views.playing.level_view import LevelView
from game.views.sharing import compose_send

_SPEEDS = (1, 2, 4, 16)
_LEAD_IN = 700  # milliseconds


def show_replay(parent: Screen, watching: VerifiedReplay) -> None:
    parent.show(ReplayView(parent, watching))


class ReplayView(LevelView):
    def __init__(self, parent: Screen, watching: VerifiedReplay) -> None:
        self._watching, self._replay, self._speed = watching, watching.replay, 1
        super().__init__(parent.window, watching.stage_as_seen, self._beginning(), parent)
        self._rewind()

    def _beginning(self) -> Run:
        return self._replay.beginning(self._watching.stage.level)

    def _rewind(self) -> None:
        self._playhead = Playhead(self._replay.log.entries())
        self._millis, self._is_playing = float(self.run.millis - _LEAD_IN), True

    def perform(self, action: int) -> list[Event]:
        """The top bar's limit rises with each gem, as it did for the player."""
        prizes = self.run.prizes
        events = super().perform(action)
        if self.run.prizes != prizes:
            Job(partial(self.stage.proof.prepare, self.run.prizes))
        return events

    def on_show_view(self) -> None:
        super().on_show_view()
        self.ui.focus = 2

    @property
    def frame_gap(self) -> float:
        return 0 if self._is_playing and not self.run.is_won else super().frame_gap

    def _toggle(self) -> None:
        if self.run.is_won:
            self.start(self.stage, self._beginning())
            self._rewind()
        else:
            self._is_playing = not self._is_playing

    def _race(self) -> None:
        begin = partial(self.window.go.play, self._watching.race)
        if self._watching.would_displace_a_save:
            words = tr("A race starts from the beginning. Your unfinished game here will wait under Saved games.")
            self.show(NoticeView(self, tr("Start again?"), words, (tr("Race"), begin)))
        else:
            begin()

    def tick(self, seconds: float) -> None:
        self.scene.update(seconds)
        if self._is_playing and not self.run.is_won:
            self._millis += seconds * 1000 * self._speed
            self.run.millis = max(0, min(self._playhead.length, int(self._millis)))
            for action, duration in self._playhead.until(self._millis):
                self.act(action, duration / self._speed)

    def press(self, action: Action, running: bool = False) -> None:
        if action == Action.WAIT:
            self._toggle()
        else:
            self.look(action)
            super().press(action, running)

    def compose(self) -> None:
        ui, result = self.ui, self._replay.result
        _, strip = self.compose_level(
            [("map", tr("Map"), self.toggle_map), ("close", tr("Close (Esc)"), self.back)], 56
        )
        race, rest = strip.inset(1.5 * GAP, GAP).cut_left(170, GAP)
        toggle, rest = rest.cut_left(44, GAP)
        speed, rest = rest.cut_left(100, 2 * GAP)
        send, rest = rest.cut_right(150, 2 * GAP)
        words, track = rest.cut_top(26)
        ui.button(race, tr("Race this run"), self._race, "pennant", True, SMALL + 1)
        ui.icon(
            toggle,
            "restart" if self.run.is_won else "pause" if self._is_playing else "play",
            tr("Play or pause"),
            self._toggle,
        )
        ui.choice(speed, "", self._speed, _SPEEDS, partial(setattr, self, "_speed"), "{}×".format)
        compose_send(self, self._replay, send)
        self.canvas.text(
            tr_count(
                "{player}'s run: {count:,} point",
                "{player}'s run: {count:,} points",
                result.score,
                player=shown_player(result.player),
            ),
            words,
            SMALL,
        )
        ui.progress(track.inset(0, 4), self.run.millis / max(1, self._playhead.length))
