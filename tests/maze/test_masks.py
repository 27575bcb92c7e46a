import numpy as np
import pytest

from game.errors import ClewError
from game.maze import NONE, generate


def test_a_mask_is_scaled_to_the_size():
    ell = np.array([[1, 0], [1, 1]], bool)
    assert generate(size=(10, 6), mask=ell).cells == 45
    assert generate(size=(10, 6), mask=ell).grid.cell_at(7.5, 0.5) == NONE


@pytest.mark.parametrize(
    ("mask", "words"),
    [
        (np.zeros((4, 4), bool), "empty"),
        (np.array([[1, 0, 1]], bool), "2 separate pieces"),
        (np.eye(2, dtype=bool), "2 separate pieces"),
        (np.array([[1] * 20 + [n == 0] * 20 + [1] * 20 for n in range(60)], bool), "thin parts.*larger size"),
    ],
)
def test_a_bad_mask_is_refused_with_the_cause(mask, words):
    with pytest.raises(ClewError, match=words):
        generate(size=8, mask=mask)
