"""Installing and exporting packs, as people really zip them, and zips that must be refused."""

import io
import shutil
import stat
import struct
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from game import system
from game.errors import ClewError
from game.formats.packs import zips
from game.formats.packs.editing import bring_back, remove, set_pack_field
from game.formats.packs.pack import read_pack
from game.formats.packs.sources import zip_packs
from game.storage.installed_packs import install, install_waiting_zips, installed_packs


def level(name):
    return f'name = "{name}"\ndifficulty = 1\nseed = 1\n'


def write_zip(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def patch_entry(path, offset, value):
    """A field of the last entry in the zip's directory."""
    data = bytearray(path.read_bytes())
    start = data.rindex(b"PK\x01\x02") + offset
    data[start : start + len(value)] = value
    path.write_bytes(data)


def listing(data):
    return [(pack.name, [file.name for file in pack.files], len(pack.broken)) for pack in installed_packs(data)]


@pytest.mark.parametrize("prefix", ["", "./", "Ёж/", "Ёж/Ёж/", "Downloads\\Ёж\\"])
def test_a_zip_installs_once_however_it_is_nested(tmp_path, data, prefix):
    files = {f"{prefix}{number}.toml": level(number) for number in (10, 2)}
    clutter = {"__MACOSX/Ёж/2.toml": "\0", f"{prefix}._2.toml": "\0", f"{prefix}run.exe": "MZ", "empty/": ""}
    source = write_zip(tmp_path / "Ёж.ZIP", files | clutter)
    assert [is_new for _ in range(2) for _, is_new in install(source, data)] == [True, False]
    assert listing(data) == [("Ёж", ["2", "10"], 0)] and not list(data.rglob("*.exe"))


def test_names_from_macos_and_old_windows_are_read(tmp_path, data):
    for number, name in enumerate(("cafe\u0301".encode(), "größe!".encode("cp437"))):
        source = write_zip(tmp_path / "a.zip", {"xxxxxx/1.toml": level(number)})
        source.write_bytes(source.read_bytes().replace(b"xxxxxx", name))
        install(source, data)
    assert [name for name, *_ in listing(data)] == ["café", "größe!"]


def write_unflagged_zip(path, files, encoding):
    """As Windows writes one: with names in the system's code page, and nothing to say which."""
    names = [name.encode(encoding) for name in files]
    stand_ins = [f"@{number}".ljust(len(name), "@") for number, name in enumerate(names)]
    packed = write_zip(path, dict(zip(stand_ins, files.values(), strict=True))).read_bytes()
    for stand_in, name in zip(stand_ins, names, strict=True):
        packed = packed.replace(stand_in.encode(), name)
    path.write_bytes(packed)
    return path


@pytest.mark.parametrize(
    ("encoding", "folder", "stems"),
    [
        ("gbk", "花园", ["入门", "森林", "高塔"]),
        ("gbk", "迷宫", list("123456789")),
        ("cp950", "新增資料夾", ["第一關", "第二關"]),
        ("cp932", "冒険", ["ソファ", "予定表", "能力"]),  # ソ, 予, 表 and 能 end in a backslash
        ("cp932", "めいろ", ["1"]),
        ("cp866", "Мои уровни", ["башня", "лес"]),
        ("cp866", "Лабиринт", ["1"]),
        ("cp437", "café", ["1", "2"]),
        ("cp437", "Rätsel", ["Höhle", "Tür"]),
        ("cp850", "Coração", ["nível"]),
        ("cp850", "Blåbær", ["øvelse"]),
        ("utf-8", "迷宫", ["é", "Ёж"]),
    ],
)
def test_names_in_a_systems_own_code_page_are_read(tmp_path, data, encoding, folder, stems):
    files = {f"{folder}/{stem}.toml": level(stem) for stem in stems}
    ((pack, _),) = install(write_unflagged_zip(tmp_path / "a.zip", files, encoding), data)
    assert {file.label: file.name for file in pack.files} == {f"{folder}/{stem}": stem for stem in stems}


def test_a_backslash_between_folders_is_told_from_one_inside_a_japanese_letter(tmp_path, data):
    files = {f"冒険\\{stem}.toml": level(stem) for stem in ("ソファ", "予定表")}
    install(write_unflagged_zip(tmp_path / "a.zip", files, "cp932"), data)
    assert listing(data) == [("冒険", ["ソファ", "予定表"], 0)]


def test_an_order_and_a_mask_find_their_files_in_a_chinese_zip(tmp_path, data):
    files = {
        "礼物/pack.toml": 'order = ["开始", "城堡"]',
        "礼物/城堡.toml": level("Last") + 'mask = "方块.txt"',
        "礼物/开始.toml": level("First"),
        "礼物/方块.txt": "####\n" * 4,
    }
    install(write_unflagged_zip(tmp_path / "a.zip", files, "gbk"), data)
    assert listing(data) == [("礼物", ["First", "Last"], 0)]


def test_a_name_too_short_to_tell_its_code_page_loses_no_level(tmp_path, data):
    files = {"p/表.toml": level("One"), "p/2.toml": level("Two")}
    ((pack, _),) = install(write_unflagged_zip(tmp_path / "a.zip", files, "cp932"), data)
    assert {file.name for file in pack.files} == {"One", "Two"}


CREDITS = ["LICENSE", "README", "CREDITS", "Licence.txt", "COPYING", "LICENSE-CC-BY-4.0", "README.zh-CN.md", "AUTHORS"]


def test_credits_stay_with_a_pack_that_is_installed_and_sent_on(tmp_path, data):
    files = {f"mine/{name}": name for name in [*CREDITS, "README.exe", "license.bat"]} | {"mine/1.toml": level("One")}
    ((pack, _),) = install(write_zip(tmp_path / "a.zip", files), data)
    assert {path.name for path in pack.folder.glob("[!.]*")} == {"1.toml", *CREDITS}
    sent = zipfile.ZipFile(io.BytesIO(zip_packs([pack])))
    assert [sent.read(f"mine/{name}").decode() for name in CREDITS] == CREDITS


@pytest.mark.parametrize("is_unzipped", [False, True])
def test_credits_above_the_levels_are_installed_with_each_pack(tmp_path, data, is_unzipped):
    files = {"LICENSE": "terms", "all/README.md": "outer", "all/a/README.md": "inner"}
    source = write_zip(tmp_path / "a.zip", files | {"all/a/1.toml": level("A"), "all/b/1.toml": level("B")})
    (tmp_path / "CREDITS").write_text("of something else")
    if is_unzipped:
        shutil.unpack_archive(source, source := tmp_path / "unzipped")
    kept = [{path.name: path.read_text() for path in pack.folder.glob("[A-Z]*")} for pack, _ in install(source, data)]
    assert kept == [
        {"LICENSE": "terms", "README.md": "inner", "README-2.md": "outer"},
        {"LICENSE": "terms", "README.md": "outer"},
    ]


def test_a_folder_that_a_virus_scanner_holds_is_waited_for(tmp_path, data, monkeypatch):
    rename, waited = Path.rename, []

    def held_for_two_seconds(path, new):
        if sum(waited) < 2:
            raise PermissionError(13, "Access is denied")
        waited.clear()
        return rename(path, new)

    monkeypatch.setattr(system, "is_windows", lambda: True)
    monkeypatch.setattr(system.time, "sleep", waited.append)
    monkeypatch.setattr(Path, "rename", held_for_two_seconds)
    ((pack, _),) = install(write_zip(tmp_path / "a.zip", {"a/1.toml": level("One")}), data)
    removed = remove(pack.folder)
    assert listing(data) == []
    bring_back(removed)
    assert listing(data) == [("a", ["One"], 0)]


def test_names_that_windows_refuses_are_changed_and_keep_their_order(tmp_path, data):
    files = {"aux/pack.toml": 'order = ["why?", "CON.toml"]', "aux/CON.toml": level("B"), "aux/why?.toml": level("A")}
    ((pack, _),) = install(write_zip(tmp_path / "a.zip", files), data)
    assert [file.label for file in pack.files] == ["aux_/why_", "aux_/CON_"]


def test_a_namesake_is_installed_beside_what_the_player_made(tmp_path, data):
    install(write_zip(tmp_path / "a.zip", {"mine/1.toml": level("Old")}), data)
    install(write_zip(tmp_path / "b.zip", {"Mine/1.toml": level("New"), "other/1.toml": level("Other")}), data)
    assert sorted(listing(data)) == [("Mine-2", ["New"], 0), ("mine", ["Old"], 0), ("other", ["Other"], 0)]


def test_a_broken_pack_among_others_is_installed_so_that_its_cause_is_seen(tmp_path, data):
    install(write_zip(tmp_path / "a.zip", {"a/1.toml": level("One"), "b/1.toml": "nmae = 1"}), data)
    assert listing(data) == [("a", ["One"], 0), ("b", [], 1)]


@pytest.mark.parametrize("is_unzipped_first", [True, False])
def test_a_zip_and_its_unzipped_copy_are_one_pack(data, is_unzipped_first):
    source = write_zip(data / "packs" / "gift.zip", {"mine/1.toml": level("One")})
    if not is_unzipped_first:
        install_waiting_zips(data)
    shutil.unpack_archive(source, data / "packs" / "gift")
    assert install_waiting_zips(data) == {} and listing(data) == [("mine", ["One"], 0)]


def test_a_zip_left_in_packs_doesnt_undo_a_change_or_a_removal(data):
    write_zip(data / "packs" / "gift.zip", {"mine/1.toml": level("One")})
    install_waiting_zips(data)
    set_pack_field(installed_packs(data)[0], "name", "Renamed")
    install_waiting_zips(data)
    assert listing(data) == [("Renamed", ["One"], 0)]
    remove(data / "packs" / "mine")
    install_waiting_zips(data)
    assert listing(data) == []


def test_an_exported_pack_arrives_whole_and_takes_nothing_else(tmp_path, data):
    folder = tmp_path / "mine"
    folder.mkdir()
    Image.new("L", (8, 8)).save(folder / "blob.png")
    (folder / "1.toml").write_text("# mine\n" + level("One") + 'mask = "blob.png"\nsize = 6')
    (folder / "diary.txt").write_text("private")
    sent = zip_packs([read_pack(folder)])
    assert zipfile.ZipFile(io.BytesIO(sent)).namelist() == ["mine/1.toml", "mine/blob.png"]
    (tmp_path / "sent.zip").write_bytes(sent)
    ((pack, _),) = install(tmp_path / "sent.zip", data)
    assert pack.files[0].stage().fingerprint == read_pack(folder).files[0].stage().fingerprint
    assert pack.paths[0].read_text().startswith("# mine") and not install(folder, data)[0].is_new


def assert_refused(source, data, words):
    with pytest.raises(ClewError, match=words) as refusal:
        install(source, data)
    assert str(refusal.value).startswith(str(source)) and not list(data.rglob("*"))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((name, "leads outside") for name in ("../x.toml", "a\\..\\..\\x.toml", "/x.toml", "C:x.toml", "\\x.toml")),
        *((name, "same name") for name in ("a/1.TOML", "A/2.toml", "a/1.toml.", "a//1.toml", "a")),
        ("d/" * 9 + "x.toml", "limit of 8 folders"),
        ("x" * 300, "too long"),
    ],
)
def test_a_bad_name_refuses_the_whole_zip(tmp_path, data, name, words):
    assert_refused(write_zip(tmp_path / "a.zip", {"a/1.toml": level("One"), name: level("Two")}), data, words)


