"""A view in which one player walks through a level. A subclass decides what the run counts for."""

from functools import partial

from game.formats.stage import Stage
from game.geometry import Point
from game.graphics.rect import Rect
from game.language import tr
from game.looks import LOOKS
from game.play.foresight import has_danger
from game.rules.run import Run
from game.rules.walking import usable_verb
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.shell.words import action_title
from game.views.playing import overlays
from game.views.playing.foresight import Foresight
from game.views.playing.level_view import LevelView
from game.views.playing.walker import Walker

CELEBRATION = 0.8  # seconds between a win and the next view


class WalkView(LevelView):
    def __init__(self, window: GameWindow, stage: Stage, run: Run, parent: Screen | None = None) -> None:
        super().__init__(window, stage, run, parent)
        self.walker = Walker(window, self, self.scene)
        self.foresight = Foresight(self.canvas, self.scene)
        self._since_win = 0.0

    def start(self, stage: Stage, run: Run) -> None:
        super().start(stage, run)
        self.walker.start(self.scene)
        self.foresight = Foresight(self.canvas, self.scene)
        self._since_win = 0.0

    def restart(self) -> None:
        raise NotImplementedError

    def take_back_restart(self) -> bool:
        return False

    @property
    def frame_gap(self) -> float:
        return 0 if self.walker.is_busy and self.window.idle < 30 else super().frame_gap

    def let_go(self) -> None:
        super().let_go()
        self.walker.let_go()

    def _toggle_foresight(self) -> None:
        if not has_danger(self.run.level):
            self.window.tell(tr("Nothing here can catch you."))
            return
        self.window.configure(foresight=not self.window.settings.foresight)
        if self.window.settings.foresight:
            self.window.tell(
                tr("Shades show where enemies will go, marked with the move that sends them. A cross is fatal.")
            )
        else:
            self.window.dismiss_toast()

    def handlers(self) -> dict[Action, Callback]:
        """The actions that the view handles itself. Moves, undo and restart are the walker's."""
        return {
            Action.BACK: self.toggle_map if self.shows_map else self.interrupt,
            Action.FORESEE: self._toggle_foresight,
        }

    def press(self, action: Action, running: bool = False) -> None:
        if self.run.is_won:
            if action in (Action.CONFIRM, Action.ACCEPT, Action.BACK):
                self._since_win += CELEBRATION
        elif self.run.state.caught and action == Action.FLAG and self.window.uses_gamepad:
            self.restart()
        elif handler := self.handlers().get(action):
            handler()
        else:
            self.look(action)
            self.walker.press(action, running)

    def release(self, action: Action) -> None:
        self.walker.release(action)

    def tick(self, seconds: float) -> None:
        self.walker.update(seconds)

    def grab(self, pixel: Point, button: int) -> None:
        if self.shows_map:
            self.toggle_map()
        elif not self.walker.grab(pixel, button):
            super().grab(pixel, button)

    def drag(self, pixel: Point) -> None:
        self.walker.drag(pixel)
        if not self.walker.has_mouse:
            super().drag(pixel)

    def drop(self) -> None:
        self.walker.drop()
        super().drop()

    def buttons(self, *extras: tuple[str, Action]) -> list[tuple[str, str, Callback]]:
        """Return the top bar's buttons. Each extra one is given as an icon and its action."""
        level, name = self.run.level, self.window.keymap.name
        tools = [("undo", Action.UNDO), ("redo", Action.REDO)]
        if level.is_timed and not level.is_real_time:
            tools.append(("wait", Action.WAIT))
        if has_danger(level):
            tools.append(("eye", Action.FORESEE))
        tools += [*extras, ("map", Action.MAP), ("restart", Action.RESTART)]
        titled = [(icon, action_title(action), action) for icon, action in tools]
        if level.verbs:
            verb = usable_verb(self.run) or next(iter(level.verbs))
            look = LOOKS[level.verbs[verb].name]
            titled.insert(0, (look.picture, tr(look.verb_title), Action.USE))
        return [
            (icon, tr("{action} ({key})", action=title, key=name(action)), partial(self.press, action))
            for icon, title, action in titled
        ]

    def compose_aids(self, field: Rect) -> None:
        canvas, scene = self.canvas, self.scene
        if scene.is_explorer_moving or self.run.is_won or self.shows_map:
            return
        is_foreseeing = self.window.settings.foresight and has_danger(self.run.level)
        if is_foreseeing and not scene.are_pieces_moving:
            self.foresight.compose(field)
        stair_key = "A" if self.window.uses_gamepad else "Enter"
        overlays.compose_arrows(canvas, scene, field, stair_key, only_stairs=is_foreseeing)
