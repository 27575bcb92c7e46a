"""Ways to fill a store. The levels are the tests' own, so that the campaign can change."""

import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.making.recipes.recipe import Recipe
from game.play.persistence import record
from game.play.players import Players
from game.play.playthrough import Playthrough
from game.play.stages import custom_stage, custom_table, recipe_stage
from game.storage.attempt import Attempt
from game.storage.run_log import Log, Snapshot
from game.storage.save_file import SaveFile
from tests.support import drawn, played

FIRST_RELEASE = Path(__file__).parent / "storage" / "version-1"
FAMILY = FIRST_RELEASE.with_name("version-1-family")


@cache
def maze(seed=1, *rules, size=(7, 6), braid=0):
    stage = recipe_stage(Recipe(size=size, seed=seed, braid=braid, mechanics=tuple((rule, 0) for rule in rules)))
    return replace(stage, name=f"Maze {seed}")


def drawn_stage(text, **words):
    return replace(custom_stage("Drawn", drawn(text)), **words)


def finish(store, stage, table=None, pace=300):
    return record(store, store.player, stage, table or custom_table(stage), Attempt(played(stage, pace=pace)))


def save(store, stage, share=0.5, table=None):
    run = played(stage, share)
    store.saves.save(store.player, stage, table or custom_table(stage), Attempt(run))
    return run


def old_save(stage, run):
    """A save in a file of its own, as formats 1 and 2 kept them."""
    state, log = Snapshot.capture(run)(), Log.capture(run)()
    return SaveFile.of(stage, player="Player", table=custom_table(stage), flags=(), state=state, log=log)


def saved_run(store, stage, table=None):
    saved = store.saves.open(store.player, table or custom_table(stage))
    return saved and saved[1].run


def saves(store):
    return [save.id for save in store.saves.current(store.player)]


def displaced_steps(store):
    store.flush()
    return sorted(attempt.progress.steps for attempt in store.saves.earlier(store.player))


def begin(store, stage):
    return Playthrough.open(store, stage, custom_table(stage))


def walk(playthrough, count=None):
    """The best way on from where the player stands, or the first moves of it."""
    for move in playthrough.stage.proof.search.best(playthrough.run.state).moves[:count]:
        playthrough.act(move)
    return playthrough


def think(playthrough):
    """Until every answer has come from its thread."""
    playthrough.tick(0)
    while playthrough.is_thinking:
        playthrough.tick(0)
    return playthrough


def take_hint(playthrough):
    """A hint is charged only once its search has answered."""
    playthrough.hint()
    return think(playthrough)


def become(store, player):
    Players(store).switch(player)
    return store


def family_data(data):
    """Three players' data folder, as release 1 left it. Its files were each other's twins, so one of each is kept."""
    shutil.copytree(FAMILY / "data", data)
    shutil.copytree(FAMILY / "data", data / "backup", ignore=shutil.ignore_patterns("packs"))
    return data


def numbered_map(number):
    """A walk of nine steps past one gem, with alcoves that spell a number, so that no two are the same level."""
    alcoves = f"{number:08b}".replace("0", "#").replace("1", ".")
    return f"############\n#S$.......E#\n#.{alcoves}##\n############"


def write_campaign(folder, chapters):
    """Each chapter has five levels on the maze road, four on the puzzle road, and three bonus levels."""
    folder.mkdir()
    tables = ""
    for number, (name, theme) in enumerate(chapters, 1):
        labels = [f"{number}-{place}" for place in range(1, 10)]
        tables += f'[[chapters]]\nname = "{name}"\ntheme = "{theme}"\nmazes = {labels[:5]}\npuzzles = {labels[5:]}\n'
    (folder / "pack.toml").write_text(f'name = "Clew"\nending = "The end."\n{tables}')
    for chapter in range(len(chapters)):
        for place in range(12):
            label = f"{chapter + 1}-{place + 1}"
            words = f'name = "Level {label}"\nbonus = {"true" if place >= 9 else "false"}\n'
            (folder / f"{label}.toml").write_text(f'{words}map = """\n{numbered_map(12 * chapter + place)}\n"""\n')
    return folder
