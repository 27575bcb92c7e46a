"""`clew scores` and `clew replay --verify`."""

import json

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from tests.playing import FAMILY, become, family_data, finish, maze


def test_scores_list_every_result_and_its_replay_verifies(clew, open_store, data):
    assert json.loads(clew("scores --json")) == [] and "No scores" in clew("scores")
    store, stage = become(open_store(), "Zoë\x1b[2J"), campaign().find("1-1").stage()
    result = finish(store, stage, CampaignMode.table(stage.fingerprint))
    store.close()
    steps = len(stage.proof.best.moves)
    figures = {"score": result.score, "steps": steps, "seconds": 300 * (steps - 1) / 1000, "stars": 3, "hints": 0}
    assert json.loads(clew("scores --json")) == [{"level": "1-1", "player": "Zoë [2J", **figures}]
    (line,) = clew(f"replay {data}/replays/{result.id}.json --verify").splitlines()
    assert line.startswith("Verified: Zoë [2J finished")


def test_scores_outlive_damaged_settings(clew, open_store, data):
    finish(store := become(open_store(), "Ada"), maze())
    store.close()
    (data / "settings.json").write_text("")
    assert [row["level"] for row in json.loads(clew("scores --json"))] == [f"custom-{maze().fingerprint[:6]}"]


def test_release_1s_results_keep_their_labels_unless_their_level_has_changed(clew, data, new_campaign):
    family_data(data)
    expected = json.loads((FAMILY / "expected.json").read_text("utf-8"))["results"]
    rows = json.loads(clew("scores --json"))
    found = [(row["level"].partition("@")[0], row["player"], row["score"], row["stars"]) for row in rows]
    assert sorted(found) == sorted((label, player, score, stars) for _, player, _, label, score, stars in expected)
    changed = [row["level"].partition("@")[0] for row in rows if "@" in row["level"]]
    assert sorted(changed) == sorted(["mine/2", *(label for _, _, mode, label, *_ in expected if mode == "campaign")])


def test_verify_says_that_an_earlier_editions_score_is_taken_as_recorded(clew):
    words = clew(f"replay {min((FAMILY / 'data/replays').iterdir())} --verify")
    assert words.startswith("Verified") and "score and stars are taken as recorded" in words


def test_a_release_1_replay_cant_pass_for_another_levels(clew, tmp_path):
    replays = (json.loads(path.read_bytes()) for path in (FAMILY / "data/replays").iterdir())
    by_label = {replay["card"]["board"]["level"]: replay for replay in replays}
    forged = by_label["1-1"]
    del forged["checksum"]
    for part, words in (("result", "another level"), ("card", "is not 8-3")):
        forged[part]["board"] = by_label["8-3"]["card"]["board"]
        (tmp_path / "run.json").write_text(json.dumps(forged))
        assert words in clew("replay run.json --verify", fails=True)
