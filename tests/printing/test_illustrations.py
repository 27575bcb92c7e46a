import numpy as np
import pytest
from PIL import Image, ImageOps

from game.looks.figures import WHITE, Drawing
from game.printing.illustrations.illustration import Illustration, both_sides, oval, patch
from game.printing.illustrations.pairs import PICTURE_PAIRS
from game.printing.writers.png import rasterize

PICTURES = [picture for pair in PICTURE_PAIRS for picture in (pair.start, pair.exit)]
SMALLEST_BOX = 11 / 25.4 * 72  # in points


def drawn(picture):
    """The picture in grey, in a box from 50 to 150 pixels."""
    drawing = Drawing(200, 200)
    drawing.add(picture.figures(), 100, 100, 100)
    return rasterize(drawing, 1).convert("L")


@pytest.mark.parametrize("picture", PICTURES)
def test_a_picture_stays_in_its_box_and_fills_most_of_it(picture):
    for path in picture.figures():
        assert np.abs(path.segments[:, :4]).max() + path.width / 2 <= 0.5 + 1e-9
    left, top, right, bottom = ImageOps.invert(drawn(picture)).getbbox()
    shorter, longer = sorted((right - left, bottom - top))
    assert shorter >= 65 and longer >= 95


def test_lines_and_greys_meet_the_printers_minimums():
    for path in (path for picture in PICTURES for path in picture.figures()):
        assert path.width * SMALLEST_BOX >= 0.75 or (path.fill and not path.width)
        for colour in {path.stroke, path.fill} - {None, WHITE}:
            assert Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0)) <= 0.9 * 255


def test_no_prompt_or_picture_is_used_twice():
    assert len({pair.prompt for pair in PICTURE_PAIRS}) == len(PICTURE_PAIRS) >= 12
    assert len(set(PICTURES)) == len(PICTURES)


def test_a_part_on_both_sides_is_mirrored():
    image = drawn(Illustration(both_sides(patch(oval(10, 30, 10), "#000000"))))
    assert [image.getpixel((x, 100)) for x in (60, 100, 140)] == [0, 255, 0]
