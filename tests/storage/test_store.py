import pytest

from game.formats.packs import campaign
from game.formats.stage import Stage
from game.play.targets import endless_board
from tests.support import everything, played, stage_of


def test_each_player_keeps_a_game_in_each_level(open_store):
    store, games = open_store(), {}
    for share, player in ((0.3, "Ada"), (0.6, "Bo")):
        store.switch_player(player)
        for level in ("1-1", "8-6"):
            games[player, level] = played(stage_of(level), share)
            store.save(stage_of(level), games[player, level])
    store.close()
    store = open_store()
    for (player, level), run in games.items():
        store.switch_player(player)
        assert everything(store.resume(stage_of(level).card.board)[1]) == everything(run)
        assert len(store.saves()) == 2


def test_finishing_keeps_the_result_and_drops_the_save(open_store):
    store, stage = open_store(), stage_of("1-1")
    store.save(stage, played(stage, 0.5))
    slow, quick = (store.finish(stage, played(stage, pace=pace)) for pace in (900, 100))
    for reader in (store, store.close() and open_store()):
        assert reader.tables.ranked(stage.card.board) == [quick, slow] and not reader.saves()
        assert reader.tables.totals([entry.board for entry in campaign().entries]) == [("Player", quick.score, 3, 1)]


def test_the_deepest_run_is_each_players_best(open_store):
    store, stage = open_store(), stage_of("1-1")
    for player, seed, depth in (("Ada", "1", 4), ("Bo", "2", 6), ("Ada", "3", 1)):
        store.switch_player(player)
        store.finish(
            Stage(stage.card.model_copy(update={"board": endless_board(seed, depth)}), stage.level), played(stage)
        )
    assert [(result.player, result.board.depth) for result in store.tables.deepest()] == [("Bo", 6), ("Ada", 4)]
    assert store.tables.endless_reached("Ada") == [endless_board("1", 4), endless_board("3", 1)]


def test_a_newcomers_first_name_takes_their_progress_and_later_ones_take_one_result(open_store):
    store, stage = open_store(), stage_of("1-1")
    store.finish(stage, played(stage))
    store.save(stage_of("1-2"), played(stage_of("1-2"), 0.5))
    store.claim(store.finish(stage, played(stage)), "Ada")
    store.claim(store.finish(stage, played(stage)), "Bo")
    store.close()
    store = open_store()
    assert [result.player for result in store.tables.results] == ["Ada", "Ada", "Bo"] and store.player == "Bo"
    store.switch_player("Ada")
    assert store.resume(stage_of("1-2").card.board)


def test_deleting_a_player_leaves_the_others(open_store, data):
    store, stage = open_store(), stage_of("1-1")
    for player in ("Ada", "Bo"):
        store.switch_player(player)
        store.finish(stage, played(stage))
        store.save(stage, played(stage, 0.5))
    store.delete_player("Bo")
    store.close()
    store = open_store()
    assert store.players == ["Ada"] and len(store.saves()) == 1
    assert len(list(data.glob("replays/*"))) == len(list(data.glob("saves/*/*"))) == 1


@pytest.mark.parametrize("name", ["../x", "CON", "a/b\\c:*?", "Ελένη", "小明", "مریم\u200cناز", "."])
def test_a_name_is_only_a_name(open_store, tmp_path, name):
    folder, stage = tmp_path / "Папка 数据", stage_of("1-1")
    store = open_store(folder)
    store.switch_player(name)
    store.finish(stage, played(stage))
    store.save(stage, played(stage, 0.5))
    store.close()
    store = open_store(folder)
    assert store.player == store.tables.results[0].player == name and store.resume(stage.card.board)
    assert list(tmp_path.iterdir()) == [folder]
    assert all(str(path.relative_to(folder)).isascii() for path in folder.rglob("*"))


def test_correcting_a_name_just_given_keeps_the_player_whole(open_store):
    store, stage = open_store(), stage_of("1-1")
    store.finish(stage, played(stage))
    store.claim(store.claim(store.finish(stage, played(stage)), "Alcie"), "Alice")
    assert store.players == ["Alice"] and len(store.tables.ranked(stage.card.board, "Alice")) == 2


def test_two_copies_keep_each_others_settings(open_store):
    one, other = open_store(), open_store()
    one.configure(relaxed=True)
    other.configure(walking_speed=12)
    assert one.flush() and other.flush()
    assert (open_store().settings.relaxed, open_store().settings.walking_speed) == (True, 12)


def test_a_name_can_be_corrected_twice_confirmed_or_changed_in_case(open_store):
    store, stage = open_store(), stage_of("1-1")
    store.finish(stage, played(stage))
    store.save(stage_of("1-2"), played(stage_of("1-2"), 0.5))
    result = store.finish(stage, played(stage))
    for name in ("anne", "anne", "Anne", "Anna"):
        result = store.claim(result, name)
        assert store.players == [name] and len(store.tables.ranked(stage.card.board, name)) == 2 and store.saves()
    assert store.claim(store.finish(stage, played(stage)), "ANNA").player == "Anna"


def test_two_copies_keep_each_others_players_and_later_changes(open_store):
    one, other = open_store(), open_store()
    for store, name, volume in ((one, "Ada", 10), (other, "Bo", 90)):
        store.switch_player(name)
        store.configure(music_volume=volume)
        store.flush()
    one.configure(relaxed=True)
    one.flush()
    assert (open_store().players, open_store().settings.music_volume) == (["Ada", "Bo"], 90)


def test_taking_a_name_that_another_copy_has_added_keeps_that_players_game(open_store):
    one, other, stage = open_store(), open_store(), stage_of("1-2")
    one.switch_player("Ada")
    one.save(stage, hers := played(stage, 0.8))
    one.flush()
    other.save(stage, played(stage, 0.1))
    other.claim(other.finish(stage_of("1-1"), played(stage_of("1-1"))), "Ada")
    other.flush()
    assert everything(open_store().resume(stage.card.board)[1]) == everything(hers)
