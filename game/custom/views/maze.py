"""The form for a custom maze, with a preview."""

from functools import partial

from game.custom.generating import built_stage
from game.custom.views.puzzle import CustomPuzzleView
from game.errors import ClewError
from game.formats.stage import Stage
from game.graphics.theme import BODY, GAP, MUTED, ROW, SMALL
from game.language import tr, tr_as
from game.looks import LOOKS
from game.making.recipes.form_sizes import SCREEN_ASPECT, new_seed
from game.making.recipes.recipe import Recipe, braid_for
from game.maze.outlines import OUTLINES, outline_title
from game.play.background import LatestJob
from game.rules.level import MAX_PLAY_CELLS
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.views.level_preview import Preview
from game.views.recipe_form import RecipeForm
from game.views.sharing import keep


class CustomView(Screen):
    def __init__(self, window: GameWindow, parent: Screen) -> None:
        super().__init__(window, parent)
        self.form = RecipeForm(
            self, Recipe(size=(20, 12), seed=new_seed()), MAX_PLAY_CELLS, SCREEN_ASPECT, self._rebuild
        )
        self._building = LatestJob[Stage]()
        self._preview = Preview(window)
        self._puzzles = CustomPuzzleView(window, self)

    def on_show_view(self) -> None:
        super().on_show_view()
        if not self._preview.stage:
            self._rebuild()

    def _rebuild(self) -> None:
        self._building.ask(partial(built_stage, self.form.recipe))

    def tick(self, seconds: float) -> None:
        try:
            if stage := self._building.take():
                self._preview.show(stage)
        except ClewError as error:
            self._preview.clear(str(error))

    def _switch(self, name: str, _is_on: bool) -> None:
        """Toggle a mechanic. The braid changes only if the mechanics now need a different one."""
        recipe = self.form.recipe
        chosen = dict(recipe.mechanics).keys() ^ {name}
        mechanics = tuple((kind, 0) for kind in MECHANICS if kind in chosen)
        needed = braid_for(mechanics)
        braid = recipe.braid if needed == braid_for(recipe.mechanics) else -(-needed // 10) * 10
        self.form.change(mechanics=mechanics, braid=braid)

    def _keep(self) -> None:
        if self._preview.stage and not self._building.is_busy:
            keep(self, self._preview.stage)

    def compose(self) -> None:
        ui, form, recipe = self.ui, self.form, self.form.recipe
        body, beside = self.frame(tr("Custom maze"), 1080, 680)
        options, side = body.cut_left(330, 2 * GAP)
        buttons, side = side.cut_bottom(ROW, GAP)
        rules, preview = side.cut_bottom(3 * 34 + GAP, GAP)
        play, shuffle, kept = buttons.columns(3, GAP)
        ui.button(play, tr("Play"), partial(self.window.go.open, partial(built_stage, recipe)), "play", True)
        ui.button(shuffle, tr_as("make another maze", "Shuffle"), lambda: form.change(seed=new_seed()), "restart")
        ui.button(kept, tr_as("keep a maze", "Keep"), self._keep, "pennant")
        rows = options.rows(10, GAP, ROW + GAP)
        form.algorithm(rows[0], BODY)
        form.compose(rows[1:], BODY)
        form.weave(rows[6], BODY)
        ui.number(rows[7], tr("Floors"), recipe.floors, range(1, 6), lambda floors: form.change(floors=floors))
        outlines: list[str | bytes | None] = [None, *OUTLINES]
        ui.choice(
            rows[8],
            tr("Outline"),
            recipe.mask,
            outlines,
            lambda mask: form.change(mask=mask),
            lambda mask: outline_title(mask) if isinstance(mask, str) else tr_as("no outline", "None"),
        )
        self.canvas.paragraph(
            tr("Bias straightens corridors. Braid opens loops. Choose a size or a seed to type one."),
            rows[9],
            SMALL,
            MUTED,
        )
        names = [name for name, kind in MECHANICS.items() if kind.role is not Role.PUZZLE]
        for name, rect in zip(names, rules.grid(3, -(-len(names) // 3), GAP / 2), strict=False):
            ui.toggle(rect, tr(LOOKS[name].title), name in dict(recipe.mechanics), partial(self._switch, name), SMALL)
        ui.button(beside.cut_right(210)[0], tr("A puzzle instead"), partial(self.show, self._puzzles), "puzzle")
        self.back_button()

        self._preview.compose(preview)
        if self._building.is_busy:
            ui.pill(tr("Building…"), *preview.centre)
