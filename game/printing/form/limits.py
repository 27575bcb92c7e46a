"""How far each of the Print view's choices can go before the mazes stop fitting their pages."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.errors import ClewError
from game.language import phrase, tr
from game.maze import SHAPES
from game.printing.form.local_paper import usual_paper
from game.printing.form.to_job import request_for, style_for
from game.printing.jobs.fitting import easiest_for_outlines, hardest_that_fits
from game.printing.jobs.grading import OLDEST, YOUNGEST
from game.printing.jobs.level_collection import LevelCollection
from game.printing.jobs.maze_request import WOVEN
from game.printing.jobs.maze_series import MazeSeries
from game.printing.jobs.print_job import PrintJob, print_item_for
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import MAX_BOOK
from game.printing.pages.paper import MM
from game.printing.pages.slots import cell_size, fits, too_dense
from game.printing.pages.style import ANSWERS_PER_PAGE, PER_PAGE, Style
from game.rules.work_limit import check_cancelled
from game.storage.print_settings import PrintChoices, Purpose

PAPER_TITLES = {
    "a4": "A4",
    "letter": phrase("US Letter"),
    "legal": phrase("US Legal"),
    "a3": "A3",
    "a5": "A5",
    "6x9in": phrase("6 × 9 in"),
    "8x10in": phrase("8 × 10 in"),
}

_DIFFICULTIES = range(1, 61)
_AGES = (0, *range(YOUNGEST, OLDEST + 1))
# Each sequence runs from the value that leaves the most room to the one that leaves the least.
_NUMBERS: dict[str, Sequence[int]] = {
    "count": range(1, MAX_BOOK + 1),
    "first": _DIFFICULTIES,
    "last": _DIFFICULTIES,
    "age": _AGES,
    "last_age": _AGES,
    "margin": range(5, 31),
    "gutter": range(21),
    "per_page": PER_PAGE,
    "answers_per_page": (0, *ANSWERS_PER_PAGE),
    "wall": range(4, 41),
}
_LAYOUT = ("margin", "gutter", "per_page")  # If these don't all fit, the last one is reduced first.
# This is the smallest cell in a sample's answer. It leaves a margin for mazes that come out larger.
_SMALLEST_ANSWER = 1.2 * MM
_KINDS_TRIED = 8


@dataclass(frozen=True)
class Limits:
    """The values that each choice may take."""

    numbers: Mapping[str, Sequence[int]] = field(default_factory=lambda: _NUMBERS)
    papers: Sequence[str] = tuple(PAPER_TITLES)
    orientations: Sequence[bool] = (False, True)  # These are the allowed values of `is_landscape`.

    def applied(self, requested: PrintChoices) -> PrintChoices:
        changes: dict[str, Any] = {
            name: _nearest(getattr(requested, name), values) for name, values in self.numbers.items()
        }
        paper = requested.paper or usual_paper()
        if paper in PAPER_TITLES and paper not in self.papers:
            paper = usual_paper() if usual_paper() in self.papers else self.papers[0]
        is_landscape = requested.is_landscape if requested.is_landscape in self.orientations else self.orientations[0]
        shape = requested.shape if requested.shape in shapes_for(requested) else "square"
        return requested.model_copy(update=changes | {"paper": paper, "is_landscape": is_landscape, "shape": shape})

    def is_narrowed(self, name: str) -> bool:
        return self.numbers[name][-1] < _NUMBERS[name][-1]

    def narrowed(self, **numbers: Sequence[int]) -> "Limits":
        return replace(self, numbers={**self.numbers, **numbers})


def shapes_for(choices: PrintChoices) -> list[str]:
    """List the shapes on offer, where "" means a mixture.

    A name can't be round, because its middle would be too small.
    """
    if choices.outline.kind == "words":
        return [name for name, shape in SHAPES.items() if not shape.in_rings]
    return [*SHAPES, WOVEN, ""]


def paper_title(paper: str) -> str:
    return tr(PAPER_TITLES[paper]) if paper in PAPER_TITLES else paper


def _nearest(wanted: int, values: Sequence[int]) -> int:
    return wanted if wanted in values else max((value for value in values if value < wanted), default=values[0])


def _values_that_fit(name: str, is_fine: Callable[[int], bool]) -> Sequence[int]:
    values = _NUMBERS[name]
    while len(values) > 1 and not is_fine(values[-1]):
        values = values[:-1]
    return values


def _samples(purpose: Purpose, choices: PrintChoices, difficulty: float, style: Style | None = None) -> list[PrintItem]:
    request = request_for(purpose, choices, seed=0)
    request = replace(request, count=min(request.kinds, _KINDS_TRIED), difficulty=(difficulty, difficulty))
    if style is None:  # These are to be the smallest mazes, so an outline mustn't enlarge them.
        request = replace(request, is_graded=False)
    return [print_item_for(stage) for stage in MazeSeries(request, style).stream()]


def _name_item(purpose: Purpose, choices: PrintChoices, style: Style) -> PrintItem:
    """Make the maze for a name, shrunk to fit the page. Its size doesn't depend on the seed."""
    return print_item_for(MazeSeries(request_for(purpose, choices, seed=0), style).stage(0))


