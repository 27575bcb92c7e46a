"""Draws a book's pages on how to play, within the margins."""

import re
from collections import defaultdict
from collections.abc import Sequence

from game.language import listed, phrase, tr
from game.looks.figures import BLACK, GREY, Drawing
from game.maze import generate
from game.maze.ends import Ends
from game.printing.fonts import wrapped
from game.printing.pages.floors import draw_for_page
from game.printing.pages.items import PrintItem
from game.printing.pages.paragraphs import add_block, add_lines
from game.printing.pages.pencil_rules import pencil_rules
from game.printing.pages.style import FOOTER_HEIGHT, GAP, Style
from game.rules.level import Level

_BODY = 10.5
_WIDEST_COLUMN = 430  # Longer lines are hard to read.
_MIN_EXAMPLE_HEIGHT, _EXAMPLE_SEED = 150, 1
_AIM = phrase(
    "Draw a line from S, the start, to E, the exit, without crossing a wall. Use a pencil, so that you can try again."
)
_CHILDS_AIM = phrase(
    "Start at the first picture, and follow the arrow in. Draw a line to the other picture, without crossing a wall. "
    "If you are stuck, go back and try another way. In the answers, S is the start and E is the exit."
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
    sections = [(tr("The aim"), tr(_CHILDS_AIM if style.has_pictures else _AIM), "")]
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


def _example(style: Style, width: float, height: float, has_bridges: bool) -> Drawing:
    """Draw a small maze, with the same maze solved beside it."""
    weave, ends = 1 if has_bridges else 0, Ends.DOWN
    item = PrintItem(Level(generate(size=6, algorithm="kruskal", seed=_EXAMPLE_SEED, ends=ends, weave=weave)))
    room = width / 2 - 2 * GAP, min(height, width * 0.75)
    mazes = [draw_for_page(item, style, room, solved) for solved in (False, True)]
    block = Drawing(width, GAP + max(maze.height for maze in mazes))
    for middle, maze in zip((width / 4, width * 3 / 4), mazes, strict=True):
        block.add(maze.figures, middle - maze.width / 2, (GAP + block.height - maze.height) / 2)
    return block


def _section_lines(title: str, rule: str, puzzles: str, width: float) -> list[Drawing]:
    """Set a section line by line, so that on tiny paper it can run on to another page."""
    lines = [Drawing(width, 10 if title else 4)]
    for words, size, bold, colour in (
        (title, _BODY + 1, True, BLACK),
        (puzzles, _BODY - 2, False, GREY),
        (rule, _BODY, False, BLACK),
    ):
        for line in wrapped(words, size, width, bold):
            lines.append(Drawing(width, 0))
            add_lines(lines[-1], [line], size, centred=False, bold=bold, colour=colour)
    return lines


def rule_pages(items: Sequence[PrintItem], style: Style, has_bridges: bool) -> list[Drawing]:
    width, height = style.area[0], style.area[1] - FOOTER_HEIGHT
    pages = [Drawing(width, 0)]
    add_lines(pages[0], [tr("How to play")], 20, bold=True)
    for title, rule, puzzles in _sections(items, style, has_bridges):
        lines = _section_lines(title, rule, puzzles, min(width, _WIDEST_COLUMN))
        needed = sum(line.height for line in lines)
        if height - pages[-1].height < needed <= height:
            pages.append(Drawing(width, 0))
        for line in lines:
            if pages[-1].height + line.height > height:
                pages.append(Drawing(width, 0))
            add_block(pages[-1], line)
    room = height - GAP - pages[-1].height
    if room >= _MIN_EXAMPLE_HEIGHT:
        add_block(pages[-1], _example(style, min(width, _WIDEST_COLUMN), room, has_bridges))
    return pages
