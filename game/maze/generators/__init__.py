"""The registry of generators. Share codes store a place in it: add to the end only."""

from game.maze.generators import (
    aldous_broder,
    backtracker,
    binary_tree,
    division,
    eller,
    growing_tree,
    hunt_and_kill,
    hybrid,
    kruskal,
    prim,
    prim_walls,
    sidewinder,
    wilson,
)
from game.maze.generators.base import Generator
from game.maze.shapes.base import Shape

GENERATORS: dict[str, Generator] = {
    generator.name: generator
    for generator in (
        backtracker.GENERATOR,
        prim.GENERATOR,
        prim_walls.GENERATOR,
        kruskal.GENERATOR,
        division.GENERATOR,
        hybrid.GENERATOR,
        wilson.GENERATOR,
        aldous_broder.GENERATOR,
        hunt_and_kill.GENERATOR,
        growing_tree.GENERATOR,
        eller.GENERATOR,
        sidewinder.GENERATOR,
        binary_tree.GENERATOR,
    )
}


def generators_for(shape: Shape, floors: int = 1, masked: bool = False, woven: bool = False) -> list[str]:
    return [name for name, generator in GENERATORS.items() if not generator.objection(shape, floors, masked, woven)]
