"""The Arcade run on the screen."""

from game.play.arcade_mazes import arcade_maze
from game.shell.input.compass import own_headings
from game.storage.journal.arcade_runs import DEFAULT_CHOICES


def begin(pilot):
    pilot.go.begin_arcade_run(DEFAULT_CHOICES, 7)
    pilot.settle()
    return pilot.view.game


def test_keys_pressed_between_mazes_count_in_the_next(pilot, key):
    game, following = begin(pilot), arcade_maze(7, 2).stage
    view = pilot.view
    pilot.walk(game.maze.stage.proof.best.moves)
    arrows = {(1, 0): key.RIGHT, (-1, 0): key.LEFT, (0, 1): key.DOWN, (0, -1): key.UP}
    cell = following.level.maze.start
    for move in following.proof.best.moves[:3]:
        pilot.tap(arrows[own_headings(following.level.maze, cell)[move]])
        cell = following.level.maze.cross(cell, move)
    pilot.until(lambda: game.maze.number == 2)
    pilot.wait(0.5, 0.1)
    assert pilot.view is view and (view.run.state.cell, view.run.steps) == (cell, 3)


def test_pause_stops_the_clock_and_continue_takes_the_run_up(pilot, key):
    game = begin(pilot)
    pilot.walk(game.maze.stage.proof.best.moves[:2])
    pilot.tap(key.Z), pilot.tap(key.H), pilot.tap(key.ESCAPE)
    millis_left = game.progress.millis_left
    pilot.wait(3, 0.5)
    pilot.click("Save and leave")
    assert "Maze 1" in pilot.words()
    pilot.tap(key.ENTER)
    pilot.until(lambda: pilot.view_name == "RunView")
    assert pilot.view.game.progress.millis_left == millis_left
    assert (len(pilot.view.run.thread), pilot.view.run.hints) == (3, 0)


def test_a_run_ends_on_the_top_ten_takes_a_name_and_starts_again(pilot, key):
    game = begin(pilot)
    pilot.walk(game.maze.stage.proof.best.moves)
    pilot.until(lambda: game.maze.number == 2)
    while not game.is_over:
        game.tick(0.5)
    pilot.until(lambda: pilot.view_name == "RunEndView")
    pilot.tap(key.ENTER)  # This comes too soon to be meant for the new screen.
    pilot.settle(1)
    assert "New high score!" in pilot.words()
    pilot.click("Add your name")
    pilot.send("on_text", "Ada")
    pilot.tap(key.ENTER)
    assert "Ada" in pilot.words() and pilot.store.player == "Ada"
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view.game is not game and pilot.view.game.score_to_beat == game.progress.score


def test_the_arcade_screen_starts_a_run_with_the_choices_made(pilot):
    pilot.click("Arcade")
    pilot.click("Chased by")
    pilot.click("Start the run")
    pilot.settle()
    assert pilot.view.run.level.is_real_time
