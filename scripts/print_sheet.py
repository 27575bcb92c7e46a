"""Draw the manual's picture of printed pages: python -m scripts.print_sheet"""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from game.looks.figures import Drawing
from game.printing.jobs.grading import difficulties_for_ages
from game.printing.jobs.maze_request import MIXED_MASKS, MIXED_SHAPES, MazeRequest
from game.printing.jobs.print_job import PrintJob
from game.printing.lettering import text_silhouette
from game.printing.pages.style import Style
from game.printing.writers.png import rasterize

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "printing.png"
_HEIGHT, _GAP, _DESK = 480, 12, "#8a8796"


def _rows() -> list[list[Drawing]]:
    mixed = MazeRequest(seed=1, shapes=MIXED_SHAPES, masks=MIXED_MASKS, fit_to_paper=True, is_graded=True)
    job = PrintJob(mixed, Style("Winding Ways", paper="6x9in").as_book(), pages=100, has_cover=True)
    assert job.cover
    for_a_child = MazeRequest(difficulty=difficulties_for_ages((5, 5), is_book=False), is_graded=True)
    worksheet = PrintJob(for_a_child, Style(name_line=True, has_pictures=True, codes=False))
    name = PrintJob(MazeRequest(masks=(text_silhouette("Christopher"),)), Style(landscape=True))
    other_child = replace(worksheet, source=replace(for_a_child, seed=4, shapes=("polar",)))
    return [
        [job.cover, *(job.book.page(index) for index in (25, 33, 86))],
        [page.book.page(0) for page in (worksheet, name, other_child)],
    ]


def sheet() -> Image.Image:
    rows = [[rasterize(page, _HEIGHT / page.height) for page in row] for row in _rows()]
    widths = [sum(page.width + _GAP for page in row) + _GAP for row in rows]
    image = Image.new("RGB", (max(widths), len(rows) * (_HEIGHT + _GAP) + _GAP), _DESK)
    for place, row in enumerate(rows):
        left = (image.width - widths[place]) // 2 + _GAP
        for page in row:
            image.paste(page, (left, _GAP + place * (_HEIGHT + _GAP)))
            left += page.width + _GAP
    return image


if __name__ == "__main__":
    sheet().quantize(128, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
