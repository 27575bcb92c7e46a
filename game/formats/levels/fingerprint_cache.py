"""The fingerprints of level files, remembered between launches so that listing a pack builds none of its levels.

An entry is trusted only while the file and the code that builds it are both as they were. The campaign's
fingerprints never change, so they come with the game, and a first launch builds none of its levels either.
"""

import hashlib
import json
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from game.errors import ClewError
from game.formats.files import write_atomically
from game.formats.levels.level_files import LevelFile
from game.resources import LEVELS
from game.rules.size_limits import only_playable

CAMPAIGN_FINGERPRINTS = Path(__file__).with_name("campaign-fingerprints.json")  # scripts/record_golden.py writes it.
_PACKAGE = Path(__file__).parents[2]
_BUILDING_LAYERS = ("maze", "rules", "making", "formats")

_known: dict[str, str] = {}  # Fingerprints, by the digest of their level file.
_building = threading.Lock()  # The lock makes two threads that want the same level build it only once.


@cache
def _source_code_digest() -> str:
    sources = sorted(path for layer in _BUILDING_LAYERS for path in (_PACKAGE / layer).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


@cache
def _campaign_fingerprints() -> dict[Path, str]:
    by_label = json.loads(CAMPAIGN_FINGERPRINTS.read_bytes())
    return {LEVELS / f"{label}.toml": fingerprint for label, fingerprint in by_label.items()}


def _cache_file(file: LevelFile) -> Path:
    return user_cache_path("clew", appauthor=False) / f"levels-{_source_code_digest()}" / file.digest


def known_fingerprint(file: LevelFile) -> str | None:
    """The cached fingerprint, or None if the level would have to be built to find it."""
    if file.digest not in _known:
        with suppress(OSError, ValueError):
            _known[file.digest] = _cache_file(file).read_text("ascii")
    return _known.get(file.digest, _campaign_fingerprints().get(file.path))


def remember(file: LevelFile, fingerprint: str) -> None:
    if known_fingerprint(file) == fingerprint:
        return
    _known[file.digest] = fingerprint
    with suppress(OSError):  # If the cache can't be written, the level is only built again next time.
        _cache_file(file).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_cache_file(file), fingerprint.encode())


@only_playable()
def fingerprint_of(file: LevelFile) -> str:
    """This may build the level, so call it off the drawing thread. A level that can't be built gives ""."""
    if known_fingerprint(file) is None:
        with _building:
            try:
                remember(file, known_fingerprint(file) or file.stage().fingerprint)
            except ClewError:
                _known[file.digest] = ""
    return known_fingerprint(file) or ""
