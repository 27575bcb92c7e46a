"""A maze as an undirected graph. It holds only numbers, so it is written line by line, with no tree in memory."""

import io

from game.maze import Maze

_KEYS = {"x": "double", "y": "double", "floor": "int", "role": "string"}


def write_graphml(maze: Maze) -> bytes:
    grid, out = maze.grid, io.StringIO()
    out.write('<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    keys = _KEYS | ({"underneath": "boolean"} if grid.crossings else {})
    out.writelines(f'<key id="{key}" for="node" attr.name="{key}" attr.type="{kind}"/>\n' for key, kind in keys.items())
    out.write('<graph edgedefault="undirected">\n')
    roles = {maze.start: "start", **dict.fromkeys(maze.exits, "exit")}
    for cell, (x, y) in enumerate(grid.centres(range(grid.cells)).round(4)):
        facts = {"x": x, "y": y, "floor": grid.floor_of(cell)} | ({"role": roles[cell]} if cell in roles else {})
        if grid.crossings and grid.is_underneath(cell):
            facts["underneath"] = "true"
        data = "".join(f'<data key="{key}">{value}</data>' for key, value in facts.items())
        out.write(f'<node id="{cell}">{data}</node>\n')
    out.writelines(f'<edge source="{cell}" target="{other}"/>\n' for cell, other in maze.edges())
    out.write("</graph>\n</graphml>\n")
    return out.getvalue().encode()
