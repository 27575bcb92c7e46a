"""Makes the lanes for a student's file, as `experiment` does for the built-in algorithms."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from game.errors import plain
from game.lab.experiment import Lane
from game.lab.own_code.runner import CodeRunner
from game.lab.own_code.source_file import SourceFile
from game.lab.own_code.worker import Request
from game.lab.own_run import OwnRun
from game.language import current_language, tr
from game.making.recipes.recipe import Recipe
from game.maze import Maze
from game.maze.own.driver import own_algorithm
from game.maze.playback import Playback
from game.maze.solving import solution_of

OWN = "own"  # This stands for the student's algorithm among the names of the built-in ones.
SECONDS, CELLS_PER_EXTRA_SECOND = 3.0, 5000


class OwnCode:
    def __init__(self, file: SourceFile) -> None:
        self.file, self.title = file, plain(file.path.name)
        self._runner = CodeRunner()

    def close(self) -> None:
        self._runner.close()

    def solver_lane(self, maze: Maze) -> Lane:
        return self._lane(maze, None)

    def generator_lane(self, recipe: Recipe) -> Lane:
        grid = replace(recipe, algorithm="backtracker", weave=0).maze().grid
        return self._lane(Maze(grid, np.zeros(grid.cells, np.uint8), 0, (grid.cells - 1,)), recipe)

    def _lane(self, maze: Maze, recipe: Recipe | None) -> Lane:
        printed: list[str] = []

        def show(line: str) -> None:
            printed.append(line)
            with suppress(OSError):  # The terminal may have been closed.
                print(line, flush=True)

        lines, language = self.file.lines, current_language().info().get("language", "en")
        seconds = SECONDS + maze.cells / CELLS_PER_EXTRA_SECOND
        run = self._runner.run(Request(self.file.path, maze, recipe, language, seconds), show)
        algorithm = own_algorithm(self.title, lines, is_solving=recipe is None)
        own = OwnRun(lines, run.mistakes, tuple(printed), run.path)
        if recipe:
            if recipe.bias or recipe.weave:
                note = tr("Bias and weave are for the built-in generators. Your own chooses every passage itself.")
                own = replace(own, note=note)
            return Lane(Playback(algorithm, run.maze, run.trace), own=own)
        solution = solution_of(maze, () if run.failure else run.path, run.visited)
        failure = "" if solution.found else tr("Mistake") if run.failure else tr("No route")
        return Lane(Playback(algorithm, maze, run.trace), solution, failure, own=own)
