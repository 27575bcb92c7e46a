"""A chase in the window."""

from arcade import key

from game.formats.codes import share_code
from game.making.recipes.recipe import Recipe

CODE = share_code.encode(Recipe(size=(9, 7), seed=5, mechanics=(("chase", 0),), numbers=(("chase", (15, 1, 12)),)))


def run_a_little(pilot):
    pilot.play(CODE)
    pilot.walk(pilot.view.stage.proof.best.moves[:4])


def test_space_drops_a_gate_and_enter_tries_again(pilot):
    run_a_little(pilot)
    assert "He wakes in 1" in pilot.words()
    pilot.tap(key.SPACE)
    pilot.wait(3, 0.05)
    assert "Stuck for" in pilot.words()
    pilot.wait(5, 0.05)
    assert "Caught by the Minotaur" in pilot.words()
    pilot.tap(key.ENTER)
    assert not pilot.view.run.steps


def test_he_stops_as_soon_as_the_window_loses_focus(pilot):
    run_a_little(pilot)
    run, state = pilot.view.run, pilot.view.run.state
    pilot.send("on_deactivate")
    pilot.wait(3, 0.05)
    assert pilot.view_name == "PauseView"
    pilot.send("on_activate")
    pilot.tap(key.ESCAPE)
    pilot.wait(3, 0.05)
    assert run.state == state
    assert "He waits until you move" in pilot.words()


def test_his_hoofbeats_grow_louder_as_he_nears(pilot, monkeypatch):
    heard = []
    monkeypatch.setattr(pilot.window.audio, "play", lambda name, loudness=1: heard.append((name, loudness)))
    run_a_little(pilot)
    pilot.wait(3, 0.05)
    hoofbeats = [loudness for name, loudness in heard if name.startswith("hoof")]
    assert ("roar", 1) in heard
    assert len(hoofbeats) > 2
    assert hoofbeats == sorted(set(hoofbeats))


def test_a_chase_that_does_not_fit_the_window_points_to_the_map(pilot):
    for label, needs_map in (("1-13", False), ("3-16", True)):
        pilot.play(label)
        pilot.view.scene.skip_opening()
        pilot.settle()
        assert ("Plan on the map (M)" in pilot.words()) == needs_map