def test_links_passwords_and_damage_are_refused(tmp_path, data):
    source, files = tmp_path / "a.zip", {"a/1.toml": level("One"), "a/2.toml": level("Two")}
    for offset, value, words in [
        (38, struct.pack("<I", stat.S_IFLNK << 16), "a/2.toml: This is a link"),
        (8, b"\x01", "needs a password"),
        (16, b"\0\0\0\0", "damaged"),
        (24, struct.pack("<I", 5), "damaged"),  # it unpacks to more than it says
        (24, struct.pack("<I", zips.MAX_UNPACKED_BYTES), "limit of 100,000,000 bytes"),
    ]:
        patch_entry(write_zip(source, files), offset, value)
        assert_refused(source, data, words)
    assert_refused(write_zip(source, files, zipfile.ZIP_BZIP2), data, "unusual way")
    source.write_bytes(write_zip(source, files).read_bytes()[:-30])
    assert_refused(source, data, "damaged")
    assert_refused(write_zip(source, {"photo.png": ""}), data, "no level files")
    assert_refused(write_zip(source, {"app/pyproject.toml": "[project]"}), data, "a.zip/app/pyproject.toml: project")
    assert_refused(write_zip(source, {str(n): "" for n in range(zips.MAX_ENTRIES + 1)}), data, "limit of 5,000")
    source.write_bytes(bytes(zips.MAX_ZIP_BYTES + 1))
    assert_refused(source, data, "limit of 50,000,000")


def test_an_install_that_fails_midway_leaves_nothing(tmp_path, data, monkeypatch):
    source = write_zip(tmp_path / "a.zip", {"a/1.toml": level("One"), "b/1.toml": level("Two")})
    rename = Path.rename

    def fail_on_second(path, new):
        if new.name == "b":
            raise OSError(28, "No space left on device")
        return rename(path, new)

    monkeypatch.setattr(Path, "rename", fail_on_second)
    with pytest.raises(ClewError, match="No space"):
        install(source, data)
    assert not list((data / "packs").iterdir())
