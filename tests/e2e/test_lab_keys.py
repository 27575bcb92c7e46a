"""The Lab by its real command, with keys from xdotool."""

from game.ui.lab.drafts import NAME
from tests.e2e.test_real_keys import eventually, start, xdotool  # noqa: F401


def test_a_lesson_is_opened_typed_over_and_drawn_on(start, clew_command, open_store, data, tmp_path):  # noqa: F811
    (tmp_path / "row.txt").write_text("+--+--+--+--+\n|S         E|\n+--+--+--+--+\n")
    game = start([*clew_command, "lab", "1-2"])
    xdotool("key", "--delay", "100", "o", "r", "o", "w", "period", "t", "x", "t", "Return")

    def draw():  # keys count for nothing until the maze is there
        xdotool("key", "--delay", "100", "d", "Right", "space", "Left", "Tab")
        return open_store().kept.names()

    name, *_ = eventually(draw)
    document = open_store().kept.read(name)
    assert document.name == NAME and document.stage().level.maze.cells == 4
    game.terminate()
    assert game.wait(60) == 0 and not (data / "clew.log").exists()
