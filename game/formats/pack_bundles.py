"""Packs as they travel: reading those in a zip or a folder without installing them, and zipping them."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.errors import ClewError, about
from game.formats.file_names import folded, portable
from game.formats.packs import Pack, is_clutter, packs_in
from game.formats.zips import Place, is_zip, read_zip, unzip, zipped
from game.language import tr

_CREDITS = re.compile(r"(?i)(readme|licen[cs]e|credits)(\.txt|\.md)?")


def is_bundle(path: Path) -> bool:
    return is_zip(path) or path.is_dir()


def zips_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*")) if is_zip(path) and not is_clutter(path.name)]


class Bundle:
    """The packs in a zip or a folder. Those from a zip lie in a temporary folder, which no message may name."""

    def __init__(self, path: Path, cleanup: ExitStack) -> None:
        self.path, self._cleanup = path, cleanup
        self._zips: dict[Path, Path] = {}  # by where each is unpacked
        self.packs = self._unzipped(path) if is_zip(path) else self._in_folder(path)
        self.packs = [pack for pack in self.packs if pack.files or pack.broken]
        if not self.packs:
            raise ClewError(tr("{path} has no level files. Their names end in .toml.", path=path))

    def _unzipped(self, path: Path) -> list[Pack]:
        with about(path):
            scratch = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="clew-"))).resolve()
            folder = scratch / portable(path.stem)  # levels that lie loose in the zip take its name
            unzip(read_zip(path), folder)
        self._zips[folder] = path
        return packs_in(folder)

    def _in_folder(self, folder: Path) -> list[Pack]:
        packs = packs_in(folder)
        if any(pack.folder == folder.resolve() for pack in packs):
            return packs  # a zip beside levels is most likely an earlier export of them
        for path in zips_in(folder):
            try:
                known = {pack.digest for pack in packs}
                packs += [pack for pack in self._unzipped(path) if pack.digest not in known]
            except ClewError as error:
                packs.append(Pack(path, broken={path: str(error)}))
        return packs

    def placed(self, message: str) -> str:
        """With each file named by its place in the zip."""
        for folder, path in self._zips.items():
            message = message.replace(str(folder), str(path))
        return message

    @property
    def has_zips(self) -> bool:
        return bool(self._zips)

    @property
    def problems(self) -> list[str]:
        return [self.placed(problem) for pack in self.packs for problem in pack.broken.values()]


@contextmanager
def open_bundle(path: Path) -> Iterator[Bundle]:
    with ExitStack() as cleanup:
        bundle = Bundle(path, cleanup)
        try:
            yield bundle
        except ClewError as error:
            raise ClewError(bundle.placed(str(error))) from None


def masks_of(pack: Pack) -> list[Path]:
    masks = {file.spec.mask for file in pack.files if file.spec.mask}
    return [
        pack.folder / mask for mask in sorted(masks) if "." in mask and "\n" not in mask
    ]  # not outlines or drawings


def _files_to_send(pack: Pack) -> list[Path]:
    """Nothing else that lies in an author's folder leaves their computer."""
    for mask in masks_of(pack):
        if portable(mask.name) != mask.name:  # a level names its mask, so the name can't be changed on the way
            raise ClewError(
                tr("{mask}: Some computers can't hold this name. Call it {name}.", mask=mask, name=portable(mask.name))
            )
    credits = [path for path in sorted(pack.folder.iterdir()) if _CREDITS.fullmatch(path.name)]
    return [path for path in (pack.own_file, *pack.paths, *masks_of(pack), *credits) if path.is_file()]


def zip_packs(packs: list[Pack]) -> bytes:
    """A folder for each, with its files as they were written."""
    files: dict[Place, Path] = {}
    taken: set[str] = set()
    for pack in packs:
        for problem in pack.broken.values():
            raise ClewError(problem)
        if not pack.files:
            raise ClewError(tr("This pack has no levels yet."))
        name = pack.travelling_name
        if folded(name) in taken:
            name = f"{name}-{len(taken) + 1}"
        taken.add(folded(name))
        with about(pack.folder):
            files |= {(name, path.name): path for path in _files_to_send(pack)}
    with about(packs[0].folder):
        return zipped(files)
