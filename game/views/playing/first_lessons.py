"""What a player is shown the first time that they need it: the keys in each view, and what a chalk cross means."""

from game.graphics.rect import Rect
from game.graphics.theme import GAP, GOLD
from game.language import tr
from game.play.playthrough import Playthrough
from game.rules.walking import is_chalked
from game.scene.protocol import Scene
from game.shell.input.actions import Action
from game.shell.window import GameWindow
from game.views.playing import key_guide

# These are stored among the rules that a player has met.
_INSIDE_KEYS, _CHALK = "first-person", "chalk"
_STEPS_TO_LEARN = 12  # steps in first person, after which its keys are put away
_PUZZLE_STEPS_TO_LEARN = 4  # the same, in a puzzle
_RING_TIME = 5  # seconds for which the first cross is ringed


class FirstLessons:
    def __init__(self, window: GameWindow, playthrough: Playthrough) -> None:
        self._window, self._playthrough = window, playthrough
        self._met = set(window.store.rules_met)
        is_newcomer = all(result.player != playthrough.player for result in window.store.results.all)
        is_first_level = is_newcomer and playthrough.table.mode == "campaign"
        self._shows_keys_above = is_first_level or playthrough.stage.label == "1-1"
        self._steps_inside = 0
        self._ringed_cell, self._ring_time = 0, 0.0

    @property
    def strip_height(self) -> float:
        """The room that the keys need beneath the maze. Beside a board or from inside, they float over the scene."""
        stage = self._playthrough.stage
        has_free_corner = stage.proof.is_puzzle and stage.level.maze.grid.floors == 1
        floats = self._playthrough.viewpoint.is_inside or has_free_corner
        return key_guide.HEIGHT if self._shows_keys_above and not floats else 0

    @property
    def _has_just_chalked(self) -> bool:
        """Whether the player has just come back out of a dead end, and left a cross that can be seen."""
        run = self._playthrough.run
        # The passage from the start is chalked too if it is a dead end, though the player has made no wrong turn.
        has_come_back = run.visits[run.state.cell] > 1
        if not has_come_back or len(run.trail) < 2:
            return False
        is_covered = run.trail[-2] == run.level.maze.start  # The picture of the start hides its cross.
        return not is_covered and is_chalked(run, run.trail[-2])

    def _meet(self, lesson: str) -> None:
        self._met.add(lesson)
        self._playthrough.meet([lesson])

    def after_action(self) -> None:
        run = self._playthrough.run
        if self._playthrough.viewpoint.is_inside:
            self._steps_inside += 1
            if self._steps_inside == _STEPS_TO_LEARN:
                self._meet(_INSIDE_KEYS)
        elif _CHALK not in self._met and self._has_just_chalked:
            self._meet(_CHALK)
            self._ringed_cell, self._ring_time = run.trail[-2], _RING_TIME
            self._window.tell(tr("A chalk cross marks a dead end that you have explored, so you needn't try it again."))

    def tick(self, seconds: float) -> None:
        self._ring_time -= seconds

    def compose(self, scene: Scene, field: Rect, strip: Rect, held: list[Action]) -> None:
        if self.strip_height:
            key_guide.compose_key_guide(self._window, strip, held, False, [Action.UNDO, Action.HINT])
        elif self._shows_keys_above and not self._playthrough.viewpoint.is_inside:
            if self._playthrough.run.steps < _PUZZLE_STEPS_TO_LEARN:
                key_guide.compose_corner_guide(self._window, field, held, [Action.UNDO, Action.HINT])
        elif (
            self._playthrough.viewpoint.is_inside
            and _INSIDE_KEYS not in self._met
            and not self._playthrough.hints.showing
        ):
            extras = [Action.MAP, Action.VIEW] if self._playthrough.can_change_view else [Action.MAP]
            key_guide.compose_key_guide(self._window, field.cut_top(key_guide.HEIGHT + 2 * GAP)[0], held, True, extras)
        if self._ring_time > 0 and (projection := scene.projection):
            x, y = projection.cell_to_canvas(self._ringed_cell)
            if field.inset(projection.cell_size / 2).holds(x, y):
                self._window.ui_canvas.quads.disc(x, y, projection.cell_size * 0.42, GOLD, 3)
