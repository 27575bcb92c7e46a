"""Input past each stated limit, read under a memory cap. It must be refused, and quickly."""

import base64
import io
import json
import multiprocessing
import resource
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

from game.errors import ClewError
from game.formats.masks.mask_files import read_mask
from game.formats.records import pack
from game.play.targets import file_stage, open_target
from game.storage.stage_documents import MazeFile

_ROOM = 300 * 2**20  # bytes, beyond those that the imports take


def _maze_with(**fields: object) -> bytes:
    stage = open_target("1-1")
    document = json.loads(MazeFile.of(stage).encode())
    return json.dumps({**document, "level": {**document["level"], **fields}}).encode()


def _bomb() -> str:
    stream = zlib.compressobj(1)
    return base64.b64encode(b"".join(stream.compress(bytes(2**24)) for _ in range(100)) + stream.flush()).decode()


def _vast_picture() -> bytes:
    data = io.BytesIO()
    Image.new("1", (12_000, 12_000)).save(data, "PNG")
    return data.getvalue()


_INPUTS: dict[str, Callable[[], bytes]] = {
    "bomb.json": lambda: _maze_with(passages=_bomb()),
    "vast.json": lambda: _maze_with(size=[100_000, 100_000], passages=pack(b"")),
    "deep.json": lambda: b"[" * 100_000,
    "values.json": lambda: b'{"version":1,"kind":"maze","x":[' + b"0," * 15_000_000 + b"0]}",
    "long.txt": lambda: b"#" * 21_000_000,
    "ragged.txt": lambda: b"#" * 1_000_000 + b"\n#" * 100_000,
    "lines.txt": lambda: b"#\n" * 5_000_000,
    "long.toml": lambda: b"# " * 11_000_000,
    "values.toml": lambda: b"a = [" + b'"",' * 6_000_000 + b"]",
    "dotted.toml": lambda: b"a." * 100_000 + b"a = 1",
    "vast.toml": lambda: b'name = "x"\ndifficulty = 1\nseed = 1\nsize = "99999x99999"\nmask = "#\\n#"',
    "bomb.png": _vast_picture,
}


def _cap_memory() -> None:
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + _ROOM,) * 2)


def _seconds_to_refuse(path: Path) -> float | None:
    start = time.perf_counter()
    try:
        (read_mask if path.suffix == ".png" else file_stage)(path)
    except ClewError:
        return time.perf_counter() - start
    return None


def run(folder: Path) -> dict[str, float | None]:
    """Seconds until each input was refused, or None if it was accepted."""
    for name, make in _INPUTS.items():
        (folder / name).write_bytes(make())
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _cap_memory) as capped:
        return {name: capped.submit(_seconds_to_refuse, folder / name).result() for name in _INPUTS}
