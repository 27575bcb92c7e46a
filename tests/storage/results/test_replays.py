import json
from dataclasses import replace
from datetime import date

import pytest

from game.app.replays import VerifiedReplay, verdict
from game.campaign.mode import CampaignMode
from game.daily.mode import DailyMode
from game.errors import ClewError
from game.formats.packs.pack import campaign
from game.storage.results.replays import ReplayFile
from tests.playing import finish, maze


def forged(store, change):
    replay = json.loads(store.results.replay(finish(store, maze(2, "keys", "treasure"))).encode())
    change(replay)
    return ReplayFile.decode(json.dumps(replay).encode())


@pytest.mark.parametrize("field", ["score", "steps", "cost", "millis", "hints", "treasure", "stars"])
def test_a_result_that_doesnt_add_up_is_rejected(open_store, field):
    def change(replay):
        replay["result"][field] += -1 if field == "stars" else 1

    with pytest.raises(ClewError, match=f"doesn't add up: it claims {field}"):
        forged(open_store(), change).verified()


def test_moves_that_dont_win_are_rejected(open_store):
    with pytest.raises(ClewError, match="doesn't add up"):
        forged(open_store(), lambda replay: replay["log"].update(actions="w" + replay["log"]["actions"][1:])).verified()


def test_another_editions_score_is_taken_as_fact_but_not_its_tally(open_store):
    replay = forged(open_store(), lambda replay: replay["result"].update(edition="0", score=1))
    assert "score and stars are taken as recorded" in verdict(replay, replay.verified())
    with pytest.raises(ClewError, match="claims steps"):
        forged(open_store(), lambda replay: replay["result"].update(edition="0", steps=1)).verified()


def test_a_replay_cant_pass_for_another_levels(open_store):
    with pytest.raises(ClewError, match="for another level"):
        forged(open_store(), lambda replay: replay["result"]["table"].update(fingerprint="0" * 12)).verified()


@pytest.mark.parametrize("table", [CampaignMode.table(maze().fingerprint), DailyMode.table(date.today(), maze())])
def test_any_maze_that_claims_to_be_ours_is_not_vouched_for_and_is_raced_as_a_custom_one(open_store, tmp_path, table):
    friend, stage = open_store(tmp_path / "friend"), replace(maze(), label="1-1", name=campaign().find("1-1").name)
    replay = friend.results.replay(finish(friend, stage, table))
    if table.mode == "daily":
        assert "can't confirm that this was the day's" in verdict(replay, replay.verified())
    else:
        with pytest.raises(ClewError, match="the maze is not"):
            verdict(replay, replay.verified())
    assert VerifiedReplay(open_store(), replay).table.mode == "custom"


@pytest.mark.parametrize(("label", "name"), [("1-2", "The Gate"), ("", "The Gate"), ("9-9", "An older name")])
def test_a_campaign_replay_is_known_by_its_level_whatever_it_was_called(open_store, label, name):
    stage = replace(campaign().find("1-1").stage(), label=label, name=name)
    store = open_store()
    replay = store.results.replay(finish(store, stage, CampaignMode.table(stage.fingerprint)))
    assert verdict(replay, replay.verified()).startswith("Verified")
