"""The doors and gates of a board, what they guard, and ways to make a maze respect them."""

from dataclasses import replace

from game.editor.filling.carving import Carver
from game.editor.filling.rooms import parts_of
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, is_paired, operates, place_of, set_walls, walls_of
from game.making.checks.problems import reachable_by_walls
from game.maze import NONE
from game.maze.rng import Rng
from game.rules.placed import PlacedPiece
from game.rules.sketch import Gap, gap_between


class Barriers:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._openers = [piece for piece in board.pieces if kind_of(piece).works and not is_paired(piece)]
        self._all = [piece for piece in board.pieces if any(operates(opener, piece) for opener in self._openers)]
        self._guarded = {barrier: beyond for barrier in self._all if (beyond := self._beyond(board, barrier))}

    def _gaps(self, barrier: PlacedPiece) -> list[Gap]:
        place = place_of(barrier)
        if place.is_gap:
            return [place.gap]
        neighbours = self._board.grid.neighbours[place.cell].tolist()
        return [gap_between(place.cell, other) for other in neighbours if other != NONE]

    def _beyond(self, board: Board, barrier: PlacedPiece) -> set[int]:
        """Find the exits and gems that can be reached only through this barrier."""
        level, start = board.partial_level, [board.maze.start]
        shut = replace(level, maze=set_walls(level.maze, self._gaps(barrier), is_wall=True))
        return (reachable_by_walls(level, start) - reachable_by_walls(shut, start)) & (level.exits | level.prizes)

    def still_guard(self, board: Board) -> bool:
        """Whether each barrier still shuts away, on this board, everything that it did on the author's."""
        return all(self._beyond(board, barrier) >= beyond for barrier, beyond in self._guarded.items())

    def flanking_walls(self) -> set[Gap]:
        """Find the walls without which a player could walk round a barrier."""
        maze, shut = self._board.maze, {gap for barrier in self._guarded for gap in self._gaps(barrier)}
        if not shut:
            return set()
        openings = {(cell, other) for cell, other in maze.edges().tolist()}
        parts = parts_of(maze.cells, openings - shut)
        part_of = {cell: number for number, part in enumerate(parts) for cell in part}
        return {(cell, other) for cell, other in walls_of(maze) if part_of[cell] != part_of[other]}

    def lay_way_through(self, carver: Carver, avoided: set[int], rng: Rng) -> None:
        """Lay a path to the exit that passes through each barrier in turn, with its key or plate on the near side."""
        maze, openers = self._board.maze, list(self._openers)
        if not self._all or not maze.exits:
            return
        near_side, taken = {maze.start}, {maze.start, *avoided, *(cell for one in self._all for cell in one.cells)}
        for barrier in rng.shuffled(self._all):
            for opener in [opener for opener in openers if operates(opener, barrier)]:
                openers.remove(opener)
                near_side.update(carver.lay(near_side, opener.cells[0], taken))
                taken |= near_side
            sides = rng.shuffled(barrier.cells)
            if path := carver.lay(near_side, sides[0], taken):
                taken.update(path)
                near_side = {sides[-1]}
        carver.lay(near_side, maze.exits[0], taken)