def _layout_limits(purpose: Purpose, requested: PrintChoices, items: Sequence[PrintItem]) -> Limits:
    """Find each choice's limit, with the choices before it as they are and those after it at their roomiest."""
    roomiest: dict[str, Any] = {name: _NUMBERS[name][0] for name in _LAYOUT}

    def all_fit(limits: Limits, **tried: Any) -> bool:
        check_cancelled()
        try:
            style = style_for(purpose, limits.applied(requested).model_copy(update=roomiest | tried))
            if requested.outline.kind == "words":
                _name_item(purpose, requested, style)
                return True
        except ClewError:  # The margins have taken all of the paper, or the letters would be too small.
            return False
        return all(fits(item, style) for item in items)

    def orientations_on(paper: str) -> list[bool]:
        return [turn for turn in (False, True) if all_fit(Limits(), paper=paper, is_landscape=turn)]

    limits = Limits(papers=[paper for paper in PAPER_TITLES if orientations_on(paper)] or tuple(PAPER_TITLES))
    if not (orientations := orientations_on(limits.applied(requested).paper)):
        if requested.outline.kind == "words":
            raise ClewError(tr("The letters would be too small to read on this paper. Choose a shorter name."))
        style = style_for(purpose, limits.applied(requested).model_copy(update=roomiest))
        raise too_dense(min(items, key=lambda item: cell_size(item, style)), style)
    limits = replace(limits, orientations=orientations)
    for name in _LAYOUT:
        limits = limits.narrowed(**{name: _values_that_fit(name, lambda value: all_fit(limits, **{name: value}))})  # noqa: B023
        del roomiest[name]
    return limits


def limits_for(purpose: Purpose, requested: PrintChoices, collection: LevelCollection | None) -> Limits:
    """This builds sample mazes, so call it off the drawing thread."""
    requested = Limits().applied(requested)
    if collection and not requested.title:  # The collection's own title is printed instead, and needs the same room.
        requested = requested.model_copy(update={"title": collection.title})
    items = PrintJob(collection, Style()).book.items if collection else _samples(purpose, requested, _DIFFICULTIES[0])
    limits = _layout_limits(purpose, requested, items)
    style = style_for(purpose, limits.applied(requested))
    if requested.outline.kind == "words":
        items = [_name_item(purpose, requested, style)]
    elif not collection:
        request = request_for(purpose, requested, seed=0)
        assert request.difficulty
        hardest = hardest_that_fits(request, style, _DIFFICULTIES[-1])
        easiest = max(1, math.ceil(easiest_for_outlines(request, style)))
        difficulties = range(easiest, max(easiest, hardest) + 1)
        limits = limits.narrowed(first=difficulties, last=difficulties)
        items = _samples(purpose, requested, min(hardest, max(request.difficulty)), style)

    def answers_fit(count: int) -> bool:
        crowded = replace(style, answers_per_page=count)
        return all(cell_size(item, crowded, solved=True) >= _SMALLEST_ANSWER for item in items)

    limits = limits.narrowed(answers_per_page=_values_that_fit("answers_per_page", answers_fit))
    if purpose == "book":
        request, style = request_for(purpose, requested, seed=0), style_for(purpose, limits.applied(requested))
        fewest, most = (PrintJob(replace(request, count=count), style).book.page_count for count in (1, MAX_BOOK))
        limits = limits.narrowed(count=range(fewest, min(most, MAX_BOOK) + 1))
    return limits
