"""Decides the kind of each maze in a series: its cells, its outline, its ends, and whether it is woven."""

from collections import Counter
from dataclasses import replace

from game.making.recipes.progression import FixedChoices
from game.maze import SHAPES
from game.maze.ends import Ends
from game.maze.rng import Rng
from game.printing.jobs.grading import FEWEST_SLOTS, graded_size, has_room, shows_outline
from game.printing.jobs.maze_request import USUAL_WEAVE, WOVEN, MazeRequest
from game.printing.pages.slots import room_between_signs, usual_room
from game.printing.pages.style import Style

_GRADED_TURNS = ("square", "hex", "polar", "square", WOVEN, "triangle", "square", "hex")
# A smaller maze is for a small child or a beginner, who gets squares in place of these.
_FEWEST_CELLS = {"polar": 55, "hex": 80, WOVEN: 120, "triangle": 140}
_SOONEST_REPEAT = 10  # mazes
_PLAIN_EVERY = 3  # Of the mazes with one kind of cell, one in this many has no outline.


class Mixture:
    """Each maze depends on those before it, so that an outline isn't soon repeated. Ask for them in order."""

    def __init__(self, request: MazeRequest, style: Style | None) -> None:
        self._request, self._style, self._room = request, style, room_between_signs(style) if style else None
        self._turns = Counter[str]()
        self._last_used = dict.fromkeys(Rng(request.seed, "outlines").shuffled(FEWEST_SLOTS), -_SOONEST_REPEAT)

    def next_choices(self, index: int, choices: FixedChoices, cells: int) -> FixedChoices:
        """Settle the request's `choices` for a maze that will have about this many cells, if it goes by difficulty."""
        kind = choices.shape
        if self._request.mixes_shapes and self._request.is_graded and not choices.weave:
            kind = _GRADED_TURNS[index % len(_GRADED_TURNS)]
            if cells < _FEWEST_CELLS.get(kind, 0) or (kind == WOVEN and not self._request.may_weave):
                kind = "square"
        turn = self._turns[kind]
        self._turns[kind] += 1
        choices = replace(choices, shape="square", weave=USUAL_WEAVE) if kind == WOVEN else replace(choices, shape=kind)
        is_round = SHAPES[choices.shape].in_rings
        if self._request.mixes_outlines:
            # Rings bend every straight edge, and a bridge needs open ground all round it.
            is_plain = turn % _PLAIN_EVERY == 0 or is_round or kind == WOVEN
            choices = replace(choices, mask=None if is_plain else self._next_outline(index, choices, cells))
        if self._request.holds_size and not self._request.ends and choices.ends is Ends.OUTSIDE:
            choices = replace(choices, ends=self._ends(choices, turn))
        return choices

    def _ends(self, choices: FixedChoices, turn: int) -> Ends:
        is_round = SHAPES[choices.shape].in_rings
        if is_round and choices.mask is None and turn % 2:
            return Ends.CENTRE
        # The way straight down an outline is short. It is used only to leave room for a child's large pictures.
        if (is_round or choices.mask is not None) and not (self._style and self._style.has_pictures):
            return Ends.OUTSIDE
        width, height = usual_room(self._style) if self._style else (choices.aspect, 1)
        return Ends.ACROSS if width > height else Ends.DOWN

    def _next_outline(self, index: int, choices: FixedChoices, cells: int) -> str | None:
        """Take the outline that has waited longest, of those that can be recognised at this size and fit the page."""
        for name, last_used in sorted(self._last_used.items(), key=lambda pair: pair[1]):
            if index - last_used < _SOONEST_REPEAT:
                break
            outlined = replace(choices, mask=name)
            size = choices.size or graded_size(outlined, cells)
            if shows_outline(outlined, size) and (choices.size or has_room(choices.shape, size, self._room)):
                self._last_used[name] = index
                return name
        return None
