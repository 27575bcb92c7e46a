"""The real command, in its own process, with keys from xdotool."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pypdfium2
import pytest

from game.arcade.descent.mode import DescentMode
from game.formats.levels.saving import save_stage
from game.formats.stage import Stage
from game.making.boards.board import Board, walls_of
from game.maze.shapes import make_shape
from game.play.targets import open_target
from game.storage.race_settings import RaceChoices
from game.storage.store import Store
from scripts.pilot import virtual_display
from tests.playing import walk
from tests.support import stage_of

ARROWS = "Right", "Down", "Left", "Up"
KEYS = [ARROWS[move] for move in stage_of("1-1").proof.best.moves]


@pytest.fixture
def start(display, clew_command, tmp_path, monkeypatch):
    """On a display of its own, where no other window can take the keys."""
    monkeypatch.setenv("DISPLAY", display)  # so that it is put back afterwards
    games = []

    def launch(command=clew_command):
        games.append(subprocess.Popen(command, cwd=tmp_path))
        xdotool("search", "--sync", "--onlyvisible", "--name", "^Clew", "mousemove", "--window", "%1", "1200", "400")
        return games[-1]

    with virtual_display("1280x720"):
        yield launch
        for game in games:
            game.kill()
            game.wait()


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, timeout=120)


def window():
    return subprocess.check_output(["xdotool", "search", "--onlyvisible", "--name", "^Clew"], text=True).split()[0]


def eventually(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def saved_runs(data):
    """What a launch would find now. It reads a copy, so that it can't disturb the game."""
    with tempfile.TemporaryDirectory() as folder:
        with suppress(OSError):  # There is no journal until the first save.
            shutil.copytree(data / "journal", Path(folder) / "journal")
        store = Store(Path(folder))
        saves = [save for player in store.saves.players() for save in store.saves.current(player)]
        runs = [store.saves.open(save.player, save.table)[1].run for save in saves]
        store.close()
        return runs


def saved_steps(data):
    return [run.steps for run in saved_runs(data)]


def test_play_kill_resume_win_and_find_the_score(start, clew_command, data, tmp_path):
    game = start()
    xdotool("key", "--delay", "0", "Return", *KEYS[:10])
    eventually(lambda: saved_steps(data) == [10])
    game.kill()
    game.wait()

    game = start()
    xdotool("key", "--delay", "15", "Return", *KEYS[10:])
    eventually((data / "scores.json").exists)
    (row,) = json.loads(subprocess.check_output([*clew_command, "scores", "--json"], cwd=tmp_path))
    assert (row["level"], row["player"], row["steps"], row["stars"]) == ("1-1", "Player", len(KEYS), 3)
    game.terminate()
    assert game.wait(60) == 0 and not saved_steps(data) and not (data / "clew.log").exists()


def test_two_players_share_the_keyboard_and_the_loser_earns_a_head_start(start, open_store, data):
    store = open_store()
    store.configure(race=RaceChoices(names=("Ann", "Ben"), course=stage_of("1-1").numbered_name))
    store.flush()
    start()
    xdotool("key", *["Down"] * 4, "Return", "Down", "Return", "Return")  # More to play, Two players, Race
    wasd = [{"Up": "w", "Left": "a", "Down": "s", "Right": "d"}[arrow] for arrow in KEYS]
    in_turn = [symbol for pair in zip(wasd, KEYS, strict=True) for symbol in pair]

    def race():  # keys count for nothing until the countdown is over
        xdotool("key", "--delay", "5", "r", "Delete", *in_turn[:-1], "space")
        return json.loads((data / "settings.json").read_bytes())["race_leads"]

    (lead,) = eventually(race)
    assert (lead["ahead"], lead["behind"]) == ("Ben", "Ann")
    assert not saved_steps(data) and not (data / "scores.json").exists()


def test_held_keys_undo_and_redo_all_the_way(start, clew_command, data):
    def cells():
        return [run.state.cell for run in saved_runs(data)]

    route = stage_of("1-1").proof.best.cells
    start([*clew_command, "play", "1-1"])
    xdotool("key", *KEYS[:8])
    eventually(lambda: cells() == [route[8]])
    for held, cell in (("z", route[0]), ("y", route[8])):
        xdotool("keydown", held)
        eventually(lambda cell=cell: cells() == [cell])
        xdotool("keyup", held)
    assert saved_steps(data) == [16]


