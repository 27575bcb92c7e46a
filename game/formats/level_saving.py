"""Saving a stage as a level file. Of a file that is there already, only what has changed is written anew."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from game.errors import ClewError, about
from game.formats.codes import share_code
from game.formats.files import write_atomically
from game.formats.level_data import fingerprint
from game.formats.levels.gaps_and_solid import fields_to_match
from game.formats.levels.level_files import LevelFile, LevelSpec
from game.formats.levels.redrawing import redrawn_layout, redrawn_maps, redrawn_walls
from game.formats.levels.writing import MOST_LEGIBLE, Spelling, drawing
from game.formats.move_letters import played_solution
from game.formats.packs.pack import read_pack
from game.formats.stage import Stage
from game.formats.toml_editing import TomlFile
from game.formats.toml_reading import MAX_TOML_BYTES, parse_table
from game.language import tr
from game.maze.ends import Ends
from game.maze.shapes import make_shape
from game.rules.level import Level

Fields = dict[str, object]  # None removes one

_LONGEST_NAME = 60
_WORDS = ("name", "theme", "story", "prompt", "hint", "solution", "bonus")
_RULES = [field for field in LevelSpec.model_fields if field not in _WORDS]
_LARGE = {"shape": ["This maze is too large to spell out, so here is the recipe that builds it."]}


def _solution(stage: Stage, old: LevelFile | None) -> str:
    """The stage's own, or else the one that the file has, for as long as that still wins."""
    candidates = [stage.solution, old.spec.solution if old else ""]
    return next((letters for letters in candidates if played_solution(stage.level, letters)), "")


def _words(stage: Stage, old: LevelFile | None) -> Fields:
    words: Fields = {"name": stage.name[:_LONGEST_NAME] or "Untitled", "theme": stage.theme}
    words |= {"story": stage.story, "prompt": stage.prompt, "hint": stage.hint}
    words["solution"] = _solution(stage, old)
    had = old.spec.model_dump(include=set(words)) | {"theme": old.theme} if old else {}
    return {field: value or None for field, value in words.items() if value != had.get(field)}


def _recipe(stage: Stage) -> Fields:
    recipe = share_code.decode(stage.code)
    shape = make_shape(recipe.shape, recipe.size)
    fields: Fields = {"shape": shape.name, "size": shape.width if shape.in_rings else shape.label}
    fields |= {"algorithm": recipe.algorithm, "seed": recipe.seed, "bias": recipe.bias / 100}
    fields |= {"braid": recipe.braid / 100, "floors": recipe.floors, "difficulty": 0}
    fields["mask"] = recipe.mask if isinstance(recipe.mask, str) else None
    fields["ends"] = None if recipe.ends is Ends.RIM else recipe.ends.value
    fields["mechanics"] = dict(recipe.mechanics) or None
    return fields


def _as_text(text: str) -> object:
    return drawing(text) if "\n" in text else text


def _in_old_style(spec: LevelSpec, old: Level, spelling: Spelling) -> Iterator[Fields]:
    """Guesses at the smallest change that makes a drawn level into the new one."""
    drawings: list[Fields] = []
    grid, old_grid = spelling.sketch.maze.grid, old.maze.grid
    if spec.map is not None and spelling.is_map:
        maps = redrawn_maps(spec.map, Spelling.of(old).sketch, spelling.sketch)
        drawings = [{"map": drawing(text)} for text in maps]
    elif (
        spec.layout is not None and not spec.passages and (grid.shape, grid.floors) == (old_grid.shape, old_grid.floors)
    ):
        layout, walls = redrawn_layout(spec.layout, spelling.sketch), redrawn_walls(spec.walls, spelling.sketch)
        drawings = [{"layout": _as_text(layout), "walls": _as_text(walls) or None}]
        if sorted(grid.stairs) != sorted(spec.stairs):
            drawings[0]["stairs"] = list(grid.stairs)
    pieces = spelling.pieces or None
    unlisted = {name: fields for name, fields in spelling.pieces.items() if name not in spec.mechanics} or None
    others: list[Fields] = [{}, {"pieces": unlisted}, {"pieces": pieces, "mechanics": None}]
    for rest, drawn in product(others, drawings):
        yield drawn | rest


