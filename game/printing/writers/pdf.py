"""Writes drawings as the pages of a vector PDF, and embeds the glyphs that they use."""

import logging
from collections.abc import Iterable
from datetime import UTC, datetime

from fpdf import FPDF

from game.language import tr
from game.looks.figures import Drawing, Path, Text
from game.printing.fonts import placed_line
from game.printing.writers.curves import points_along
from game.printing.writers.pdf_fonts import embed_font
from game.text.fonts import Font

_TOLERANCE = 0.02  # An arc may be off by this many points, which is finer than a printer's dot.
_BASELINE = 0.3  # fpdf2 puts the baseline this many ems below the middle of a cell.
# Direction marks are removed, because the runs are already in order.
_UNSEEN = dict.fromkeys(map(ord, "\u200e\u200f\u2066\u2067\u2068\u2069"))
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # A fixed date makes the same mazes give the same file.

# Otherwise fontTools warns about each font table that it drops.
logging.getLogger("fontTools").setLevel(logging.ERROR)


def _draw_path(pdf: FPDF, path: Path) -> None:
    """Write the PDF's own operators, as fpdf2's `polyline` is too slow for the hundred thousand walls of a book."""
    if not len(path.segments):
        return
    pdf.set_line_width(path.width)
    pdf.set_draw_color(path.stroke)
    pdf.set_fill_color(path.fill or path.stroke)
    if path.width and not path.fill and not path.segments[:, 4].any():
        # Straight walls are most of a book, so all are formatted in one call. Round ends make their joints.
        ends = path.segments[:, :4] * (1, -1, 1, -1) + (0, pdf.h, 0, pdf.h)
        pdf._out("%.2f %.2f m %.2f %.2f l\n" * len(ends) % tuple(ends.ravel().tolist()) + "S")
        return
    height, runs = pdf.h, []
    for run in path.runs():
        first, *others = (f"{x:.2f} {height - y:.2f}" for x, y in points_along(run, _TOLERANCE))
        runs.append(f"{first} m {' l '.join(others)} l")
    if path.fill:  # Each run is filled by itself, as in the other formats, so that one never makes a hole in another.
        paint = "B" if path.width else "f"
        pdf._out("\n".join(f"{run} {paint}" for run in runs))
    elif path.width:
        pdf._out("\n".join([*runs, "S"]))


def _family(pdf: FPDF, families: dict[Font, str], font: Font) -> str:
    if font not in families:
        families[font] = f"font{len(families)}"
        embed_font(pdf, families[font], font)
    return families[font]


def _draw_text(pdf: FPDF, families: dict[Font, str], text: Text) -> None:
    """Draw each run where it was measured to go. fpdf2 shapes it again, so that the PDF's text can be copied."""
    line, x = placed_line(text)
    pdf.set_text_color(text.colour)
    for run in line.runs:
        if words := text.words[run.start : run.end].translate(_UNSEEN):
            pdf.set_font(_family(pdf, families, run.font), size=text.size)
            pdf.set_text_shaping(direction="rtl" if run.is_right_to_left else "ltr")
            pdf.x, pdf.y = x, text.y - _BASELINE * text.size
            pdf.cell(h=0, text=words)
        x += run.width * text.size


def write_pdf(pages: Iterable[Drawing], size: tuple[float, float], title: str, author: str = "") -> bytes:
    pdf, families = FPDF(unit="pt", format=size), dict[Font, str]()
    pdf.set_title(title or tr("Mazes"))
    if author:
        pdf.set_author(author)
    pdf.set_creator("Clew")
    pdf.set_creation_date(_NO_DATE)
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # Otherwise fpdf2 would replace "{nb}" in a title.
    pdf.c_margin = 0
    for page in pages:
        pdf.add_page()
        with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            for figure in page.figures:
                if isinstance(figure, Text) and figure.runs_down:
                    with pdf.rotation(-90, figure.x, figure.y):
                        _draw_text(pdf, families, figure)
                elif isinstance(figure, Text):
                    _draw_text(pdf, families, figure)
                else:
                    _draw_path(pdf, figure)
    return bytes(pdf.output())
