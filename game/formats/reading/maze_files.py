"""The one way in for a maze file: find its signs, learn what they mean, translate them, and read that."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from game.errors import ClewError, located
from game.formats.files import read_text
from game.formats.reading.choices import NO_CHOICES, Choices, DoubtError
from game.formats.reading.finding import Drawing, every_other_column, find_drawing
from game.formats.reading.pixels import SUFFIXES, read_pixels
from game.formats.reading.places import ask_about_header, spot_at
from game.formats.reading.reading import End, Reading
from game.formats.reading.signs import PLACE, Key, find_key
from game.formats.sign_conventions import EXITS, MARKERS, STARTS, WALLS
from game.formats.text_maze import Note, Reader
from game.formats.text_picture import MAX_CHARACTERS, Picture
from game.formats.wall_patterns import is_block_lattice, rim_gaps
from game.language import sentences, tr

_Attempt = Callable[[Choices, Note], Reading]
_TRIAL_DEPTH = 2  # doubts that one answer may lead on to, such as which is wall and then where the ends are


def read_maze_file(path: Path, note: Note = lambda _: None, choices: Choices = NO_CHOICES) -> Reading:
    if path.suffix.lower() in SUFFIXES:
        return _settled(partial(_read_picture, path), choices, note)
    return read_text_maze(read_text(path, MAX_CHARACTERS), note, choices)


def read_text_maze(text: str, note: Note = lambda _: None, choices: Choices = NO_CHOICES) -> Reading:
    return _settled(partial(_read_drawing, find_drawing(text, choices.wall or ""), text), choices, note)


def _settled(attempt: _Attempt, choices: Choices, note: Note, depth: int = _TRIAL_DEPTH) -> Reading:
    """Each answer to a doubt is tried, so that none is offered that would then be refused."""
    notes: list[str] = []
    try:
        reading = attempt(choices, notes.append)
    except DoubtError as doubt:
        if not depth:
            raise
        refusals = []
        for words, answer in list(doubt.answers.items()):
            try:
                doubt.levels[words] = _settled(attempt, answer, lambda _: None, depth - 1).level
            except DoubtError:
                continue
            except ClewError as refusal:
                refusals.append(located(words, refusal))
                del doubt.answers[words]
        if not doubt.answers:
            raise ClewError(sentences(doubt.question, tr("No reading gives a maze with a route."), *refusals)) from None
        if doubt.likeliest in doubt.answers:
            return _settled(attempt, doubt.answers[doubt.likeliest], note, depth - 1)
        if not doubt.by_trial or len(doubt.answers) > 1:
            raise
        [(words, answer)] = doubt.answers.items()
        note(sentences(doubt.question, tr("Only one reading gives a maze with a route: {reading}.", reading=words)))
        return _settled(attempt, answer, note, depth - 1)
    for words in notes:
        note(words)
    return reading


def _read_picture(path: Path, choices: Choices, note: Note) -> Reading:
    drawing, key = read_pixels(path, choices, note)
    return replace(_read(drawing, key, "", choices, note), wall="")


def _read_drawing(drawing: Drawing, text: str, choices: Choices, note: Note) -> Reading:
    drawing = _undoubled(drawing, choices, note)
    key = find_key(drawing, choices, note)
    if not (key.start or key.exit or drawing.is_own):
        ask_about_header(drawing, key.wall, choices)
    return _read(drawing, key, text, choices, note)


def _undoubled(drawing: Drawing, choices: Choices, note: Note) -> Drawing:
    """Blocks are often drawn two characters wide, to look square."""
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


def _translated(picture: Picture, key: Key, is_own: bool) -> Picture:
    signs = np.where(picture.any_of(key.wall), "#", " ")
    for end, letter in ((key.start, "S"), (key.exit, "E")):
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
            keeps_sign = is_own and set(end) <= set(MARKERS) and (letter == "S") == (end[0] in STARTS)
            signs[is_end] = picture.signs[is_end] if keeps_sign else letter
    return replace(picture, signs=signs)


def _untrimmed(drawing: Drawing, picture: Picture, choices: Choices) -> Picture:
    """Rows may be short where spaces are floor, unless they are breaks in an outer wall that is otherwise whole."""
    width, widths = picture.signs.shape[1], picture.widths
    drawn = np.arange(width) < np.array(widths)[:, None]
    has_other_floor = (picture.any_of(" ") & ~drawing.picture.any_of(" ")).any()
    has_spaces = (drawing.picture.any_of(" ") & drawn).any()
    if min(widths) == width or (has_other_floor and not has_spaces):
        return picture
    is_open = picture.any_of(" ") & drawn
    unmarked = sum(not picture.any_of(signs).any() for signs in (STARTS, EXITS))
    is_walled = len(rim_gaps(~is_open)) <= unmarked
    are_gaps = widths[0] == widths[-1] == width and width - 1 not in widths
    is_lattice = is_block_lattice(picture.any_of("#"))
    if choices.tiles or is_lattice or are_gaps or not is_walled:
        return replace(picture, widths=[width] * len(widths))
    return picture


def _read(drawing: Drawing, key: Key, text: str, choices: Choices, note: Note) -> Reading:
    picture = _untrimmed(drawing, _translated(drawing.picture, key, drawing.is_own), choices)
    as_tiles = choices.tiles or (key.counts_tiles and not choices.cells)
    doubts: list[str] = []
    reader = Reader(picture, doubts.append, is_map=False, as_tiles=as_tiles, has_gaps=key.has_gaps)
    if choices.cells and not reader.is_block:
        needs = tr(
            "--cells needs an odd number of rows and columns, wall at every corner of every cell, and marks on cells."
        )
        raise ClewError(sentences(needs, *doubts))
    level = reader.level()
    if as_tiles and not choices.tiles and is_block_lattice(picture.any_of(WALLS)):
        note(
            tr("Steps count tiles, as is usual in such files. --cells reads this one as cells with walls between them.")
        )
    for words in doubts:
        note(words)

    def end(source: str, given: str, cell: int) -> End:
        return End("place" if PLACE.fullmatch(given) else source, *picture.source(*reader.spot_of(cell)))

    start, exit_ = (
        end(reader.start_from, key.start, level.maze.start),
        end(reader.exit_from, key.exit, level.maze.exits[0]),
    )
    return Reading(
        level,
        picture,
        text,
        reader.is_block,
        "" if drawing.is_in_lines else key.wall,
        start,
        exit_,
        tuple(reader.guesses),
    )
