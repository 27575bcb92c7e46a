"""Saving a stage as a level file.

The comments and words of a file that is there already are kept. If its level hasn't changed, so is its map or recipe.
Otherwise the level is drawn afresh, in Clew's own style. Nothing is written until it has been read back, and has
built a level with the same fingerprint.
"""

from contextlib import suppress
from pathlib import Path

from game.errors import ClewError, about
from game.formats.codes import share_code
from game.formats.files import write_atomically
from game.formats.level_data import fingerprint
from game.formats.levels.gaps_and_solid import fields_to_match
from game.formats.levels.level_files import LevelFile
from game.formats.levels.level_spec import ChaseNumbers, LevelSpec
from game.formats.levels.writing import MAX_LEGIBLE_CELLS, SpelledLevel
from game.formats.move_letters import played_solution
from game.formats.stage import Stage, ThemeName
from game.formats.toml_editing import TomlFile
from game.formats.toml_reading import MAX_TOML_BYTES, parse_table
from game.language import tr
from game.maze.ends import Ends
from game.maze.shapes import make_shape

Fields = dict[str, object]  # A value of None removes the field.

_MAX_NAME_LENGTH = 60
_WORD_FIELDS = ("name", "theme", "view", "story", "prompt", "hint", "solution", "bonus")
_LEVEL_FIELDS = [field for field in LevelSpec.model_fields if field not in _WORD_FIELDS]
_RECIPE_LEGEND = {"shape": ["This maze is too large to spell out, so here is the recipe that builds it."]}


def save_stage(path: Path, stage: Stage, pack_theme: ThemeName | None = None) -> None:
    """Refuses to replace a file that isn't TOML, since nothing in that could be kept.

    `pack_theme` is the theme that the file has if it names none. Without it, the file always names its theme.
    """
    with about(path):
        write_atomically(path, _encode(stage, path, TomlFile.read(path), pack_theme))


def stage_bytes(stage: Stage, path: Path | None = None, pack_theme: ThemeName | None = None) -> bytes:
    """What `save_stage` would write, except that a file at `path` that isn't TOML counts as empty."""
    toml = TomlFile()
    with suppress(ClewError, OSError):
        toml = TomlFile.read(path) if path else toml
    return _encode(stage, path or Path("level.toml"), toml, pack_theme)


def _encode(stage: Stage, path: Path, toml: TomlFile, pack_theme: ThemeName | None) -> bytes:
    is_copy = not toml.fields and bool(stage.source)
    if is_copy:  # A new file starts as a copy of the stage's own file, and leaves that file's pack behind.
        toml, pack_theme = TomlFile.parse(stage.source), None
    toml = toml.with_commented_out([field for field in toml.fields if field not in LevelSpec.model_fields])
    old_spec = _spec_in(toml, path)
    toml = toml.with_fields(_changed_words(stage, old_spec, pack_theme))

    # A copy's recipe is drawn out, so that the copy can be edited, and needs no mask file beside it.
    if old_spec and not (is_copy and old_spec.map is None and old_spec.layout is None):
        with suppress(_MismatchError):
            return _checked_bytes(toml, path, stage)

    cleared: Fields = dict.fromkeys(field for field in toml.fields if field in _LEVEL_FIELDS)
    if stage.level.maze.cells > MAX_LEGIBLE_CELLS and stage.code:
        as_recipe = toml.with_fields(cleared | _recipe_fields(stage)).with_legends(_RECIPE_LEGEND)
        with suppress(_MismatchError):  # These fields can't hold every recipe, such as one with a picture as its mask.
            return _checked_bytes(as_recipe, path, stage)

    spelled = SpelledLevel.of(stage.level)
    legends = spelled.legends()
    if not toml.has_legends:  # The author has done without legends for the fields that are there already.
        legends = {field: lines for field, lines in legends.items() if field not in toml.fields}
    return _checked_bytes(toml.with_fields(cleared | spelled.fields()).with_legends(legends), path, stage)


def _spec_in(toml: TomlFile, path: Path) -> LevelSpec | None:
    with suppress(ClewError):
        return LevelFile.of(path, toml.text).spec
    return None


def _changed_words(stage: Stage, old: LevelSpec | None, pack_theme: ThemeName | None) -> Fields:
    # The file's own solution is kept for as long as it still wins.
    solutions = [stage.solution, old.solution if old else ""]
    words: Fields = {
        "name": stage.name[:_MAX_NAME_LENGTH] or "Untitled",
        "theme": stage.theme,
        "story": stage.story,
        "prompt": stage.prompt,
        "hint": stage.hint,
        "solution": next((letters for letters in solutions if played_solution(stage.level, letters)), ""),
    }
    old_words = old.model_dump(include=set(words)) | {"theme": old.theme or pack_theme} if old else {}
    changed: Fields = {field: value or None for field, value in words.items() if value != old_words.get(field)}
    if stage.view != (old.view if old else "above"):
        changed["view"] = None if stage.view == "above" else stage.view
    return changed


def _recipe_fields(stage: Stage) -> Fields:
    recipe = share_code.decode(stage.code)
    shape = make_shape(recipe.shape, recipe.size)
    return {
        "shape": shape.name,
        "size": shape.width if shape.in_rings else shape.label,
        "algorithm": recipe.algorithm,
        "seed": recipe.seed,
        "bias": recipe.bias / 100,
        "braid": recipe.braid / 100,
        "weave": recipe.weave / 100 or None,
        "floors": recipe.floors,
        "difficulty": 0,
        "mask": recipe.mask if isinstance(recipe.mask, str) else None,
        "ends": None if recipe.ends is Ends.RIM else recipe.ends.value,
        "mechanics": dict(recipe.mechanics) or None,
        "chase": dict(zip(ChaseNumbers.model_fields, dict(recipe.numbers).get("chase", ()), strict=False)) or None,
    }


class _MismatchError(ClewError):
    """The text doesn't build the stage's level."""


def _checked_bytes(toml: TomlFile, path: Path, stage: Stage) -> bytes:
    """Read the text back, and add the gaps and solid areas that its drawing doesn't give, so that it prints alike."""
    if len(toml.encode()) > MAX_TOML_BYTES:
        raise _MismatchError(
            tr("This level is too large for a level file of {limit:,} bytes. Write it as .json.", limit=MAX_TOML_BYTES)
        )
    try:
        _, built = LevelFile.of(path, toml.text).build()
    except ClewError as error:
        raise _MismatchError(str(error)) from None
    if fingerprint(built) != stage.fingerprint:
        raise _MismatchError(tr("This level can't be written as a level file. Write it as .json."))
    matched = toml.with_fields(fields_to_match(built.maze, stage.level.maze))
    if matched != toml:
        parse_table(matched.text)  # A list that is past the reader's limits is refused before it is written.
    return matched.encode()
