from itertools import islice

import pytest

from game.errors import ClewError
from game.formats.level_data import fingerprint
from game.making import sketch_edits as edits
from game.making.proof import Proof
from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.request import PuzzleRequest
from game.making.sketching import level_of, sketch_of
from game.rules.mechanics import MECHANICS
from game.rules.search import Search, changes_route, walk


def searched(tries, *names, seed=1, size=(6, 6), stop=None):
    search = PuzzleGenerator(PuzzleRequest(names, size=size, seed=seed, max_states=600), tries)
    for _ in islice(search.run(), stop):
        pass
    return search


def test_the_same_seed_and_tries_give_the_same_level():
    one, again, other = (fingerprint(searched(200, "levers", seed=seed).finish()) for seed in (1, 1, 2))
    assert one == again != other


@pytest.mark.slow
def test_more_tries_make_a_harder_level():
    wanted, long = (Proof(searched(tries, "minotaur", size=(8, 8)).finish()) for tries in (30, 2500))
    assert long.par >= max(50, 2 * wanted.par) and long.setbacks >= 4


def test_it_can_be_stopped_and_keeps_the_best_so_far():
    search = searched(10**6, "minotaur", stop=200)
    assert search.tried == 200 and Proof(search.finish()).par == search.best.route.cost


@pytest.mark.slow
@pytest.mark.parametrize("names", [("levers", "minotaur"), ("crumbling", "keys"), ("crates",)])
def test_every_rule_and_every_piece_that_is_left_does_something(names):
    level = searched(500, *names).finish()
    proof, (sketch, undrawn) = Proof(level), sketch_of(level)
    assert not undrawn and set(names) <= {mechanic.name for mechanic in level.mechanics}
    assert all(changes_route(level, mechanic, proof.best) for mechanic in level.mechanics)
    fewer = [edits.without_letter(sketch, cell) for cell in sketch.letters]
    for simpler in fewer + [edits.without_gap_letter(sketch, gap) for gap in sketch.gap_letters]:
        try:
            without = level_of(simpler)
        except ClewError:
            continue  # a key with no door, say
        route = Search(without).best()
        is_same = route and route.cost == proof.par and without.is_won(walk(without, proof.best.moves)[-1].state)
        assert not is_same or Proof(without).setbacks < proof.setbacks or len(without.mechanics) < len(level.mechanics)


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        (PuzzleRequest(("ice",), "triangle"), "can't have ice"),
        (PuzzleRequest(("keys",)), "needs at least one"),
        (PuzzleRequest(("minotaur",), size=(40, 40)), "from 9 to 200 cells"),
        (PuzzleRequest(("minotuar",)), "Did you mean 'minotaur'"),
    ],
)
def test_what_cant_be_a_puzzle_is_refused_at_once(wanted, words):
    with pytest.raises(ClewError, match=words):
        PuzzleGenerator(wanted, 10)


def test_a_mechanic_that_was_left_out_is_named():
    search = PuzzleGenerator(PuzzleRequest(("levers", "minotaur"), size=(5, 5), kit=MECHANICS["minotaur"].kit(25)), 200)
    list(search.run())
    assert "levers" in search.missing and "no use for levers" in search.shortfalls[0]


def test_a_budget_ends_a_slow_search_early_and_always_in_the_same_place():
    searches = [PuzzleGenerator(PuzzleRequest(("patrols",), seed=1), 30_000, budget=20_000) for _ in range(2)]
    one, again = (list(search.run())[-1] for search in searches)
    assert one == again < 1000
    assert searches[0].progress == 30_000
    assert fingerprint(searches[0].finish()) == fingerprint(searches[1].finish())


def test_a_request_that_names_no_mechanic_has_only_the_minotaur():
    assert [kind.name for kind in PuzzleRequest.suiting([], None, None, 1, 0).kinds] == ["minotaur"]
