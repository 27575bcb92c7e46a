"""What the Print view offers, with no window."""

import json
import shutil

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from game.errors import ClewError
from game.formats.packs.pack import campaign
from game.maze import SHAPES
from game.maze.outlines import OUTLINES
from game.printing.form.book_sources import BookSource, sources
from game.printing.form.limits import PAPER_TITLES, limits_for
from game.printing.form.local_paper import paper_in, usual_paper
from game.printing.form.model import PrintForm
from game.printing.form.presets import PURPOSES
from game.printing.form.renderer import PrintRenderer
from game.printing.form.to_job import job_for
from game.printing.form.typed_input import typed_number, typed_path
from game.storage import exports
from game.storage.print_settings import Outline


def wish_for(purpose, **changes):
    return PURPOSES[purpose].defaults.model_copy(update=changes)


def printed(purpose, source=None, **changes):
    finished = PrintRenderer(purpose, wish_for(purpose, **changes), 1, source).run(lambda _: None)
    return [pypdfium2.PdfDocument(data) for data in finished.contents.values()]


def words_in(pdf):
    return " ".join(page.get_textpage().get_text_range() for page in pdf)


@pytest.fixture
def picture(tmp_path):
    image = Image.new("RGB", (90, 60), "white")
    ImageDraw.Draw(image).ellipse((5, 5, 85, 55), "black")
    image.save(tmp_path / "my egg.png")
    return tmp_path / "my egg.png"


@pytest.mark.slow
def test_worksheets_have_name_lines_and_a_short_key_of_their_own():
    items, key = printed("worksheets")
    assert len(items) == words_in(items).count("Name") == words_in(items).count("Date") == 25
    assert "Answer" not in words_in(items) and "Answer 25" in words_in(key) and len(key) == 3


@pytest.mark.slow
def test_a_book_has_a_hundred_small_pages_and_no_codes():
    (book,) = printed("book")
    assert (len(book), book[0].get_size()) == (100, (432, 648))
    assert "Answer 70" in words_in(book) and "Clew" not in words_in(book)


def test_one_maze_has_a_wide_page_with_no_numbers():
    (pdf,) = printed("single")
    assert len(pdf) == 1 and pdf[0].get_width() > pdf[0].get_height()
    assert not any(sign.isdigit() for sign in words_in(pdf))


@pytest.mark.slow
def test_a_chapter_has_its_rules_on_the_smallest_paper_however_many_were_wanted_on_a_page():
    (book,) = printed("puzzles", BookSource(campaign(), 1), paper="a5", per_page=6, answers_per_page=12, margin=30)
    assert "How to play" in words_in(book) and "1-12" in words_in(book)


@pytest.mark.slow
@pytest.mark.parametrize(("place", "name"), list(enumerate(OUTLINES)))
def test_every_outline_prints_at_the_end_of_every_stepper(place, name):
    shape, paper = list(SHAPES)[place % len(SHAPES)], list(PAPER_TITLES)[place % len(PAPER_TITLES)]
    outline = Outline(kind="built-in", value=name)
    crowded = {"per_page": 6, "margin": 30, "first": 60, "last": 60, "count": 2, "has_codes": True}
    _, key = printed("worksheets", shape=shape, paper=paper, outline=outline, **crowded)
    assert "Answer 2" in words_in(key)


@pytest.mark.slow
@pytest.mark.parametrize("purpose", ["worksheets", "book", "single"])
def test_a_name_prints_however_crowded_a_page_was_wanted(purpose):
    pdf, *_ = printed(purpose, outline=Outline(kind="words", value="Oliver"), count=1, per_page=6, margin=30)
    assert len(pdf) == (4 if purpose == "book" else 1)


def test_the_chosen_ends_reach_the_maze():
    maze = job_for("single", wish_for("single", ends="down"), 1, None).stage(0).level.maze
    top, bottom = (maze.grid.centre(cell)[1] for cell in (maze.start, *maze.exits))
    assert top < 1 and bottom > maze.grid.shape.extent[1] - 1


def test_less_room_lowers_the_difficulty_and_more_gives_it_back(open_store):
    model = PrintForm(open_store(), print)
    model.change(first=40, last=40, paper="a5", per_page=6)
    model.limits = limits_for(model.purpose, model.requested, None)
    assert model.choices.last < 30
    model.change(per_page=1, paper="a4")
    model.limits = limits_for(model.purpose, model.requested, None)
    assert model.choices.last == 40


@pytest.mark.slow
@pytest.mark.parametrize("pages", [1, 5, 1000])
def test_a_book_has_as_near_to_its_pages_as_can_be(pages):
    requested = wish_for("book", count=pages, per_page=6, paper="a4", shape="square", outline=Outline())
    rendered_page = PrintRenderer("book", requested, 1).render_page(0, (60, 60))
    assert rendered_page.pages == rendered_page.limits.applied(requested).count == {1: 4, 5: 5, 1000: 421}[pages]


