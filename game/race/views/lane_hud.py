"""One player's half as it is drawn: their name, their maze or countdown, and what they should know."""

import math
from functools import partial

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, DISPLAY, GAP, HEADING, INK, LARGE, MUTED, WHITE, Colour
from game.language import tr
from game.looks import LOOKS
from game.race.race import Race
from game.race.views import words
from game.race.views.lane import RacerPane
from game.race.views.player_controls import ControlNames
from game.shell.screen import Screen
from game.storage.names import shown_player
from game.views.playing import overlays
from game.views.playing.floor_labels import compose_floor_labels


def compose_name(canvas: Canvas, lane: RacerPane, rect: Rect, wins: int, colour: Colour) -> None:
    run, grid = lane.run, lane.run.level.maze.grid
    portrait, rect = rect.cut_left(34, GAP / 2)
    canvas.quads.sprite(f"{lane.character}-down-0", *portrait.centre, 38)
    badges = [("trophy", str(wins), 21, colour)] if wins else []
    if grid.floors > 1:
        badges.append(("stairs-up", f"{grid.floor_of(run.state.cell) + 1}/{grid.floors}", 30, WHITE))
    for mechanic, own in run.level.owns(run.state):
        badges += [(icon, figure, 30, WHITE) for icon, figure in LOOKS[mechanic.name].badges(mechanic, own)]
    widths = [28 + (canvas.width_of(figure) + GAP if figure else 0) for _, figure, _, _ in badges]
    name = rect.cut_left(max(60, rect.width - sum(widths) - 2 * GAP))[0]
    rest = rect.cut_left(canvas.text(shown_player(lane.racer.name), name, LARGE, colour, face="title"), 2 * GAP)[1]
    for (icon, figure, size, tint), width in zip(badges, widths, strict=True):
        spot, rest = rest.cut_left(width)
        picture, label = spot.cut_left(24, 4)
        canvas.quads.sprite(icon, *picture.centre, size, tint)
        canvas.text(figure, label)


def paint_maze(canvas: Canvas, race: Race, lane: RacerPane, field: Rect) -> None:
    """Show the whole maze, so that each player can see who is ahead. It is hidden while its player must wait."""
    lane.scene.zoom_by(0)
    lane.scene.aim(canvas.in_pixels(field), canvas.scale)
    if not race.wait_of(lane.racer):
        canvas.paint(field, partial(lane.scene.draw, scale=canvas.scale))
        compose_floor_labels(canvas, lane.scene, field)


def compose_arrows(canvas: Canvas, race: Race, lane: RacerPane, field: Rect, legend: ControlNames) -> None:
    if race.may_move(lane.racer) and not lane.scene.is_explorer_moving and not lane.run.state.caught:
        overlays.compose_arrows(canvas, lane.scene, field, legend.stairs)


def compose_countdown(canvas: Canvas, race: Race, lane: RacerPane, field: Rect, colour: Colour) -> None:
    name, number, reason, _ = field.centred(field.width - 4 * GAP, 300).rows(4)
    canvas.quads.sprite(f"{lane.character}-down-0", name.centre[0], name.y - 64, 104)
    canvas.text(shown_player(lane.racer.name), name._replace(y=name.y - 2 * GAP), HEADING, colour, "center", "title")
    canvas.text(str(math.ceil(race.wait_of(lane.racer))), number, DISPLAY, INK, "center", "bold")
    left, right = race.racers
    is_fresh = race.clock < abs(race.head_start)
    why = words.head_start((left.name, right.name), race.head_start) if is_fresh else tr("Get ready")
    canvas.text(why, reason._replace(y=reason.y + GAP), LARGE, MUTED, "center")


def status(race: Race, lane: RacerPane, legend: ControlNames) -> tuple[str, Colour] | None:
    """Return the message that replaces the list of controls beneath the maze, if there is one."""
    racer = lane.racer
    if race.is_over:
        return "", INK
    if racer.finished is not None:
        return tr(
            "{key} ends the race, or let {name} finish", key=legend.wait, name=shown_player(race.other(racer).name)
        ), INK
    if lane.scene.shows_capture:
        return tr("Caught! {undo} undoes, and {restart} restarts", undo=legend.undo, restart=legend.restart), DANGER
    if racer.playthrough.is_stranded:
        return tr("No way out from here. {undo} undoes", undo=legend.undo), DANGER
    return None


def compose_winner(view: Screen, race: Race, field: Rect, colour: Colour) -> None:
    assert race.winner
    banner = view.ui.panel(field.centred(min(400, field.width - 4 * GAP), 120))
    verdict, time = banner.cut_top(50)
    view.canvas.text(words.verdict(race), verdict, HEADING, colour, "center", "title")
    view.canvas.text(words.outcome(race.winner), time, BODY + 2, INK, "center")
