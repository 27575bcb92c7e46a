"""The mode for any one-off maze: a custom one, or one from a code, the Lab or a file."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from game.custom.categories import Category, category_of, needs_replay
from game.custom.generating import bigger, built_stage, recipe_of
from game.formats.stage import Stage
from game.language import phrase, tr
from game.making.recipes.recipe import Recipe
from game.play.background import Job
from game.play.mode import Mode, NextStep, ToLevel
from game.play.playthrough import Playthrough
from game.play.seeds import new_seed
from game.play.stages import custom_table
from game.storage.results.records import Result, Table


class CustomMode(Mode):
    """Saves, ghosts and replays belong to one maze. Only the ranking is shared among the mazes of a category."""

    name, title, tables_title = "custom", phrase("Custom"), phrase("Custom mazes")

    def play(self, stage: Stage) -> Playthrough:
        return self.open(stage, custom_table(stage))

    def prepare(self, playing: Playthrough) -> None:
        if not self.is_ready:
            Job(self.get_ready)

    def _with_new_seed(self, words: str, recipe: Recipe | None, finished: Playthrough) -> NextStep:
        if not recipe:
            return None
        view = finished.given_stage.view
        return ToLevel(words, lambda: self.play(replace(built_stage(replace(recipe, seed=new_seed())), view=view)))

    def after(self, finished: Playthrough) -> NextStep:
        return self._with_new_seed(tr("Another"), recipe_of(finished.stage), finished)

    def alternative_after(self, finished: Playthrough) -> NextStep:
        recipe = recipe_of(finished.stage)
        return self._with_new_seed(tr("Bigger"), recipe and bigger(recipe), finished)

    @property
    def is_ready(self) -> bool:
        return not any(needs_replay(self._store, result) for result in self._results())

    def get_ready(self) -> None:
        _ = self._categories

    @cached_property
    def _categories(self) -> dict[Table, Category]:
        categories = {}
        for result in self._results():
            if category := category_of(self._store, result):
                categories[result.table] = category
        return categories

    @cached_property
    def _tables_in(self) -> dict[Category, list[Table]]:
        members = defaultdict(list)
        for table, category in self._categories.items():
            members[category].append(table)
        return members

    def _ranked_with(self, table: Table) -> list[Table]:
        return self._tables_in[self._categories[table]] if table in self._categories else [table]

    def listed_as(self, table: Table) -> Table:
        return self._ranked_with(table)[0]

    def tables(self) -> list[Table]:
        return list(dict.fromkeys(map(self.listed_as, super().tables())))

    def ranked(self, table: Table) -> list[Result]:
        tables = self._tables
        results = [result for member in self._ranked_with(table) for result in tables.ranked(member)]
        return sorted(results, key=lambda result: (result.ranking_key, result.finished))

    def title_of(self, table: Table) -> str:
        with suppress(LookupError, ValueError):
            return self._categories[table].worded()
        return super().title_of(table)

    def labels(self) -> dict[Table, str]:
        # A maze keeps the label that its first result gave it, if that gave one.
        given = {result.table: result.label for result in reversed(self._results()) if result.label}
        return {table: given.get(table, f"custom-{table.fingerprint[:6]}") for table in super().tables()}
