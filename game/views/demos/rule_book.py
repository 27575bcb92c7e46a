"""Help's list of the rules that a player has met, with the demonstration of the one in focus."""

from functools import partial
from typing import NamedTuple

from game.formats.stage import Stage
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, LARGE, ROW
from game.language import tr
from game.looks import LOOKS
from game.looks.demo import Demo
from game.looks.look import Look
from game.play.demo_script import script_of
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.views.demos.player import DemoPlayer

_LIST_WIDTH, _PICTURE_WIDTH, _WORDS_HEIGHT = 270, 480, 100
_WAY_OUT_DEMO = Demo(
    """
    #######
    #S  #E#
    ### # #
    #     #
    #######
    """,
    works="RDRU",
)


class _RuleEntry(NamedTuple):
    picture: str
    title: str
    words: str
    demo: Demo | None
    theme: str = "garden"


def _entry(look: Look, variant: str, is_slack: bool = False) -> _RuleEntry:
    demo, words = look.demo_for(variant, is_slack), tr(look.rule)
    if demo and variant:
        words = look.rule_for(next(one for one in script_of(demo).level.mechanics if isinstance(one, look.mechanic)))
    return _RuleEntry(look.picture, tr(look.title), words, demo, look.home or "garden")


def _entries(lessons_met: tuple[str, ...], stage: Stage | None) -> list[_RuleEntry]:
    """A stage's own rules come first, as that stage plays them. Then each other rule is listed once."""
    here = {rule.name: LOOKS[rule.name].variant(rule) for rule in stage.level.mechanics} if stage else {}
    is_slack = stage is not None and not stage.level.has_solid_thread
    met = {lesson.partition(":")[0] for lesson in lessons_met}
    words = tr(
        "Reach the golden arch within the top bar's figure, with no moves hinted, for three stars. "
        "A puzzle shows that figure once you have won it."
    )
    return [
        *(_entry(LOOKS[name], variant, is_slack) for name, variant in here.items()),
        _RuleEntry("exit-0", tr("The way out"), words, _WAY_OUT_DEMO),
        *(_entry(look, "") for name, look in reversed(LOOKS.items()) if name in met and name not in here),
    ]


class RuleBook:
    def __init__(self, view: Screen, stage: Stage | None) -> None:
        self._view, self._entries = view, _entries(view.store.rules_met, stage)
        self._chosen: _RuleEntry | None = None
        self._player: DemoPlayer | None = None

    def _choose(self, entry: _RuleEntry) -> None:
        if entry is not self._chosen:
            self._chosen = entry
            self._player = DemoPlayer(self._view.window, entry.demo, entry.theme) if entry.demo else None

    def _play(self, entry: _RuleEntry) -> None:
        self._choose(entry)
        if self._player:
            self._player.play()

    @property
    def frame_gap(self) -> float:
        return self._player.frame_gap if self._player else 1

    def tick(self, seconds: float) -> None:
        if self._player:
            self._player.tick(seconds)

    def compose(self, body: Rect) -> None:
        view, canvas = self._view, self._view.canvas
        listing, page = body.cut_left(_LIST_WIDTH, 3 * GAP)
        rows = view.paged(self._entries, listing, ROW)
        if all(entry is not self._chosen for entry, _ in rows):
            self._choose(rows[0][0])
        for entry, row in rows:
            if view.ui.focus == len(view.ui.all):
                self._choose(entry)
            view.ui.add(Control(row, entry.title, partial(self._play, entry), is_picture=True))
            spot, title = row.inset(GAP, 0).cut_left(36, GAP)
            canvas.quads.sprite(entry.picture, *spot.centre, 34)
            canvas.text(entry.title, title, BODY, GOLD if entry is self._chosen else INK)
        view.pager()
        assert self._chosen
        title, page = page.cut_top(36, GAP)
        canvas.text(self._chosen.title, title, LARGE, GOLD, "center", "title")
        if self._player:
            page, picture = page.cut_bottom(_WORDS_HEIGHT, 2 * GAP)
            self._player.compose(picture.centred(_PICTURE_WIDTH, picture.height))
        canvas.paragraph(self._chosen.words, page, BODY, align="center")
