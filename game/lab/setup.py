"""The Lab's choices, and the experiment that is built from them off the drawing thread."""

from collections.abc import Callable
from dataclasses import replace

from game.formats.stage import Stage
from game.lab import edited_mazes
from game.lab.experiment import MAX_LANES, Experiment, Lane, generator_lane, solver_lane
from game.lab.opened_maze import OpenedMaze
from game.lab.slow_ground import as_level
from game.language import tr
from game.making.recipes.recipe import Recipe
from game.maze import GENERATORS, SOLVERS, Maze
from game.maze.generators import generators_for
from game.maze.shapes import make_shape
from game.play.background import LatestJob
from game.play.stages import custom_stage, recipe_stage


class LabSetup:
    def __init__(self, recipe: Recipe, leave_maze: Callable[[], None]) -> None:
        """`leave_maze` is called whenever a generated maze replaces an edited or opened one."""
        self.recipe, self.is_solving, self._leave_maze = recipe, False, leave_maze
        self._generators = [recipe.algorithm, "kruskal", "prim", "division"]
        self._solvers = ["bfs", "dijkstra", "astar", "dfs"]
        self.lanes = 1
        self.custom_maze: Maze | None = None  # A maze that was edited or opened from a level replaces the recipe's.
        self.player_lane: Lane | None = None  # This is the player's own route through that maze.
        self.title_of_maze = self.caveat = ""  # These are set for a maze that came from a level.
        self.experiment: Experiment | None = None
        self.pending = LatestJob[Experiment]()

    @property
    def names(self) -> list[str]:
        """The algorithm for each lane. Only the first `lanes` are shown."""
        return self._solvers if self.is_solving else self._generators

    @property
    def options(self) -> list[str]:
        return list(SOLVERS) if self.is_solving else self._fitting_generators

    @property
    def _fitting_generators(self) -> list[str]:
        return generators_for(make_shape(self.recipe.shape, self.recipe.size), woven=self.recipe.weave > 0)

    def title(self, name: str) -> str:
        return tr((SOLVERS if self.is_solving else GENERATORS)[name].title)

    def stage(self) -> Stage:
        return (
            custom_stage(edited_mazes.TITLE, as_level(self.custom_maze))
            if self.custom_maze
            else recipe_stage(self.recipe)
        )

    def pick(self, lane: int, name: str) -> None:
        self.names[lane] = name
        self.run()

    def set_lanes(self, lanes: int) -> None:
        self.lanes = lanes
        self.run()

    def set_solving(self, is_solving: bool) -> None:
        self.is_solving = is_solving
        self.run()

    def set_recipe(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self._clear()
        self.run()

    def _clear(self) -> None:
        if self.custom_maze:
            self._leave_maze()
        self.custom_maze = self.player_lane = None
        self.title_of_maze = self.caveat = ""

    def set_maze(self, maze: Maze, player_lane: Lane | None = None) -> None:
        """Solve this maze. An edit shows its outcome at once, but a race with the player starts from the beginning."""
        self.custom_maze, self.player_lane, self.is_solving = maze, player_lane, True
        self.lanes = MAX_LANES if player_lane else self.lanes
        self.run(to_end=not player_lane)

    def set_opened(self, opened: OpenedMaze) -> None:
        """Show an opened maze paused at its beginning, so that it waits until the class is ready."""
        self._clear()
        if opened.recipe:
            self.recipe, self._generators[0] = opened.recipe, opened.recipe.algorithm
        else:
            self.custom_maze = opened.maze
        self.title_of_maze, self.caveat, self.is_solving = opened.title, opened.caveat, True
        self.run(is_paused=True)

    def run(self, to_end: bool = False, is_paused: bool = False) -> None:
        if not self.is_solving:
            self._clear()
        fitting = self._fitting_generators
        self._generators[:] = [
            name if name in fitting else fitting[lane % len(fitting)] for lane, name in enumerate(self._generators)
        ]
        self.recipe = recipe = replace(self.recipe, algorithm=self._generators[0])
        custom_maze, is_solving = self.custom_maze, self.is_solving
        player_lanes = [self.player_lane] if self.player_lane else []
        names = self.names[: self.lanes - len(player_lanes)]

        def work() -> Experiment:
            if is_solving:
                maze = custom_maze or recipe.maze()
                lanes = [solver_lane(maze, name) for name in names]
            else:
                lanes = [generator_lane(recipe, name) for name in names]
            experiment = Experiment(player_lanes + lanes)
            experiment.is_playing = not is_paused
            if to_end:
                experiment.seek(experiment.steps)
            return experiment

        self.pending.ask(work)
