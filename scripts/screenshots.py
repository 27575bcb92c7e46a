"""Make the README's pictures: python -m scripts.screenshots

With a folder and a size, take every view and chapter instead: python -m scripts.screenshots out 800x600
A language may follow, such as zh_CN, or pseudo for a made-up one with longer words.
"""

import math
import os
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from game.arcade.descent.mode import DescentMode
from game.campaign.mode import CampaignMode
from game.formats.catalogues import ENGLISH_CODE, translations
from game.formats.codes import share_code
from game.formats.packs.pack import campaign
from game.lab.opened_maze import open_in_lab
from game.language import set_language, tr
from game.making.recipes.recipe import Recipe
from game.maze.shapes import parse_size
from game.play.playthrough import Playthrough
from game.play.stages import custom_table, recipe_stage
from game.play.targets import open_target
from game.race.race import COUNTDOWN
from game.rules.mechanic import Layer
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.journal.arcade_runs import DEFAULT_CHOICES
from scripts.pilot import SUBMENUS, Pilot, virtual_display
from scripts.pseudo_language import PseudoLanguage

DOCS = Path(__file__).parent.parent / "docs" / "images"
DOUBTFUL_MAZE = Path(__file__).with_name("doubtful-maze.txt")
HUNTED = share_code.encode(Recipe(size=(8, 6), seed=3, braid=60, mechanics=(("minotaur", 0),)))
WOVEN = share_code.encode(Recipe(size=(16, 10), seed=4, weave=70))
INSIDE = (
    *(("garden", "square"), ("keep", "square"), ("marsh", "hex"), ("catacombs", "square")),
    *(("crystal", "triangle"), ("tower", "square"), ("clockwork", "polar"), ("labyrinth", "square")),
)
GALLERY = ("chase", "woven", "arcade-run", "first-person-tower", "first-person-labyrinth", "mazes")
MENUS = (
    "Mazes",
    "Arcade",
    *SUBMENUS,
    "Custom",
    "Print",
    "Saved",
    "High",
    "Level packs",
    "Enter a code",
    "Players",
    "Settings",
    "Help",
)


def play_part(pilot: Pilot, level: str, share: float = 0.6) -> None:
    """A simulated player takes the best route, but for a look into each short dead end."""
    pilot.play(level)
    run, moves = pilot.view.run, pilot.view.stage.proof.search.best(pilot.view.run.state).moves
    maze, marked = run.level.maze, {m.cell for m in run.level.markers(run.state) if m.layer != Layer.GROUND}
    is_safe_to_stray = not run.level.is_timed and not pilot.view.stage.proof.is_puzzle
    for move in moves[: int(len(moves) * share)]:
        cell = run.state.cell
        for side in maze.open_sides(cell) if is_safe_to_stray and run.steps % 3 == 0 else ():
            beyond = maze.cross(cell, side)
            if len(maze.open_sides(beyond)) == 1 and not run.visits[beyond] and beyond not in {*marked, *maze.exits}:
                pilot.walk([side, maze.grid.back(cell, side)])
        pilot.walk([move])
        pilot.wait(0.4, 0.1)
    pilot.settle(1)


def look_back_from_inside(pilot: Pilot, world: str, shape: str) -> None:
    """Stand at the end of the route's straightest stretch, and look back along the thread."""
    stage = replace(recipe_stage(Recipe(shape, (9, 9), seed=6)), theme=world, view="first-person")
    best, grid, run = stage.proof.best, stage.level.maze.grid, Run(stage.level)
    points = [grid.centre(cell) for cell in best.cells]
    steps = max(range(6, len(best.moves)), key=lambda step: math.dist(points[step], points[step - 4]))
    for move in best.moves[:steps]:
        run.act(move)
    pilot.go.play(lambda: Playthrough(pilot.store, stage, custom_table(stage), Attempt(run)))
    pilot.settle()
    pilot.view.scene.face(grid.offset(run.state.cell, grid.side_towards(run.state.cell, run.thread[-2])))
    pilot.settle(0.6)


