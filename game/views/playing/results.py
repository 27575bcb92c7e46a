"""The end of a level. The scene stays in view while the stars land, and a puzzle's route is stitched into a patch."""

from functools import partial

from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED, NIGHT, PANEL, ROW, SMALL, WHITE, faded
from game.language import tr, tr_as, tr_count
from game.looks.easing import eased
from game.play.players import ResultNaming
from game.play.playthrough import Playthrough
from game.play.tapestry import Patch, Tapestry
from game.scene.protocol import Scene
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.storage.results.records import Result
from game.views.playing import hud
from game.views.playing.result_details import ResultDetailsView
from game.views.tapestry.panel import TapestryPanel

_STAR_GAP, _SLIDE = 0.3, 0.35  # seconds between stars landing, and for the scene to make room
_SETTLED = 5 * _STAR_GAP
_FOOTER = 84
_WALL_SHARE, _SINGLE_WALL_SHARE = 0.42, 0.3  # of the window's width, for a tapestry and for a single patch
_GOES_ON = (Action.CONFIRM, Action.ACCEPT)


class ResultsView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, finished: Playthrough, scene: Scene, field: Rect) -> None:
        """`field` is where the scene was during play."""
        super().__init__(window)
        assert finished.result
        self._finished, self.scene, self._first_field = finished, scene, field
        self._naming = ResultNaming(self.store, finished.result)
        self._time = _SETTLED if window.settings.reduced_motion else 0.0
        self._details: ResultDetailsView | None = None
        self.tapestry_panel: TapestryPanel | None = None
        self._wall_share = 0.0
        if read_tapestry := window.go.mode_of(finished.table).tapestry_reader(finished):
            self.tapestry_panel, self._wall_share = TapestryPanel(window, read_tapestry), _WALL_SHARE
        elif finished.stage.proof.is_puzzle:
            patch = Patch(self.result.stars, 1, finished.run)
            self.tapestry_panel = TapestryPanel(window, partial(Tapestry, finished.stage.theme, [patch], fresh=0))
            self._wall_share = _SINGLE_WALL_SHARE

    @property
    def result(self) -> Result:
        return self._naming.result

    def on_show_view(self) -> None:
        """This also runs on coming back from More, where the result may have been given to another player."""
        super().on_show_view()
        self.age = _SETTLED  # The scene is already on the screen, so there is no fade.
        self.ui.focus = 0
        self._onward = self.window.go.onward(self._finished)
        self._standing = self.window.go.mode_of(self.result.table).standing(self.result)

    @property
    def is_animating(self) -> bool:
        return self._time < _SETTLED or bool(self.tapestry_panel and self.tapestry_panel.is_animating)

    @property
    def frame_gap(self) -> float:
        return 0 if self.is_animating or self.scene.is_animating else 0.2

    def tick(self, seconds: float) -> None:
        self.scene.update(seconds)
        landed, self._time = int(self._time / _STAR_GAP), self._time + seconds
        if landed < int(self._time / _STAR_GAP) <= self.result.stars:
            self.window.audio.play("star")
        if self.tapestry_panel:
            self.tapestry_panel.tick(seconds)

    def skip(self) -> None:
        self._time = max(self._time, _SETTLED)
        if self.tapestry_panel:
            self.tapestry_panel.skip()

    def _again(self) -> None:
        self.window.go.play(self._finished.again)

    def _more(self) -> None:
        self.skip()
        self._details = self._details or ResultDetailsView(self, self._finished, self._naming, self.scene.plan)
        self.show(self._details)

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        if not action:
            self.skip()
        super().key(symbol, modifiers, action)

    def press(self, action: Action, running: bool = False) -> None:
        """While anything is still arriving, a key only skips that, so a late move or wait can't choose a button."""
        if action == Action.RESTART:
            self._again()
        elif self.is_animating and action not in _GOES_ON:
            self.skip()
        else:
            super().press(action, running)

    def grab(self, pixel: Point, button: int) -> None:
        self.skip()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        """A button keeps the focus when the mouse leaves it, so that Enter always does something."""
        if self.ui.at(*self.to_units(x, y)) is not None:
            super().on_mouse_motion(x, y, dx, dy)

    def compose(self) -> None:
        canvas, stage, run = self.canvas, self._finished.stage, self._finished.run
        bar, rest = canvas.area.cut_top(hud.HEIGHT)
        footer, rest = rest.cut_bottom(_FOOTER)
        wall, last_field = rest.cut_right(rest.width * self._wall_share)
        slid = eased(self._time, 0, _SLIDE)
        field = Rect(*(was + (will - was) * slid for was, will in zip(self._first_field, last_field, strict=True)))
        canvas.clear(canvas.area, NIGHT)
        self.scene.aim(canvas.in_pixels(field), canvas.scale)
        canvas.paint(field, partial(self.scene.draw, scale=canvas.scale))
        if self.tapestry_panel:
            self.tapestry_panel.compose(wall.inset(1.5 * GAP))
        hud.compose_bar(self, bar, stage, run, [], hud.score_readings(stage, run, self.result.is_relaxed, True))
        canvas.clear(footer, PANEL)
        buttons, verdict = footer.inset(2.5 * GAP, 0).cut_right(min(560, footer.width * 0.53), GAP)
        self._compose_buttons(buttons.centred(buttons.width, ROW + GAP))
        stars, words = verdict.cut_left(170, 1.5 * GAP)
        self._compose_stars(stars)
        score, remark = words.centred(words.width, 52).rows(2)
        points = tr_count("{count:,} point", "{count:,} points", self.result.score)
        canvas.text(points, score, BODY + 4, INK, face="bold")
        canvas.text(self._remark, remark, SMALL + 1, MUTED)

    @property
    def _remark(self) -> str:
        """The one thing that is most worth saying about the run."""
        finished, proof = self._finished, self._finished.stage.proof
        if finished.rival:
            return finished.rival.verdict(self.result)
        if not proof.is_puzzle or not proof.has_par:
            return self._standing
        if self.result.stars == 3:
            return tr("Beautifully done!")
        return tr("Hinted moves cost a star") if self.result.hints else tr("There is a shorter way")

    def _compose_stars(self, row: Rect) -> None:
        quads = self.canvas.quads
        for star, spot in enumerate(row.columns(3)):
            quads.sprite("star-empty", *spot.centre, 46, faded(MUTED, 0.4))
            since_landing = self._time / _STAR_GAP - star - 1
            if star >= self.result.stars or since_landing < -1:
                continue
            falling, (x, y) = max(0.0, -since_landing), spot.centre
            if 0 < since_landing < 2:
                quads.sprite("glow", x, y, 90 + 40 * since_landing, faded(GOLD, 1 - since_landing / 2))
            size = 58 * (1 + 2 * falling**2)
            quads.sprite("star-gold", x, y - 110 * falling**2, size, faded(WHITE, 1 - falling**2), 2 * falling)

    def _compose_buttons(self, row: Rect) -> None:
        others, onward = row.cut_right(236, GAP)
        again, more = others.columns(2, GAP)
        self.ui.button(onward, *self._onward, "play", is_primary=True)
        self.ui.button(again, tr_as("play a level once more", "Again"), self._again, "restart")
        self.ui.button(more, tr_as("a result's figures and actions", "More"), self._more, "sliders")
