"""Hints on the screen."""

from dataclasses import replace
from itertools import count

from game.making.recipes.recipe import Recipe
from game.play.stages import recipe_stage
from game.rules.level import WAIT
from tests.playing import maze
from tests.views.support import moves, show


def ask_for_the_ghost(pilot, key, presses):
    for _ in range(presses):
        pilot.tap(key.H)
    pilot.until(lambda: pilot.view_name == "SolutionView")


def test_the_ghost_plays_the_whole_solution_and_leaves_the_run_alone(pilot, key):
    pilot.play("8-3")
    pilot.walk(moves(pilot)[:2])
    view, state, thread = pilot.view, pilot.view.run.state, list(pilot.view.run.thread)
    ask_for_the_ghost(pilot, key, 3)
    ghost, millis = pilot.view.run, view.run.millis
    for arrow in (key.RIGHT, key.RIGHT, key.LEFT):
        pilot.tap(arrow)
    pilot.wait(2, 0.1)
    assert ghost.state == view.run.level.advance(state, view.playthrough.hints.next_move).state
    pilot.tap(key.SPACE)
    while pilot.view is not view:
        pilot.wait(1, 0.1)
    assert ghost.is_won and not view.playthrough.result and view.run.millis > millis
    assert (view.run.state, view.run.thread, view.run.steps, view.run.hints) == (state, thread, 2, 2)


def test_hints_are_graded_counted_and_cost_score(pilot, key):
    show(pilot, maze())
    pilot.tap(key.H)
    pilot.until(lambda: not pilot.view.playthrough.hints.is_searching)
    assert len(pilot.view.scene.hint) == 6
    for _ in range(2):  # watching again is free
        ask_for_the_ghost(pilot, key, 1)
        pilot.tap(key.ESCAPE)
        assert len(pilot.view.scene.hint) == len(moves(pilot))
    pilot.win()
    assert (pilot.view.result.hints, pilot.view.result.stars) == (2, 2) and pilot.view.result.score < 7200


def test_a_hint_outlasts_a_resume_and_an_undo(pilot, key):
    def shown():
        pilot.until(lambda: not pilot.view.playthrough.hints.is_searching)
        return len(pilot.view.scene.hint), pilot.view.run.hints

    show(pilot, maze())
    pilot.tap(key.H)
    shown()
    pilot.go.home()
    pilot.click("Continue")
    pilot.settle()
    assert shown() == (6, 1)
    pilot.walk(moves(pilot)[:2])
    pilot.tap(key.Z)
    assert shown() == (5, 1)


def test_a_hint_can_be_followed_to_the_end_and_names_waits_and_stairs(pilot, key):
    recipes = (Recipe(size=(6, 5), seed=seed, floors=2, mechanics=(("traps", 0),)) for seed in count())
    show(pilot, next(stage for stage in map(recipe_stage, recipes) if WAIT in stage.proof.best.moves))
    ask_for_the_ghost(pilot, key, 2)
    pilot.click("Skip")
    route, said = moves(pilot), set()
    for taken, move in enumerate(route):
        assert len(pilot.view.scene.hint) == len(route) - taken
        said.add(pilot.view.hints.words)
        pilot.walk([move])
        pilot.wait(0.3, 0.1)
    assert pilot.view.run.is_won and said >= {"Go upstairs", "Wait a turn (Space)"}


def test_a_hint_that_arrives_after_the_win_is_dropped(pilot, key):
    pilot.play("1-1")
    *most, last = moves(pilot)
    pilot.walk(most)
    pilot.tap(key.H)
    pilot.view.act(last, 0.1)
    pilot.until(lambda: pilot.view_name == "ResultsView")
    assert pilot.view.result.hints == 0


def test_a_puzzles_idea_is_shown_first_and_stays(pilot, key):
    show(pilot, replace(maze(), hint="Go the long way."))
    assert "long way" not in pilot.words()
    pilot.tap(key.H)
    pilot.walk(moves(pilot)[:2])
    assert "Go the long way." in pilot.words() and not pilot.view.scene.hint
