"""The commands that bring a maze into the Lab or take it out: Open, Your edits, Keep, Editor and Play."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.formats.stage import Stage
from game.lab.edited_mazes import EditedMazes
from game.lab.experiment import Lane
from game.lab.lessons import Lesson
from game.lab.opened_maze import OpenedMaze, open_in_lab
from game.lab.setup import LabSetup
from game.lab.views.code_commands import open_code
from game.lab.views.lesson_list import LessonListView
from game.language import tr
from game.maze import Maze
from game.maze.own.loading import names_python_file
from game.play.seeds import new_seed
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.views.ambiguous_file import load_asking
from game.views.recipe_form import RecipeForm
from game.views.sharing import keep

_LONGEST_TARGET = 4096


class MazeCommands:
    def __init__(self, view: Screen, setup: LabSetup, form: RecipeForm) -> None:
        self._view, self._setup, self._form = view, setup, form
        self.edited_mazes = EditedMazes(view.store)
        self._target = ""  # This is the target that was last typed or dropped.

    def new_maze(self) -> None:
        self._form.change(seed=new_seed())

    def open_maze(self, maze: Maze, player_lane: Lane | None = None) -> None:
        """Show this maze in place of the recipe's."""
        self._show_shape_of(maze)
        self._setup.set_maze(maze, player_lane)

    def show_opened(self, opened: OpenedMaze) -> None:
        self._show_shape_of(opened.maze)
        self._form.recipe = opened.recipe or self._form.recipe
        self._setup.set_opened(opened)

    def choose_lesson(self) -> None:
        self._view.show(LessonListView(self._view, self._setup.lesson, self.open_lesson))

    def open_lesson(self, lesson: Lesson) -> None:
        self._setup.set_lesson(lesson)
        self._form.recipe = self._setup.recipe

    def _show_shape_of(self, maze: Maze) -> None:
        shape, weave = maze.grid.shape, self._form.recipe.weave if maze.grid.crossings else 0
        self._form.recipe = replace(self._form.recipe, shape=shape.name, size=(shape.width, shape.height), weave=weave)
        self._setup.recipe = self._form.recipe

    def open_target(self, target: str) -> None:
        def loaded(opened: OpenedMaze) -> None:
            self._view.show(self._view)
            self.show_opened(opened)

        self._target = target
        if names_python_file(target):
            open_code(self._view, self._setup, Path(target.strip()).expanduser())
        else:
            load_asking(self._view, partial(open_in_lab, target), loaded)

    def ask_for_target(self) -> None:
        ask_for_text(self._view, tr("A level, share code or file"), self._target, _LONGEST_TARGET, self.open_target)()

    def apply_edit(self, maze: Maze) -> None:
        self.edited_mazes.note(maze)
        self._setup.set_maze(maze)

    def restore_edits(self) -> None:
        def found(edited: tuple[str, Maze]) -> None:
            name, maze = edited
            self.edited_mazes.set_current(name)
            self._setup.title_of_maze = self._setup.caveat = ""
            self._setup.lesson = None
            self.open_maze(maze)
            self._view.show(self._view)

        self.edited_mazes.save()
        self._view.show(LoadingView(self._view, self.edited_mazes.earlier, found))

    def play(self) -> None:
        self._view.window.go.open(self._setup.stage)

    def keep(self) -> None:
        def proven(stage: Stage) -> None:
            self.edited_mazes.keep_permanently()
            keep(self._view, stage)
            self._view.show(self._view)

        self._view.show(LoadingView(self._view, lambda: self._setup.stage().proven(), proven))

    def open_in_editor(self) -> None:
        def built(stage: Stage) -> None:
            self._view.show(self._view)
            self._view.window.go.edit(stage)

        self._view.show(LoadingView(self._view, self._setup.stage, built))
