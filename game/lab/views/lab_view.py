"""The Lab's screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import arcade
from arcade import key

from game.drawing.views.keys import EditCommand, command_for
from game.errors import ClewError
from game.formats.stage import Stage
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, GOLD, INK, PANEL, SMALL, rgb
from game.lab.edited_mazes import EditedMazes
from game.lab.experiment import MAX_CELLS, Experiment, Lane, Statistics
from game.lab.lesson import Lesson, open_lesson
from game.lab.setup import LabSetup
from game.lab.views import panels
from game.lab.views.gif_recorder import GifRecorder
from game.lab.views.lanes import Lanes
from game.lab.views.maze_editing import MazeEditing
from game.lab.views.options import Buttons, compose_options
from game.lab.views.playback_bar import compose_playback_bar
from game.language import tr
from game.making.recipes.recipe import Recipe
from game.maze import Maze
from game.play.targets import names_pack
from game.shell.dialogs.folders import PathNoticeView
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import ask_for_text
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.views.ambiguous_file import load_asking
from game.views.recipe_form import RecipeForm, new_seed
from game.views.sharing import keep

_NUMBER_KEYS = {key.KEY_1: "backtracker", key.KEY_2: "kruskal", key.KEY_3: "prim", key.KEY_4: "division"}
_COUNT_EVERY = 0.12  # This is in seconds. Figures that change faster can't be read, and text is slow to lay out.
_LONGEST_TARGET = 4096
_BACKGROUND = rgb(0x242336)


class LabView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, parent: Screen | None = None) -> None:
        super().__init__(window, parent)
        self._edited_mazes = EditedMazes(self.store)
        self.setup = LabSetup(Recipe(size=(12, 10), seed=new_seed()), self._put_away)
        self.form = RecipeForm(
            self, self.setup.recipe, MAX_CELLS, 1.25, lambda: self.setup.set_recipe(self.form.recipe)
        )
        self.ui.focus = None
        self.problem = ""
        self.lanes = Lanes(window.graphics, self.canvas, self.ui)
        self.drawing = MazeEditing(self, self.setup, self.lanes, self._edited)
        self._buttons = Buttons(
            back=self.back,
            new_maze=self._new_maze,
            open=self._ask_for_target,
            restore_edits=self._restore_edits,
            edit=self._open_in_editor,
            keep=self._keep,
            save_gif=self._when_ready(self._record),
            play=self._play,
        )
        self._target = ""  # This is the target that was last typed or dropped.
        self._counts: tuple[float, list[Statistics]] = 0, []
        self._is_tabbing = False
        self._waiting: list[Callback] = []  # These are commands that were given before the experiment was ready.
        self._recorder: GifRecorder | None = None

    @property
    def frame_gap(self) -> float:
        experiment = self.setup.experiment
        if self._recorder:
            return (
                0.1 if self._recorder.saving else 0
            )  # Draw slowly while saving, to leave the processor to the encoder.
        if experiment and experiment.is_playing:
            return 0
        return min(super().frame_gap, 0.25 if self.setup.pending.is_busy else 1)

    def on_hide_view(self) -> None:
        self._edited_mazes.save()

    def tick(self, seconds: float) -> None:
        if not self.drawing.is_mid_stroke:  # A stroke is saved when it ends.
            self._edited_mazes.save()
        self._take_experiment()
        if experiment := self.setup.experiment:
            if experiment.is_playing and not self.drawing.has_keys:
                self.lanes.floor = None
            experiment.update(seconds)
            if self._recorder:
                self._run_film(self._recorder, experiment)

    def _take_experiment(self) -> None:
        try:
            ready = self.setup.pending.take()
        except ClewError as error:
            self.setup.experiment = self._recorder = None
            self.problem = str(error)
            self._waiting.clear()
            self.window.wake()
            return
        if not ready:
            return
        self.setup.experiment, self.problem = ready, ""
        # Start again, or the GIF would be half of one run and half of another.
        if self._recorder and not self._recorder.saving:
            self._recorder = GifRecorder(ready.steps)
        self.lanes.show(ready)
        self._counts = 0, []
        self.window.wake()
        while self._waiting:
            self._waiting.pop(0)()

    def _run_film(self, film: GifRecorder, experiment: Experiment) -> None:
        if not film.saving:
            experiment.is_playing = False
            experiment.seek(film.tick)
        elif film.saving.is_done:
            self._recorder = None
            try:
                path = film.saving.result()
            except ClewError as error:
                self.window.tell(str(error))
            else:
                self.show(PathNoticeView(self, tr("GIF saved"), tr("The GIF is saved as {path}", path=path), path))

    def _when_ready(self, callback: Callable[[Experiment], object]) -> Callback:
        """Make a callback that acts on the experiment, and waits for it if a new one is being built."""

        def do() -> None:
            if self.setup.pending.is_busy:
                self._waiting.append(do)
            elif self.setup.experiment:
                callback(self.setup.experiment)

        return do

    def _build_with(self, name: str) -> None:
        self.setup.is_solving = False
        self.setup.pick(0, name)

    def _new_maze(self) -> None:
        self.form.change(seed=new_seed())

    def open_maze(self, maze: Maze, player_lane: Lane | None = None) -> None:
        """Show this maze in place of the recipe's."""
        self._show_shape_of(maze)
        self.setup.set_maze(maze, player_lane)

    def _show_shape_of(self, maze: Maze) -> None:
        shape = maze.grid.shape
        self.form.recipe = replace(self.form.recipe, shape=shape.name, size=(shape.width, shape.height))
        self.setup.recipe = self.form.recipe

    def open_lesson(self, lesson: Lesson) -> None:
        self._show_shape_of(lesson.maze)
        self.form.recipe = lesson.recipe or self.form.recipe
        self.setup.set_lesson(lesson)

    def _open_target(self, target: str) -> None:
        def opened(lesson: Lesson) -> None:
            self.show(self)
            self.open_lesson(lesson)

        self._target = target
        load_asking(self, partial(open_lesson, target), opened)

    def _ask_for_target(self) -> None:
        ask_for_text(self, tr("A level, share code or file"), self._target, _LONGEST_TARGET, self._open_target)()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths and not names_pack(paths[0]):
            self._open_target(paths[0])
        else:  # A pack is installed, as on any other screen.
            super().on_file_drop(x, y, paths)

    def _put_away(self) -> None:
        self.drawing.abandon()
        if self._edited_mazes.put_away():
            self.window.tell(tr("Your edited maze is kept. Z brings it back."))

    def _restore_edits(self) -> None:
        def found(draft: tuple[str, Maze]) -> None:
            name, maze = draft
            self._edited_mazes.set_current(name)
            self.setup.title_of_maze = self.setup.caveat = ""
            self.open_maze(maze)
            self.show(self)

        self._edited_mazes.save()
        self.show(LoadingView(self, self._edited_mazes.earlier, found))

    def back(self) -> None:
        if self._edited_mazes.put_away():
            self.window.tell(tr("Your edited maze is kept under Saved games. In the Lab, Z brings it back."))
        super().back()

    def _play(self) -> None:
        self.window.go.open(self.setup.stage)

    def _keep(self) -> None:
        def kept(stage: Stage) -> None:
            self._edited_mazes.settle()
            keep(self, stage)
            self.show(self)

        self.show(LoadingView(self, lambda: self.setup.stage().proven(), kept))

    def _record(self, experiment: Experiment) -> None:
        self._recorder = self._recorder or GifRecorder(experiment.steps)

    def _open_in_editor(self) -> None:
        def ready(stage: Stage) -> None:
            self.show(self)
            self.window.go.edit(stage)

        self.show(LoadingView(self, self.setup.stage, ready))

    def _edited(self, maze: Maze) -> None:
        self._edited_mazes.note(maze)
        self.setup.set_maze(maze)

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        self._is_tabbing = action == Action.NEXT or (self._is_tabbing and self.ui.focus is not None)
        handlers: dict[int, Callback] = {
            key.SPACE: self._when_ready(Experiment.toggle),
            key.END: self._when_ready(lambda experiment: experiment.seek(experiment.steps)),
            key.HOME: self._when_ready(lambda experiment: experiment.seek(0)),
            key.R: self._new_maze,
            key.D: self.drawing.start_keyboard_editing,
            key.Z: self._restore_edits,
            key.S: partial(self.setup.set_solving, True),
            key.B: partial(self.setup.set_solving, False),
            **{number: partial(self._build_with, name) for number, name in _NUMBER_KEYS.items()},
        }
        command = command_for(symbol, modifiers, self.window.keymap)
        if command in (EditCommand.UNDO, EditCommand.REDO):
            (self.drawing.undo if command is EditCommand.UNDO else self.drawing.redo)()
        elif self.drawing.has_keys and command:
            self.drawing.command(command)
        elif not self.drawing.has_keys and symbol in handlers:
            handlers[symbol]()
        elif self.drawing.has_keys or symbol not in self.window.keymap.keys.values():
            super().key(symbol, modifiers, action)

    def press(self, action: Action, running: bool = False) -> None:
        """Arrows and Enter control the animation, until Tab or a gamepad gives them to the controls, or D to the
        cursor.
        """
        handlers: dict[Action, Callback] = {
            Action.LEFT: self._when_ready(lambda experiment: experiment.step(-1)),
            Action.RIGHT: self._when_ready(lambda experiment: experiment.step(1)),
            Action.UP: self._when_ready(lambda experiment: experiment.change_speed(1)),
            Action.DOWN: self._when_ready(lambda experiment: experiment.change_speed(-1)),
            Action.CONFIRM: self._play,
        }
        if action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.lanes.change_floor(1 if action == Action.PAGE_UP else -1)
        elif self.drawing.has_keys:
            self.drawing.press(action)
        elif self._is_tabbing and action == Action.BACK:
            self._is_tabbing, self.ui.focus = False, None
        elif action in handlers and not (self._is_tabbing or self.window.uses_gamepad):
            handlers[action]()
            if action in (Action.LEFT, Action.RIGHT):
                self.repeat(action)
        else:
            super().press(action, running)

    def release(self, action: Action) -> None:
        super().release(action)
        if action in (Action.WAIT, Action.CONFIRM, Action.ACCEPT):
            self.drawing.lift()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        super().on_key_release(symbol, modifiers)
        if command_for(symbol, 0, self.window.keymap) is EditCommand.RUB_OUT:
            self.drawing.lift()
        # Ask on the release. On the press, the letter would be typed into the text box.
        elif symbol == key.O and not self.drawing.has_keys:
            self._ask_for_target()

    def let_go(self) -> None:
        super().let_go()
        self.drawing.lift()

    def grab(self, pixel: Point, button: int) -> None:
        self.drawing.grab(pixel, is_rubbing_out=button == arcade.MOUSE_BUTTON_RIGHT)

    def drag(self, pixel: Point) -> None:
        self.drawing.drag(pixel)

    def drop(self) -> None:
        self.drawing.lift()

    def compose(self) -> None:
        canvas, experiment = self.canvas, self.setup.experiment
        canvas.clear(canvas.area, PANEL)
        transport, rest = canvas.area.inset(GAP).cut_bottom(40, GAP)
        options, rest = rest.cut_left(196, GAP)
        words, stage = rest.cut_right(max(270, min(330, rest.width * 0.31)), 1.5 * GAP)
        layout = self.window.keymap.layout
        compose_options(self.ui, options, self.setup, self.form, self.lanes, self.drawing, self._buttons, layout)
        compose_playback_bar(self.ui, transport, experiment, self._when_ready)
        canvas.opaque_box(stage, _BACKGROUND, 8)
        if experiment:
            if not experiment.is_playing or abs(self.age - self._counts[0]) > _COUNT_EVERY or not self._counts[1]:
                self._counts = self.age, [lane.counts() for lane in experiment.lanes]
            lanes, counts = self.lanes, self._counts[1]
            lane = experiment.lanes[lanes.explained]
            panels.compose_explanation(canvas, words.inset(0, GAP / 2), lane, lanes.colouring, counts[lanes.explained])
            lanes.compose(self._compose_heading(stage), experiment, counts)
            self.drawing.compose_cursor()
        canvas.paragraph(self.problem, stage.centred(340, 140), BODY, DANGER, "center")
        if self._recorder:
            canvas.paint(rest.inset(-GAP / 2), self._take_frame)
            self.ui.pill(tr("Making a GIF"), stage.centre[0], stage.bottom - 44, GOLD)
            self.ui.progress(stage.inset(5 * GAP, 2 * GAP).cut_bottom(8)[0], self._recorder.progress)
        elif self.setup.pending.is_busy and not self.drawing.is_mid_stroke:
            self.ui.pill(tr("Tracing") + "." * (1 + int(self.age * 4) % 3), *stage.centre)

    def _take_frame(self, pixels: Rect) -> None:
        if self._recorder and not self._recorder.saving:
            self._recorder.take(self.window.ctx, pixels)

    def _compose_heading(self, stage: Rect) -> Rect:
        """Draw the title and notes above the maze, and return the room that is left."""
        canvas, setup = self.canvas, self.setup
        rest = stage.inset(1.5 * GAP, GAP / 2)
        if setup.title_of_maze:
            title, rest = rest.cut_top(26)
            canvas.text(setup.title_of_maze, title, BODY + 2, align="center", face="title")
        rest = canvas.paragraph(setup.caveat, rest, SMALL, GOLD, "center")
        if self.drawing.has_keys:
            rest = canvas.paragraph(self.drawing.help, rest, SMALL, INK, "center")
        return stage.cut_top(rest.y - stage.y - GAP / 2)[1]
