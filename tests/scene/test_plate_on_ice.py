"""A plate shows whether there is ice on it, because that decides whether a slide ends there."""

from unittest.mock import Mock

import pytest

from game.looks import GROUNDS, PIECES
from game.looks.look import ShownMarker
from game.rules.mechanic import Layer, Marker


@pytest.mark.parametrize(("ground", "sprites"), [(None, ["plate-0"]), (GROUNDS["ice"], ["plate-0", "glaze"])])
def test_a_plate_is_glazed_only_on_ice(ground, sprites):
    brush = Mock()
    PIECES["plate"].paint(brush, ShownMarker(Marker("plate", 0, Layer.FLOOR), (0, 0), (0, 0), None, ground))
    assert [call.args[0] for call in brush.sprite.call_args_list] == sprites
