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
from game.formats.packs.pack import MAX_DEPTH, is_clutter
from game.language import tr

MAX_ZIP_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ENTRIES = 5000

_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED, _HAS_UTF8_NAME = 0x1, 0x800  # flag bits
# For names with no flag: UTF-8 from macOS, and the code pages of Western, Russian, Japanese and Chinese Windows.
_NAME_ENCODINGS = ("utf-8", "cp437", "cp850", "cp866", "cp932", "gb18030", "big5")
_BACKSLASH_IN_LETTER = re.compile(r"(?<=[^\x00-\x7f])\\(?=\.)")  # as in ò\.toml
# zipfile unpacks the other methods a whole block at a time, however large that turns out to be.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGED_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)

PathParts = tuple[str, ...]  # folders, and then a name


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
    """Open a zip. Windows and macOS don't say how its names are encoded, so chardet tells that from the names."""
    import chardet  # Most runs of Clew open no zip, and need not load it.

    # Latin-1 keeps each byte of a name as it is.
    with zipfile.ZipFile(io.BytesIO(data), metadata_encoding="latin-1") as archive:
        names = [entry.orig_filename for entry in archive.infolist() if not entry.flag_bits & _HAS_UTF8_NAME]
    # chardet knows prose, and a folder's name over and over misleads it. So `café/1.toml` and `café/été.toml` are
    # shown to it as ` café été `.
    parts = dict.fromkeys(part for name in names for part in name.removesuffix(".toml").split("/"))
    words = " ".join(["", *(part for part in parts if not part.isascii()), ""])
    guess = chardet.detect(
        words.encode("latin-1"), include_encodings=_NAME_ENCODINGS, no_match_encoding="cp437", compat_names=False
    )
    return zipfile.ZipFile(io.BytesIO(data), metadata_encoding=guess["encoding"])


def _name_of(entry: zipfile.ZipInfo) -> str:
    """The entry's name, with `/` between its folders even where a program put a backslash."""
    name = entry.filename
    # In Shift-JIS, the second byte of 表 is a backslash. If `表.toml` is too short for chardet to tell, it reads as
    # `ò\.toml`, which must stay a level, and not become a hidden file in a folder.
    if not entry.flag_bits & _HAS_UTF8_NAME and _BACKSLASH_IN_LETTER.search(entry.orig_filename):
        name = _BACKSLASH_IN_LETTER.sub("_", entry.orig_filename)
    return name.replace("\\", "/")


def _path_parts_of(entry: zipfile.ZipInfo) -> PathParts | None:
    """The path to unpack an entry to, or None if there is no need to write it. An unsafe entry is refused."""
    name = _name_of(entry)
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


def _refuse_clashes(places: list[PathParts]) -> None:
    """Refuse names that some system takes for the same one, or the pack would differ between computers."""
    spellings: dict[PathParts, PathParts] = {}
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
    wanted: list[tuple[PathParts, zipfile.ZipInfo]] = []
    for entry in archive.infolist():
        with about(entry.filename[:200]):
            if place := _path_parts_of(entry):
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
    """Unpack into a new folder, which the caller throws away if this fails."""
    # This comes before zipfile spends seconds on listing a million entries.
    check_size(data.count(_ENTRY_SIGNATURE), 0)
    try:
        with _opened(data) as archive:
            _unpack(archive, folder)
    except ClewError:
        raise
    except _DAMAGED_ZIP_ERRORS:
        raise ClewError(tr("This zip is damaged, or is not a zip. Download it again, or ask for a new copy.")) from None


def zipped(files: Mapping[PathParts, Path]) -> bytes:
    """Zip these files, so that the same files give the same bytes. What `unzip` would refuse is refused here."""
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
