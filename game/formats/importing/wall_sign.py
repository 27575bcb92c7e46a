"""Which of a drawing's signs is the wall, from its border, its lattice and what the signs usually mean."""

import numpy as np

from game.formats.importing.options import ReadOptions, WallDoubtError
from game.formats.maps.sign_conventions import OWN_WALLS, SURE_FLOORS, USUAL_FLOORS, USUAL_WALLS
from game.formats.maps.sign_grid import SignGrid
from game.formats.maps.wall_patterns import is_block_lattice, openings

_MOST_OF_RIM = 0.75


def present(signs: str, counts: dict[str, int]) -> str:
    return "".join(sign for sign in signs if sign in counts)


def _makes_border(picture: SignGrid, sign: str, lone: str) -> bool:
    """Whether the sign runs round the rim, apart from lone marks and up to two narrow gaps."""
    walls = picture.any_of(sign + lone)
    gaps = openings(walls)
    return len(gaps) <= 2 and all(len(gap) <= 2 for gap in gaps) and min(walls.shape) > 2


def _makes_lattice(picture: SignGrid, sign: str) -> bool:
    """Whether the sign is at every corner of at least 2x2 cells, and on none of the cells."""
    walls = picture.any_of(sign)
    return min(walls.shape) >= 5 and is_block_lattice(walls) and not walls[1::2, 1::2].any()


def _rim_share(picture: SignGrid, signs: str) -> float:
    found = picture.any_of(signs)
    return float(np.concatenate([found[0], found[-1], found[1:-1, 0], found[1:-1, -1]]).mean())


def _is_outer_wall(picture: SignGrid, border: str, lone: str) -> bool:
    """Whether a border is surely wall, although its sign usually means floor.

    It may instead be open ground round some obstacles, as the zeros are in 0000/0110/0000. It is wall if it makes a
    lattice, or if it closes in both marked ends and leaves at least half of the inside for corridors.
    """
    is_border = picture.any_of(border)
    # Open ground in which one wall reaches the edge looks like a border with one gap.
    may_be_open_ground = not lone and len(openings(is_border)) == 1
    if _makes_lattice(picture, border) and not may_be_open_ground:
        return True
    return len(lone) >= 2 and _rim_share(picture, border) == 1 and bool(is_border[1:-1, 1:-1].mean() <= 0.5)


def find_wall(picture: SignGrid, counts: dict[str, int], choices: ReadOptions) -> str:
    """The sign that makes the lattice or the border, or else the one that is usually wall."""
    lone = "".join(sign for sign, count in counts.items() if count == 1)
    repeated = [sign for sign in counts if sign not in lone + SURE_FLOORS]
    has_floor = any(sign in counts for sign in SURE_FLOORS)
    # A map that is nearly all floor, such as S00/010/00E, has one wall at most.
    if not repeated or (len(repeated) == 1 and repeated[0] in USUAL_FLOORS and not has_floor):
        return present(OWN_WALLS + "1", counts)
    usual_walls = [present(family, counts) for family in USUAL_WALLS if set(family) & set(repeated)]
    likely = usual_walls[0] if usual_walls else next((sign for sign in repeated if sign not in USUAL_FLOORS), "")
    if likely and _makes_border(picture, likely, lone):
        return likely
    border = next((sign for sign in repeated[:3] if _makes_border(picture, sign, lone)), "")
    if border and (has_floor or _is_outer_wall(picture, border, lone)):
        return border
    if has_floor or len(repeated) == 1:
        return likely or repeated[0]
    if border and not _makes_lattice(picture, border):
        # An outer wall has no end in its corner, and an unmarked one has a way out as well as a way in.
        has_end_in_corner = bool((picture.signs[[0, 0, -1, -1], [0, -1, 0, -1]] != border).any())
        has_one_gap = not lone and len(openings(picture.any_of(border))) == 1
        if has_end_in_corner or has_one_gap:
            border = ""
    other = border or next(sign for sign in repeated if sign not in likely or not likely)
    is_conventional = bool(usual_walls) or other in USUAL_FLOORS
    # Unmarked ends are in the corners, so in 110/010/011 the ones may be the path, unless they are most of the rim.
    fills_corners = not lone and picture.signs[0, 0] in likely and picture.signs[-1, -1] in likely
    may_be_path = fills_corners and _rim_share(picture, likely) < _MOST_OF_RIM
    if likely and is_conventional and not border and not may_be_path:
        return likely
    likely = likely or next(sign for sign in repeated if sign != other)
    raise WallDoubtError(likely, other, choices)


def other_possible_wall(picture: SignGrid, wall: str) -> str:
    """The floor's sign, if some programs use it for wall, as they do 0, and no outer wall says otherwise."""
    counts = picture.counts()
    others = [sign for sign, count in counts.items() if count > 1 and sign not in wall]
    if not wall or len(others) != 1 or present(SURE_FLOORS, counts) or _rim_share(picture, wall) >= _MOST_OF_RIM:
        return ""
    return others[0]
