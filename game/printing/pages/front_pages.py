"""Draws the pages before a book's mazes: its title, and how to play. Each is drawn within the margins."""

from collections import defaultdict
from collections.abc import Sequence

from game.language import listed, phrase, tr
from game.looks.figures import GREY, Drawing
from game.maze import generate
from game.printing.pages.paragraphs import add_block, add_lines, add_paragraph
from game.printing.pages.pencil_rules import pencil_rules
from game.printing.pages.sheets import Sheet, draw_floors, fit
from game.printing.pages.style import FOOT, GAP, Style
from game.rules.level import Level

_BODY = 10.5
_WIDEST_COLUMN = 430  # Longer lines are hard to read.
_LEAST_FOR_EXAMPLE = 150
_AIM = phrase(
    "Draw a line from S, the start, to E, the exit, without crossing a wall. Use a pencil, so that you can try again."
)
_ANSWERS = phrase("The answers are at the back of the book.")
_READING_ANSWERS = phrase(
    "The answers are at the back of the book. Where a route doubles back, follow its arrowheads, and pass its "
    "numbers in order. In a list of moves, an arrow is one move, a plain number repeats it, and an arrow with a "
    "bar is a slide."
)
_STAIRS = phrase("Stairs lead to the stairs with the same number on another floor.")
_TURNS = phrase(
    "Each step to the next cell is one turn, and so is waiting where you are. You move first, and then everything "
    "else does. You win as soon as you reach E. Unless a rule forbids it, you may go back over your own line."
)
_PAR = phrase("Par is the fewest turns in which a puzzle can be solved. Can you match it?")


def title_page(style: Style, story: str) -> Drawing:
    width, height = style.area
    block = Drawing(min(width, _WIDEST_COLUMN), 0)
    add_paragraph(block, style.heading or tr("Mazes"), min(34, width / 10), bold=True)
    block.height += 18
    emblem = Sheet(Level(generate("polar", 5, seed=3)))
    cell, _ = fit(emblem.level.maze.grid.shape, 1, width * 0.6, height * 0.4)
    add_block(block, draw_floors(emblem, style, emblem.answer, cell, 1))
    block.height += 18
    add_paragraph(block, story, _BODY + 1, colour=GREY)
    block = _no_taller(block, height)
    page = Drawing(width, (height - block.height) * 0.4)
    add_block(page, block)
    return page


def _sections(sheets: Sequence[Sheet], style: Style) -> list[tuple[str, str, str]]:
    """Return each section's title and text.

    An unusual form of a rule also gets a line naming the puzzles that have it.
    """
    sections = [(tr("The aim"), tr(_AIM), "")]
    if any(sheet.level.maze.grid.floors > 1 for sheet in sheets):
        sections.append((tr("Stairs"), tr(_STAIRS), ""))
    has_rules = any(sheet.level.mechanics for sheet in sheets)
    if has_rules:
        sections.append((tr("Turns"), tr(_TURNS), ""))
    if any(sheet.proof for sheet in sheets):
        sections.append((tr("Par"), tr(_PAR), ""))
    if style.solution:
        sections.append((tr("If you are stuck"), tr(_READING_ANSWERS if has_rules else _ANSWERS), ""))
    forms = defaultdict[str, dict[str, list[str]]](dict)
    for number, sheet in enumerate(sheets, 1):
        for title, rule in pencil_rules(sheet.level):
            forms[title].setdefault(rule, []).append(sheet.name or tr("Maze {number}", number=number))
    for title, rules in forms.items():
        usual, *others = sorted(rules, key=lambda rule: -len(rules[rule]))
        sections.append((title, usual, ""))
        for rule in others:
            news = rule.removeprefix(usual).strip()  # A form that only adds to the usual rule needn't repeat it.
            sections.append(("", news, tr("Only in: {puzzles}", puzzles=listed(rules[rule]))))
    return sections


def _example(style: Style, width: float, height: float) -> Drawing:
    """Draw a small maze, with the same maze solved beside it."""
    sheet, block = Sheet(Level(generate(size=6, algorithm="kruskal", seed=1))), Drawing(width, 0)
    cell, _ = fit(sheet.level.maze.grid.shape, 1, width / 2, height)
    for left, moves in ((0, []), (width / 2, sheet.answer)):
        maze = draw_floors(sheet, style, moves, cell, 1)
        block.add(maze.figures, left + (width / 2 - maze.width) / 2, GAP)
        block.height = GAP + maze.height
    return block


def _no_taller(block: Drawing, height: float) -> Drawing:
    scale = min(1, height / block.height)
    shrunk = Drawing(block.width * scale, block.height * scale)
    shrunk.add(block.figures, scale=scale)
    return shrunk


def rule_pages(sheets: Sequence[Sheet], style: Style) -> list[Drawing]:
    width, height = style.area
    pages = [Drawing(width, 0)]
    add_lines(pages[0], [tr("How to play")], 20, bold=True)
    for title, rule, puzzles in _sections(sheets, style):
        section = Drawing(min(width, _WIDEST_COLUMN), 10 if title else 4)
        add_paragraph(section, title, _BODY + 1, centred=False, bold=True)
        add_paragraph(section, puzzles, _BODY - 2, centred=False, colour=GREY)
        add_paragraph(section, rule, _BODY, centred=False)
        if pages[-1].height + section.height > height - FOOT:
            pages.append(Drawing(width, 0))
        add_block(pages[-1], _no_taller(section, height - FOOT))
    room = height - FOOT - GAP - pages[-1].height
    if room >= _LEAST_FOR_EXAMPLE and not any(sheet.level.mechanics for sheet in sheets):
        add_block(pages[-1], _example(style, min(width, _WIDEST_COLUMN), room))
    return pages
