"""Play offers a mechanic's verb, though the mechanic has no view of its own."""

import pytest

from game.looks import LOOKS
from game.maze.shapes.square import EAST
from game.play.stages import custom_stage
from game.rules.mechanics import MECHANICS
from game.shell.input.actions import Action
from tests.rules import example_mechanics
from tests.rules.example_mechanics import CRANK, Winch, corridor
from tests.views.support import show


@pytest.fixture
def at_the_winch(pilot, monkeypatch):
    monkeypatch.setitem(MECHANICS, "winch", Winch)
    monkeypatch.setitem(LOOKS, "winch", example_mechanics.LOOKS["winch"])
    show(pilot, custom_stage("Winch", corridor(Winch(winch=1, door=3))))
    pilot.walk([EAST])
    pilot.settle()
    return pilot


@pytest.mark.parametrize("device", ["keyboard", "mouse", "gamepad"])
def test_each_device_can_use_a_verb(at_the_winch, device):
    pilot = at_the_winch
    if device == "keyboard":
        pilot.walk([CRANK])
    elif device == "mouse":
        pilot.click("Crank (Q)")
    else:
        pilot.view.press(Action.ACCEPT)
    pilot.walk([EAST] * 3)
    assert pilot.view.run.actions == [EAST, CRANK, EAST, EAST, EAST]
    assert pilot.view.playthrough.result.steps == 5


def test_a_hint_names_the_verb(at_the_winch):
    pilot = at_the_winch
    pilot.view.press(Action.HINT)
    pilot.until(lambda: pilot.view.playthrough.hints.route)
    pilot.settle()
    assert "Crank (Q)" in pilot.words()


def test_a_level_with_no_verb_offers_none(pilot):
    show(pilot, custom_stage("Plain", corridor()))
    pilot.view.press(Action.USE)
    assert not pilot.view.run.actions
    assert not [label for _, label, _ in pilot.view.buttons() if label.endswith("(Q)")]
