from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from game.graphics import theme
from game.resources import ASSETS
from scripts.art.palette import channels
from scripts.art.sprites.locks import IDENTITIES

# Linear-light matrices for the three full colour blindnesses, from Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def linear(colour, vision="full"):
    shares = np.array(colour[:3])
    return (
        np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ np.transpose(VISIONS[vision])
    ).clip(0, 1)


def contrast(one, other, vision="full"):
    dark, light = sorted(linear(colour, vision) @ (0.2126, 0.7152, 0.0722) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def apart(one, other, vision):
    return np.linalg.norm(linear(one, vision) ** (1 / 2.2) - linear(other, vision) ** (1 / 2.2))


def mean_colour(name):
    return np.asarray(Image.open(ASSETS / "textures" / f"{name}.png").convert("RGB")).mean(axis=(0, 1)) / 255


@pytest.mark.parametrize("ink", ["INK", "MUTED", "GOLD", "HINT", "DANGER"])
@pytest.mark.parametrize("ground", ["NIGHT", "PANEL", "RAISED", "FOCUSED"])
def test_text_has_enough_contrast(ink, ground):
    assert contrast(getattr(theme, ink), getattr(theme, ground)) >= 4.5
    assert contrast(theme.WHITE, theme.PRIMARY) >= 4.5


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("name", theme.THEMES)
def test_walls_and_thread_stand_out_from_each_floor(name, vision):
    floor = mean_colour(f"{name}-floor") * theme.THEMES[name].floor_light
    assert contrast(mean_colour(f"{name}-wall"), floor, vision) >= 3
    assert apart(theme.THREAD, floor, vision) > 0.2


@pytest.mark.parametrize("vision", VISIONS)
def test_the_labs_marks_and_the_two_routes_stay_apart(vision, pilot):
    from game.lab.views.lane_picture import MARK_COLOURS

    for one, other in [*combinations(MARK_COLOURS.values(), 2), (theme.THREAD, theme.HINT)]:
        assert apart(one, other, vision) > 0.2


@pytest.mark.parametrize("vision", VISIONS)
def test_the_colours_of_keys_and_portals_stay_apart(vision):
    for one, other in combinations((np.divide(channels(identity.colour), 255) for identity in IDENTITIES), 2):
        assert apart(one, other, vision) > 0.2
