"""Feed mangled input to each reader. It must refuse plainly, or read something that holds together."""

import io
import json
import random
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from game.errors import ClewError, about
from game.formats.codes import share_code
from game.formats.importing.maze_files import read_text_maze
from game.formats.level_data import LevelData, fingerprint
from game.formats.levels.board_data import BoardData
from game.formats.levels.level_files import LevelFile
from game.formats.levels.saving import stage_bytes
from game.formats.maps.writer import write_text
from game.formats.masks.mask_files import read_mask
from game.formats.packs.pack import campaign
from game.formats.packs.sources import open_pack_source
from game.formats.stage import Stage
from game.making.boards.board import Board
from game.making.boards.resizing import resized, sides_of
from game.making.recipes.recipe import Recipe
from game.maze import analyse, generate, solve
from game.maze.outlines import outline
from game.play.stages import custom_stage, custom_table
from game.play.targets import file_stage
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.drafts import Draft, LevelDetails
from game.storage.journal.descents import Descent, Leg
from game.storage.results.records import Result
from game.storage.results.replays import ReplayFile
from game.storage.run_log import Log
from game.storage.store import Store

_VERSION_1 = Path(__file__).parents[2] / "tests" / "storage" / "version-1" / "data"
_SCRAPS = [
    *(bytes([byte]) for byte in b"#SEGse+-|o .\n\r\t\"'[]{},=019$aA*MP^\0\xff"),
    b"\xef\xbb\xbf",
    b"-1",
    b"1e999",
    b"nan",
]
_VALUES: list[Any] = [None, True, -1, 0, 1, 7, 2**31, 2**70, 0.5, "", "x", "\x1b[2J", [], [0], [[]], {}, {"x": 1}]
_OTHER_MAZES = (
    "3 4\n0 0\n2 3\n0,1,0,0\n0,0,0,1\n1,1,0,0\n",
    "maze = [['S', '#', ' '],\n [' ', ' ', 'E']]",
    "%%%%%%\n%P G.%\n%%%%%%\n",
    "type octile\nmap\n@..@\n.T..\n@@..\n",
    " _____\n|_  | |\n|_____|\n",
    "┌───┬─┐\n│A  │ │\n├─╴ ╵ │\n│    B│\n└─────┘\n",
    "▓▓▓▓▓▓▓▓\n      ▓▓\n▓▓▓▓  ▓▓\n",
    "█▀▀▀█▀█\n█▀▀ ▀ █\n▀▀▀▀▀▀▀\n",
)
_CELL_BY_CELL = (
    b"D3B\n946\nC57\n\n0,0\n2,2\n",
    b"[[13, 3, 11], [9, 4, 6], [12, 5, 7]]",
    b'[[{"walls": ["N", "S", "W"]}, {"walls": ["N", "E"]}], [{"walls": ["N", "S", "W"]}, {"walls": ["E", "S"]}]]',
    b"3x5# .SE\n#####\n#S E#\n#####\n",
)
_POSTS = b"+--+--+--+\n|S    |  |\n+--+  +  +\n|      E |\n+--+--+--+\n"
_MAP = b'name = "Map"\nmechanics = ["fog"]\nmap = """\n#########\n#S.a1#1E#\n#.*A>.P##\n#.$~=%P#M\n#########\n"""\n'
_RECIPE = b'name = "Grown"\ndifficulty = 3\nseed = 7\nsize = "7x5"\nbraid = 0.3\nmechanics = ["keys", "treasure"]\n'


class Outcome(NamedTuple):
    read: int
    refused: int
    slowest: float  # seconds


def mangle(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.choice((1, 1, 2, 5))):
        at, length = chance.randrange(len(data) + 1), chance.choice((0, 1, 1, 1, 3, 20))
        other = chance.randrange(len(data) + 1)
        scrap = chance.choice(
            (b"", chance.choice(_SCRAPS), chance.choice(_SCRAPS), chance.randbytes(1), data[other : other + length])
        )
        data = data[:at] + scrap + data[at + length :]
    return data[: chance.randrange(len(data) + 1)] if chance.random() < 0.03 else data


def mangle_json(data: bytes, chance: random.Random) -> bytes:
    """Mostly a change of one value, which gets past the parser to the checks behind it."""
    if chance.random() < 0.25:
        return mangle(data, chance)
    holder = root = json.loads(data)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        value = holder[key]
        if not (isinstance(value, dict | list) and value) or chance.random() < 0.08:
            break
        holder = value
    nearby = (
        value + chance.randint(-3, 3)
        if isinstance(value, int)
        else mangle(str(value).encode(), chance).decode("latin-1")
    )
    holder[key] = nearby if chance.random() < 0.6 else chance.choice(_VALUES)
    return json.dumps(root).encode()


@cache
def _stages() -> list[Stage]:
    return [file.stage() for file in campaign().files if file.label.endswith("-2")]


def _played(stage: Stage, share: float) -> Run:
    moves = stage.proof.best.moves
    return Run.replayed(stage.level, ((move, 200 * n) for n, move in enumerate(moves[: int(len(moves) * share)])))


