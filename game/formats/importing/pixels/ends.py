"""Finding the start and the exit in a picture: coloured dots, arrows at the gaps, and marks in the cells."""

from dataclasses import replace

import numpy as np

from game.errors import ClewError
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.importing.pixels.ink import COLOURS, PLAIN
from game.formats.importing.pixels.lattice import Lattice, PictureSide
from game.formats.importing.pixels.pieces import pieces_in
from game.formats.importing.pixels.sampling import Sampled
from game.formats.importing.sign_meanings import PLACE
from game.formats.maps.reader import Note
from game.formats.maps.sign_grid import Spot
from game.formats.maps.wall_patterns import has_outer_wall
from game.language import tr, tr_as
from game.maze.jit import Flags

_SPECK = 0.03  # colour that covers less than this share of a cell is a fringe that JPEG left
_NECK = 0.6  # an arrow's shaft is less than this share of the width of its head
_ARROW_REACH = 12  # cells from a gap, since the arrow of a large maze is many cells long


def place_of(lattice: Lattice, spot: Spot) -> str:
    rows, columns = lattice.middles()
    return f"{rows[spot[0]]},{columns[spot[1]]}"


def _dot(is_coloured: Flags, lattice: Lattice) -> Spot | None:
    """The sign under the middle of a colour, unless it is spread too widely to be one dot."""
    spot = []
    for used, edges in ((is_coloured.any(axis=1), lattice.rows), (is_coloured.any(axis=0), lattice.columns)):
        pixels = np.flatnonzero(used)
        first, middle, last = np.searchsorted(edges, [pixels[0], pixels.mean(), pixels[-1]], side="right") - 1
        if last - first > 2 or (lattice.has_cells and np.ptp(pixels) > 1.05 * (edges[2] - edges[0])):
            return None
        cell = np.clip(middle | 1, 1, len(edges) - 3)
        spot.append(int(cell if lattice.has_cells else np.clip(middle, 0, len(edges) - 2)))
    return spot[0], spot[1]


def _is_solid(is_coloured: Flags) -> bool:
    """Whether it is a disc or a square, and not a stroke or a speck."""
    rows, columns = np.nonzero(is_coloured)
    short, long = sorted((np.ptp(rows) + 1, np.ptp(columns) + 1))
    return bool(len(rows) > max(8, 0.5 * short * long) and long < 1.8 * short)


def dots_in(found: Sampled, has_arrow: bool, note: Note) -> dict[str, str]:
    """The place of each colour, such as {"green": "15,15"}.

    Colour outside the maze is a title or a drawing, unless it is just outside a gap and no arrow shows the way.
    """
    lattice, colours, dots = found.lattice, found.colours, {}
    reach = round(lattice.spacing)
    is_near = np.zeros(colours.shape, bool)
    is_near[lattice.box.slices] = True
    if len(found.gaps) <= 2 and not has_arrow:
        rows, columns = lattice.middles()
        for row, column in ((rows[gap[0][0]], columns[gap[0][1]]) for gap in found.gaps):
            is_near[max(0, row - reach) : row + reach, max(0, column - reach) : column + reach] = True
    colours = np.where(is_near, colours, np.uint8(PLAIN))
    counts = np.bincount(colours[colours != PLAIN], minlength=PLAIN)
    # In a sharp picture even one pixel is a dot, unless it may be the fringe of another colour.
    area = _SPECK * lattice.spacing**2
    speck = min(area, counts.max() / 50) if lattice.is_exact else max(area, 3)
    for colour, name in enumerate(COLOURS):
        if counts[colour] <= speck:
            continue
        is_coloured = colours == colour
        is_outside = np.count_nonzero(is_coloured[lattice.box.slices]) < counts[colour] / 2
        spot = _dot(is_coloured, lattice)
        may_be_scrap = is_outside or (len(found.gaps) == 2 and not lattice.is_exact)
        if spot and may_be_scrap and not _is_solid(is_coloured):
            continue  # It is a letter of "Finish", or the only vivid part of a blurred solution.
        if spot:
            dots[name] = place_of(lattice, spot)
        else:
            words = tr_as("a colour", name)
            note(tr("The {colour} in the picture is more than one dot, so it is taken as floor.", colour=words))
    return dots


def ends_at_dots(dots: dict[str, str], choices: ReadOptions) -> tuple[str, str]:
    """The places of the start and the exit, or "" for one that neither a dot nor an option gives."""
    for chosen in (choices.start, choices.exit):
        if chosen and chosen not in dots and not PLACE.fullmatch(chosen):
            raise ClewError(
                tr(
                    "There is no {colour} dot. In a picture, an end is a dot's colour, or a pixel's ROW,COLUMN.",
                    colour=chosen[:20],
                )
            )
    free = [name for name in dots if name not in (choices.start, choices.exit)]
    start = choices.start or ("green" if "green" in free else "")
    exit_ = choices.exit or ("red" if "red" in free else "")
    spare = [name for name in free if name not in (start, exit_)]
    if len(spare) == 1 and bool(start) != bool(exit_):
        start, exit_ = start or spare[0], exit_ or spare[0]
    elif spare and not (start and exit_):
        raise DoubtError(
            tr("The colours of the dots don't say which is the start."),
            tr("Say which, as in --start {colour}.", colour=spare[0]),
            {tr("Start at {colour}", colour=tr_as("a colour", name)): replace(choices, start=name) for name in free},
        )
    return dots.get(start, start), dots.get(exit_, exit_)