def test_a_descent_survives_a_kill_and_goes_on_down_a_stair(start, open_store, data):
    store = open_store()
    playing = walk(DescentMode(store).begin("5"), 1)
    playing.save()
    store.flush()
    keys = [ARROWS[move] for move in playing.stage.proof.best.moves]

    game = start()
    xdotool("key", "--delay", "15", "Return", *keys[1:6])
    eventually(lambda: saved_steps(data) == [6])
    game.kill()
    game.wait()

    start()
    xdotool("key", "--delay", "15", "Return", *keys[6:])
    eventually(lambda: store.descents.read("5").cleared)
    assert store.descents.read("5").legs[0].used == len(keys)
    eventually(lambda: xdotool("key", "Return") or store.descents.read("5").open_leg)
    assert not (data / "clew.log").exists()


def test_draw_by_keys_and_mouse_kill_go_on_and_save(start, clew_command, open_store, data, tmp_path):
    path, store = tmp_path / "hall.toml", open_store()
    save_stage(path, Stage(Board.blank(make_shape("square", (7, 7))).level(), "Hall"))

    def drafted():
        return [set(walls_of(draft.board.board().maze)) for draft in store.drafts.all().values()]

    def saved():
        return set(walls_of(open_target(str(path)).level.maze))

    game = start([*clew_command, "edit", "hall.toml"])
    xdotool("key", "Down", "keydown", "space", "key", "Right", "Right", "keyup", "space")
    by_keys = {(0, 7), (1, 8), (2, 9)}
    eventually(lambda: drafted() == [by_keys])
    # The board's middle is at 628, 370, and a cell is 79 pixels. This is one leap along the top of the middle row.
    xdotool("mousemove", "--window", window(), "510", "331", "mousedown", "1")
    xdotool("mousemove_relative", "237", "0", "mouseup", "1")
    walls = by_keys | {(16, 23), (17, 24), (18, 25)}
    eventually(lambda: drafted() == [walls])
    game.kill()
    game.wait()
    assert not saved()

    start([*clew_command, "edit", "hall.toml"])
    eventually(lambda: xdotool("key", "ctrl+s") or saved() == walls)
    assert not (data / "clew.log").exists()


CRASHING = """
import sys, game.rules.run as runs, game.cli
act = runs.Run.act
runs.Run.act = lambda run, action: 1 / 0 if run.steps == 4 else act(run, action)
sys.argv = ["clew", "play", "1-1"]
game.cli.main()
"""
STOPPED_WHILE_RECOVERING = """
import signal, game.storage.crash_log as crash_log
log_crash = crash_log.log_crash
crash_log.log_crash = lambda error: signal.raise_signal(signal.SIGTERM) or log_crash(error)
"""


def test_an_unexpected_error_saves_the_game_and_writes_a_log(start, data):
    game = start([sys.executable, "-c", CRASHING])
    xdotool("key", *KEYS[:5])
    eventually(lambda: (data / "clew.log").exists() and saved_steps(data) == [4])
    game.terminate()
    assert game.wait(60) == 0 and "ZeroDivisionError" in (data / "clew.log").read_text()


def test_a_request_to_stop_outlasts_the_recovery_from_an_error(start, data):
    game = start([sys.executable, "-c", STOPPED_WHILE_RECOVERING + CRASHING])
    xdotool("key", *KEYS[:5])
    assert game.wait(120) == 0 and saved_steps(data) == [4]
    assert "ZeroDivisionError" in (data / "clew.log").read_text()


