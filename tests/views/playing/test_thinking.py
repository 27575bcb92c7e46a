"""Trying things costs nothing, and the screen neither hides what matters nor gives the answer away."""

from dataclasses import replace

import pytest

from game.looks import LOOKS
from game.making.recipes.recipe import Recipe
from game.play.stages import recipe_stage
from game.rules.level import WAIT
from game.shell.input.actions import Action
from tests.playing import drawn_stage, maze
from tests.views.support import moves, show

CHASE = "##########\n#E.S....M#\n##########"


def hold(pilot, symbol, seconds):
    pilot.send("on_key_press", symbol, 0)
    pilot.wait(seconds, 0.05)
    pilot.send("on_key_release", symbol, 0)


def click_cell(pilot, cell):
    pilot.settle()
    pilot.click_at(*pilot.pixel_of(*pilot.view.scene.grid.centre(cell)))


def test_undo_and_redo_repeat_when_held_and_another_move_forgets_the_rest(pilot, key):
    pilot.play("8-3")
    run, route = pilot.view.run, moves(pilot)
    pilot.walk(route[:8])
    reached = run.state
    hold(pilot, key.Z, 2)
    assert run.state == run.level.begin()
    pilot.click("Redo")
    pilot.wait(1, 0.1)
    assert run.route_cost == 1
    hold(pilot, key.Y, 2)
    assert (run.state, run.route_cost) == (reached, 8)
    pilot.tap(key.Z)
    pilot.walk([WAIT])
    assert run.move_to_redo is None


def test_a_gamepads_buttons_repeat_until_they_are_let_go(pilot):
    pilot.play("8-3")
    pads, run = pilot.window.gamepads, pilot.view.run
    pilot.walk(moves(pilot)[:12])
    for button, seconds, costs in (("b", 0.8, range(2, 11)), ("rightstick", 3, [12])):
        pads.on_button_press("pad", button)
        pilot.wait(seconds, 0.05)
        pads.on_button_release("pad", button)
        pilot.wait(2, 0.1)
        assert run.route_cost in costs
    pads._pads.clear()


def test_only_a_fresh_press_redoes_being_caught(pilot, key):
    show(pilot, drawn_stage(CHASE))
    pilot.walk([WAIT] * 3)
    hold(pilot, key.Z, 1)
    hold(pilot, key.Y, 1)
    assert pilot.view.run.route_cost == 2 and not pilot.view.run.state.caught
    pilot.tap(key.Y)
    assert pilot.view.run.state.caught


def test_a_new_action_gives_way_to_a_stored_key(key):
    from game.shell.input.keymap import Keymap

    keymap = Keymap({"undo": key.Y, "hint": key.E, "map": key.B})
    assert (keymap.action(key.Y), keymap.action(key.E)) == (Action.UNDO, Action.HINT)
    assert all(keymap.action(symbol) == action for action, symbol in keymap.keys.items())


def test_foresight_is_drawn_when_asked_for_and_costs_nothing(pilot, key):
    show(pilot, drawn_stage(CHASE))
    pilot.walk([WAIT])
    pilot.settle(1)
    assert not pilot.view.foresight.outcomes
    pilot.click("Foresee")
    pilot.settle()
    assert {one.move: one.is_fatal for one in pilot.view.foresight.outcomes} == {0: True, 2: False, WAIT: False}
    assert (pilot.view.run.steps, pilot.view.run.hints) == (1, 0)


def test_the_top_bar_shows_what_three_stars_allow_with_the_gems_detour(pilot):
    show(pilot, drawn_stage("##########\n#$...S..E#\n##########"))
    assert "3 stars: 5" in pilot.words()
    pilot.walk([2] * 4)
    pilot.until(lambda: pilot.wait(0.3, 0.3) or "3 stars: 13" in pilot.words())
    pilot.win()
    pilot.click("More")
    assert "13 or under" in pilot.words()


