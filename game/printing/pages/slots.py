"""Fits one maze, with its caption and notes, into its slot on a page."""

from collections.abc import Sequence

from game.errors import ClewError
from game.language import sentences, tr
from game.looks.figures import GREY, Drawing, Figure, Text
from game.maze.shapes.base import Shape
from game.printing.fonts import fitted_size, width_of, wrapped
from game.printing.pages.answers import answer_legend, move_list
from game.printing.pages.floors import SMALLEST_CELL, TIGHTEST_CELL, draw_for_page, fit, sign_size
from game.printing.pages.items import PrintItem
from game.printing.pages.markers import legend
from game.printing.pages.paper import MM
from game.printing.pages.paragraphs import LEADING, add_block, add_lines, add_paragraph
from game.printing.pages.pencil_rules import pencil_rules
from game.printing.pages.style import Style
from game.printing.pages.visits import visit_legend
from game.rules.level import Level

LONGEST_CODE = 48  # Nobody would type a longer code, so it isn't printed.
_SMALLEST_ANSWER_CELL = 0.5 * MM  # An answer is only read, so it can be smaller.
_SMALL, _BODY, _SIGN = 8, 9.5, 14  # These are two font sizes, and the size of a symbol in a legend.
_UNDER_PROMPT = 5
_WIDEST_RULE = 430
_MIN_SHARE_FOR_MAZE = 0.55  # The maze must keep this share of the page's height, or its rules are left out.
_CAPTION_AND_CODE = 50  # The caption and the code together are at most this tall.
_MAX_SIDE_TRIED = 500  # cells


def _add_legend(notes: Drawing, entries: list[tuple[list[Figure], str]]) -> None:
    """Add the legend in centred rows, using as many as it needs."""
    rows: list[Drawing] = []
    for sign, meaning in entries:
        indent, room = _SIGN + 3, notes.width - _SIGN - 3
        lines = wrapped(meaning, _SMALL, room)
        entry = Drawing(indent + min(room, max(width_of(line, _SMALL) for line in lines)), 0)
        entry.add(sign, _SIGN / 2, _SIGN / 2, _SIGN)
        for row, line in enumerate(lines):
            baseline = 10 + row * _SMALL * LEADING
            entry.add([Text(indent, baseline, line, fitted_size(line, _SMALL, room), centred=False)])
            entry.height = baseline + 5
        if rows and rows[-1].width + _SIGN + entry.width <= notes.width:
            rows[-1].add(entry.figures, rows[-1].width + _SIGN)
            rows[-1].width += _SIGN + entry.width
        else:
            rows.append(entry)
    for finished in rows:
        add_block(notes, finished)


def _add_code(notes: Drawing, item: PrintItem, style: Style) -> None:
    if style.codes and 0 < len(item.code) <= LONGEST_CODE:
        notes.height += 4
        add_paragraph(notes, tr("Play it in Clew: {code}", code=item.code), _SMALL, colour=GREY)


def picture_notes(item: PrintItem, style: Style, width: float, moves: Sequence[int]) -> Drawing:
    notes = Drawing(width, 0)
    add_block(notes, move_list(item.level, moves, width))
    _add_legend(notes, legend(item.level, moves) + visit_legend(item.visits))
    _add_code(notes, item, style)
    return notes


def _rules(level: Level, width: float) -> Drawing:
    block = Drawing(width, 0)
    for title, rule in pencil_rules(level):
        block.height += 5
        add_lines(block, [title], _BODY, centred=False, bold=True)
        add_paragraph(block, rule, _BODY, centred=False)
    return block


def _leaves_room(item: PrintItem, width: float, left: float, height: float) -> bool:
    """Return whether the maze would still be large enough with its rules printed under it."""
    grid = item.level.maze.grid
    cell, _ = fit(grid.shape, grid.floors, width, left - _CAPTION_AND_CODE)
    return left >= height * _MIN_SHARE_FOR_MAZE and cell >= SMALLEST_CELL


def _caption_size(style: Style, solved: bool) -> float:
    return {1: 16, 2: 12}.get(style.on_a_page(solved), 9)


def _caption_height(style: Style, solved: bool) -> float:
    return _caption_size(style, solved) * LEADING + 2


def _prompt_size(style: Style) -> float:
    return {1: 15, 2: 12}.get(style.per_page, 9)


def _prompt_height(style: Style, solved: bool) -> float:
    """Return the height of the line that tells a child who is to find what."""
    return _prompt_size(style) * LEADING + _UNDER_PROMPT if style.has_pictures and not solved else 0


def _maze_notes(item: PrintItem, style: Style) -> Drawing:
    width, height = style.slot()
    notes = Drawing(width, 0)
    if item.proof:
        add_lines(notes, [tr("Par {par}", par=item.proof.par)], _BODY + 1 if style.per_page == 1 else _SMALL, bold=True)
        notes.height += 2
    _add_legend(notes, legend(item.level))
    rules = _rules(item.level, min(width, _WIDEST_RULE))
    wants_rules = item.shows_rules and style.per_page == 1
    if wants_rules and _leaves_room(item, width, height - notes.height - rules.height, height):
        add_block(notes, rules)
    _add_code(notes, item, style)
    return notes


