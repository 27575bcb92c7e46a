"""Any level can be written as a level file, and reads back as itself."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import load
from game.errors import ClewError, plain
from game.formats.level_data import fingerprint
from game.formats.levels.saving import save_stage, stage_bytes
from game.formats.levels.writing import write_level
from game.formats.stage import THEME_NAMES, Stage
from game.making.recipes.recipe import Recipe, build
from game.maze import SHAPES
from game.play.stages import custom_stage, recipe_stage
from game.play.targets import file_stage
from tests.formats.levels.strategies import any_levels
from tests.rules.levels import CASES, MIXES, level_with, puzzle

HEX = 'name = "Hex"\nshape = "hex"\nsize = "3x2"\nlayout = """\nS L .\n . . E\n"""\nwalls = "0-3 4!5 2-5"\n'


def read(folder, text):
    (folder / "level.toml").write_text(text, "utf-8")
    return load(folder / "level.toml")


def survives(folder, level):
    return fingerprint(read(folder, write_level(level, {"name": 'A "name" \\'}))) == fingerprint(level)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES + MIXES, ids=str)
def test_each_mechanic_survives_on_each_shape(tmp_path, case):
    assert survives(tmp_path, level_with(*case) if isinstance(case[1], str) else puzzle(*case))


@given(st.sampled_from(list(SHAPES)), st.integers(0, 999), st.integers(1, 3), st.sampled_from([None, "heart", "ring"]))
def test_floors_and_outlines_survive(tmp_path, shape, seed, floors, mask):
    size = SHAPES[shape].size_for(150, 1)
    assert survives(tmp_path, build(Recipe(shape, size, seed=seed, floors=floors, mask=mask, mechanics=(("fog", 3),))))


def test_a_layout_is_read_as_written(tmp_path):
    level = read(tmp_path, HEX + "[pieces.thread]\nlength = 5\n")
    assert (level.maze.start, level.maze.exits, level.maze.beyond(0)) == (0, (5,), [1])
    assert [mechanic.facts() for mechanic in level.mechanics] == [[[1], [(4, 5, 1)]], [5]]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("S L .", "S L", "layout: It has 5 signs, but this shape and size need 6"),
        ("S L .", ". L .", "one S"),
        ("S L .", "S L !", "'!' can't stand on a cell"),
        ("S L .", "S L a", "Cell 2: draw both key 'a' and its door 'A'"),
        ("0-3", "0-5", "walls: 0-5: cells 0 and 5 are not neighbours"),
        ("0-3", "0-99", "not neighbours"),
        ("0-3", "0 3", "such as 3-4"),
        ("0-3", "4-5", "already something else"),
        ('size = "3x2"', "", "size: This is missing"),
        ('2-5"', '2-5"\n[pieces.levers]\nlever = [1]', "Did you mean 'levers'"),
        ('2-5"', '2-5"\n[pieces.levers]\nlevers = [99]', "pieces: levers needs"),
        ('2-5"', '2-5"\nstairs = [2]', "stair"),
    ],
)
def test_a_slip_is_named(tmp_path, old, new, words):
    with pytest.raises(ClewError, match=words):
        read(tmp_path, HEX.replace(old, new))


@given(any_levels(), st.text(max_size=20).map(plain), st.sampled_from(THEME_NAMES))
def test_whatever_an_editor_makes_survives_with_its_words(tmp_path, level, words, theme):
    stage = Stage(level, f"A {words}", theme=theme, story=words, prompt='"""', hint="#| 'x'")
    save_stage(tmp_path / "level.toml", stage)  # over the example before it
    (tmp_path / "new.toml").write_bytes(stage_bytes(stage))
    for again in map(file_stage, (tmp_path / "level.toml", tmp_path / "new.toml")):
        for fact in ("fingerprint", "name", "theme", "story", "prompt", "hint"):
            assert getattr(again, fact) == getattr(stage, fact)


def test_only_what_letters_cant_say_is_in_a_table(tmp_path):
    text = write_level(read(tmp_path, HEX.replace("S L .", "S L M") + "[pieces.minotaur]\nstride = 1"), {"name": "A"})
    assert "S L M" in text and text.endswith("[pieces.minotaur]\nstride = 1\n") and "#|   M  minotaur" in text


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_vast_maze_is_written_as_its_recipe_or_else_in_full(tmp_path, shape):
    stage = recipe_stage(Recipe(shape, (260, 250), seed=4, braid=7))
    for one, field in ((stage, b"seed = 4"), (custom_stage("Vast", stage.level), b'"""')):
        data = stage_bytes(one)
        assert field in data and fingerprint(read(tmp_path, data.decode())) == stage.fingerprint
