"""An algorithm's workings in words: its stack or queue in a strip, and names and figures on the cells."""

from typing import NamedTuple

from game.graphics.camera import Lens
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, INK, MUTED, NIGHT, PANEL, SMALL, WHITE, Colour, faded
from game.lab.cell_names import cell_names
from game.lab.experiment import Lane
from game.lab.views.lane_picture import MARK_COLOURS, VERDICT_COLOURS, room_in_a_cell
from game.language import phrase, tr
from game.maze import Grid
from game.maze.agenda import AgendaReader, Entry, Score
from game.maze.playback import WallOutcome
from game.maze.trace import Agenda, Mark

STRIP_HEIGHT, VERDICT_HEIGHT = 80, 30
# A cell needs at least this many UI units on screen to show its name, one figure, or all its figures.
_NAMES_FROM, _ONE_FIGURE_FROM, _ALL_FIGURES_FROM = 17, 15, 28


class _Wording(NamedTuple):
    title: str
    rule: str
    first: str  # This labels the end that is taken next.
    last: str
    colour: Colour = MARK_COLOURS[Mark.FRONTIER]


_LAST_IN, _FIRST_IN = phrase("The last one in is the first one out."), phrase("The first one in is the first one out.")
_ACTIVE = MARK_COLOURS[Mark.ACTIVE]
_WORDINGS = {
    Agenda.STACK: _Wording(phrase("Stack"), _LAST_IN, phrase("top: next"), phrase("bottom"), _ACTIVE),
    Agenda.QUEUE: _Wording(phrase("Queue"), _FIRST_IN, phrase("front: next"), phrase("back")),
    Agenda.PRIORITY_QUEUE: _Wording(phrase("Priority queue"), "", phrase("least: next"), phrase("greatest")),
    Agenda.SHUFFLED_CELLS: _Wording(
        phrase("Frontier"), phrase("Each cell joins at a random place."), phrase("front: next"), phrase("back")
    ),
    Agenda.SHUFFLED_WALLS: _Wording(
        phrase("Walls to try"), phrase("They are in random order."), phrase("front: next"), phrase("back"), MUTED
    ),
    Agenda.LIST: _Wording(
        phrase("List"),
        phrase("One pick in four is at random."),
        phrase("end: likely next"),
        phrase("beginning"),
        _ACTIVE,
    ),
    Agenda.ROOM_STACK: _Wording(phrase("Stack of regions"), _LAST_IN, phrase("top: next"), phrase("bottom"), MUTED),
    Agenda.REGION_STACK: _Wording(phrase("Stack of regions"), _LAST_IN, phrase("top: next"), phrase("bottom"), MUTED),
}
_TWO_QUEUES = [
    _Wording(title, "", phrase("front: next"), phrase("back"))
    for title in (phrase("The start's queue"), phrase("The exit's queue"))
]
_VERDICTS = {
    WallOutcome.PENDING: phrase("Does the wall between {} and {} part two sets?"),
    WallOutcome.KNOCKED_DOWN: phrase("Knocked down: {} and {} were in different sets."),
    WallOutcome.KEPT: phrase("Kept: {} and {} are in one set, so it would make a loop."),
    WallOutcome.ALREADY_DOWN: phrase("Passed over: a straight run has already joined {} and {}."),
}
_VERDICTS_WITHOUT_NAMES = {
    WallOutcome.PENDING: phrase("Does this wall part two sets?"),
    WallOutcome.KNOCKED_DOWN: phrase("Knocked down: it parted two sets."),
    WallOutcome.KEPT: phrase("Kept: one set is on both sides, so it would make a loop."),
    WallOutcome.ALREADY_DOWN: phrase("Passed over: a straight run has already taken it down."),
}


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def _cells_of(entry: Entry, kind: Agenda, grid: Grid) -> list[int]:
    if kind == Agenda.SHUFFLED_WALLS:
        return [entry.cell, int(grid.neighbours[entry.cell, entry.detail])]
    return [entry.cell, entry.detail] if kind == Agenda.ROOM_STACK else [entry.cell]


def _chip_words(entry: Entry, agenda: AgendaReader, grid: Grid) -> str:
    kind = agenda.kind
    names = [cell_names(grid)[cell] for cell in _cells_of(entry, kind, grid)]
    if kind == Agenda.PRIORITY_QUEUE:
        return f"{names[0]}: {_number(agenda.score(entry).f)}"
    if kind == Agenda.REGION_STACK:
        return f"{names[0]} ({entry.detail})"
    return ("|" if kind == Agenda.SHUFFLED_WALLS else "–").join(names)


