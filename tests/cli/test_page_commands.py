import json
import re
from pathlib import Path

import pypdfium2
import pytest


def page_count(name):
    return len(pypdfium2.PdfDocument(name))


def test_worksheets_a_book_a_poster_and_a_chapter_take_a_command_each(clew):
    clew("generate --count 5 --name-line --solution --key key.pdf -o sheets.pdf")
    clew("generate --book --pages 8 --paper 6x9in --difficulty 3-8 -o book.pdf")
    clew("generate --landscape --paper 150x220mm --margin 1cm -o wide.pdf")
    clew("export chapter-8 --per-page 4 --answers-per-page 6 -o chapter.pdf")
    counts = [page_count(f"{name}.pdf") for name in ("sheets", "key", "book", "wide")]
    assert counts == [5, 1, 8, 1] and page_count("chapter.pdf") > 5
    assert pypdfium2.PdfDocument("wide.pdf")[0].get_size() == pytest.approx((623.6, 425.2), abs=0.1)


def test_every_shape_in_a_list_meets_every_mask(clew):
    clew("generate --count 4 --size 14x14 --shape square,polar --mask none,heart -o {n}.json")
    made = [json.loads(clew(f"check {n}.json --json"))[0] for n in (1, 2, 3, 4)]
    assert [report["shape"] for report in made] == ["square", "polar"] * 2
    cells = [report["cells"] for report in made]
    assert cells[0] == 196 > cells[2] and cells[1] < cells[3] < 260


def test_a_number_after_wall_is_its_width(clew):
    for name, option in (("a", "--wall"), ("b", "--wall-width")):
        clew(f"export 1-1 {option} 0.3 --no-codes -o {name}.svg")
    assert Path("a.svg").read_text() == Path("b.svg").read_text()
    assert not re.search("Play it", Path("a.svg").read_text())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("generate --paper 6x9 -o a.pdf", "6x9in"),
        ("generate --margin 5in -o a.pdf", "smaller margin"),
        ("generate --gutter wide -o a.pdf", "gutter"),
        ("generate --book -o a.pdf", "--pages"),
        ("generate --book --pages 2 -o a.pdf", "at least 4 pages"),
        ("generate --pages 5 --count 5 -o a.pdf", "one of"),
        ("generate --pages 900 --per-page 6 -o a.pdf", "1,000 mazes"),
        ("generate --key a.pdf -o a.pdf", "of its own"),
        ("generate --key k.pdf -o a.png", "one PDF"),
        ("generate --shape square,hexx -o a.pdf", "'hex'"),
        ("generate --answers-per-page 5 -o a.pdf", "12 answers"),
        ("generate --author Me -o a.pdf", "--book"),
        ("export chapter-1 --cover c.pdf -o a.pdf", "--book"),
        ("generate --book --count 2 --cover A.PDF -o a.pdf", "of its own"),
        ("generate --book --count 2 --cover c.png -o a.pdf", "of its own"),
        ("generate --age 2 -o a.pdf", "youngest age is 3"),
        ("generate --age six -o a.pdf", "such as 6"),
        ("generate --age 6 --size 9 -o a.pdf", "--pictures"),
        ("export chapter-9 -o a.pdf", "1 to 8"),
    ],
)
def test_a_mistake_about_pages_is_named_and_nothing_is_written(clew, line, words):
    assert words in clew(line, fails=True) and not list(Path().glob("*.p??"))


def test_a_long_name_turns_its_page(clew, tmp_path):
    clew("generate --text Christopher --seed 1 -o name.pdf")
    width, height = pypdfium2.PdfDocument(tmp_path / "name.pdf")[0].get_size()
    assert width > height


@pytest.mark.parametrize("age", [3, 4, 6, 10, 14])
def test_an_age_gives_about_three_times_its_square_in_cells(clew, age):
    clew(f"generate --age {age} --seed 1 -o maze.json")
    assert json.loads(clew("check maze.json --json"))[0]["cells"] == pytest.approx(3 * age**2, rel=0.3)


@pytest.mark.parametrize(
    ("options", "has_pictures"),
    [("--age 5", True), ("--age 14", False), ("--age 5 --no-pictures", False), ("--size 9 --pictures", True)],
)
def test_pictures_come_with_a_childs_age_or_on_request(clew, options, has_pictures):
    clew(f"generate {options} --seed 0 -o maze.pdf")
    words = pypdfium2.PdfDocument("maze.pdf")[0].get_textpage().get_text_range()
    assert ("Help the mouse find the cheese." in words) == has_pictures


def test_a_cover_is_written_for_either_kind_of_book_and_replaces_nothing_unasked(clew):
    clew("generate --book --age 4-6 --count 3 --author Jo --cover cover.pdf -o book.pdf")
    words = pypdfium2.PdfDocument("cover.pdf")[0].get_textpage().get_text_range()
    assert "Jo" in words and "3 mazes" in words and "For ages 4–6" in words
    assert "--force" in clew("export 1-1 --book --cover cover.pdf -o other.pdf", fails=True)
    clew("export chapter-1 --book --colour --cover chapter-cover.pdf -o chapter.pdf")
    assert page_count("chapter-cover.pdf") == 1 and not Path("other.pdf").exists()
