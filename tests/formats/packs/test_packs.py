"""Listing a pack, and knowing its levels without building them."""

import pytest

from game.formats.levels import fingerprint_cache as fingerprints
from game.formats.levels.fingerprint_cache import fingerprint_of, known_fingerprint
from game.formats.packs.pack import read_pack, user_packs

LEVEL = 'name = "One"\ndifficulty = 3\nseed = 1\n'


def level_file(folder, text):
    (folder / "level.toml").write_text(text)
    return read_pack(folder).files[0]


@pytest.fixture
def relaunch(tmp_path, monkeypatch):
    """Starts with an empty cache. Calling it forgets all but what is on the disk."""
    monkeypatch.setattr(fingerprints, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(fingerprints, "_known", {})
    return fingerprints._known.clear


def test_packs_are_found_and_played_in_natural_order(data):
    folder = data / "packs" / "Мои уровни"
    folder.mkdir(parents=True)
    for name in ("10.toml", "2.TOML", ".2.toml"):
        (folder / name).write_text(LEVEL)
    (folder / "pack.toml").write_text('name = "Mine"\ntheme = "tower"')
    (pack,) = user_packs(data)
    assert pack.name == "Mine"
    assert [(file.label, file.theme) for file in pack.files] == [("Мои уровни/2", "tower"), ("Мои уровни/10", "tower")]


def test_a_hint_and_the_bonus_mark_change_nothing_in_play(tmp_path):
    plain, marked = (level_file(tmp_path, LEVEL + more) for more in ("", 'hint = "Go left."\nbonus = true'))
    assert (marked.stage().hint, marked.spec.bonus, plain.spec.bonus) == ("Go left.", True, False)
    assert marked.stage().fingerprint == plain.stage().fingerprint


def test_a_fingerprint_is_remembered_until_the_file_or_the_builder_changes(tmp_path, relaunch, monkeypatch):
    file = level_file(tmp_path, LEVEL)
    assert known_fingerprint(file) is None and fingerprint_of(file) == file.stage().fingerprint
    relaunch()
    assert known_fingerprint(file) == file.stage().fingerprint
    assert known_fingerprint(level_file(tmp_path, LEVEL + 'shape = "hex"')) is None
    relaunch()
    monkeypatch.setattr(fingerprints, "_source_code_digest", lambda: "another")
    assert known_fingerprint(file) is None


def test_a_cache_that_cant_be_written_only_costs_time(tmp_path, relaunch):
    (tmp_path / "cache").write_text("a file where the folder should be")
    file = level_file(tmp_path, LEVEL)
    assert fingerprint_of(file) == file.stage().fingerprint
