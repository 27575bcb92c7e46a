"""Reading a file within a limit, and replacing one without risk."""

import errno
import io
import os
import secrets
import shutil
import stat
import time
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

import webencodings

from game.errors import ClewError, ReadOnlyFileError
from game.language import tr
from game.system import is_windows, patiently

_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_TEMPORARY_NAME = ".clew-{}.tmp"
_RANDOM_BYTES = 8
_ABANDONED_AFTER = 3600  # seconds. A younger temporary file may belong to a Clew that is still writing it.


def read_up_to(path: Path, limit: int) -> bytes:
    """Read at most one byte more than the limit, which is enough to tell that a file is too large."""
    with patiently(lambda: path.open("rb")) as file:
        return file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)


def decode_text(data: bytes) -> str:
    """Decode UTF-8, or the encoding that a byte order mark names, such as the UTF-16 that PowerShell 5 writes."""
    text, _ = webencodings.decode(data, "utf-8", errors="replace")
    return str(text)


def read_text(path: Path, limit: int) -> str:
    data = read_up_to(path, limit)
    if len(data) > limit:
        raise ClewError(tr("The file is larger than the limit of {limit:,} bytes.", limit=limit))
    text = decode_text(data)
    if "\0" in text:
        raise ClewError(tr("The file is not UTF-8 text. Save it as UTF-8."))
    return io.StringIO(text, newline=None).read()


def check_writable(path: Path) -> None:
    """Refuse a file that is marked read-only, even for root, whom the system would allow to write it."""
    if path.exists() and not (path.stat().st_mode & _WRITE_BITS and os.access(path, os.W_OK)):
        raise ReadOnlyFileError(errno.EACCES, tr("The file is read-only"), str(path))


@lru_cache(maxsize=1000)
def _remove_abandoned(folder: Path) -> None:
    """Clear away what a killed Clew left. It is cached so that writing many files lists their folder only once."""
    for path in folder.glob(_TEMPORARY_NAME.format("[0-9a-f]" * 2 * _RANDOM_BYTES)):
        with suppress(OSError):  # Another Clew may be removing it too.
            if time.time() - path.lstat().st_mtime < _ABANDONED_AFTER:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def temporary_path(folder: Path) -> Path:
    """A hidden name that no other process will use, for a file or a folder that is renamed once it is whole."""
    _remove_abandoned(folder)
    return folder / _TEMPORARY_NAME.format(secrets.token_hex(_RANDOM_BYTES))


def rename(path: Path, new: Path) -> Path:
    """Rename with retries, since on Windows a folder can't be renamed while a virus scanner reads a file in it."""
    return patiently(partial(path.rename, new), rounds=10)


def _copy_permissions(old: Path, new: Path) -> None:
    """Copy the owner and the mode, as far as this user is allowed to and the file system has them."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            status = old.stat()
            os.chown(new, -1, status.st_gid)  # Any member of the group may do this, but only root can set the owner.
            os.chown(new, status.st_uid, -1)
    with suppress(OSError):
        shutil.copystat(old, new)


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some file systems can't sync a folder.
            raise
    finally:
        os.close(descriptor)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file so that it holds either its old content or all of the new, even if the power fails.

    As with an ordinary write, a link is followed, permissions stay, and a read-only file is refused.
    """
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = stat.S_IFREG
    if not stat.S_ISREG(mode):  # A pipe or a device must not be replaced by a file.
        path.write_bytes(data)
        return
    check_writable(path)
    path = path.resolve()
    temporary = temporary_path(path.parent)
    try:
        with temporary.open("xb") as file:
            _copy_permissions(path, temporary)  # This comes first, so that private data is never open to others.
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # The system's own stamp is too coarse to tell which of two files came last.
            os.utime(temporary, ns=(time.time_ns(), time.time_ns()))
        patiently(partial(temporary.replace, path))
    finally:
        with suppress(OSError):  # The first error is the one to report.
            temporary.unlink(missing_ok=True)
    if not is_windows():
        _sync_folder(path.parent)
