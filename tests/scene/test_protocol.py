"""The views work with any scene, including one that is not seen from above."""

from tests.playing import maze
from tests.views.support import moves, show


def test_a_level_can_be_played_in_a_scene_that_offers_only_the_protocol(pilot, key, monkeypatch):
    from game.scene import factory
    from game.scene.overhead.scene import OverheadScene
    from game.scene.protocol import Scene

    class BareScene:
        projection, shows_whole_level = None, False

        def __init__(self, *arguments):
            self._scene = OverheadScene(*arguments)

        def __getattr__(self, name):
            assert name in vars(Scene), f"{name} is not in the protocol"
            return getattr(self._scene, name)

    monkeypatch.setattr(factory, "OverheadScene", BareScene)
    pilot.window.configure(foresight=True)
    show(pilot, maze(3, "patrols"))
    assert isinstance(pilot.view.scene, BareScene)

    pilot.click_at(pilot.window.width // 2, pilot.window.height // 2)
    assert pilot.view.run.steps == 0
    pilot.walk(moves(pilot)[:2])
    for symbol in (key.H, key.M, key.M, key.Z, key.R):
        pilot.tap(symbol)
        pilot.settle()
    pilot.win()
    assert pilot.view.result.hints == 1