def _drafts(stage: Stage, text: TomlFile, spec: LevelSpec | None, old: Level | None) -> Iterator[TomlFile]:
    """Ways to write the stage's level into this text. The last is sure, and those before it are nicer."""
    cleared: Fields = dict.fromkeys(field for field in text.fields if field in _RULES)
    if stage.level.maze.cells > MOST_LEGIBLE and stage.code:
        yield text.with_fields(cleared | _recipe(stage)).with_legends(_LARGE)
    is_layout = spec is not None and spec.layout is not None and not text.has_legends
    spelling = Spelling.of(stage.level, may_be_map=not is_layout)
    legends = spelling.legends()
    if not text.has_legends:  # its author has done without them, for what is there already
        legends = {field: lines for field, lines in legends.items() if field not in text.fields}
    is_clews_layout = text.has_legends and not spelling.is_map  # whose walls stay in order
    if spec and old and not is_clews_layout:
        for fields in _in_old_style(spec, old, spelling):
            yield text.with_fields(fields).with_legends(legends)
    yield text.with_fields(cleared | spelling.fields()).with_legends(legends)


def _level_in(file: LevelFile | None) -> Level | None:
    with suppress(ClewError):
        return file.build()[1] if file else None
    return None


def _printing_alike(draft: TomlFile, written: Level, stage: Stage) -> bytes:
    """The file's bytes, with the gaps and solid areas that its drawing doesn't give."""
    matched = draft.with_fields(fields_to_match(written.maze, stage.level.maze))
    if matched != draft:
        parse_table(matched.text)  # A list that is past the reader's limits is refused before it is written.
    return matched.encode()


def _starting_point(stage: Stage, path: Path, text: TomlFile) -> tuple[TomlFile, LevelFile | None]:
    """The text to change, and the level file that it is. A new file starts as a copy of the stage's own."""
    if text.fields:
        return text, next(iter(read_pack(path.parent, only=path).files), None)
    if not stage.source:
        return text, None
    # The copy leaves its pack behind, so it names its theme.
    text = TomlFile.parse(stage.source)
    source = LevelFile.of(path, stage.source)
    text = text if source.spec.theme else text.with_fields({"theme": stage.theme})
    is_drawn = source.spec.map is not None or source.spec.layout is not None
    # A recipe is spelled out, so that the copy can be edited, and needs no mask beside it.
    return text, LevelFile.of(path, text.text) if is_drawn else None


def _encode(stage: Stage, path: Path, text: TomlFile) -> bytes:
    text, old_file = _starting_point(stage, path, text)
    old = _level_in(old_file)
    strangers = [field for field in text.fields if field not in LevelSpec.model_fields]
    text = text.with_commented_out(strangers).with_fields(_words(stage, old_file))
    if old and fingerprint(old) == stage.fingerprint:
        return _printing_alike(text, old, stage)
    refusal = ClewError(tr("This level can't be written as a level file. Write it as .json."))
    for draft in _drafts(stage, text, old_file.spec if old_file else None, old):
        if len(draft.encode()) > MAX_TOML_BYTES:
            raise ClewError(
                tr(
                    "This level is too large for a level file of {limit:,} bytes. Write it as .json.",
                    limit=MAX_TOML_BYTES,
                )
            )
        try:
            _, written = LevelFile.of(path, draft.text).build()
            if fingerprint(written) == stage.fingerprint:
                return _printing_alike(draft, written, stage)
        except ClewError as error:
            refusal = error
    raise refusal


def stage_bytes(stage: Stage, path: Path | None = None) -> bytes:
    """What the file would hold. It is for one that may be replaced, so one that isn't TOML counts as empty."""
    text = TomlFile()
    with suppress(ClewError, OSError):
        text = TomlFile.read(path) if path else text
    return _encode(stage, path or Path("level.toml"), text)


def save_stage(path: Path, stage: Stage) -> None:
    """It refuses to replace a file that isn't TOML, since nothing in that could be kept."""
    with about(path):
        write_atomically(path, _encode(stage, path, TomlFile.read(path)))
