"""What differs by system, with the system mocked."""

import ctypes
import plistlib
import runpy
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from game import system
from game.formats.catalogues import best_language
from tests.playing import begin, maze, saved_run, walk


@pytest.fixture
def on(monkeypatch, tmp_path):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    system._mac_preferences.cache_clear()
    yield lambda platform: monkeypatch.setattr(system, "sys", MagicMock(wraps=sys, platform=platform))
    system._mac_preferences.cache_clear()


def test_linux_goes_by_its_variables(on, monkeypatch):
    on("linux")
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    assert best_language(system.languages()) == "zh_CN"
    monkeypatch.setenv("LANGUAGE", "fr:en")
    assert best_language(system.languages()) == "en"


def test_a_mac_goes_by_its_preferences(on, tmp_path, monkeypatch):
    on("darwin")
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    chosen = {"AppleLanguages": ["zh-Hans-US", "en-US"], "AppleLocale": "zh_US"}
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps(chosen, fmt=plistlib.FMT_BINARY))
    assert system.region() == "zh_US"
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert best_language(system.languages()) == "zh_CN"


def test_windows_goes_by_its_display_language(on, monkeypatch):
    on("win32")
    answers = {
        "kernel32.GetUserDefaultUILanguage.return_value": 0x804,
        "kernel32.GetUserDefaultLCID.return_value": 0x409,
    }
    monkeypatch.setattr(ctypes, "windll", MagicMock(**answers), raising=False)
    assert (best_language(system.languages()), system.region()) == ("zh_CN", "en_US")


def test_a_file_is_pointed_at_and_never_opened(on, tmp_path):
    path, commands = tmp_path / "a & b.zip", []
    for platform in ("win32", "darwin", "linux"):
        on(platform)
        commands.append(system.command_to_show(path))
    assert commands == [["explorer", "/select,", str(path)], ["open", "-R", str(path)], ["xdg-open", str(tmp_path)]]


@pytest.fixture
def scanner(on, monkeypatch, data):
    """It holds the journals, but not their backups, for as many tries as it is told."""
    on("win32")
    monkeypatch.setattr(system, "_PAUSES", (0, 0, 0))
    tries = {"open": 0, "replace": 0}

    def hold(deed, usual):
        def held(path, *more, **options):
            file = path if deed == "open" else Path(more[0])
            if file.is_relative_to(data / "journal") and file.suffix == ".jsonl" and tries[deed]:
                tries[deed] -= 1
                raise PermissionError(13, "Access is denied")
            return usual(path, *more, **options)

        monkeypatch.setattr(Path, deed, held)

    hold("open", Path.open)
    hold("replace", Path.replace)
    return tries


def test_a_file_that_is_held_for_a_moment_is_waited_for(open_store, scanner):
    playing = walk(begin(store := open_store(), maze()), 3)
    scanner.update(open=2, replace=2)
    playing.save()
    assert store.flush() and not store.notices and saved_run(open_store(), maze()).steps == 3
    assert not any(scanner.values())


def test_a_file_that_is_held_for_longer_is_not_taken_for_damaged(open_store, scanner, data):
    playing = walk(begin(store := open_store(), maze()), 3)
    playing.save()
    store.flush()
    scanner.update(open=10**6)
    assert saved_run(store, maze()).steps == 3
    walk(playing, 2).save()
    assert not store.flush()
    scanner.update(open=0)
    assert store.flush() and saved_run(open_store(), maze()).steps == 5 and not (data / "damaged").exists()


def test_arm_python_on_windows_is_told_what_to_install_before_anything_is_set_up(monkeypatch):
    main = runpy.run_path(str(Path(__file__).parents[1] / "run.py"))["main"]
    monkeypatch.setattr("sysconfig.get_platform", lambda: "win-arm64")
    monkeypatch.setitem(main.__globals__, "install", lambda _: pytest.fail("It began to install."))
    with pytest.raises(SystemExit, match="64-bit"):
        main([])
