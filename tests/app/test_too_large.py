"""A maze too large to play is refused before any of it is unpacked or built, wherever it comes from."""

import tracemalloc
from contextlib import contextmanager

import pytest

from game.app.opening import starter_for
from game.custom.mode import CustomMode
from game.editor.opening import document_for_target
from game.errors import ClewError
from game.formats.codes import share_code
from game.formats.levels.board_data import BoardData
from game.formats.records import pack
from game.making.boards.board import Board
from game.making.recipes.recipe import Recipe
from game.maze.shapes import make_shape
from game.play.stages import custom_table
from game.play.targets import open_target
from game.rules.run import Run
from game.storage.results.records import Result
from game.storage.results.replays import ReplayFile
from game.storage.run_log import Log
from game.storage.stage_documents import MazeFile
from tests.playing import old_save
from tests.support import stage_of

SIZE = 2100, 2000
CELLS = SIZE[0] * SIZE[1]


@contextmanager
def refused_cheaply(words="4,000,000 cells"):
    tracemalloc.start()
    try:
        with pytest.raises(ClewError, match=words):
            yield
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < CELLS  # less than the byte for each cell that its walls take


def enlarged(level_data):
    return level_data.model_copy(update={"size": SIZE, "passages": pack(bytes(CELLS))})


def huge(document):
    return document.model_copy(update={"level": enlarged(document.level)})


@pytest.fixture
def documents():
    stage = stage_of("1-1")
    table, won = custom_table(stage), Run.replayed(stage.level, ((move, 0) for move in stage.proof.best.moves))
    return {
        "maze": huge(MazeFile.of(stage)),
        "save": huge(old_save(stage, Run(stage.level))),
        "replay": huge(ReplayFile.of(stage, result=Result.of("Player", stage, table, won), log=Log.capture(won)())),
    }


@pytest.fixture(params=["maze", "save", "replay", "code", "level file"])
def target(request, documents, tmp_path):
    if request.param == "code":
        return share_code.encode(Recipe(size=SIZE))
    if request.param == "level file":
        (tmp_path / "big.toml").write_text('name = "Big"\ndifficulty = 1\nseed = 1\nsize = "2100x2000"\n')
        return str(tmp_path / "big.toml")
    (tmp_path / "big.json").write_bytes(documents[request.param].with_checksum())
    return str(tmp_path / "big.json")


@pytest.mark.slow
def test_it_is_refused_for_play_and_the_editor_but_still_opens_for_export(target, open_store):
    store = open_store()
    with refused_cheaply():
        starter_for(target)
    with refused_cheaply():
        document_for_target(store, target)
    assert open_target(target).level.maze.cells == CELLS


def test_a_replay(documents):
    with refused_cheaply():
        documents["replay"].verified()


def test_a_save_among_the_players_own(documents, open_store, data):
    stage, path = stage_of("1-1"), data / "saves" / "player" / "big.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(documents["save"].with_checksum())
    store = open_store()
    with refused_cheaply():
        CustomMode(store).resume(custom_table(stage))
    assert store.saves.current(store.player)


def test_a_draft():
    draft = BoardData.of(Board.blank(make_shape("square", (5, 5))))
    draft = draft.model_copy(update={"maze": enlarged(draft.maze)})
    with refused_cheaply("cells"):
        draft.board()
