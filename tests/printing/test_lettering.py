import numpy as np
import pytest

from game.maze import solve
from game.maze.masks import pieces_of
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries
from game.printing.lettering import text_silhouette
from game.printing.line_breaks import best_lines
from game.printing.pages.style import Style

LANDSCAPE, PORTRAIT = 1.5, 0.7


@pytest.mark.parametrize(
    ("words", "aspect", "lines"),
    [
        ("Mia", PORTRAIT, ("Mia",)),
        ("Sophia", LANDSCAPE, ("Sophia",)),
        ("Christopher", LANDSCAPE, ("Chris", "topher")),
        ("Christopher", 6, ("Christopher",)),
        ("Mary Jane", LANDSCAPE, ("Mary", "Jane")),
        ("Anne-Marie", LANDSCAPE, ("Anne-", "Marie")),
        ("Екатерина", PORTRAIT, ("Ека", "те", "рина")),
        ("123456789012", PORTRAIT, ("123456789012",)),
    ],
)
def test_a_name_is_broken_only_where_that_helps_and_at_a_syllable(words, aspect, lines):
    assert best_lines(words, aspect, lambda line: 0.6 * len(line)) == lines


@pytest.mark.parametrize(("words", "is_turned"), [("8", False), ("MIA", True), ("Christopher", True)])
def test_the_page_is_turned_for_a_wide_name(words, is_turned):
    assert text_silhouette(words).is_better_turned(595, 842) == is_turned


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
@pytest.mark.parametrize("words", ["Christopher", "Mary Jane"])
def test_a_broken_name_fills_the_page_and_its_route_visits_every_letter_in_order(words, shape):
    request = MazeRequest(shapes=(shape,), masks=(text_silhouette(words),))
    stage = MazeSeries(request, Style(landscape=True)).stage(0)
    maze, grid = stage.level.maze, stage.level.maze.grid
    assert 1 < grid.shape.extent[0] / grid.shape.extent[1] < 2.2
    assert 0.8 * grid.cells < len(stage.letter_cells) < grid.cells

    is_letter = np.zeros(grid.shape.slots, bool)
    is_letter[grid.slots(stage.letter_cells)] = True
    visited = [piece for piece in pieces_of(grid.shape, is_letter)[grid.slots(solve(maze).path)] if piece >= 0]
    assert len(set(visited)) == len(words.replace(" ", ""))
    start, exit_ = grid.centre(maze.start), grid.centre(maze.exits[0])
    assert start[0] < 1.5 and exit_[0] > grid.shape.extent[0] - 1.5 and start[1] < grid.shape.extent[1] / 2 < exit_[1]


def test_a_given_size_keeps_a_name_on_one_line():
    maze = MazeSeries(MazeRequest(masks=(text_silhouette("Christopher"),), size=(120, 120))).stage(0).level.maze
    assert maze.grid.shape.width == 120 and maze.grid.shape.height < 25
