"""A plan of a level that is being made, or the reason why there is none."""

from functools import partial

from game.formats.stage import Stage
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, MUTED, NIGHT
from game.rules.run import Run
from game.scene.factory import make_plan
from game.scene.floor_plans import compose_floors
from game.scene.protocol import Plan
from game.shell.window import GameWindow


class Preview:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self.stage: Stage | None = None
        self._plan: Plan | None = None
        self._problem = ""

    def show(self, stage: Stage) -> None:
        window = self._window
        self._plan = make_plan(window.graphics, Run(stage.level), stage.theme, window.settings)
        self.stage, self._problem, window.is_stale = stage, "", True

    def clear(self, problem: str = "") -> None:
        self.stage = self._plan = None
        self._problem, self._window.is_stale = problem, True

    def compose(self, rect: Rect, instead: str = "") -> None:
        """With `instead`, those words are shown in place of the plan, which would give the maze away."""
        canvas = self._window.ui_canvas
        canvas.quads.box(rect, NIGHT, 9)
        if self._plan and instead:
            canvas.text(instead, rect, BODY, MUTED, "center")
        elif self._plan:
            compose_floors(canvas, rect.inset(GAP / 2), self._plan.grid, partial(self._plan.draw, least=14))
        else:
            canvas.paragraph(self._problem, rect.centred(380, 120), BODY, DANGER, "center")
