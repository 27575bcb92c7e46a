"""What fits a page: the range of difficulties for a series of mazes, and the lines and the size of a name."""

from dataclasses import replace

from game.formats.stage import Stage
from game.making.recipes.progression import FixedChoices, choose
from game.making.recipes.recipe import interactive_limit
from game.making.recipes.reseeding import first_winnable
from game.maze.shapes.base import Shape, Size
from game.play.stages import recipe_stage
from game.printing.jobs.grading import cells_for, easiest_for_outline, graded_size, has_room
from game.printing.jobs.maze_request import MazeRequest
from game.printing.lettering import Lettering
from game.printing.pages.floors import SMALLEST_CELL, fit, sign_size
from game.printing.pages.items import PrintItem
from game.printing.pages.slots import fits, room_between_signs, usual_room
from game.printing.pages.style import Style

_PICTURE_ASPECT = 4 / 3
_EASIEST, _USUAL_HARDEST, HARDEST_TRIED = 4, 40, 60  # These are difficulties.
_KINDS_TRIED = 8
_MOST_RAISED = 0.7  # An outline raises the first difficulty to at most this share of the hardest that fits.
_CLEARLY_READ = 1.8  # A name with fewer than this many times the cells that it needs is better broken into lines.


def stage_at(difficulty: float, seed: int, choices: FixedChoices) -> Stage:
    return recipe_stage(*first_winnable(lambda tried: choose(difficulty, tried, choices, interactive_limit()), seed))


def plain_item(stage: Stage) -> PrintItem:
    return PrintItem(stage.level, stage.code)


def maze_aspect(request: MazeRequest, style: Style | None) -> float:
    """Return the ratio of width to height at which a maze would fill its room."""
    if style is None:
        return _PICTURE_ASPECT
    width, height = room_between_signs(style) if request.holds_size else usual_room(style)
    return width / height


def hardest_that_fits(request: MazeRequest, style: Style, most: int = HARDEST_TRIED) -> int:
    """Find a difficulty at which each kind of maze in the request fits the page, judging by one sample of each."""
    if request.mixes_outlines:  # A mixture uses an outline only where it fits.
        request = replace(request, masks=(None,))
    hardest, room = most, room_between_signs(style)
    for index in range(min(request.kinds, _KINDS_TRIED)):
        choices = request.choices(index, maze_aspect(request, style))
        if request.holds_size:
            while hardest > 1 and not has_room(choices.shape, graded_size(choices, cells_for(hardest)), room):
                hardest -= 1
        else:
            while hardest > 1 and not fits(plain_item(stage_at(hardest, index, choices)), style):
                hardest = hardest * 4 // 5
    return hardest


def easiest_for_outlines(request: MazeRequest, style: Style | None) -> float:
    """The difficulty from which every outline that was named can be recognised, as far as the page allows."""
    if request.mixes_outlines or not request.holds_size:
        return 0
    needed = max(easiest_for_outline(request.choices(index, 1)) for index in range(request.kinds))
    return min(needed, _MOST_RAISED * hardest_that_fits(request, style, _USUAL_HARDEST)) if style and needed else needed


def difficulty_range(request: MazeRequest, style: Style | None) -> tuple[float, float] | None:
    """The difficulties of the first maze and the last, or None if the mazes go by size."""
    if request.difficulty:
        first, last = request.difficulty
    elif request.size or not request.fit_to_paper:
        return None
    else:
        last = hardest_that_fits(request, style, _USUAL_HARDEST) if style else _USUAL_HARDEST
        first = min(_EASIEST, last // 2)
    easiest = easiest_for_outlines(request, style)
    return max(first, easiest), max(last, easiest)


def _room_for_name(style: Style) -> tuple[float, float]:
    width, height = usual_room(style)
    return max(1, width - 2 * sign_size(style, (width, height)).reach), height


def _fits_room(shape: type[Shape], size: Size, room: tuple[float, float]) -> bool:
    return fit(shape(*size), 1, *room)[0] >= SMALLEST_CELL


def name_in_lines(name: Lettering, shape: type[Shape], style: Style | None) -> Lettering:
    if style is None:
        return name.for_room(_PICTURE_ASPECT)
    width, height = room = _room_for_name(style)
    usual = name.for_room(width / height)
    if _fits_room(shape, usual.size_for(shape, round(_CLEARLY_READ * usual.fewest_cells)), room):
        return usual
    return name.for_room(width / height, is_cramped=True)


def size_for_name(name: Lettering, shape: type[Shape], style: Style) -> Size:
    """Choose the finest cells that leave room for the signs at the two ends of the name, if it can be read then."""
    size, room = name.usual_size(shape), _room_for_name(style)
    cells = shape(*size).slots
    while cells > name.fewest_cells and not _fits_room(shape, size, room):
        cells = cells * 19 // 20
        size = name.size_for(shape, cells)
    return size