@pytest.mark.parametrize(
    ("setting", "words"), [({"DISPLAY": ""}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")]
)
def test_a_window_that_cant_open_says_what_to_do(display, clew_command, setting, words):
    done = subprocess.run(clew_command, env={**os.environ, **setting}, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and words in done.stderr and len(done.stderr.splitlines()) == 1


def test_a_lab_lesson_is_opened_typed_over_and_drawn_on(start, clew_command, open_store, data, tmp_path):
    (tmp_path / "row.txt").write_text("+--+--+--+--+\n|S         E|\n+--+--+--+--+\n")
    game = start([*clew_command, "lab", "1-2"])
    xdotool("key", "--delay", "100", "o", "r", "o", "w", "period", "t", "x", "t", "Return")

    def draw():  # keys count for nothing until the maze is there
        xdotool("key", "--delay", "100", "d", "Right", "space", "Left", "Tab")
        return open_store().kept.names()

    name, *_ = eventually(draw)
    document = open_store().kept.read(name)
    assert document.name == "Maze from the Lab" and document.stage().level.maze.cells == 4
    game.terminate()
    assert game.wait(60) == 0 and not (data / "clew.log").exists()


def test_the_lab_runs_own_code_in_another_process_and_again_when_it_is_saved(start, clew_command, data, tmp_path):
    code = "import os\n\ndef solve(maze):\n    open({!r}, 'w').write(str(os.getpid()))\n    yield maze.start\n"
    first, second = tmp_path / "first", tmp_path / "second"
    (tmp_path / "mine.py").write_text(code.format(str(first)))
    game = start([*clew_command, "lab", "mine.py"])
    assert int(eventually(lambda: first.exists() and first.read_text())) != game.pid
    (tmp_path / "mine.py").write_text(code.format(str(second)))
    eventually(second.exists)
    game.terminate()
    assert game.wait(60) == 0 and not (data / "clew.log").exists()


def test_printing_a_typed_count_opens_the_file(start, data, tmp_path, monkeypatch):
    viewer = tmp_path / "bin" / "xdg-open"
    viewer.parent.mkdir()
    viewer.write_text(
        '#!/bin/sh\nprintf %s "$LD_LIBRARY_PATH" > libraries\ncp "$1" opening.pdf && mv opening.pdf opened.pdf\n'
    )
    viewer.chmod(0o755)
    monkeypatch.setenv("PATH", f"{viewer.parent}{os.pathsep}{os.environ['PATH']}")
    start()
    xdotool("key", "--delay", "60", *["Tab"] * 6, "Return", *["Down"] * 3, "Return")  # Workshop, Print
    xdotool("key", "--delay", "60", *["Tab"] * 11, "Return", "3", "Return", *["Down"] * 7, "Return")
    eventually((tmp_path / "opened.pdf").exists)
    assert len(pypdfium2.PdfDocument(tmp_path / "opened.pdf")) == 3
    assert (data / "exports" / "worksheets-1-key.pdf").exists()
    # The viewer must not load a bundle's libraries. Arcade adds a folder too, but it holds only a Mac's.
    added = set((tmp_path / "libraries").read_text().split(":")) - set(os.environ.get("LD_LIBRARY_PATH", "").split(":"))
    assert not [library for folder in added for library in Path(folder).glob("*.so*")]


ASKS_FOR_TEXT = """
from pathlib import Path
from game.app.launch import launch

def ask(go):
    from game.shell.dialogs.questions import ask_for_text
    ask_for_text(go.menu, "Name", "", 40, lambda text: Path("typed").write_bytes(text.encode()))()

launch(True, ask)
"""


def test_an_input_method_makes_a_word_of_several_keys_and_it_can_be_cut_and_pasted(start, tmp_path, monkeypatch):
    """The method is X11's own, with one word in its table. As in pinyin, Enter only finishes the word."""
    (tmp_path / "words").write_text('<m> <g> <Return> : "迷宫"\n', "utf-8")
    for name, value in {"XCOMPOSEFILE": tmp_path / "words", "XMODIFIERS": "@im=local", "LC_ALL": "C.UTF-8"}.items():
        monkeypatch.setenv(name, str(value))
    start([sys.executable, "-c", ASKS_FOR_TEXT])
    xdotool("key", "A", "m", "g", "Return", "shift+Left", "shift+Left", "ctrl+x", "Home", "ctrl+v", "Return")
    typed = tmp_path / "typed"
    assert eventually(lambda: typed.exists() and typed.read_text("utf-8")) == "迷宫A"


def test_a_level_is_won_in_first_person_with_a_burst_of_keys(start, clew_command, tmp_path):
    (tmp_path / "hook.txt").write_text("#######\n#S    #\n##### #\n#E    #\n#######\n")
    start([*clew_command, "play", "hook.txt", "--first-person"])
    xdotool("key", "Up", "Up", "Right", "Up", "Right", "Up", "Up")

    def scores():
        return json.loads(subprocess.check_output([*clew_command, "scores", "--json"]))

    assert [(result["steps"], result["view"]) for result in eventually(scores)] == [(5, "first-person")]
