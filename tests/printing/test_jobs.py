"""Print jobs are written, and their PDFs read back by an independent reader."""

from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.packs.pack import campaign
from game.printing.fonts import width_of, wrapped
from game.printing.jobs.level_collection import LevelCollection, chapter_collection
from game.printing.jobs.maze_request import MIXED_MASKS, MIXED_SHAPES, MazeRequest
from game.printing.jobs.print_job import PrintJob, write_job
from game.printing.pages.paper import INCH, MM, parse_length, parse_paper
from game.printing.pages.style import Style
from tests.support import stage_of

SMALL = (5, 5)


def texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def ink(page):
    """Its distance from the left, top, right and bottom edges."""
    dark = np.asarray(page.render(1).to_pil().convert("L")) < 200
    rows, columns = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    return columns[0], rows[0], page.get_width() - columns[-1], page.get_height() - rows[-1]


def test_worksheets_have_name_lines_and_the_key_is_apart():
    printed = write_job(PrintJob(MazeRequest(13, size=SMALL), Style(name_line=True), has_key=True))
    items, key = texts(printed.pdf), texts(printed.key)
    assert len(items) == 13 and len(key) == 2
    assert all(f"Name Date Maze {n}" in text and "Answer" not in text for n, text in enumerate(items, 1))
    assert "Answer 12" in key[0] and "Answer 13" in key[1] and "Name" not in key[0]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_answers_are_never_on_the_back_of_a_worksheet(count):
    pages = texts(write_job(PrintJob(MazeRequest(count, size=SMALL), Style(name_line=True, solution=True))).pdf)
    (answers,) = [index for index, text in enumerate(pages) if "Answer" in text]
    assert answers % 2 == 0 and "Name" not in pages[answers]


def test_a_book_has_its_pages_its_size_its_margins_and_no_codes():
    order = MazeRequest(shapes=MIXED_SHAPES, masks=MIXED_MASKS, difficulty=(4, 14))
    pdf = write_job(PrintJob(order, Style("Ways", paper="6x9in").as_book(), pages=12)).pdf
    book = pypdfium2.PdfDocument(pdf)
    assert [page.get_size() for page in book] == [(432, 648)] * 12
    for index, page in enumerate(book):
        left, top, right, bottom = ink(page)
        inner, outer = (left, right) if index % 2 == 0 else (right, left)
        assert inner >= 0.75 * INCH - 1 and min(outer, top, bottom) >= 0.5 * INCH - 1
    assert "Answer 8" in texts(pdf)[-1] and "Clew" not in "".join(texts(pdf))
    assert b"FontFile2" in pdf and b"Helvetica" not in pdf


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(4, 300), st.sampled_from([1, 2, 4, 6]), st.sampled_from([None, 4, 6]), st.booleans())
def test_a_stated_number_of_pages_is_met_with_as_many_mazes_as_fit(pages, per_page, answers, name_line):
    style = Style(solution=True, per_page=per_page, answers_per_page=answers, name_line=name_line)
    job = PrintJob(MazeRequest(), style, pages=pages)
    assert job.book.page_count == pages < PrintJob(MazeRequest(job.count + 1), style).book.page_count


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", [(4, 16), (16, 4)])
def test_measured_difficulty_never_goes_the_wrong_way(difficulty):
    job = PrintJob(MazeRequest(24, 3, ("square", "hex"), (None, "heart"), difficulty=difficulty), Style())
    stages = [job.stage(place) for place in range(24)]
    efforts = [stage.proof.effort() for stage in stages]
    assert efforts == sorted(efforts, reverse=difficulty[0] > difficulty[1])
    assert len({stage.code for stage in stages}) == 24


def test_a_page_is_the_same_whichever_is_asked_for_first():
    forward, backward = (PrintJob(MazeRequest(8, difficulty=(5, 9)), Style()) for _ in range(2))
    assert [forward.stage(n).code for n in range(8)] == [backward.stage(n).code for n in range(7, -1, -1)][::-1]


