"""Ends that are given as places: by an option, or by numbers above or below the drawing."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container, Mapping
from dataclasses import replace

from game.errors import ClewError
from game.formats.importing.find_grid import FoundMaze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.maps.reader import Note
from game.formats.maps.sign_conventions import EXIT_NAMES, START_NAMES
from game.formats.maps.sign_grid import SignGrid, Spot
from game.language import phrase, tr, tr_as

# A line that gives only numbers, such as "0 1", "4x6" or "rows: 4, cols: 6".
_HEADER = re.compile(r"(?i)(?:\W|\d|x|size|rows|cols|columns|width|height)++")
# A row or a column, such as "3" or "3.0". The group holds its digits.
INDEX = r"(\d{1,9}+)(?:\.0+)?+"
# Two numbers after a name, such as the " = (0, 1" of "start = (0, 1)".
_PAIR = 2 * rf"\W+{INDEX}"
# Such as "start = (0, 1)" and "goal: [3, 5]".
_NAMED_START = re.compile(rf"(?i)\b(?:{'|'.join(START_NAMES)}){_PAIR}")
_NAMED_EXIT = re.compile(rf"(?i)\b(?:{'|'.join(EXIT_NAMES)}){_PAIR}")

Pair = tuple[int, int]
ROW_FIRST, COLUMN_FIRST = 1, -1  # the step that puts a pair in the order row, column
_COUNTINGS = {
    phrase("Row, column from 0"): (ROW_FIRST, 0),
    phrase("Column, row from 0"): (COLUMN_FIRST, 0),
    phrase("Row, column from 1"): (ROW_FIRST, 1),
    phrase("Column, row from 1"): (COLUMN_FIRST, 1),
}


def spot_at(picture: SignGrid, line: int, column: int) -> Spot:
    """The sign nearest to a line and column of the file, or to a pixel."""
    height, width = picture.signs.shape
    if picture.locate:
        rows = range(bisect_right(picture.lines, line - 1), bisect_right(picture.lines, line))
        spots = ((row, at) for row in rows for at in range(width) if picture.source(row, at)[1] == column)
        if spot := next(spots, None):
            return spot
    else:
        row, at = _nearest(picture.lines, line), _nearest(picture.columns, column)
        if row is not None and at is not None:
            return row, at
    raise no_sign_at((line, column), picture.source(0, 0), picture.source(height - 1, width - 1))


def no_sign_at(place: Spot, first: Spot, last: Spot) -> ClewError:
    return ClewError(
        tr(
            "The maze has no sign at line {line}, column {column}. It runs from {first} to {last}.",
            line=place[0],
            column=place[1],
            first="{},{}".format(*first),
            last="{},{}".format(*last),
        )
    )


def _nearest(places: list[int], place: int) -> int | None:
    reach = (places[-1] - places[0]) // max(1, len(places) - 1) // 2
    if not places[0] - reach <= place <= places[-1] + reach:
        return None
    # If a wall and a cell are equally near, the cell is chosen. Cells have the odd indices.
    return min(range(len(places)), key=lambda at: (abs(places[at] - place), at % 2 == 0))


def numbers_for_ends(captions: str, height: int, width: int) -> dict[str, Pair]:
    """The pairs that are named as ends, or else those after the size, as in "4 6" over "0 1" and "3 5"."""
    start, exit_ = _NAMED_START.search(captions), _NAMED_EXIT.search(captions)
    lines = [line for line in captions.split("\n") if _HEADER.fullmatch(line)]
    numbers = [int(number) for number in re.findall(r"\d{1,9}", " ".join(lines))]
    has_size = sorted(numbers[:2]) == sorted((height, width))
    if start and exit_:
        numbers = [int(number) for number in (*start.groups(), *exit_.groups())]
    elif len(numbers) == 6 and has_size:
        numbers = numbers[2:]
    elif len(numbers) == 5 and numbers[0] == height == width:
        numbers = numbers[1:]
    elif len(numbers) != 4 or len(lines) != 2 or has_size:
        return {}
    return {"start": (numbers[0], numbers[1]), "exit": (numbers[2], numbers[3])}


def ends_in_captions(drawing: FoundMaze, walls: str, choices: ReadOptions, note: Note) -> ReadOptions | None:
    """The choices that put the ends where two pairs of numbers beside the maze say. None if there are no such pairs."""
    picture = drawing.picture
    height, width = picture.signs.shape

    def place_at(row: int, column: int) -> str | None:
        is_floor = 0 <= row < height and 0 <= column < width and picture.signs[row, column] not in walls
        return "{},{}".format(*picture.source(row, column)) if is_floor else None

    pairs = numbers_for_ends(drawing.captions, height, width)
    return ends_from_pairs(pairs, place_at, replace(choices, tiles=not choices.cells), note) if pairs else None


def ends_from_pairs(
    pairs: Mapping[str, Pair],
    place_at: Callable[[int, int], str | None],
    choices: ReadOptions,
    note: Note,
    orders: Container[int] = (ROW_FIRST, COLUMN_FIRST),
    known_base: int | None = None,
) -> ReadOptions:
    """The choices with each end at its pair's place. `place_at` gives None where an end can't be.

    Files differ in how they count. "0 1" can be a row and a column or the reverse, and "1 2" can count from 0 or 1.
    It is a doubt unless every way of counting that puts the ends on floor gives the same places.
    """
    answers: dict[str, ReadOptions] = {}
    countings = {
        words: (order, base if known_base is None else known_base)
        for words, (order, base) in _COUNTINGS.items()
        if order in orders and (known_base is None or base == bool(known_base))
    }
    for words, (order, base) in countings.items():
        places = {end: place_at(*(index - base for index in pair[::order])) for end, pair in pairs.items()}
        answer = replace(choices, start=places.get("start", choices.start), exit=places.get("exit", choices.exit))
        if all(places.values()) and answer not in answers.values():
            answers[tr(words)] = answer
    if not answers:
        raise ClewError(
            tr(
                "The numbers beside the maze put an end on a wall or outside it, however they are counted. "
                "Correct them, or give --start and --exit."
            )
        )
    if len(answers) == 1:
        [(words, answer)] = answers.items()
        if len(countings) > 1:
            note(tr("The numbers beside the maze give its ends, and fit only one way: {counting}.", counting=words))
        return answer
    options = tr_as("between choices", " or ").join(
        " ".join(f"--{end} {getattr(each, end)}" for end in pairs) for each in answers.values()
    )
    raise DoubtError(
        tr("The numbers beside the maze give its ends, but not how they are counted."),
        tr("Give each end's line and column in the file: {options}.", options=options),
        answers,
    )
