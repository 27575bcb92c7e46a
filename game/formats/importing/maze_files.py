"""The one way in for a maze file: find its signs, learn what they mean, translate them, and read that."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from game.errors import ClewError
from game.formats.files import read_text
from game.formats.importing.cells.ends import find_cell_ends
from game.formats.importing.cells.layouts import (
    CellLayout,
    best_layouts,
    convention_words,
    flag_is_wall,
    in_blocks,
    only_layout,
)
from game.formats.importing.cells.numbers import find_cell_numbers
from game.formats.importing.cells.objects import find_cell_objects, has_cell_objects
from game.formats.importing.end_positions import ends_in_captions, spot_at
from game.formats.importing.find_grid import FoundMaze, every_other_column, find_drawing
from game.formats.importing.imported_maze import End, ImportedMaze
from game.formats.importing.legend_line import Legend, find_legend
from game.formats.importing.options import NO_OPTIONS, DoubtError, ReadOptions, WallDoubtError
from game.formats.importing.pixels.reader import SUFFIXES, read_pixels
from game.formats.importing.refusals import refuse_misnamed_file, refuse_other_formats
from game.formats.importing.sign_meanings import PLACE, SignRoles, find_sign_roles, refuse_absent_signs
from game.formats.importing.tables import with_table_signs
from game.formats.importing.wall_sign import other_possible_wall
from game.formats.maps.reader import LevelBuilder, NoRouteError, Note
from game.formats.maps.sign_conventions import OWN_EXITS, OWN_MARKERS, OWN_STARTS, OWN_WALLS
from game.formats.maps.sign_grid import MAX_CHARACTERS, SignGrid
from game.formats.maps.wall_patterns import is_block_lattice, rim_gaps
from game.language import sentences, tr

_Attempt = Callable[[ReadOptions, Note], ImportedMaze]
_TRIAL_DEPTH = 2  # doubts that one answer may lead on to, such as which is wall and then where the ends are


def read_maze_file(path: Path, note: Note = lambda _: None, choices: ReadOptions = NO_OPTIONS) -> ImportedMaze:
    if path.suffix.lower() in SUFFIXES:
        return _read_or_ask(partial(_read_picture, path), choices, note)
    text = read_text(path, MAX_CHARACTERS)
    refuse_misnamed_file(path, text)
    return read_text_maze(text, note, choices)


def read_text_maze(text: str, note: Note = lambda _: None, choices: ReadOptions = NO_OPTIONS) -> ImportedMaze:
    layouts = best_layouts(find_cell_objects(text)) if has_cell_objects(text) else find_cell_numbers(text)
    if layouts:
        return _read_or_ask(partial(_read_cells, only_layout(layouts)), choices, note)
    if legend := find_legend(text):
        return _read_or_ask(partial(_read_with_legend, legend, text), choices, note)
    refuse_other_formats(text, choices)
    return _read_or_ask(partial(_read_drawing, find_drawing(text, choices.wall or ""), text), choices, note)


def _read_or_ask(attempt: _Attempt, choices: ReadOptions, note: Note, depth: int = _TRIAL_DEPTH) -> ImportedMaze:
    """Read the file, and pass on the notes only if that succeeds."""
    notes: list[str] = []
    try:
        reading = attempt(choices, notes.append)
    except DoubtError as doubt:
        if not depth:
            raise
        raise _with_answers_tried(doubt, attempt, depth) from None
    for words in notes:
        note(words)
    return reading


def _with_answers_tried(doubt: DoubtError, attempt: _Attempt, depth: int) -> ClewError:
    """The refusal to raise for a doubt, without the answers that would themselves be refused.

    A doubt stays a doubt even if one answer is left. A maze may have no route, so a route is no evidence for a reading.
    """
    refusals: dict[str, ClewError] = {}
    likeliest = next(iter(doubt.answers))
    for words, answer in list(doubt.answers.items()):
        try:
            doubt.levels[words] = _read_or_ask(attempt, answer, lambda _: None, depth - 1).level
        except DoubtError:
            continue
        except ClewError as refusal:
            refusals[words] = refusal
            del doubt.answers[words]
    has_no_route = isinstance(refusals.get(likeliest), NoRouteError)
    is_about_wall = isinstance(doubt, WallDoubtError)
    if doubt.answers:
        return doubt.as_no_route() if isinstance(doubt, WallDoubtError) and has_no_route else doubt
    if has_no_route and not is_about_wall:
        return ClewError(sentences(doubt.question, tr("No reading gives a maze with a route.")))
    return refusals[likeliest]


def _read_picture(path: Path, choices: ReadOptions, note: Note) -> ImportedMaze:
    drawing, roles = read_pixels(path, choices, note)
    return replace(_read(drawing, roles, "", choices, note), wall="")


def _read_cells(layout: CellLayout, choices: ReadOptions, note: Note) -> ImportedMaze:
    is_wall = flag_is_wall(layout, choices)
    ends = find_cell_ends(layout, choices, note)
    drawing = FoundMaze(in_blocks(layout, is_wall, ends), is_own=True, is_in_lines=True)
    reading = _read(drawing, SignRoles("#", "S", "E", counts_tiles=False), "", choices, note)
    start, exit_ = (
        replace(end, source="place") if end.source == "mark" else end for end in (reading.start, reading.exit)
    )
    return replace(reading, start=start, exit=exit_, convention=convention_words(layout, is_wall))


def _read_with_legend(legend: Legend, text: str, choices: ReadOptions, note: Note) -> ImportedMaze:
    refuse_absent_signs(FoundMaze(legend.picture), choices)
    roles = SignRoles(choices.wall or legend.wall, choices.start or legend.start, choices.exit or legend.exit, True)
    return replace(_read(FoundMaze(legend.picture), roles, text, choices, note), route_sign=legend.route)


def _read_drawing(drawing: FoundMaze, text: str, choices: ReadOptions, note: Note) -> ImportedMaze:
    drawing = _halve_double_width(drawing, choices, note)
    named_wall = choices.wall
    choices = with_table_signs(drawing.picture, choices)
    roles = find_sign_roles(drawing, choices, note)
    if not (roles.start or roles.exit or drawing.is_own) and (
        ends := ends_in_captions(drawing, roles.wall, choices, note)
    ):
        choices, roles = ends, find_sign_roles(drawing, ends, note)
    try:
        reading = _read(drawing, roles, text, choices, note)
    except NoRouteError:
        if not choices.wall and (other := other_possible_wall(drawing.picture, roles.wall)):
            raise WallDoubtError(roles.wall, other, choices) from None
        raise
    return replace(reading, wall=named_wall) if named_wall and drawing.picture.spellings else reading


def _halve_double_width(drawing: FoundMaze, choices: ReadOptions, note: Note) -> FoundMaze:
    """Halve a drawing whose blocks are two characters wide so as to look square, such as "▓▓S   ▓▓" or "[]  []"."""
    picture = drawing.picture
    height, width = picture.signs.shape
    if drawing.is_table or drawing.is_in_lines or choices.tiles or width % 2 or width < 6 or height < 3:
        return drawing
    left, right = picture.signs[:, ::2], picture.signs[:, 1::2]
    differs = (left != right) & ~((left == "[") & (right == "]"))
    is_floor = picture.any_of(" .")
    is_wall = picture.any_of(next((sign for sign in picture.counts() if sign not in " ."), "#"))
    is_marked = differs & (is_floor[:, ::2] | is_floor[:, 1::2]) & ~(is_wall[:, ::2] | is_wall[:, 1::2])
    signs = np.where(is_floor[:, ::2], right, left)
    if (differs & ~is_marked).any() or (left == left[:, :1]).all():
        return drawing
    if drawing.is_own and not choices.cells and picture.any_of("Ss").sum() < 2:
        if is_block_lattice(is_wall[:, ::2]):
            note(tr("Every wall is two characters wide, and each is read as a tile. --cells reads this as cells."))
        return drawing
    return replace(drawing, picture=every_other_column(picture, signs))


def _in_own_signs(picture: SignGrid, roles: SignRoles, is_own: bool) -> SignGrid:
    """The drawing in Clew's own signs, so that "1203" becomes "#S E"."""
    signs = np.where(picture.any_of(roles.wall), "#", " ")
    for end, letter in ((roles.start, "S"), (roles.exit, "E")):
        if place := PLACE.fullmatch(end):
            spot = spot_at(picture, int(place[1]), int(place[2]))
            if signs[spot] == "S":
                picture.refuse(*spot, tr("the start and the exit are the same place."))
            if signs[spot] == "#":
                picture.refuse(*spot, tr("this is wall, so it can't be an end."))
            signs[spot] = letter
        elif end:
            is_end = picture.any_of(end)
            if (signs[is_end] != " ").any():
                raise ClewError(
                    tr(
                        "{sign!r} can't mean two things. The wall, start and exit each need their own sign.",
                        sign=end[:20],
                    )
                )
            keeps_sign = is_own and set(end) <= set(OWN_MARKERS) and (letter == "S") == (end[0] in OWN_STARTS)
            signs[is_end] = picture.signs[is_end] if keeps_sign else letter
    return replace(picture, signs=signs)