@pytest.mark.parametrize("fit_to_paper", [False, True])
def test_defaults_fit_themselves_to_a_small_place(fit_to_paper):
    order = MazeRequest(4, shapes=MIXED_SHAPES, fit_to_paper=fit_to_paper)
    printed = write_job(PrintJob(order, Style("Tiny", True, paper="a5", per_page=6, name_line=True)))
    assert "Maze 4" in texts(printed.pdf)[0] and not printed.notes


def test_a_difficulty_too_dense_is_refused_with_one_that_fits():
    style = Style(paper="a5", per_page=6)
    with pytest.raises(ClewError, match="too dense") as refusal:
        write_job(PrintJob(MazeRequest(2, difficulty=(50, 50)), style))
    hardest = int(str(refusal.value).split()[-3])
    assert write_job(PrintJob(MazeRequest(6, difficulty=(hardest, hardest)), style)).pdf


def test_one_wide_maze_fills_its_page_and_has_no_numbers():
    pdf = write_job(PrintJob(MazeRequest(), Style(landscape=True, codes=False))).pdf
    (page,) = pypdfium2.PdfDocument(pdf)
    assert page.get_width() > page.get_height() and max(ink(page)) < INCH
    assert not set(texts(pdf)[0]) - set("SE ")


@pytest.mark.slow
def test_a_chapter_has_its_rules_names_and_pars():
    collection = chapter_collection(campaign(), 3)
    pages = texts(write_job(PrintJob(collection, Style(solution=True))).pdf)
    assert collection.title in pages[0] and "Paper has no fog" in pages[1]
    for stage in collection.stages:
        puzzle, _answer = [
            text for text in pages[2:] if f"{stage.label} {stage.name}" in text and "Only in" not in text
        ]
        assert (f"Par {stage.proof.par}" in puzzle) == bool(stage.level.mechanics)


def test_a_level_too_dense_to_share_a_page_has_one_to_itself():
    stages = [stage_of(label) for label in ("1-1", "1-2", "8-15", "1-3")]
    style = Style(per_page=4, solution=True, answers_per_page=6)
    pages = texts(write_job(PrintJob(LevelCollection("", stages), style)).pdf)
    on_each = [[stage.label for stage in stages if f"{stage.label} {stage.name}" in text] for text in pages]
    assert on_each[-6:] == [["1-1", "1-2"], ["8-15"], ["1-3"]] * 2


def test_a_code_too_long_to_type_is_left_off():
    def words(code):
        return texts(write_job(PrintJob(LevelCollection("", [replace(stage_of("1-1"), code=code)]), Style())).pdf)[0]

    assert "ABCDE-" * 5 in words("ABCDE-" * 5) and "Clew" not in words("ABCDE-" * 20)


def test_progress_only_rises_and_can_cancel():
    reports = []
    write_job(PrintJob(MazeRequest(3, size=SMALL), Style(), has_key=True), lambda *report: reports.append(report))
    assert reports == sorted(reports) and reports[-1][0] == reports[-1][1] and len(reports) > 6

    def cancel(done, total):
        if done == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        write_job(PrintJob(MazeRequest(1000, size=SMALL), Style()), cancel)


@pytest.mark.parametrize("words", ["6x9in", " 6 X 9 IN ", "6in×9in", '6x9"', "152.4x228,6mm", "15.24x22.86cm"])
def test_paper_is_read_as_people_write_it(words):
    assert parse_paper(words) == pytest.approx((432, 648))


@pytest.mark.parametrize("words", ["", "6x9", "6x9mm", "0x9in", "600x900in", "nanxinfin", "a44", "-6x9in"])
def test_bad_paper_is_refused(words):
    with pytest.raises(ClewError, match="paper"):
        Style(paper=words)


def test_a_margin_needs_its_unit_and_must_leave_room():
    assert parse_length("15 MM", "margin") == 15 * MM and parse_length("0", "margin") == 0
    with pytest.raises(ClewError, match="15mm"):
        parse_length("15", "margin")
    with pytest.raises(ClewError, match="smaller margin"):
        Style(margin=4 * INCH)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.text("iWЖ.", min_size=1, max_size=6), max_size=30), st.integers(60, 200))
def test_wrapping_keeps_every_word_within_the_room(words, room):
    lines = wrapped(" ".join(words), 10, room)
    assert " ".join(lines).split() == words and all(width_of(line, 10) <= room for line in lines)
