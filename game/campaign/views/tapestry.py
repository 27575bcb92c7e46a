"""A world's tapestry, seen again from the map."""

from functools import partial

from game.campaign.mode import CampaignMode
from game.campaign.story.schedule import earned_scenes
from game.campaign.tapestries import world_tapestry
from game.campaign.views.story import StoryView
from game.formats.packs.pack import campaign
from game.formats.stage_words import campaign_words
from game.graphics.rect import Rect
from game.graphics.theme import GAP, HEADING, NIGHT, ROW
from game.language import tr
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.views.tapestry.panel import TapestryPanel

_PAGES = {Action.LEFT: -1, Action.RIGHT: 1}


class TapestryView(Screen):
    backdrop = 0

    def __init__(self, parent: Screen, chapter: int) -> None:
        super().__init__(parent.window, parent)
        self._hang(chapter)

    def _hang(self, chapter: int) -> None:
        self._chapter = chapter
        self._scenes = earned_scenes(CampaignMode(self.store).progress(), chapter)
        self.tapestry_panel = TapestryPanel(
            self.window, partial(world_tapestry, self.store, chapter, self.store.player)
        )

    def _watch_story(self) -> None:
        self.show(StoryView(self.window, self._scenes, lambda: self.show(self)))

    def turn_page(self, by: int) -> None:
        self._hang((self._chapter + by) % len(campaign().spec.chapters))

    def press(self, action: Action, running: bool = False) -> None:
        if action in _PAGES:
            self.turn_page(_PAGES[action])
        else:
            super().press(action, running)

    @property
    def frame_gap(self) -> float:
        return 0 if self.tapestry_panel.is_animating else super().frame_gap

    def tick(self, seconds: float) -> None:
        self.tapestry_panel.tick(seconds)

    def compose(self) -> None:
        canvas, ui = self.canvas, self.ui
        canvas.clear(canvas.area, NIGHT)
        title, wall = canvas.area.inset(2 * GAP).cut_top(ROW, GAP)
        name = campaign_words(campaign().spec.chapters[self._chapter].name)
        canvas.text(name, title, HEADING, align="center", face="title")
        self.tapestry_panel.compose(wall.inset(ROW + GAP, 0))
        ui.icon(Rect(2 * GAP, 2 * GAP, ROW, ROW), "arrow", tr("Back"), self.back, flip=True)
        for by, label in ((-1, tr("Previous world")), (1, tr("Next world"))):
            button = Rect.around(wall.centre[0] + by * (wall.width - ROW) / 2, wall.centre[1], ROW, ROW)
            ui.icon(button, "chevron", label, partial(self.turn_page, by), flip=by < 0)
        if self._scenes:
            ui.button(title.cut_right(150)[0], tr("Story"), self._watch_story, "play")
