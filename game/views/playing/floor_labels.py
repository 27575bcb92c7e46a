"""The words on a puzzle that shows all its floors: each floor's name, and a tag at both ends of each stair and drop."""

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, GOLD, INK, MUTED, NIGHT, SMALL, faded
from game.language import tr
from game.scene.protocol import Scene

_LABEL_RISE = 0.47  # cells above a floor's top edge
_LABEL_HEIGHT = 22


def compose_floor_labels(canvas: Canvas, scene: Scene, field: Rect) -> None:
    projection = scene.projection
    if projection is None or not projection.layout.shows_all_floors:
        return
    grid, size = projection.layout.grid, projection.cell_size
    for floor in range(grid.floors):
        words, is_here = tr("Floor {floor}", floor=floor + 1), floor == scene.floor
        x, y = projection.to_canvas((grid.shape.extent[0] / 2, -_LABEL_RISE), floor)
        label = Rect.around(x, y, canvas.width_of(words, SMALL) + 24, _LABEL_HEIGHT)
        if field.holds(x, y):
            canvas.quads.box(label, INK if is_here else faded(NIGHT, 0.85), _LABEL_HEIGHT / 2)
            canvas.text(words, label, SMALL, NIGHT if is_here else MUTED, "center")
    radius = max(7, min(11, size * 0.15))
    for link in projection.links:
        for cell in (link.start, link.end):
            x, y = projection.cell_to_canvas(cell)
            tag = Rect.around(x + size * 0.28, y - size * 0.28, 2 * radius, 2 * radius)
            if field.inset(radius).holds(*tag.centre):
                corner = radius if link.is_drop else 3
                canvas.quads.box(tag.inset(-1.5), BLACK, corner + 1.5)
                canvas.quads.box(tag, GOLD if link.is_drop else INK, corner)
                canvas.text(link.tag, tag, radius * 1.4, NIGHT, "center")
