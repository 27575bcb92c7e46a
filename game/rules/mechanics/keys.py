"""Keys and their doors. A key opens every door of its shape, except an iron key, which is spent on one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

from game.language import phrase, tr
from game.maze import Maze
from game.rules.bit_sets import has_bit, is_bit_set_of, with_bit
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Kind, PlacedPiece, unmatched
from game.rules.site import Site
from game.rules.sketch import MisdrawnError, Sketch
from game.rules.turn import Mover, Turn

_KeyOrDoor = tuple[int, int]  # its cell and its shape
KeyState = tuple[int, int]  # a bit for each door opened, and a bit for each key taken

IRON = 4  # the shape that is spent; the others come before it
_MOST = 12  # keys, and doors


class KeyEvent(Enum):
    TAKEN = auto()
    DOOR_OPENED = auto()


def _reach(maze: Maze, walls: set[int]) -> list[int]:
    """The cells that the start reaches without entering these, nearest first."""
    reached, met = [maze.start], {maze.start, *walls, *maze.exits}
    for cell in reached:
        fresh = [beyond for beyond in maze.beyond(cell) if beyond not in met]
        met.update(fresh)
        reached += fresh
    return reached


def _choose_doors(site: Site, count: int) -> list[int]:
    """Along the route, each where it can't be walked round. The first stretch is left to find a key in."""
    maze, last_step = site.maze, site.route_cells[-2]
    doors = []
    for stretch in list(site.spread(count + 1))[1:]:
        corridors = [cell for cell, _ in stretch if len(maze.open_sides(cell)) == 2]
        for cell in corridors[:12]:
            # Nobody walks on through an exit, so the shut door is treated as one.
            if cell == last_step or not replace(maze, exits=(cell, *maze.exits)).reachable()[last_step]:
                doors.append(cell)
                break
    return doors


def _shapes(pieces: tuple[_KeyOrDoor, ...], bits: int) -> list[int]:
    return [shape for place, (_, shape) in enumerate(pieces) if has_bit(bits, place)]


