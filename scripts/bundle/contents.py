"""What goes into a bundle that following its imports wouldn't find, and what is left out."""

import py_compile
import sys
from pathlib import Path, PurePath

from scripts.bundle.dependencies import ROOT

# Nothing in Clew reaches these, though its libraries can.
UNUSED_MODULES = ["tkinter", "sqlite3", "readline", "curses", "arcade.examples", "PIL._avif", "PIL.AvifImagePlugin"]
# PyInstaller also links to these from the top of the bundle.
_FFMPEG = ("libavcodec.", "libavformat.", "libavutil.", "libswresample.", "libswscale.")


def own_files() -> list[tuple[str, str]]:
    """Each file, with the folder that it goes to."""
    files = [path for path in (ROOT / "game").rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    folders = [(str(ROOT / name), f"game/{name}") for name in ("assets", "levels")]
    return folders + [(str(path), str(path.parent.relative_to(ROOT))) for path in files]


def own_bytecode(scratch: Path) -> list[tuple[str, str]]:
    """Clew's modules stay as source, since Numba and the caches' keys read it. A read-only folder can't compile it."""
    compiled = []
    for source in (ROOT / "game").rglob("*.py"):
        module = source.relative_to(ROOT)
        place = module.parent / "__pycache__" / f"{module.stem}.{sys.implementation.cache_tag}.pyc"
        # Copying the folder changes its files' times, so the bytecode doesn't go by them.
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), str(scratch / place), str(module), doraise=True, invalidation_mode=mode)
        compiled.append((str(scratch / place), str(place.parent)))
    return compiled


def mended(place: str) -> str:
    """Arcade's hook puts its VERSION file inside a folder of that name, and Arcade then complains at each start."""
    return "arcade/VERSION" if Path(place) == Path("arcade/VERSION/VERSION") else place


def _tongue(path: PurePath) -> str:
    return path.stem.partition("_")[0]


def is_unused(file: str) -> bool:
    """For a library's files: FFmpeg, other languages' locales, styles of type that Clew never sets, and a manual."""
    path = Path(file)
    # Arcade's hook adds FFmpeg on a Mac. It is under the GPL and only for Intel, and Clew plays only WAV files.
    if path.parts[:2] == ("arcade", "lib") or path.name.startswith(_FFMPEG):
        return True
    if path.parent == Path("babel/locale-data") and path.suffix == ".dat":
        spoken = {_tongue(catalogue) for catalogue in (ROOT / "assets/languages").glob("*.po")}
        return _tongue(path) not in {"root", "en", *spoken}
    if path.suffix == ".ttf" and path.parts[0].startswith(("fontpkg", "arcade")):
        return not path.stem.endswith(("-Regular", "-Bold", "_Regular", "_Bold"))
    return path.parts[:2] == ("uniseg", "docs")
