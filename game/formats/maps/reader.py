"""Making a level of a drawing in Clew's own signs: in blocks, with posts and walls, or as a map of tiles."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from game.errors import ClewError, located
from game.formats.maps.doorways import DOOR_LETTERS, cell_for_door
from game.formats.maps.posts import posts_as_blocks
from game.formats.maps.sign_conventions import (
    NO_MAZE,
    OWN_EXITS,
    OWN_FLOORS,
    OWN_MARKERS,
    OWN_STARTS,
    OWN_WALLS,
    POST_ROW,
)
from game.formats.maps.sign_grid import SignGrid, Spot, filled_rows
from game.formats.maps.wall_patterns import (
    MAX_MARKS,
    as_drawn,
    between_cells,
    grid_of_blocks,
    grid_of_tiles,
    has_outer_wall,
    is_block_lattice,
    missing_post,
    ragged_rows,
    rim_gaps,
    unmarked_ends,
)
from game.language import phrase, sentences, tr
from game.making.sketching import CELL_LETTERS, GAP_LETTERS, START_LETTERS, level_of
from game.maze import NONE, Maze
from game.rules.level import Level
from game.rules.sketch import Gap, MisdrawnError, Sketch, gap_between

_LETTERS = "".join([*START_LETTERS, *CELL_LETTERS, *GAP_LETTERS])

Note = Callable[[str], object]  # is told of each guess that may not be what the author meant


def read_drawn_map(text: str, note: Note = lambda _: None, as_tiles: bool = False) -> Level:
    """A level file's map, which may also use the mechanics' letters."""
    try:
        return LevelBuilder(picture_of_map(text), note, is_map=True, as_tiles=as_tiles).level()
    except _NoCellForDoorError as error:
        note(str(error))
        return read_drawn_map(text, note, as_tiles=True)


def picture_of_map(text: str) -> SignGrid:
    """A level file's map in blocks or tiles. An unknown sign is refused."""
    rows = filled_rows(text)
    if not rows:
        raise ClewError(tr(NO_MAZE))
    picture = SignGrid.of(rows)
    if re.match(POST_ROW, rows[0][1]):
        picture = posts_as_blocks(picture, OWN_MARKERS + _LETTERS)
    known = picture.any_of(OWN_WALLS + OWN_FLOORS + OWN_MARKERS + _LETTERS)
    cause = phrase(
        "{sign!r} is not part of a maze. Use '#' for wall, a space or '.' for floor, S, E and the items {items}."
    )
    picture.refuse_any(~known, cause, items=" ".join(_LETTERS))
    return picture


class NoRouteError(ClewError):
    """The maze was read, but no exit can be reached from its start."""


class _NoCellForDoorError(ClewError):
    """A door between two cells has no cell to stand on, so the map has to be read as tiles."""


