"""The tag in the corner of the maze that says whose ghost is being raced."""

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, GAP, HINT, SMALL, faded
from game.language import phrase, tr
from game.play.playthrough import Playthrough
from game.scene.protocol import Scene
from game.storage.names import shown_player

_HEIGHT = 26
_CLEARANCE = 50  # the tag moves aside for an explorer who comes this close


def compose_rival_tag(canvas: Canvas, playthrough: Playthrough, scene: Scene, field: Rect) -> None:
    if not (rival := playthrough.rival):
        return
    if rival.result.player == playthrough.player:
        message = phrase("Racing yourself: {score:,} to beat") if rival.run.is_won else phrase("Racing yourself")
    else:
        message = phrase("Racing {rival}: {score:,} to beat") if rival.run.is_won else phrase("Racing {rival}")
    words = tr(message, rival=shown_player(rival.result.player), score=rival.result.score)
    tag = Rect(field.x + GAP / 2, field.y + GAP / 2, canvas.width_of(words, SMALL) + _HEIGHT + 2 * GAP, _HEIGHT)
    projection = scene.projection
    if projection and tag.inset(-_CLEARANCE).holds(*projection.explorer_box.centre):
        tag = tag._replace(x=field.right - GAP / 2 - tag.width)
    canvas.quads.box(tag, faded(BLACK, 0.7), _HEIGHT / 2)
    picture, rest = tag.inset(GAP / 2, 0).cut_left(_HEIGHT)
    canvas.quads.sprite("explorer-down-0", *picture.centre, _HEIGHT - 2, HINT)
    canvas.text(words, rest, SMALL, HINT)
