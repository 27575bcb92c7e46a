"""Draws the pages before a book's mazes: its title, and how to play. Each is drawn within the margins."""

from collections import defaultdict
from collections.abc import Sequence

from game.language import listed, phrase, tr
from game.looks.figures import GREY, Drawing
from game.maze import generate
from game.printing.pages.paragraphs import add_block, add_lines, add_paragraph
from game.printing.pages.pencil_rules import pencil_rules
from game.printing.pages.slots import PrintItem, draw_floors, fit
from game.printing.pages.style import FOOTER_HEIGHT, GAP, Style
from game.rules.level import Level

_BODY = 10.5
_WIDEST_COLUMN = 430  # Longer lines are hard to read.
_MIN_EXAMPLE_HEIGHT = 150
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
    emblem = PrintItem(Level(generate("polar", 5, seed=3)))
    cell, _ = fit(emblem.level.maze.grid.shape, 1, width * 0.6, height * 0.4)
    add_block(block, draw_floors(emblem, style, emblem.answer, cell, 1))
    block.height += 18
    add_paragraph(block, story, _BODY + 1, colour=GREY)
    block = _shrunk_to_height(block, height)
    page = Drawing(width, (height - block.height) * 0.4)
    add_block(page, block)
    return page


def _sections(items: Sequence[PrintItem], style: Style) -> list[tuple[str, str, str]]:
    """Return each section's title and text.

    An unusual form of a rule also gets a line naming the puzzles that have it.
    """
    sections = [(tr("The aim"), tr(_AIM), "")]
    if any(item.level.maze.grid.floors > 1 for item in items):
        sections.append((tr("Stairs"), tr(_STAIRS), ""))
    has_rules = any(item.level.mechanics for item in items)
    if has_rules:
        sections.append((tr("Turns"), tr(_TURNS), ""))
    if any(item.proof for item in items):
        sections.append((tr("Par"), tr(_PAR), ""))
    if style.solution:
        sections.append((tr("If you are stuck"), tr(_READING_ANSWERS if has_rules else _ANSWERS), ""))
    forms = defaultdict[str, dict[str, list[str]]](dict)
    for number, item in enumerate(items, 1):
        for title, rule in pencil_rules(item.level):
            forms[title].setdefault(rule, []).append(item.name or tr("Maze {number}", number=number))
    for title, rules in forms.items():
        usual, *others = sorted(rules, key=lambda rule: -len(rules[rule]))
        sections.append((title, usual, ""))
        for rule in others:
            addition = rule.removeprefix(usual).strip()  # A form that only adds to the usual rule needn't repeat it.
            sections.append(("", addition, tr("Only in: {puzzles}", puzzles=listed(rules[rule]))))
    return sections


def _example(style: Style, width: float, height: float) -> Drawing:
    """Draw a small maze, with the same maze solved beside it."""
    item, block = PrintItem(Level(generate(size=6, algorithm="kruskal", seed=1))), Drawing(width, 0)
    cell, _ = fit(item.level.maze.grid.shape, 1, width / 2, height)
    for left, moves in ((0, []), (width / 2, item.answer)):
        maze = draw_floors(item, style, moves, cell, 1)
        block.add(maze.figures, left + (width / 2 - maze.width) / 2, GAP)
        block.height = GAP + maze.height
    return block


def _shrunk_to_height(block: Drawing, height: float) -> Drawing:
    scale = min(1, height / block.height)
    shrunk = Drawing(block.width * scale, block.height * scale)
    shrunk.add(block.figures, scale=scale)
    return shrunk


def rule_pages(items: Sequence[PrintItem], style: Style) -> list[Drawing]:
    width, height = style.area
    pages = [Drawing(width, 0)]
    add_lines(pages[0], [tr("How to play")], 20, bold=True)
    for title, rule, puzzles in _sections(items, style):
        section = Drawing(min(width, _WIDEST_COLUMN), 10 if title else 4)
        add_paragraph(section, title, _BODY + 1, centred=False, bold=True)
        add_paragraph(section, puzzles, _BODY - 2, centred=False, colour=GREY)
        add_paragraph(section, rule, _BODY, centred=False)
        if pages[-1].height + section.height > height - FOOTER_HEIGHT:
            pages.append(Drawing(width, 0))
        add_block(pages[-1], _shrunk_to_height(section, height - FOOTER_HEIGHT))
    room = height - FOOTER_HEIGHT - GAP - pages[-1].height
    if room >= _MIN_EXAMPLE_HEIGHT and not any(item.level.mechanics for item in items):
        add_block(pages[-1], _example(style, min(width, _WIDEST_COLUMN), room))
    return pages
