"""A level as it is stored: the maze itself and every placement, so that it outlives any generator."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, SerializerFunctionWrapHandler, TypeAdapter, ValidationError, model_serializer

from game.errors import ClewError, about, look_up, suggest
from game.formats.records import Count, StoredRecord, pack, unpack
from game.language import listed, sentences, tr
from game.maze import Grid, Maze
from game.maze.crossings import Crossing
from game.maze.grid import check_size
from game.maze.jit import Flags
from game.maze.shapes import make_shape
from game.rules.later_fields import later_defaults, without_piece_defaults
from game.rules.level import Level, State
from game.rules.mechanic import Mechanic, Own
from game.rules.mechanics import MECHANICS
from game.rules.size_limits import check_ruled_size

_JSON = TypeAdapter(dict[str, Any])


@cache
def _adapter(kind: Any) -> TypeAdapter[Mechanic]:
    return TypeAdapter(kind)


def fields_of(mechanic: Mechanic) -> dict[str, Any]:
    """Every field of a mechanic, as JSON values."""
    values = {field.name: without_piece_defaults(getattr(mechanic, field.name)) for field in fields(mechanic)}
    return dict(_JSON.dump_python(values, mode="json"))


def stored_fields(mechanic: Mechanic) -> dict[str, Any]:
    """The fields that have to be written down: all but the later ones that are at their defaults."""
    unset = {name for name, default in later_defaults(type(mechanic)).items() if getattr(mechanic, name) == default}
    return {name: value for name, value in fields_of(mechanic).items() if name not in unset}


def mechanic_from(kind: type[Mechanic], values: dict[str, Any], maze: Maze) -> Mechanic | None:
    """Build a mechanic from JSON values. Returns None if they are not its fields, or don't fit the maze."""
    try:
        mechanic = _adapter(kind).validate_python(values)
    except ValidationError:
        return None
    is_all_known = values.keys() <= {field.name for field in fields(kind)}
    return mechanic if is_all_known and mechanic.is_sound(maze) else None


def _read_mechanic(name: str, values: dict[str, Any], maze: Maze) -> Mechanic:
    kind = look_up(MECHANICS, name, "mechanic")
    if name != kind.name or not (mechanic := mechanic_from(kind, values, maze)):
        raise ClewError(tr("The file is damaged: the places of its {mechanic} don't fit its maze.", mechanic=kind.name))
    return mechanic


def with_pieces(level: Level, pieces: Mapping[str, dict[str, Any]]) -> Level:
    """Apply a level file's `pieces` table.

    Its fields replace those that the letters gave, and a mechanic that had no letters is added.
    """
    for name, values in pieces.items():
        kind, names = MECHANICS[name], [field.name for field in fields(MECHANICS[name])]
        drawn = next((fields_of(mechanic) for mechanic in level.mechanics if mechanic.name == name), {})
        check_ruled_size(level.maze.cells, [kind])
        if unknown := [field for field in values if field not in names]:
            raise ClewError(
                sentences(
                    tr("{name} has no field {field!r}.", name=name, field=unknown[0][:40]), suggest(unknown[0], names)
                )
            )
        if not (mechanic := mechanic_from(kind, drawn | values, level.maze)):
            raise ClewError(
                tr("{name} needs {fields}, with numbers and cells that fit this maze.", name=name, fields=listed(names))
            )
        level = level.without(name).plus(mechanic)
    return level


def _as_own(value: object) -> Own:
    if isinstance(value, list | tuple):
        return tuple(map(_as_own, value))
    if not isinstance(value, int):
        raise ClewError(tr("The save's position holds something that is not a number."))
    return value


def read_state(level: Level, cell: int, own: Sequence[object], caught: str) -> State:
    """Build a state from its JSON values. One that this level could not be in is refused."""
    maze, state = level.maze, State(cell, tuple(map(_as_own, own)), caught)
    has_all_parts = 0 <= cell < maze.cells and len(own) == len(level.mechanics)
    if not has_all_parts or not all(mechanic.admits(part, maze) for mechanic, part in level.owns(state)):
        raise ClewError(tr("The save's position doesn't fit its level."))
    return state


def _pack_flags(flags: Flags) -> str:
    return pack(np.packbits(flags).tobytes())