def _ranking_rule(agenda: AgendaReader) -> str:
    if agenda.uses_g and agenda.uses_h:
        return tr("By f = g + h: cost so far + estimate to the exit.")
    return tr("By g, the cost so far.") if agenda.uses_g else tr("By h, the estimate to the exit.")


def compose_strip(canvas: Canvas, rect: Rect, lane: Lane) -> None:
    agenda, grid = lane.agenda, lane.playback.maze.grid
    if not agenda:
        return
    canvas.quads.box(rect, PANEL, 8)
    inside, entries = rect.inset(1.5 * GAP, GAP / 2), agenda.entries()
    if agenda.kind == Agenda.TWO_QUEUES:
        for team, half in enumerate(inside.columns(2, 3 * GAP)):
            own = [entry for entry in entries if entry.detail == team]
            _compose_entries(canvas, half, _TWO_QUEUES[team], own, agenda, grid)
    elif wording := _WORDINGS.get(agenda.kind):
        if agenda.kind == Agenda.PRIORITY_QUEUE:
            wording = wording._replace(rule=_ranking_rule(agenda))
        _compose_entries(canvas, inside, wording, entries, agenda, grid)
    elif not lane.playback.position:
        canvas.text(tr("Space plays, and Right goes one tick at a time."), inside, SMALL, MUTED, "center")


def _compose_entries(
    canvas: Canvas, rect: Rect, wording: _Wording, entries: list[Entry], agenda: AgendaReader, grid: Grid
) -> None:
    head, rect = rect.cut_top(24)
    row, foot = rect.cut_top(30, 1)
    used = canvas.text(f"{tr(wording.title)} ({len(entries):,})", head, SMALL + 1, face="bold")
    if canvas.width_of(tr(wording.rule), SMALL) < head.width - used - GAP:
        canvas.text(tr(wording.rule), head, SMALL, MUTED, "right")
    if not entries:
        canvas.text(tr("It is empty."), row, SMALL, MUTED)
        return
    most = int(row.width / 40) + 1
    words = {entry: _chip_words(entry, agenda, grid) for entry in (*entries[:most], entries[-1])}
    width = max(40, *(canvas.width_of(chip, BODY - 1, "bold") + 1.5 * GAP for chip in words.values()))
    room = max(2, int((row.width + GAP / 2) / (width + GAP / 2)))
    shown: list[Entry | None] = [*entries]
    if len(entries) > room:  # Entries are left out of the middle, so that both ends are shown if they fit.
        shown = [*entries[: room - 2], None, entries[-1]] if room > 2 else [entries[0], None]
    outdated = agenda.outdated()
    upcoming = next((entry for entry in entries if entry not in outdated), None)
    for place, entry in enumerate(shown):
        spot = Rect(row.x + place * (width + GAP / 2), row.y, width, row.height)
        if entry is None:
            canvas.text(f"+{len(entries) - room + 1:,}", spot, SMALL, MUTED, "center")
        elif entry in outdated:
            canvas.quads.box(spot, MUTED, 6, 1)
            canvas.quads.box(spot.centred(width - GAP, 1.5), MUTED)
            canvas.text(words[entry], spot, BODY - 1, MUTED, "center")
        else:
            canvas.quads.box(spot, WHITE if entry == upcoming else wording.colour, 6)
            canvas.text(words[entry], spot, BODY - 1, NIGHT, "center", "bold")
    used = canvas.text(tr(wording.first), foot, SMALL - 1, INK, face="bold")
    far_end = foot._replace(width=spot.right - foot.x)
    if far_end.width > used + canvas.width_of(tr(wording.last), SMALL - 1) + GAP:
        canvas.text(tr(wording.last), far_end, SMALL - 1, MUTED, "right")


def compose_verdict(canvas: Canvas, rect: Rect, lane: Lane) -> None:
    """Say what happened to the wall under test, and why."""
    playback, grid = lane.playback, lane.playback.maze.grid
    canvas.quads.box(rect, PANEL, 8)
    inside = rect.inset(1.5 * GAP, 0)
    used = canvas.text(tr("Sets: {number:,}", number=playback.count_sets()), inside, SMALL + 1, INK, "right", "bold")
    if not (test := playback.wall_test()):
        return
    words = tr(_VERDICTS_WITHOUT_NAMES[test.verdict])
    if lane.agenda:
        names = cell_names(grid)
        words = tr(_VERDICTS[test.verdict]).format(names[test.cell], names[grid.neighbours[test.cell, test.side]])
    room = inside.cut_right(used, GAP)[1]
    size = min(SMALL + 2, (SMALL + 1) * room.width / canvas.width_of(words, SMALL + 2))
    canvas.text(words, room, size, VERDICT_COLOURS[test.verdict])