def _replay(stage: Stage) -> bytes:
    run = _played(stage, 1)
    result = Result.of("Ada", stage, custom_table(stage), run)
    return ReplayFile.of(stage, result=result, log=Log.capture(run)()).encode()


def _journal(stage: Stage) -> bytes:
    """A journal with every kind of record, as a JSON list of its lines, so that values in it can be mangled."""
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.saves.save("Ada", stage, custom_table(stage), Attempt(_played(stage, 0.5)))
        store.hints.owe("Ada", stage.fingerprint, 2)
        store.moves.note("Ada", stage.fingerprint, "session", 7)
        depths = {1: Leg(stair="steep", walked={"session": 7})}
        store.descents.add(Descent(seed="5", player="Ada", began=datetime.now(UTC), ball=100, depths=depths))
        store.close()
        lines = next(Path(folder).glob("journal/*.jsonl")).read_bytes().splitlines()
    return b"[%b]" % b",".join(lines)


def _draft(stage: Stage) -> bytes:
    """Of a board that has shrunk, so that it has offcuts."""
    board = Board.of(stage.level)
    shrunk = resized(board, sides_of(board)[0], -1)
    return Draft(words=LevelDetails(), board=BoardData.of(shrunk), changed=1).encode()


def _released(pattern: str) -> list[bytes]:
    """Files in format 1, which come in through the migration."""
    return [path.read_bytes() for path in sorted(_VERSION_1.glob(pattern))]


def _picture(kind: str) -> bytes:
    data = io.BytesIO()
    Image.fromarray(~outline("heart")[::8, ::8]).convert("L").save(data, kind)
    return data.getvalue()


def _pixel_maze(kind: str) -> bytes:
    data = io.BytesIO()
    Image.fromarray(generate(size=(5, 3), seed=1).to_array().repeat(2, 0).repeat(2, 1) == 0).convert("RGB").save(
        data, kind
    )
    return data.getvalue()


def _drawn_maze(kind: str) -> bytes:
    """Thin walls, scaled smoothly, as in a picture from the web."""
    walls, data = generate(size=(5, 3), seed=1).to_array() == 1, io.BytesIO()
    walls[0, 1] = walls[-1, -2] = False
    heights, widths = (np.resize([2, 12], side) for side in walls.shape)
    image = Image.fromarray(np.pad(~walls.repeat(heights, 0).repeat(widths, 1), 9, constant_values=True)).convert("L")
    image.resize((103, 68), Image.Resampling.LANCZOS).save(data, kind)
    return data.getvalue()


def _read_text(path: Path) -> None:
    maze = file_stage(path).level.maze
    assert solve(read_text_maze(write_text(maze).decode()).level.maze).steps == solve(maze).steps is not None


def _read_level(path: Path) -> None:
    with about(path):
        file = LevelFile.read(path)
        assert file.digest
        spec = file.spec
        if spec.map or (spec.size and spec.size[0] * spec.size[1] * spec.floors < 200):  # larger ones only take longer
            stage = custom_stage("", file.build()[1])
            assert fingerprint(LevelData.of(stage.level).level()) == fingerprint(stage.level)
            saved = LevelFile.of(path, stage_bytes(stage, path).decode("utf-8-sig"))
            assert fingerprint(saved.build()[1]) == stage.fingerprint
            assert _played(stage, 1).is_won


def _with_checksum(record: Any) -> bytes:
    """A right checksum lets a mangled line reach the checks behind it."""
    if not isinstance(record, dict):
        return json.dumps(record).encode()
    body = json.dumps({name: value for name, value in record.items() if name != "checksum"}).encode()[:-1]
    return b'%b,"checksum":"%08x"}' % (body, zlib.crc32(body))


