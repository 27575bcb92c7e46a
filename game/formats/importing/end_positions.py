"""Ends that are given as places: by an option, or by numbers above or below the drawing."""

import re
from bisect import bisect_right
from dataclasses import replace

from game.errors import ClewError
from game.formats.importing.find_grid import FoundMaze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.maps.reader import Note
from game.formats.maps.sign_grid import SignGrid, Spot
from game.language import tr, tr_as

# A line that gives only numbers, such as "0 1", "4x6" or "rows: 4, cols: 6".
_HEADER = re.compile(r"(?i)(\W|\d|x|size|rows|cols|columns|width|height)+")
# Two numbers after a name, such as the " = (0, 1" of "start = (0, 1)".
_PAIR = r"\W+(\d{1,9})\W+(\d{1,9})"
# Such as "start = (0, 1)" and "goal: [3, 5]".
_NAMED_START = re.compile(rf"(?i)\b(?:start|begin|source|entrance|entry){_PAIR}")
_NAMED_EXIT = re.compile(rf"(?i)\b(?:end|exit|goal|finish|target|destination){_PAIR}")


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
    first, last = picture.source(0, 0), picture.source(height - 1, width - 1)
    raise ClewError(
        tr(
            "The maze has no sign at line {line}, column {column}. It runs from {first} to {last}.",
            line=line,
            column=column,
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


def _numbers_for_ends(captions: str, height: int, width: int) -> list[int]:
    """The numbers that are named as ends, or else those after the size, as in "4 6" over "0 1" and "3 5"."""
    start, exit_ = _NAMED_START.search(captions), _NAMED_EXIT.search(captions)
    if start and exit_:
        return [int(number) for number in (*start.groups(), *exit_.groups())]
    lines = [line for line in captions.split("\n") if _HEADER.fullmatch(line)]
    numbers = [int(number) for number in re.findall(r"\d{1,9}", " ".join(lines))]
    if len(numbers) == 6 and sorted(numbers[:2]) == sorted((height, width)):
        return numbers[2:]
    if len(numbers) == 5 and numbers[0] == height == width:
        return numbers[1:]
    return numbers if len(lines) == 2 and sorted(numbers[:2]) != sorted((height, width)) else []


def ends_in_captions(drawing: FoundMaze, walls: str, choices: ReadOptions, note: Note) -> ReadOptions | None:
    """The choices that put the ends where two pairs of numbers beside the maze say. None if there are no such pairs.

    Files differ in how they count. "0 1" can be a row and a column or the reverse, and "1 2" can count from 0 or 1.
    It is a doubt unless every way of counting that puts both ends on floor gives the same places.
    """
    picture = drawing.picture
    height, width = picture.signs.shape
    numbers = _numbers_for_ends(drawing.captions, height, width)
    if len(numbers) != 4:
        return None
    pairs, answers = (numbers[:2], numbers[2:]), dict[str, ReadOptions]()
    for words, order, base in (
        (tr("Row, column from 0"), 1, 0),
        (tr("Column, row from 0"), -1, 0),
        (tr("Row, column from 1"), 1, 1),
        (tr("Column, row from 1"), -1, 1),
    ):
        spots = [(pair[::order][0] - base, pair[::order][1] - base) for pair in pairs]
        if all(0 <= y < height and 0 <= x < width and picture.signs[y, x] not in walls for y, x in spots):
            start, exit_ = ("{},{}".format(*picture.source(*spot)) for spot in spots)
            if (answer := replace(choices, start=start, exit=exit_, tiles=not choices.cells)) not in answers.values():
                answers[words] = answer
    if not answers:
        raise ClewError(
            tr(
                "The numbers beside the maze put an end on a wall or outside it, however they are counted. "
                "Correct them, or give --start and --exit."
            )
        )
    if len(answers) == 1:
        [(words, answer)] = answers.items()
        note(tr("The numbers beside the maze give its ends, and fit only one way: {counting}.", counting=words))
        return answer
    options = tr_as("between choices", " or ").join(
        f"--start {each.start} --exit {each.exit}" for each in answers.values()
    )
    raise DoubtError(
        tr("The numbers beside the maze give its ends, but not how they are counted."),
        tr("Give each end's line and column in the file: {options}.", options=options),
        answers,
    )
