"""Hints: the same search that finds par, from where the player stands, on a thread of its own."""

from functools import partial

from game.play.background import Job
from game.rules.chart import TooHardError
from game.rules.level import WAIT, State
from game.rules.run import HINT, UNDO, Run
from game.rules.search import Route, Search
from game.ui.input.actions import Action
from game.ui.render.hint_arrows import HintArrows
from game.ui.render.scene import Scene
from game.ui.window import GameWindow

_FEW = 6  # steps
_ONLY_UNDO = "There is no way out from here. Only undo can help."


class Hints:
    def __init__(self, window: GameWindow, search: Search, run: Run, scene: Scene) -> None:
        self._window, self._search, self._run, self._scene = window, search, run, scene
        self._job: tuple[State, Job[Route | None]] | None = None
        self._moves: list[int] = []  # those still shown, the next one last
        # A hint that was paid for just before the game was saved is shown again.
        self._is_whole, self._length = run.actions[-2:] == [HINT, HINT], _FEW
        if run.actions[-1:] == [HINT]:
            self._job = self._start()

    @property
    def is_searching(self) -> bool:
        return self._job is not None

    @property
    def words(self) -> str:
        """What an arrow on the floor can't say."""
        if not self._moves or self.is_searching:
            return "Looking for the way…" if self.is_searching else ""
        grid, wait = self._scene.grid, f"Wait a turn ({self._window.keymap.name(Action.WAIT)})"
        return {grid.up: "Go upstairs", grid.down: "Go downstairs", WAIT: wait}.get(self._moves[-1], "")

    def ask(self) -> None:
        """The next few steps, or if those are showing, the whole route."""
        is_showing = bool(self._moves or self._job)
        if self._run.state.caught:
            self._window.tell(_ONLY_UNDO)
        elif not (is_showing and self._is_whole):
            self._is_whole, self._length = is_showing, _FEW
            self._run.act(HINT)
            self._job = self._job or self._start()

    def _start(self) -> tuple[State, Job[Route | None]]:
        return self._run.state, Job(partial(self._search.best, self._run.state))

    def follow(self, action: int) -> None:
        """A hint lasts for as long as it is followed. After an undo, it leads on from there."""
        if self._scene.hint and self._moves[-1] == action:
            self._moves.pop()
            self._scene.hint.take_step()
            return
        if action == UNDO and self._moves:
            self._length, self._job = len(self._moves) + 1, self._job or self._start()
        self._moves, self._scene.hint = [], None

    def update(self) -> None:
        if not self._job or not self._job[1].is_done:
            return
        (state, job), self._job = self._job, None
        if self._run.is_won:
            return
        if state != self._run.state:
            self._job = self._start()
            return
        try:
            route = job.result()
        except TooHardError:
            self._window.tell("No way out could be found from here. Try undo.")
            return
        if route is None:
            self._window.tell(_ONLY_UNDO)
            return
        count = len(route.moves) if self._is_whole else self._length
        self._moves = route.moves[:count][::-1]
        self._scene.hint = HintArrows(self._scene.grid, route.cells, route.moves[:count])
        self._window.audio.play("hint")
        self._window.is_stale = True
