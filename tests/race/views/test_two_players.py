"""A race for two in the window."""

from types import SimpleNamespace

from game.campaign.mode import CampaignMode
from game.making.recipes.recipe import Recipe
from game.play.stages import recipe_stage
from game.race.race import COUNTDOWN
from tests.playing import become, maze


def start(pilot, stage):
    from game.race.views.race_view import begin_race

    pilot.go.two_players()
    begin_race(pilot.view, pilot.view.match, stage)
    pilot.settle(COUNTDOWN + 0.1)
    return stage.proof.best.moves


def steps(pilot):
    return [lane.run.steps for lane in pilot.view.lanes]


def test_two_race_under_their_names_and_the_loser_starts_the_rematch_ahead(pilot, key):
    become(pilot.store, "Ann")
    pilot.click("Two players")
    pilot.click("Guest")
    for letter in "Ben":
        pilot.send("on_text", letter)
    pilot.tap(key.ENTER)
    pilot.click("Race")
    pilot.settle(COUNTDOWN + 0.1)
    first = pilot.view.race.stage
    pilot.race(0, first.proof.best.moves)
    assert "Ann wins!" in pilot.words() and "let Ben finish" in pilot.words()
    pilot.tap(key.SPACE)
    pilot.wait(0.1)
    pilot.tap(key.ENTER)  # meant for the maze
    assert "Didn't finish" in pilot.words() and "Next time, Ben starts" in pilot.words()
    pilot.wait(1, 0.1)
    pilot.tap(key.ENTER)
    pilot.settle(COUNTDOWN + 0.1)
    stage = pilot.view.race.stage
    for side in (0, 1):
        pilot.race(side, stage.proof.best.moves[:1])
    assert steps(pilot) == [0, 1] and "Ben starts" in pilot.words() and stage.fingerprint != first.fingerprint


def test_each_half_of_the_keyboard_has_diagonals_stairs_undo_and_restart(pilot, key):
    moves = start(pilot, recipe_stage(Recipe("hex", (4, 4), seed=1, floors=2)))
    lanes = pilot.view.lanes
    assert max(moves) >= lanes[0].scene.grid.up
    halves = (key.Z, key.R), (key.BACKSPACE, key.DELETE)
    for side, (undo, restart) in enumerate(halves):
        pilot.race(side, moves[:-1])
        pilot.tap(restart)
        assert steps(pilot)[side] == 0
        pilot.tap(undo)
        pilot.tap(undo)
        pilot.race(side, moves[-2:])
        assert lanes[side].run.is_won
    pilot.wait(1, 0.1)
    assert "A dead heat!" in pilot.words()


def test_a_key_held_through_the_countdown_walks_at_the_start(pilot, key):
    move = start(pilot, maze())[0]
    pilot.tap(key.ESCAPE)
    pilot.tap(key.ESCAPE)
    pilot.send("on_key_press", (key.D, key.S, key.A, key.W)[move], 0)
    pilot.wait(COUNTDOWN - 0.2, 0.1)
    assert steps(pilot) == [0, 0]
    pilot.wait(0.3, 0.05)
    assert steps(pilot) == [1, 0]


def test_losing_the_focus_hides_both_mazes_and_stops_the_clock(pilot):
    start(pilot, maze())
    race = pilot.view.race
    pilot.send("on_deactivate")
    pilot.wait(0.3)
    stopped = race.clock
    pilot.wait(2, 0.1)
    assert pilot.view_name == "RacePauseView"
    pilot.send("on_activate")
    pilot.click("Resume")
    pilot.wait(1, 0.1)
    assert race.clock == stopped and "Get ready" in pilot.words()


def test_each_gamepad_moves_its_own_player(pilot):
    import pyglet

    class Pad(pyglet.event.EventDispatcher):
        event_types = pyglet.input.Controller.event_types

        def open(self):
            pass

    move = start(pilot, maze())[0]
    view, pads = pilot.view, [Pad(), Pad()]
    x, y = ((1, 0), (0, -1), (-1, 0), (0, 1))[move]
    for pad, expected in zip(pads, ([0, 1], [1, 1]), strict=True):
        pilot.window.gamepads.on_connect(pad)
        pad.dispatch_event("on_dpad_motion", pad, SimpleNamespace(x=x, y=y))
        assert steps(pilot) == expected
    pads[0].dispatch_event("on_button_press", pads[0], "b")
    assert [len(lane.run.thread) for lane in view.lanes] == [2, 1]
    for pad in pads:
        pilot.window.gamepads.on_disconnect(pad)
    assert pilot.view_name == "RacePauseView"


def test_only_open_campaign_levels_are_offered(new_campaign, pilot, key):
    open_labels = {file.label for file in CampaignMode(pilot.store).levels_open_to([pilot.store.player])}
    assert "1-1" in open_labels and "2-1" not in open_labels
    pilot.click("Two players")
    pilot.click("Small maze")
    for _ in range(3):
        pilot.tap(key.LEFT)
    offered = set()
    for _ in range(len(open_labels) + 3):
        course = pilot.view.match.course
        offered.add(course.label)
        assert course.shown_title.startswith(("Maze ", "Puzzle ", "Side room "))
        pilot.click(course.shown_title)
    assert offered == open_labels


def test_the_second_player_can_still_pause_once_the_first_is_out(pilot, key):
    pilot.race(0, start(pilot, maze()))
    race = pilot.view.race
    pilot.tap(key.ESCAPE)
    assert "Paused" in pilot.words() and not race.is_over


def test_the_mouse_leads_the_racer_in_whose_half_it_is(pilot):
    stage = recipe_stage(Recipe(size=(5, 4), seed=1))
    start(pilot, stage)
    lens = pilot.view.lanes[1].scene.projection.lens
    points = [lens.to_screen(*stage.level.maze.grid.centre(cell)) for cell in stage.proof.best.cells]
    pixels = [(round(x), round(pilot.window.height - y)) for x, y in points]
    pilot.send("on_mouse_press", *pixels[0], 1, 0)
    for pixel in pixels[1:]:
        pilot.send("on_mouse_drag", *pixel, 1, 1, 1, 0)
    assert steps(pilot) == [0, len(pixels) - 1] and pilot.view.race.winner is pilot.view.race.racers[1]
