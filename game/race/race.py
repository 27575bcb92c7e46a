"""Two playthroughs of one level, on one clock. Whoever is out first wins, and the other may still finish."""

from game.formats.stage import Stage
from game.play.persistence import Persistence
from game.play.playthrough import Playthrough
from game.play.stages import custom_table
from game.rules.events import Event
from game.storage.store import Store

COUNTDOWN = 3  # seconds
_LONGEST_TICK = 1  # a longer gap is a stall, in which nobody could play


def _unsaved_playthrough(store: Store, stage: Stage, player: str) -> Playthrough:
    """A race leaves no save and no result, and has no ghost and no hints."""
    return Playthrough(store, stage, custom_table(stage), player=player, persistence=Persistence())


class Racer:
    def __init__(self, playthrough: Playthrough, delay: int) -> None:
        self.playthrough, self.name = playthrough, playthrough.player
        self.delay = delay  # seconds on the race's clock before they may move
        self.finished: float | None = None  # the time on that clock when they got out


class Race:
    def __init__(self, store: Store, stage: Stage, names: tuple[str, str], head_start: int = 0) -> None:
        """The head start is in seconds, for the first player or, if it is negative, for the second.

        The constructor searches the level, so call it off the drawing thread.
        """
        self.stage, self.head_start = stage, head_start
        self.racers = (
            Racer(_unsaved_playthrough(store, stage, names[0]), max(0, -head_start)),
            Racer(_unsaved_playthrough(store, stage, names[1]), max(0, head_start)),
        )
        first, second = (racer.playthrough for racer in self.racers)
        new_to_either = [rule for rule in stage.level.mechanics if rule in first.new_rules + second.new_rules]
        first.new_rules = second.new_rules = new_to_either
        self.countdown, self.clock = float(COUNTDOWN), 0.0
        self._is_called = False

    def wait_of(self, racer: Racer) -> float:
        """Return the seconds until this racer may move."""
        return self.countdown + max(0, racer.delay - self.clock)

    def may_move(self, racer: Racer) -> bool:
        return not self.wait_of(racer) and racer.finished is None and not self.is_over

    def other(self, racer: Racer) -> Racer:
        return self.racers[1 - self.racers.index(racer)]

    @property
    def finishes(self) -> list[float]:
        """The finishing times so far, earliest first."""
        return sorted(racer.finished for racer in self.racers if racer.finished is not None)

    @property
    def is_over(self) -> bool:
        return self._is_called or all(racer.finished is not None for racer in self.racers)

    @property
    def winner(self) -> Racer | None:
        """The first racer out. It is None until somebody is out, and in a dead heat."""
        firsts = [racer for racer in self.racers if racer.finished in self.finishes[:1]]
        return firsts[0] if len(firsts) == 1 else None

    @property
    def margin(self) -> float | None:
        """The seconds between the two finishes, or None unless both finished."""
        finishes = self.finishes
        return finishes[1] - finishes[0] if len(finishes) == 2 else None

    def act(self, racer: Racer, action: int) -> list[Event]:
        if not self.may_move(racer):
            return []
        events = racer.playthrough.act(action)
        if racer.playthrough.run.is_won:
            racer.finished = self.clock
        return events

    def restart(self, racer: Racer) -> bool:
        return self.may_move(racer) and racer.playthrough.restart()

    def take_back_restart(self, racer: Racer) -> bool:
        return self.may_move(racer) and racer.playthrough.take_back_restart()

    def call(self) -> None:
        """Stop waiting for the second player, once the first is out."""
        self._is_called = bool(self.finishes)

    def count_down_again(self) -> None:
        """Restart the countdown after a pause, so that whoever ends the pause gains nothing."""
        if not self.is_over:
            self.countdown = COUNTDOWN

    def tick(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_TICK)
        if self.countdown:
            self.countdown = max(0, self.countdown - seconds)
        elif not self.is_over:
            self.clock += seconds
            for racer in self.racers:
                racer.playthrough.tick(seconds)
