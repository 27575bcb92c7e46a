"""Books are written, and then inspected as a printer would, by an independent reader."""

import ctypes
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.packs.pack import campaign
from game.printing.jobs.grading import cells_for, fewest_slots
from game.printing.jobs.level_collection import LevelCollection, chapter_collection
from game.printing.jobs.maze_request import MIXED_MASKS, MIXED_SHAPES, MazeRequest
from game.printing.jobs.print_job import PrintJob, write_job
from game.printing.pages.markers import legend
from game.printing.pages.style import Style
from tests.support import stage_of

STYLE = Style("Ways", paper="6x9in", author="A. Writer").as_book()
MIXED = {"shapes": MIXED_SHAPES, "masks": MIXED_MASKS, "is_graded": True, "fit_to_paper": True}


def marks(pdf):
    """The sizes of type, the widths of line and the colours that a PDF uses."""
    sizes, widths, colours, number = set(), set(), set(), ctypes.c_float()
    for page in pypdfium2.PdfDocument(pdf):
        for thing in page.get_objects():
            readers = [pdfium.FPDFPageObj_GetFillColor]
            if thing.type == pdfium.FPDF_PAGEOBJ_TEXT:
                pdfium.FPDFTextObj_GetFontSize(thing.raw, number)
                sizes.add(round(number.value, 2))
            else:
                is_filled, is_stroked = ctypes.c_int(), ctypes.c_int()
                pdfium.FPDFPath_GetDrawMode(thing.raw, is_filled, is_stroked)
                readers = readers if is_filled.value else []
                if is_stroked.value:
                    pdfium.FPDFPageObj_GetStrokeWidth(thing.raw, number)
                    widths.add(round(number.value, 2))
                    readers.append(pdfium.FPDFPageObj_GetStrokeColor)
            for read in readers:
                parts = [ctypes.c_uint() for _ in range(4)]
                read(thing.raw, *parts)
                colours.add(tuple(part.value for part in parts[:3]))
    return sizes, widths, colours


def assert_fit_for_the_press(pdf, style):
    sizes, widths, colours = marks(pdf)
    assert min(sizes) >= 7 and min(widths) >= 0.75
    assert all(red == green == blue and (red <= 229 or red == 255) for red, green, blue in colours)
    for index, page in enumerate(pypdfium2.PdfDocument(pdf)):
        inked = np.asarray(page.render(1).to_pil().convert("L")) < 240
        left, top = round(style.left(index)), round(style.margin)
        inked[top - 2 : top + round(style.area[1]) + 3, left - 2 : left + round(style.area[0]) + 2] = False
        assert not inked.any(), f"Page {index + 1} has ink in its margins."


def test_a_book_has_its_front_pages_true_contents_and_a_cover_that_fits():
    printed = write_job(PrintJob(MazeRequest(difficulty=(2, 6)), STYLE, pages=16, has_cover=True))
    book = pypdfium2.PdfDocument(printed.pdf)
    pages = [page.get_textpage().get_text_range() for page in book]
    assert len(pages) == 16 and book.get_metadata_dict()["Author"] == "A. Writer"
    assert "A. Writer" in pages[0] and "©" in pages[1] and "How to play" in pages[3]
    for name in ("Easy", "Moderate", "Hard", "Expert", "Answers"):
        (line,) = [line for line in pages[2].splitlines() if line.startswith(name)]
        number = int(line.split()[-1])
        assert name in pages[number - 1] and name not in pages[number - 2]
    size = pypdfium2.PdfDocument(printed.cover)[0].get_size()
    assert size == pytest.approx((72 * (12.25 + 16 * 0.002252), 72 * 9.25), abs=0.01)


@pytest.mark.parametrize(("pages", "has_words"), [(78, False), (201, True)])
def test_a_spine_is_as_thick_as_whole_sheets_and_has_words_only_if_they_fit(pages, has_words):
    cover = PrintJob(MazeRequest(size=(4, 4)), STYLE, pages=pages, has_cover=True).cover
    assert cover.width == pytest.approx(72 * (12.25 + (pages + pages % 2) * 0.002252))
    assert any(getattr(figure, "runs_down", False) for figure in cover.figures) == has_words


@pytest.mark.parametrize("pages", range(4, 22))
def test_a_short_book_has_exactly_its_pages(pages):
    assert PrintJob(MazeRequest(size=(4, 4)), STYLE, pages=pages).book.page_count == pages


@pytest.mark.slow
@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    paper=st.sampled_from(["5x8in", "6x9in", "a5", "letter"]),
    per_page=st.sampled_from([1, 2, 4]),
    title=st.sampled_from(["", "Ways", "Wide Winding Ways " * 6]),
    has_pictures=st.booleans(),
    choices=st.sampled_from([MIXED, {"floors": 2}, {"mechanics": ("keys", "terrain"), "size": (10, 12)}]),
    seed=st.integers(0, 99),
)
def test_any_book_is_grey_and_meets_the_printers_minimums(paper, per_page, title, has_pictures, choices, seed):
    style = Style(title, paper=paper, per_page=per_page, has_pictures=has_pictures, author="A. Writer").as_book()
    assert_fit_for_the_press(write_job(PrintJob(MazeRequest(10, seed, **choices), style)).pdf, style)


