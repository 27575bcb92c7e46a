"""Ends that are given as places: by an option, or by numbers above or below the drawing."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container, Mapping
from dataclasses import replace

from game.errors import ClewError
from game.formats.importing.find_grid import FoundMaze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.maps.reader import Note
from game.formats.maps.sign_conventions import AXES, EXIT_NAMES, START_NAMES
from game.formats.maps.sign_grid import SignGrid, Spot
from game.language import phrase, tr, tr_as

# A line that gives only numbers, such as "0 1", "4x6" or "rows: 4, cols: 6".
_HEADER = re.compile(r"(?i)(?:\W|\d|x|size|rows|cols|columns|width|height)++")
_INDEX = r"(\d{1,9}+)(?:\.0+)?+"  # This matches "3" or "3.0". The group holds its digits.
_AXIS = "|".join(sorted({axis for pair in AXES for axis in pair}))


def _end_patterns(names: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What finds an end with its two numbers, and what finds its key in JSON with any value but a string or null.

    The first finds start = (3, 4), "start": {"row": 3, "col": 4} and "startX": 4, "startY": 3. Its groups hold each
    number's axis, if that is named, and the number.
    """
    name = rf"(?:{'|'.join(names)})_?(?:cell|pos|position|point)?"
    number = rf"[^\w-]*+(?:(?:{name})?({_AXIS})[^\w-]++)?{_INDEX}"
    return re.compile(rf"(?i)\b{name}{number}{number}"), re.compile(rf'(?i)"{name}(?:{_AXIS})?"\s*+:\s*+(?!null|")')


_NAMED_ENDS = {"start": _end_patterns(START_NAMES), "exit": _end_patterns(EXIT_NAMES)}

Pair = tuple[int, int]
ROW_FIRST, COLUMN_FIRST = 1, -1  # the step that puts a pair in the order row, column
EITHER_FIRST = (ROW_FIRST, COLUMN_FIRST)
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
        # A line may hold several rows, and in indented JSON a row that began above may go on over many lines.
        rows = range(max(0, bisect_right(picture.lines, line - 1) - 1), bisect_right(picture.lines, line))
        spots = ((row, at) for row in rows for at in range(width) if picture.source(row, at) == (line, column))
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


def named_ends(
    captions: str, choices: ReadOptions, orders_of_x_and_y: tuple[int, ...] = (COLUMN_FIRST,)
) -> tuple[dict[str, Pair], tuple[int, ...]]:
    """The pairs for ends such as "start": {"x": 0, "y": 3}, and the orders that they may be in."""
    pairs, orders = dict[str, Pair](), set[int]()
    for end, (with_numbers, key) in _NAMED_ENDS.items():
        if getattr(choices, end):
            continue
        found = with_numbers.search(captions)
        axes = (found[1].lower(), found[3].lower()) if found and found[1] and found[3] else ()
        if found and (axes in AXES or axes[::-1] in AXES):
            row, column = (int(found[2]), int(found[4]))[:: 1 if axes in AXES else -1]
            pairs[end] = column, row
            orders |= set(orders_of_x_and_y) if "x" in axes else {COLUMN_FIRST}
        elif found and not found[1] and not found[3]:
            pairs[end] = int(found[2]), int(found[4])
            orders |= set(EITHER_FIRST)
        elif key.search(captions):
            raise ClewError(
                tr("The file names an end, but not by a row and a column. Give its place with --{option}.", option=end)
            )
    return pairs, tuple(order for order in EITHER_FIRST if order in orders)


def numbers_for_ends(captions: str, height: int, width: int) -> dict[str, Pair]:
    """The pairs that follow the size, as in "4 6" over "0 1" and "3 5"."""
    lines = [line for line in captions.split("\n") if _HEADER.fullmatch(line)]
    numbers = [int(number) for number in re.findall(r"\d{1,9}", " ".join(lines))]
    has_size = sorted(numbers[:2]) == sorted((height, width))
    if len(numbers) == 6 and has_size:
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

    pairs, orders = named_ends(drawing.captions, choices)
    if len(pairs) < len(_NAMED_ENDS):
        pairs, orders = numbers_for_ends(drawing.captions, height, width), EITHER_FIRST
    if not pairs:
        return None
    base = 0 if len(orders) == 1 else None  # A program that names its axes counts from 0.
    return ends_from_pairs(pairs, place_at, replace(choices, tiles=not choices.cells), note, orders, base)


def ends_from_pairs(
    pairs: Mapping[str, Pair],
    place_at: Callable[[int, int], str | None],
    choices: ReadOptions,
    note: Note,
    orders: Container[int] = EITHER_FIRST,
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
