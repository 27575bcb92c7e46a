"""Random input across every view, and a count of what loading levels leaves behind."""

import gc
import random
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from game.resources import ASSETS
from scripts.pilot import Pilot

_DOUBTFUL_MAZE = Path(__file__).parents[1] / "doubtful-maze.txt"
_PACK = Path(__file__).parents[2] / "tests" / "storage" / "version-1-family" / "data" / "packs" / "mine"


class Usage(NamedTuple):
    megabytes: int
    gl_objects: int
    handlers: int


def usage(pilot: Pilot) -> Usage:
    pilot.play("1-1")
    pilot.store.flush()
    gc.collect()
    pilot.window.ctx.gc()
    stats = pilot.window.ctx.stats
    counts = (getattr(stats, kind) for kind in ("texture", "framebuffer", "buffer", "program", "vertex_array"))
    resident = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1024
    return Usage(resident, sum(made - freed for made, freed in counts), sum(map(len, pilot.window._event_stack)))


def load_levels(pilot: Pilot, count: int, stride: int = 1) -> tuple[Usage, Usage]:
    """What is in use after one pass has filled the caches, and after `count` more loads."""
    levels = [file.label for file in campaign().files][::stride]
    readings = []
    for loads in (len(levels), count):
        for load in range(loads):
            pilot.play(levels[load % len(levels)])
            pilot.window.flip()
        readings.append(usage(pilot))
    return readings[0], readings[1]


def _walk_out(pilot: Pilot) -> None:
    """Until a move doesn't go as planned, as when a descent's thread runs out."""
    view = pilot.view
    view.let_go()
    route = view.stage.proof.search.best(view.run.state)
    for move in route.moves if route else []:
        expected = view.run.level.advance(view.run.state, move).state
        pilot.walk([move])
        if pilot.view is not view or view.run.state != expected:
            return


def _act(pilot: Pilot, chance: random.Random) -> None:
    from arcade import key

    window, roll = pilot.window, chance.random()
    x, y = chance.randrange(-5, window.width + 5), chance.randrange(-5, window.height + 5)
    arrows = [key.UP, key.DOWN, key.LEFT, key.RIGHT]
    others = [
        key.ENTER,
        key.ENTER,
        key.ESCAPE,
        key.TAB,
        key.SPACE,
        key.END,
        key.PAGEUP,
        key.PAGEDOWN,
        key.PLUS,
        key.MINUS,
    ]
    symbol = chance.choice(chance.choice((arrows, others, list(b"wasdhzrmfb1234vxqecpny67890"))))
    if roll < 0.4:
        pilot.tap(symbol, modifiers=chance.choice((0, 0, 0, key.MOD_SHIFT)))
    elif roll < 0.5:
        pilot.send(chance.choice(("on_key_press", "on_key_release")), symbol, 0)
    elif roll < 0.62 and pilot.view.ui.all:
        across, down = chance.choice(pilot.view.ui.all).rect.scaled(window.ui_canvas.scale).centre
        pilot.click_at(round(across), round(window.height - down))
    elif roll < 0.76:
        pilot.send(chance.choice(("on_mouse_press", "on_mouse_release")), x, y, chance.choice((1, 1, 4)), 0)
    elif roll < 0.86:
        pilot.send(*chance.choice((("on_mouse_drag", x, y, 3, 3, 1, 0), ("on_mouse_motion", x, y, 1, 1))))
    elif roll < 0.89:
        pilot.send("on_mouse_scroll", x, y, 0, chance.choice((-9, -1, 1, 9)))
    elif roll < 0.91:
        pilot.send("on_text", chance.choice("aZ9 -/Жλ漢שعकि\u0301\u200d\r\x1b"))
    elif roll < 0.92:
        motions = [motion for name, motion in vars(key).items() if name.startswith("MOTION_")]
        pilot.send(chance.choice(("on_text_motion", "on_text_motion_select")), chance.choice(motions))
    elif roll < 0.96:
        window.gamepads.on_button_press(None, chance.choice(("a", "b", "x", "y", "start", "back", "leftshoulder")))
    elif roll < 0.97:
        pilot.send(chance.choice(("on_deactivate", "on_activate")))
    elif roll < 0.973:
        pilot.resize(*chance.choice(((480, 320), (800, 600), (1280, 720), (500, 900), (1500, 330))))
    elif roll < 0.98:  # chance alone would seldom finish a level, or reach the later ones
        if (
            pilot.view_name == "PlayView"
            and not pilot.view.playthrough.result
            and pilot.view.run.level.maze.cells < 2000
        ):
            _walk_out(pilot)
            pilot.store.flush()
            pilot.wait(1, 0.1)
        else:
            file = chance.choice([*campaign().files, *campaign().files[-1:] * 5])
            chance.choice(
                (pilot.go.home, pilot.go.home, partial(pilot.go.play, partial(CampaignMode(pilot.store).play, file)))
            )()
    elif roll < 0.983:
        pilot.send("on_file_drop", x, y, [str(chance.choice((_PACK, _PACK, _DOUBTFUL_MAZE, ASSETS / "icon.png")))])
    elif roll < 0.985:
        pilot.go.edit(chance.choice((None, *(file.stage() for file in campaign().files[:3]))))
    else:
        pilot.wait(step=chance.choice((0.1, 5)))


def run(pilot: Pilot, count: int, seed: int = 1) -> Counter[str]:
    """Returns how many events each view got."""
    chance, reached = random.Random(seed), Counter[str]()
    with (
        patch.object(pilot.window, "close"),
        patch("game.shell.window.show_in_file_manager"),
        patch("game.printing.views.saving.open_pdf"),
    ):
        pilot.start_over(pilot.store.folder)
        for event in range(count):
            reached[pilot.view_name] += 1
            _act(pilot, chance)
            pilot.wait()
            if pilot.view_name == "LoadingView" and chance.random() < 0.5:
                pilot.until(lambda: pilot.view_name != "LoadingView")
            if event % 6 == 0:
                pilot.draw()  # a frame from the middle of an animation
    return reached
