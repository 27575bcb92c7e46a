"""The words beside the maze: pseudocode, legend and counts, and the table of a race."""

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, INK, MUTED, NIGHT, PANEL, SMALL, WHITE, Colour, rgb
from game.lab.experiment import PLAIN, Experiment, Lane, Statistic, Statistics
from game.lab.views.lane_picture import HEAT, MARK_COLOURS, SET_SAMPLES, Colouring
from game.language import tr
from game.maze.trace import Mark

_LINE = 21
_SMALLEST_CODE = 10
_NAMES = 104  # This is the least width of the table's first column.
_SOLVERS_COLUMNS = Statistic.LENGTH, Statistic.COST, Statistic.VISITED, Statistic.TICKS
_GENERATORS_COLUMNS = Statistic.VISITED, Statistic.DEAD_ENDS, Statistic.TICKS
_RING = [WHITE, PANEL]  # This swatch is drawn as an outline, as the current cell is.
_STRIPE = rgb(0x805733)  # This is the colour in which plan.glsl draws mud.


def _figure(count: int | str) -> str:
    return count if isinstance(count, str) else f"{count:,}"


def legend(lane: Lane, colouring: Colouring) -> list[tuple[list[Colour], str]]:
    if colouring != Colouring.STATE:
        return [(list(HEAT), tr("Near to far") if colouring == Colouring.DISTANCE else tr("First to last"))]
    entries = [(_RING, tr("Wall being tested") if lane.algorithm.starts_in_sets else tr("Current cell"))]
    if lane.agenda and not lane.algorithm.starts_in_sets:
        entries.append(([WHITE], tr("Taken next")))
    entries += [([MARK_COLOURS[mark]], tr(words)) for mark, words in lane.algorithm.legend.items()]
    if lane.algorithm.shows_sets:
        entries.append((SET_SAMPLES[:3], tr("A set: neighbours differ")))
    if (agenda := lane.agenda) and agenda.uses_g and agenda.uses_h:
        entries.append(([], tr("On each cell: f, and under it g + h")))
    elif agenda and (agenda.uses_g or agenda.uses_h):
        entries.append(([], tr("On each cell: g") if agenda.uses_g else tr("On each cell: h")))
    if (costs := lane.playback.maze.costs) is not None and costs.max() > PLAIN:
        entries.append(([_STRIPE, MARK_COLOURS[Mark.VISITED]] * 2 + [_STRIPE], tr("Striped: slow ground")))
    return entries


def compose_explanation(canvas: Canvas, rect: Rect, lane: Lane, colouring: Colouring, counts: Statistics) -> None:
    algorithm, quads = lane.algorithm, canvas.quads
    is_roomy = rect.height > 600 and rect.width > 320  # With room to spare, the text is set large for a projector.
    size, height, gap = (BODY, 26, 2 * GAP) if is_roomy else (SMALL, _LINE, GAP / 2)
    title, rect = rect.cut_top(height + 10)
    canvas.text(tr(algorithm.title), title, size + 11, face="title")
    _, rect = canvas.paragraph(tr(algorithm.good_for), rect, size, MUTED).cut_top(gap)
    code, rect = rect.cut_top(5 * height + GAP, gap)
    quads.box(code, NIGHT, 8)
    lines, code_size = [tr(line) for line in algorithm.pseudocode], size - 2
    longest = max(lines, key=lambda line: canvas.width_of(line, code_size, "code"))
    while code_size > _SMALLEST_CODE and canvas.width_of(longest, code_size, "code") > code.width - 2 * GAP:
        code_size -= 1
    for number, (line, row) in enumerate(zip(lines, code.inset(GAP / 2).rows(5), strict=False)):
        is_current = number == lane.playback.line and not lane.playback.is_finished
        if is_current:
            quads.box(row, GOLD, 4)
        canvas.text(line, row.inset(3, 0), code_size, NIGHT if is_current else INK, face="code")
    for colours, words in legend(lane, colouring):
        row, rect = rect.cut_top(height)
        compose_legend_entry(canvas, row, colours, words, size)
    if rect.height > gap + 6 * height:
        spots = rect.cut_top(gap)[1].grid(1, 6, 0, height)
    else:
        spots = rect.cut_top(gap)[1].grid(2, 3, GAP, height)
        size -= 1
    compose_counts(canvas, spots, counts, size)


def compose_legend_entry(canvas: Canvas, row: Rect, colours: list[Colour], words: str, size: float) -> None:
    swatch, beside = row.cut_left(28, GAP)
    if not colours:
        canvas.text("12", swatch, size, INK, "center", "bold")
    if colours is _RING:
        canvas.quads.box(swatch.centred(swatch.height - 6, swatch.height - 6), WHITE, 4, 2)
    else:
        for colour, part in zip(colours, swatch.inset(0, 4).columns(len(colours) or 1), strict=False):
            canvas.quads.box(part, colour, 3 if len(colours) == 1 else 0)
    canvas.text(words, beside, size)


def compose_counts(canvas: Canvas, spots: list[Rect], counts: Statistics, size: float) -> None:
    for (label, value), spot in zip(counts.items(), spots, strict=False):
        canvas.text(tr(label), spot, size, MUTED)
        canvas.text(_figure(value), spot, size, INK, "right", "bold")


def table_height(experiment: Experiment) -> float:
    return (len(experiment.lanes) + 2) * _LINE + 2 * GAP


def _best(experiment: Experiment, counts: list[Statistics], heading: Statistic) -> int | None:
    """Return the lowest figure in a column once a race of solvers is over. A solver that found no route can't win."""
    if heading == Statistic.TICKS or not experiment.is_finished:
        return None
    lanes = zip(experiment.lanes, counts, strict=True)
    figures = [found[heading] for lane, found in lanes if lane.solution and lane.solution.found]
    return min((figure for figure in figures if isinstance(figure, int)), default=None)


def compose_table(canvas: Canvas, rect: Rect, experiment: Experiment, counts: list[Statistics]) -> None:
    """Rows are in the order of the lanes, not ranked, because an animation that ends first has not won anything."""
    canvas.quads.box(rect, PANEL, 8)
    is_solving = Statistic.LENGTH in counts[0]
    headings = _SOLVERS_COLUMNS if is_solving else _GENERATORS_COLUMNS
    names = max(_NAMES, *(canvas.width_of(lane.title, SMALL, "bold") + GAP for lane in experiment.lanes))
    head, *rows, foot = rect.inset(1.5 * GAP, GAP).rows(len(counts) + 2)
    canvas.quads.box(head.cut_bottom(1)[0], FOCUSED)
    for lane, row in zip(experiment.lanes, rows, strict=True):
        canvas.text(lane.title, row.cut_left(names)[0], SMALL, face="bold")
    for index, heading in enumerate(headings):
        top, *cells = (row.cut_left(names)[1].columns(len(headings))[index] for row in (head, *rows))
        canvas.text(tr(heading), top.inset(-GAP, 0)._replace(x=top.x - 2 * GAP), SMALL, MUTED, "right")
        best = _best(experiment, counts, heading)
        for found, cell in zip(counts, cells, strict=True):
            if found[heading] == best:
                canvas.text(_figure(found[heading]), cell, SMALL, GOLD, "right", "bold")
            else:
                canvas.text(_figure(found[heading]), cell, SMALL, INK, "right")
    words = tr("A tick is one beat of the animation.")
    if is_solving:
        words = tr("Path length is in steps walked. Ticks only time the animation.")
    canvas.text(words, foot, SMALL - 2, MUTED)