def _answer_notes(item: PrintItem, style: Style) -> Drawing:
    """Draw the notes under an answer, which cover only what the maze's own page has not explained."""
    width, height = style.slot(solved=True)
    notes, listing = Drawing(width, 0), move_list(item.level, item.answer, width)
    if listing.height <= height / 2:
        add_block(notes, listing)
    signs = Drawing(width, 0)
    _add_legend(signs, answer_legend(item.level, item.answer))
    # In a small slot, a readable board matters more than a legend for symbols that the list already explains.
    if not notes.height or notes.height + signs.height <= height / 4:
        add_block(notes, signs)
    return notes


def _notes_and_room(item: PrintItem, style: Style, solved: bool) -> tuple[Drawing, tuple[float, float]]:
    """Return the notes, and the room that they and the caption leave for the maze."""
    width, height = style.slot(solved)
    notes = _answer_notes(item, style) if solved else _maze_notes(item, style)
    caption = _caption_height(style, solved) if style.is_numbered or item.name else 0
    return notes, (width, height - notes.height - caption - _prompt_height(style, solved))


def usual_room(style: Style) -> tuple[float, float]:
    """Return the width and height that a maze with no legend has in its slot."""
    width, height = style.slot()
    small_print = (_caption_height(style, False) if style.is_numbered else 0) + (_SIGN if style.codes else 0)
    return width, max(1, height - small_print - _prompt_height(style, False))


def room_between_signs(style: Style) -> tuple[float, float]:
    """Return that room, less the signs of a maze that runs along its longer side."""
    width, height = room = usual_room(style)
    signs = 2 * sign_size(style, room).reach
    return (width, max(1, height - signs)) if height >= width else (max(1, width - signs), height)


def cell_size(item: PrintItem, style: Style, solved: bool = False) -> float:
    grid = item.level.maze.grid
    _, room = _notes_and_room(item, style, solved)
    return fit(grid.shape, grid.floors, *room)[0]


def _smallest_cell(item: PrintItem, style: Style) -> float:
    """A named level can't be made smaller, and one such level mustn't stop a whole chapter from printing."""
    return TIGHTEST_CELL if item.name and style.per_page == 1 else SMALLEST_CELL


def fits(item: PrintItem, style: Style) -> bool:
    return cell_size(item, style) >= _smallest_cell(item, style)


def largest_that_fits(item: PrintItem, style: Style) -> Shape | None:
    """Return the largest smaller shape, of the same proportions, that fits the slot, or None if none does."""
    shape, floors = item.level.maze.grid.shape, item.level.maze.grid.floors
    _, (width, height) = _notes_and_room(item, style, solved=False)
    if style.codes and len(item.code) > LONGEST_CODE:
        height -= 2 * _SIGN  # A smaller maze has a shorter code, which may then be printed.
    longest = max(shape.width, shape.height)

    def shrunk(side: int, new_longest: int) -> int:
        shortest = min(side, 2)
        return max(shortest, side * new_longest // longest)

    for length in range(min(longest - 1, _MAX_SIDE_TRIED), 1, -1):
        smaller = type(shape)(shrunk(shape.width, length), shrunk(shape.height, length))
        cell, _ = fit(smaller, floors, width, height)
        if cell >= SMALLEST_CELL:
            return smaller
    return None


def too_dense(item: PrintItem, style: Style) -> ClewError:
    grid = item.level.maze.grid
    name = item.name or grid.shape.label
    advice = [tr("{maze} is too dense to print: its passages would be under 2.5 mm.", maze=name)]
    if style.per_page > 1:
        advice.append(tr("Choose a smaller or easier maze, or fewer on a page."))
    else:
        advice.append(tr("Choose a smaller or easier maze, or larger paper."))
    if smaller := largest_that_fits(item, style):
        advice.append(tr("{size} would fit.", size=smaller.label))
    elif grid.floors > 1:
        advice.append(tr("Use fewer floors."))
    return ClewError(sentences(*advice))


def draw_slot(item: PrintItem, caption: str, style: Style, solved: bool, fills_slot: bool = False) -> Drawing:
    """Draw a maze with its caption and notes.

    The drawing is as wide as the slot. With `fills_slot` it is as tall too, with the maze centred under the caption.
    """
    grid = item.level.maze.grid
    notes, room = _notes_and_room(item, style, solved)
    cell, _ = fit(grid.shape, grid.floors, *room)
    if not solved and cell < _smallest_cell(item, style):
        raise too_dense(item, style)
    if cell < _SMALLEST_ANSWER_CELL:
        raise ClewError(
            tr("The answer to {name} would be too small. Put fewer on a page.", name=item.name or grid.shape.label)
        )
    slot = Drawing(notes.width, 0)
    if caption:
        add_lines(slot, [caption], _caption_size(style, solved), bold=True)
        slot.height = _caption_height(style, solved)
    if style.has_pictures and not solved:
        add_lines(slot, [tr(item.pictures.prompt)], _prompt_size(style))
        slot.height += _UNDER_PROMPT
    floors = draw_for_page(item, style, room, solved)
    spare = (room[1] - floors.height) / 2 if fills_slot else 0
    slot.height += spare
    add_block(slot, floors)
    add_block(slot, notes)
    slot.height += spare
    return slot
