"""The `scores` command."""

import json

from game.cli.notes import tell
from game.cli.options import AsJson
from game.errors import ClewError, plain


def scores(as_json: AsJson = False) -> None:
    """List the top ten for each level. JSON lists every result."""
    from game.play.modes import MODES
    from game.play.tables import TABLE_LENGTH, Tables
    from game.storage.store import Store

    store = Store()
    try:
        tables = Tables.of(store)
        labels = {table: label for mode in MODES.values() for table, label in mode(store).labels().items()}
    finally:
        store.close()
    if not tables.results and (causes := [notice for notice in store.notices if notice.startswith("scores.json")]):
        raise ClewError(causes[0])
    for notice in store.notices:
        tell(notice)
    if as_json:
        rows = [
            {"level": labels[table], "seconds": result.millis / 1000}
            | result.model_dump(include={"player", "score", "steps", "stars", "hints"})
            for table in tables.all
            for result in dict.fromkeys([*tables.ranked(table), *tables.every(table)])  # practice comes last
        ]
        print(json.dumps(rows, indent=1))
        return
    for table in tables.all:
        print(plain(f"{labels[table]}  {tables.latest(table).name}"))
        for rank, r in enumerate(tables.ranked(table)[:TABLE_LENGTH], 1):
            figures = f"{r.score:6} {'*' * r.stars:3} {r.steps:5} steps {r.millis // 100 / 10:7} s {r.hints:2} hints"
            print(f"{rank:4}. {figures}  {r.player}")
    if not tables.results:
        print("No scores yet.")
