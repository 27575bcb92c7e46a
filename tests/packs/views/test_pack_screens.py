"""Making, arranging, sending and installing a pack in the window."""

import shutil

import pytest

from game.formats.packs.pack import user_packs


@pytest.fixture
def gift(tmp_path):
    folder = tmp_path / "gift"
    folder.mkdir()
    for number in range(1, 13):
        (folder / f"{number}.toml").write_text(f'name = "Room {number}"  # mine\ndifficulty = 1\nseed = {number}\n')
    return folder


def drop(pilot, *paths):
    pilot.send("on_file_drop", 0, 0, list(map(str, paths)))
    pilot.settle()


def answer(pilot, text):
    pilot.send("on_text", text)
    pilot.click("Done")


def test_a_level_keeps_its_stars_and_comments_through_every_change(pilot, key, gift, data):
    drop(pilot, gift)
    assert "gift is installed" in pilot.words()
    pilot.click("Room 1")
    pilot.settle()
    pilot.win()
    drop(pilot, gift)
    assert "You already have gift" in pilot.words()
    for label in ("Edit pack", "Room 1"):
        pilot.click(label)
    answer(pilot, "Porch")
    for label in ("Theme", "Tower", "Remove", "Removed", "Porch", "Pack's theme", "Marsh", "Move down"):
        pilot.click(label)
    for _ in range(12):  # over the page, and against the end
        pilot.tap(key.ENTER)
    (pack,) = user_packs(data)
    assert [(file.name, file.theme) for file in pack.files[-2:]] == [("Room 12", "marsh"), ("Porch", "tower")]
    assert "# mine" in pack.paths[-1].read_text()
    pilot.tap(key.ESCAPE)
    pilot.tap(key.PAGEDOWN)
    pilot.until(lambda: "Porch Best" in pilot.words())


def test_a_pack_is_exported_removed_and_brought_back(pilot, gift, data):
    drop(pilot, gift)
    pilot.click("Export zip")
    pilot.settle()
    assert "Ready to send" in pilot.words() and (data / "exports" / "gift-1.zip").exists()
    for label in ("OK", "Edit pack", "Remove pack", "Remove"):
        pilot.click(label)
    assert pilot.view_name == "PacksView" and not user_packs(data)
    for label in ("Removed", "gift"):
        pilot.click(label)
    assert "Room 1" in pilot.words()


def test_a_new_pack_gets_a_level_that_can_be_played(pilot, data):
    for label in ("Level packs", "New pack"):
        pilot.click(label)
    answer(pilot, "Ada's")
    pilot.click("New level")
    answer(pilot, 'The "hall"')
    pilot.settle()
    (pack,) = user_packs(data)
    assert (pack.name, pack.files[0].name, pack.files[0].stage().proof.par) == ("Ada's", 'The "hall"', 10)


def test_zips_put_in_the_folder_are_installed_or_explained(pilot, gift, data):
    pilot.click("Level packs")
    shutil.make_archive(data / "packs" / "gift", "zip", gift)
    (data / "packs" / "half.zip").write_text("PK")
    pilot.send("on_activate")
    pilot.until(lambda: "1 of 2" in pilot.words())
    pilot.click("gift")
    assert "half.zip Can't be played" in pilot.words()
    drop(pilot, data / "packs" / "half.zip", gift)
    assert "This zip is damaged" in pilot.words()


def test_open_folder_asks_the_system_or_else_copies_the_path(pilot, data, tmp_path, monkeypatch):
    pilot.click("Level packs")
    monkeypatch.setenv("PATH", str(tmp_path))
    pilot.click("Open folder")
    assert pilot.window.get_clipboard_text() == str(data / "packs")
    (tmp_path / "xdg-open").write_text(f'#!/bin/sh\nprintf %s "$1" > {tmp_path}/asked')
    (tmp_path / "xdg-open").chmod(0o700)
    pilot.click("Open folder")
    pilot.until(lambda: (tmp_path / "asked").exists() and (tmp_path / "asked").read_text() == str(data / "packs"), 10)
