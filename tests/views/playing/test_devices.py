"""Playing with one device alone."""

from types import SimpleNamespace

from game.making.recipes.recipe import Recipe
from game.play.stages import recipe_stage
from tests.views.support import moves, show


def test_the_mouse_alone_can_play_a_level_with_stairs(pilot):
    show(pilot, recipe_stage(Recipe(size=(5, 4), seed=1, floors=2)))
    grid, cells = pilot.view.scene.grid, pilot.view.stage.proof.best.cells
    for cell in cells[1:]:
        pilot.settle(0.2)
        here = pilot.pixel_of(*grid.centre(pilot.view.run.state.cell))
        pilot.send("on_mouse_press", *here, 1, 0)
        if grid.floor_of(cell) == pilot.view.scene.floor:
            pilot.send("on_mouse_drag", *pilot.pixel_of(*grid.centre(cell)), 1, 1, 1, 0)
        pilot.send("on_mouse_release", *here, 1, 0)
    assert pilot.view.playthrough.result.steps == len(cells) - 1


def test_a_gamepad_alone_can_start_win_and_be_unplugged(pilot):
    import pyglet

    class Pad(pyglet.event.EventDispatcher):
        event_types = pyglet.input.Controller.event_types

        def open(self):
            pass

    def stick(x, y):
        pad.dispatch_event("on_stick_motion", pad, "leftstick", SimpleNamespace(x=x, y=y))

    pad = Pad()
    pilot.window.gamepads.on_connect(pad)
    pad.dispatch_event("on_button_press", pad, "a")
    pilot.settle()
    view = pilot.view
    for move in moves(pilot)[:-1]:
        x, y = ((1, 0), (0, -1), (-1, 0), (0, 1))[move]
        for push in (0.2, 0.6, 0.5, 0.9, 0.1):
            stick(x * push, y * push + 0.1)
    assert view.run.steps == len(moves(pilot)) - 1
    stick(-x, -y)
    pilot.window.gamepads.on_disconnect(pad)
    assert pilot.view_name == "PauseView" and not view.walker.is_busy
