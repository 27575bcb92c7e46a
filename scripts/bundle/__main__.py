"""Builds the bundle in dist/Clew, or in a folder called Clew inside the one that is named."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from scripts.bundle.dependencies import ROOT, needed, write_licences
from scripts.bundle.desktop_entry import desktop_entry

_LICENCES = "licences"
_WORTH_STRIPPING = ("libllvmlite.so", "libpython3*", "lib-dynload/*.so")


def _freeze(scratch: Path) -> Path:
    """The folder that holds the program."""
    recipe, made = Path(__file__).with_name("clew.spec"), scratch / "made"
    options = ["--log-level", "ERROR", "--workpath", scratch / "work", "--distpath", made]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, recipe], cwd=ROOT):
        sys.exit("PyInstaller could not build the bundle.")
    if sys.platform == "darwin":  # the app has its own copy of everything
        shutil.rmtree(made / "Clew")
        return made
    return made / "Clew"


def _finish_for_linux(made: Path, destination: Path) -> None:
    shutil.copy(ROOT / "assets/icon.png", made / "clew.png")
    (made / "Clew.desktop").write_text(desktop_entry(destination), encoding="utf-8")
    (made / "Clew.desktop").chmod(0o755)
    # Stripping everything would break the libraries that come inside NumPy and Pillow.
    if strip := shutil.which("strip"):
        libraries = [path for pattern in _WORTH_STRIPPING for path in made.rglob(pattern)]
        subprocess.run([strip, *libraries], check=True)


def _check_replaceable(folder: Path) -> None:
    is_a_bundle = (folder / _LICENCES / "Clew.txt").is_file()
    if folder.exists() and not is_a_bundle:
        sys.exit(f"{folder} is in the way, and is not an earlier bundle. Move it, or name another folder.")


def build(folder: Path) -> None:
    """An earlier bundle is replaced only once the new one is whole."""
    _check_replaceable(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        made = _freeze(Path(scratch))
        # PyInstaller's launcher is in the bundle too.
        write_licences(made / _LICENCES, needed() | {"pyinstaller": distribution("pyinstaller")})
        if sys.platform == "linux":
            _finish_for_linux(made, folder)
        if folder.exists():
            folder.rename(Path(scratch) / "earlier")
        made.rename(folder)


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser("python run.py bundle", description="Build a Clew that needs no Python.")
    parser.add_argument("place", nargs="?", type=Path, default=ROOT / "dist", help="where the folder Clew goes")
    folder = parser.parse_args().place.resolve() / "Clew"
    print("Building the bundle. This takes a minute or two.", file=sys.stderr)
    try:
        build(folder)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}.")
    print(f"{folder} is ready, and takes {megabytes(folder):.0f} MB.", file=sys.stderr)


if __name__ == "__main__":
    main()
