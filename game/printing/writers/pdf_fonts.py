"""Gives a font to fpdf2, and makes up for what fpdf2 overlooks: its licence, its weight and a missing table."""

import shutil
import tempfile
import weakref
from pathlib import Path
from typing import cast

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont
from fpdf import FPDF
from fpdf.fonts import TTFFont

from game.printing.fonts import check_embeddable
from game.text.fonts import Font


def embed_font(pdf: FPDF, family: str, font: Font) -> None:
    check_embeddable(font)
    face, path, number = font.shaper.face, font.path, font.number
    if "OS/2" not in face.table_tags:
        folder = tempfile.mkdtemp(prefix="clew-")
        weakref.finalize(pdf, shutil.rmtree, folder, ignore_errors=True)  # fpdf2 reads the file until it has finished.
        path, number = Path(folder, "font.ttf"), 0
        _save_with_os2_table(font, path)
    has_weights = any(axis.tag == "wght" for axis in face.axis_infos)
    variations = {"wght": float(font.weight)} if has_weights else None
    pdf.add_font(family, "", path, variations=variations, collection_font_number=number)
    if has_weights:
        # fpdf2 takes the outlines at this weight, but would space them at the font's default weight.
        cast(TTFFont, pdf.fonts[family]).hbfont.set_variations({"wght": font.weight})


def _save_with_os2_table(font: Font, path: Path) -> None:
    """Old Mac fonts lack this table. They draw without it, but fpdf2 insists on reading it."""
    with TTFont(font.path, fontNumber=font.number, recalcTimestamp=False) as tables:
        FontBuilder(font=tables).setupOS2(fsType=0)
        tables.save(path)
