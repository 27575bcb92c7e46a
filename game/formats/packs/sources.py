"""Reading the packs in a zip or a folder without installing them, and zipping packs to send."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.errors import ClewError, about
from game.formats.file_names import folded, portable, unused_name
from game.formats.packs.pack import Pack, is_clutter, packs_in
from game.formats.packs.zips import PathParts, is_zip, read_zip, unzip, zipped
from game.language import tr

# Such as LICENSE, Licence.txt, LICENSE-CC-BY-4.0, COPYING.LESSER and README.zh-CN.md, but not README.exe.
_CREDITS = re.compile(
    r"""(readme|licen[cs]e|credits|copying|copyright|authors|notice)
        ([-_][\w-]+(\.\d+)?)?
        (\.mit|\.lesser|(\.[\w-]+)?\.(txt|text|md|markdown|rst|rtf|pdf))?""",
    re.IGNORECASE | re.VERBOSE,
)


def is_pack_source(path: Path) -> bool:
    return is_zip(path) or path.is_dir()


def zips_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*")) if is_zip(path) and not is_clutter(path.name)]


def _packs_within(top: Path) -> list[Pack]:
    packs, top = packs_in(top), top.resolve()
    for pack in packs:
        pack.outer_folders = [folder for folder in pack.folder.parents if folder.is_relative_to(top)]
    return packs


class PackSource:
    """The packs in a zip or a folder. Those from a zip lie in a temporary folder, which no message may name."""

    def __init__(self, path: Path, cleanup: ExitStack) -> None:
        self.path, self._cleanup = path, cleanup
        self._zips: dict[Path, Path] = {}  # Each zip's path, by the folder that it is unpacked in.
        self.packs = self._unzipped(path) if is_zip(path) else self._in_folder(path)
        self.packs = [pack for pack in self.packs if pack.files or pack.broken]
        if not self.packs:
            raise ClewError(tr("{path} has no level files. Their names end in .toml.", path=path))

    def _unzipped(self, path: Path) -> list[Pack]:
        with about(path):
            # A virus scanner may still hold an unpacked file at the end, and that must not fail the job.
            temporary = TemporaryDirectory(prefix="clew-", ignore_cleanup_errors=True)
            scratch = Path(self._cleanup.enter_context(temporary)).resolve()
            folder = scratch / portable(path.stem)  # Levels at the top of the zip make a pack with the zip's name.
            unzip(read_zip(path), folder)
        self._zips[folder] = path
        return _packs_within(folder)

    def _in_folder(self, folder: Path) -> list[Pack]:
        packs = _packs_within(folder)
        if any(pack.folder == folder.resolve() for pack in packs):
            return packs  # A zip that lies beside levels is most likely an earlier export of them.
        for path in zips_in(folder):
            try:
                known = {pack.digest for pack in packs}
                packs += [pack for pack in self._unzipped(path) if pack.digest not in known]
            except ClewError as error:
                packs.append(Pack(path, broken={path: str(error)}))
        return packs

    def with_zip_paths(self, message: str) -> str:
        """Rewrite a message to name each file by its place in the zip, and not in the temporary folder."""
        for folder, path in self._zips.items():
            message = message.replace(str(folder), str(path))
        return message

    @property
    def has_zips(self) -> bool:
        return bool(self._zips)

    @property
    def problems(self) -> list[str]:
        return [self.with_zip_paths(problem) for pack in self.packs for problem in pack.broken.values()]


@contextmanager
def open_pack_source(path: Path) -> Iterator[PackSource]:
    with ExitStack() as cleanup:
        source = PackSource(path, cleanup)
        try:
            yield source
        except ClewError as error:
            raise ClewError(source.with_zip_paths(str(error))) from None


def masks_of(pack: Pack) -> list[Path]:
    masks = {file.spec.mask for file in pack.files if file.spec.mask}
    # A mask with no dot is an outline's name, and one with several lines is a drawing.
    return [pack.folder / mask for mask in sorted(masks) if "." in mask and "\n" not in mask]


def credits_of(pack: Pack) -> dict[str, Path]:
    """Its licences, read-me files and credits, by the name that each will have in a copy of the pack.

    They often lie at the top of a zip, above the levels. One whose name is taken gets a number: `README-2.md`.
    """
    credits: dict[str, Path] = {}
    taken: set[str] = set()
    for folder in (pack.folder, *pack.outer_folders):
        for path in sorted(folder.iterdir()):
            if _CREDITS.fullmatch(path.name) and path.is_file():
                name = unused_name(taken, path.stem, path.suffix)
                taken.add(folded(name))
                credits[name] = path
    return credits


def _files_to_send(pack: Pack) -> dict[str, Path]:
    """The files to zip, by name. Nothing else that lies in an author's folder leaves their computer."""
    for mask in masks_of(pack):
        if portable(mask.name) != mask.name:  # A level names its mask, so the mask can't be renamed in the zip.
            raise ClewError(
                tr("{mask}: Some computers can't hold this name. Call it {name}.", mask=mask, name=portable(mask.name))
            )
    files = {path.name: path for path in (pack.own_file, *pack.paths, *masks_of(pack)) if path.is_file()}
    return files | credits_of(pack)


def zip_packs(packs: list[Pack]) -> bytes:
    """A zip with a folder for each pack, which holds its files as they were written."""
    files: dict[PathParts, Path] = {}
    taken: set[str] = set()
    for pack in packs:
        for problem in pack.broken.values():
            raise ClewError(problem)
        if not pack.files:
            raise ClewError(tr("This pack has no levels yet."))
        name = unused_name(taken, pack.portable_name)
        taken.add(folded(name))
        with about(pack.folder):
            files |= {(name, file_name): path for file_name, path in _files_to_send(pack).items()}
    with about(packs[0].folder):
        return zipped(files)
