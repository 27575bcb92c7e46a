from itertools import combinations

import pytest

from game.shell.input.actions import Action
from scripts.endurance import monkey
from scripts.screenshots import MENUS
from tests.playing import become, save
from tests.playing import maze as small_maze


def reachable(view):
    """The controls that the arrows alone lead to. Left and Right can't leave one that they adjust."""
    found = [view.ui.focus or 0]
    for place in found:
        for direction in (Action.UP, Action.DOWN, *(Action.LEFT, Action.RIGHT) * (not view.ui.all[place].adjust)):
            view.ui.focus = place
            view.ui.move_focus(direction)
            found += [view.ui.focus] * (view.ui.focus not in found)
    return found


@pytest.mark.parametrize(
    ("size", "scale"), [((800, 600), 100), ((1280, 720), 130), ((1920, 1080), 70), ((480, 900), 130)]
)
def test_every_view_fits_the_window_and_every_control_can_be_reached(pilot, size, scale):
    pilot.window.configure(ui_scale=scale, player="Ada")
    pilot.resize(*size)
    save(pilot.store, small_maze())
    pilot.play("1-1")
    pilot.win()
    for label in ("", *MENUS, "The Lab", "Quit"):
        if label:
            pilot.go.home()
            pilot.click(label) if label != "Quit" else None
        pilot.settle(0)
        pilot.until(lambda: "Tracing" not in pilot.words())
        controls, area = pilot.view.ui.all, pilot.window.ui_canvas.area.inset(-1)
        assert all(
            area.holds(*c.rect[:2]) and area.holds(c.rect.right, c.rect.bottom) and c.rect.height > 22 for c in controls
        )
        assert not any(min(a.rect.overlap(b.rect)[2:]) > 1 for a, b in combinations(controls, 2)), label
        missed = [c.label for place, c in enumerate(controls) if place not in reachable(pilot.view)]
        assert set(missed) <= {"Back"}, label  # which Esc and B do


def test_a_custom_maze_can_be_kept_and_played_again(pilot, key):
    pilot.click("Custom")
    pilot.click("Shape")
    pilot.click("Keys")
    pilot.until(lambda: "Building" not in pilot.words())
    pilot.click("Keep")
    pilot.go.home()
    pilot.click("Saved games")
    pilot.tap(key.LEFT)
    pilot.click("Hex")
    pilot.settle()
    assert [mechanic.name for mechanic in pilot.view.run.level.mechanics] == ["keys"]


def test_a_rebound_key_works_and_the_arrows_cant_be_taken(pilot, key):
    pilot.click("Settings")
    pilot.click("Change the keys")
    for symbol in (key.J, key.LEFT):
        pilot.click("Wait")
        pilot.tap(symbol)
    pilot.play("1-1")
    pilot.tap(key.J)
    pilot.tap(key.SPACE)
    assert pilot.view.run.steps == 1


def test_a_monkey_raises_nothing(pilot):
    assert len(monkey.run(pilot, 1500)) >= 6


def test_loading_levels_leaks_nothing(pilot):
    before, after = monkey.load_levels(pilot, 12, stride=12)
    assert (after.gl_objects, after.handlers) == (before.gl_objects, before.handlers)


def test_the_main_menu_has_eight_choices_and_back_retraces_the_way(pilot, key):
    assert "Play Maze 1" in pilot.words() and len(pilot.view.ui.all) == 8
    for label, submenu in (("The Lab", "WorkshopView"), ("Custom", "MorePlayView"), ("Help", "OptionsView")):
        pilot.click(label)
        pilot.tap(key.ESCAPE)
        assert pilot.view_name == submenu
        pilot.tap(key.ESCAPE)


def test_switching_player_applies_their_keys_and_language_at_once(pilot, key):
    become(pilot.store, "Ann").configure(language="zh_CN", keys={"wait": key.J})
    become(pilot.store, "Ben").configure(language="en")
    pilot.go.home()
    assert "Workshop" in pilot.words()
    pilot.click("Players")
    pilot.click("Ann")
    assert "设置" in pilot.words() and pilot.window.keymap.keys["wait"] == key.J
