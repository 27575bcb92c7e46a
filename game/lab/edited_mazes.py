"""Mazes edited in the Lab. They are stored automatically as kept mazes, and can be opened in the Lab again."""

from contextlib import suppress
from dataclasses import replace

from game.errors import ClewError
from game.formats.titles import Title
from game.lab.slow_ground import as_level, from_level
from game.language import tr
from game.maze import Maze
from game.play.stages import custom_stage
from game.rules.size_limits import MAX_RULED_CELLS
from game.storage.store import Store

TITLE = Title.of("lab")


def can_keep_ground(maze: Maze) -> bool:
    return maze.cells <= MAX_RULED_CELLS


class EditedMazes:
    """A series of edits to one maze leaves one kept maze, because each version replaces the one before."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: Maze | None = None
        self._current = ""  # This names the kept maze that the Lab is showing.
        self._versions: set[str] = set()  # This series of edits added these versions. No others are ever deleted.
        self._outdated: dict[str, str] = {}  # This maps each earlier version to the one that replaces it.

    def note(self, edited: Maze) -> None:
        self._unsaved = edited

    def save(self) -> None:
        """Store the latest edit. This is cheap when there is nothing to do, so it can be called every frame."""
        if self._unsaved:
            self._add(self._unsaved)
            self._unsaved = None
        for name, successor in list(self._outdated.items()):
            # A version is deleted only once its successor is on disk, or a full disk would lose both.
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

    def keep_permanently(self) -> None:
        """Keep the maze as it is now for good. Any further edit is stored as another maze."""
        self.save()
        self._versions.clear()

    def leave_maze(self) -> bool:
        """Call this when the Lab stops showing the maze. Return True if it was an edited one."""
        self.keep_permanently()
        was_edited, self._current = bool(self._current), ""
        return was_edited

    def earlier(self) -> tuple[str, Maze]:
        """Return the latest edited maze, or the one before the current one, wrapping round.

        It reads files, so it may be slow.
        """
        names = [name for name in self._store.kept.names() if name not in self._outdated]
        after = names.index(self._current) + 1 if self._current in names else 0
        for name in names[after:] + names[:after]:
            document = self._store.kept.read(name)
            if document and document.title == TITLE:
                with suppress(ClewError):  # Saved games reports what is wrong with it.
                    return name, from_level(document.stage().level)
        raise ClewError(tr("There are none yet. Click in the maze to change it, and your edits will be kept."))

    def set_current(self, name: str) -> None:
        """Record that the Lab is now showing this kept maze."""
        self.keep_permanently()
        self._current = name
