"""Reading mazes drawn as text: in blocks, with posts and walls, or as a map of tiles."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from game.errors import ClewError
from game.formats.doorways import DOOR_LETTERS, cell_for_door
from game.formats.text_picture import Picture, Rows, filled_rows, without_captions
from game.making.sketching import CELL_LETTERS, GAP_LETTERS, START_LETTERS, level_of
from game.maze import NONE, Grid, Maze
from game.maze.flood import all_open
from game.maze.jit import Bytes, Cells, Flags
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.sketch import Gap, MisdrawnError, Sketch, gap_between

_WALLS, _FLOORS, _STARTS, _EXITS, _POSTS = "#█", " .", "Ss", "EeGg", "+oO"
_MARKERS = _STARTS + _EXITS
_POST_ROW = r"^\s*[+oO][-\sSsEeGg]+[+oO]"
_BLOCK_ROW = rf"[{_WALLS}]|^(?!.*[{_MARKERS}]{{2}})[{_FLOORS}{_MARKERS}]+$"  # a row of tiles may have no wall
_WORDS = r"(?![SsEeGgOo]+\b)\b[^\W_]{2}|#\s*\d"
_LETTERS = "".join([*START_LETTERS, *CELL_LETTERS, *GAP_LETTERS])
_BLOCKS_NEED = "Such a map has '#' at every corner of every cell."
MAX_MARKS = 20_000

Spot = tuple[int, int]  # row and column in a picture
Note = Callable[[str], object]  # hears of readings that are lawful, but may not be what was meant


def read_text_maze(text: str, note: Note = lambda _: None) -> Level:
    """A maze file, which may have a title above and notes below."""
    rows = filled_rows(text)
    styles = [without_captions(rows, signs, _WORDS) for signs in (_POST_ROW, _BLOCK_ROW)]
    return _Reader(max(styles, key=len), "", note).level()


def read_drawn_map(text: str, note: Note = lambda _: None, as_tiles: bool = False) -> Level:
    """A level file's map, which may also use the mechanics' letters."""
    try:
        return _Reader(filled_rows(text), _LETTERS, note, as_tiles).level()
    except _NoCellForDoorError as error:
        note(str(error))
        return read_drawn_map(text, note, as_tiles=True)


def picture_of_map(text: str) -> Picture:
    return _picture_of(filled_rows(text), _LETTERS)


class _NoCellForDoorError(ClewError):
    """Only as tiles can the map be played as it is drawn."""


def _picture_of(rows: Rows, letters: str) -> Picture:
    """In block style or as tiles, with no sign that means nothing."""
    if not rows:
        raise ClewError("There is no maze here. Draw its walls with '#', or with '+', '-' and '|'.")
    picture = Picture.of(rows)
    if re.match(_POST_ROW, rows[0][1]):
        picture = _posts_as_blocks(picture, _MARKERS + letters)
    known = picture.any_of(_WALLS + _FLOORS + _MARKERS + letters)
    signs = "'#' for wall, a space or '.' for floor, S and E"
    items = f"Items are {' '.join(letters)}" if letters else "Items need a .toml level"
    picture.refuse_any(~known, f"{{}} is not part of a maze. Use {signs}. {items}.")
    return picture


class _Reader:
    def __init__(self, rows: Rows, letters: str, note: Note, as_tiles: bool = False) -> None:
        self._picture = picture = _picture_of(rows, letters)
        self._note, self._is_map = note, bool(letters)
        self._walls = picture.any_of(_WALLS)
        marks = ~picture.any_of(_WALLS + _FLOORS)
        if marks.sum() > MAX_MARKS:
            raise ClewError(f"The maze has more than the limit of {MAX_MARKS:,} markers.")
        self._is_block = not as_tiles and _is_block_lattice(self._walls)
        if not as_tiles and (post := _missing_post(self._walls)):
            note(f"{picture.place(*post)}: this corner has no post, so every character is read as a cell.")
        may_be_in_gaps = picture.any_of("".join(GAP_LETTERS) + DOOR_LETTERS)
        if self._is_block and (strays := _between_cells(marks & ~may_be_in_gaps)):
            self._is_block = False
            note(f"{picture.place(*strays[0])}: this letter is between cells, so every character is read as a cell.")
        self._tile_ends = [] if self._is_block else _unmarked_ends_of_tiles(picture, self._walls)
        if not self._is_block:
            _refuse_ragged_rows(picture, self._tile_ends)
        self._grid, self._passages = _blocks(self._walls) if self._is_block else _tiles(self._walls)

        self._start: int | None = None
        self._exits: list[int] = []
        self._letters: dict[int, str] = {}
        self._gap_letters: dict[Gap, str] = {}
        self._doors_in_gaps: list[Spot] = []
        self._spots: dict[int, Spot] = {}  # where each marked cell is drawn
        self._gap_spots: dict[int, Spot] = {}  # for each cell, a marked gap beside it
        for row, column in np.argwhere(marks).tolist():
            self._read_mark(str(picture.signs[row, column]), (row, column))

    def _cell_at(self, spot: Spot) -> int:
        row, column = spot
        if self._is_block:  # a marker in the outer wall means the cell just inside
            shape = self._grid.shape
            row, column = min(row // 2, shape.height - 1), min(column // 2, shape.width - 1)
        if (cell := self._grid.cell_at(column + 0.5, row + 0.5)) == NONE:
            self._picture.refuse(*spot, "there is only wall behind this opening.")
        return cell

    def _is_between_cells(self, spot: Spot) -> bool:
        (row, column), (height, width) = spot, self._walls.shape
        return 0 < row < height - 1 and 0 < column < width - 1 and row % 2 != column % 2

    def _gap_at(self, spot: Spot) -> Gap:
        row, column = spot
        if not self._is_block or not self._is_between_cells(spot):
            self._picture.refuse(
                *spot, "a gate goes where a wall could be, between two cells of a map in blocks. " + _BLOCKS_NEED
            )
        before = (row, column - 1) if row % 2 else (row - 1, column)
        return gap_between(self._cell_at(before), self._cell_at(spot))

    def _read_mark(self, sign: str, spot: Spot) -> None:
        if sign in GAP_LETTERS:
            gap = self._gap_at(spot)
            self._gap_letters[gap] = sign
            self._gap_spots |= dict.fromkeys(gap, spot)
            return
        if sign in DOOR_LETTERS and self._is_block and self._is_between_cells(spot):
            self._doors_in_gaps.append(spot)
            return
        cell = self._cell_at(spot)
        self._spots[cell] = spot
        if sign in _STARTS or sign in START_LETTERS:
            if self._start is not None:
                self._picture.refuse(*spot, "this is a second start. A maze has one S.")
            self._start = cell
        if sign in _EXITS:
            self._exits.append(cell)
        elif sign not in _STARTS:
            if cell in self._letters:
                self._picture.refuse(*spot, "a cell can hold only one letter.")
            self._letters[cell] = sign

    def _maze(self) -> Maze:
        """Ends that aren't marked are at the gaps in the outer wall, or failing that, in the corners."""
        openings = map(self._cell_at, _gaps(self._walls) if self._is_block else self._tile_ends)
        gaps = [cell for cell in openings if cell not in self._spots]
        start, exits = self._start, self._exits
        if start is None:
            unmarked_ends = 1 if exits else 2
            start = gaps[0] if len(gaps) == unmarked_ends else 0
            if start not in gaps:
                self._note("There is no S, so the start is in a corner.")
        if not exits:
            exits = [gap for gap in gaps if gap != start] or [self._grid.cells - 1]
            if exits[0] not in gaps:
                self._note("There is no E, so the exit is in a corner.")
        self._note_stray_exit()
        if start in exits:
            self._picture.refuse(*self._spot_of(start), "the start and the exit are the same cell. Mark both S and E.")
        return Maze(self._grid, self._passages, start, tuple(dict.fromkeys(exits)))

    def _note_stray_exit(self) -> None:
        spots = [self._spots[cell] for cell in self._exits]
        signs = [str(self._picture.signs[spot]) for spot in spots]
        usual = "E" if "E" in signs else next(iter(signs), "")
        strays = [spot for spot, sign in zip(spots, signs, strict=True) if sign != usual]
        is_plainly_meant = self._is_map and set(signs) == {"E"}  # as Clew itself writes several exits
        if len(spots) > 1 and not is_plainly_meant:
            place = self._picture.place(*(strays[0] if strays else spots[1]))
            self._note(f"{place}: this is one of {len(spots)} exits. Every E and G, in either case, is one.")

    def _hang_doors(self, maze: Maze) -> None:
        for spot in self._doors_in_gaps:
            cell = cell_for_door(maze, self._gap_at(spot), self._letters)
            if cell is None:
                cause = "this door has no free cell beside it to stand on, so every character is read as a cell."
                raise _NoCellForDoorError(f"{self._picture.place(*spot)}: {cause}")
            self._letters[cell], self._spots[cell] = str(self._picture.signs[spot]), spot

    def _spot_of(self, cell: int) -> Spot:
        (x, y), scale = self._grid.centre(cell), 2 if self._is_block else 1
        return self._spots.get(cell) or self._gap_spots.get(cell) or (int(y * scale), int(x * scale))

    def level(self) -> Level:
        maze = self._maze()
        self._hang_doors(maze)
        if not self._letters and (maze.distances()[list(maze.exits)] == NONE).all():
            cause = "this exit is walled off, so there is no route to it from the start."
            if not self._is_map:
                self._picture.refuse(*self._spot_of(maze.exits[0]), cause)
            # A level file may be unfinished, or have pieces that open a way.
            self._note(f"{self._picture.place(*self._spot_of(maze.exits[0]))}: {cause}")
        try:
            return level_of(Sketch(maze, self._letters, self._gap_letters))
        except MisdrawnError as error:
            self._picture.refuse(*self._spot_of(error.cell), str(error))


