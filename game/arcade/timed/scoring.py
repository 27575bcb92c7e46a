"""What an Arcade run pays, in points and in time. benchmarks/arcade.py shows the effect of these numbers."""

from typing import NamedTuple

from game.play.arcade_mazes import ArcadeMaze
from game.rules.run import Run
from game.rules.winding import wind

FIRST_SECONDS, MOST_SECONDS = 45, 60  # on the clock
GEM_SECONDS, GEM_POINTS = 3, 100
CAUGHT_SECONDS = 5  # lost to the Minotaur
MOST_MULTIPLIER = 5

_POINTS_PER_STEP = 10
_POINTS_PER_SPARE_SECOND = 20  # for time that doesn't fit on the clock
# An exit gives this many seconds for each step that the maze should take. The rate falls with each maze, which is
# what ends every run.
_FIRST_RATE, _RATE_KEPT = 0.96, 0.89
_CHASE_RATE = 1.25  # times as much, since a chase has loops, which make its best route short
_LEAST_TOP_UP = 3
_LEAST_SLACK, _STEPS_PER_SLACK = 3, 12


class Award(NamedTuple):
    points: int
    seconds: int


def multiplier(streak: int) -> int:
    return min(MOST_MULTIPLIER, 1 + streak)


def top_up(maze: ArcadeMaze) -> int:
    """The seconds that a maze's exit adds to the clock."""
    rate = _FIRST_RATE * _RATE_KEPT ** (maze.number - 1)
    if maze.stage.level.is_real_time:
        rate *= _CHASE_RATE
    return max(_LEAST_TOP_UP, round(rate * maze.stage.proof.yardstick))


def exit_award(maze: ArcadeMaze, streak: int, millis_left: int) -> Award:
    """`streak` includes this maze. Time that the clock has no room for is paid in points."""
    seconds = min(top_up(maze), MOST_SECONDS - millis_left // 1000)
    spare_seconds = top_up(maze) - seconds
    points = _POINTS_PER_STEP * maze.stage.proof.yardstick + _POINTS_PER_SPARE_SECOND * spare_seconds
    return Award(points * multiplier(streak), seconds)


def gem_award(streak: int) -> Award:
    return Award(GEM_POINTS * multiplier(streak), GEM_SECONDS)


def slack(maze: ArcadeMaze) -> int:
    """The cells that a player may waste and still be clean. There are more where the way can't be seen."""
    proof = maze.stage.proof
    return _LEAST_SLACK + proof.par // _STEPS_PER_SLACK + (proof.yardstick - proof.par) // 2


def wasted_cells(run: Run) -> int:
    """The cells that the player has backed out of, apart from those on the way to a gem, a key or a portal."""
    worth_a_visit = {cell for mechanic in run.level.mechanics for cell in mechanic.cells()}
    thread, backed_out_of, excused = run.trail[:1], set[int](), set[int]()
    for cell in run.trail[1:]:
        if (left := wind(thread, cell)) is not None:
            backed_out_of.add(left)
        if cell in worth_a_visit:
            excused.update(thread)
    return len(backed_out_of - excused)