@pytest.mark.slow
@pytest.mark.parametrize("chapter", [1, 6])
def test_a_chapter_is_fit_for_the_press_and_gives_each_rule_once(chapter):
    style = Style(paper="8x10in", solution=True)
    job = PrintJob(chapter_collection(campaign(), chapter), style)
    pdf = write_job(job).pdf
    assert_fit_for_the_press(pdf, style)
    pages = pypdfium2.PdfDocument(pdf)
    lines = [line.strip() for page in pages for line in page.get_textpage().get_text_range().splitlines()]
    assert lines.count("Keys") == lines.count("Solid thread") == 1


def test_colour_is_used_only_if_it_is_asked_for_and_the_key_follows_its_book():
    def is_coloured(pdf):
        return any(len(set(colour)) > 1 for colour in marks(pdf)[2])

    request = MazeRequest(2, size=(5, 5))
    grey = write_job(PrintJob(request, STYLE, has_key=True))
    assert not is_coloured(grey.pdf) and not is_coloured(grey.key)
    assert is_coloured(write_job(PrintJob(request, Style(wants_colour=True).as_book())).pdf)


def test_in_an_answer_only_the_route_and_the_lettering_are_dark():
    job = PrintJob(MazeRequest(4, size=(30, 40)), STYLE)
    grey = np.asarray(list(pypdfium2.PdfDocument(write_job(job).pdf))[-1].render(4).to_pil().convert("L"))
    route, walls = (grey < 60).sum(), ((grey > 140) & (grey < 180)).sum()
    assert walls > route > walls / 10


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_mixed_book_rises_in_effort_and_in_size_with_clear_outlines_and_some_bridges(seed):
    job = PrintJob(MazeRequest(40, seed, **MIXED), STYLE)
    stages = [job.stage(place) for place in range(40)]
    efforts = [stage.proof.effort() for stage in stages]
    assert efforts == sorted(efforts)
    grids = [stage.level.maze.grid for stage in stages]
    assert all(later.cells > earlier.cells * 0.55 for earlier, later in pairwise(grids))
    assert {grid.shape.name for grid in grids} == set(MIXED_SHAPES) and any(grid.crossings for grid in grids)
    outlined = [grid for grid in grids if grid.keep is not None and not grid.keep.all()]
    assert len(outlined) >= 10
    assert all(
        not grid.shape.in_rings and grid.shape.slots >= fewest_slots("heart", grid.shape.name) for grid in outlined
    )


def test_a_mixture_of_small_mazes_has_no_outlines_and_a_chosen_outline_gets_the_cells_it_needs():
    small = PrintJob(MazeRequest(6, masks=MIXED_MASKS, size=(8, 8)), Style())
    assert all(small.stage(place).level.maze.cells == 64 for place in range(6))
    job = PrintJob(MazeRequest(masks=("cat",), difficulty=(2, 2), is_graded=True), Style())
    cat = job.stage(0).level.maze
    assert "harder than was asked" in job.notes[0]
    assert cat.grid.shape.slots >= 500 and cat.cells > 3 * cells_for(2)


@pytest.mark.parametrize("shapes", [("square", "hex"), ("triangle",)])
def test_a_book_of_named_outlines_starts_harder_and_still_rises(shapes):
    job = PrintJob(MazeRequest(8, 1, shapes, (None, "heart", "cat"), fit_to_paper=True, is_graded=True), STYLE)
    efforts = [job.stage(place).proof.effort() for place in range(8)]
    assert efforts == sorted(efforts) and efforts[0] > 100 and efforts[-1] > 1.25 * efforts[0]


def test_the_largest_level_of_the_campaign_prints_in_a_small_book_which_says_where_its_answer_is():
    pdf = write_job(PrintJob(LevelCollection("", [stage_of("1-1"), stage_of("8-15")]), STYLE)).pdf
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    puzzle, answer = (number for number, words in enumerate(pages, 1) if "8-15" in words)
    assert f"Answer: page {answer}" in pages[puzzle - 1]


def test_no_maze_is_woven_if_the_weave_is_0():
    job = PrintJob(MazeRequest(8, difficulty=(12, 12), weave=0, **MIXED), STYLE)
    assert not any(job.stage(place).level.maze.grid.crossings for place in range(8))
    assert "Bridges" not in pypdfium2.PdfDocument(write_job(job).pdf)[1].get_textpage().get_text_range()


def test_only_a_level_with_an_iron_key_explains_it():
    plain, iron = ([words for _, words in legend(campaign().find(label).stage().level)] for label in ("2-1", "2-4"))
    assert "Key that opens only one door" in set(iron) - set(plain)


def test_a_name_too_long_for_its_slot_is_cut_short_and_not_set_too_small():
    stages = [replace(stage_of("1-1"), name="A Very Long Way Round " * 4)] * 6
    style = Style(paper="a5", per_page=6)
    pdf = write_job(PrintJob(LevelCollection("", stages), style)).pdf
    assert_fit_for_the_press(pdf, style)
    assert "…" in list(pypdfium2.PdfDocument(pdf))[-1].get_textpage().get_text_range()
