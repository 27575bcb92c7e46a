"""The packs in a player's data folder, and putting more there. Nothing that is there is ever replaced."""

import hashlib
import shutil
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import ClewError, about
from game.formats.file_names import unused_path
from game.formats.files import rename, temporary_path
from game.formats.packs.editing import removed_from
from game.formats.packs.pack import Pack, folders_in, is_clutter, packs_folder, read_pack, user_packs
from game.formats.packs.sources import credits_of, masks_of, open_pack_source, zips_in
from game.formats.packs.zips import check_size, is_zip, read_zip

# An empty file in a pack, named after the zip that it came from. That zip may then stay in `packs`, and is not
# unpacked again when the pack has been changed or removed.
_RECEIPT = ".from-"
# Installing copies only levels, notes and anything that could be a mask. It never copies a file that can be run.
_KEPT = (
    ".toml",
    ".txt",
    ".text",
    ".md",
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".bmp",
    ".webp",
    ".tif",
    ".tiff",
    ".ppm",
    ".svg",
)

_installing = threading.Lock()


class Installed(NamedTuple):
    pack: Pack
    is_new: bool


def _receipt_for(path: Path) -> str:
    with about(path):
        return _RECEIPT + hashlib.sha256(read_zip(path)).hexdigest()[:20]


def _receipts(folder: Path) -> set[str]:
    return {path.name for path in folder.glob(f"{_RECEIPT}*")}


def _files_to_keep(pack: Pack) -> dict[str, Path]:
    """The pack's files that are worth installing, by the name that each will have."""
    others = (path for path in pack.folder.iterdir() if path.suffix.lower() in _KEPT and not is_clutter(path.name))
    return {path.name: path for path in (*others, *pack.paths, *masks_of(pack)) if path.is_file()} | credits_of(pack)


def _copy_in(packs: list[Pack], home: Path) -> list[Path]:
    """Copy in all the packs or none. Each is built in a hidden folder, and then moved into place in one step."""
    contents = [_files_to_keep(pack) for pack in packs]
    check_size(sum(map(len, contents)), sum(path.stat().st_size for files in contents for path in files.values()))
    home.mkdir(parents=True, exist_ok=True)
    scratch = temporary_path(home)
    drafts = [scratch / str(number) for number in range(len(packs))]
    placed: list[Path] = []
    try:
        for draft, files in zip(drafts, contents, strict=True):
            draft.mkdir(parents=True)
            for name, path in files.items():
                shutil.copyfile(path, draft / name)
        for draft, pack in zip(drafts, packs, strict=True):
            placed.append(rename(draft, unused_path(home, pack.portable_name)))
    except OSError:
        for folder, draft in zip(placed, drafts, strict=False):
            rename(folder, draft)
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return placed


def install(source: Path, data: Path) -> list[Installed]:
    """Install every pack in a zip or a folder. One that is already there with the same levels isn't copied again."""
    with _installing, open_pack_source(source) as bundle:
        for pack in bundle.packs:
            if pack.folder in pack.broken:  # it can't even be listed
                raise ClewError(pack.broken[pack.folder])
        if not any(pack.files for pack in bundle.packs):
            raise ClewError(bundle.problems[0])
        offered = {pack.digest: pack for pack in bundle.packs}
        here = {pack.digest: pack for pack in installed_packs(data)}
        new = [digest for digest in offered if digest not in here]
        with about(source):
            folders = _copy_in([offered[digest] for digest in new], packs_folder(data))
    here |= {digest: read_pack(folder) for digest, folder in zip(new, folders, strict=True)}
    if is_zip(source):
        receipt = _receipt_for(source)
        for digest in offered:
            with suppress(OSError):  # a pack without one is still known by its levels
                (here[digest].folder / receipt).touch()
    return [Installed(here[digest], digest in new) for digest in offered]


def install_waiting_zips(data: Path) -> dict[Path, str]:
    """Install the zips that were put in `packs` by hand. Returns those that can't be installed, and why."""
    home, refused = packs_folder(data), dict[Path, str]()
    folders = [each for folder in folders_in(home) for each in (folder, *removed_from(folder))]
    receipts = {receipt for folder in folders for receipt in _receipts(folder)}
    for path in zips_in(home):
        try:
            if _receipt_for(path) not in receipts:
                install(path, data)
        except ClewError as error:
            refused[path] = str(error)
    return refused


def installed_packs(data: Path) -> list[Pack]:
    """The player's packs. If both Clew and the player have unpacked the same zip, it is listed once."""
    packs = user_packs(data)
    unpacked = {pack.digest for pack in packs if _receipts(pack.folder)}
    return [pack for pack in packs if _receipts(pack.folder) or pack.digest not in unpacked]


def removed_packs(data: Path) -> list[Path]:
    return [path for folder in folders_in(packs_folder(data)) for path in removed_from(folder) if path.is_dir()]
