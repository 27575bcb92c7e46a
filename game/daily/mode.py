"""One level a day, the same for everyone, with first attempts ranked and a streak for finishing each on its day."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from game.daily.first_attempt import FirstAttempt
from game.daily.generator import daily
from game.formats.stage import Stage
from game.formats.titles import Title
from game.language import listed, phrase, tr, tr_count
from game.play.mode import Mode, superseded
from game.play.playthrough import Playthrough
from game.play.stages import custom_stage, generated_stage
from game.storage.results.records import Result, Table


def daily_stage(day: date) -> Stage:
    recipe, level = daily(day)
    if recipe:
        return generated_stage(Title.of("daily-maze", day=day), f"daily-{day}", recipe, level)
    return replace(custom_stage(Title.of("daily-puzzle", day=day), level), label=f"daily-{day}")


def _was_on_its_day(result: Result) -> bool:
    """A run counts for the day that it began on, however long it was paused."""
    # Format 2 did not record that day, so for its results the time played is all there is to go by.
    unpaused_start = result.finished - timedelta(milliseconds=min(result.millis, 86_400_000))
    return result.table.day in (result.began_on or unpaused_start.date(), result.finished.date())


def _in_a_row(days: int) -> str:
    return tr_count("{count:,} day in a row", "{count:,} days in a row", days)


class DailyMode(Mode):
    name, title, tables_title = "daily", phrase("Daily"), phrase("Daily mazes")
    stake = FirstAttempt

    @staticmethod
    def table(day: date, stage: Stage) -> Table:
        return Table(mode="daily", fingerprint=stage.fingerprint, day=day)

    def play(self, day: date) -> Playthrough:
        if saved := next((table for table in self._recently_saved() if table.day == day), None):
            return self.resume(saved)
        stage = daily_stage(day)
        return self.open(stage, self.table(day, stage))

    def streak(self, player: str, today: date) -> int:
        """Count the days in a row on which that day's level was finished. Today isn't missed until it is over."""
        done = {result.table.day for result in self._results(player) if _was_on_its_day(result)}
        last = today if today in done else today - timedelta(1)
        days = 0
        while last - timedelta(days) in done:
            days += 1
        return days

    @staticmethod
    def _is_level_of_the_day(stage: Stage, table: Table) -> bool:
        return table.day is not None and daily_stage(table.day).fingerprint == stage.fingerprint

    @classmethod
    def vouch(cls, stage: Stage, result: Result) -> str:
        if cls._is_level_of_the_day(stage, result.table):
            return ""
        # Earlier releases chose the day's level in another way, and their results are still honest ones.
        return tr("This release builds another maze for that day, so it can't confirm that this was the day's.")

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        """Only a race against today's level counts as a daily result, so a missed day stays missed."""
        today = date.today()
        if result.table.day == today and self._is_level_of_the_day(stage, result.table):
            return self.table(today, stage)
        return None

    def labels(self) -> dict[Table, str]:
        """Where a day has results in two levels, the one from an earlier release is marked with its fingerprint."""
        labels = super().labels()
        tables_by_day = Counter(table.day for table in labels)
        for table, label in labels.items():
            if table.day and tables_by_day[table.day] > 1 and daily_stage(table.day).fingerprint != table.fingerprint:
                labels[table] = superseded(label, table)
        return labels

    def line_to_share(self, result: Result) -> str:
        """The line describes the player's first attempt, and gives away nothing about the level or its route."""
        shared = self._tables.best(result.table, result.player) or result
        minutes, seconds = divmod(shared.millis // 1000, 60)
        time = f"{minutes}:{seconds:02}"
        if shared.is_relaxed:
            facts = [tr_count("{count} point", "{count} points", shared.score), tr("Relaxed")]
        else:
            facts = [tr_count("{count:,} point in {time}", "{count:,} points in {time}", shared.score, time=time)]
        if shared.hints:
            facts.append(tr_count("{count:,} hint", "{count:,} hints", shared.hints))
        if shared.attempt != "any":
            facts.append(tr("first try") if shared.attempt == "first" else tr("practice"))
        if (days := self.streak(result.player, date.today())) > 1:
            facts.append(_in_a_row(days))
        stars = "★" * shared.stars + "☆" * (3 - shared.stars)
        return f"Clew {result.table.day} {stars} {listed(facts)}"

    def standing(self, result: Result) -> str:
        days = self.streak(result.player, date.today())
        rank = tr("Practice") if result.attempt == "practice" else super().standing(result)
        return listed([rank, _in_a_row(days)]) if days else rank