def _arrow_direction(shape: Flags, middle: int) -> int:
    """1 for an arrow down this column that points to the first row, -1 if it points away, and 0 for any other shape.

    Its head narrows slowly towards the tip and at once towards the shaft, as in the widths 1 3 5 7 9 2 2 2.
    """
    lefts, rights = middle - shape.argmax(axis=1), shape.shape[1] - shape[:, ::-1].argmax(axis=1) - middle
    first = int(np.argmax(np.diff(lefts + rights, append=np.inf) >= 0))  # past the round end of a drawn solution
    lefts, rights = lefts[first:], rights[first:]
    widths = lefts + rights
    # Only the first bulge counts, since the arrow may run into a letter or a drawing.
    widest = np.maximum.accumulate(widths)
    is_past = (widths < _NECK * widest) & (widest > 4)
    end = int(is_past.argmax()) if is_past.any() else len(widths)
    is_wide = widths[:end] >= _NECK * widest[end - 1]
    start, peaks = int(is_wide.argmax()), np.flatnonzero(widths[:end] == widest[end - 1])
    before, after = peaks[0] - start, end - 1 - peaks[-1]
    if np.abs(lefts - rights)[start:end].max() > 3 + widest[end - 1] / 3:
        return 0
    if before > 1.5 * after and is_past[end : end + 2].sum() == 2:
        return 1
    return -1 if after > 1.5 * before and start >= 2 else 0


def _arrow_at(is_drawn: Flags, found: Sampled, gap: list[Spot]) -> int:
    """1 if an arrow outside the gap points in, -1 if one points out, and otherwise 0."""
    (row, column), (last_row, last_column) = gap[0], gap[-1]
    if row in (0, len(found.walls) - 1):
        side, first, last = PictureSide.BOTTOM if row else PictureSide.TOP, column, last_column
    else:
        side, first, last = PictureSide.RIGHT if column else PictureSide.LEFT, row, last_row
    outside, edges = found.lattice.beyond(is_drawn, side)
    middle, reach = int((edges[first] + edges[last + 1]) / 2), round(_ARROW_REACH * found.lattice.spacing)
    left = max(0, middle - reach)
    outside = outside[1:reach, left : middle + reach]
    if not outside.size:
        return 0
    pieces = pieces_in(outside)
    in_line = dict.fromkeys(pieces.labels[:, middle - left].tolist())
    for piece in [piece for piece in in_line if piece][:2]:  # a letter may stand between the gap and the arrow
        top, _, bottom, _ = pieces.boxes[piece]
        if direction := _arrow_direction(pieces.labels[top:bottom] == piece, middle - left):
            return direction
    return 0


def arrows_at_gaps(is_drawn: Flags, found: Sampled) -> dict[str, Spot]:
    """The gaps that arrows mark as "S" or "E". Two arrows that both point in, or both out, say nothing."""
    directions = [_arrow_at(is_drawn, found, gap) for gap in found.gaps] if len(found.gaps) <= 2 else []
    if abs(sum(directions)) > 1:
        return {}
    return {"S" if way > 0 else "E": gap[0] for way, gap in zip(directions, found.gaps, strict=False) if way}


def ask_which_gaps(found: Sampled, choices: ReadOptions) -> None:
    """Raise a doubt if the outer wall has more gaps than a maze has ends."""
    if len(found.gaps) > 2 and has_outer_wall(found.walls):
        start, exit_ = (place_of(found.lattice, found.gaps[end][0]) for end in (0, -1))
        raise DoubtError(
            tr("The outer wall has {count:,} gaps, and any two could be the ends.", count=len(found.gaps)),
            tr("Say which, as in --start {start} --exit {exit}.", start=start, exit=exit_),
            {tr("From the first gap to the last"): replace(choices, start=start, exit=exit_)},
        )


def marks_as_ends(
    found: Sampled, arrows: dict[str, Spot], ends: tuple[str, str], choices: ReadOptions
) -> dict[str, Spot]:
    """The signs to mark "S" and "E", once the marks in the maze have been taken into account.

    A mark at a gap is a letter or a drawing for that end. Any other may be an end, or a key or stairs that change
    the maze, so it is a doubt unless it is plainly the one end that is missing.
    """
    gaps = [gap[0] for gap in found.gaps]
    marks = found.stray_marks
    for place in filter(None, map(PLACE.fullmatch, ends)):  # A dot may have a dark outline, or a letter on it.
        rows, columns = (np.array(middles) for middles in found.lattice.middles())
        marks[np.abs(rows - int(place[1])).argmin(), np.abs(columns - int(place[2])).argmin()] = False
    if (choices.start and choices.exit) or not marks.any():
        return {} if any(ends) else arrows
    spots: list[Spot] = [(row, column) for row, column in np.argwhere(marks)[:3].tolist()]
    if len(spots) == len(gaps) == len(arrows) == 1 and not any(ends):
        return {"S": spots[0], "E": spots[0], **arrows}
    row, column = place_of(found.lattice, spots[0]).split(",")
    question = tr(
        "Something is drawn in the maze at row {row}, column {column}. Clew reads only a picture's walls, "
        "and not letters, keys, stairs or bridges.",
        row=row,
        column=column,
    )
    likely = gaps if len(gaps) == 2 else [*gaps, *spots]
    places = list(ends) if all(ends) else [place_of(found.lattice, spot) for spot in likely]
    if len(places) != 2:
        raise ClewError(question)
    if arrows.get("S") == likely[-1] or arrows.get("E") == likely[0]:
        places.reverse()
    orders = [places] if arrows or all(ends) else [places, places[::-1]]
    raise DoubtError(
        question,
        tr(
            "To read the walls alone, give the ends, as in --start {start} --exit {exit}.",
            start=places[0],
            exit=places[1],
        ),
        {
            tr("Walls alone, from {start}", start=start): replace(choices, start=start, exit=exit_)
            for start, exit_ in orders
        },
    )
