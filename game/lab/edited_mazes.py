"""Mazes edited by hand. They are stored as kept mazes, unasked, and can be opened in the Lab again."""

from contextlib import suppress
from dataclasses import replace

from game.errors import ClewError
from game.formats.titles import Title
from game.lab.slow_ground import as_level, from_level
from game.language import tr
from game.maze import Maze
from game.play.stages import custom_stage
from game.rules.level import MAX_RULED_CELLS
from game.storage.store import Store

TITLE = Title.of("lab")


def can_keep_ground(maze: Maze) -> bool:
    return maze.cells <= MAX_RULED_CELLS


class EditedMazes:
    """A run of edits to one maze leaves one kept maze: each version takes the place of the last."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: Maze | None = None
        self._current = ""  # the kept maze that is on the bench
        self._versions: set[str] = set()  # those that this run of edits added. No other is ever deleted
        self._outdated: dict[str, str] = {}  # earlier versions, each with the one that takes its place

    def note(self, edited: Maze) -> None:
        self._unsaved = edited

    def save(self) -> None:
        """Cheap when there is nothing to do."""
        if self._unsaved:
            self._add(self._unsaved)
            self._unsaved = None
        for name, successor in list(self._outdated.items()):
            # Deleting any sooner would leave neither, if the disk were full.
            if (self._store.folder / successor).exists():
                self._store.kept.delete(name)
                self._versions.discard(name)
                del self._outdated[name]

    def _add(self, maze: Maze) -> None:
        if not can_keep_ground(maze):
            maze = replace(maze, costs=None)
        stage = custom_stage(TITLE, as_level(maze))
        self._current = name = self._store.kept.name_of(stage)
        if not self._store.kept.read(name):
            self._store.kept.add(stage)
            self._versions.add(name)
        self._outdated.pop(name, None)
        self._outdated |= dict.fromkeys(self._versions - {name}, name)

    def settle(self) -> None:
        """Leave the maze kept as it is now. Any further edit makes another."""
        self.save()
        self._versions.clear()

    def put_away(self) -> bool:
        """The maze is leaving the bench. True if it was one of these."""
        self.settle()
        was_draft, self._current = bool(self._current), ""
        return was_draft

    def earlier(self) -> tuple[str, Maze]:
        """The latest, or else the one before that on the bench, going round. It reads files, so it may be slow."""
        names = [name for name in self._store.kept.names() if name not in self._outdated]
        after = names.index(self._current) + 1 if self._current in names else 0
        for name in names[after:] + names[:after]:
            document = self._store.kept.read(name)
            if document and document.title == TITLE:
                with suppress(ClewError):  # Saved games says what is wrong with it
                    return name, from_level(document.stage().level)
        raise ClewError(tr("There are none yet. Click in the maze to change it, and your edits will be kept."))

    def take_up(self, name: str) -> None:
        """This one is on the bench now."""
        self.settle()
        self._current = name
