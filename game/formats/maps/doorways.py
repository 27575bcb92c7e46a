"""People draw a door in the gap in a wall, but in play it stands on a cell."""

from collections.abc import Container
from dataclasses import replace

from game.making.sketching import CELL_LETTERS
from game.maze import NONE, Maze
from game.rules.sketch import Gap

# A door is the capital of the letter that opens it.
DOOR_LETTERS = "".join(
    letter for letter, kind in CELL_LETTERS.items() if letter.isupper() and CELL_LETTERS.get(letter.lower()) is kind
)


def _is_only_way_in(maze: Maze, near: int, far: int) -> bool:
    passages = maze.passages.copy()
    passages[near] ^= 1 << maze.grid.side_towards(near, far)
    passages[far] ^= 1 << maze.grid.side_towards(far, near)
    return bool(replace(maze, passages=passages).distances()[far] == NONE)


def cell_for_door(maze: Maze, gap: Gap, taken: Container[int]) -> int | None:
    """A free cell beside the gap, on which a door bars that way and no other. None if there is no such cell."""
    near, far = sorted(gap, key=maze.distances().item)
    places = [cell for cell in (far, near) if len(maze.open_sides(cell)) <= 2 and cell not in maze.exits]
    if _is_only_way_in(maze, near, far):
        places.append(far)
    return next((cell for cell in places if cell not in taken and cell != maze.start), None)
