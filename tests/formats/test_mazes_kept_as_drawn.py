"""A maze from elsewhere comes in whole, and goes out as it was drawn."""

import pytest

from game.api import load, save
from game.formats.reading.choices import DoubtError
from game.formats.reading.maze_files import read_text_maze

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
