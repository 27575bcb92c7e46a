"""The state of the Print view's form. Every change is stored."""

import os
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.errors import ClewError
from game.language import tr
from game.maze import SHAPES
from game.maze.ends import Ends
from game.maze.outlines import OUTLINES
from game.printing.form.book_sources import BookSource, has_levels, source_of
from game.printing.form.limits import Limits, paper_title
from game.printing.form.local_paper import usual_paper
from game.printing.form.presets import PURPOSES
from game.printing.form.renderer import PrintRenderer
from game.printing.jobs.grading import OLDEST_WITH_PICTURES
from game.printing.jobs.maze_request import WOVEN
from game.printing.lettering import text_silhouette
from game.printing.pages.paper import parse_paper
from game.storage.print_settings import Outline, PrintChoices, Purpose
from game.storage.store import Store

_MAX_NAMES_LISTED = 3


def _without_unknown_names(requested: PrintChoices) -> PrintChoices:
    """Reset any shape, outline, ends or paper that this release doesn't know, as a later release may have stored it."""
    changes: dict[str, Any] = {}
    if requested.shape not in (*SHAPES, WOVEN, ""):
        changes["shape"] = "square"
    if requested.outline.kind == "built-in" and requested.outline.value not in OUTLINES:
        changes["outline"] = Outline()
    if requested.ends not in list(Ends):
        changes["ends"] = ""
    try:
        parse_paper(requested.paper)
    except ClewError:
        changes["paper"] = ""
    return requested.model_copy(update=changes)


class PrintForm:
    """`requested` holds what the player asked for, and `choices` holds as much of that as fits the page.

    They are kept apart so that trying six mazes on a page doesn't lose the difficulty that was chosen for one.
    """

    def __init__(self, store: Store, tell: Callable[[str], object]) -> None:
        self._stored, self._tell = store.printing, tell
        self._seed = random.randrange(10**6)
        self._open(self._stored.read().purpose)

    @property
    def choices(self) -> PrintChoices:
        return self.limits.applied(self.requested)

    def _open(self, purpose: Purpose) -> None:
        self.purpose, self.limits = purpose, Limits()
        requested = self._stored.read().choices.get(purpose, PURPOSES[purpose].defaults)
        requested = self._without_lost_files(_without_unknown_names(requested))
        self._set_source(source_of(requested) if purpose == "puzzles" else None)
        self._set_requested(requested)

    def _without_lost_files(self, requested: PrintChoices) -> PrintChoices:
        """Drop a picture or a pack that is missing.

        It stays stored until the next change, in case its drive is only unplugged.
        """
        defaults = PURPOSES[self.purpose].defaults
        if requested.outline.kind == "picture" and not os.path.isfile(requested.outline.value):  # noqa: PTH113  it never raises
            self._tell(
                tr(
                    "The picture {name} is no longer there, so the mazes don't use it.",
                    name=Path(requested.outline.value).name,
                )
            )
            return requested.model_copy(update={"outline": defaults.outline})
        if requested.pack and not has_levels(Path(requested.pack)):
            self._tell(
                tr(
                    "The pack {name} is no longer there, so the book is of the campaign.",
                    name=Path(requested.pack).name,
                )
            )
            return requested.model_copy(update={"pack": "", "chapter": defaults.chapter, "title": ""})
        return requested

    def _set_source(self, source: BookSource | None) -> None:
        self.source = source
        if source and source.pack.broken:
            names = ", ".join(sorted(path.name for path in source.pack.broken)[:_MAX_NAMES_LISTED])
            self._tell(tr("Files that can't be read are left out, such as {names}. Level packs says why.", names=names))

    def _set_requested(self, requested: PrintChoices) -> None:
        self.requested, self.renderer = requested, PrintRenderer(self.purpose, requested, self._seed, self.source)

    def choose(self, purpose: Purpose) -> None:
        if purpose != self.purpose:
            self._open(purpose)
            self._stored.keep(purpose, self._stored.read().choices.get(purpose))

    def change(self, **changes: Any) -> None:
        self._set_requested(PrintChoices(**self.requested.model_dump() | changes))
        self._stored.keep(self.purpose, self.requested)

    def set_number(self, name: str, value: int) -> None:
        """While the first and last difficulties are equal, changing the first changes both."""
        if name == "first" and self.choices.first == self.choices.last:
            self.change(first=value, last=value)
        elif name == "age":
            self._set_age(value)
        elif name == "last_age":
            self.change(last_age=max(value, self.choices.age))
        else:
            self.change(**{name: value})

    def _set_age(self, age: int) -> None:
        """The pictures come and go with a child's age, and the last age keeps up with the first."""
        before = self.choices
        was_child, is_child = (0 < years <= OLDEST_WITH_PICTURES for years in (before.age, age))
        self.change(
            age=age,
            last_age=age if before.last_age <= before.age or not age else max(age, before.last_age),
            has_pictures=before.has_pictures if was_child == is_child else is_child,
        )

    def choose_outline(self, outline: Outline) -> None:
        can_turn = self.purpose != "book" and outline.kind == "words"
        is_turned = can_turn and text_silhouette(outline.value).is_better_turned(*parse_paper(self.choices.paper))
        self.change(outline=outline, is_landscape=is_turned or self.requested.is_landscape)

    def set_limits(self, limits: Limits) -> None:
        """Take new limits from the preview, and tell the player if they have forced a change of paper."""
        before, self.limits = self.choices.paper, limits
        if self.choices.paper not in (before, self.requested.paper or usual_paper()):
            self._tell(tr("This needs more room, so the paper is now {paper}.", paper=paper_title(self.choices.paper)))

    def choose_source(self, source: BookSource) -> None:
        self._set_source(source)
        self.change(pack="" if source.pack.is_campaign else str(source.pack.folder), chapter=source.chapter, title="")

    def shuffle(self) -> None:
        self._seed = random.randrange(10**6)
        self._set_requested(self.requested)

    def reset(self) -> None:
        self._stored.keep(self.purpose, None)
        self._open(self.purpose)
