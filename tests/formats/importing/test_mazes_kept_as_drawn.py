"""A maze from elsewhere comes in whole, and goes out as it was drawn."""

from dataclasses import replace

import numpy as np
import pytest

from game.api import Level, load, save
from game.errors import ClewError
from game.formats.importing.maze_files import read_text_maze
from game.formats.importing.options import DoubtError
from game.formats.level_data import fingerprint
from game.maze import generate

BLOCKS = "#######\n    ###\n### ###\n#      \n#######\n"
OPEN_ROW = "#####\n#S#E#\n.....\n#####\n"
TILES = "######\n...#.#\n##...#\n#..#..\n######\n"


@pytest.mark.parametrize("text", [BLOCKS, TILES, OPEN_ROW])
@pytest.mark.parametrize("is_trimmed", [False, True])
def test_text_keeps_a_mazes_gaps_and_solid_areas(tmp_path, text, is_trimmed):
    maze, file = read_text_maze(text).level.maze, tmp_path / "maze.txt"
    save(maze, file)
    if is_trimmed:
        file.write_text("\n".join(map(str.rstrip, file.read_text().splitlines())))
    again = load(file).maze
    assert again == maze and len(maze.gaps) == 2
    assert (again.gaps, again.solid) == (maze.gaps, maze.solid)


CLOSED = "#####\n#S  #\n### #\n#E  #\n#####\n"
SPARE_GAP = "# #####\n#S    #\n### ###\n     E \n#######\n"


def drawn(maze):
    return None if maze.gaps is None else sorted(maze.gaps), maze.solid


@pytest.mark.parametrize("text", [BLOCKS, TILES, OPEN_ROW, CLOSED, SPARE_GAP])
@pytest.mark.parametrize("suffix", [".json", ".toml"])
def test_clews_own_files_keep_gaps_and_solid_areas(tmp_path, text, suffix):
    level, file = read_text_maze(text).level, tmp_path / f"maze{suffix}"
    save(level, file)
    again = load(file)
    assert drawn(again.maze) == drawn(level.maze) and again.maze.to_text() == level.maze.to_text()
    assert fingerprint(again) == fingerprint(Level(replace(level.maze, gaps=None, solid=())))


@pytest.mark.parametrize("suffix", [".json", ".toml"])
@pytest.mark.parametrize("shape", ["square", "hex"])
def test_any_gaps_and_solid_slots_are_kept_in_a_file_that_had_others(tmp_path, suffix, shape):
    ring = np.ones((5, 5), bool)
    ring[2, 2] = ring[0, 4] = False
    maze, file = generate(shape=shape, size=(5, 5), mask=ring), tmp_path / f"maze{suffix}"
    outer = [(cell, side) for cell, side in np.argwhere(maze.grid.neighbours[:, : maze.grid.up] == -1).tolist()]
    for gaps, solid in [(outer[::2], (12,)), (outer[-1:], (4, 12)), ((), ())]:
        wanted = replace(maze, gaps=tuple(gaps), solid=solid)
        save(wanted, file)
        assert load(file).maze == maze and drawn(load(file).maze) == drawn(wanted)


def test_an_end_that_is_moved_gets_a_gap_of_its_own(tmp_path):
    maze, file = read_text_maze(CLOSED).level.maze, tmp_path / "maze.toml"
    save(maze, file)
    save(maze.with_ends(1, maze.exits), file)
    assert maze.gaps == () and load(file).maze.gaps is None


def test_gaps_are_drawn_in_a_level_files_map(tmp_path):
    save(read_text_maze(SPARE_GAP).level, file := tmp_path / "maze.toml")
    assert SPARE_GAP in file.read_text() and "gaps" not in file.read_text()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("gaps = [[0, 0]]", "gaps: Each gap is a cell"),
        ("gaps = [[99, 3]]", "gaps: Each gap is a cell"),
        ("solid = [99]", "solid: One of these places is outside"),
        ('solid = "all"', "solid: It should be true, or a list of numbers.$"),
    ],
)
def test_gaps_and_solid_slots_that_dont_fit_are_refused(tmp_path, line, words):
    (file := tmp_path / "maze.toml").write_text(f'name = "A"\n{line}\nmap = """\n{CLOSED}"""')
    with pytest.raises(ClewError, match=words):
        load(file)


@pytest.mark.parametrize("between", [" ", ", "])
@pytest.mark.parametrize("layout", ["[{}]", "% A maze\nmaze = [{}];\n", "M = [\n{};\n];\n"])
def test_a_matlab_matrix_is_a_table(between, layout):
    rows = ["10111", "10001", "11101", "10001", "10111"]
    matrix = layout.format(";\n".join(map(between.join, rows)))
    assert read_text_maze(matrix).level == read_text_maze("\n".join(map(",".join, rows))).level


def test_a_field_that_happens_to_be_a_lattice_is_not_turned_inside_out():
    with pytest.raises(DoubtError, match="could be the wall"):
        read_text_maze("0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n")


@pytest.mark.parametrize("heading", ["", "| a | b | c | d |\n|---|:-:|---|---|\n", "My maze\n\n| | | | |\n|-|-|-|-|\n"])
def test_a_markdown_table_is_a_table(heading):
    rows = ["1011", "1001", "1101", "1101"]
    barred = heading + "".join(f"| {' | '.join(row)} |\n" for row in rows)
    assert read_text_maze(barred).level == read_text_maze("\n".join(map(",".join, rows))).level
