"""Keys and their doors. A key is never spent, so none can be wasted on the wrong door.

The state has a bit for each key held, and above those a bit for each door opened.
"""

from dataclasses import dataclass
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, MisdrawnError, Site, Turn

_MOST = 4


def _reach(maze: Maze, walls: set[int]) -> list[int]:
    """The cells that the start reaches without entering these, nearest first."""
    reached, met = [maze.start], {maze.start, *walls, *maze.exits}
    for cell in reached:
        fresh = [beyond for beyond in maze.beyond(cell) if beyond not in met]
        met.update(fresh)
        reached += fresh
    return reached


@dataclass(frozen=True)
class Keys(Mechanic):
    keys: tuple[int, ...]
    doors: tuple[int, ...]

    name = "keys"
    title = "Keys"
    rule = "A door opens to the key of the same shape."
    letters = "abcdABCD"
    legend: ClassVar = {"key": "Key", "door": "Door for that key"}

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze, route = site.maze, site.route_cells
        doors = []
        for stretch in site.spread(min(_MOST, amount or 1 + maze.cells // 150) + 1):
            # A door can't be walked round if the way on is out of reach while it is shut.
            corridors = [cell for cell, _ in stretch if len(maze.open_sides(cell)) == 2][:12]
            doors += [next((c for c in corridors if route[-2] not in _reach(maze, {c})), None)]
        shut = [door for door in doors[1:] if door is not None]
        keys: list[int] = []
        ends, before = set(site.dead_ends()) - set(route), set[int]()
        for place in range(len(shut)):
            reached = _reach(maze, set(shut[place:]))
            options = [cell for cell in reached if cell in ends and cell not in keys]
            options = [cell for cell in options if cell not in before] or options
            if not options:
                return None
            keys.append(site.rng.choice(options[len(options) // 2 :]))
            before = set(reached)
        return cls(tuple(keys), tuple(shut)) if keys else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        used = [key for key in "abcd" if key in drawing or key.upper() in drawing]
        for key in used:
            if len(drawing.get(key, ())) != 1 or len(drawing.get(key.upper(), ())) != 1:
                drawn = [*drawing.get(key, ()), *drawing.get(key.upper(), ())]
                raise MisdrawnError(drawn[-1], f"draw key '{key}' once and its door '{key.upper()}' once.")
        return cls(tuple(drawing[key][0] for key in used), tuple(drawing[key.upper()][0] for key in used))

    def is_sound(self, maze: Maze) -> bool:
        return len(self.keys) == len(self.doors) <= _MOST and super().is_sound(maze)

    def held(self, own: int) -> list[int]:
        """The keys that are carried and still have a door to open."""
        return [key for key in range(len(self.keys)) if own >> key & 1 and not own >> _MOST + key & 1]

    def markers(self, own: int) -> list[Marker]:
        return [
            Marker(kind, cell, Layer.ITEM, key)
            for kind, cells, first_bit in (("key", self.keys, 0), ("door", self.doors, _MOST))
            for key, cell in enumerate(cells)
            if not own >> first_bit + key & 1
        ]

    def allows(self, own: int, cell: int, beyond: int) -> bool:
        return beyond not in self.doors or bool(own >> self.doors.index(beyond) & 1)

    def on_enter(self, own: int, turn: Turn) -> int:
        for kind, cells, first_bit in (("key", self.keys, 0), ("door", self.doors, _MOST)):
            if turn.cell in cells and not own & (bit := 1 << first_bit + cells.index(turn.cell)):
                turn.events.append(Event(kind, turn.cell, cells.index(turn.cell)))
                own |= bit
        return own
