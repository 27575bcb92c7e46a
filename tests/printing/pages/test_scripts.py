"""Titles and names in any script."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from game.errors import ClewError
from game.looks.figures import Drawing, Text
from game.printing.fonts import using_font, width_of, wrapped
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries
from game.printing.lettering import text_silhouette
from game.printing.pages.style import Style
from game.printing.writers.pdf import write_pdf
from game.printing.writers.png import rasterize
from game.printing.writers.svg import write_svg
from game.resources import font_file

SIZE = 400, 60


def page(words):
    drawing = Drawing(*SIZE)
    drawing.add([Text(200, 40, words, 28, bold=True)])
    return drawing


def pdf_page(words):
    return pypdfium2.PdfDocument(write_pdf([page(words)], SIZE, words))[0]


def left_to_right(words):
    letters = pdf_page(words).get_textpage()
    placed = [(letters.get_charbox(at)[0], letters.get_text_range(at, 1)) for at in range(letters.count_chars())]
    return "".join(letter for _, letter in sorted(placed) if letter.strip())


@pytest.mark.parametrize(
    ("words", "seen"),
    [("小明的迷宫", "小明的迷宫"), ("שלום", "םולש"), ("מבוך 12", "12ךובמ"), ("For דנה", "Forהנד"), ("A {nb}", "A{nb}")],
)
def test_a_pdf_has_each_letter_in_its_place(words, seen):
    assert left_to_right(words) == seen


@pytest.mark.parametrize("words", ["Mazes", "小明的迷宫", "מבוך (3)", "متاهة مريم", "प्रिया"])
def test_a_png_shows_what_the_pdf_does(words):
    def ink(image):
        return np.asarray(image.convert("L").resize((200, 30), Image.Resampling.BOX)) < 160

    printed, drawn = ink(pdf_page(words).render(2).to_pil()), ink(rasterize(page(words), 2))
    assert (printed & drawn).sum() / (printed | drawn).sum() > 0.75


def test_arabic_letters_join():
    def pieces(words):
        has_ink = (np.asarray(rasterize(page(words), 2).convert("L")) < 128).any(axis=0)
        return np.count_nonzero(np.diff(has_ink.astype(int)) == 1)

    assert (pieces("محمل"), pieces("م ح م ل")) == (1, 4)


def test_a_chinese_pdf_is_small_and_the_same_each_time():
    first, second = (write_pdf([page("小明的迷宫")], SIZE, "") for _ in range(2))
    assert first == second and len(first) < 30_000


def test_an_svg_says_which_way_a_title_runs():
    assert "\u202bמבוך (3)\u202c" in write_svg(page("מבוך (3)")).decode()


def test_chinese_wraps_by_width_and_keeps_a_stop_off_the_start_of_a_line():
    lines = wrapped("红线是实体的。你可以收回。", 10, 62)
    assert len(lines) == 3 and all(width_of(line, 10) <= 62 and line[0] != "。" for line in lines)


def test_a_letter_that_no_font_has_gets_advice():
    with pytest.raises(ClewError, match="No font here"):
        Style("A\U0010fffd")


def test_a_chosen_font_sets_the_words(tmp_path):
    with using_font(font_file("Mono_Regular")):
        assert width_of("iii", 10) == width_of("MMM", 10)
    assert width_of("iii", 10) < width_of("MMM", 10)
    (tmp_path / "notes.ttf").write_text("not a font")
    with pytest.raises(ClewError, match="not a font"), using_font(tmp_path / "notes.ttf"):
        pass


@pytest.mark.parametrize(("name", "is_leftward"), [("小明", False), ("דנה", True), ("مريم", True)])
def test_a_name_maze_begins_at_the_letter_that_is_read_first(name, is_leftward):
    maze = MazeSeries(MazeRequest(masks=(text_silhouette(name),))).stage(0).level.maze
    assert (maze.grid.centre(maze.start)[0] > maze.grid.centre(maze.exits[0])[0]) == is_leftward
