"""Unpacking a zip from a stranger within limits, and writing one that any system can open."""

import io
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from game.errors import ClewError, about
from game.formats.file_names import folded, portable
from game.formats.files import read_up_to
from game.formats.packs import MAX_DEPTH, is_clutter
from game.language import tr

MAX_ZIP_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ENTRIES = 5000

_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED = 1  # a flag bit
# zipfile unpacks the other methods a whole block at a time, however large that turns out to be.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)

Place = tuple[str, ...]  # folders, and then a name


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def read_zip(path: Path) -> bytes:
    data = read_up_to(path, MAX_ZIP_BYTES)
    if len(data) > MAX_ZIP_BYTES:
        raise ClewError(tr("The zip is larger than the limit of {limit:,} bytes.", limit=MAX_ZIP_BYTES))
    return data


def check_size(files: int, size: int) -> None:
    if files > MAX_ENTRIES:
        raise ClewError(tr("It holds more than the limit of {limit:,} files and folders.", limit=MAX_ENTRIES))
    if size > MAX_UNPACKED_BYTES:
        raise ClewError(tr("Its files come to more than the limit of {limit:,} bytes.", limit=MAX_UNPACKED_BYTES))


def _opened(data: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(data), metadata_encoding="utf-8")  # which macOS uses without saying so
    except UnicodeDecodeError:
        return zipfile.ZipFile(io.BytesIO(data))


def _place_of(entry: zipfile.ZipInfo) -> Place | None:
    """None for an entry that there is no need to write."""
    name = entry.filename.replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if ".." in parts or (parts and re.match(r"/|[A-Za-z]:", name)):
        raise ClewError(tr("This name leads outside the zip's own folder."))
    if not parts or name.endswith("/") or any(map(is_clutter, parts)):
        return None
    if len(parts) - 1 > MAX_DEPTH:
        raise ClewError(tr("This is nested more deeply than the limit of {limit} folders.", limit=MAX_DEPTH))
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise ClewError(tr("This is a link. A pack can hold only files."))
    if entry.flag_bits & _ENCRYPTED:
        raise ClewError(tr("This needs a password. Unzip the pack yourself, and use its folder."))
    if entry.compress_type not in _METHODS:
        raise ClewError(tr("This is compressed in an unusual way. Unzip the pack yourself, and use its folder."))
    return parts


def _refuse_clashes(places: list[Place]) -> None:
    """Names that some system takes for one would make a pack differ from computer to computer."""
    spellings: dict[Place, Place] = {}
    for place in places:
        key = tuple(map(folded, place))
        is_repeated = key in spellings
        for depth in range(1, len(place) + 1):
            first = spellings.setdefault(key[:depth], place[:depth])
            if first != place[:depth] or (is_repeated and depth == len(place)):
                one, other = "/".join(first), "/".join(place[:depth])
                raise ClewError(
                    tr(
                        "{one} and {other} are the same name on some computers. Rename one of them.",
                        one=one,
                        other=other,
                    )
                )


def _unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    wanted: list[tuple[Place, zipfile.ZipInfo]] = []
    for entry in archive.infolist():
        with about(entry.filename[:200]):
            if place := _place_of(entry):
                wanted.append((place, entry))
    _refuse_clashes([place for place, _ in wanted])
    # An entry that understates its size gains nothing: zipfile stops there, and finds that the checksum is wrong.
    check_size(len(wanted), sum(entry.file_size for _, entry in wanted))
    for place, entry in wanted:
        path = folder.joinpath(*map(portable, place))
        with about(entry.filename[:200]):
            path.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(entry) as packed, path.open("xb") as file:
                shutil.copyfileobj(packed, file)


def unzip(data: bytes, folder: Path) -> None:
    """Into a folder of its own, which the caller throws away if this fails."""
    check_size(data.count(_ENTRY_SIGNATURE), 0)  # before zipfile spends seconds on listing a million
    try:
        with _opened(data) as archive:
            _unpack(archive, folder)
    except ClewError:
        raise
    except _DAMAGE:
        raise ClewError(tr("This zip is damaged, or is not a zip. Download it again, or ask for a new copy.")) from None


def zipped(files: Mapping[Place, Path]) -> bytes:
    """The same files give the same bytes. What `unzip` would refuse is refused here."""
    check_size(len(files), sum(path.stat().st_size for path in files.values()))
    _refuse_clashes(list(files))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for place, path in files.items():
            entry = zipfile.ZipInfo("/".join(map(portable, place)))
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    if data.tell() > MAX_ZIP_BYTES:
        raise ClewError(
            tr("The zip would be larger than the limit of {limit:,} bytes. Use smaller pictures.", limit=MAX_ZIP_BYTES)
        )
    return data.getvalue()
