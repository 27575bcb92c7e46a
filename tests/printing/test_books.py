import pypdfium2
import pytest

from game.formats.packs.pack import campaign
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.print_job import PrintJob, write_job
from game.printing.pages.maze_figures import legend
from game.printing.pages.style import Style

STYLE = Style("Ways", paper="6x9in", author="A. Writer").as_book()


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


@pytest.mark.parametrize("pages", range(4, 22))
def test_a_short_book_has_exactly_its_pages(pages):
    assert PrintJob(MazeRequest(size=(4, 4)), STYLE, pages=pages).book.page_count == pages


def test_only_a_level_with_an_iron_key_explains_it():
    plain, iron = ([words for _, words in legend(campaign().find(label).stage().level)] for label in ("2-1", "2-4"))
    assert "Key that opens only one door" in set(iron) - set(plain)
