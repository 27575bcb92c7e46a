"""Saving over a file that a person wrote keeps its comments and words, and its drawing if the level is the same."""

import subprocess
from dataclasses import replace

import pytest

from game.errors import ClewError
from game.formats.levels.saving import save_stage, stage_bytes
from game.formats.packs.pack import inherited_theme
from game.formats.toml_editing import change_fields
from game.play.targets import file_stage
from tests.support import drawn

BLOCKS = '''# My first level
Name   = 'The Vault'  # not final
theme = "Keep"

# The key is a decoy.
map = """
  ███████
  █S..█b█
  ███.█.█
  █EB...█
  ███████
"""  # 3 by 2
mechanics = { fog = 3 }  # spooky
# The end
'''
POSTS = 'name = "P"\nmap = """\n+---+---+\n| S     |\n+---+   +\n| E     |\n+---+---+\n"""\n'
POSTS_WITH_COMMENTS = POSTS.replace('name = "P"', "# Mine\nName = 'P'\n# Easy").rstrip() + "  # 2 by 2\n"
TILES = 'name = "T"\nmap = """\n######\n#S.#.#\n##...#\n#..#E#\n######\n"""\n'
LAYOUT = '''name = "Hex"
size = [3, 2]
shape = "HEX"
layout = """
S  M  .
  .  .  E
"""
walls = "3-0, 2-5"  # two

[pieces.minotaur]  # he is slow
# Try 2 as well.
stride = 1  # steps
'''
RECIPE = '# Top\nname = "R"\ndifficulty = 3  # easy\n# Lucky\nseed = 7\nmechanics = [\n  "treasure",  # gems\n]\n'
SAVINGS = {"clean": lambda text: text.encode(), "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")}


def stage_in(path, text):
    path.write_text(text, "utf-8")
    return file_stage(path)


@pytest.mark.parametrize("saving", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (BLOCKS, "", ""),
        (BLOCKS, "Vault", "Safe"),
        (BLOCKS, 'theme = "Keep"', 'theme = "marsh"'),
        (POSTS, "", ""),
        (TILES, '"T"', '"Tiles"'),
        (LAYOUT, '"Hex"', '"Hexagons"'),
        (RECIPE, '"R"', '"Renamed"'),
    ],
    ids=range(7),
)
def test_while_the_level_is_the_same_only_changed_words_are_rewritten(tmp_path, saving, text, old, new):
    path, changed = tmp_path / "mine.toml", text.replace(old, new)
    path.write_bytes(saving(text))
    save_stage(path, stage_in(tmp_path / "changed.toml", changed), inherited_theme(path))
    assert path.read_bytes() == saving(changed)


@pytest.mark.parametrize("saving", SAVINGS.values(), ids=SAVINGS)
def test_a_changed_level_is_redrawn_between_its_authors_comments(tmp_path, saving):
    (path := tmp_path / "mine.toml").write_bytes(saving(POSTS_WITH_COMMENTS))
    stage = stage_in(tmp_path / "changed.toml", POSTS_WITH_COMMENTS.replace("| S     |", "| S   $ |"))
    save_stage(path, stage, inherited_theme(path))
    expected = '# Mine\nName = \'P\'\n# Easy\nmap = """\n#####\n#S $#\n### #\n#E  #\n#####\n"""  # 2 by 2\n'
    assert path.read_bytes() == saving(expected)


@pytest.mark.parametrize("text", [BLOCKS, LAYOUT, RECIPE, RECIPE + "colour = 3 # mine"], ids=range(4))
@pytest.mark.parametrize("other", [POSTS, LAYOUT.replace("3, 2", "2, 3").replace("3-0, 2-5", "")], ids=range(2))
def test_every_comment_outlives_a_wholly_different_level(tmp_path, text, other):
    path, stage = tmp_path / "mine.toml", stage_in(tmp_path / "other.toml", other)
    path.write_text(text, "utf-8")
    save_stage(path, stage)
    saved = path.read_text("utf-8")
    places = [saved.index(line[line.index("#") :]) for line in text.splitlines() if "#" in line]
    assert places[0] == min(places) and file_stage(path).fingerprint == stage.fingerprint


def test_clews_own_comments_follow_the_level_and_dont_pile_up(tmp_path):
    path = tmp_path / "mine.toml"
    first, second = (replace(stage_in(tmp_path / "other.toml", text), source="") for text in (LAYOUT, BLOCKS))
    for stage in (first, second, first, second):
        save_stage(path, stage)
    assert path.read_bytes() == stage_bytes(second)


def test_a_theme_that_comes_from_the_pack_is_not_pinned(tmp_path):
    change_fields(tmp_path / "pack.toml", {"theme": "marsh"})
    stage = stage_in(path := tmp_path / "mine.toml", POSTS)
    save_stage(path, replace(stage, hint="Go round."), inherited_theme(path))
    assert path.read_text("utf-8") == POSTS + 'hint = "Go round."\n'


def test_fields_change_in_place(tmp_path):
    (path := tmp_path / "mine.toml").write_text(LAYOUT, "utf-8")
    change_fields(path, {"name": 'A "B"', "theme": "keep", "hint": None})
    assert path.read_text("utf-8") == LAYOUT.replace("Hex", r"A \"B\"").replace("two\n", 'two\ntheme = "keep"\n')


@pytest.mark.slow
def test_export_keeps_comments_too(tmp_path, clew_command):
    (path := tmp_path / "mine.toml").write_text(RECIPE, "utf-8")
    code = stage_in(tmp_path / "other.toml", POSTS).code
    subprocess.run([*clew_command, "export", code, "-o", path, "--force"], check=True)
    assert "# Lucky" in path.read_text("utf-8") and file_stage(path).code == code


def test_a_file_that_is_not_toml_is_left_alone(tmp_path):
    stage = stage_in(path := tmp_path / "mine.toml", POSTS)
    path.write_text("Dear diary")
    with pytest.raises(ClewError, match="not valid TOML"):
        save_stage(path, stage)
    assert path.read_text() == "Dear diary"


def test_a_first_person_level_stays_one_when_its_maze_is_changed(tmp_path):
    path = tmp_path / "inside.toml"
    path.write_text('name = "Inside"\nview = "first-person"\ndifficulty = 1\nseed = 1\n')
    save_stage(path, replace(file_stage(path), level=drawn("#####\n#S E#\n#####")))
    assert file_stage(path).view == "first-person"
