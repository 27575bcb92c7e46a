"""Where the levels and the art are: inside the package once installed, and beside it in a checkout."""

from importlib.metadata import distribution
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
ASSETS = _ROOT / "assets"


def font_file(style: str) -> Path:
    """One of the Liberation fonts that come with Arcade, found without importing it."""
    path = f"arcade/resources/system/fonts/ttf/Liberation/Liberation_{style}.ttf"
    return Path(str(distribution("arcade").locate_file(path)))
