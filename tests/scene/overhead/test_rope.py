"""Where the rope is drawn, seen through quads that note its lines."""

import numpy as np

from game.graphics.rect import Rect
from game.scene.explorer import Explorer
from game.scene.overhead.rope import Rope
from tests.playing import drawn_stage

VIEW = Rect(0, 0, 10, 3)


class Thread:
    def __init__(self, cells):
        self.cells, self.loose, self.winding_from = list(cells), [], None
        self.start = cells[0]


class Lines:
    def lines(self, starts, ends, width, colour):
        self.points = starts

    def line(self, *shape):
        """Stakes and frayed ends are not noted."""

    disc = line


def laid(cells):
    grid = drawn_stage("##########\n#S......E#\n##########").level.maze.grid
    thread = Thread(cells)
    return Rope(grid, thread), thread, Explorer(grid, cells[-1])


def points_of(rope, explorer, view=VIEW):
    quads = Lines()
    rope.draw(quads, view, 0.01, 0, explorer, [])
    return quads.points


def cells_of(rope, explorer, view=VIEW):
    return {int(x) - 1 for x, _ in points_of(rope, explorer, view)}


def test_a_loose_length_is_drawn_apart_from_the_rest():
    rope, thread, explorer = laid(range(7))
    thread.cells, thread.loose = [4, 5, 6], [(0, 1, 2)]
    rope.follow()
    assert cells_of(rope, explorer) == {0, 1, 2, 4, 5, 6}


def test_thread_that_is_taken_up_zips_in():
    rope, thread, explorer = laid(range(7))
    thread.cells = [5, 6]
    rope.follow()
    far_ends = []
    while rope.is_moving:
        far_ends.append(min(cells_of(rope, explorer)))
        rope.update(0.03)
    assert far_ends == sorted(far_ends)
    assert {0, 2} <= set(far_ends)
    assert cells_of(rope, explorer) == {5, 6}


def test_a_plucked_rope_bows_and_settles_where_it_lay():
    rope, _, explorer = laid(range(7))
    before = points_of(rope, explorer)
    rope.pluck((3.5, 1.5), 0, (0, 1), 0.3)
    rope.update(0.06)
    assert (points_of(rope, explorer) - before)[:, 1].max() > 0.2
    rope.update(1)
    assert not rope.is_moving
    assert np.array_equal(points_of(rope, explorer), before)


def test_with_reduced_motion_the_rope_never_moves():
    rope, thread, _ = laid(range(7))
    rope.is_still, thread.cells = True, [6]
    rope.follow()
    rope.pluck((3.5, 1.5), 0, (0, 1), 0.3)
    assert not rope.is_moving


def test_rope_that_lies_out_of_view_is_left_out():
    rope, _, explorer = laid(range(8))
    assert min(cells_of(rope, explorer, Rect(7, 1, 2, 1))) >= 4
