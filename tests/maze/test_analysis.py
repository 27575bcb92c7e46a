from game.maze import analyse
from tests.support import drawn


def test_analysis_counts():
    found = analyse(drawn("#######\n#S   E#\n### ###\n#     #\n#######").maze)
    assert (found.dead_ends, found.junctions, found.straight_share, found.solution_length) == (4, 2, 0, 2)
    assert found.distances.tolist() == [0, 1, 2, 3, 2, 3]
