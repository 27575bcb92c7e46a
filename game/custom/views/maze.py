"""The form for a custom maze, with a preview."""

from functools import partial

from game.custom.generating import built_stage
from game.custom.mode import CustomMode
from game.custom.views.puzzle import CustomPuzzleView
from game.errors import ClewError
from game.formats.stage import Stage
from game.graphics.theme import BODY, GAP, GOLD, ROW, SMALL
from game.language import phrase, tr, tr_as
from game.looks import LOOKS
from game.making.recipes.form_sizes import SCREEN_ASPECT
from game.making.recipes.recipe import Recipe, braid_for
from game.maze.outlines import OUTLINES, outline_title
from game.play.background import LatestJob
from game.play.playthrough import Playthrough
from game.play.seeds import new_seed
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.size_limits import MAX_PLAY_CELLS
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.views.level_preview import Preview
from game.views.recipe_form import RecipeForm
from game.views.sharing import keep

_EXPLANATIONS = {
    phrase("Play"): phrase("Mazes of the same size and rules share a high-score table."),
    phrase("Algorithm"): phrase("How the maze is carved. Each way has a character of its own."),
    phrase("Size"): phrase("Step through the sizes, or choose this to type one."),
    phrase("Straightness"): phrase("More makes long, straight corridors. Less makes them twist."),
    phrase("Loops"): phrase("More opens dead ends into loops, so that there are several ways through."),
    phrase("Seed"): phrase("The same seed always makes the same maze. Choose this to type one."),
    phrase("Weave"): phrase("How often passages cross over and under each other."),
    phrase("First person"): phrase("Walk the maze from inside. These results have tables of their own."),
}


class CustomView(Screen):
    def __init__(self, window: GameWindow, parent: Screen) -> None:
        super().__init__(window, parent)
        self.form = RecipeForm(
            self, Recipe(size=(20, 12), seed=new_seed()), MAX_PLAY_CELLS, SCREEN_ASPECT, self._rebuild
        )
        self._building = LatestJob[Stage]()
        self._preview = Preview(window)
        self._is_inside = False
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

    def _play(self) -> None:
        mode, recipe, is_inside = CustomMode(self.store), self.form.recipe, self._is_inside

        def begin() -> Playthrough:
            playthrough = mode.play(built_stage(recipe))
            return playthrough.begin_inside() if is_inside else playthrough

        self.window.go.play(begin)

    def _explanation(self) -> str:
        """A line about the control that has the focus."""
        explanations = {look.title: look.rule for look in LOOKS.values()} | _EXPLANATIONS
        label = self.ui.focused.label if self.ui.focused else ""
        return next((tr(words) for title, words in explanations.items() if tr(title) == label), "")

    def _keep(self) -> None:
        if self._preview.stage and not self._building.is_busy:
            keep(self, self._preview.stage)

    def compose(self) -> None:
        ui, form, recipe = self.ui, self.form, self.form.recipe
        body, beside = self.frame(tr("Custom maze"), 1080, 680)
        note, body = body.cut_bottom(20, GAP)
        options, side = body.cut_left(330, 2 * GAP)
        buttons, side = side.cut_bottom(ROW, GAP)
        rules, preview = side.cut_bottom(3 * 34 + GAP, GAP)
        play, shuffle, kept = buttons.columns(3, GAP)
        ui.button(play, tr("Play"), self._play, "play", True)
        ui.button(shuffle, tr_as("make another maze", "Shuffle"), lambda: form.change(seed=new_seed()), "restart")
        ui.button(kept, tr_as("keep a maze", "Keep"), self._keep, "pennant")
        rows = options.rows(10, GAP * 0.75, ROW + GAP)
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
        ui.toggle(rows[9], tr("First person"), self._is_inside, partial(setattr, self, "_is_inside"))
        names = [name for name, kind in MECHANICS.items() if kind.role is not Role.PUZZLE]
        for name, rect in zip(names, rules.grid(4, -(-len(names) // 4), GAP / 2), strict=False):
            ui.toggle(rect, tr(LOOKS[name].title), name in dict(recipe.mechanics), partial(self._switch, name), SMALL)
        ui.button(beside.cut_right(210)[0], tr("A puzzle instead"), partial(self.show, self._puzzles), "puzzle")
        self.back_button()
        self.canvas.text(self._explanation(), note, SMALL + 1, GOLD)

        self._preview.compose(preview, tr("You will see this maze only from inside.") if self._is_inside else "")
        if self._building.is_busy:
            ui.pill(tr("Building…"), *preview.centre)
