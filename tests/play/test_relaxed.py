"""With Relaxed on, time plays no part."""

from game.rules.actions import TICK
from tests.playing import begin, finish, maze


def test_time_doesnt_change_the_score_and_the_replay_verifies(store):
    store.configure(relaxed=True)
    quick, slow = finish(store, maze(), pace=100), finish(store, maze(), pace=60_000)
    assert quick.ranking_key == slow.ranking_key
    store.configure(relaxed=False)
    assert store.results.replay(slow).verified().fingerprint == maze().fingerprint
    assert finish(store, maze(), pace=100).score > slow.score > finish(store, maze(), pace=60_000).score


def test_there_is_no_ghost(store):
    finish(store, maze())
    assert begin(store, maze()).rival
    store.configure(relaxed=True)
    assert not begin(store, maze()).rival


def test_a_chase_goes_on_only_while_the_player_does(store):
    store.configure(relaxed=True)
    playing = begin(store, maze(1, "chase", size=(12, 9), braid=30))
    moves = [move for move in playing.stage.proof.best.moves if move != TICK]
    for move in moves[:10]:
        playing.act(move)
        for _ in range(50):
            playing.tick(0.1)
    assert playing.run.actions.count(TICK) == 10 and not playing.run.state.caught
