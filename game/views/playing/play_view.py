"""Playing a level."""

from game.graphics.rect import Rect
from game.graphics.theme import BODY, HINT
from game.language import tr
from game.play.playthrough import Playthrough
from game.play.viewpoint import Viewpoint
from game.play.world_clock import WorldClock
from game.rules.actions import TICK_SECONDS
from game.rules.events import Event
from game.shell.dialogs.questions import NoticeView
from game.shell.input.actions import Action
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.views.demos.rule_card import RuleCard
from game.views.playing.captions import Captions
from game.views.playing.first_lessons import FirstLessons
from game.views.playing.hints import HintDisplay
from game.views.playing.pause import PauseView
from game.views.playing.results import ResultsView
from game.views.playing.rival_tag import compose_rival_tag
from game.views.playing.solution import SolutionView
from game.views.playing.sounds import show_with_sounds
from game.views.playing.stuck_panels import compose_caught, compose_caught_in_chase, compose_stranded
from game.views.playing.walk_view import CELEBRATION, WalkView


class PlayView(WalkView):
    def __init__(self, window: GameWindow, playthrough: Playthrough) -> None:
        self.playthrough, self._captions = playthrough, Captions(playthrough, has_rule_card=True)
        self._lessons = FirstLessons(window, playthrough)
        self.rule_card = RuleCard(window, playthrough)
        super().__init__(window, playthrough.stage, playthrough.run)
        self._show_hints_and_rival()

    def go_on_to(self, playthrough: Playthrough) -> None:
        """Play another stage in this view, with no screen in between. Call it between moves, such as from `tick`."""
        self.playthrough.save()
        if self.viewpoint.is_inside and self.can_change_view and not playthrough.viewpoint.is_inside:
            playthrough.change_view()
        self.playthrough, self._captions = playthrough, Captions(playthrough, has_rule_card=True)
        self._lessons = FirstLessons(self.window, playthrough)
        self.rule_card = RuleCard(self.window, playthrough)
        self.start(playthrough.stage, playthrough.run)
        self.walker.keep_holding()

    @property
    def world_clock(self) -> WorldClock:
        return self.playthrough.world_clock

    def first_viewpoint(self) -> Viewpoint:
        return self.playthrough.viewpoint

    @property
    def can_change_view(self) -> bool:
        return self.playthrough.can_change_view

    def change_view(self) -> None:
        self.walker.settle()
        if self.playthrough.change_view():
            self.stage = self.playthrough.stage
            self.show_new_view()

    def take_up_scene(self) -> None:
        super().take_up_scene()
        self._show_hints_and_rival()

    def _show_hints_and_rival(self) -> None:
        self._awaits_solution = False  # True once it has been asked for, so that it plays as soon as it is found
        self.hints = HintDisplay(self.window, self.playthrough.hints, self.scene)
        if rival := self.playthrough.rival:
            self.scene.move_ghost(rival.run.state.cell, 0)

    def on_hide_view(self) -> None:
        self.walker.let_go()
        self.playthrough.save()

    def interrupt(self) -> None:
        if not self.playthrough.result and not self.playthrough.stake.is_lost:
            self.show(PauseView(self, self.playthrough, self.restart, self.change_view))

    def restart(self) -> None:
        if self.playthrough.is_restart_costly and not self.playthrough.result:
            words = tr("It will still be the same attempt, so the steps that you have taken stay spent.")
            self.show(NoticeView(self, tr("Back to the start?"), words, (tr("Go back"), self._restart_now)))
        else:
            self._restart_now()

    def _restart_now(self) -> None:
        is_another_try = self.run.level.is_real_time and self.run.state.caught
        if self.playthrough.restart():
            self.start(self.stage, self.playthrough.run)
            if is_another_try:
                self.scene.skip_opening()
            else:
                undo_key = self.window.keymap.name(Action.UNDO)
                self.window.tell(tr("Restarted. Undo ({key}) takes that back.", key=undo_key))
        self.show(self)

    def badges(self) -> list[tuple[str, str]]:
        return self.playthrough.stake.badges(self.run)

    def perform(self, action: int) -> list[Event]:
        events = self.playthrough.act(action)
        self._awaits_solution = False
        self.hints.update()
        self._lessons.after_action()
        return events

    def take_back_restart(self) -> bool:
        if not self.playthrough.take_back_restart():
            return False
        self.start(self.stage, self.playthrough.run)
        return True

    def _take_second_chance(self) -> None:
        if self.playthrough.take_second_chance():
            self.start(self.stage, self.run)
            self.scene.skip_opening()
            self.window.audio.play("undo")

    def _flag(self) -> None:
        self.walker.settle()
        self.playthrough.flag()
        self.window.audio.play("menu-select")

    def _hint(self) -> None:
        self.walker.settle()
        self.scene.skip_opening()
        self.playthrough.hint()
        self._awaits_solution = self.playthrough.hints.showing == "whole"

    def handlers(self) -> dict[Action, Callback]:
        handlers = super().handlers() | {Action.HINT: self._hint, Action.FLAG: self._flag}
        if self.playthrough.has_second_chance:
            handlers |= dict.fromkeys((Action.UNDO, Action.CANCEL), self._take_second_chance)
        return handlers

    def on_update(self, delta_time: float) -> None:
        playthrough = self.playthrough
        before = self.run.millis // 1000, playthrough.is_stranded, playthrough.hints.is_searching
        if (events := playthrough.tick(delta_time)) is not None:
            show_with_sounds(self.window, self.scene, events, TICK_SECONDS)
        if before != (self.run.millis // 1000, playthrough.is_stranded, playthrough.hints.is_searching):
            self.window.is_stale = True
        while playthrough.remarks:
            self.window.tell(playthrough.remarks.popleft())
        super().on_update(delta_time)

    def tick(self, seconds: float) -> None:
        playthrough = self.playthrough
        super().tick(seconds)
        self.hints.update()
        self._captions.tick(seconds)
        self._lessons.tick(seconds)
        self.rule_card.tick(seconds)
        if playthrough.rival and self.run.steps:
            for cell, duration in playthrough.rival.catch_up(self.run.millis):
                self.scene.move_ghost(cell, duration)
        if self._awaits_solution and (moves := playthrough.hints.moves_left):
            self._awaits_solution = False
            self.show(SolutionView(self, playthrough, moves))
        if playthrough.result:
            self._since_win += seconds
            if self._since_win > CELEBRATION and not self.store.is_storing_result:
                self.window.go.when_ready([self.window.go.mode_of(playthrough.table)], self._show_results)
        elif playthrough.stake.is_lost:
            self._since_win += seconds
            if self._since_win > CELEBRATION:
                self.window.audio.play("taut")
                _, go_onward = self.window.go.onward(playthrough)
                go_onward()

    def _show_results(self) -> None:
        self.show(ResultsView(self.window, self.playthrough, self.scene, self._field))

    def offers(self, action: Action) -> bool:
        """A puzzle that is all in view has no use for a maze's tools."""
        if not self.stage.proof.is_puzzle or self.viewpoint.is_inside:
            return True
        if action == Action.MAP:
            return self.shows_map or self.run.level.maze.grid.floors > 1 or not self.scene.shows_whole_level
        return action not in (Action.FLAG, Action.VIEW)

    @property
    def frame_gap(self) -> float:
        return min(super().frame_gap, self.rule_card.frame_gap)

    def room_for_scene(self, field: Rect) -> Rect:
        return self.rule_card.make_room(field, self.scene, may_float=not self.shows_map)

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        room, kept_clear = super().room_for_toast()
        return room, kept_clear + self.rule_card.covered

    def compose(self) -> None:
        buttons = self.buttons(("bulb", Action.HINT), ("pennant", Action.FLAG))
        field, strip = self.compose_level(
            [*buttons, ("pause", tr("Pause (Esc)"), self.interrupt)], self._captions.height + self._lessons.strip_height
        )
        keys, strip = strip.cut_bottom(self._lessons.strip_height)
        self.rule_card.compose(self)
        if not self.shows_map:
            self._lessons.compose(self.scene, self.rule_card.with_column(field), keys, self.walker.held_arrows)
        self._captions.compose(self.canvas, strip)
        compose_rival_tag(self.canvas, self.playthrough, self.scene, field)
        if self.run.state.caught and self.run.level.is_real_time:
            second_chance = self._take_second_chance if self.playthrough.has_second_chance else None
            compose_caught_in_chase(self, field, self.restart, second_chance)
        elif self.run.state.caught:
            if self.scene.shows_capture:
                compose_caught(self, field, self.walker.undo, self.restart)
        elif self.playthrough.is_stranded:
            compose_stranded(self, field, self.walker.undo)
        else:
            self.compose_aids(field)
            if words := self.hints.words:
                self.ui.pill(words, field.centre[0], field.y + 28, HINT, BODY)
