"""Writing a maze cell by cell, as other programs do. A maze here is an array of walls: [row, column, N E S W]."""

import json
from functools import partial

import numpy as np

from game.maze.shapes.square import EAST, NORTH, SOUTH, WEST

COMPASS, BOX = ("north", "east", "south", "west"), ("top", "right", "bottom", "left")


def walls_of(maze):
    passages = maze.passages.reshape(maze.grid.shape.height, maze.grid.shape.width)
    return np.stack([passages >> side & 1 == 0 for side in (NORTH, EAST, SOUTH, WEST)], axis=-1)


def numbers(flags, order="NESW"):
    return sum(flags[..., "NESW".index(side)].astype(int) << bit for bit, side in enumerate(order)).tolist()


def rows(entry, between):
    return lambda table: "".join(between.join(map(entry.format, row)) + "\n" for row in table)


NUMBER_STYLES = {
    "hex": rows("{:X}", ""),
    "lower case": rows("{:x}", ""),
    "spaced hex": rows("{:X}", " "),
    "two hex digits": rows("{:02x}", " "),
    "binary": rows("{:04b}", " "),
    "commas": rows("{}", ","),
    "semicolons": rows("{}", ";"),
    "tabs": rows("{}", "\t"),
    "aligned": rows("{:2}", " "),
    "floats": rows("{:.18e}", " "),
    "JSON": json.dumps,
    "indented JSON": lambda table: json.dumps({"maze": table}, indent=2),
    "NumPy": lambda table: str(np.array(table)),
    "C": lambda table: "int maze[][] = {\n" + "".join(f"  {{{', '.join(map(hex, row))}}},\n" for row in table) + "};\n",
}


def _named(names, kind=bool):
    return lambda flags: dict(zip(names, map(kind, flags), strict=True))


CELL_STYLES = {
    "compass": _named(COMPASS),
    "capitals": _named("NESW", int),
    "up and down": _named(("Up", "Right", "Down", "Left")),
    "topWall": _named([f"{side}Wall" for side in BOX]),
    "wall_north": lambda flags: _named([f"wall_{side}" for side in COMPASS])(flags) | {"visited": True},
    "under walls": lambda flags: {"walls": _named(BOX)(flags)},
    "a list under walls": lambda flags: {"visited": False, "walls": flags},
    "a list in pairs": lambda flags: {"walls": [flags[side] for side in (0, 2, 1, 3)]},
    "a number under walls": lambda flags: {"walls": sum(flag << bit for bit, flag in enumerate(flags))},
    "names under walls": lambda flags: {"walls": [side for side, flag in zip("NESW", flags, strict=True) if flag]},
    "true for open": lambda flags: _named(COMPASS)([not flag for flag in flags]),
    "under passages": lambda flags: {"passages": _named("nesw")([not flag for flag in flags])},
}


def _flat(row_key, column_key, cells, first=0):
    return [
        {column_key: x + first, row_key: y + first, **cell} for y, row in enumerate(cells) for x, cell in enumerate(row)
    ]


ARRANGEMENTS = {
    "rows": lambda cells: cells,
    "under a key": lambda cells: {"version": 1, "size": [len(cells), len(cells[0])], "grid": cells},
    "flat with a width": lambda cells: {"width": len(cells[0]), "cells": [cell for row in cells for cell in row]},
    "x and y": partial(_flat, "y", "x"),
    "backwards": lambda cells: _flat("row", "col", cells)[::-1],
    "from 1": partial(_flat, "row", "column", first=1),
}


def objects(walls, style="compass"):
    return [list(map(CELL_STYLES[style], row)) for row in walls.tolist()]
