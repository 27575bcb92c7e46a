"""The card beside a level that demonstrates each rule that is new to the player, one after another."""

from functools import partial

from game.graphics.camera import whole_zoom
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, LARGE, NIGHT, PANEL, RAISED, SMALL, WHITE, faded
from game.language import tr
from game.looks import LOOKS
from game.play.playthrough import Playthrough
from game.rules.mechanic import Mechanic
from game.scene.protocol import Scene
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.shell.window import GameWindow
from game.views.demos.player import DemoPlayer

_PAD = 1.5 * GAP
_WIDTH, _PICTURE_HEIGHT, _TITLE_HEIGHT, _TAB = 264, 190, 32, 34
_COLUMN_WIDTH = _WIDTH + 2 * GAP
_STRIP_HEIGHT, _STRIP_PICTURE_WIDTH, _WIDEST_STRIP = 156, 210, 820
_WORDS = SMALL + 1
_STILL_SECONDS = 12  # for which a still picture stays, before the next rule's


def has_demo(mechanic: Mechanic) -> bool:
    look = LOOKS[mechanic.name]
    return look.demo_for(look.variant(mechanic)) is not None


class RuleCard:
    def __init__(self, window: GameWindow, playthrough: Playthrough) -> None:
        self._window, self._playthrough = window, playthrough
        # A chase comes first, since the card goes when the chase begins.
        # Next comes whatever works on the thread, as that is the level's own idea.
        new_rules = filter(has_demo, playthrough.new_rules)
        self._rules = sorted(new_rules, key=lambda rule: (not rule.is_real_time, not rule.needs_thread))
        self._card, self._dock = Rect(0, 0, 0, 0), Rect(0, 0, 0, 0)
        if self._rules:
            self._turn_to(0)

    def _turn_to(self, place: int) -> None:
        self._place, self._age = place, 0.0
        rule = self._rules[place]
        look = LOOKS[rule.name]
        demo = look.demo_for(look.variant(rule), is_slack=not self._playthrough.run.level.has_solid_thread)
        assert demo
        self._player = DemoPlayer(self._window, demo, self._playthrough.stage.theme)

    def _meet(self, rules: list[Mechanic]) -> None:
        self._playthrough.meet([LOOKS[rule.name].lesson_in(rule) for rule in rules])

    def close(self) -> None:
        self._meet(self._rules)
        self._rules = []

    @property
    def is_shown(self) -> bool:
        """A level that runs on a clock waits for the first move. After that, nobody has time to watch."""
        run = self._playthrough.run
        return bool(self._rules) and not (run.level.is_real_time and run.steps)

    @property
    def covered(self) -> list[Rect]:
        return [self._card] if self.is_shown else []

    def with_column(self, field: Rect) -> Rect:
        """The scene's field, together with the card's column if it has one. The foot of that column is free."""
        has_column = self.is_shown and self._dock.width == _COLUMN_WIDTH
        return field._replace(x=self._dock.x, width=field.right - self._dock.x) if has_column else field

    @property
    def frame_gap(self) -> float:
        return self._player.frame_gap if self.is_shown else 1

    def tick(self, seconds: float) -> None:
        if not self.is_shown:
            return
        player = self._player
        player.tick(seconds)
        self._age += seconds
        is_over = self._age > _STILL_SECONDS if player.is_resting else player.has_looped
        # Whoever wins with a rule's card in view has learned that rule too.
        if is_over or self._playthrough.run.is_won:
            self._meet([self._rules[self._place]])
        is_watched = self._window.settings.reduced_motion or not player.is_resting
        if is_over and is_watched and len(self._rules) > 1:
            self._turn_to((self._place + 1) % len(self._rules))

    def make_room(self, field: Rect, scene: Scene, may_float: bool) -> Rect:
        """Place the card, and return what is left for the scene.

        It floats over the scenery if the board leaves room. Otherwise it takes a column or a strip of its own,
        whichever leaves the board larger.
        """
        if not self.is_shown:
            return field
        # Until the first frame, the camera can't say what it shows.
        is_all_in_view = scene.shows_whole_level or not self._card.width
        column, beside = field.cut_left(_COLUMN_WIDTH)
        strip, above = field.cut_bottom(_STRIP_HEIGHT)
        self._card = Rect(column.x + GAP, column.y + GAP, _WIDTH, min(self._upright_height(), column.height - 2 * GAP))
        if projection := scene.projection:
            extent = projection.layout.extent
            spare = (field.width - (extent.width + 0.5) * whole_zoom(extent, field)) / 2
            has_one_floor = scene.plan.grid.floors == 1  # Floors are laid out afresh to suit the room that they get.
            if may_float and spare >= _COLUMN_WIDTH and has_one_floor and is_all_in_view:
                self._dock = Rect(0, 0, 0, 0)
                return field
            if has_one_floor and whole_zoom(extent, above) <= whole_zoom(extent, beside):
                self._dock = column
                return beside
        self._dock, self._card = strip, strip.centred(_WIDEST_STRIP, strip.height)
        return above

    def _upright_height(self) -> float:
        """It suits the longest rule, so that the card keeps its size as it turns from one to the next."""
        canvas = self._window.ui_canvas
        wordings = [LOOKS[rule.name].rule_for(rule) for rule in self._rules]
        lines = max(len(canvas.wrap(words, _WIDTH - 2 * _PAD, _WORDS)) for words in wordings)
        tabs = _TAB + GAP if len(self._rules) > 1 else 0
        return 2 * _PAD + _TITLE_HEIGHT + _PICTURE_HEIGHT + 2.5 * GAP + lines * _WORDS * 1.36 + tabs

    def compose(self, view: Screen) -> None:
        if not self.is_shown:
            return
        canvas, card, rule = view.canvas, self._card, self._rules[self._place]
        look, is_upright = LOOKS[rule.name], card.width == _WIDTH
        if self._dock.width:
            canvas.clear(self._dock, PANEL)
        else:
            canvas.new_layer()
        if is_upright:
            canvas.quads.box(card.inset(-2), faded(NIGHT, 0.5), 14, 3)
            canvas.opaque_box(card, RAISED if self._dock.width else PANEL, 12)
            title, rest = card.inset(_PAD).moved(0, -GAP / 2).cut_top(_TITLE_HEIGHT, GAP)
            picture, words = rest.cut_top(_PICTURE_HEIGHT, _PAD)
            words = words._replace(height=words.height + GAP / 2)
        else:
            picture, rest = card.inset(_PAD, GAP).cut_left(_STRIP_PICTURE_WIDTH, 3 * GAP)
            title, words = rest.cut_top(_TITLE_HEIGHT, GAP / 2)
        self._player.compose(picture)
        close, title = title.cut_right(_TITLE_HEIGHT)
        view.ui.icon(close, "minus", tr("Put away"), self.close, None)
        if self._window.settings.reduced_motion:
            play, title = title.cut_right(_TITLE_HEIGHT)
            view.ui.icon(play, "play", tr("Show me"), self._player.play, None)
        canvas.text(tr(look.title), title, LARGE - 2, GOLD, face="title")
        if len(self._rules) > 1:
            tabs, words = words.cut_bottom(_TAB, GAP)
            self._compose_tabs(view, tabs)
        canvas.paragraph(look.rule_for(rule), words, _WORDS if is_upright else BODY)

    def _compose_tabs(self, view: Screen, row: Rect) -> None:
        count = len(self._rules)
        row = row.cut_left(min(row.width, count * (_TAB + GAP) - GAP))[0]
        for place, (rule, tab) in enumerate(zip(self._rules, row.columns(count, GAP / 2), strict=True)):
            look, is_current = LOOKS[rule.name], place == self._place
            view.ui.add(Control(tab, tr(look.title), partial(self._turn_to, place), is_picture=True), FOCUSED)
            view.canvas.quads.sprite(
                look.picture, *tab.centre, min(tab.width, 26), faded(WHITE, 1 if is_current else 0.6)
            )
            if is_current:
                view.canvas.quads.box(tab, GOLD, 8, 2)
