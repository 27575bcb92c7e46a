"""An SVG is drawn without loading anything, within limits, and is then a picture like any other."""

import base64
import random
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from game.api import load
from game.errors import ClewError
from game.formats.importing.maze_files import read_maze_file
from game.formats.masks.mask_files import read_mask, read_silhouette
from game.formats.svg import drawing, shapes, worker
from game.resources import ASSETS
from tests.formats.importing.drawn_mazes import random_walls

WALLS, _ = random_walls(random.Random(2), (6, 9))
HEIGHT, WIDTH = len(WALLS) // 2, WALLS.shape[1] // 2
SIDES = [(x // 2, y // 2, (x + 1) // 2, (y + 1) // 2) for y, x in np.argwhere(WALLS).tolist() if x % 2 != y % 2]
LINES = "".join('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format(*side) for side in SIDES)
PATH = '<path d="{}"/>'.format("".join("M{} {}L{} {}".format(*side) for side in SIDES))
TILES = "".join(f'<rect x="{x}" y="{y}" width="1" height="1"/>' for y, x in np.argwhere(WALLS).tolist())
VIEW = f'viewBox="-.2 -.2 {WIDTH + 0.4} {HEIGHT + 0.4}"'
CORNER = '<rect width="5" height="5"/>'  # a quarter of the drawing


def svg(body, size='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{body}</svg>'


def stroked(body, width=0.1):
    return f'<g stroke="black" stroke-width="{width}" stroke-linecap="square">{body}</g>'


def written(folder, text, encoding="utf-8"):
    (folder / "drawing.svg").write_text(text, encoding)
    return folder / "drawing.svg"


@pytest.mark.parametrize(
    "text",
    [
        svg(stroked(LINES), VIEW),
        svg(stroked(PATH, 0.01), f'width="210mm" height="297mm" {VIEW}'),
        svg(stroked(LINES), f'width="{WIDTH}" height="{HEIGHT}"'),
        svg(f'<style>path {{ stroke: navy; stroke-width: .2 }}</style>{PATH}<text y="1">Go</text>', VIEW),
        svg(
            f'<rect width="100%" height="100%" fill="#fff"/>{TILES}', f'viewBox="0 0 {2 * WIDTH + 1} {2 * HEIGHT + 1}"'
        ),
        f"<svg {VIEW}>{stroked(LINES)}</svg>",
        '\n<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY wall "stroke:#000;stroke-width:.1">]>'
        + svg(f'<defs><g id="maze" style="&wall;">{LINES}</g></defs><use xlink:href="#maze"/>', VIEW),
    ],
    ids=["lines", "hairline", "no margin", "style", "tiles", "no namespace", "entity and use"],
)
def test_a_maze_is_read_as_generators_write_it(tmp_path, text):
    assert np.array_equal(read_maze_file(written(tmp_path, text)).picture.signs == "#", WALLS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_changes_nothing(tmp_path, encoding):
    assert load(written(tmp_path, svg(stroked(LINES), VIEW), encoding)).maze.grid.cells == WIDTH * HEIGHT


def test_a_shape_is_a_mask(tmp_path):
    path = written(tmp_path, svg('<circle cx="5" cy="5" r="4" fill="currentColor"/>'))
    assert read_mask(path).mean() == pytest.approx(np.pi * 0.16, abs=0.01)
    assert read_silhouette(path) is not None


@pytest.mark.parametrize(
    "link",
    [
        '<image href="{png}" width="10" height="10"/>',
        '<image xlink:href="{svg}" width="10" height="10"/>',
        '<x:image xmlns:x="http://www.w3.org/2000/svg" href="black.png" width="10" height="10"/>',
        '<image href="data:image/svg+xml;base64,{wrapped}" width="10" height="10"/>',
        '<filter id="f"><feImage href="{png}"/></filter><rect width="10" height="10" fill="none" filter="url(#f)"/>',
        '<use href="{svg}#all"/>',
        '<rect width="10" height="10" fill="none" stroke-width="20" stroke="url({svg}#ink)"/>',
        '<style>@import url("{css}");</style><rect class="all" width="10" height="10" fill="none"/>',
    ],
)
def test_nothing_is_loaded_from_another_file(tmp_path, monkeypatch, link):
    monkeypatch.chdir(tmp_path)
    files = {kind: tmp_path / f"black.{kind}" for kind in ("png", "svg", "css")}
    Image.new("L", (10, 10)).save(files["png"])
    ink = '<linearGradient id="ink"><stop stop-color="black"/></linearGradient>'
    files["svg"].write_text(svg(f'{ink}<rect id="all" width="10" height="10"/>'))
    files["css"].write_text(".all { fill: black }")
    wrapped = base64.b64encode(svg(f'<image href="{files["png"]}" width="10" height="10"/>').encode()).decode()
    path = written(tmp_path, svg(CORNER + link.format(wrapped=wrapped, **files)))
    assert read_mask(path).mean() == pytest.approx(0.25, abs=0.01)


def test_an_entity_is_never_loaded_from_another_file(tmp_path):
    (tmp_path / "part.xml").write_text('<rect width="10" height="10"/>')
    (tmp_path / "names.dtd").write_text("<!ENTITY part \"<rect width='10' height='10'/>\">")
    declared = f'<!DOCTYPE svg [<!ENTITY part SYSTEM "{(tmp_path / "part.xml").as_uri()}">]>'
    with pytest.raises(ClewError, match="won't load"):
        read_mask(written(tmp_path, declared + svg("&part;")))
    in_dtd = f'<!DOCTYPE svg SYSTEM "{(tmp_path / "names.dtd").as_uri()}">'
    assert read_mask(written(tmp_path, in_dtd + svg(CORNER + "&part;"))).mean() == pytest.approx(0.25, abs=0.01)


COPIES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (svg(f'<g id="g0">{CORNER}</g>{COPIES}'), "1,000,000 shapes"),
        (svg('<g id="a"><use href="#a"/></g>'), "100 deep"),
        (svg("<g>" * 5000 + "</g>" * 5000), "100 deep"),
        ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "won't load"),
        (f'<!DOCTYPE svg [<!ENTITY a "{"a" * 10_000}">]>' + svg("&a;" * 10_000), "50,000,000 bytes"),
        (svg("\n\n<g>"), "damaged at line 3"),
        ("", "damaged"),
        ("<html></html>", "not an SVG"),
        (svg("<text>Hello</text>"), "draws no shapes"),
        (svg(CORNER, 'width="0" height="0"'), "no size"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(ClewError, match=cause):
        read_maze_file(written(tmp_path, text))


def test_the_limits_of_bytes_and_time_hold(tmp_path, monkeypatch):
    path = written(tmp_path, svg(CORNER))
    monkeypatch.setattr(drawing, "MAX_SECONDS", 0)
    with pytest.raises(ClewError, match="longer to draw"):
        read_mask(path)
    monkeypatch.setattr(shapes, "MAX_BYTES", 20)
    with pytest.raises(ClewError, match="20 bytes"):
        read_mask(path)


def test_a_bundle_draws_by_running_itself(tmp_path):
    source, target = written(tmp_path, svg(CORNER)), tmp_path / "drawn.png"
    command = [sys.executable, "-m", "scripts.bundle.start", worker.BUNDLE_FLAG, source, target, "40", "40"]
    subprocess.run(command, check=True, cwd=ASSETS.parent)
    assert Image.open(target).getbbox() == (0, 0, 20, 20)