def tour(pilot: Pilot, is_brief: bool = False) -> Iterator[str]:
    """Stops at each thing worth a picture, and names it. A brief one has every view, but few levels."""
    from arcade import key

    pilot.store.configure(player="Ada", ghost=False)
    for level in ("1-1",) if is_brief else ("1-1", "1-2", "1-3", "1-4", "1-5", "2-1", "2-2"):
        play_part(pilot, level, 0.9)
        pilot.win()
    yield "results"
    pilot.click("More")
    pilot.settle()
    yield "result-details"
    pilot.click("Race the solvers")
    yield from lab(pilot, "lab-you", 1)
    pilot.play("6-7")
    pilot.settle()
    yield "puzzle-floors"
    pilot.play("1-9")
    pilot.win()
    yield "patch"
    pilot.go.campaign_map(campaign().find("1-9"))
    pilot.settle()
    pilot.click("Tapestry")
    pilot.until(lambda: not pilot.view.tapestry_panel.is_animating)
    pilot.settle()
    yield "tapestry"
    pilot.go.watch(pilot.store.results.replay(pilot.store.results.all[0 if is_brief else -2]))
    pilot.settle(6)
    yield "replay"
    for chapter in () if is_brief else range(1, len(campaign().spec.chapters) + 1):
        for level in (f"{chapter}-4", f"{chapter}-8", f"{chapter}-9"):
            play_part(pilot, level)
            yield level
    play_part(pilot, "1-10", 0.75)
    yield "1-10"
    play_part(pilot, HUNTED, 0.2)
    pilot.tap(key.H)
    pilot.until(lambda: not pilot.view.playthrough.is_thinking)
    yield "hint"
    while not pilot.view.run.state.caught:
        run = pilot.view.run
        lair = next(marker.cell for marker in run.level.markers(run.state) if marker.kind == "minotaur")
        away = run.level.maze.distances(lair)
        pilot.walk(
            [
                min(
                    run.level.maze.open_sides(run.state.cell),
                    key=lambda s: away[run.level.maze.cross(run.state.cell, s)],
                )
            ]
        )
    pilot.settle(2)
    yield "caught"
    pilot.tap(key.ESCAPE)
    pilot.settle()
    yield "pause"
    pilot.click("Rules")
    pilot.settle(2)
    yield "level-rules"
    pilot.play(next(file for file in campaign().files if file.spec.map and file.is_slack_side_room).label)
    yield "slack-side-room"
    yield from chase(pilot)
    pilot.play(campaign().on_road("puzzles")[-1].label)
    pilot.win()
    pilot.click("Step outside")
    pilot.until(lambda: pilot.view.story_player.time > 4.8)
    yield "story"
    pilot.tap(key.SPACE)
    pilot.settle(8)
    yield "ending"
    pilot.go.begin_arcade_run(DEFAULT_CHOICES, 7)
    pilot.settle(1.1)
    game = pilot.view.game
    for _ in range(5):
        pilot.until(lambda: not game.is_between_mazes)
        pilot.wait(1.2, 0.1)
        pilot.walk(game.maze.stage.proof.best.moves)
    pilot.wait(0.15, 0.05)
    pilot.draw()
    yield "arcade-run"
    pilot.tap(key.ESCAPE)
    pilot.settle()
    yield "arcade-pause"
    pilot.click("End this run")
    pilot.settle(1)
    yield "arcade-end"
    pilot.go.play(lambda: DescentMode(pilot.store).begin("5"))
    pilot.settle(1.1)
    pilot.win()
    pilot.click("On to the stairs")
    pilot.settle()
    yield "stairs"
    DescentMode(pilot.store).give_up("5")
    pilot.go.descent("5")
    pilot.settle()
    yield "descent-end"
    pilot.window.configure(high_contrast=True)
    play_part(pilot, "7-9")
    yield "high-contrast"
    pilot.window.configure(high_contrast=False)
    pilot.play("6-6")
    pilot.tap(key.M)
    yield "map"
    pilot.go.play(lambda: CampaignMode(pilot.store).play(campaign().files[0]).begin_inside())
    pilot.settle()
    yield "first-person-keys"
    pilot.view.playthrough.meet(["first-person"])
    for world, shape in INSIDE[:1] if is_brief else INSIDE:
        look_back_from_inside(pilot, world, shape)
        yield f"first-person-{world}"
    pilot.go.home()
    pilot.until(lambda: pilot.window.backdrop._surface)
    pilot.settle()
    yield "menu"
    for label in MENUS:
        pilot.click(label)
        pilot.settle()
        pilot.until(lambda: not any(tr(word) in pilot.words() for word in ("Building…", "Drawing…")))
        pilot.settle()
        yield label.split()[0].lower()
        pilot.go.home()
    pilot.click("Settings")
    pilot.click("Change the keys")
    pilot.settle()
    yield "keys"
    pilot.go.home()
    pilot.click("Help")
    pilot.click("Controls")
    pilot.settle()
    yield "rules"
    pilot.go.home()
    pilot.click("Custom")
    pilot.click("A puzzle instead")
    pilot.settle()
    yield "custom-puzzle"
    pilot.go.home()
    pilot.click("High scores")
    pilot.settle()
    pilot.click("Maze road")
    pilot.settle()
    yield "leaderboard"
    pilot.click("Back")
    pilot.click("All levels")
    pilot.settle()
    yield "all-levels"
    pilot.go.scores(pilot.store.results.all[0].table)
    pilot.settle()
    yield "table"
    pilot.play(WOVEN)
    pilot.walk(pilot.view.stage.proof.search.best().moves[:60])
    pilot.settle()
    yield "woven"
    pilot.go.home()
    yield from printing(pilot)
    pilot.go.open_file(DOUBTFUL_MAZE)
    pilot.settle()
    yield "doubt"
    pilot.go.home()
    yield from packs(pilot)
    yield from editor(pilot)
    yield from two_players(pilot)
    pilot.click("The Lab")
    pilot.view.form.change(seed=7)
    yield from lab(pilot, "lab", 0.55)
    pilot.view.setup.set_lanes(4)
    yield from lab(pilot, "lab-race", 0.45)
    pilot.view.setup.set_lanes(1)
    pilot.view.setup.pick(0, "kruskal")
    yield from lab(pilot, "lab-kruskal", 0.4)
    pilot.click("Lessons")
    pilot.settle()
    yield "lab-lessons"
    pilot.click("Dijkstra in the mud")
    yield from lab(pilot, "lab-lesson", 1)
    pilot.go.lab(open_in_lab("8-3"))
    pilot.view.setup.pick(0, "astar")
    yield from lab(pilot, "lab-opened-level", 0.5)
    pilot.click("Draw")
    yield from lab(pilot, "lab-drawing", 1)
    pilot.go.lab()
    pilot.view.form.change(seed=3, braid=100)
    pilot.click("New algorithm")
    pilot.click("OK")
    pilot.view.setup.set_lanes(2)
    yield from lab(pilot, "lab-own", 1)


