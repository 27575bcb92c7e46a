"""One level a day, the same for everyone, with first attempts ranked and a streak for finishing each on its day."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from game.daily.generator import daily
from game.formats.stage import Stage
from game.formats.titles import Title
from game.language import listed, phrase, tr, tr_count
from game.making.recipes.progression import endless
from game.play.mode import Mode, impostor, superseded
from game.play.playthrough import Playthrough
from game.play.stages import custom_stage, generated_stage
from game.storage.migrations import released
from game.storage.results.records import Result, Table

# Before this day, the daily level was a depth of Endless. Stored replays of those must verify. This day has both.
_CHANGEOVER = date(2026, 12, 31)
_DEPTHS = (10, 13, 16, 19, 22, 26, 34)  # Monday to Sunday


def _endless_stage(day: date) -> Stage:
    return generated_stage(
        Title.of("daily-maze", day=day), f"daily-{day}", *endless(_DEPTHS[day.weekday()], day.toordinal())
    )


def daily_stage(day: date) -> Stage:
    if day < _CHANGEOVER:
        return _endless_stage(day)
    recipe, level = daily(day)
    if recipe:
        return generated_stage(Title.of("daily-maze", day=day), f"daily-{day}", recipe, level)
    return replace(custom_stage(Title.of("daily-puzzle", day=day), level), label=f"daily-{day}")


def _stages_of(day: date) -> Iterator[Stage]:
    yield daily_stage(day)
    if day == _CHANGEOVER:
        yield _endless_stage(day)


def _was_on_its_day(result: Result) -> bool:
    """A run counts for the day that it began on, however long it was paused."""
    # Format 2 did not record that day, so for its results the time played is all there is to go by.
    unpaused_start = result.finished - timedelta(milliseconds=min(result.millis, 86_400_000))
    return result.table.day in (result.began_on or unpaused_start.date(), result.finished.date())


def _in_a_row(days: int) -> str:
    return tr_count("{count:,} day in a row", "{count:,} days in a row", days)


class DailyMode(Mode):
    name, title, tables_title = "daily", phrase("Daily"), phrase("Daily mazes")

    @staticmethod
    def table(day: date, stage: Stage) -> Table:
        return Table(mode="daily", fingerprint=stage.fingerprint, day=day)

    def play(self, day: date) -> Playthrough:
        if saved := next((table for table in self._recently_saved() if table.day == day), None):
            return self.resume(saved)
        # Where someone here has finished the day's other level, the rest join them in its table.
        finished = {result.table.fingerprint for result in self._results() if result.table.day == day}
        stages = list(_stages_of(day))
        stage = next((stage for stage in stages if stage.fingerprint in finished), stages[0])
        return self.open(stage, self.table(day, stage))

    def streak(self, player: str, today: date) -> int:
        """Days in a row on which that day's maze was finished. Today isn't missed until it is over."""
        done = {result.table.day for result in self._results(player) if _was_on_its_day(result)}
        last = today if today in done else today - timedelta(1)
        days = 0
        while last - timedelta(days) in done:
            days += 1
        return days

    @staticmethod
    def _is_ours(stage: Stage, table: Table) -> bool:
        ours = _stages_of(table.day) if table.day else ()
        return any(one.fingerprint == stage.fingerprint for one in ours)

    @classmethod
    def vouch(cls, stage: Stage, result: Result) -> str:
        if cls._is_ours(stage, result.table):
            return ""
        if result.edition == released.EDITION:
            return tr("This release builds another maze for that day, so it can't confirm that this was the day's.")
        raise impostor(stage)

    def race_table(self, stage: Stage, result: Result) -> Table | None:
        today = date.today()  # a missed day stays missed
        return self.table(today, stage) if result.table.day == today and self._is_ours(stage, result.table) else None

    def labels(self) -> dict[Table, str]:
        labels = super().labels()
        mazes_of = Counter(table.day for table in labels)
        for table, label in labels.items():
            if table.day and mazes_of[table.day] > 1 and daily_stage(table.day).fingerprint != table.fingerprint:
                labels[table] = superseded(label, table)
        return labels

    def line_to_share(self, result: Result) -> str:
        """It tells of the player's first attempt, and says nothing of the level or its route."""
        shared = self._tables.best(result.table, result.player) or result
        minutes, seconds = divmod(shared.millis // 1000, 60)
        time = f"{minutes}:{seconds:02}"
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