def _is_block_lattice(walls: Flags) -> bool:
    """Cells in the odd rows and columns, a post at every corner, and a filled cell walled in all round."""
    if walls.shape[0] % 2 == 0 or walls.shape[1] % 2 == 0 or min(walls.shape) < 3 or not walls[::2, ::2].all():
        return False
    walled_in = walls[:-1:2, 1::2] & walls[2::2, 1::2] & walls[1::2, :-1:2] & walls[1::2, 2::2]
    return not (walls[1::2, 1::2] & ~walled_in).any()


def _missing_post(walls: Flags) -> Spot | None:
    """The first corner with no post, in a drawing that looks meant to be in blocks but for that."""
    is_odd_sized = walls.shape[0] % 2 and walls.shape[1] % 2
    posts = walls[::2, ::2]
    if not is_odd_sized or posts.all() or walls[1::2, 1::2].any() or not posts[1:-1, 1:-1].any():
        return None
    row, column = np.argwhere(~posts)[0].tolist()
    return 2 * row, 2 * column


def _between_cells(marks: Flags) -> list[Spot]:
    """The marks that stand where a block maze would have an inner wall."""
    inner = np.zeros_like(marks)
    inner[2:-1:2] = inner[:, 2:-1:2] = True
    return [(row, column) for row, column in np.argwhere(marks & inner).tolist()]