def chase(pilot: Pilot) -> Iterator[str]:
    from arcade import key

    pilot.play(share_code.encode(Recipe(size=(22, 13), seed=5, braid=15, mechanics=(("chase", 0),))))
    moves = pilot.view.stage.proof.best.moves
    pilot.walk(moves[:12])
    pilot.tap(key.SPACE)
    pilot.walk(moves[12:14])
    pilot.settle(9)
    yield "chase"
    pilot.settle(8)
    yield "chase-caught"


def printing(pilot: Pilot) -> Iterator[str]:
    with patch("game.printing.views.saving.open_pdf"):
        for name, labels in {
            "print-outlines": ("Print", "Outline"),
            "print-book": ("Plain", "Maze book", "Paper and layout"),
            "print-cover": ("Book", "A wrap-around cover"),
            "print-single": ("One maze", "Mazes"),
            "print-levels": ("Puzzle book", "Levels"),
            "print-puzzles": ("Chapter 2",),
            "print-ready": ("Worksheets", "Save as PDF"),
        }.items():
            for label in labels:
                pilot.click(label)
            pilot.until(lambda: pilot.view_name != "SavingView" and tr("Drawing…") not in pilot.words())
            pilot.settle()
            yield name
    pilot.go.home()


def packs(pilot: Pilot) -> Iterator[str]:
    pilot.go.install([campaign().folder])
    pilot.settle()
    yield "pack"
    for name, labels in {
        "pack-edit": ("Edit pack", "Move down"),
        "pack-theme": ("Theme",),
        "pack-removed": ("Marsh", "Remove", "Removed"),
    }.items():
        for label in labels:
            pilot.click(label)
        pilot.settle()
        yield name
    pilot.go.home()


