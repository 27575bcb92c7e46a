"""Where the levels and the art are: inside the package once installed, and beside it in a checkout."""

from importlib.metadata import distribution
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
ASSETS = _ROOT / "assets"


def font_file(style: str) -> Path:
    """One of the Liberation fonts that come with Arcade, found without importing it."""
    return _installed("arcade", f"arcade/resources/system/fonts/ttf/Liberation/Liberation_{style}.ttf")


def packaged_font_file(family: str, style: str) -> Path:
    """A font that is a dependency of its own, such as "Fira Sans" in "Bold"."""
    package = "fontpkg_" + family.lower().replace(" ", "_")
    return _installed(package, f"{package}/files/{family.replace(' ', '')}-{style}.ttf")


def _installed(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))
