"""A drawn level in the window: its notes, and its code."""

import pytest

from tests.support import stage_of

pytestmark = pytest.mark.window


def test_a_stray_exit_in_a_text_maze_is_pointed_out(pilot, tmp_path):
    (tmp_path / "a.txt").write_text("#######\n#G S E#\n#######\n")
    pilot.play(str(tmp_path / "a.txt"))
    pilot.settle()
    assert "Line 2, column 2" in pilot.words()


def test_a_long_code_can_be_read_whole_and_typed_in(pilot, key):
    stage = stage_of("5-8")
    pilot.play("5-8")
    pilot.tap(key.ESCAPE)
    pilot.click(stage.code[:11])
    assert stage.code.replace("-", " ") == pilot.view.words
    pilot.window.go.home()
    pilot.settle()
    pilot.click("Enter a code")
    pilot.send("on_text", stage.code.lower())
    pilot.click("Done")
    pilot.until(lambda: hasattr(pilot.view, "stage"))
    assert pilot.view.stage.fingerprint == stage.fingerprint
