"""Short ways to write a scenario: a map, some moves, and how it ends."""

from game.formats.level_data import with_pieces
from game.formats.levels.layouts import read_layout
from game.maze.shapes import make_shape
from tests.support import drawn, play


def board(*lines, **pieces):
    """The inside of a map in blocks: rows of cells with a gap after each, and between two rows, a row of gaps."""
    width = max(map(len, lines))
    rows = []
    for number, line in enumerate(lines):
        signs = line.ljust(width)
        if number % 2:
            signs = "".join("#" if column % 2 else sign for column, sign in enumerate(signs))
        rows.append(f"#{signs}#")
    edge = "#" * (width + 2)
    return with_pieces(drawn("\n".join([edge, *rows, edge])), {name.replace("_", "-"): pieces[name] for name in pieces})


def dial(layout, walls="", **pieces):
    """A round maze of two rings: cell 0, then 1 to 6, then 7 to 18. The inner circle turns, and its one gap is at 1."""
    return with_pieces(read_layout(layout, f"0)1 0-2 0-3 0-4 0-5 0-6 {walls}", make_shape("polar", 2)), pieces)


def tower(upper, lower, stairs=()):
    """Two corridors, one above the other. The lower one's cells come first."""
    return read_layout(lower + upper, "", make_shape("square", (len(lower), 1)), 2, stairs)


def walk_to(level, *cells):
    """Step toward each of these cells in turn. None is a wait."""
    run = play(level, "")
    for cell in cells:
        run.act(8 if cell is None else level.maze.grid.side_towards(run.state.cell, cell))
    return run


def outcome(run):
    """Where the player is, or else how it ended."""
    return "won" if run.is_won else run.state.caught or run.state.cell


def places(run, kind):
    return [marker.cell for marker in run.level.markers(run.state) if marker.kind == kind]
