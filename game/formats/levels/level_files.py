"""A level as a person writes it in TOML: a recipe, or a drawn map."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

import numpy as np

from game.errors import ClewError, about, located, suggest
from game.formats.codes import share_code
from game.formats.level_data import with_pieces
from game.formats.levels.gaps_and_solid import with_gaps_and_solid
from game.formats.levels.layouts import read_layout
from game.formats.levels.level_spec import ChaseNumbers, LevelSpec
from game.formats.maps.reader import Note, read_drawn_map
from game.formats.masks.mask_files import drawn_silhouette, mask_digest, read_drawn_mask, read_mask, read_silhouette
from game.formats.move_letters import played_solution
from game.formats.stage import CHAPTER_AND_NUMBER, Stage, ThemeName
from game.formats.titles import CAMPAIGN_TITLE, Title
from game.formats.toml_reading import parse_toml, read_toml_text
from game.language import sentences, tr
from game.making.recipes.placement import RuleNumbers, Wanted
from game.making.recipes.progression import FixedChoices, choose, missed
from game.making.recipes.recipe import Recipe, build, shortfalls
from game.maze.ends import Ends
from game.maze.generating import percent
from game.maze.jit import Flags
from game.maze.outlines import OUTLINES
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.mechanic import Mechanic
from game.rules.mechanics import MECHANICS

Road = Literal["mazes", "puzzles", "side"]  # A level on neither of the campaign's roads is a side room.


@dataclass(frozen=True, eq=False)
class LevelFile:
    """A level in a pack, not yet built."""

    path: Path
    spec: LevelSpec
    label: str = ""  # what commands call it
    chapter: int = 0
    road: Road = "side"
    pack_theme: ThemeName = "garden"  # The level has this theme if it names none.
    lines_above_map: int = 0
    source: str = ""  # the file's text

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.of(path, read_toml_text(path))

    @classmethod
    def of(cls, path: Path, text: str) -> Self:
        """Parse this text, as if the file at `path` held it."""
        spec = parse_toml(text, LevelSpec)
        # A map written on one line, with escapes, isn't found, and counts its own lines.
        above = text.partition(spec.map)[0] if spec.map and spec.map in text else ""
        return cls(path, spec, lines_above_map=above.count("\n"), source=text)

    @property
    def drawing(self) -> str:
        """The map, on the lines that it has in the file, so that messages count as an editor does."""
        return "\n" * self.lines_above_map + (self.spec.map or "")

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def title(self) -> Title | None:
        return CAMPAIGN_TITLE if CHAPTER_AND_NUMBER.fullmatch(self.label) else None

    @property
    def theme(self) -> ThemeName:
        return self.spec.theme or self.pack_theme

    @cached_property
    def mechanic_kinds(self) -> list[type[Mechanic]]:
        """Those that are drawn or listed. This is quick, as nothing is generated or searched."""
        drawn = self._spelled_out(lambda _: None)
        names = {*self.spec.mechanics, *(mechanic.name for mechanic in (drawn.mechanics if drawn else ()))}
        return [kind for name, kind in MECHANICS.items() if name in names]

    @property
    def is_slack_side_room(self) -> bool:
        """Whether a campaign level is on neither road, and has a thread that stops nobody."""
        if self.road != "side":
            return False
        return not any(kind.is_thread or kind.needs_thread for kind in self.mechanic_kinds)

    def stage(self) -> Stage:
        warnings: list[str] = []
        with about(self.path):
            try:
                recipe, level = self.build(lambda warning: warnings.append(located("map", warning)))
            except ClewError as error:  # A warning about the map often explains the error.
                raise ClewError(sentences(str(error), *warnings)) from None
        spec = self.spec
        solution = spec.solution if played_solution(level, spec.solution) else ""
        if spec.solution.strip() and not solution:
            warnings.append(located("solution", tr("These moves don't win the level, so they are ignored.")))
        code, algorithm = (
            (share_code.encode(recipe), recipe.algorithm) if recipe else (share_code.encode_drawn_if_small(level), "")
        )
        return Stage(
            level,
            spec.name,
            self.label,
            self.theme,
            spec.story,
            spec.prompt,
            spec.hint,
            algorithm,
            code,
            (*warnings, *self._shortfalls(recipe, level)),
            solution=solution,
            title=self.title,
            source=self.source,
            view=spec.view,
        )

    @property
    def _mask_file(self) -> Path | None:
        mask = self.spec.mask
        if mask is None or mask.lower() in OUTLINES or "\n" in mask:
            return None
        if "." not in mask or Path(mask).name != mask or "\0" in mask:
            raise ClewError(
                sentences(tr("Name an outline, or a picture in the level's own folder."), suggest(mask, OUTLINES))
            )
        return self.path.with_name(mask)

    def _read_mask(self) -> Flags | str | None:
        mask = self.spec.mask
        with about("mask"):
            if file := self._mask_file:
                return read_mask(file)
            return read_drawn_mask(mask) if mask and "\n" in mask else mask and mask.lower()

    @cached_property
    def digest(self) -> str:
        """A hash that changes with any field of the file, or with the picture that it uses as a mask."""
        with about("mask"):
            picture = mask_digest(file) if (file := self._mask_file) else b""
        return hashlib.sha256(repr(self.spec).encode() + picture).hexdigest()[:20]

    @property
    def _wanted(self) -> Wanted:
        return tuple((name, self.spec.mechanics[name]) for name in MECHANICS if name in self.spec.mechanics)

    @property
    def _numbers(self) -> RuleNumbers:
        given = self.spec.chase
        if given is None or given == ChaseNumbers():
            return ()
        return (("chase", (given.pace, given.head_start, given.lead)),)

    def _spelled_out(self, note: Note) -> Level | None:
        spec = self.spec
        if spec.map is not None:
            with about("map"):
                level = read_drawn_map(self.drawing, note, spec.tiles)
        elif spec.layout is not None and spec.size:
            shape = make_shape(spec.shape, spec.size)
            level = read_layout(spec.layout, spec.walls, shape, spec.floors, spec.stairs, spec.passages, spec.crossings)
        else:
            return None
        with about("pieces"):
            return with_pieces(level, spec.pieces)

    def build(self, note: Note = lambda _: None) -> tuple[Recipe | None, Level]:
        recipe, level = self._build_rules(note)
        return recipe, with_gaps_and_solid(level, self.spec.gaps, self.spec.solid)

    def fixed_choices(self) -> FixedChoices:
        """What the file settles about its recipe. The progression chooses the rest."""
        spec = self.spec
        bias, braid = (None if share is None else percent(share, "share") for share in (spec.bias, spec.braid))
        fixed = FixedChoices(
            spec.shape, spec.size, spec.algorithm, bias, braid, spec.floors, self._read_mask(), self._wanted
        )
        return replace(fixed, ends=spec.ends or Ends.RIM, numbers=self._numbers, weave=percent(spec.weave, "weave"))

    def _build_rules(self, note: Note) -> tuple[Recipe | None, Level]:
        spec = self.spec
        if drawn := self._spelled_out(note):
            # A rule that has no pieces to draw takes its amount, such as a length, from the list.
            resized = {name for name, amount in self._wanted if amount and MECHANICS[name].start_letter}
            if not any(mechanic.needs_thread for mechanic in drawn.mechanics):
                drawn = drawn.without(*resized)
            names = {mechanic.name for mechanic in drawn.mechanics} - resized
            rest = tuple((name, amount) for name, amount in self._wanted if name not in names)
            with about("mechanics"):
                return None, build(Recipe(seed=spec.seed, mechanics=rest, numbers=self._numbers), drawn)
        fixed = self.fixed_choices()
        try:
            # The plain mask is tried first, so that a file builds the level that it always has.
            return choose(spec.difficulty, spec.seed, fixed)
        except ClewError:
            if not isinstance(fixed.mask, np.ndarray):
                raise
            with about("mask"):
                silhouette = read_silhouette(file) if (file := self._mask_file) else drawn_silhouette(fixed.mask)
        return choose(spec.difficulty, spec.seed, replace(fixed, mask=silhouette, ends=spec.ends or Ends.OUTSIDE))

    def _shortfalls(self, recipe: Recipe | None, level: Level) -> list[str]:
        is_sized_by_difficulty = recipe is not None and self.spec.size is None
        return shortfalls(self._wanted, level) + (missed(self.spec.difficulty, level) if is_sized_by_difficulty else [])
