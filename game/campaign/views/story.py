"""Scenes of the story, played one after another over the whole window."""

from collections.abc import Callable

from game.campaign.story.programme import mark_seen
from game.campaign.story.timeline import StoryScene
from game.campaign.views.theatre import Theatre
from game.geometry import Point
from game.language import tr
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.window import GameWindow


class StoryView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, scenes: list[StoryScene], then: Callable[[], object]) -> None:
        super().__init__(window)
        self.theatre, self._later, self._then = Theatre(window, scenes[0]), scenes[1:], then

    @property
    def frame_gap(self) -> float:
        return self.theatre.frame_gap

    def tick(self, seconds: float) -> None:
        self.theatre.tick(seconds)
        if self.theatre.is_over:
            self.skip()

    def skip(self) -> None:
        mark_seen(self.store, self.theatre.scene)
        if self._later:
            self.theatre = Theatre(self.window, self._later.pop(0))
        else:
            self._then()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        self.skip()

    def press(self, action: Action, running: bool = False) -> None:
        self.skip()

    def grab(self, pixel: Point, button: int) -> None:
        self.skip()

    def compose(self) -> None:
        self.theatre.compose(
            self.canvas.area, tr("Any button skips") if self.window.uses_gamepad else tr("Any key skips")
        )
