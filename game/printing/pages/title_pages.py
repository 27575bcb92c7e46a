"""Draws a book's title page and its copyright page, each within the margins."""

from datetime import UTC, datetime

from game.language import tr
from game.looks.figures import BLACK, GREY, Drawing, Path, polygon, polyline
from game.maze import generate
from game.maze.ends import Ends
from game.printing.pages.floors import draw_for_page
from game.printing.pages.items import PrintItem
from game.printing.pages.paragraphs import add_block, add_paragraph, fitted_paragraph
from game.printing.pages.style import Style
from game.rules.level import Level

_WIDEST_COLUMN, _SMALL_PRINT = 430, 8.5
_SMALLEST_EMBLEM, _SMALLEST_CHILDS_EMBLEM = 130, 175  # In less room, its signs would leave too little for the maze.


def _notice(style: Style) -> str:
    year = datetime.now(UTC).astimezone().year
    return tr("Copyright © {year} {author}", year=year, author=style.byline).strip()


def ages_line(style: Style) -> str:
    if not style.ages:
        return ""
    first, last = sorted(style.ages)
    return tr("For age {age}", age=first) if first == last else tr("For ages {first}–{last}", first=first, last=last)


def _ornament(width: float, height: float) -> Drawing:
    """Draw a rule with a diamond in its middle."""
    ornament = Drawing(width, height)
    rules = [Path(polyline([(side * 9, 0), (side * width / 2, 0)]), 0.75) for side in (-1, 1)]
    ornament.add([*rules, Path(polygon(3.5, 4), fill=BLACK)], width / 2, height / 2)
    return ornament


def title_page(style: Style, story: str, has_notice: bool) -> Drawing:
    """A booklet has no copyright page, so `has_notice` puts the notice at the foot of this one."""
    width, height = style.area
    column = min(width, _WIDEST_COLUMN)
    head, foot = Drawing(column, height / 12), Drawing(column, 0)
    add_block(head, fitted_paragraph(style.heading or tr("Mazes"), min(38, width / 9), column, height / 4, bold=True))
    add_block(head, _ornament(column / 2, height / 18))
    add_block(head, fitted_paragraph(style.byline, 17, column, height / 10))
    add_block(foot, fitted_paragraph(story or ages_line(style), 11.5, column, height / 5, colour=GREY))
    foot.height += height / 20
    if has_notice:
        add_paragraph(foot, _notice(style), _SMALL_PRINT, colour=GREY)

    page = Drawing(width, 0)
    add_block(page, head)
    room = height - head.height - foot.height
    side = min(width * 0.75, room * 0.85)
    if side >= (_SMALLEST_CHILDS_EMBLEM if style.has_pictures else _SMALLEST_EMBLEM):
        item = PrintItem(Level(generate("polar", 5, seed=3, ends=Ends.DOWN)), picture_turn=0)
        emblem = draw_for_page(item, style, (side, side), solved=False)
        page.height += (room - emblem.height) / 2
        add_block(page, emblem)
    page.height = height - foot.height
    add_block(page, foot)
    return page


def copyright_page(style: Style) -> Drawing:
    width, height = style.area
    block = Drawing(width, 0)
    add_paragraph(block, style.heading or tr("Mazes"), _SMALL_PRINT, centred=False, bold=True)
    for words in (_notice(style), tr("All rights reserved.")):
        block.height += 4
        add_paragraph(block, words, _SMALL_PRINT, centred=False)
    page = Drawing(width, height - block.height)
    add_block(page, block)
    return page