class LevelBuilder:
    """Builds a level from a drawing in Clew's own signs. `is_map` says that it comes from a level file."""

    def __init__(
        self, picture: SignGrid, note: Note, is_map: bool, as_tiles: bool = False, has_gaps: bool = True
    ) -> None:
        """`has_gaps` is whether floor on the rim of a map of tiles may stand for an end."""
        self._picture, self._note, self._is_map = picture, note, is_map
        self._walls = picture.any_of(OWN_WALLS)
        marks = ~picture.any_of(OWN_WALLS + OWN_FLOORS)
        if marks.sum() > MAX_MARKS:
            raise ClewError(tr("The maze has more than the limit of {limit:,} markers.", limit=MAX_MARKS))
        self.is_block = not as_tiles and is_block_lattice(self._walls)
        if not as_tiles and (post := missing_post(self._walls)):
            note(located(picture.place(*post), tr("this corner has no post, so every character is read as a cell.")))
        may_be_in_gaps = picture.any_of("".join(GAP_LETTERS) + DOOR_LETTERS)
        if self.is_block and (strays := between_cells(marks & ~may_be_in_gaps)):
            self.is_block = False
            note(
                located(
                    picture.place(*strays[0]), tr("this letter is between cells, so every character is read as a cell.")
                )
            )
        self._tile_ends: list[Spot] = []
        if not self.is_block:
            if has_gaps:
                starts = picture.any_of(OWN_STARTS + "".join(START_LETTERS))
                self._tile_ends = unmarked_ends(self._walls, starts, picture.any_of(OWN_EXITS))
            self._refuse_ragged_rows()
        self._grid, self._passages = grid_of_blocks(self._walls) if self.is_block else grid_of_tiles(self._walls)

        self.start_from = self.exit_from = "mark"  # or "gap", or "corner"
        self.guesses: list[str] = []  # its notes about ends that it put in corners
        self._start: int | None = None
        self._exits: list[int] = []
        self._letters: dict[int, str] = {}
        self._gap_letters: dict[Gap, str] = {}
        self._doors_in_gaps: list[Spot] = []
        self._spots: dict[int, Spot] = {}  # where each marked cell is drawn
        self._gap_spots: dict[int, Spot] = {}  # for each cell, a marked gap beside it
        for row, column in np.argwhere(marks).tolist():
            self._read_mark(str(picture.signs[row, column]), (row, column))

    def _refuse_ragged_rows(self) -> None:
        # A block maze that has lost or gained a character would otherwise pass for a different, valid map.
        usual, rows = ragged_rows(self._picture, self._tile_ends)
        if rows:
            width = self._picture.widths[rows[0]]
            cause = tr("this row is {width} characters wide, but the others are {usual}.", width=width, usual=usual)
            self._picture.refuse(rows[0], min(width, usual), cause)

    def _cell_at(self, spot: Spot) -> int:
        row, column = spot
        if self.is_block:  # a marker in the outer wall means the cell just inside
            shape = self._grid.shape
            row, column = min(row // 2, shape.height - 1), min(column // 2, shape.width - 1)
        if (cell := self._grid.cell_at(column + 0.5, row + 0.5)) == NONE:
            self._picture.refuse(*spot, tr("there is only wall behind this opening."))
        return cell

    def _is_between_cells(self, spot: Spot) -> bool:
        (row, column), (height, width) = spot, self._walls.shape
        return 0 < row < height - 1 and 0 < column < width - 1 and row % 2 != column % 2

    def _gap_at(self, spot: Spot) -> Gap:
        row, column = spot
        if not self.is_block or not self._is_between_cells(spot):
            self._picture.refuse(
                *spot,
                tr(
                    "a gate goes where a wall could be, between two cells of a map in blocks. "
                    "Such a map has '#' at every"
                    " corner of every cell."
                ),
            )
        before = (row, column - 1) if row % 2 else (row - 1, column)
        return gap_between(self._cell_at(before), self._cell_at(spot))

    def _read_mark(self, sign: str, spot: Spot) -> None:
        if sign in GAP_LETTERS:
            gap = self._gap_at(spot)
            self._gap_letters[gap] = sign
            self._gap_spots |= dict.fromkeys(gap, spot)
            return
        if sign in DOOR_LETTERS and self.is_block and self._is_between_cells(spot):
            self._doors_in_gaps.append(spot)
            return
        cell = self._cell_at(spot)
        self._spots[cell] = spot
        if sign in OWN_STARTS or sign in START_LETTERS:
            if self._start is not None:
                self._picture.refuse(*spot, tr("this is a second start. A maze has one S."))
            self._start = cell
        if sign in OWN_EXITS:
            self._exits.append(cell)
        elif sign not in OWN_STARTS:
            if cell in self._letters:
                self._picture.refuse(*spot, tr("a cell can hold only one letter."))
            self._letters[cell] = sign

    def _maze(self) -> Maze:
        """Ends that aren't marked are at the gaps in the outer wall, or failing that, in the corners."""
        openings = map(self._cell_at, rim_gaps(self._walls) if self.is_block else self._tile_ends)
        gaps = [cell for cell in openings if cell not in self._spots]
        start, exits = self._start, self._exits
        if start is None:
            missing = 1 if exits else 2
            start = gaps[0] if len(gaps) == missing else 0
            self.start_from = "gap" if start in gaps else "corner"
            if start not in gaps:
                self._note_corner(tr("There is no S, so the start is in a corner."), tr("--start chooses another."))
        if not exits:
            exits = [gap for gap in gaps if gap != start] or [self._grid.cells - 1]
            self.exit_from = "gap" if exits[0] in gaps else "corner"
            if exits[0] not in gaps:
                self._note_corner(tr("There is no E, so the exit is in a corner."), tr("--exit chooses another."))
        self._note_stray_exit()
        if start in exits:
            self._picture.refuse(
                *self.spot_of(start), tr("the start and the exit are the same cell. Mark both S and E.")
            )
        return Maze(self._grid, self._passages, start, tuple(dict.fromkeys(exits)))

    def _note_corner(self, fact: str, advice: str) -> None:
        self.guesses.append(fact if self._is_map else sentences(fact, advice))
        self._note(self.guesses[-1])

    def _note_stray_exit(self) -> None:
        """Someone who draws both E and g may have meant the g as a gem or a guard, and not as a second exit."""
        spots = [self._spots[cell] for cell in self._exits]
        signs = [str(self._picture.signs[spot]) for spot in spots]
        usual = "E" if "E" in signs else next(iter(signs), "")
        strays = [spot for spot, sign in zip(spots, signs, strict=True) if sign != usual]
        is_plainly_meant = set(signs) == {"E"}  # as Clew itself writes several exits
        if len(spots) > 1 and not is_plainly_meant:
            place = self._picture.place(*(strays[0] if strays else spots[1]))
            self._note(
                located(
                    place, tr("this is one of {count} exits. Every E and G, in either case, is one.", count=len(spots))
                )
            )

    def _place_doors(self, maze: Maze) -> None:
        for spot in self._doors_in_gaps:
            cell = cell_for_door(maze, self._gap_at(spot), self._letters)
            if cell is None:
                cause = tr("this door has no free cell beside it to stand on, so every character is read as a cell.")
                raise _NoCellForDoorError(located(self._picture.place(*spot), cause))
            self._letters[cell], self._spots[cell] = str(self._picture.signs[spot]), spot

    def spot_of(self, cell: int) -> Spot:
        (x, y), scale = self._grid.centre(cell), 2 if self.is_block else 1
        return self._spots.get(cell) or self._gap_spots.get(cell) or (int(y * scale), int(x * scale))

    def _why_no_route(self, maze: Maze) -> str:
        """Blame the end from which fewer cells can be reached, since that is the one that looks shut in."""
        start_room, exit_room = ((maze.distances(end) != NONE).sum() for end in (maze.start, maze.exits[0]))
        if start_room < exit_room:
            cell, cause = maze.start, tr("the start is sealed in, so there is no route from it to the exit.")
        else:
            cell, cause = maze.exits[0], tr("this exit is walled off, so there is no route to it from the start.")
        if "corner" in (self.start_from, self.exit_from) and not self._is_map:
            cause = sentences(
                cause, tr("An end that has no mark is taken to be in a corner, unless you give --start or --exit.")
            )
        return located(self._picture.place(*self.spot_of(cell)), cause)

    def level(self) -> Level:
        maze = self._maze()
        self._place_doors(maze)
        if not self._letters and (maze.distances()[list(maze.exits)] == NONE).all():
            if not self._is_map:
                raise NoRouteError(self._why_no_route(maze))
            self._note(self._why_no_route(maze))  # a level file may be unfinished, or have pieces that open a way
        if not self._is_map:
            maze = as_drawn(maze, self._walls, self.is_block)
        elif self.is_block or has_outer_wall(self._walls):
            # A map with a closed border gets None, and so is printed with a gap at each end.
            maze = replace(maze, gaps=as_drawn(maze, self._walls, self.is_block).gaps or None)
        try:
            return level_of(Sketch(maze, self._letters, self._gap_letters))
        except MisdrawnError as error:
            self._picture.refuse(*self.spot_of(error.cell), str(error))
