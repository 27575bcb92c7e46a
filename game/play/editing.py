"""Ways into the editor. They may be slow, so they are not for the drawing thread."""

from pathlib import Path

from game.formats.reading.choices import NO_CHOICES, Choices
from game.formats.stage import Stage
from game.formats.text_maze import Note
from game.making.editing.board import Board
from game.maze.shapes import make_shape
from game.play.targets import open_target
from game.play.workbench import Workbench
from game.storage.store import Store

USUAL_SHAPE = make_shape("square", (7, 7))


def blank_bench(store: Store) -> Workbench:
    return Workbench(Board.blank(USUAL_SHAPE), store=store)


def bench_for(store: Store, stage: Stage, path: Path | None = None) -> Workbench:
    """A level file takes up its latest draft, with its pins and unsaved changes, unless it has changed since."""
    fresh = Workbench.copy_of(stage, store, path)
    for draft_id, draft in store.drafts.all().items() if fresh.path else ():
        if (draft.path, draft.digest) == (str(fresh.path), fresh.digest):
            return Workbench.reopen(store, draft_id)
    return fresh


def bench_for_target(
    store: Store, target: str, note: Note = lambda _: None, choices: Choices = NO_CHOICES
) -> Workbench:
    return bench_for(store, open_target(target, note, choices), Path(target))
