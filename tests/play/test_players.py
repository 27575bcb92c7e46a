import pytest

from game.errors import ClewError
from game.play.players import Players, ResultNaming
from tests.playing import become, begin, displaced_steps, finish, maze, save, saved_run, saves, take_hint, walk
from tests.support import everything


def owners(store):
    return [result.player for result in store.results.all]


def sign(signing, text, **answer):
    signing.sign(signing.name_for(text), **answer)


@pytest.mark.parametrize(("takes_all", "first"), [(False, "Player"), (True, "Ada")])
def test_a_first_name_asks_whose_the_earlier_progress_is(open_store, takes_all, first):
    store = open_store()
    finish(store, maze())
    save(store, maze(2))
    signing = ResultNaming(store, finish(store, maze()))
    assert signing.must_ask("Ada")
    signing.sign("Ada", takes_all)
    store.close()
    store = open_store()
    assert owners(store) == [first, "Ada"] and store.player == "Ada"
    assert saved_run(become(store, first), maze(2))


def test_with_nothing_earlier_there_is_nothing_to_ask(open_store):
    store = open_store()
    signing = ResultNaming(store, finish(store, maze()))
    assert not signing.must_ask("Ada")
    signing.sign("Ada")
    assert Players(store).names == ["Ada"]


def test_a_named_player_gives_away_only_the_one_result(open_store):
    store = become(open_store(), "Ada")
    finish(store, maze())
    signing = ResultNaming(store, finish(store, maze()))
    assert not signing.must_ask("Bo")
    signing.sign("Bo")
    assert owners(store) == ["Ada", "Bo"] and store.results.replay(signing.result).result.player == "Bo"


def test_a_name_can_be_corrected_twice_confirmed_or_changed_in_case(open_store):
    store = open_store()
    finish(store, maze())
    save(store, maze(2))
    signing = ResultNaming(store, finish(store, maze()))
    signing.sign("anen", takes_all=True)
    for name in ("anne", "anne", "Anne", "Anna"):
        sign(signing, name)
        assert Players(store).names == [name] and owners(store) == [name, name] and saves(store)
    assert ResultNaming(store, finish(store, maze())).name_for("ANNA") == "Anna"


def test_merging_two_players_keeps_all_that_either_had(open_store):
    store = open_store()
    for name, share in (("Ada", 0.8), ("Adda", 0.3)):
        finish(become(store, name), maze())
        playing = begin(store, maze(2))
        if name == "Adda":
            playing.act(8)  # a wait, so that neither attempt is part of the other
            playing.save()
            take_hint(begin(store, maze(3)))
            playing.meet(["keys"])
        else:
            hers = save(store, maze(2), share)
    Players(store).rename("Adda", "Ada")
    store.close()
    store = open_store()
    assert Players(store).names == ["Ada"] and owners(store) == ["Ada", "Ada"] and store.rules_met == ("keys",)
    assert everything(saved_run(store, maze(2))) == everything(hers) and displaced_steps(store) == [1]
    assert begin(store, maze(3)).run.hints == 1


def test_deleting_a_player_leaves_the_others(open_store, data):
    store = open_store()
    for player in ("Ada", "Bo"):
        finish(become(store, player), maze())
        save(store, maze())
    Players(store).delete("Bo")
    store.close()
    store = open_store()
    assert Players(store).names == ["Ada"] and len(saves(store)) == 1
    assert len(list(data.glob("replays/*"))) == 1 and store.saves.players() == {"Ada"}


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\u2800 \u200d", "\u0301", "\ufe0f\u00ad"])
def test_a_name_must_have_something_visible_in_it(open_store, name):
    with pytest.raises(ClewError, match="can be seen"):
        Players(open_store()).named(name)


@pytest.mark.parametrize("name", ["../x", "CON", "a/b\\c:*?", "Ελένη", "小明", "مریم\u200cناز", "."])
def test_a_name_is_only_a_name(open_store, tmp_path, name):
    folder = tmp_path / "Папка 数据"
    store = open_store(folder)
    finish(become(store, Players(store).named(name)), maze())
    save(store, maze())
    store.close()
    store = open_store(folder)
    assert [store.player] == owners(store) == [name] and saved_run(store, maze())
    assert list(tmp_path.iterdir()) == [folder]
    assert all(str(path.relative_to(folder)).isascii() for path in folder.rglob("*"))


def test_taking_a_name_that_another_copy_has_added_keeps_that_players_game(open_store):
    one, other = open_store(), open_store()
    hers = save(become(one, "Ada"), maze(2), 0.8)
    one.flush()
    save(other, maze(2), 0.1)
    other.journal.refresh()
    ResultNaming(other, finish(other, maze())).sign("Ada", takes_all=True)
    other.flush()
    assert everything(saved_run(open_store(), maze(2))) == everything(hers)


def test_a_player_who_plays_on_in_another_window_after_a_rename_keeps_that_game(open_store):
    one = become(open_store(), "Ann")
    one.flush()
    playing = walk(begin(other := open_store(), maze()), 2)
    playing.save()
    other.flush()
    one.journal.refresh()
    Players(one).rename("Ann", "Anna")
    one.flush()
    walk(playing, 5).save()
    other.flush()
    assert Players(one).names == ["Anna"] and saved_run(one, maze()).steps == 7
