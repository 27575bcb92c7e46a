from xml.etree import ElementTree

import pytest

from game.api import load, picture, save
from game.errors import ClewError
from game.maze import Maze, generate, solve
from game.printing.pages.routes import THREAD


def test_a_level_can_be_solved_with_nothing_but_the_api():
    level = load("1-1")
    costs, states = {level.begin(): 0}, [level.begin()]
    for state in states:
        for move in level.moves(state):
            step = level.advance(state, move)
            if step.cost and step.state not in costs:
                costs[step.state] = costs[state] + step.cost
                states.append(step.state)
    assert [cost for state, cost in costs.items() if level.is_won(state)] == [23]


def test_rules_can_be_set_aside(tmp_path):
    (tmp_path / "a.toml").write_text('name = "A"\nmap = "#######\\n#$S*ME#\\n#######\\n#######"')
    level = load(tmp_path / "a.toml")
    assert [mechanic.name for mechanic in level.without("treasure", "fog").mechanics] == ["traps", "minotaur"]
    assert level.without().mechanics == level.mechanics


@pytest.mark.parametrize("call", [lambda: load(3), lambda: load("1-1").without("ise"), lambda: load("9-9")])
def test_a_bad_argument_is_refused(call):
    with pytest.raises(ClewError):
        call()


@pytest.mark.parametrize("move", [-1, 9, "up", None, 1.5])
def test_a_move_that_is_none_is_refused(move):
    level = load("1-1")
    with pytest.raises(ClewError, match="A move is"):
        level.advance(level.begin(), move)


@pytest.mark.parametrize("suffix", [".json", ".toml", ".txt"])
def test_a_saved_maze_loads_as_the_same_maze(tmp_path, suffix):
    maze = generate(size=(7, 5), braid=0.4)
    save(maze, tmp_path / f"maze{suffix}")
    assert load(tmp_path / f"maze{suffix}").maze == maze


def test_a_saved_level_keeps_its_rules_or_says_that_it_cannot(tmp_path):
    level = load("2-6")
    for name in ("a.json", "a.TOML"):
        save(level, tmp_path / name)
        assert {load(tmp_path / name)} == {level} != {level.without("levers")}
    with pytest.warns(UserWarning, match="levers"):
        save(level, tmp_path / "a.txt")


@pytest.mark.parametrize(("suffix", "mark"), [(".png", b"PNG"), (".svg", b"<svg"), (".pdf", b"%PDF")])
def test_a_picture_is_saved_with_or_without_a_path(tmp_path, suffix, mark):
    maze, files = generate(size=5), [tmp_path / f"{number}{suffix}" for number in range(3)]
    save(maze, files[0])
    save(maze, files[1], path=solve(maze).path)
    save(picture(maze, map(maze.row_and_column, solve(maze).path)), files[2])
    bare, by_cells, by_pairs = (file.read_bytes() for file in files)
    assert mark in bare[:8] and bare != by_cells == by_pairs


def test_a_path_through_a_wall_gets_a_cross_and_one_that_skips_is_refused():
    maze = Maze.from_array([[1] * 5, [1, 0, 1, 0, 1], [1, 0, 1, 0, 1], [1, 0, 0, 0, 1], [1] * 5])

    def red_figures(path):
        return picture(maze, path)._repr_svg_().count(THREAD)

    assert red_figures([(0, 0), (1, 0)]) == 1 and red_figures([(0, 0), (0, 1)]) == 2
    with pytest.raises(ClewError, match=r"path\[0\] and path\[1\]"):
        picture(maze, [0, 3])
    with pytest.raises(ClewError, match=r"path\[1\]: The row"):
        picture(maze, [(0, 0), (2, 0)])


def test_a_notebook_shows_mazes_and_levels():
    for subject in (generate("polar", 40), load("8-3")):
        root = ElementTree.fromstring(subject._repr_svg_())
        assert float(root.get("width")) <= 640 and len(repr(subject)) < 120
    assert "Minotaur" in load("8-3")._repr_svg_()
