"""The pieces of a level as printed symbols, and the legend that explains them. Lengths are in cells."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.geometry import Point
from game.language import phrase, tr
from game.looks import GROUNDS, LOOKS, PIECES, PieceLook
from game.looks.figures import Drawing, Figure, Path, circle, polygon, polyline
from game.looks.symbols import badge
from game.maze import NONE, Grid
from game.printing.pages.answers import answer_legend
from game.printing.pages.bridges import bridge_sign
from game.printing.pages.routes import THREAD
from game.rules.level import WAIT, Level
from game.rules.mechanic import Layer, Marker
from game.rules.search import walk

END_RADIUS = 0.29
_POINTING_UP = (0, -0.38), (0.32, -0.1), (0.32, 0.28), (-0.32, 0.28), (-0.32, -0.1), (0, -0.38)


def end_badge(is_start: bool) -> list[Figure]:
    if is_start:
        return badge(circle(END_RADIUS), "S", solid=True)
    return badge(polygon(0.39, 4, 1 / 8), "E", solid=True)


def _stair_symbol(marker: Marker, toward: Point) -> list[Figure]:
    """Draw a number in a box that points up or down. A triangle would leave too little room for it in a small cell."""
    way = 1 if marker.kind == "up" else -1
    outline = polyline([(x, y * way) for x, y in _POINTING_UP])
    return badge(outline, str(marker.variant), False, 0.38, 0.04 * way)


def _wait_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.27, 8, 1 / 16), f"+{marker.variant}", False, 0.28)


# These add the symbols that any level may need, whatever its mechanics.
_PIECES = PIECES | {
    "start": PieceLook("", symbol=lambda *_: end_badge(is_start=True)),
    "exit": PieceLook("", symbol=lambda *_: end_badge(is_start=False)),
    "up": PieceLook(phrase("Stairs up"), symbol=_stair_symbol),
    "down": PieceLook(phrase("Stairs down, same number"), symbol=_stair_symbol),
    "wait": PieceLook(phrase("Wait this many turns"), symbol=_wait_symbol),
}


def symbol_of(marker: Marker, toward: Point) -> list[Figure]:
    draw = _PIECES[marker.kind].symbol
    return draw(marker, toward) if draw else []


def _waits(level: Level, moves: Sequence[int]) -> list[Marker]:
    steps = zip(walk(level, moves), moves, strict=False) if WAIT in moves else ()
    turns = Counter(step.state.cell for step, move in steps if move == WAIT)
    return [Marker("wait", cell, Layer.ITEM, count) for cell, count in turns.items()]


def markers_of(level: Level, moves: Sequence[int]) -> list[Marker]:
    maze = level.maze
    markers = level.markers(level.begin()) + _waits(level, moves)
    for number, (foot, head) in enumerate(maze.stairs(), 1):
        markers += [Marker("up", foot, Layer.ITEM, number), Marker("down", head, Layer.ITEM, number)]
    ends = [Marker("start", maze.start, Layer.ITEM), *(Marker("exit", cell, Layer.ITEM) for cell in maze.exits)]
    return ends + markers


def draw_markers(grid: Grid, markers: Sequence[Marker]) -> list[Figure]:
    drawing = Drawing(*grid.shape.extent)
    items = defaultdict[int, list[Marker]](list)
    for marker in markers:
        if marker.layer == Layer.ITEM:
            items[marker.cell].append(marker)
    for marker in sorted(markers, key=lambda marker: marker.layer):
        x, y = grid.centre(marker.cell)
        to_x, to_y = grid.centre(marker.toward) if marker.toward != NONE else (x + 1, y)
        # A cell with two signs, such as a stair at the start, shows both at a smaller size.
        others = items[marker.cell] if marker.layer == Layer.ITEM else []
        shift = (others.index(marker) - (len(others) - 1) / 2) * 0.4 if others else 0
        drawing.add(symbol_of(marker, (to_x - x, to_y - y)), x + shift, y, 0.6 if len(others) > 1 else 1)
    return drawing.figures


def legend(level: Level, moves: Sequence[int] = ()) -> list[tuple[list[Figure], str]]:
    """Return a symbol and its meaning for each kind of piece in the level. A plain maze has none."""
    examples: dict[tuple[str, str], Marker] = {}
    for marker in markers_of(level, moves):
        if _PIECES[marker.kind].meaning and symbol_of(marker, (1, 0)):
            examples.setdefault((marker.kind, _PIECES[marker.kind].meaning_of(marker.variant)), marker)
    entries = []
    for (kind, meaning), marker in examples.items():
        sign = Drawing(1, 1)
        if kind in GROUNDS:
            sign.add([Path(polygon(0.56, 4, 1 / 8), fill=GROUNDS[kind].on_paper)])
        is_between_cells = marker.toward != NONE and marker.layer != Layer.ACTOR
        sign.add(symbol_of(marker, (0.7, 0)), -0.35 if is_between_cells else 0)
        entries.append((sign.figures, tr(meaning).format(marker.variant)))
    if level.maze.grid.crossings:
        entries.append((bridge_sign(), tr("Bridge: one path goes over, and the other straight under")))
    for mechanic in level.mechanics:
        if words := LOOKS[mechanic.name].in_print(mechanic):
            entries.append(([Path(polyline([(-0.35, 0.2), (0, -0.2), (0.35, 0.2)]), 0.12, THREAD)], words))
    return entries + answer_legend(level, moves)
