"""A finished run, with the result that it claims."""

from dataclasses import replace
from typing import Literal

from game.errors import ClewError
from game.formats.stage import Stage
from game.language import tr
from game.rules import scoring
from game.rules.level import Level
from game.rules.run import Run
from game.rules.size_limits import only_playable
from game.storage.results.records import Result
from game.storage.run_log import Log
from game.storage.stage_documents import StageDocument


class ReplayFile(StageDocument):
    kind: Literal["replay"] = "replay"
    result: Result
    log: Log

    @property
    def is_scored_as_today(self) -> bool:
        return self.result.edition == scoring.EDITION

    def level_as_played(self, level: Level) -> Level:
        """The level under today's rules, unless the moves win only under those of format 2."""
        if level.differs_in_format_2 and not self._wins(level):
            earlier = replace(level, has_format_2_rules=True)
            if self._wins(earlier):
                return earlier
        return level

    def _wins(self, level: Level) -> bool:
        try:
            return self.log.played(level).is_won
        except ClewError:
            return False

    def beginning(self, level: Level) -> Run:
        """A new run at the replay's starting point, under the rules that it was played by."""
        return self.log.beginning(self.level_as_played(level))

    @only_playable()
    def verified(self) -> Stage:
        """Recompute the result from the level and the moves. Another edition's score and stars are taken as fact."""
        stage, result = self.stage_as_played(), self.result
        if result.table.fingerprint != stage.fingerprint:
            raise ClewError(tr("The replay doesn't add up: its result is for another level."))
        try:
            run = self.log.played(self.level_as_played(stage.level))
            if not run.is_won:
                raise ClewError(tr("Its moves don't reach an exit."))
        except ClewError as error:
            if self.is_scored_as_today:
                raise ClewError(tr("The replay doesn't add up. {error}", error=error)) from None
            raise ClewError(
                tr("The replay comes from other rules, and can't be played under today's. {error}", error=error)
            ) from None
        actual: dict[str, int] = dict(vars(run.tally))
        if self.is_scored_as_today:
            judged = stage.inside if result.table.view == "first-person" else stage
            rating = judged.proof.rate(run, result.is_relaxed)
            actual.update(score=rating.score, stars=rating.stars)
        for field, real in actual.items():
            if (claimed := getattr(result, field)) != real:
                raise ClewError(
                    tr(
                        "The replay doesn't add up: it claims {field} {claimed}, but its moves give {real}.",
                        field=field,
                        claimed=claimed,
                        real=real,
                    )
                )
        return stage
