"""Draws a book's pages on how to play, within the margins."""

import re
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
_BRIDGES = phrase(
    "Where two paths cross, one goes over a bridge and the other goes straight under it. You can't turn from one "
    "onto the other."
)
_TURNS = phrase(
    "Each step to the next cell is one turn, and so is waiting where you are. You move first, and then everything "
    "else does. You win as soon as you reach E. Unless a rule forbids it, you may go back over your own line."
)
_PAR = phrase("Par is the fewest turns in which a puzzle can be solved. Can you match it?")


def _sentences(rule: str) -> list[str]:
    """Split "Go. Stop." into "Go." and " Stop.", and Chinese likewise, so that joining them gives the rule again."""
    return [part for part in re.split(r"(?<=\.)(?= )|(?<=。)", rule) if part]


def _without(rule: str, said: str) -> str:
    """Return the sentences of a rule that have not been said."""
    known = {sentence.strip() for sentence in _sentences(said)}
    return "".join(sentence for sentence in _sentences(rule) if sentence.strip() not in known).strip()


def _sections(items: Sequence[PrintItem], style: Style, has_bridges: bool) -> list[tuple[str, str, str]]:
    """Return each section's title and text.

    An unusual form of a rule also gets a line naming the puzzles that have it.
    """
    sections = [(tr("The aim"), tr(_AIM), "")]
    if any(item.level.maze.grid.floors > 1 for item in items):
        sections.append((tr("Stairs"), tr(_STAIRS), ""))
    if has_bridges:
        sections.append((tr("Bridges"), tr(_BRIDGES), ""))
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
        commonest = max(rules, key=lambda rule: len(rules[rule]))
        # If the commonest form only adds to another, such as a limit on the thread, then that other is the rule.
        usual = min((rule for rule in rules if not _without(rule, commonest)), key=len)
        sections.append((title, usual, ""))
        for rule, puzzles in rules.items():
            if addition := _without(rule, usual):
                sections.append(("", addition, tr("Only in: {puzzles}", puzzles=listed(puzzles))))
    return sections


def _example(style: Style, width: float, height: float) -> Drawing:
    """Draw a small maze, with the same maze solved beside it."""
    item, block = PrintItem(Level(generate(size=6, algorithm="kruskal", seed=1))), Drawing(width, 0)
    cell, _ = fit(item.level.maze.grid.shape, 1, width / 2, min(height, width / 2))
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


def rule_pages(items: Sequence[PrintItem], style: Style, has_bridges: bool) -> list[Drawing]:
    width, height = style.area
    pages = [Drawing(width, 0)]
    add_lines(pages[0], [tr("How to play")], 20, bold=True)
    for title, rule, puzzles in _sections(items, style, has_bridges):
        section = Drawing(min(width, _WIDEST_COLUMN), 10 if title else 4)
        add_paragraph(section, title, _BODY + 1, centred=False, bold=True)
        add_paragraph(section, puzzles, _BODY - 2, centred=False, colour=GREY)
        add_paragraph(section, rule, _BODY, centred=False)
        if pages[-1].height + section.height > height - FOOTER_HEIGHT:
            pages.append(Drawing(width, 0))
        add_block(pages[-1], _shrunk_to_height(section, height - FOOTER_HEIGHT))
    room = height - FOOTER_HEIGHT - GAP - pages[-1].height
    if room >= _MIN_EXAMPLE_HEIGHT:
        add_block(pages[-1], _example(style, min(width, _WIDEST_COLUMN), room))
    return pages
