"""Searches for a custom puzzle on a thread of its own. The search can be ended early or cancelled."""

from dataclasses import replace

from game.formats.stage import Stage
from game.formats.titles import Title
from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.request import PuzzleRequest
from game.play.background import Job
from game.play.stages import custom_stage


def puzzle_stage(search: PuzzleGenerator) -> Stage:
    """Return the best puzzle that the search has found, with notes on what it could not achieve."""
    stage = custom_stage(Title.of("puzzle", number=search.request.seed), search.finish())
    return replace(stage, shortfalls=search.shortfalls)


class PuzzleJob:
    def __init__(self, request: PuzzleRequest, tries: int) -> None:
        """An impossible request is refused at once, with a ClewError."""
        request.check()
        self._request, self._tries = request, tries
        self._is_wanted = self._is_patient = True
        self.progress = 0.0
        self.job = Job(self._search)

    def finish_early(self) -> None:
        """Settle for the best puzzle so far, as soon as one has every mechanic."""
        self._is_patient = False

    def cancel(self) -> None:
        self._is_wanted = False

    def _search(self) -> Stage | None:
        search = PuzzleGenerator(self._request, self._tries)
        for tried in search.run():
            self.progress = tried / self._tries
            if not self._is_wanted:
                return None
            if not self._is_patient and not search.missing:
                break
        return puzzle_stage(search).proven()
