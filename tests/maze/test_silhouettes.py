import pytest

from game.formats.codes import share_code
from game.making.recipes.recipe import Recipe
from game.maze import SHAPES
from game.maze.masks import fit_mask
from game.maze.outline_drawings import SILHOUETTES


@pytest.mark.parametrize("name", SILHOUETTES)
def test_a_silhouette_holds_together_on_every_shape_at_the_sizes_that_people_print(name):
    for kind in SHAPES.values():
        for cells in (300, 500, 900):
            shape = kind(*kind.size_for(cells, 1))
            assert 0.3 < fit_mask(shape, name).mean() < 0.9


def test_a_share_code_names_a_silhouette():
    for name in SILHOUETTES:
        recipe = Recipe(size=(20, 20), mask=name)
        assert share_code.read(share_code.encode(recipe)) == recipe
