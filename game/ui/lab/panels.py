"""The words beside the maze: pseudocode, legend and counts, and the table of a race."""

from game.maze.trace import Mark
from game.ui.lab.experiment import PLAIN, Experiment, Lane
from game.ui.lab.lane_picture import HEAT, MARK_COLOURS, SET_SAMPLES, Colouring
from game.ui.rect import Rect
from game.ui.render.canvas import Canvas
from game.ui.theme import BODY, FOCUSED, GAP, GOLD, INK, MUTED, NIGHT, PANEL, SMALL, WHITE, Colour, rgb

_LINE = 21
_STRIPE = rgb(0x805733)  # as plan.glsl draws mud


def _legend(lane: Lane, colouring: Colouring) -> list[tuple[list[Colour], str]]:
    if colouring != Colouring.STATE:
        return [(list(HEAT), "Near to far" if colouring == Colouring.DISTANCE else "First to last")]
    entries = [([WHITE], "Current cell")]
    entries += [([MARK_COLOURS[mark]], words) for mark, words in lane.algorithm.legend.items()]
    if lane.algorithm.shows_sets:
        entries.append((SET_SAMPLES, "One colour for each set"))
    if (costs := lane.playback.maze.costs) is not None and costs.max() > PLAIN:
        entries.append(([_STRIPE, MARK_COLOURS[Mark.VISITED]] * 2 + [_STRIPE], "Striped: slow ground"))
    return entries


def compose_explanation(canvas: Canvas, rect: Rect, lane: Lane, colouring: Colouring, counts: dict[str, str]) -> None:
    algorithm, quads = lane.algorithm, canvas.quads
    is_roomy = rect.height > 600 and rect.width > 320  # then it is set large, for a projector
    size, height, gap = (BODY, 26, 2 * GAP) if is_roomy else (SMALL, _LINE, GAP / 2)
    title, rect = rect.cut_top(height + 10)
    canvas.text(algorithm.title, title, size + 11, face="title")
    _, rect = canvas.paragraph(algorithm.good_for, rect, size, MUTED).cut_top(gap)
    code, rect = rect.cut_top(5 * height + GAP, gap)
    quads.box(code, NIGHT, 8)
    for number, (line, row) in enumerate(zip(algorithm.pseudocode, code.inset(GAP / 2).rows(5), strict=False)):
        is_current = number == lane.playback.line and not lane.playback.is_finished
        if is_current:
            quads.box(row, GOLD, 4)
        canvas.text(line, row.inset(3, 0), size - 2, NIGHT if is_current else INK, face="code")
    for colours, words in _legend(lane, colouring):
        row, rect = rect.cut_top(height)
        swatch, beside = row.cut_left(28, GAP)
        for colour, part in zip(colours, swatch.inset(0, 4).columns(len(colours)), strict=True):
            quads.box(part, colour, 3 if len(colours) == 1 else 0)
        canvas.text(words, beside, size)
    if rect.height > gap + 6 * height:
        spots = rect.cut_top(gap)[1].grid(1, 6, 0, height)
    else:
        spots = rect.cut_top(gap)[1].grid(2, 3, GAP, height)
        size -= 1
    for (label, value), spot in zip(counts.items(), spots, strict=False):
        canvas.text(label, spot, size, MUTED)
        canvas.text(value, spot, size, INK, "right", "bold")


def _standing(lane: Lane) -> tuple[bool, int]:
    return bool(lane.failure) and lane.playback.is_finished, lane.playback.position


def table_height(experiment: Experiment) -> float:
    return (len(experiment.lanes) + 1) * _LINE + 2 * GAP


def compose_table(canvas: Canvas, rect: Rect, experiment: Experiment, counts: list[dict[str, str]]) -> None:
    """In order of finishing."""
    canvas.quads.box(rect, PANEL, 8)
    is_solving = "Path" in counts[0]
    left_out = ("Frontier", "Dead ends") if is_solving else ("Frontier",)
    headings = [name for name in counts[0] if name not in left_out]
    head, *rows = rect.inset(1.5 * GAP, GAP).rows(len(counts) + 1)
    canvas.quads.box(head.cut_bottom(1)[0], FOCUSED)
    order = sorted(zip(experiment.lanes, counts, strict=True), key=lambda pair: _standing(pair[0]))
    lines = [["", *headings], *([lane.algorithm.title, *(found[name] for name in headings)] for lane, found in order)]
    for place, (line, row) in enumerate(zip(lines, (head, *rows), strict=True)):
        name, figures = row.cut_left(104)
        canvas.text(line[0], name, SMALL, face="bold")
        for words, cell in zip(line[1:], figures.columns(len(headings)), strict=True):
            canvas.text(words, cell, SMALL, INK if place else MUTED, "right")
