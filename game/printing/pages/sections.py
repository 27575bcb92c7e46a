"""A book's sections of difficulty, and the mark that shows one on a page."""

from typing import NamedTuple

from game.language import phrase, tr
from game.looks.figures import BLACK, WHITE, Drawing, Path, Text, circle
from game.printing.fonts import width_of

_NAMES = (phrase("Easy"), phrase("Moderate"), phrase("Hard"), phrase("Expert"))
_DOT_RADIUS, _DOT_PITCH, _DOT_OUTLINE, _NAME_SIZE = 2.6, 8.5, 0.75, 9


class BookSection(NamedTuple):
    grade: int  # This counts from 0, which is the easiest.
    pages: range  # These count from the first page of mazes.

    @property
    def name(self) -> str:
        return tr(_NAMES[self.grade])


def sections_of(maze_pages: int, trend: int) -> list[BookSection]:
    """Share the pages evenly among the grades. `trend` is 1 if the mazes grow harder, -1 if easier, and otherwise 0."""
    count = len(_NAMES)
    if not trend or maze_pages < count:
        return []
    return [
        BookSection(grade, range(maze_pages * place // count, maze_pages * (place + 1) // count))
        for place, grade in enumerate(range(count)[::trend])
    ]


def grade_dots(grade: int) -> Drawing:
    """Draw a row of dots on the baseline y = 0, with more of them filled for a harder grade."""
    dots = Drawing(len(_NAMES) * _DOT_PITCH, 0)
    for place in range(len(_NAMES)):
        dot = Path(circle(_DOT_RADIUS), _DOT_OUTLINE, fill=BLACK if place <= grade else WHITE)
        dots.add([dot], (place + 0.5) * _DOT_PITCH, -_DOT_RADIUS - _DOT_OUTLINE)
    return dots


def difficulty_mark(section: BookSection) -> Drawing:
    mark = grade_dots(section.grade)
    mark.add([Text(mark.width + 3, 0, section.name, _NAME_SIZE, centred=False)])
    mark.width += 3 + width_of(section.name, _NAME_SIZE)
    return mark
