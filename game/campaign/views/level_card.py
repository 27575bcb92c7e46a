"""The card on the campaign map that describes the level in focus, and a side room's tile."""

from game.campaign.level_facts import badges, recipe_lines
from game.campaign.progress import Progress
from game.campaign.views.island import ROAD_COLOURS
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import campaign
from game.formats.stage_words import campaign_words, shown_name
from game.graphics.rect import Rect
from game.graphics.theme import FOCUSED, GAP, GOLD, INK, LARGE, MUTED, NIGHT, PAPER, RAISED, SMALL
from game.language import tr
from game.looks import PRIZE
from game.shell.screen import Screen

_LINE = 22


def _place_words(file: LevelFile) -> str:
    if file.road == "side":
        return tr("Side room")
    number, total = campaign().place_on_road(file), len(campaign().on_road(file.road))
    if file.road == "mazes":
        return tr("Maze {number} of {total}", number=number, total=total)
    return tr("Puzzle {number} of {total}", number=number, total=total)


def _compose_badges(view: Screen, file: LevelFile, row: Rect) -> None:
    canvas = view.canvas
    for badge in badges(file):
        pill, row = row.cut_left(canvas.width_of(badge.words, SMALL, "bold") + 46, GAP)
        canvas.quads.box(pill, FOCUSED, pill.height / 2)
        canvas.quads.sprite(badge.icon, pill.x + 18, pill.centre[1], 22)
        canvas.text(badge.words, pill.cut_left(34)[1], SMALL, GOLD, face="bold")


def compose_card(view: Screen, card: Rect, file: LevelFile, progress: Progress, status: str) -> None:
    """`status` is the player's standing in the level, or how to open it."""
    canvas = view.canvas
    canvas.quads.box(card, RAISED, 12)
    head, body = card.inset(2 * GAP, 1.25 * GAP).cut_top(_LINE)
    canvas.quads.disc(head.x + 5, head.centre[1], 5, ROAD_COLOURS[file.road])
    canvas.text(_place_words(file), head.cut_left(18)[1], SMALL, INK, face="bold")
    name, body = body.cut_top(36)
    canvas.text(shown_name(file), name, LARGE, face="title")
    foot, body = body.cut_bottom(40)
    if badges(file):
        row, body = body.cut_top(26, GAP / 2)
        _compose_badges(view, file, row)
    lines = recipe_lines(file.spec)
    for line in lines:
        row, body = body.cut_top(_LINE)
        canvas.text(line, row, SMALL, MUTED)
    if not lines:
        canvas.paragraph(campaign_words(file.spec.story or file.spec.prompt), body, SMALL, MUTED)
    if progress.is_open(file):
        stars, foot = foot.cut_right(76)
        view.ui.stars(stars, progress.stars(file), 24)
        canvas.text(status, foot, SMALL + 1, GOLD)
    else:
        canvas.paragraph(status, foot, SMALL, GOLD)


def compose_side_room_tile(view: Screen, tile: Rect, file: LevelFile, progress: Progress) -> None:
    canvas, is_open = view.canvas, progress.is_open(file)
    name, foot = tile.inset(1.25 * GAP, GAP / 2).rows(2)
    canvas.text(shown_name(file), name, SMALL + 1, INK if is_open else MUTED)
    standing, foot = foot.cut_left(52, GAP / 2)
    if is_open:
        view.ui.stars(standing, progress.stars(file), 16)
    else:
        canvas.quads.sprite("lock", standing.x + 7, standing.centre[1], 16, MUTED)
        if file.spec.bonus:
            canvas.quads.sprite(PRIZE, standing.x + 25, standing.centre[1], 20)
            canvas.text(str(progress.gems_needed(file)), standing.cut_left(35)[1], SMALL, GOLD)
    if file.is_slack_side_room:
        words = tr("Slack thread")
        width = min(foot.width, canvas.width_of(words, SMALL - 1) + GAP)
        tag = foot.centred(foot.width, 18).cut_right(width)[0]
        canvas.quads.box(tag, PAPER, 4)
        canvas.text(words, tag.inset(2, 0), SMALL - 1, NIGHT, "center")
