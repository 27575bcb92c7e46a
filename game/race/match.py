"""One race after another between the same two players, with a tally of wins."""

import random
from collections import Counter

from game.formats.stage import Stage
from game.race.courses import Course
from game.race.handicap import Handicap
from game.race.race import Race
from game.storage.store import Store


class Match:
    def __init__(self, store: Store, names: tuple[str, str], course: Course, head_start: int | None = None) -> None:
        """If no head start is given, the handicap sets one and adjusts it after each race."""
        self._store, self.names, self.course, self.head_start = store, names, course, head_start
        self.wins = Counter[str]()

    @property
    def handicap(self) -> Handicap:
        return Handicap(self._store, self.names)

    def head_start_in(self, stage: Stage) -> int:
        return self.handicap.head_start(stage) if self.head_start is None else self.head_start

    def race(self, stage: Stage | None = None) -> Race:
        """Set up a race in this stage, or else the course's next. It is slow, so call it off the drawing thread."""
        stage = stage or self.course.make(random.randrange(10**9))
        return Race(self._store, stage, self.names, self.head_start_in(stage))

    def score(self, race: Race) -> None:
        """Add a race to the tally and the handicap. Call this once, when the race is over."""
        if race.winner:
            self.wins[race.winner.name] += 1
        if self.head_start is None:
            self.handicap.learn_from(race)
