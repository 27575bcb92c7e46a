from game.formats.maps.reader import read_drawn_map
from game.looks.figures import BLACK
from game.printing.pages.items import PrintItem
from game.printing.pages.maze_figures import draw_floor
from game.printing.pages.wall_figures import Pen


def test_a_pillar_is_printed_at_each_corner_that_no_wall_meets():
    level = read_drawn_map("#######\n#S  # #\n# # # #\n#    E#\n#######")
    solids = [
        figure.segments
        for figure in draw_floor(PrintItem(level), 0, Pen(0.1))
        if getattr(figure, "fill", None) == BLACK
    ]
    middles = {tuple(segments[:, :2].mean(axis=0).round(1)) for segments in solids}
    assert (1, 1) in middles and (2, 1) not in middles