def _open_everything(name: str, data: bytes) -> None:
    """Open a data folder that holds only this file, and then all the play in progress that it finds."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.parent.mkdir(parents=True)
        path.write_bytes(data)
        store = Store(Path(folder))
        try:
            assert all(descent.left >= 0 for descent in store.descents.all())
            for player in store.saves.players():
                for save in store.saves.current(player):
                    stage, attempt = store.saves.open(player, save.table)
                    level, state = stage.level, attempt.run.state
                    assert all(0 <= marker.cell < level.maze.cells for marker in level.markers(state))
        finally:
            assert store.close()
        if store.notices:
            raise ClewError(store.notices[0])


def _read_journal(path: Path) -> None:
    try:
        data = b"\n".join(map(_with_checksum, json.loads(path.read_bytes())))
    except (ValueError, TypeError):
        data = path.read_bytes()[1:-1].replace(b'},{"version"', b'}\n{"version"')
    _open_everything("journal/fuzz.jsonl", data + b"\n")


def _read_old_save(path: Path) -> None:
    _open_everything("saves/player/fuzz.json", path.read_bytes())


def _old_saves() -> list[bytes]:
    version_2 = sorted(_VERSION_1.parents[1].glob("version-2/data/saves/*/*.json"))
    saves = map(json.loads, [*_released("saves/*/*.json"), *(path.read_bytes() for path in version_2)])
    return [json.dumps({name: save[name] for name in save if name != "checksum"}).encode() for save in saves]


def _read_replay(path: Path) -> None:
    replay = ReplayFile.decode(path.read_bytes())
    stage = replay.verified()
    assert replay.log.played(stage.level).cost == replay.result.cost >= stage.proof.par


def _read_draft(path: Path) -> None:
    opened = Draft.decode(path.read_bytes()).board.board()
    for board in (opened, resized(opened, sides_of(opened)[0], 1)):
        board.maze.check_passages()
        assert all(0 <= marker.cell < board.maze.cells for marker in board.markers)


def _read_code(path: Path) -> None:
    text = path.read_bytes().decode("latin-1")
    if len(text) % 2:  # half get a right check, to reach what is behind it
        body = share_code._normalized(text)[:-4]
        text = body + share_code._checksum(body)
    shared = share_code.read(text)
    if isinstance(shared, Recipe):
        assert share_code.read(share_code.encode(shared)) == shared
    else:
        assert fingerprint(LevelData.of(shared).level()) == fingerprint(shared)
        assert all(0 <= marker.cell < shared.maze.cells for marker in shared.markers(shared.begin()))


def _zip(method: int) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in {"pack.toml": b'order = ["1"]', "1.toml": _MAP, "ö.toml": _RECIPE}.items():
            archive.writestr(zipfile.ZipInfo(f"mine/{name}"), content, method)
    return data.getvalue()


def _read_zip(path: Path) -> None:
    with open_pack_source(path) as bundle:
        assert {file.name for pack in bundle.packs for file in pack.files} <= {"Map", "Grown"}
        assert all(problem.startswith(str(path)) for problem in bundle.problems)


def _read_mask(path: Path) -> None:
    named = path.replace(path.with_suffix(".txt" if path.read_bytes()[:1] in b" #." else ".png"))
    maze = generate(size=12, mask=read_mask(named))
    assert (analyse(maze).distances >= 0).all()


READERS: dict[str, tuple[str, Callable[[], list[bytes]], Callable[[Path], None]]] = {
    "text mazes": (
        ".txt",
        lambda: [write_text(generate(size=(5, 3))), _POSTS, b"######\n#S.#.#\n#...E#\n######"],
        _read_text,
    ),
    "other mazes": (".txt", lambda: [text.encode() for text in _OTHER_MAZES], _read_text),
    "pixel mazes": (".png", lambda: [_pixel_maze(kind) for kind in ("PNG", "BMP", "PPM")], _read_text),
    "cell by cell": (".txt", lambda: list(_CELL_BY_CELL), _read_text),
    "drawn mazes": (".png", lambda: [_drawn_maze(kind) for kind in ("JPEG", "BMP", "PPM")], _read_text),
    "levels": (
        ".toml",
        lambda: [_MAP, _RECIPE, *(campaign().files[n].path.read_bytes() for n in (1, 6, 18, 30))],
        _read_level,
    ),
    "journals": (".json", lambda: [*map(_journal, _stages())], _read_journal),
    "old saves": (".json", _old_saves, _read_old_save),
    "replays": (".json", lambda: [*map(_replay, _stages()), *_released("replays/*.json")], _read_replay),
    "drafts": (".json", lambda: [*map(_draft, _stages())], _read_draft),
    "share codes": (
        "",
        lambda: (
            [stage.code.encode() for stage in _stages() if stage.code]
            + [file.stage().code.encode() for file in campaign().files if file.spec.map or file.spec.layout]
            + [share_code.encode(Recipe(size=(4, 4), mask=b"\xff\xf0")).encode()]
        ),
        _read_code,
    ),
    "zips": (".zip", lambda: [_zip(zipfile.ZIP_STORED), _zip(zipfile.ZIP_DEFLATED)], _read_zip),
    "masks": (
        ".mask",
        lambda: [b" ##  ##\n########\n ######\n   ##\n", *map(_picture, ("PNG", "GIF", "BMP", "JPEG"))],
        _read_mask,
    ),
}


def run(reader: str, folder: Path, count: int, seed: int = 1) -> Outcome:
    suffix, samples, read = READERS[reader]
    chance, path, originals = random.Random(seed), folder / f"input{suffix}", samples()
    for original in originals:  # these must be read, which also compiles the kernels
        path.write_bytes(original + b" " * (len(original) % 2) * (not suffix))
        read(path)
    refused, slowest = 0, 0.0
    for _ in range(count):
        data = (mangle_json if suffix == ".json" else mangle)(chance.choice(originals), chance)
        path.write_bytes(data)
        start = time.perf_counter()
        try:
            read(path)
        except ClewError as error:
            assert str(error)
            refused += 1
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
        slowest = max(slowest, time.perf_counter() - start)
    return Outcome(count - refused, refused, slowest)
