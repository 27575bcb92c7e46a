"""The parts of building a bundle that need no build. CI makes a real one, and runs tests/e2e against it."""

import shutil
from types import SimpleNamespace

import pytest

from game.resources import font_file, packaged_font_file
from scripts.bundle.__main__ import build
from scripts.bundle.contents import is_unused
from scripts.bundle.dependencies import needed, unwanted_modules, write_licences
from scripts.bundle.desktop_entry import desktop_entry
from scripts.bundle.start import restore_library_path


@pytest.mark.parametrize("theirs", [{}, {"LD_LIBRARY_PATH": "/opt/their libraries"}])
def test_programs_that_it_opens_get_the_library_path_that_the_player_had(theirs):
    environment = {"LD_LIBRARY_PATH": "/games/Clew/_internal", "HOME": "/home/ann"}
    if theirs:
        environment["LD_LIBRARY_PATH_ORIG"] = theirs["LD_LIBRARY_PATH"]
    restore_library_path(environment)
    assert environment == {"HOME": "/home/ann", **theirs}


def test_a_folder_that_is_no_bundle_is_never_replaced(tmp_path):
    (tmp_path / "Clew").mkdir()
    (tmp_path / "Clew/mine.toml").write_text("precious")
    with pytest.raises(SystemExit, match="in the way"):
        build(tmp_path / "Clew")
    assert (tmp_path / "Clew/mine.toml").read_text() == "precious"


def test_only_what_clew_depends_on_goes_in():
    assert {"arcade", "pyglet", "llvmlite"} <= needed().keys()
    unwanted = set(unwanted_modules())
    assert {"scipy", "pytest"} <= unwanted and unwanted.isdisjoint({"game", "numpy", "PIL"})
    kept = ["babel/locale-data/zh_Hant_TW.dat", "babel/global.dat", "fontpkg_fira_sans/files/FiraSans-Bold.ttf"]
    assert not any(map(is_unused, kept)) and is_unused("babel/locale-data/ja.dat")


def test_ffmpeg_is_left_out():
    assert is_unused("arcade/lib/libavcodec.58.dylib") and is_unused("libswscale.5.dylib")
    assert not is_unused("llvmlite/binding/libllvmlite.dylib")


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_on_windows_python_s_licence_is_found_by_python_org_s_name_or_conda_s(tmp_path, monkeypatch, name):
    (tmp_path / name).write_text("The terms")
    monkeypatch.setattr("scripts.bundle.dependencies.sys", SimpleNamespace(platform="win32", base_prefix=tmp_path))
    write_licences(tmp_path / "licences", {})
    assert (tmp_path / "licences/Python.txt").read_text() == "The terms"


def test_every_package_and_font_has_its_licence(tmp_path):
    shutil.copy(font_file("Mono_Regular"), tmp_path)
    shutil.copy(packaged_font_file("Fira Sans", "Bold"), tmp_path)
    write_licences(tmp_path / "licences", needed())
    for name, package in needed().items():
        words = b" ".join(
            path.read_bytes() for path in (tmp_path / f"licences/{name}-{package.version}").rglob("*.txt")
        )
        assert b"licen" in words.lower(), name
    fonts = (tmp_path / "licences/Fonts.txt").read_text(encoding="utf-8")
    assert "Red Hat" in fonts and "Mozilla" in fonts
    assert list(tmp_path.glob("licences/fontpkg-fira-sans-*/LICENSE"))


def test_a_folders_name_stays_text_in_the_desktop_entry(tmp_path):
    lines = desktop_entry(tmp_path / '100% "$HOME"\nExec=other').splitlines()
    (command,) = [line for line in lines if line.startswith("Exec=")]
    assert command.endswith(r'/100%% \\"\\$HOME\\"\nExec=other/clew" %k')
