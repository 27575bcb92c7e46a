"""The end of the campaign."""

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from game.formats.stage_words import campaign_words
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, HEADING, INK, LARGE, ROW, THREAD, faded
from game.language import tr, tr_count
from game.looks.minotaur_poses import MinotaurPose, paint_minotaur
from game.scene.overhead.particles import Particles
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.storage.names import shown_player

_FIREWORKS = 6  # seconds


class EndingView(Screen):
    backdrop = 0.5

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._particles, self._progress = Particles(), CampaignMode(self.store).progress()

    @property
    def frame_gap(self) -> float:
        return 0 if self._particles.alive else super().frame_gap

    def tick(self, seconds: float) -> None:
        self._particles.update(seconds)
        if self.age < _FIREWORKS and len(self._particles.alive) < 20 and not self.window.settings.reduced_motion:
            self._particles.burst((0, 0), GOLD, 10, 2.5)

    def compose(self) -> None:
        canvas, pack = self.canvas, campaign()
        art, body = self.ui.panel(canvas.area.centred(720, 500)).cut_top(170)
        (x, y), quads = art.centre, canvas.quads
        quads.sprite("glow", x, y, 380, faded(GOLD, 0.5))
        quads.line((x - 280, y + 62), (x + 280, y + 62), 4, THREAD)
        for index, chapter in enumerate(pack.spec.chapters):
            room_for_explorer = 188 if index > 3 else 0
            quads.sprite(f"chapter-{chapter.theme}", x - 290 + index * 56 + room_for_explorer, y + 62, 46)
        is_together = self._progress.has_led_him_out
        if is_together:
            paint_minotaur(quads, MinotaurPose.WAVE, (x - 46, y - 8), 180, (0, 1), 0)
            quads.sprite("explorer-cheer", x + 62, y + 10, 130)
        else:
            quads.sprite("explorer-cheer", x, y, 170)
        canvas.paint(art, self._draw_sparks)
        title, body = body.cut_top(60)
        button, body = body.cut_bottom(ROW + GAP, GAP)
        total, words = body.cut_bottom(36)
        canvas.text(tr("Out into the light"), title, HEADING + 4, align="center", face="title")
        ending = pack.spec.ending_together if is_together else pack.spec.ending
        canvas.paragraph(campaign_words(ending), words.inset(3 * GAP, 0), BODY + 1, INK, "center")
        stars = tr_count(
            "{player}: {won} of {count} star",
            "{player}: {won} of {count} stars",
            self._progress.possible,
            player=shown_player(self.store.player),
            won=self._progress.total,
        )
        canvas.text(stars, total, LARGE, GOLD, "center", "bold")
        self.ui.button(button.centred(260, button.height), tr("The end"), self.back, is_primary=True)

    def _draw_sparks(self, pixels: Rect) -> None:
        self.window.graphics.aim(pixels)
        self._particles.draw(self.canvas.scratch)
        self.canvas.scratch.draw(Rect.around(0, 0, 3.4 * pixels.width / pixels.height, 3.4), 3.4 / pixels.height)
