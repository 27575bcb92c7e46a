"""Scenes of the story, played one after another over the whole window."""

from collections.abc import Callable

from game.campaign.story.schedule import mark_seen
from game.campaign.story.timeline import StoryScene
from game.campaign.views.story_player import StoryPlayer
from game.geometry import Point
from game.language import tr
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.window import GameWindow


class StoryView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, scenes: list[StoryScene], then: Callable[[], object]) -> None:
        super().__init__(window)
        self.story_player, self._later, self._then = StoryPlayer(window, scenes[0]), scenes[1:], then

    @property
    def frame_gap(self) -> float:
        return self.story_player.frame_gap

    def tick(self, seconds: float) -> None:
        self.story_player.tick(seconds)
        if self.story_player.is_over:
            self.skip()

    def skip(self) -> None:
        mark_seen(self.store, self.story_player.scene)
        if self._later:
            self.story_player = StoryPlayer(self.window, self._later.pop(0))
        else:
            self._then()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        self.skip()

    def press(self, action: Action, running: bool = False) -> None:
        self.skip()

    def grab(self, pixel: Point, button: int) -> None:
        self.skip()

    def compose(self) -> None:
        self.story_player.compose(
            self.canvas.area, tr("Any button skips") if self.window.uses_gamepad else tr("Any key skips")
        )
