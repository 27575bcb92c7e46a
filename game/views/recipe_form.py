"""The choices that make a recipe, as controls. Custom mazes and the Lab share them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.errors import ClewError
from game.graphics.rect import Rect
from game.language import tr
from game.making.recipes.form_sizes import CELL_COUNTS, size_with
from game.making.recipes.recipe import Recipe
from game.maze import GENERATORS, SHAPES
from game.maze.generators import generators_for
from game.maze.rng import MAX_SEED
from game.maze.shapes import make_shape, parse_size
from game.maze.shapes.base import Shape
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.words import shape_title


class RecipeForm:
    def __init__(
        self, view: Screen, recipe: Recipe, most_cells: int, aspect: float, changed: Callable[[], object]
    ) -> None:
        self._view, self.recipe, self._most_cells, self._aspect, self._changed = (
            view,
            recipe,
            most_cells,
            aspect,
            changed,
        )

    @property
    def lattice(self) -> Shape:
        return make_shape(self.recipe.shape, self.recipe.size)

    @property
    def generators(self) -> list[str]:
        return generators_for(self.lattice, self.recipe.floors, self.recipe.mask is not None, self.recipe.weave > 0)

    def change(self, **changes: Any) -> None:
        self.recipe = replace(self.recipe, **changes)
        if not self.lattice.has_rows:
            self.recipe = replace(self.recipe, weave=0)
        if self.recipe.algorithm not in self.generators:
            self.recipe = replace(self.recipe, algorithm=self.generators[0])
        self._changed()

    def _size_index(self) -> int:
        return min(range(len(CELL_COUNTS)), key=lambda index: abs(CELL_COUNTS[index] - self.lattice.slots))

    def _resize(self, shape: str, by: int) -> None:
        cells = min(self._most_cells, CELL_COUNTS[max(0, min(len(CELL_COUNTS) - 1, self._size_index() + by))])
        self.change(shape=shape, size=size_with(shape, cells, self._aspect))

    def _type_size(self, text: str) -> None:
        if make_shape(self.recipe.shape, size := parse_size(text)).slots > self._most_cells:
            raise ClewError(tr("The limit here is {most_cells:,} cells.", most_cells=self._most_cells))
        self.change(size=size)

    def _type_seed(self, text: str) -> None:
        if not text.isdecimal() or int(text) > MAX_SEED:
            raise ClewError(tr("A seed is a whole number, such as 42."))
        self.change(seed=int(text))

    def algorithm(self, rect: Rect, size: float) -> None:
        self._view.ui.choice(
            rect, tr("Algorithm"), self.recipe.algorithm, self.generators, lambda name: self.change(algorithm=name),
            lambda name: tr(GENERATORS[name].title), size,
        )  # fmt: skip

    def weave(self, rect: Rect, size: float) -> None:
        """Only squares can be woven, so on another shape the control says so, and stepping it changes the shape."""
        ui, label = self._view.ui, tr("Weave")
        if self.lattice.has_rows:
            ui.number(
                rect, label, self.recipe.weave, range(0, 101, 10), lambda weave: self.change(weave=weave), "%", size
            )
        else:
            ui.stepper(rect, label, tr("Squares only"), lambda _: self._resize("square", 0), size=size)

    def compose(self, rows: list[Rect], size: float) -> None:
        """Compose the shape, size, straightness, loops and seed, in five rows."""
        view, ui, recipe = self._view, self._view.ui, self.recipe

        ui.choice(
            rows[0], tr("Shape"), recipe.shape, list(SHAPES), lambda shape: self._resize(shape, 0), shape_title, size
        )
        lattice = self.lattice
        shown = lattice.shown_label if lattice.in_rings else f"{lattice.width} × {lattice.height}"
        type_size = ask_for_text(view, tr("Size"), lattice.label.split()[0], 20, self._type_size)
        ui.stepper(rows[1], tr("Size"), shown, lambda by: self._resize(recipe.shape, by), type_size, size)
        ui.number(
            rows[2], tr("Straightness"), recipe.bias, range(0, 101, 10), lambda bias: self.change(bias=bias), "%", size
        )
        ui.number(
            rows[3], tr("Loops"), recipe.braid, range(0, 101, 10), lambda braid: self.change(braid=braid), "%", size
        )
        type_seed = ask_for_text(view, tr("Seed"), str(recipe.seed), 20, self._type_seed)
        ui.stepper(
            rows[4],
            tr("Seed"),
            str(recipe.seed),
            lambda by: self.change(seed=(recipe.seed + by) % MAX_SEED),
            type_seed,
            size,
        )
