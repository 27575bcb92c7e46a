"""Other layouts, on a real X server. Keys are pressed by keycode, as a keyboard presses them."""

import subprocess

import numpy as np
import pytest

from game.making.recipes.recipe import Recipe
from game.play.stages import recipe_stage
from game.shell.input.actions import Action
from tests.race.views.test_two_players import start, steps

# Keycodes, by what a US keyboard has there.
W, A, S, D, Z, Y, SLASH, TWO = 25, 38, 39, 40, 52, 29, 61, 11
TAB, SHIFT, CTRL, NUM_LOCK, SEMICOLON = 23, 50, 37, 77, 47
KEYPAD = {(-1, -1): 79, (0, -1): 80, (1, -1): 81, (-1, 0): 83, (1, 0): 85, (-1, 1): 87, (0, 1): 88, (1, 1): 89}
BY_SIDE = D, S, A, W
DVORAK = "us(dvorak)"


class Typist:
    def __init__(self, pilot):
        self._pilot = pilot

    def run(self, *command):
        from pyglet.libs.x11 import xlib

        subprocess.run(list(map(str, command)), check=True, timeout=60)
        xlib.XSync(self._pilot.window._x_display, False)  # so that the server's events have arrived
        self._pilot.window.dispatch_events()

    def use(self, layout):
        self.run("setxkbmap", "-layout", layout)
        self._pilot.wait(0.6, 0.1)

    def press(self, *keycodes, holding=None):
        keys = [f"{holding}+{keycode}" if holding else keycode for keycode in keycodes]
        self.run("xdotool", "key", "--delay", "0", *keys)


