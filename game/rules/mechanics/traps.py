"""Spikes that fire on a steady beat. The state is the beat."""

from dataclasses import dataclass
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, Site, Turn

PERIOD = 4


@dataclass(frozen=True)
class Traps(Mechanic):
    traps: tuple[tuple[int, int], ...]  # cell, and the beat on which it fires

    name = "traps"
    title = "Traps"
    rule = "Spikes fire every fourth turn, and their dots count down. Never step on a last dot: wait."
    letters = "*"
    legend: ClassVar = {"trap": "Trap: first fires on this turn, then every 4th"}
    is_timed = True

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        count = amount or 2 + len(site.route) // 14
        stops = [stretch[0] for stretch in site.spread(count) if stretch]
        # Every other one is timed to catch a walker who has waited only where they had to.
        traps = {
            cell: (turn + place // 2 + place % 2 * (1 + site.rng.below(PERIOD - 1))) % PERIOD
            for place, (cell, turn) in enumerate(stops)
        }
        # As many again lie off the route, so that traps don't point the way.
        for cell in site.free(site.rng.below(site.maze.cells) for _ in range(count)):
            if len(site.maze.open_sides(cell)) > 1:
                traps.setdefault(cell, site.rng.below(PERIOD))
        return cls(tuple(traps.items())) if traps else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        return cls(tuple((cell, place % PERIOD) for place, cell in enumerate(drawing["*"])))

    def is_sound(self, maze: Maze) -> bool:
        return all(0 <= beat < PERIOD for _, beat in self.traps) and super().is_sound(maze)

    def markers(self, own: int) -> list[Marker]:
        return [Marker("trap", cell, Layer.FLOOR, (beat - own) % PERIOD) for cell, beat in self.traps]

    def on_turn(self, own: int, turn: Turn) -> int:
        own = (own + 1) % PERIOD
        if (turn.cell, own) in self.traps:
            turn.events.append(Event("trap", turn.cell))
            turn.catch("the spikes")
        return own
