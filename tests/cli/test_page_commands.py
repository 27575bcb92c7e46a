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
        ("export chapter-9 -o a.pdf", "1 to 8"),
    ],
)
def test_a_mistake_about_pages_is_named_and_nothing_is_written(clew, line, words):
    assert words in clew(line, fails=True) and not list(Path().glob("*.p??"))


def test_a_long_name_turns_its_page(clew, tmp_path):
    clew("generate --text Christopher --seed 1 -o name.pdf")
    width, height = pypdfium2.PdfDocument(tmp_path / "name.pdf")[0].get_size()
    assert width > height
