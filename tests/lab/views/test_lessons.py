import pytest

from game.lab import boards
from game.lab.experiment import Statistic, solver_lane
from game.lab.lessons import LESSONS
from game.lab.setup import FIRST_RECIPE, LabSetup
from game.lab.tools import SLOW_GROUND
from game.lab.views import algorithm_state, lane_picture
from game.maze import SOLVERS, solve
from game.shell.input.actions import Action
from tests.lab.views.support import click, lab


def dead_ends(lane):
    return lane.counts()[Statistic.DEAD_ENDS]


def saves_visits(slow, quick, times):
    return slow.steps == quick.steps and slow.visited > times * quick.visited


POINTS = {
    "stack-and-queue": lambda dfs, bfs: dfs.solution.steps > 5 * bfs.solution.steps,
    "a-star": lambda bfs, astar: saves_visits(bfs.solution, astar.solution, 5),
    "mud": lambda bfs, best: bfs.solution.steps < best.solution.steps and bfs.solution.cost > 2 * best.solution.cost,
    "greedy": lambda greedy, astar: greedy.solution.steps > 1.3 * astar.solution.steps,
    "island": lambda follower, tremaux: follower.failure == "Gave up" and tremaux.solution.found,
    "both-ends": lambda one, two: saves_visits(one.solution, two.solution, 2),
    "textures": lambda backtracker, prim, *_: dead_ends(prim) > 2 * dead_ends(backtracker),
    "bias": lambda plain, biased: biased.count_straights() > 2 * plain.count_straights(),
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_waits_for_the_class_and_then_makes_its_point(pilot, key, lesson):
    pilot.go.lab()
    pilot.click("Lessons")
    pilot.click(lesson.title)
    experiment = lab(pilot)
    assert not experiment.is_playing and lesson.watch in pilot.words()
    assert 8 < experiment.steps / experiment.speed < 30
    pilot.tap(key.END)
    assert POINTS[lesson.name](*experiment.lanes)
    assert lesson.outcome_of(experiment) in pilot.words() and "None" not in pilot.words()


def test_keys_go_through_the_lessons_and_an_edit_withdraws_the_outcome(pilot, key):
    pilot.go.lab()
    for lesson in LESSONS[:2]:
        pilot.tap(key.L)
        pilot.view.press(Action.CONFIRM)
        assert lab(pilot) and pilot.view.setup.lesson is lesson
    edited = click(pilot, SLOW_GROUND, (5.5, 3.5))
    assert edited.lanes[0].solution.cost > edited.lanes[1].solution.cost
    assert "You have changed this lesson" in pilot.words() and "Both routes" not in pilot.words()


def test_a_newcomers_first_race_shows_a_difference():
    setup = LabSetup(FIRST_RECIPE, lambda: None)
    setup.is_solving = True
    first, second = (solve(FIRST_RECIPE.maze(), name) for name in setup.names[:2])
    assert saves_visits(first, second, 1.5)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_frontier_is_empty_just_when_the_queue_is(name):
    lane = solver_lane(boards.board_maze(boards.COURTYARD), name)
    for tick in range(lane.playback.steps + 1):
        lane.playback.seek(tick)
        waiting = set(lane.agenda.entries()) - lane.agenda.outdated() if lane.agenda else None
        assert waiting is None or bool(lane.counts()[Statistic.FRONTIER]) == bool(waiting)


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_ends_with_its_route_drawn_and_uncovered(pilot, monkeypatch, name):
    routes, scored = [], []
    monkeypatch.setattr(lane_picture, "draw_curves", lambda _, bends, *__, **___: routes.append(bends))
    monkeypatch.setattr(algorithm_state, "_compose_score", lambda _, box, *__: scored.append(box))
    pilot.go.lab()
    pilot.view.setup.is_solving = True
    pilot.view.setup.names[0] = name
    pilot.view.commands.open_maze(boards.board_maze("S.... ####. E...."))  # The route takes in every cell.
    lab(pilot)
    pilot.picture()
    assert routes and not scored


def test_the_figures_keep_up_with_the_queue_while_it_plays(pilot, key):
    pilot.go.lab()
    pilot.tap(key.S)
    experiment = lab(pilot)
    experiment.speed = 60
    for _ in range(5):
        pilot.wait()
        assert f"Queue ({len(experiment.lanes[0].agenda.entries())})" in pilot.words()
        assert f"Ticks {experiment.position} Frontier {len(experiment.lanes[0].agenda.entries())}" in pilot.words()
    assert "Current cell Taken next" in pilot.words()