def _grid(keep: Flags) -> Grid:
    height, width = keep.shape
    return Grid(make_shape("square", (width, height)), keep=None if keep.all() else keep.ravel())


def _blocks(walls: Flags) -> tuple[Grid, Bytes]:
    grid = _grid(~walls[1::2, 1::2])
    rows, columns = np.divmod(grid.slots(grid.cells_on(0)), grid.shape.width)
    passages = all_open(grid.graph)
    for side in range(grid.sides):
        # The character between two cells is at the sum of their places, plus one.
        beyond = grid.neighbours[:, side]
        passages &= ~(walls[rows + rows[beyond] + 1, columns + columns[beyond] + 1].view(np.uint8) << side)
    return grid, passages


def _unmarked_ends_of_tiles(picture: Picture, walls: Flags) -> list[Spot]:
    """A tile of each opening in the outer wall, if there is just one for each end that has no mark."""
    marked = [picture.any_of(signs) for signs in (_STARTS + "".join(START_LETTERS), _EXITS)]
    gaps = _gaps(walls)
    if len(gaps) > sum(walls.shape):  # more than half the rim is floor, so there is no outer wall
        return []
    openings: list[list[Spot]] = []
    opening_at: dict[Spot, list[Spot]] = {}
    for row, column in gaps:
        opening = opening_at.get((row - 1, column)) or opening_at.get((row, column - 1)) or []
        if not opening:
            openings.append(opening)
        opening.append((row, column))
        opening_at[row, column] = opening
    is_end = marked[0] | marked[1]
    ends = [opening[0] for opening in openings if not any(is_end[spot] for spot in opening)]
    return ends if len(ends) == sum(not marks.any() for marks in marked) else []


