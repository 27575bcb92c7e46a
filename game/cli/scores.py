"""The `scores` command."""

import json

from game.cli.help_pages import described
from game.cli.notes import print_note
from game.cli.options import AsJson
from game.errors import ClewError, plain
from game.language import phrase, tr


@described(phrase("List the top ten for each level."), phrase("JSON lists every result."))
def scores(as_json: AsJson = False) -> None:
    from game.app.modes import MODES
    from game.arcade.timed.mode import ArcadeMode, choices_title, finished_day
    from game.formats.stage_words import shown_name
    from game.play.counted_steps import counted_steps
    from game.play.mode import with_view
    from game.play.tables import TABLE_LENGTH, Tables
    from game.storage.journal.arcade_runs import DEFAULT_CHOICES
    from game.storage.names import shown_player
    from game.storage.store import Store

    store = Store()
    try:
        tables = Tables.of(store)
        labels = {table: label for mode in MODES.values() for table, label in mode(store).labels().items()}
        top_tens = (result for table in tables.all for result in tables.ranked(table)[:TABLE_LENGTH])
        steps = counted_steps(store, tables.results if as_json else top_tens)
        arcade = ArcadeMode(store)
        standard_runs = [run for run in arcade.finished() if run.choices == DEFAULT_CHOICES]
        arcade_tables = {choices: arcade.ranking(choices)[:TABLE_LENGTH] for choices in arcade.choices_played()}
    finally:
        store.close()
    if not tables.results and (causes := [notice for notice in store.notices if "scores.json" in notice]):
        raise ClewError(causes[0])
    for notice in store.notices:
        print_note(notice)
    if as_json:
        rows = [
            {"level": labels[table], "seconds": result.millis / 1000}
            | result.model_dump(include={"player", "score", "steps", "stars", "hints"})
            | {"steps": steps[result.id]}
            | table.model_dump(include={"view"})  # A table from above has no such field.
            for table in tables.all
            for result in dict.fromkeys([*tables.ranked(table), *tables.every(table)])  # practice comes last
        ]
        rows += [
            {"level": "arcade", "seconds": run.progress.millis_played / 1000, "player": run.player}
            | {"score": run.progress.score, "mazes": run.progress.cleared, "seed": run.seed}
            | run.progress.model_dump(mode="json", include={"finished"})
            for run in standard_runs
        ]
        print(json.dumps(rows, indent=1))
        return
    for choices, runs in arcade_tables.items():
        print(f"arcade  {choices_title(choices)}")
        for rank, run in enumerate(runs, 1):
            figures = tr("{score:6} {mazes:3} mazes", score=run.progress.score, mazes=run.progress.cleared)
            print(f"{rank:4}. {figures}  {finished_day(run)}  {shown_player(run.player)}")
    for table in tables.all:
        latest = tables.latest(table)
        print(plain(f"{labels[table]}  {with_view(shown_name(latest), table)}"))
        for rank, r in enumerate(tables.ranked(table)[:TABLE_LENGTH], 1):
            figures = tr(
                "{score:6} {stars:3} {steps:5} steps {seconds:7} s {hints:2} hints",
                score=r.score,
                stars="*" * r.stars,
                steps=steps[r.id],
                seconds=r.millis // 100 / 10,
                hints=r.hints,
            )
            print(f"{rank:4}. {figures}  {shown_player(r.player)}")
    if not tables.results and not arcade_tables:
        print(tr("No scores yet."))
