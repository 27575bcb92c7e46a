"""check, play and export, given a pack."""

import json
import shutil
from pathlib import Path

import pypdfium2
import pytest

from game.app.opening import starter_for
from game.errors import ClewError
from game.formats.toml_editing import change_fields
from game.packs.mode import PackMode
from tests.playing import walk


@pytest.fixture(params=["mine", "mine.zip"])
def pack(request, clew):
    Path("mine").mkdir()
    Path("mine/pack.toml").write_text('name = "My pack"\norder = ["b"]')
    Path("mine/a.toml").write_text('name = "Second"\nbonus = true\ndifficulty = 1\nseed = 1')
    Path("mine/b.toml").write_text('name = "First"\ndifficulty = 1\nseed = 2')
    clew("export mine -o mine.zip")
    return request.param


def test_check_lists_every_level_in_play_order_and_installs_nothing(clew, pack, data):
    reports = json.loads(clew(f"check {pack} --json"))
    assert [(report["id"], report["setbacks"]) for report in reports] == [("b", 0), ("a", 0)] and not data.exists()


def test_export_writes_a_book_a_zip_or_a_file_for_each_level(clew, pack, data):
    clew(f"export {pack} -o book.pdf")
    words = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("book.pdf"))
    assert "My pack" in words and words.index("First") < words.index("Second")
    clew(f"export {pack} -o again.zip")
    assert Path("again.zip").read_bytes() == Path("mine.zip").read_bytes()
    assert "--force" in clew(f"export {pack} -o again.zip", fails=True)
    assert "put {n} in the name" in clew(f"export {pack} -o one.svg", fails=True)
    clew(f"export {pack} -o {{n}}.toml")
    assert "Second" in Path("2.toml").read_text() and not data.exists()
    assert "Name a level file" in clew(f"solve {pack}", fails=True)


def test_play_goes_on_from_the_first_unfinished_level(pack, open_store):
    store = open_store()
    assert [walk(starter_for(pack)(store)).stage.name for _ in range(3)] == ["First", "Second", "First"]
    assert len(list(store.folder.glob("packs/*"))) == (1 if pack.endswith(".zip") else 0)


def test_a_saved_game_follows_its_level_to_a_new_name(pack, open_store):
    store = open_store()
    playing = starter_for(pack)(store)
    walk(playing, 3).save()
    (path,) = Path(store.folder if pack.endswith(".zip") else pack).rglob("b.toml")
    change_fields(path, {"name": "Porch", "theme": "keep"})
    resumed = PackMode(store).resume(playing.table)
    assert (resumed.stage.name, resumed.stage.theme, resumed.run.steps) == ("Porch", "keep", 3)


@pytest.mark.parametrize("text", ["nmae = 1", 'name = "Shut"\nmap = "######\\n#SAEa#\\n######"'])
def test_a_broken_level_is_named_by_its_place_in_the_zip(clew, text):
    Path("mine").mkdir()
    Path("mine/2.toml").write_text(text)
    shutil.make_archive("gift", "zip", base_dir="mine")
    place = str(Path("gift.zip/mine/2.toml"))
    assert clew("check gift.zip", fails=True).startswith(f"clew: {place}: ")
    assert clew("export gift.zip -o book.pdf --solution", fails=True).startswith(f"clew: {place}: ")
    with pytest.raises(ClewError) as refusal:
        starter_for("gift.zip")
    assert str(refusal.value).startswith(place)
