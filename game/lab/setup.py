"""The Lab's choices, and the experiment that is built from them off the drawing thread."""

from collections.abc import Callable
from dataclasses import replace

from game.formats.stage import Stage
from game.lab import edited_mazes
from game.lab.boards import board_maze
from game.lab.experiment import MAX_LANES, Experiment, Lane, generator_lane, solver_lane
from game.lab.lessons import Lesson
from game.lab.opened_maze import OpenedMaze
from game.lab.own_code.own_lanes import OWN, OwnCode
from game.lab.slow_ground import as_level
from game.language import tr
from game.making.recipes.recipe import Recipe
from game.maze import GENERATORS, SOLVERS, Maze
from game.maze.generators import generators_for
from game.maze.shapes import make_shape
from game.play.background import LatestJob
from game.play.stages import custom_stage, recipe_stage

# In most perfect mazes, every solver visits nearly every cell. In this one, A* clearly beats breadth-first.
FIRST_RECIPE = Recipe(size=(12, 10), seed=180)


class LabSetup:
    def __init__(self, recipe: Recipe, leave_maze: Callable[[], None]) -> None:
        """`leave_maze` is called whenever a generated maze replaces an edited or opened one."""
        self.recipe, self.is_solving, self._leave_maze = recipe, False, leave_maze
        self._generators = [recipe.algorithm, "kruskal", "prim", "division"]
        self._solvers = ["bfs", "astar", "dijkstra", "dfs"]
        self.lanes = 1
        self.custom_maze: Maze | None = None  # A maze that was edited or opened from a level replaces the recipe's.
        self.player_lane: Lane | None = None  # This is the player's own route through that maze.
        self.title_of_maze = self.caveat = ""  # These are set for a maze that came from a level.
        self.own_code: OwnCode | None = None
        self.lesson: Lesson | None = None
        self.has_changed_lesson = False
        self._biases: tuple[int, ...] = ()  # These replace the recipe's bias in the lanes after the first.
        self.experiment: Experiment | None = None
        self.pending = LatestJob[Experiment]()

    @property
    def names(self) -> list[str]:
        """The algorithm for each lane. Only the first `lanes` are shown."""
        return self._solvers if self.is_solving else self._generators

    @property
    def options(self) -> list[str]:
        built_in = list(SOLVERS) if self.is_solving else self._fitting_generators
        return [OWN, *built_in] if self._has_own(self.is_solving) else built_in

    def _has_own(self, is_solving: bool) -> bool:
        return self.own_code is not None and self.own_code.file.defines(is_solving)

    @property
    def _carved_maze(self) -> Maze | None:
        """The maze in the first lane, if the student's code made it. No recipe can build that one."""
        lane = self.experiment.lanes[0] if self.experiment else None
        return lane.playback.maze if lane and lane.own and not lane.solution and not lane.own.has_failed else None

    @property
    def _fitting_generators(self) -> list[str]:
        return generators_for(make_shape(self.recipe.shape, self.recipe.size), woven=self.recipe.weave > 0)

    def title(self, name: str) -> str:
        if name == OWN:
            return self.own_code.title if self.own_code else ""
        return tr((SOLVERS if self.is_solving else GENERATORS)[name].title)

    def stage(self) -> Stage:
        maze = self.custom_maze or self._carved_maze
        return custom_stage(edited_mazes.TITLE, as_level(maze)) if maze else recipe_stage(self.recipe)

    def set_own_code(self, own_code: OwnCode) -> None:
        """Put the file's algorithms in the first lane, and show its solver if it has one."""
        self.close()
        self.own_code, self.is_solving = own_code, own_code.file.defines(is_solving=True)
        self._solvers[:], self._generators[0] = (OWN, "astar", "bfs", "dfs"), OWN
        self.lesson = None
        self.run()

    def follow_own_code(self, seconds: float) -> None:
        """Call this every frame, to run the student's file again once it has been saved."""
        if not self.own_code:
            return
        had = self._has_own(True), self._has_own(False)
        if not self.own_code.file.poll(seconds):
            return
        was_shown = OWN in self.names[: self.lanes]
        for is_solving, names, was_defined in zip((True, False), (self._solvers, self._generators), had, strict=True):
            if self._has_own(is_solving) and not was_defined:
                names[0] = OWN
        if was_shown and not self._has_own(self.is_solving):
            self.is_solving = not self.is_solving
        if was_shown or OWN in self.names[: self.lanes]:
            self.run()

    def close(self) -> None:
        if self.own_code:
            self.own_code.close()

    def pick(self, lane: int, name: str) -> None:
        self.names[lane] = name
        self.run()

    def set_lanes(self, lanes: int) -> None:
        self.lanes, self._biases = lanes, ()
        self.run()

    def set_solving(self, is_solving: bool) -> None:
        if is_solving and not self.is_solving:
            self.custom_maze = self._carved_maze
        self.is_solving = is_solving
        self.run()

    def set_recipe(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self._clear()
        self.run()

    def _clear(self) -> None:
        if self.custom_maze:
            self._leave_maze()
        self.custom_maze = self.player_lane = self.lesson = None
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

    def set_lesson(self, lesson: Lesson) -> None:
        """Set up a lesson, paused at its beginning, so that the class can first read what to watch."""
        self._clear()
        if isinstance(lesson.maze, Recipe):
            self.recipe, self.is_solving = lesson.maze, False
        else:
            self.custom_maze, self.is_solving = board_maze(lesson.maze), True
            shape = self.custom_maze.grid.shape
            self.recipe = Recipe(size=(shape.width, shape.height), seed=self.recipe.seed)
        self.lanes, self._biases = len(lesson.algorithms), lesson.biases
        self.names[: self.lanes] = lesson.algorithms
        self.run(is_paused=True, speed=lesson.speed)
        self.lesson, self.has_changed_lesson = lesson, False

    def run(self, to_end: bool = False, is_paused: bool = False, speed: float | None = None) -> None:
        self.has_changed_lesson = True
        if not self.is_solving:
            self._clear()
        fitting = self._fitting_generators
        usable = [*fitting, OWN] if self._has_own(is_solving=False) else fitting
        self._generators[:] = [
            name if name in usable else fitting[lane % len(fitting)] for lane, name in enumerate(self._generators)
        ]
        if not self._has_own(is_solving=True):
            self._solvers[:] = ["bfs" if name == OWN else name for name in self._solvers]
        # A recipe names only built-in generators, so the student's leaves it with the one that it had.
        wanted = self.recipe.algorithm if self._generators[0] == OWN else self._generators[0]
        self.recipe = recipe = replace(self.recipe, algorithm=wanted if wanted in fitting else fitting[0])
        own = self.own_code
        custom_maze, is_solving = self.custom_maze, self.is_solving
        player_lanes = [self.player_lane] if self.player_lane else []
        names = self.names[: self.lanes - len(player_lanes)]
        biases = (recipe.bias, *self._biases) if self._biases else (None,) * len(names)

        def built_lane(name: str, bias: int | None) -> Lane:
            if bias is None:
                return generator_lane(recipe, name)
            return replace(generator_lane(replace(recipe, bias=bias), name), bias=bias)

        def work() -> Experiment:
            if is_solving:
                maze = custom_maze or recipe.maze()
                lanes = [own.solver_lane(maze) if own and name == OWN else solver_lane(maze, name) for name in names]
            else:
                lanes = [
                    own.generator_lane(recipe) if own and name == OWN else built_lane(name, bias)
                    for name, bias in zip(names, biases, strict=False)
                ]
            experiment = Experiment(player_lanes + lanes)
            experiment.is_playing, experiment.speed = not is_paused, speed or experiment.speed
            if to_end or any(lane.own and lane.own.mistakes for lane in lanes):  # A mistake is shown at once.
                experiment.seek(experiment.steps)
            return experiment

        self.pending.ask(work)