@dataclass(frozen=True)
class Keys(Mechanic):
    keys: tuple[_KeyOrDoor, ...]
    doors: tuple[_KeyOrDoor, ...]
    is_remote: bool = False  # a door lifts, for everyone, once its key is taken

    name = "keys"
    role = Role.ERRAND
    code_number, placing_order, acting_order = 3, 40, 50
    letters: ClassVar = {"key": "abcdk", "door": "ABCDK"}
    most_braid = 30  # a door needs a place that can't be walked round
    endless_depth = 6
    is_fetched = True

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze = site.maze
        doors = _choose_doors(site, min(IRON, amount or 1 + maze.cells // 150))
        ends = set(site.dead_ends()) - set(site.route_cells)
        keys: list[int] = []
        reached_before: set[int] = set()
        for place in range(len(doors)):
            reached = _reach(maze, set(doors[place:]))
            options = [cell for cell in reached if cell in ends and cell not in keys]
            options = [cell for cell in options if cell not in reached_before] or options
            if not options:
                return None
            keys.append(site.rng.choice(options[len(options) // 2 :]))
            reached_before = set(reached)
        if not keys:
            return None
        key_pieces = tuple((cell, shape) for shape, cell in enumerate(keys))
        door_pieces = tuple((cell, shape) for shape, cell in enumerate(doors))
        return cls(key_pieces, door_pieces, is_remote=site.is_hunted)

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        keys: list[_KeyOrDoor] = []
        doors: list[_KeyOrDoor] = []
        for shape, (key, door) in enumerate(zip(*cls.letters.values(), strict=True)):
            key_cells, door_cells = sketch.cells(key), sketch.cells(door)
            if bool(key_cells) != bool(door_cells):
                raise MisdrawnError(
                    (key_cells + door_cells)[-1], tr("draw both key '{key}' and its door '{door}'.", key=key, door=door)
                )
            # The shapes that last are given out in order, whichever letters were used.
            given = IRON if shape == IRON else len({used for _, used in keys})
            keys += [(cell, given) for cell in key_cells]
            doors += [(cell, given) for cell in door_cells]
        return cls(tuple(keys), tuple(doors))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        shapes = range(IRON + 1)
        key = Kind(Layer.ITEM, variants=shapes, works="door", behind=phrase("This key is behind its own door."))
        return {"key": key, "door": Kind(Layer.ITEM, variants=shapes)}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        keys = tuple((piece.cells[0], piece.variant) for piece in pieces if piece.kind == "key")
        doors = tuple((piece.cells[0], piece.variant) for piece in pieces if piece.kind == "door")
        return cls(keys, doors)

    @classmethod
    def unfinished(cls, pieces: Sequence[PlacedPiece], maze: Maze) -> Mapping[PlacedPiece, str]:
        causes = {
            "key": tr("This key needs a door of the same shape."),
            "door": tr("This door needs a key of the same shape."),
        }
        return unmatched(pieces, causes)

    @classmethod
    def kit(cls, cells: int) -> str:
        return "aAbBkKK"

    @cached_property
    def _key_at(self) -> dict[int, int]:
        return {cell: place for place, (cell, _) in enumerate(self.keys)}

    @cached_property
    def _door_at(self) -> dict[int, int]:
        return {cell: place for place, (cell, _) in enumerate(self.doors)}

    def amount(self) -> int:
        return len(self.keys)

    def cells(self) -> Iterable[int]:
        return [cell for cell, _ in self.keys + self.doors]

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        pieces = self.keys + self.doors
        return (
            max(len(self.keys), len(self.doors)) <= _MOST
            and len(set(self.cells())) == len(pieces)
            and all(0 <= shape <= IRON for _, shape in pieces)
            and super().is_sound(maze)
        )

    def begin(self, maze: Maze) -> KeyState:
        return 0, 0

    def admits(self, own: Any, maze: Maze) -> bool:
        match own:
            case (opened, taken):
                return is_bit_set_of(opened, len(self.doors)) and is_bit_set_of(taken, len(self.keys))
        return False

    def _fits(self, own: KeyState, shape: int) -> bool:
        opened, taken = own
        spent = _shapes(self.doors, opened).count(IRON) if shape == IRON else 0
        return _shapes(self.keys, taken).count(shape) > spent

    def _lifts(self, own: KeyState, shape: int) -> bool:
        return self.is_remote and shape != IRON and self._fits(own, shape)

    def shut_doors(self, own: KeyState) -> list[_KeyOrDoor]:
        opened, _ = own
        unopened = [door for place, door in enumerate(self.doors) if not has_bit(opened, place)]
        return [(cell, shape) for cell, shape in unopened if not self._lifts(own, shape)]

    def held(self, own: KeyState) -> list[int]:
        """The shapes of the keys that are carried and still have a door to open."""
        opened, taken = own
        shapes = _shapes(self.keys, taken)
        for _ in range(min(shapes.count(IRON), _shapes(self.doors, opened).count(IRON))):
            shapes.remove(IRON)
        wanted = {shape for _, shape in self.shut_doors(own)}
        return [shape for shape in shapes if shape in wanted]

    def markers(self, own: KeyState, turn: Turn) -> list[Marker]:
        _, taken = own
        lying = [key for place, key in enumerate(self.keys) if not has_bit(taken, place)]
        keys = [Marker("key", cell, Layer.ITEM, shape) for cell, shape in lying]
        return keys + [Marker("door", cell, Layer.ITEM, shape) for cell, shape in self.shut_doors(own)]

    def barrable(self, maze: Maze) -> Iterable[int]:
        return self._door_at

    def allows(self, own: KeyState, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        door = self._door_at.get(beyond)
        if door is None or has_bit(own[0], door):
            return True
        _, shape = self.doors[door]
        if mover is Mover.PLAYER:
            return self._fits(own, shape)
        return self._lifts(turn.own_before(self.name), shape)  # lifting takes the rest of the move

    def on_enter(self, own: KeyState, turn: Turn) -> KeyState:
        opened, taken = own
        key = self._key_at.get(turn.cell)
        if key is not None and not has_bit(taken, key):
            turn.tell(KeyEvent.TAKEN, turn.cell, self.keys[key][1])
            return opened, with_bit(taken, key)
        door = self._door_at.get(turn.cell)
        if door is not None and not has_bit(opened, door):
            if not self._lifts(own, shape := self.doors[door][1]):
                turn.tell(KeyEvent.DOOR_OPENED, turn.cell, shape)
            return with_bit(opened, door), taken
        return own
