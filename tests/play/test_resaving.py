"""Loading a level and saving it, or exporting it, loses nothing that the format can hold."""

import json
from dataclasses import replace

import pytest

from game.api import load, save
from game.errors import ClewError
from game.formats.levels.saving import stage_bytes
from game.maze import generate
from game.play.targets import file_stage, open_target
from tests.playing import maze, old_save
from tests.support import played

WORDS = """# By me, for Sam
name = "The cellar"  # not final
story = "It is damp."
prompt = "Go down."
hint = "Left first."
theme = "keep"
bonus = true
"""
MAP = WORDS + 'solution = "RDL"\nmechanics = ["fog"]\nmap = """\n+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n"""\n'
RECIPE = WORDS + "difficulty = 2\nseed = 4  # lucky\n"
KEPT = ("The cellar", "It is damp.", "Go down.", "Left first.", "keep")


def words_in(path):
    stage = file_stage(path)
    return stage.name, stage.story, stage.prompt, stage.hint, stage.theme


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.toml").write_text(MAP)
    return path


@pytest.mark.parametrize("text", [MAP, RECIPE])
def test_saving_what_was_loaded_changes_no_byte(file, text):
    file.write_bytes(written := text.replace("\n", "\r\n").encode("utf-8-sig"))
    save(load(file), file)
    assert file.read_bytes() == written
    save(load(file).maze if text == RECIPE else load(file), file)
    assert file.read_bytes() == written


@pytest.mark.parametrize("suffix", [".toml", ".json"])
def test_words_go_with_a_level_and_stay_when_it_changes(file, suffix):
    save(load(file), copy := file.with_name(f"copy{suffix}"))
    assert words_in(copy) == KEPT
    save(load(copy).without("fog"), copy)
    assert words_in(copy) == KEPT and load(copy) == load(file).without("fog")
    assert file_stage(copy).solution == "RDL"
    assert open_target(file_stage(copy).code).level == load(copy)
    save(load(copy), copy, title="The crypt")
    assert words_in(copy) == ("The crypt", *KEPT[1:])


def test_a_level_that_is_changed_keeps_its_words_in_a_new_file(file):
    level = load(file)
    save(replace(level, maze=replace(level.maze, start=1)), copy := file.with_name("copy.toml"))
    assert words_in(copy) == KEPT and load(copy).maze.start == 1 and "# By me, for Sam" in copy.read_text()


def test_a_drawn_maze_is_named_after_a_new_file_and_erases_no_words_in_an_old_one(file):
    (text := file.with_name("drawn.txt")).write_text("#######\n#S   E#\n#######\n")
    save(load(text), new := file.with_name("new.toml"))
    save(load(text), file)
    assert words_in(new)[0] == "new" and words_in(file) == KEPT and load(file) == load(text)


def test_an_exported_copy_is_the_authors_own_text(file):
    assert stage_bytes(file_stage(file), file.with_name("copy.toml")).decode() == MAP


def test_an_exported_recipe_is_spelled_out_and_keeps_its_comments_and_its_packs_theme(file, tmp_path):
    file.write_text(RECIPE.replace('theme = "keep"\n', ""))
    file.with_name("pack.toml").write_text('theme = "keep"')
    (copy := tmp_path / "elsewhere" / "copy.toml").parent.mkdir()
    copy.write_bytes(stage_bytes(file_stage(file), copy))
    assert words_in(copy) == KEPT and load(copy) == load(file)
    assert all(kept in copy.read_text() for kept in ("# By me, for Sam", "# lucky", "bonus = true", "map = "))


def test_a_utf16_file_keeps_its_text_and_line_endings(file):
    file.write_bytes(MAP.replace("\n", "\r\n").encode("utf-16"))
    save(load(file), file)
    assert file.read_bytes() == MAP.replace("\n", "\r\n").encode()


def test_a_json_maze_opens_with_its_keys_sorted(tmp_path):
    maze, file = replace(generate(size=(120, 120)), gaps=((0, 3),)), tmp_path / "maze.json"
    save(maze, file)
    file.write_text(json.dumps(json.loads(file.read_text()), sort_keys=True, indent=2))
    assert load(file).maze == maze and load(file).maze.gaps == ((0, 3),)


def test_a_json_maze_in_a_windows_code_page_is_refused_and_not_garbled(file):
    save(load(file), copy := file.with_suffix(".json"), title="Café")
    copy.write_bytes(copy.read_text("utf-8").encode("cp1252"))
    with pytest.raises(ClewError, match="not UTF-8"):
        load(copy)


def test_a_saved_game_keeps_its_moves(tmp_path):
    file = tmp_path / "save.json"
    file.write_bytes(old_save(maze(), played(maze(), 0.5)).with_checksum())
    before = file.read_bytes()
    save(load(file), file)
    assert file.read_bytes() == before
