"""Generates the mazes of a request on demand, so that each fits its page and is no easier than the one before."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from game.errors import ClewError
from game.formats.stage import Stage
from game.language import tr
from game.making.recipes.progression import FixedChoices, effort_for, missed, rising
from game.making.recipes.silhouettes import Silhouette
from game.maze import SHAPES
from game.maze.distinct import DistinctMazes, check_enough_perfect_mazes
from game.maze.rng import derive
from game.maze.shapes.base import Shape, Size
from game.play.stages import recipe_stage
from game.printing.jobs.fitting import (
    HARDEST_TRIED,
    difficulty_range,
    easiest_for_outlines,
    hardest_that_fits,
    maze_aspect,
    name_in_lines,
    plain_item,
    size_for_name,
    stage_at,
)
from game.printing.jobs.grading import cells_for, graded_maze, shows_outline
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.mixture import Mixture
from game.printing.lettering import Lettering
from game.printing.pages.slots import fits, largest_that_fits, room_between_signs, too_dense
from game.printing.pages.style import Style

_USUAL_SIDE, _USUAL_RINGS = 20, 10
_WIDE_CELLS = 600  # A maze needs about this many cells to fill a landscape page.
_BAND = 1.2  # This is the ratio of the greatest effort in a band to the least.
_TRIES = 6  # This many seeds are tried for a maze that fits both its page and its band.
_CLOSE = 0.08  # With no bands, an effort may be off by this share.
_FEWEST_SLOTS = 16  # A maze that had to shrink below this would be no maze.
_MAY_REPEAT_UP_TO = 50  # cells. Larger mazes all but never repeat by chance.
_SPARE_SEEDS = 10**9  # A repeat's new seed is below this, which keeps its share code short.


def _check_legible(choices: FixedChoices, shrunk: Shape) -> None:
    if isinstance(choices.mask, Silhouette) and not choices.mask.can_be_read_on(shrunk):
        raise ClewError(
            tr("The letters would be too small to read. Choose landscape, larger paper or fewer on a page.")
        )


def _band(effort: int) -> int:
    return math.floor(math.log(max(1, effort), _BAND))


class MazeSeries:
    def __init__(self, request: MazeRequest, style: Style | None = None) -> None:
        """With no style, the mazes are not meant for pages, and so may be of any size."""
        self._request, self._style = request, style
        self._aspect, self._room = maze_aspect(request, style), room_between_signs(style) if style else None
        self._mixture, self._choices_made = Mixture(request, style), list[FixedChoices]()
        self._made: dict[int, Stage] = {}
        self._distinct = DistinctMazes(request.count)
        self._made_in_order = 0  # Every maze before this index has been made.
        # This is called before each maze. It may raise an exception to cancel.
        self.before_each_maze: Callable[[], None] = lambda: None

    def stage(self, index: int) -> Stage:
        if index not in self._made:
            self._made |= self._make_with_neighbours(index)
        if index == self._made_in_order:
            self._made_in_order += 1
        return self._made[index]

    def stream(self) -> Iterator[Stage]:
        """Yield the mazes in order without caching them, so that memory stays small."""
        for index in range(self._request.count):
            self.stage(index)
            yield self._made.pop(index)

    @cached_property
    def _difficulties(self) -> list[float]:
        """The difficulty of each maze. The list is empty if the mazes are chosen by size."""
        span = difficulty_range(self._request, self._style)
        return rising(*span, self._request.count) if span else []

    @property
    def has_bridges(self) -> bool:
        """Whether any maze will be woven. This is known without making one."""
        request = self._request
        if request.mixes_shapes and request.may_weave:
            return any(self._choices(index).weave for index in range(request.count))
        return bool(request.weave)

    @property
    def notes(self) -> list[str]:
        """Say so if the mazes are harder than was asked for."""
        asked = self._request.difficulty
        if not asked or easiest_for_outlines(self._request, self._style) <= min(asked):
            return []
        return [
            tr("An outline needs more cells than so easy a maze has, so the easiest mazes are harder than was asked.")
        ]

    @cached_property
    def _bands(self) -> dict[int, list[int]]:
        """The indexes of the mazes in each band of effort, for a book whose difficulty changes.

        Chance moves a maze's effort by more than the book rises from one maze to the next. So each maze is kept within
        its band, and each band is sorted. Sorting the whole book would mean making all of it to show one page.
        """
        bands = defaultdict[int, list[int]](list)
        if self._style and self._difficulties and self._difficulties[0] != self._difficulties[-1]:
            for index, difficulty in enumerate(self._difficulties):
                bands[_band(effort_for(difficulty))].append(index)
        return bands

    def _choices(self, index: int) -> FixedChoices:
        request = self._request
        while len(self._choices_made) <= index:
            place = len(self._choices_made)
            choices = request.choices(place, self._aspect)
            if self._difficulties:
                choices = self._mixture.next_choices(place, choices, cells_for(self._difficulties[place]))
            elif request.mixes_outlines:
                sized = self._with_size(replace(choices, mask="heart"))  # Every outline gets the same size.
                choices = replace(self._mixture.next_choices(place, sized, 0), size=None)
            self._choices_made.append(choices)
        return self._choices_made[index]

    def _make_with_neighbours(self, index: int) -> dict[int, Stage]:
        indexes = self._bands[_band(effort_for(self._difficulties[index]))] if self._bands else [index]
        stages = [self._distinct_stage(one, indexes[0]) for one in indexes]
        if self._bands:
            falls = self._difficulties[0] > self._difficulties[-1]
            stages.sort(key=lambda stage: stage.proof.effort(), reverse=falls)
        return dict(zip(indexes, stages, strict=True))

    def _distinct_stage(self, index: int, first_of_band: int) -> Stage:
        """The maze of this index's own seed or, if the series has those walls already, of a seed derived from it."""
        seed = self._request.seed + index
        stage = self._make(index, seed)
        if stage.level.maze.cells <= _MAY_REPEAT_UP_TO:
            self._check_there_are_enough(stage)
            # Earlier mazes get the first claim, so that a page is the same whichever page was previewed first.
            for earlier in range(self._made_in_order, first_of_band):
                self.stage(earlier)
        repeats = 0
        while not self._distinct.claim(index, stage.level.maze.grid, stage.level.maze.passages):
            repeats += 1
            stage = self._make(index, derive(seed, f"repeat {repeats}") % _SPARE_SEEDS)
        return stage

    def _make(self, index: int, seed: int) -> Stage:
        choices = self._choices(index)
        if isinstance(choices.mask, Lettering) and not self._request.size and not SHAPES[choices.shape].in_rings:
            choices = replace(choices, mask=name_in_lines(choices.mask, SHAPES[choices.shape], self._style))
        if self._difficulties:
            stage = self._by_difficulty(self._difficulties[index], seed, choices)
        else:
            stage = self._by_size(seed, self._with_size(choices))
        grid = stage.level.maze.grid
        if self._request.mixes_outlines and not shows_outline(choices, (grid.shape.width, grid.shape.height)):
            # It came out smaller than was planned, as it may with rules or on a small page.
            self._choices_made[index] = replace(choices, mask=None)
            return self._make(index, seed)
        if isinstance(choices.mask, Lettering):
            return replace(stage, letter_cells=choices.mask.letter_cells(grid))
        return stage

    def _check_there_are_enough(self, stage: Stage) -> None:
        request = self._request
        has_one_grid = request.size and request.kinds == 1 and request.floors == 1 and not request.weave
        if has_one_grid and not (request.braid or request.mechanics or request.carve):
            check_enough_perfect_mazes(stage.level.maze.grid, request.count)

    def _fits(self, stage: Stage) -> bool:
        return self._style is None or fits(plain_item(stage), self._style)

    def _usual_size(self, choices: FixedChoices) -> Size:
        shape = SHAPES[choices.shape]
        if isinstance(choices.mask, Lettering) and self._style and not shape.in_rings:
            return size_for_name(choices.mask, shape, self._style)
        if isinstance(choices.mask, Silhouette):
            return choices.mask.usual_size(shape)
        if shape.in_rings:
            return _USUAL_RINGS, _USUAL_RINGS
        if self._style and self._style.page[0] > self._style.page[1] and choices.mask is None:
            return shape.size_for(_WIDE_CELLS // self._style.per_page, self._aspect)
        return _USUAL_SIDE, _USUAL_SIDE

    def sized_choices(self, index: int) -> FixedChoices:
        return self._with_size(self._choices(index))

    def _with_size(self, choices: FixedChoices) -> FixedChoices:
        """Complete the choices for a maze that goes by size, with the usual size and generator where none was given."""
        size = self._request.size_for(choices) or self._usual_size(choices)
        return replace(choices, size=size, algorithm=choices.algorithm or "backtracker", bias=choices.bias or 0)

    def _by_size(self, seed: int, choices: FixedChoices) -> Stage:
        self.before_each_maze()
        while True:
            stage = stage_at(0, seed, choices)
            if self._style is None or self._fits(stage):
                return stage
            smaller = largest_that_fits(plain_item(stage), self._style)
            if self._request.size or smaller is None:
                raise too_dense(plain_item(stage), self._style)
            _check_legible(choices, smaller)
            choices = replace(choices, size=(smaller.width, smaller.height))

    def _candidate(self, difficulty: float, seed: int, choices: FixedChoices) -> Stage:
        if not self._request.holds_size:
            return stage_at(difficulty, seed, choices)
        target = effort_for(difficulty)

        def is_close(effort: int) -> bool:
            return _band(effort) == _band(target) if self._bands else abs(effort - target) <= _CLOSE * target

        return recipe_stage(*graded_maze(difficulty, seed, choices, self._room, is_close))

    def _by_difficulty(self, difficulty: float, seed: int, choices: FixedChoices) -> Stage:
        target, fitting = effort_for(difficulty), []
        for attempt in range(_TRIES):
            self.before_each_maze()
            stage = self._candidate(difficulty, derive(seed, f"again {attempt}") if attempt else seed, choices)
            if not self._fits(stage):
                continue
            fitting.append(stage)
            if not self._bands or _band(stage.proof.effort()) == _band(target):
                fitting = [stage]
                break
        stage = min(fitting, key=lambda one: abs(one.proof.effort() - target), default=stage)
        if not fitting:
            stage = self._shrunk(stage, difficulty, seed, choices)
        if self._request.fit_to_paper:  # No exact difficulty was asked for, so none was missed.
            return stage
        return replace(stage, shortfalls=tuple(missed(difficulty, stage.level)))

    def _shrunk(self, dense: Stage, difficulty: float, seed: int, choices: FixedChoices) -> Stage:
        """Shrink a maze until it fits.

        If that makes it clearly too easy, refuse, unless the request allows for that.
        """
        assert self._style  # With no style, every maze fits.
        stage = dense
        while not self._fits(stage):
            smaller = largest_that_fits(plain_item(stage), self._style)
            if smaller is None or smaller.slots < _FEWEST_SLOTS:
                raise too_dense(plain_item(dense), self._style)
            _check_legible(choices, smaller)
            stage = stage_at(difficulty, seed, replace(choices, size=(smaller.width, smaller.height)))
        if not self._request.fit_to_paper and missed(difficulty, stage.level):
            hardest = hardest_that_fits(self._request, self._style, min(HARDEST_TRIED, int(difficulty * 0.8)))
            raise ClewError(
                tr(
                    "Difficulty {difficulty:.0f} is too dense to print: its passages would be under 2.5 mm. Choose "
                    "an easier maze, or fewer on a page, or larger paper. Difficulty {hardest} would fit.",
                    difficulty=difficulty,
                    hardest=hardest,
                )
            )
        return stage
