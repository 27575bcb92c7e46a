"""The table of the best Arcade runs, as the Arcade screen and the end of a run both show it."""

from game.arcade.timed.mode import choices_title, finished_day
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, LARGE, MUTED, NIGHT, PRIMARY, RAISED, SMALL, Colour, faded
from game.graphics.typesetting import Face
from game.language import tr
from game.play.tables import TABLE_LENGTH
from game.storage.journal.arcade_runs import ArcadeChoices, ArcadeRun
from game.storage.names import shown_player


def _compose_line(canvas: Canvas, row: Rect, cells: list[str], size: float, colour: Colour, face: Face) -> None:
    rank, rest = row.inset(GAP, 0).cut_left(24, 1.5 * GAP)
    day, rest = rest.cut_right(96, GAP)
    mazes, rest = rest.cut_right(52, GAP)
    score, name = rest.cut_right(84, GAP)
    for words, rect in zip(cells, (rank, name, score, mazes, day), strict=False):
        canvas.text(words, rect, SMALL if rect is day else size, colour, "left" if rect is name else "right", face)


def compose_top_ten(
    canvas: Canvas, rect: Rect, choices: ArcadeChoices, ranking: list[ArcadeRun], own: str = ""
) -> None:
    """`own` is the id of a run to pick out."""
    title, rect = rect.cut_top(30)
    trophy, title = title.cut_left(30, GAP)
    canvas.quads.sprite("trophy", *trophy.centre, 24, GOLD)
    name = title.cut_left(canvas.text(tr("Top ten"), title, LARGE, face="title"), 2 * GAP)[1]
    canvas.text(choices_title(choices), name.inset(GAP, 0), SMALL, GOLD, "right")
    head, rect = rect.cut_top(26)
    _compose_line(canvas, head, ["", tr("Name"), tr("Score"), tr("Mazes"), tr("Date")], SMALL, MUTED, "plain")
    for place, row in enumerate(rect.rows(TABLE_LENGTH, GAP / 2)):
        if place >= len(ranking):
            canvas.quads.box(row, faded(NIGHT, 0.6), 7)
            _compose_line(canvas, row, [str(place + 1), "· · ·"], BODY, faded(MUTED, 0.6), "plain")
            continue
        run = ranking[place]
        is_own, progress = run.id == own, run.progress
        canvas.quads.box(row, PRIMARY if is_own else RAISED, 7)
        cells = [str(place + 1), shown_player(run.player), f"{progress.score:,}", str(progress.cleared)]
        colour = GOLD if place == 0 and not is_own else INK
        _compose_line(canvas, row, [*cells, finished_day(run)], BODY, colour, "bold" if is_own else "plain")
