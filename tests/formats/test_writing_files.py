"""Replacing a user's file does to it only what an ordinary write would."""

import os
import stat
import time
from pathlib import Path

import pytest

from game.api import save
from game.errors import ClewError
from game.formats import files
from game.formats.files import temporary_path, write_atomically
from game.maze import generate

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes, and links need a privilege")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "mine" / "maze.txt"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def test_a_read_only_file_is_refused_even_for_root(file):
    file.chmod(0o444)
    with pytest.raises(ClewError, match=r"maze\.txt: The file is read-only\."):
        save(generate(size=(3, 3)), file)
    assert file.read_bytes() == b"old" and list(file.parent.iterdir()) == [file]


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_permissions_and_the_owner_stay(file, mode):
    if os.geteuid() == 0:
        os.chown(file, 1234, 5678)
    file.chmod(mode)
    before = file.stat()
    write_atomically(file, b"new")
    after = file.stat()
    assert (stat.S_IMODE(after.st_mode), after.st_uid, after.st_gid) == (mode, before.st_uid, before.st_gid)
    assert file.read_bytes() == b"new"


def test_a_new_file_gets_the_usual_permissions_under_the_longest_name(file):
    new = file.with_name("迷" * 80 + ".txt")
    write_atomically(new, b"new")
    assert new.stat().st_mode == file.stat().st_mode


@posix_only
@pytest.mark.parametrize("is_dangling", [False, True])
def test_a_link_is_written_through(tmp_path, file, is_dangling):
    link = tmp_path / "link.txt"
    link.symlink_to("mine/maze.txt")
    if is_dangling:
        file.unlink()
    write_atomically(link, b"new")
    assert link.is_symlink() and file.read_bytes() == b"new"


@posix_only
def test_a_pipe_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.txt")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new" and pipe.is_fifo()


def test_two_writers_at_once_dont_share_a_temporary_file(file, monkeypatch):
    replace = Path.replace

    def let_another_write_first(temporary, path):
        monkeypatch.setattr(Path, "replace", replace)
        files._remove_abandoned.cache_clear()  # as in another process
        write_atomically(file, b"the other's")
        return replace(temporary, path)

    monkeypatch.setattr(Path, "replace", let_another_write_first)
    write_atomically(file, b"mine")
    assert file.read_bytes() == b"mine" and list(file.parent.iterdir()) == [file]


def test_what_a_kill_left_is_cleared_by_a_later_run(file):
    left_file, left_folder, in_use = (temporary_path(file.parent) for _ in range(3))
    users_own = file.with_name(".clew-notes.tmp")
    left_folder.mkdir()
    for path in (left_file, left_folder / "1.toml", in_use, users_own):
        path.touch()
    yesterday = time.time() - 86_400
    for path in (left_file, left_folder, users_own):
        os.utime(path, (yesterday, yesterday))
    files._remove_abandoned.cache_clear()  # as in a new process
    write_atomically(file, b"new")
    assert set(file.parent.iterdir()) == {file, in_use, users_own}
