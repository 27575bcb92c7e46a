"""Unusual fonts in a PDF. Each is built here, and its letters are plain bars."""

import gc
import tempfile

import numpy as np
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from game.errors import ClewError
from game.looks.figures import Drawing, Text
from game.printing.fonts import check_chosen_font_embeddable, using_font
from game.printing.lettering import text_silhouette
from game.printing.writers.pdf import write_pdf
from game.printing.writers.png import rasterize

SIZE = (400, 120)
RARE = "\ue123"  # Clew's own fonts lack this letter.
RESTRICTED, PRINTABLE, EDITABLE, NO_SUBSETTING, BITMAP_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200


def bar_font(path, fs_type=0, heaviest=None, has_os2=True, bar=200):
    """At 100 points, its bars are 20 wide and 40 apart. At the weight `heaviest`, they are 50 wide and 70 apart."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 700), (bar, 700), (bar, 0):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord("I"): "bar", ord(RARE): "bar"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (400, 0), "bar": (400, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": path.stem, "styleName": "Regular"})
    if has_os2:
        builder.setupOS2(fsType=fs_type)
    builder.setupPost()
    if heaviest:
        builder.setupFvar([("wght", 400, 400, heaviest, "Weight"), ("slnt", -10, 0, 0, "Slant")], [])
        corners, advances = [(0, 0), (0, 0), (300, 0), (300, 0)], [(0, 0), (300, 0), (0, 0), (0, 0)]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, corners + advances)]})
    builder.save(path)
    return path


def page(words, bold=False):
    return Drawing(*SIZE, [Text(10, 100, words, 100, centred=False, bold=bold)])


def bars(image):
    """The left and right edges of each bar."""
    has_ink = np.asarray(image.convert("L"))[60] < 128
    return (np.flatnonzero(np.diff(has_ink)) + 1).reshape(-1, 2)


def printed(*pages):
    return [bars(each.render().to_pil()) for each in pypdfium2.PdfDocument(write_pdf(pages, SIZE, ""))]


def spaced(width, advance):
    return pytest.approx(np.array([(10 + at * advance, 10 + at * advance + width) for at in range(3)]), abs=1)


@pytest.mark.parametrize(("heaviest", "width", "advance"), [(700, 50, 70), (1000, 35, 55), (500, 50, 70)])
def test_a_variable_font_is_spaced_for_its_weight(tmp_path, heaviest, width, advance):
    with using_font(bar_font(tmp_path / "variable.ttf", heaviest=heaviest)):
        regular, bold = printed(page("III"), page("III", bold=True))
    assert regular == spaced(20, 40)
    assert bold == spaced(width, advance)


@pytest.mark.parametrize("fs_type", [RESTRICTED, NO_SUBSETTING, BITMAP_ONLY, EDITABLE | NO_SUBSETTING])
def test_a_font_that_forbids_embedding_is_refused_only_for_a_pdf(tmp_path, fs_type):
    path = bar_font(tmp_path / "private.ttf", fs_type)
    with using_font(path):
        with pytest.raises(ClewError, match=r"private\.ttf: This font's licence"):
            printed(page("III"))
        with pytest.raises(ClewError, match="licence"):
            check_chosen_font_embeddable()
        assert bars(rasterize(page("III"), 1)) == spaced(20, 40)
    assert text_silhouette("I", path).picture.all()


@pytest.mark.parametrize("fs_type", [0, PRINTABLE, EDITABLE, RESTRICTED | PRINTABLE])
def test_a_font_that_allows_embedding_is_printed(tmp_path, fs_type):
    with using_font(bar_font(tmp_path / "free.ttf", fs_type)):
        check_chosen_font_embeddable()
        assert printed(page("III")) == [spaced(20, 40)]


def test_a_system_font_that_forbids_embedding_gives_way_to_any_other(tmp_path, only_fonts):
    only_fonts(bar_font(tmp_path / "arial.ttf", RESTRICTED), bar_font(tmp_path / "other.ttf", bar=300))
    assert printed(page(RARE * 3)) == [spaced(30, 40)]


def test_a_letter_that_only_such_a_font_has_is_shown_but_not_embedded(tmp_path, only_fonts):
    only_fonts(bar_font(tmp_path / "private.ttf", RESTRICTED))
    assert bars(rasterize(page(RARE * 3), 1)) == spaced(20, 40)
    with pytest.raises(ClewError, match="licence"):
        printed(page(RARE))


def test_a_font_with_no_os2_table_is_printed_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = bar_font(tmp_path / "old.ttf", heaviest=700, has_os2=False)
    with using_font(path):
        assert printed(page("III"), page("III", bold=True)) == [spaced(20, 40), spaced(50, 70)]
    gc.collect()
    assert list(tmp_path.iterdir()) == [path]


def test_each_font_of_a_collection_has_its_own_licence_and_tables(tmp_path, only_fonts):
    files = bar_font(tmp_path / "a.ttf", RESTRICTED), bar_font(tmp_path / "b.ttf", has_os2=False, bar=300)
    with TTCollection() as collection:
        collection.fonts = [TTFont(path) for path in files]
        collection.save(tmp_path / "both.ttc")
    only_fonts(tmp_path / "both.ttc")
    assert printed(page(RARE * 3)) == [spaced(30, 40)]
