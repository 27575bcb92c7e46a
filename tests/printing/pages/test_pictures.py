"""Pictures are drawn by independent renderers, and then each wall is looked for."""

import io
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image

from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.graphml import write_graphml
from game.looks.figures import Path
from game.making.recipes.recipe import Recipe, build
from game.maze import NONE, SHAPES, generate, solve
from game.maze.shapes import parse_size
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import pages, picture
from game.printing.pages.style import Style
from game.printing.writers.pdf import write_pdf
from game.printing.writers.png import write_png
from game.printing.writers.svg import write_svg
from game.rules.level import Level
from tests.support import drawn

WALL_INKS = "#000000", "#a0a0a0"
TITLE = "Λαβύρινθος <b> & Лабиринт é"


def pdf_of(items, style):
    return pypdfium2.PdfDocument(write_pdf(pages(items, style), style.page, style.heading))


def rendered(kind, level, style):
    """The drawing, and its pixels."""
    if kind == "pdf":
        drawing = list(pages([PrintItem(level)], style))[-1]
        return drawing, pdf_of([PrintItem(level)], style)[int(style.solution)].render(4).to_pil()
    drawing = picture(PrintItem(level), style)
    data = write_png(drawing) if kind == "png" else resvg_py.svg_to_bytes(write_svg(drawing).decode(), zoom=3)
    return drawing, Image.open(io.BytesIO(bytes(data)))


def samplers(drawing, image, grid):
    """For each floor, the colour at a point of the maze. Only the walls' bounding box is taken from the drawing."""
    pixels, zoom = np.asarray(image.convert("RGB")).astype(int), image.width / drawing.width
    walls = [f for f in drawing.figures if isinstance(f, Path) and len(f.segments) > 20 and f.stroke in WALL_INKS]
    corners = grid.walls(grid.cells_on(0))[..., :2].reshape(-1, 2)
    for path in walls:
        ends = path.segments[:, :4].reshape(-1, 2)
        scale = np.ptp(ends, axis=0).mean() / np.ptp(corners, axis=0).mean()
        offset = ends.min(axis=0) - corners.min(axis=0) * scale
        yield lambda point, scale=scale, offset=offset: pixels[
            tuple(((point * scale + offset) * zoom).astype(int)[::-1])
        ]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["svg", "pdf", "png"])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("extra", [{}, {"floors": 2, "mask": "heart"}], ids=str)
def test_every_wall_is_drawn_and_no_passage_is(kind, shape, extra):
    maze = generate(shape, SHAPES[shape].size_for(220, 1), "kruskal", braid=0.3, **extra)
    grid, gaps = maze.grid, 0
    colour_on = list(samplers(*rendered(kind, Level(maze), Style()), grid))
    assert len(colour_on) == grid.floors
    for cell in range(maze.cells):
        outer, doorways = grid.outer_sides([cell])[0], grid.doorways([cell])[0]
        for side in (side for side in range(grid.up) if outer[side] or grid.neighbours[cell, side] != NONE):
            is_ink, is_wall = colour_on[grid.floor_of(cell)](doorways[side]).max() < 100, maze.cross(cell, side) == NONE
            if outer[side] and cell in (maze.start, *maze.exits):
                gaps += not is_ink
            else:
                assert is_ink == is_wall, (cell, side)
    assert gaps == 2


@pytest.mark.parametrize("kind", ["svg", "pdf", "png"])
def test_the_solution_is_drawn_only_when_asked_for(kind):
    maze = generate(size=9)
    for solution in (False, True):
        (colour_at,) = samplers(*rendered(kind, Level(maze), Style(solution=solution)), maze.grid)
        reds = {cell for cell, centre in enumerate(maze.grid.centres(range(81))) if np.ptp(colour_at(centre)) > 100}
        assert reds == (set(solve(maze).path[1:-1].tolist()) if solution else set())


def test_a_book_has_titles_numbers_codes_legends_and_answers():
    recipes = [
        Recipe(size=(6, 5)),
        Recipe(size=(8, 6), mechanics=(("keys", 1),)),
        Recipe("hex", (9, 7), "kruskal", seed=4, braid=80, mechanics=(("terrain", 0),)),
        Recipe(size=(5, 4), floors=2),
        Recipe("polar", (4, 4)),
    ]
    items = [PrintItem(build(recipe), share_code.encode(recipe)) for recipe in recipes]
    book = pdf_of(items, Style(TITLE, solution=True, per_page=4, paper="letter"))
    texts = [page.get_textpage().get_text_range() for page in book]
    assert len(book) == 4 and book[0].get_size() == (612, 792)
    assert all(TITLE in text for text in texts) and "Answer 5" in texts[3] and "Maze 5" in texts[1]
    assert all(words in texts[0] for words in ("Door for that key", "Water, cost 6", "Floor 2", items[2].code))
    assert not [thing for thing in book[0].get_objects() if thing.type == pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]


def test_a_title_stays_text_in_an_svg():
    root = ElementTree.fromstring(write_svg(picture(PrintItem(Level(generate())), Style(TITLE + "\x00"))))
    assert TITLE in [element.text for element in root]


def test_a_maze_too_dense_is_refused_with_a_size_that_fits():
    with pytest.raises(ClewError, match="too dense") as refusal:
        pdf_of([PrintItem(Level(generate(size=(90, 60))))], Style(per_page=4))
    width, height = parse_size(str(refusal.value).split()[-3])
    assert len(pdf_of([PrintItem(Level(generate(size=(width, height))))], Style(per_page=4))) == 1
    with pytest.raises(ClewError, match="too dense"):
        pdf_of([PrintItem(Level(generate(size=(width + 2, height + 2))))], Style(per_page=4))


def test_graphml_is_the_maze():
    maze = generate("hex", 5, floors=2, braid=0.5)
    graph = nx.parse_graphml(write_graphml(maze).decode(), node_type=int)
    assert not graph.is_directed() and sorted(map(sorted, graph.edges)) == sorted(maze.edges().tolist())
    assert graph.nodes[25]["floor"] == 1 and graph.nodes[1]["x"] == 1.5 and "y" in graph.nodes[0]


def test_only_an_answer_says_where_to_wait():
    item = PrintItem(drawn("########\n#S...*E#\n########"))
    question, answer = (write_svg(picture(item, Style(solution=solved))).decode() for solved in (False, True))
    assert "Wait this many" in answer and "Wait this many" not in question
