"""Reading a file within a limit, and replacing one without risk."""

import errno
import io
import os
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import webencodings

from game.errors import ClewError
from game.language import tr
from game.system import is_windows, patiently


def read_up_to(path: Path, limit: int) -> bytes:
    """One byte past the limit at most, which is enough to tell that a file is too large."""
    with patiently(lambda: path.open("rb")) as file:
        return file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)


def decode_text(data: bytes) -> str:
    """UTF-8, or the encoding that a byte order mark names, as in the UTF-16 that PowerShell 5 writes."""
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


def write_atomically(path: Path, data: bytes) -> None:
    """The file has either its old content or all of the new, whenever the power goes."""
    draft = path.with_name(f".{path.name[:100]}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # the system's own stamp is too coarse to tell which of two files came last
            os.utime(draft, ns=(time.time_ns(), time.time_ns()))
        patiently(partial(draft.replace, path))
    finally:
        draft.unlink(missing_ok=True)
    if not is_windows():
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some file systems can't sync a folder
                raise
        finally:
            os.close(folder)