def compose_labels(canvas: Canvas, lens: Lens, floor: int, lane: Lane) -> None:
    """Label the cells with the names that the strip uses, and with a best-first search's figures."""
    agenda, grid = lane.agenda, lane.playback.maze.grid
    if not agenda:
        return
    size = lens.zoom / canvas.scale * room_in_a_cell(grid)

    def box_of(cell: int) -> Rect:
        x, y = lens.to_screen(*grid.centre(cell))
        return Rect.around(x / canvas.scale, y / canvas.scale, size, size)

    scores = agenda.scores() if size >= _ONE_FIGURE_FROM else {}
    named = _cells_to_name(lane, agenda) if size >= _NAMES_FROM else {}
    ends = {lane.playback.maze.start, *lane.playback.maze.exits} if lane.solution else set()
    if lane.solution and lane.playback.is_finished:  # Nothing is taken next, and nothing may hide the route.
        route = set(lane.solution.path.tolist())
        named = {cell: False for cell in named if cell not in route}
        scores = {cell: score for cell, score in scores.items() if cell not in route}
    # The explorer and the exit must stay in sight, so their cells get at most a name. The strip has their figures.
    scores = {cell: score for cell, score in scores.items() if cell not in ends}
    labelled = scores.keys() | named.keys()
    # A crossing has room for one label. It is the bridge's, unless the cell underneath is taken next.
    for upper, lower in grid.crossing_cells().tolist() if labelled else ():
        if upper in labelled and lower in labelled:
            labelled.remove(upper if named.get(lower) else lower)
    for cell in labelled:
        if grid.floor_of(cell) != floor:
            continue
        box, name = box_of(cell), cell_names(grid)[cell] if cell in named else ""
        if cell in scores:
            _compose_score(canvas, box, scores[cell], name, named.get(cell, False), agenda)
        else:
            spot = box._replace(y=box.y + size * 0.45) if cell in ends else box
            ground = WHITE if named[cell] else faded(WHITE, 0.7)
            needs_ground = named[cell] or cell in ends or not lane.playback.workings.marks[cell]
            _compose_name(canvas, spot, name, min(BODY, max(10, size * 0.36)), ground if needs_ground else None)


def _cells_to_name(lane: Lane, agenda: AgendaReader) -> dict[int, bool]:
    """Map each cell that needs a name to whether it is taken next."""
    grid, kind, entries = lane.playback.maze.grid, agenda.kind, agenda.entries()
    if test := lane.playback.wall_test():
        return dict.fromkeys(_cells_of(Entry(test.cell, test.side), kind, grid), True)
    if kind == Agenda.SHUFFLED_WALLS and lane.algorithm.shows_sets:
        return {}  # Every cell would be named.
    outdated = agenda.outdated()
    entries = [entry for entry in entries if entry not in outdated]
    named = {cell: False for entry in entries for cell in _cells_of(entry, kind, grid)}
    nexts = entries[:1]
    if kind == Agenda.TWO_QUEUES:
        nexts = list({entry.detail: entry for entry in reversed(entries)}.values())
    return named | {cell: True for entry in nexts for cell in _cells_of(entry, kind, grid)}


def _compose_name(canvas: Canvas, rect: Rect, name: str, size: float, ground: Colour | None) -> None:
    spot = Rect.around(*rect.centre, canvas.width_of(name, size, "bold") + size * 0.4, size * 1.25)
    if ground:
        canvas.quads.box(spot, ground, size / 4)
    canvas.text(name, spot, size, NIGHT, "center", "bold")


def _compose_score(canvas: Canvas, box: Rect, score: Score, name: str, is_next: bool, agenda: AgendaReader) -> None:
    """Draw the figure that ranks the cell, with the cell's name above it and, for A*, "g+h" below it."""
    size, rank = box.width, _number(score.f)
    if size < _ALL_FIGURES_FROM:
        _compose_name(canvas, box, rank, size * min(0.62, 1.6 / len(rank)), WHITE if is_next else None)
        return
    top, middle, bottom = box.inset(0, size * 0.03).rows(3)
    if name:
        _compose_name(canvas, top, name, min(SMALL, size * 0.26), WHITE if is_next else None)
    _compose_name(canvas, middle, rank, min(26, size * 0.38), None)
    if agenda.uses_g and agenda.uses_h:
        addition = f"{score.g}+{_number(score.h)}"
        small = min(BODY, size * 0.28, size * 1.75 / len(addition))
        canvas.text(addition, bottom.inset(-size / 4, 0), small, NIGHT, "center")
