"""The Lab's lessons: races that are set up to make one point each. Nothing here needs a window."""

from dataclasses import dataclass

from game.lab import boards
from game.lab.experiment import Experiment, Statistic
from game.language import phrase, tr
from game.making.recipes.recipe import Recipe


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    watch: str  # This says what to look for, and is shown until the race ends.
    outcome: str  # This says what happened. {visited[0]} stands for the first lane's figure, and so on.
    algorithms: tuple[str, ...]  # There is one for each lane.
    speed: float  # ticks a second
    maze: str | Recipe  # Solvers are given a board's picture, and generators are given a recipe.
    biases: tuple[int, ...] = ()  # These are for the lanes after the first, which has the recipe's.

    def outcome_of(self, experiment: Experiment) -> str:
        """Say what happened, with the figures of the finished experiment."""
        counts = [lane.counts() for lane in experiment.lanes]
        return tr(
            self.outcome,
            visited=[found.get(Statistic.VISITED) for found in counts],
            length=[found.get(Statistic.LENGTH) for found in counts],
            cost=[found.get(Statistic.COST) for found in counts],
            dead_ends=[found.get(Statistic.DEAD_ENDS) for found in counts],
            straights=[lane.count_straights() for lane in experiment.lanes],
        )


LESSONS = (
    Lesson(
        name="stack-and-queue",
        title=phrase("A stack against a queue"),
        watch=phrase("A stack takes the newest cell, and plunges on. A queue takes the oldest, and spreads in rings."),
        outcome=phrase("The stack's route is {length[0]} steps long. The queue's is the shortest: {length[1]}."),
        algorithms=("dfs", "bfs"),
        speed=3,
        maze=boards.COURTYARD,
    ),
    Lesson(
        name="a-star",
        title=phrase("A* against breadth-first"),
        watch=phrase("Breadth-first looks everywhere. A* estimates how far the exit is, and heads for it."),
        outcome=phrase(
            "Both routes are {length[0]} steps long, but breadth-first visited {visited[0]} cells and A* only "
            "{visited[1]}."
        ),
        algorithms=("bfs", "astar"),
        speed=5,
        maze=boards.OPEN_FIELD,
    ),
    Lesson(
        name="mud",
        title=phrase("Dijkstra in the mud"),
        watch=phrase("A step into mud costs 6. Breadth-first counts only steps, and Dijkstra counts the cost."),
        outcome=phrase(
            "Breadth-first waded through in {length[0]} steps, which cost {cost[0]}. Dijkstra went round in "
            "{length[1]}, which cost only {cost[1]}."
        ),
        algorithms=("bfs", "dijkstra"),
        speed=6,
        maze=boards.MARSH,
    ),
    Lesson(
        name="greedy",
        title=phrase("Greedy is misled"),
        watch=phrase("Greedy takes whichever cell looks nearest to the exit. A* also counts how far it has come."),
        outcome=phrase(
            "Greedy fell for the winding road, and took {length[0]} steps. A* found the way round, which takes "
            "{length[1]}."
        ),
        algorithms=("greedy", "astar"),
        speed=4,
        maze=boards.FALSE_TRAIL,
    ),
    Lesson(
        name="island",
        title=phrase("A wall follower and an island"),
        watch=phrase("The exit is on an island, which touches no other wall. Can a hand on the wall ever reach it?"),
        outcome=phrase(
            "The wall follower went round {visited[0]} cells and gave up. Trémaux marks where it has been, and found "
            "a route of {length[1]} steps."
        ),
        algorithms=("wall-follower", "tremaux"),
        speed=4,
        maze=boards.ISLAND,
    ),
    Lesson(
        name="both-ends",
        title=phrase("Searching from both ends"),
        watch=phrase("One search must spread all the way to the exit. Two searches need only meet in the middle."),
        outcome=phrase(
            "Both routes are {length[0]} steps long. One search visited {visited[0]} cells, and two together only "
            "{visited[1]}."
        ),
        algorithms=("bfs", "bidirectional"),
        speed=8,
        maze=boards.WIDE_FIELD,
    ),
    Lesson(
        name="textures",
        title=phrase("Each generator has a texture"),
        watch=phrase("Look for long winding passages, short spurs, a slant to one corner, and long straight walls."),
        outcome=phrase(
            "The backtracker's long passages left {dead_ends[0]} dead ends, and Prim's spurs left {dead_ends[1]}. "
            "Binary tree has two open sides, and division has boxes."
        ),
        algorithms=("backtracker", "prim", "binary-tree", "division"),
        speed=30,
        maze=Recipe(size=(22, 10), seed=1),
    ),
    Lesson(
        name="bias",
        title=phrase("What bias does"),
        watch=phrase("The generator and seed are the same. Only Straightness, the bias to go straight on, differs."),
        outcome=phrase("Passages run straight through {straights[0]} cells with no bias, and {straights[1]} with it."),
        algorithms=("backtracker", "backtracker"),
        speed=30,
        maze=Recipe(size=(14, 14), seed=1),
        biases=(90,),
    ),
)
