"""Which installed packages belong in a bundle, and their licences."""

import re
import shutil
import sys
import sysconfig
import tomllib
from importlib.metadata import Distribution, PackagePath, distribution, packages_distributions
from pathlib import Path

from fontTools.ttLib import TTFont
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|copyright|notice|^ofl", re.IGNORECASE)
_FONT_NOTICE = (0, 13, 14)  # the fields of a font's names that hold its copyright, its licence and a link to that
_CODE = (".py", ".pyc", ".pyi")


def needed() -> dict[str, Distribution]:
    """All that Clew depends on, directly or not, on this system."""
    found: dict[str, Distribution] = {}
    waiting = list(PROJECT["dependencies"])
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found:
            found[name] = distribution(name)
            waiting += found[name].requires or []
    return found


def unwanted_modules() -> list[str]:
    """A library takes up SciPy or pytest if it finds them, so whatever else is installed is kept out by name."""
    wanted = {*needed(), PROJECT["name"]}
    return [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and wanted.isdisjoint(map(canonicalize_name, owners))
    ]


def _licence_files(package: Distribution) -> list[PackagePath]:
    def is_licence(path: PackagePath) -> bool:
        # A bill of materials names the libraries that are compiled into a package, as resvg is, and their licences.
        is_declared = path.parts[0].endswith(".dist-info") and not {"licenses", "sboms"}.isdisjoint(path.parts)
        return is_declared or (bool(_LICENCE_NAME.search(path.name)) and path.suffix not in _CODE)

    return [path for path in package.files or [] if is_licence(path) and ".." not in path.parts]


def _python_licence() -> Path:
    if sys.platform != "win32":
        return Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    from_conda = Path(sys.base_prefix, "LICENSE_PYTHON.txt")
    return from_conda if from_conda.exists() else Path(sys.base_prefix, "LICENSE.txt")


def _font_notices(bundle: Path) -> str:
    """Arcade's fonts come with no licence file, but each font holds its own notice."""
    notices = []
    for path in sorted(bundle.rglob("*.ttf")):
        with TTFont(path) as font:
            lines = [font["name"].getDebugName(field) for field in _FONT_NOTICE]
        notices.append("\n".join([path.name, *filter(None, lines)]))
    notices.append("The SIL Open Font License is given in full in each fontpkg folder beside this file.\n")
    return "\n\n".join(notices)


def write_licences(folder: Path, packages: dict[str, Distribution]) -> None:
    """In a new folder of the bundle: every licence that each package carries, and the fonts' notices."""
    folder.mkdir()
    (folder / "Fonts.txt").write_text(_font_notices(folder.parent), encoding="utf-8")
    shutil.copy(ROOT / "LICENSE", folder / "Clew.txt")
    shutil.copy(_python_licence(), folder / "Python.txt")
    for name, package in packages.items():
        home = folder / f"{name}-{package.version}"
        home.mkdir()
        # This names the licence, the authors and where the source is, even for a package with no licence file.
        (home / "METADATA.txt").write_text(package.read_text("METADATA") or "", encoding="utf-8")
        for path in _licence_files(package):
            copy = home.joinpath(*path.parts[1:])
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path.locate(), copy)
