import numpy as np
import pytest

from game.api import dataset, load
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries


def test_a_data_set_holds_the_arrays_that_python_gives_and_is_replaced_only_by_force(clew):
    line = "generate --count 5 --size 9x8 --seed 4 --braid 0.3 --mask heart --ends down -o set.npz"
    clew(line)
    assert "--force" in clew(line, fails=True)
    clew(line + " --force --with-seeds")
    expected = dataset(5, size=(9, 8), seed=4, braid=0.3, mask="heart", ends="down", with_seeds=True)
    with np.load("set.npz") as arrays:
        assert list(arrays) == list(expected)
        assert all((arrays[name] == expected[name]).all() for name in expected)


@pytest.mark.parametrize("option", ["--shape hex", "--shape mixed", "--mechanics keys", "--difficulty 5", "--floors 2"])
def test_what_a_data_set_cannot_hold_is_refused(clew, tmp_path, option):
    assert "data set" in clew(f"generate --count 3 {option} -o set.npz", fails=True)
    assert not (tmp_path / "set.npz").exists()


def test_a_series_has_no_repeats_whichever_maze_is_asked_for_first_and_its_codes_build_it():
    request = MazeRequest(count=40, seed=1, size=(3, 3))
    stages = list(MazeSeries(request).stream())
    assert len({stage.level.maze.passages.tobytes() for stage in stages}) == 40
    assert all(load(stage.code).maze == stage.level.maze for stage in stages)
    backwards = MazeSeries(request)
    assert [backwards.stage(index).code for index in range(39, -1, -1)] == [stage.code for stage in stages[::-1]]


def test_a_book_of_more_mazes_than_there_are_is_refused(clew, tmp_path):
    assert "only 192" in clew("generate --count 200 --size 3 -o book.pdf", fails=True)
    assert "gave only 2." in clew("generate --count 3 --size 2 --algorithm binary-tree -o book.pdf", fails=True)
    assert not (tmp_path / "book.pdf").exists()