def test_choices_are_remembered_for_each_purpose_and_leave_the_settings_alone(open_store, data):
    store = open_store()
    store.configure(music_volume=5)
    store.flush()
    settings, model = (data / "settings.json").read_bytes(), PrintForm(store, print)
    model.change(count=31)
    model.choose("book")
    model.change(title="Holiday")
    store.flush()
    model = PrintForm(open_store(), print)
    assert (model.purpose, model.choices.title) == ("book", "Holiday")
    model.reset()
    assert model.choices.title == ""
    model.choose("worksheets")
    assert model.choices.count == 31 and (data / "settings.json").read_bytes() == settings


def test_stored_choices_that_are_not_on_offer_give_way(open_store, data):
    data.mkdir()
    odd = {"count": 2, "per_page": 5, "shape": "blob", "paper": "b9", "outline": {"kind": "built-in", "value": "yak"}}
    (data / "printing.json").write_text(json.dumps({"version": 2, "kind": "printing", "choices": {"worksheets": odd}}))
    assert PrintForm(open_store(), print).renderer.render_page(None, (60, 60)).mazes == 2


def test_a_picture_or_a_pack_that_has_gone_is_named_and_left_out(open_store, picture, data):
    (data / "packs" / "mine").mkdir(parents=True)
    shutil.copy(campaign().files[0].path, data / "packs" / "mine")
    store, told = open_store(), []
    model = PrintForm(store, told.append)
    model.choose_outline(Outline(kind="picture", value=str(picture)))
    model.choose("puzzles")
    model.choose_source(sources(data)[0])
    assert PrintForm(store, told.append).renderer.render_page(None, (60, 60)).mazes == 1
    picture.unlink()
    shutil.rmtree(data / "packs")
    model = PrintForm(store, told.append)
    assert model.source.pack.is_campaign
    model.choose("worksheets")
    assert model.choices.outline == Outline() and "mine" in told[0] and "my egg.png" in told[1]


def test_a_level_that_is_left_out_of_a_book_is_named(open_store, data):
    (data / "packs" / "mine").mkdir(parents=True)
    shutil.copy(campaign().files[0].path, data / "packs" / "mine")
    (data / "packs" / "mine" / "torn.toml").write_text("name = ")
    told = []
    model = PrintForm(open_store(), told.append)
    model.choose("puzzles")
    model.choose_source(sources(data)[0])
    assert "torn.toml" in told[0]


def test_files_that_belong_together_share_a_new_number(data):
    exports.export_files("class", {"-key.pdf": b"old"})
    paths = exports.export_files("class", {".pdf": b"new", "-key.pdf": b"key"})
    assert [path.name for path in paths] == ["class-2.pdf", "class-2-key.pdf"]
    assert (data / "exports" / "class-1-key.pdf").read_bytes() == b"old"


def test_worksheets_are_not_left_without_their_key(data, monkeypatch):
    write = exports.write_atomically

    def fail_on_key(path, content):
        if content == b"key":
            raise OSError(28, "No space left on device")
        write(path, content)

    monkeypatch.setattr(exports, "write_atomically", fail_on_key)
    with pytest.raises(ClewError):
        exports.export_files("class", {".pdf": b"new", "-key.pdf": b"key"})
    assert not list(data.glob("exports/*.pdf"))


def test_paper_follows_the_region(monkeypatch):
    assert {paper_in(name) for name in ("en_US.UTF-8", "fr_CA", "es_MX.utf8", "en_GB@rg=uszzzz")} == {"letter"}
    assert {paper_in(name) for name in ("en_GB.UTF-8", "C.UTF-8", "", "ca_ES", "en_US@rg=dezzzz")} == {"a4"}
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    monkeypatch.setenv("LC_PAPER", "en_US.UTF-8")
    assert usual_paper() == "letter" and printed("single")[0][0].get_size() == (792, 612)


def test_numbers_and_paths_are_taken_as_people_type_them(picture):
    assert [typed_number(text, range(1, 1001)) for text in ("27", "007", "1,000", "1 000")] == [27, 7, 1000, 1000]
    for text in ("", "0", "1001", "2.5", "-3", "ten", "²"):
        with pytest.raises(ClewError, match="from 1 to 1,000"):
            typed_number(text, range(1, 1001))
    assert {typed_path(text) for text in (str(picture), f'"{picture}"', picture.as_uri())} == {picture}
    for text in ("", "~nobody-here/egg.png", "x" * 4000, str(picture.parent)):
        with pytest.raises(ClewError, match="no file"):
            typed_path(text)
