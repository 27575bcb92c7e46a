import json
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from game.storage.documents import pack
from game.storage.games import MazeFile
from scripts.endurance import fuzz
from tests.support import stage_of


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_mangled_input_is_read_rightly_or_refused_plainly(tmp_path, reader):
    outcome = fuzz.run(reader, tmp_path, 800)
    assert outcome.read and outcome.refused


def maze_with(**fields):
    stage = stage_of("1-1")
    document = json.loads(MazeFile(card=stage.card, level=stage.data).encode())
    return json.dumps({**document, "level": {**document["level"], **fields}}).encode()


def bomb():
    import base64

    stream = zlib.compressobj(1)
    return base64.b64encode(b"".join(stream.compress(bytes(2**24)) for _ in range(100)) + stream.flush()).decode()


OVERSIZED = {
    "bomb.json": lambda: maze_with(passages=bomb()),
    "vast.json": lambda: maze_with(size=[100_000, 100_000], passages=pack(b"")),
    "deep.json": lambda: b"[" * 100_000,
    "values.json": lambda: b'{"version":1,"kind":"maze","x":[' + b"0," * 15_000_000 + b"0]}",
    "long.txt": lambda: b"#" * 21_000_000,
    "ragged.txt": lambda: b"#" * 1_000_000 + b"\n#" * 100_000,
    "lines.txt": lambda: b"#\n" * 5_000_000,
    "long.toml": lambda: b"# " * 200_000,
    "dotted.toml": lambda: b"a." * 100_000 + b"a = 1",
    "vast.toml": lambda: b'name = "x"\ndifficulty = 1\nseed = 1\nsize = "99999x99999"\nmask = "#\\n#"',
}
CAPPED = """
import resource, sys
from pathlib import Path
from game.errors import ClewError
from game.storage.mask_files import read_mask
from game.storage.targets import file_stage
in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 300 * 2**20,) * 2)
for path in Path(sys.argv[1]).iterdir():
    try:
        (read_mask if path.suffix == ".png" else file_stage)(path)
    except ClewError as error:
        print(path.name, error)
"""


def write_oversized(folder):
    for name, make in OVERSIZED.items():
        (folder / name).write_bytes(make())
    Image.new("1", (12_000, 12_000)).save(folder / "bomb.png")


def test_input_past_the_limits_is_refused_under_a_memory_cap(tmp_path):
    write_oversized(tmp_path)
    done = subprocess.run([sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert {line.split()[0] for line in done.stdout.splitlines()} == {*OVERSIZED, "bomb.png"}