def test_the_best_route_is_hidden_before_three_stars_and_asking_is_a_hint(pilot, key):
    show(pilot, maze())
    pilot.walk([WAIT] * 20)
    pilot.win()
    pilot.click("More")
    pilot.settle()
    hidden = pilot.picture()
    assert "Best route" not in pilot.words()
    pilot.click("Show the best route")
    assert "counts as a hint" in pilot.words()
    pilot.click("Show it")
    pilot.settle()
    plan = (100, 100, 700, 600)
    assert "Best route" in pilot.words() and pilot.picture().crop(plan) != hidden.crop(plan)
    for stars in (2, 3):
        pilot.tap(key.R)
        pilot.settle()
        assert ("counts as a hint" in pilot.words()) == (stars == 2)
        pilot.win()
        pilot.click("More")
        assert pilot.view.result.stars == stars and ("Best route" in pilot.words()) == (stars == 3)


@pytest.mark.parametrize(("text", "steps"), [("######\n#S..E#\n######", 0), (CHASE, 1)])
def test_a_click_on_the_explorer_waits_only_where_that_changes_something(pilot, text, steps):
    show(pilot, drawn_stage(text))
    click_cell(pilot, pilot.view.run.state.cell)
    assert pilot.view.run.steps == steps


def test_stairs_name_one_key_and_take_no_arrow_that_points_elsewhere(pilot, key):
    show(pilot, recipe_stage(Recipe(size=(5, 4), seed=1, floors=2)))
    route, run = moves(pilot), pilot.view.run
    pilot.walk(route[: route.index(pilot.view.scene.grid.up)])
    pilot.settle()
    assert "Upstairs (Enter)" in pilot.words()
    stairs = run.state
    for arrow in (key.LEFT, key.RIGHT, key.DOWN):
        pilot.tap(arrow)
        assert pilot.view.scene.floor == 0
        if run.state != stairs:
            pilot.tap(key.Z)
    pilot.tap(key.ENTER)
    assert pilot.view.scene.floor == 1


def test_no_badge_offers_a_barred_move(pilot, monkeypatch):
    from game.views.playing import overlays

    badges, barred = [], 0
    show(pilot, recipe_stage(Recipe(shape="hex", size=(6, 5), seed=3, braid=70, mechanics=(("one-way", 0),))))
    monkeypatch.setattr(overlays, "_compose_badge", lambda *badge: badges.append(badge))
    run, level = pilot.view.run, pilot.view.run.level
    for move in moves(pilot)[:-1]:
        pilot.walk([move])
        badges.clear()
        overlays.compose_arrows(pilot.window.ui_canvas, pilot.view.scene, pilot.window.ui_canvas.area)
        allowed = [level.advance(run.state, side).cost > 0 for side in level.moves(run.state)]
        assert len(badges) == sum(allowed)
        barred += allowed.count(False)
    assert barred


def test_a_story_is_shown_beside_a_new_rule(pilot):
    stage = replace(maze(2, "keys"), story="It was a dark night.")
    (keys,) = stage.level.mechanics
    show(pilot, stage)
    assert stage.story in pilot.words() and LOOKS["keys"].rule_for(keys) in pilot.words()


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
@pytest.mark.parametrize("place", ["", "Mazes", "Settings", "High scores", "level"])
def test_a_toast_covers_no_control_and_no_words(pilot, size, place):
    pilot.resize(*size)
    if place == "level":
        show(pilot, replace(drawn_stage(CHASE), story="He is close."))
        pilot.walk([WAIT] * 3)
    elif place:
        pilot.click(place)
    pilot.settle()
    for words in ("Kept.", "A remark that goes on for rather a long time. " * 5):
        pilot.window.tell(words)
        pilot.settle()
        toast, written = pilot.view._toast_layer.toast, pilot.window.ui_canvas.text_boxes
        own_lines = len(pilot.window.ui_canvas.wrap(words, toast.box.width - 32))
        for rect in [control.rect for control in pilot.view.ui.all] + written[:-own_lines]:
            shared = rect.overlap(toast.box)
            assert shared.width * shared.height == 0