def _restore_trimmed_rows(drawing: FoundMaze, picture: SignGrid, choices: ReadOptions) -> SignGrid:
    """Count short rows as full width where an editor has trimmed their floor, as when "#   " became "#".

    A short row in a maze whose outer wall is otherwise whole has lost a character, and stays short to be refused.
    """
    width, widths = picture.signs.shape[1], picture.widths
    drawn = np.arange(width) < np.array(widths)[:, None]
    has_other_floor = (picture.any_of(" ") & ~drawing.picture.any_of(" ")).any()
    has_spaces = (drawing.picture.any_of(" ") & drawn).any()
    if min(widths) == width or (has_other_floor and not has_spaces):
        return picture
    is_open = picture.any_of(" ") & drawn
    unmarked = sum(not picture.any_of(signs).any() for signs in (OWN_STARTS, OWN_EXITS))
    is_walled = len(rim_gaps(~is_open)) <= unmarked
    are_gaps = widths[0] == widths[-1] == width and width - 1 not in widths
    is_lattice = is_block_lattice(picture.any_of("#"))
    if choices.tiles or is_lattice or are_gaps or not is_walled:
        return replace(picture, widths=[width] * len(widths))
    return picture


def _read(drawing: FoundMaze, roles: SignRoles, text: str, choices: ReadOptions, note: Note) -> ImportedMaze:
    picture = _restore_trimmed_rows(drawing, _in_own_signs(drawing.picture, roles, drawing.is_own), choices)
    as_tiles = choices.tiles or (roles.counts_tiles and not choices.cells)
    doubts: list[str] = []
    builder = LevelBuilder(picture, doubts.append, is_map=False, as_tiles=as_tiles, has_gaps=roles.has_gaps)
    if choices.cells and not builder.is_block:
        needs = tr(
            "--cells needs an odd number of rows and columns, wall at every corner of every cell, and marks on cells."
        )
        raise ClewError(sentences(needs, *doubts[:1]))
    level = builder.level()
    if as_tiles and not choices.tiles and is_block_lattice(picture.any_of(OWN_WALLS)):
        note(
            tr("Steps count tiles, as is usual in such files. --cells reads this one as cells with walls between them.")
        )
    for words in doubts:
        note(words)

    def end(source: str, given: str, cell: int) -> End:
        return End("place" if PLACE.fullmatch(given) else source, *picture.source(*builder.spot_of(cell)))

    start, exit_ = (
        end(builder.start_from, roles.start, level.maze.start),
        end(builder.exit_from, roles.exit, level.maze.exits[0]),
    )
    return ImportedMaze(
        level,
        picture,
        text,
        builder.is_block,
        "" if drawing.is_in_lines else roles.wall,
        start,
        exit_,
        tuple(builder.guesses),
    )
