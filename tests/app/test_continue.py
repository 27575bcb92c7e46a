"""Continue goes on with whatever was played last."""

import time

from game.app.modes import last_played
from game.arcade.descent.mode import DescentMode
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel
from game.arcade.timed.mode import ArcadeMode
from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from game.packs.mode import PackMode
from game.play.mode import ToArcadeRun, ToStairChoice
from tests.playing import become, maze, numbered_map, save, walk


def win(playthrough):
    time.sleep(0.02)  # The journal's clock runs a millisecond ahead for each record that is written in the same one.
    return walk(playthrough)


def test_each_mode_takes_over_when_it_is_played(new_campaign, store):
    assert last_played(store) is None
    run = save(store, maze())
    assert last_played(store).step.begin().run.steps == run.steps
    win(CampaignMode(store).play(campaign().find("1-6")))
    assert last_played(store).step.begin().stage.label == "1-7"  # It stays on the puzzle road.
    win(DescentMode(store).begin("5"))
    assert last_played(store).step == ToStairChoice("Descent  ·  Depth 2", "5")
    win(RelaxedWalkMode(store).play(WalkLevel("7", 1)))
    assert last_played(store).step.begin().table.depth == 2
    time.sleep(0.02)
    game = ArcadeMode(store).begin(seed=1)
    game.act(game.playthrough.stage.proof.best.moves[0])
    game.save()
    assert last_played(store).step == ToArcadeRun("Arcade  ·  Maze 1")
    assert last_played(become(store, "Ann")) is None


def test_a_pack_goes_on_to_its_next_level_until_it_ends(store):
    (folder := store.folder / "packs" / "mine").mkdir(parents=True)
    for number in (1, 2):
        (folder / f"{number}.toml").write_text(f'name = "Room {number}"\nmap = """\n{numbered_map(number)}"""')
    mode = PackMode(store)
    win(mode.play(mode.installed()[0].files[0]))
    assert "Room 2" in last_played(store).step.words
    win(last_played(store).step.begin())
    assert last_played(store) is None