def _unpack_flags(text: str, count: int) -> Flags:
    bits = np.frombuffer(unpack(text, (count + 7) // 8), np.uint8)
    return np.unpackbits(bits, count=count).view(bool)


def _pack_crossings(grid: Grid) -> str:
    """A cell's byte is 0, or one more than a side by which a passage runs under it. The lower cells have no bytes."""
    uppers, sides = np.array(grid.crossings).T
    table = np.zeros(grid.per_floor - len(uppers), np.uint8)
    table[uppers] = sides + 1
    return pack(table.tobytes())


def _unpack_crossings(text: str, cells: int) -> list[Crossing]:
    table = np.frombuffer(unpack(text, cells), np.uint8)
    uppers = np.flatnonzero(table)
    return list(zip(uppers.tolist(), (table[uppers] - 1).tolist(), strict=True))


class LevelData(StoredRecord):
    """A level's maze and mechanics, as they are written in saves, replays and .json files."""

    shape: str
    size: tuple[Count, Count]
    floors: Count
    mask: str | None  # packed: a bit for each slot
    stairs: Annotated[tuple[Count, ...], Field(max_length=1000)]
    passages: str  # packed: a byte for each cell
    start: Count
    exits: Annotated[tuple[Count, ...], Field(min_length=1)]
    mechanics: dict[str, dict[str, Any]]
    crossings: str | None = None  # packed: a byte for each cell of a floor, as `_pack_crossings` explains
    # How a maze from elsewhere was drawn, for printing it.
    gaps: tuple[tuple[Count, Count], ...] | None = None
    solid: str | None = None  # packed: a bit for each slot

    @model_serializer(mode="wrap")
    def _without_defaults(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """No field of format 2 has a default, so a level that uses no later one is stored exactly as it was then."""
        declared = type(self).model_fields
        unset = {name for name, field in declared.items() if getattr(self, name) == field.default}
        return {name: value for name, value in serialize(self).items() if name not in unset}

    @classmethod
    def of(cls, level: Level) -> Self:
        maze, grid = level.maze, level.maze.grid
        return cls(
            shape=grid.shape.name,
            size=(grid.shape.width, grid.shape.height),
            floors=grid.floors,
            mask=None if grid.keep is None else _pack_flags(grid.keep),
            stairs=grid.stairs,
            passages=pack(maze.passages.tobytes()),
            start=maze.start,
            exits=maze.exits,
            mechanics={mechanic.name: stored_fields(mechanic) for mechanic in level.mechanics},
            crossings=_pack_crossings(grid) if grid.crossings else None,
            gaps=maze.gaps,
            solid=_pack_flags(np.isin(np.arange(grid.shape.slots), maze.solid)) if maze.solid else None,
        )

    def level(self) -> Level:
        if self.model_extra:  # An unknown field may affect play, so the level can't be built without it.
            field = next(iter(self.model_extra))[:40]
            raise ClewError(
                tr("The maze has a field {field!r} that this Clew doesn't know. Try updating Clew.", field=field)
            )
        shape = make_shape(self.shape, self.size)
        check_size(shape, self.floors)
        keep = None if self.mask is None else _unpack_flags(self.mask, shape.slots)
        solid = () if self.solid is None else tuple(np.flatnonzero(_unpack_flags(self.solid, shape.slots)).tolist())
        per_floor = shape.slots if keep is None else int(keep.sum())
        crossings = [] if self.crossings is None else _unpack_crossings(self.crossings, per_floor)
        per_floor += len(crossings)
        cells = per_floor * self.floors
        passages = np.frombuffer(unpack(self.passages, cells), np.uint8)
        if max(self.start, *self.exits) >= cells or any(foot + per_floor >= cells for foot in self.stairs):
            raise ClewError(tr("The file is damaged: its start, an exit or a stair is outside the maze."))
        if self.start in self.exits:
            raise ClewError(tr("The file is damaged: it starts on an exit."))
        grid = Grid(shape, self.floors, keep, self.stairs, crossings)
        with about(tr("The file is damaged")):
            maze = Maze(grid, passages, self.start, self.exits, gaps=self.gaps, solid=solid)
            maze.check_passages()
        mechanics = tuple(_read_mechanic(name, places, maze) for name, places in self.mechanics.items())
        check_ruled_size(cells, [type(mechanic) for mechanic in mechanics])
        return Level(maze, tuple(sorted(mechanics, key=lambda mechanic: mechanic.acting_order)))


def fingerprint(level: Level) -> str:
    """A hash that is the same for two levels only if they play the same.

    Results and saves are filed under it, so it never changes for a level that exists. If mazes gain a property that
    bears on play, add it to the digest only for a maze that uses it, as the mask is.
    """
    maze, grid = level.maze, level.maze.grid
    facts = grid.shape.name, grid.shape.label, grid.floors, sorted(grid.stairs), maze.start, sorted(maze.exits)
    placements = sorted((mechanic.name, mechanic.facts()) for mechanic in level.mechanics)
    digest = hashlib.sha256(repr((facts, placements)).encode() + maze.passages.tobytes())
    digest.update(b"" if grid.keep is None or grid.keep.all() else grid.keep.tobytes())
    if grid.crossings:  # The passages already say which way each tunnel runs.
        digest.update(repr([upper for upper, _ in grid.crossings]).encode())
    return digest.hexdigest()[:12]