def _refuse_ragged_rows(picture: Picture, ends: list[Spot]) -> None:
    # A block maze that has lost or gained a character would otherwise pass for a different, valid map.
    usual = Counter(picture.widths).most_common(1)[0][0]
    for row, width in enumerate(picture.widths):
        # A gap in the east wall and the tile inside it are trailing spaces, which don't count.
        is_gap = width <= usual - 2 and (row, usual - 1) in ends
        if width != usual and not is_gap:
            cause = f"this row is {width} characters wide, but the others are {usual}."
            picture.refuse(row, min(width, usual), cause)


def _tiles(walls: Flags) -> tuple[Grid, Bytes]:
    grid = _grid(~walls)
    return grid, all_open(grid.graph)


def _gaps(walls: Flags) -> list[Spot]:
    gaps = ~walls
    gaps[1:-1, 1:-1] = False
    return [(row, column) for row, column in np.argwhere(gaps)[:MAX_MARKS].tolist()]


def _posts_as_blocks(picture: Picture, markers: str) -> Picture:
    """Redraw a maze of posts and walls in block style, with one character for each post, wall and cell."""
    signs, is_post = picture.signs, picture.any_of(_POSTS)
    posts = np.flatnonzero(is_post[0])
    is_dash, is_bar, is_marker = picture.any_of("-"), picture.any_of("|"), picture.any_of(markers)
    at_post = np.isin(np.arange(signs.shape[1]), posts)[None, :]
    in_post_row = (np.arange(len(signs)) % 2 == 0)[:, None]
    fits = np.where(in_post_row, np.where(at_post, is_post | is_dash | is_bar, is_dash), at_post & is_bar)
    fits |= is_marker & ~(in_post_row & at_post)
    fits[:, : posts[0]] = fits[:, posts[-1] + 1 :] = False
    picture.refuse_any(~fits & ~picture.any_of(_FLOORS), "{} doesn't line up with the posts in the first row.")
    if len(signs) % 2 == 0 or len(signs) < 3:
        picture.refuse(len(signs) - 1, 0, "the maze ends without its bottom row of posts.")
    if len(posts) < 2 or (np.diff(posts) < 2).any():
        picture.refuse(0, int(posts[0]), "posts need room for a wall between them.")

    def in_each_span(flags: Flags) -> Cells:
        return np.add.reduceat(flags & ~at_post, posts, axis=1, dtype=np.int32)[:, :-1]

    middles = (posts[:-1] + posts[1:]) // 2
    dashes, faults = in_each_span(is_dash), np.zeros(signs.shape, bool)
    faults[:, middles] = (dashes > 0) & (dashes < np.diff(posts) - 1) & (in_each_span(is_marker) == 0)
    picture.refuse_any(faults, "this wall is only partly drawn. Fill it with '-', or clear it.")
    faults[:, middles] = in_each_span(is_marker) > 1
    picture.refuse_any(faults, "a cell can hold only one marker.")

    blocks = np.full((len(signs), 2 * len(posts) - 1), " ")
    blocks[:, ::2][in_post_row | is_bar[:, posts]] = "#"
    blocks[:, 1::2][dashes > 0] = "#"
    rows, columns = np.nonzero(is_marker)
    blocks[rows, 2 * np.searchsorted(posts, columns, side="right") - 1 - at_post[0, columns]] = signs[rows, columns]
    sources = np.sort(np.concatenate([posts, middles]))
    widths = [len(sources)] * len(signs)
    return replace(picture, signs=blocks, columns=[picture.columns[column] for column in sources], widths=widths)
