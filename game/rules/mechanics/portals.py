"""Portals come in pairs, and work both ways. They stand in dead ends, so that none blocks a corridor."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, MisdrawnError, Site, Turn

_MOST = 4


@dataclass(frozen=True)
class Portals(Mechanic):
    pairs: tuple[tuple[int, int], ...]

    name = "portals"
    title = "Portals"
    rule = "Step into a portal to come out of its twin. One of them is a short cut."
    letters = "1234"
    legend: ClassVar = {"portal": "Portal to its twin"}

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze = site.maze
        out, home = maze.distances().tolist(), maze.distances(maze.exits[0]).tolist()
        direct, ends = out[maze.exits[0]], site.rng.shuffled(site.dead_ends())[:60]
        count = min(_MOST, amount or 1 + maze.cells // 120)
        pairs: list[tuple[int, int]] = []
        for near in ends:
            for far in ends:
                via = min(out[near] + home[far], out[far] + home[near])
                # The first pair saves something but not everything. The rest are red herrings.
                fits = via >= direct if pairs else direct // 2 <= via < direct - direct // 8
                is_free = not any(near in pair or far in pair for pair in pairs)
                if fits and is_free and len(pairs) < count and abs(out[near] - out[far]) > 3:
                    pairs.append((near, far))
        return cls(tuple(site.rng.shuffled(pairs))) if pairs else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        used = [digit for digit in cls.letters if digit in drawing]
        for digit in used:
            if len(drawing[digit]) != 2:
                raise MisdrawnError(drawing[digit][-1], f"draw portal '{digit}' exactly twice, once for each end.")
        return cls(tuple((drawing[digit][0], drawing[digit][1]) for digit in used))

    @cached_property
    def twins(self) -> dict[int, int]:
        return {**dict(self.pairs), **{far: near for near, far in self.pairs}}

    def is_sound(self, maze: Maze) -> bool:
        return len(self.twins) == 2 * len(self.pairs) <= 2 * _MOST and super().is_sound(maze)

    def markers(self, own: int) -> list[Marker]:
        return [Marker("portal", cell, Layer.FLOOR, place) for place, pair in enumerate(self.pairs) for cell in pair]

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.cell in self.twins:
            turn.cell = self.twins[turn.cell]
            turn.events.append(Event("portal", turn.cell))
        return own