def editor(pilot: Pilot) -> Iterator[str]:
    from arcade import key

    pilot.go.edit(open_target(HUNTED))
    pilot.settle()
    pilot.click("Keys")
    for symbol in (key.B, key.DOWN, key.DOWN):
        pilot.tap(symbol)
    pilot.until(lambda: pilot.view.solver_panel.route and not pilot.view.solver_panel.is_busy)
    yield "editor"
    pilot.click("Make it harder")
    pilot.until(lambda: not pilot.view.is_searching)
    pilot.settle()
    yield "editor-harder"
    pilot.click("Back")
    for name, labels in {
        "editor-size": ("Size",),
        "editor-story": ("Words", "Story"),
        "editor-save": ("Done", "Save"),
        "editor-trial": ("Back", "Play"),
        "editor-drafts": ("Back to editing", "New or open"),
    }.items():
        for label in labels:
            pilot.click(label)
        pilot.settle(1)
        yield name
    pilot.go.edit(open_target(HUNTED))
    pilot.settle()
    board = pilot.view.document.board
    way_out = board.maze.exits[0]
    pilot.view.document.change(board.with_walls([(way_out, cell) for cell in board.maze.beyond(way_out)], True))
    pilot.until(lambda: pilot.view.solver_panel.is_unwinnable)
    pilot.settle()
    pilot.click("Make it winnable")
    pilot.until(lambda: not pilot.view.is_searching)
    pilot.settle()
    yield "editor-winnable"
    pilot.go.home()


def two_players(pilot: Pilot) -> Iterator[str]:
    pilot.click("Two players")
    pilot.settle()
    yield "two-players"
    pilot.click("Race")
    pilot.settle(COUNTDOWN + 0.1)
    moves = pilot.view.race.stage.proof.best.moves
    half = len(moves) // 2
    pilot.race(0, moves[: half // 2])
    pilot.race(1, moves[:half])
    pilot.settle(9)
    yield "race"
    pilot.race(1, moves[half:])
    pilot.settle(4)
    pilot.race(0, moves[half // 2 :])
    pilot.settle(2)
    yield "verdict"
    pilot.go.home()


def lab(pilot: Pilot, name: str, share: float) -> Iterator[str]:
    setup = pilot.view.setup
    pilot.until(lambda: not setup.pending.is_busy)
    setup.experiment.seek(setup.experiment.steps * share)
    pilot.settle()
    yield name


def animate(pilot: Pilot, level: str) -> None:
    pilot.resize(800, 450)
    pilot.store.saves.delete_all(pilot.store.player)
    pilot.know_every_rule()
    pilot.play(level)
    frames = []
    for move in pilot.view.stage.proof.best.moves:
        pilot.walk([move])
        for _ in range(3):
            pilot.wait(1 / 16, 1 / 16)
            frames.append(pilot.picture())
    palette = frames[len(frames) // 2].quantize(200)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(DOCS / "play.gif", save_all=True, append_images=frames[1:], duration=70, loop=0)


def in_the_editor(pilot: Pilot, level: str) -> Image.Image:
    pilot.go.edit(open_target(level))
    pilot.settle()
    pilot.click("Best route")
    pilot.until(lambda: pilot.view.solver_panel.route and not pilot.view.solver_panel.is_busy)
    pilot.settle()
    return pilot.picture()


def main(folder: str = "", size: str = "1280x720", language: str = ENGLISH_CODE) -> None:
    set_language(PseudoLanguage() if language == "pseudo" else translations(language))
    Path(folder).mkdir(parents=True, exist_ok=True)
    with virtual_display(), tempfile.TemporaryDirectory() as data:
        os.environ["CLEW_DATA_DIR"] = data  # or what the tour prints would go among the real documents
        pilot = Pilot(Path(data))
        pilot.resize(*parse_size(size))
        pictures = {name: pilot.picture() for name in tour(pilot)}
        if folder:
            for name, picture in pictures.items():
                picture.save(Path(folder) / f"{name}.png")
        else:
            pictures["first-person-garden"].save(DOCS / "inside.jpg", quality=88)
            in_the_editor(pilot, "3-26").save(DOCS / "editor.jpg", quality=88)
            pictures["lab-race"].save(DOCS / "lab.png")
            pictures["lab-own"].save(DOCS / "lab-own.png")
            gallery = Image.new("RGB", (1920, 720))
            for place, name in enumerate(GALLERY):
                gallery.paste(
                    pictures[name].resize((640, 360), Image.Resampling.LANCZOS), (place % 3 * 640, place // 3 * 360)
                )
            gallery.save(DOCS / "chapters.jpg", quality=88)
            animate(pilot, "1-9")
        pilot.store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
