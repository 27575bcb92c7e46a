import threading
from itertools import combinations

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from game.printing.form.renderer import PrintRenderer
from game.shell.input.actions import Action
from tests.app.views.test_menus import reachable


@pytest.fixture
def opened(pilot, monkeypatch):
    """The Print view is showing. These are the files that the system has been asked to open."""
    paths = []
    monkeypatch.setattr("game.printing.views.saving.open_pdf", paths.append)
    pilot.click("Print")
    return paths


def drawn(pilot):
    pilot.settle(0)
    pilot.until(lambda: "Drawing…" not in pilot.words())
    return pilot.words()


def focus(pilot, label):
    pilot.words()
    pilot.view.ui.focus = max(place for place, control in enumerate(pilot.view.ui.all) if control.label == label)


def enter(pilot, label, text):
    focus(pilot, label)
    pilot.view.press(Action.CONFIRM)
    pilot.send("on_text", text)
    pilot.view.press(Action.CONFIRM)


def test_a_typed_count_is_saved_opened_and_remembered(pilot, opened, data):
    enter(pilot, "Mazes", "3")
    enter(pilot, "Title", "Class 3/B")
    for _ in range(2):
        pilot.click("Save as PDF")
        pilot.until(lambda: pilot.view_name == "ReadyView")
        assert "Open folder" in pilot.words()
        pilot.click("Open the key")
        pilot.start_over(data)
        pilot.click("Print")
    assert [path.stem for path in opened] == ["class-3-b-1", "class-3-b-1-key", "class-3-b-2", "class-3-b-2-key"]
    assert len(pypdfium2.PdfDocument(opened[2])) == 3


@pytest.mark.parametrize("action", [Action.BACK, Action.CANCEL])
def test_going_back_stops_the_work_and_leaves_no_file(pilot, opened, data, action, monkeypatch):
    shares, has_left, run = [], threading.Event(), PrintRenderer.run
    monkeypatch.setattr(
        PrintRenderer, "run", lambda press, _: run(press, lambda share: (shares.append(share), has_left.wait(60)))
    )
    pilot.click("Save as PDF")
    saving = pilot.view
    pilot.until(lambda: shares)
    saving.press(action)
    has_left.set()
    assert saving.work.wait() is None and len(shares) == 1
    pilot.settle()
    assert pilot.view_name == "PrintView" and not opened and not (data / "exports").exists()


def test_going_back_just_as_the_work_ends_leaves_no_file(pilot, opened, data, key):
    pilot.click("One maze")
    pilot.click("Save as PDF")
    assert pilot.view.work.wait()
    pilot.tap(key.ESCAPE)
    pilot.settle()
    assert not (data / "exports").exists()


def test_a_picture_is_dropped_or_typed_and_a_bad_one_changes_nothing(pilot, opened, tmp_path):
    image = Image.new("RGB", (90, 60), "white")
    image.save(tmp_path / "blank.png")
    ImageDraw.Draw(image).ellipse((5, 5, 85, 55), "black")
    for name in ("egg.png", "oval.jpg"):
        image.save(tmp_path / name)
    (tmp_path / "letter.docx").write_bytes(b"PK")
    pilot.send("on_file_drop", 0, 0, [str(tmp_path / "egg.png")])
    assert "egg.png" in drawn(pilot) and not pilot.view.preview.problem
    for name in ("blank.png", "letter.docx", "gone.png"):
        pilot.send("on_file_drop", 0, 0, [str(tmp_path / name)])
        assert name in drawn(pilot) and pilot.view_name == "NoticeView"
        pilot.click("OK")
        assert "egg.png" in drawn(pilot)
    pilot.click("Outline")
    enter(pilot, "A picture of your own", f'"{tmp_path / "oval.jpg"}"')
    assert "oval.jpg" in drawn(pilot) and pilot.view_name == "PrintView"


def test_a_name_turns_the_page_and_a_letter_that_cant_be_drawn_is_named(pilot, opened):
    pilot.click("Outline")
    enter(pilot, "A name or a number", "\U00013a00")
    assert "No font here has" in pilot.words()
    pilot.view.back()
    enter(pilot, "A name or a number", "Charlotte")
    assert "Charlotte" in drawn(pilot) and "difficulty" not in pilot.words()
    image = pilot.view.preview.rendered_page.image
    assert image.width > image.height


def test_an_age_replaces_the_difficulties_and_brings_pictures_that_go_with_it(pilot, opened, key):
    focus(pilot, "Age")
    for _ in range(3):
        pilot.tap(key.RIGHT)
    choices = pilot.view.model.choices
    assert (choices.age, choices.last_age, choices.has_pictures) == (5, 5, True)
    assert "Up to age" in drawn(pilot) and "First difficulty" not in pilot.words() and not pilot.view.preview.problem
    for _ in range(3):
        pilot.tap(key.LEFT)
    assert "First difficulty" in drawn(pilot) and not pilot.view.model.choices.has_pictures


def test_a_book_is_saved_with_its_author_and_its_cover(pilot, opened):
    pilot.click("Maze book")
    enter(pilot, "Pages", "16")
    pilot.click("Book")
    enter(pilot, "Author", "A. Writer")
    pilot.click("A wrap-around cover")
    pilot.click("Save as PDF")
    pilot.until(lambda: pilot.view_name == "ReadyView")
    pilot.click("Open the cover")
    book, cover = map(pypdfium2.PdfDocument, opened)
    assert len(book) == 16 and "A. Writer" in cover[0].get_textpage().get_text_range()


def test_a_stepper_stops_at_what_fits(pilot, opened, key):
    pilot.view.model.change(paper="a5", per_page=6, count=2)
    drawn(pilot)
    focus(pilot, "Last difficulty")
    for _ in range(60):
        pilot.tap(key.RIGHT)
    assert "as far as fits" in drawn(pilot) and not pilot.view.preview.problem
    enter(pilot, "Last difficulty", "60")
    assert "Type a whole number from 1 to" in pilot.words()


def test_every_tab_fits_a_small_window_and_the_arrows_reach_all_of_it(pilot, opened):
    pilot.window.configure(ui_scale=130)
    pilot.resize(800, 600)
    tabs = ("Maze book", "Book", "Paper and", "One maze", "Worksheets", "Puzzle book", "Mazes", "Levels", "Chapter 1")
    for label in (*tabs, "One maze", "Outline"):
        pilot.click(label)
        pilot.words()
        controls = pilot.view.ui.all
        assert not any(min(a.rect.overlap(b.rect)[2:]) > 1 for a, b in combinations(controls, 2)), label
        assert {c.label for place, c in enumerate(controls) if place not in reachable(pilot.view)} <= {"Back"}, label
