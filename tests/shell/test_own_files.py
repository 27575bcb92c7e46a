"""Clew's own files load from any folder, and one that doesn't load is never passed over."""

import shutil

import freetype
import pytest
from babel.messages.pofile import PoFileError

from game.errors import ClewError
from game.formats import catalogues
from game.formats.packs import pack as packs
from game.resources import packaged_font_file
from game.text.fonts import Font
from game.text.shaping import shape


@pytest.fixture
def font(tmp_path):
    (tmp_path / "张三 José").mkdir()
    return Font(shutil.copy(packaged_font_file("Fira Sans", "Regular"), tmp_path / "张三 José/font.ttf"))


@pytest.fixture
def sheet(pilot):
    from game.graphics.glyphs import GlyphSheet

    return GlyphSheet(pilot.window.graphics)


def test_letters_are_drawn_though_freetype_can_open_no_path(sheet, font, monkeypatch):
    cannot_open_resource = 1  # which is its answer on Windows, for a path outside ASCII
    monkeypatch.setattr(freetype, "FT_New_Face", lambda *_: cannot_open_resource)
    assert sheet.image_of(font, 20, font.shaper.get_nominal_glyph(ord("A"))).width > 8


def test_only_a_font_of_the_system_s_may_fail_quietly(sheet, font, only_fonts):
    font.path.write_bytes(b"damaged")
    only_fonts()
    with pytest.raises(freetype.FT_Exception):
        sheet.image_of(font, 20, 5)
    only_fonts(font.path)
    assert sheet.image_of(font, 20, 5).width == 0


def test_a_damaged_font_is_not_replaced_by_the_system_s(font):
    font.path.write_bytes(b"damaged")
    with pytest.raises(ValueError, match=r"font\.ttf"):
        shape("Play", (font,))


def test_a_missing_sound_is_not_taken_for_a_missing_device(pilot):
    from game.shell.audio import Audio

    audio = Audio(pilot.window.settings)
    audio.is_working = True
    with pytest.raises(FileNotFoundError, match=r"lost\.wav"):
        audio.play("lost")
    assert audio.is_working


def test_a_missing_picture_or_shader_is_an_error(pilot):
    with pytest.raises(FileNotFoundError, match=r"lost\.png"):
        pilot.window.graphics.texture("lost.png")
    with pytest.raises(FileNotFoundError, match=r"lost\.frag"):
        pilot.window.graphics.program("glyph.vert", "lost.frag")


def test_a_damaged_catalogue_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    (tmp_path / "eo.po").write_text('msgid "Play"\nmsgs')
    with pytest.raises(PoFileError):
        catalogues.translations("eo")


def test_a_damaged_campaign_level_is_not_left_out(new_campaign):
    (new_campaign / "2-3.toml").write_text("name = ")
    with pytest.raises(ClewError, match=r"2-3\.toml"):
        packs.campaign()
