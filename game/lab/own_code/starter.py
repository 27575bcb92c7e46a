"""The file that "New algorithm" writes. Its comments are in the player's language."""

from pathlib import Path

from game.language import tr
from game.storage.exports import export_file

_TEMPLATE = """\
# {welcome}


def solve(maze):
    # {solve}
    routes = [[maze.start]]
    seen = {{maze.start}}
    while routes:
        # {try_solve}
        route = routes.pop()
        cell = route[-1]
        yield cell
        if cell in maze.exits:
            return route
        for step in maze.beyond(cell):
            if step not in seen:
                seen.add(step)
                routes.append(route + [step])
    return None


def carve(maze, random):
    # {carve}
    growing = [0]
    seen = {{0}}
    while growing:
        # {try_carve}
        cell = growing[-1]
        around = maze.neighbours(cell)
        new = [n for n in around if n not in seen]
        if new:
            step = random.choice(new)
            yield cell, step
            seen.add(step)
            growing.append(step)
        else:
            growing.remove(cell)
"""


def starter_text() -> str:
    return _TEMPLATE.format(
        welcome=tr("Change this file and save it. Clew runs it again."),
        solve=tr("Yield each cell that you visit, and return the path."),
        try_solve=tr("Try pop(0), which takes the oldest route."),
        carve=tr("Yield two neighbours to open the wall between them."),
        try_carve=tr("Try random.choice(growing)."),
    )


def write_starter() -> Path:
    """Write a new file, under a name that no file has."""
    return export_file("algorithm", ".py", starter_text().encode())
