"""The form for a custom puzzle, with a preview."""

from functools import partial

from game.custom.puzzle_job import PuzzleJob
from game.errors import ClewError
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, MUTED, ROW, SMALL
from game.language import phrase, tr, tr_as, tr_count
from game.looks import LOOKS
from game.making.puzzles.objectives import compact
from game.making.puzzles.request import DEFAULT_KINDS, PuzzleRequest
from game.maze import SHAPES
from game.play.seeds import new_seed
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.shell.words import shape_title
from game.views.level_preview import Preview
from game.views.sharing import keep

# Each challenge has the moves and setbacks to aim for, and the number of tries to spend.
_CHALLENGES = {phrase("Gentle"): (14, 2, 500), phrase("Tricky"): (28, 4, 1500), phrase("Fiendish"): (60, 9, 4000)}
_CELLS = {phrase("Small"): 25, phrase("Medium"): 36, phrase("Large"): 64}
_SITUATIONS = 900
_RULES = [
    name
    for name, kind in MECHANICS.items()
    if kind.role is not Role.EXTRA and not (kind.needs_weight or kind.is_real_time)
]


class CustomPuzzleView(Screen):
    backdrop_moves = False  # This leaves the processor to the search.

    def __init__(self, window: GameWindow, parent: Screen) -> None:
        super().__init__(window, parent)
        self._rules = {kind.name for kind in DEFAULT_KINDS}
        self._shape, self._size, self._challenge, self._seed = "square", "Medium", "Tricky", new_seed()
        self.preview = Preview(window)
        self.search_job: PuzzleJob | None = None
        self._plays_when_ready = False

    def on_show_view(self) -> None:
        super().on_show_view()
        if not self.preview.stage:
            self._search()

    def on_hide_view(self) -> None:
        self._cancel()

    @property
    def frame_gap(self) -> float:
        return min(super().frame_gap, 0.2 if self.search_job else 1)

    def _cancel(self) -> None:
        if self.search_job:
            self.search_job.cancel()
        self.search_job, self._plays_when_ready = None, False

    def _search(self) -> None:
        self._cancel()
        self.preview.clear()
        moves, setbacks, tries = _CHALLENGES[self._challenge]
        size = SHAPES[self._shape].size_for(_CELLS[self._size], 1)
        if SHAPES[self._shape].in_rings:
            size = (2 + list(_CELLS).index(self._size),) * 2
        score = partial(compact, moves, setbacks)
        request = PuzzleRequest(
            tuple(self._rules), self._shape, size, seed=self._seed, score=score, max_states=_SITUATIONS
        )
        try:
            self.search_job = PuzzleJob(request, tries)
        except ClewError as error:
            self.preview.clear(str(error))

    def _change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._search()

    def _switch(self, name: str, _is_on: bool) -> None:
        """Toggle a mechanic, and change the shape if the mechanics don't suit the current one."""
        self._rules ^= {name}
        kinds = [MECHANICS[rule] for rule in self._rules]
        fitting = [shape for shape, form in SHAPES.items() if all(kind.suits(form(3, 3)) for kind in kinds)]
        if fitting and self._shape not in fitting:
            self._shape = fitting[0]
        self._search()

    def _play(self) -> None:
        if self.search_job:
            self.search_job.finish_early()
            self._plays_when_ready = True
        elif stage := self.preview.stage:
            self.window.go.open(lambda: stage)

    def _keep(self) -> None:
        if self.preview.stage:
            keep(self, self.preview.stage)

    def tick(self, seconds: float) -> None:
        if not self.search_job or not self.search_job.job.is_done:
            return
        job, self.search_job = self.search_job.job, None
        try:
            if stage := job.result():
                self.preview.show(stage)
        except ClewError as error:
            self.preview.clear(str(error))
        if self._plays_when_ready:
            self._plays_when_ready = False
            self._play()

    def compose(self) -> None:
        ui = self.ui
        body, _ = self.frame(tr("Custom puzzle"), 1080, 680)
        options, side = body.cut_left(380, 2 * GAP)
        buttons, preview = side.cut_bottom(ROW, GAP)
        play, shuffle, kept = buttons.columns(3, GAP)
        ui.button(play, tr("Play"), self._play, "play", True)
        ui.button(shuffle, tr("Another"), lambda: self._change("_seed", new_seed()), "restart")
        ui.button(kept, tr_as("keep a maze", "Keep"), self._keep, "pennant")
        choices, rules = options.cut_top(3 * (ROW + GAP), GAP)
        challenge, size, shape = choices.rows(3, GAP, ROW)
        ui.choice(
            challenge, tr("Challenge"), self._challenge, list(_CHALLENGES), partial(self._change, "_challenge"), tr
        )
        ui.choice(size, tr("Size"), self._size, list(_CELLS), partial(self._change, "_size"), tr)
        ui.choice(shape, tr("Shape"), self._shape, list(SHAPES), partial(self._change, "_shape"), shape_title)
        for name, rect in zip(_RULES, rules.grid(2, -(-len(_RULES) // 2), GAP / 2, ROW), strict=False):
            ui.toggle(rect, tr(LOOKS[name].title), name in self._rules, partial(self._switch, name), SMALL)
        self.back_button()
        self._compose_preview(preview)

    def _compose_preview(self, rect: Rect) -> None:
        caption, plan = rect.cut_bottom(28, GAP / 2)
        self.preview.compose(plan)
        if self.search_job:
            self.canvas.text(tr("Searching. Play takes the best so far."), plan, BODY, MUTED, "center")
            self.ui.progress(caption.centred(320, 8), self.search_job.progress)
        elif stage := self.preview.stage:
            facts = tr_count("{count:,} setback", "{count:,} setbacks", stage.proof.setbacks)
            self.canvas.text(facts, caption, BODY, MUTED, "center")