@pytest.fixture
def typist(pilot, display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    typist = Typist(pilot)
    typist.run("xdotool", "windowfocus", "--sync", pilot.window._window)
    typist.press(SHIFT)  # the server takes up xdotool's keyboard, and its layout, at the first key
    yield typist
    typist.use("us")


@pytest.mark.parametrize(
    ("layout", "walk", "undo", "redo", "z"),
    [
        ("us", "W A S D", Z, Y, Z),
        ("fr", "Z Q S D", Z, Y, W),
        ("de", "W A S D", Y, Z, Y),
        ("ru", "Ц Ф Ы В", Z, Y, Z),
        (DVORAK, ", A O E", SLASH, 28, SLASH),
    ],
)
def test_walk_undo_redo_and_read_the_keycaps(pilot, typist, layout, walk, undo, redo, z):
    from game.views.help import HelpView

    pilot.view.show(HelpView(pilot.window, pilot.view))
    typist.use(layout)
    assert f"Arrows, or {walk}" in pilot.words()
    pilot.play("1-1")
    run, best = pilot.view.run, pilot.view.playthrough.stage.proof.best
    typist.press(*(BY_SIDE[move] for move in best.moves[:12]))
    assert run.state.cell == best.cells[12]
    typist.press(undo, undo, redo)
    assert run.state.cell == best.cells[11]
    typist.press(z, holding=CTRL)
    pilot.wait(0.6, 0.1)  # it has been let go, so it doesn't repeat
    assert run.state.cell == best.cells[10]


@pytest.mark.parametrize("layout", ["us(colemak)", "fr(bepo)", "tr", "tr(f)", "il", "gr", "cz", "th"])
def test_no_two_jobs_share_a_key(pilot, typist, key, layout):
    from game.drawing.views.keys import EditCommand, command_for, name_of
    from game.shell.input.keymap import REBINDABLE
    from game.shell.input.layout import PLACES

    typist.use(layout)
    keymap = pilot.window.keymap
    symbols = [*map(keymap.layout.at, PLACES.values()), key.SPACE]
    assert len(set(symbols)) == len(symbols)
    assert {*REBINDABLE, Action.ZOOM_IN, Action.ZOOM_OUT} <= set(map(keymap.action, symbols))
    assert len(set(map(keymap.name, REBINDABLE))) == len(REBINDABLE)
    plain = set(EditCommand) - {EditCommand.SAVE, EditCommand.UNDO, EditCommand.REDO}
    assert len({name_of(command, keymap) for command in plain}) == len(plain)
    assert command_for(key.S, key.MOD_CTRL, keymap) is EditCommand.SAVE and key.S in symbols


def test_switching_between_two_layouts_changes_the_labels(pilot, typist):
    from pyglet.libs.x11 import xlib

    typist.use("us,ru")
    names = []
    for group in (1, 0):
        xlib._lib.XkbLockGroup(pilot.window._x_display, 0x100, group)  # as the desktop's switch does
        pilot.wait(0.6, 0.1)
        names.append(pilot.window.keymap.name(Action.UP))
    assert names == ["Ц", "W"]


@pytest.mark.parametrize("layout", ["fr", "ru", DVORAK])
def test_both_seats_of_a_race(pilot, typist, layout):
    moves = start(pilot, recipe_stage(Recipe(seed=3)))[:4]
    typist.use(layout)
    typist.press(*(BY_SIDE[move] for move in moves), *((85, 88, 83, 80)[move] for move in moves))
    assert steps(pilot) == [4, 4]
    left, right = (lane.run for lane in pilot.view.lanes)
    before = left.trail[-2]
    typist.press(Z)
    assert left.state.cell == before != right.state.cell


def test_the_keypad_walks_hexagons_with_num_lock_on_or_off(pilot, typist, key):
    stage = recipe_stage(Recipe(shape="hex", seed=3))
    start(pilot, stage)
    best = stage.proof.best
    strides = np.diff(stage.level.maze.grid.centres(list(best.cells[:21])), axis=0)
    pressed = [KEYPAD[tuple(heading)] for heading in np.sign(strides.round(3))]
    assert {79, 81, 87, 89} & set(pressed)
    for _ in range(2):
        pilot.tap(key.DELETE)  # back to the start
        typist.press(*pressed, NUM_LOCK)
        assert pilot.view.lanes[1].run.trail[-21:] == list(best.cells[:21]) and steps(pilot)[1] >= 20


def test_shift_and_tab_go_back(pilot, typist):
    typist.press(TAB, TAB)
    focus = pilot.view.ui.focus
    typist.press(TAB, holding=SHIFT)
    assert pilot.view.ui.focus == focus - 1


def test_the_labs_digits_and_letters(pilot, typist):
    pilot.go.lab()
    pilot.settle()
    typist.use("fr")
    typist.press(TWO)
    assert pilot.view.setup.names[0] == "kruskal"
    typist.use("ru")
    typist.press(S)
    assert pilot.view.setup.is_solving and "Solve (Ы)" in pilot.words()


def test_the_editors_tool_keys_flank_the_key_that_goes_up(pilot, typist):
    from game.drawing.views.keys import EditCommand, command_for, name_of

    typist.use("fr")
    keymap = pilot.window.keymap
    assert [name_of(command, keymap) for command in (EditCommand.PREVIOUS_TOOL, EditCommand.NEXT_TOOL)] == ["A", "E"]
    assert command_for(keymap.layout.at(ord("a")), 0, keymap) is None  # it moves the cursor


def test_keys_stored_as_pyglet_named_them_still_work(pilot, typist, key):
    typist.use("ru")
    pilot.window.configure(keys={"hint": 44 << 32, "map": key.NUM_HOME, "flag": key.NUM_8})
    keymap = pilot.window.keymap
    assert list(map(keymap.action, (key.J, key.NUM_7, key.NUM_8))) == [Action.HINT, Action.MAP, Action.FLAG]
    typist.use("fr")
    pilot.window.configure(keys={"hint": key.AMPERSAND, "up": key.W})
    assert list(map(pilot.window.keymap.action, (key.KEY_1, key.W, key.Z))) == [Action.HINT, Action.UP, Action.UNDO]


def test_a_key_with_no_latin_name_can_be_bound_and_the_rest_still_follow_the_layout(pilot, typist):
    from game.app.views.settings import KeysView

    pilot.view.show(KeysView(pilot.window, pilot.view))
    typist.use("de")
    pilot.click("Hint")
    typist.press(SEMICOLON)
    assert "Ö" in pilot.words()
    typist.use("fr")
    assert pilot.window.keymap.name(Action.UP) == "Z"


def test_a_mac_has_its_own_keys_for_undo_and_full_screen(pilot, key):
    pilot.play("1-1")
    best = pilot.view.playthrough.stage.proof.best
    pilot.walk(best.moves[:4])
    pilot.send("on_key_press", key.Z, key.MOD_COMMAND)  # no release follows
    pilot.wait(1, 0.1)
    assert pilot.view.run.state.cell == best.cells[3]
    assert pilot.window.keymap.action(key.F, key.MOD_CTRL | key.MOD_COMMAND) == Action.FULL_SCREEN
