"""How rules meet: a scenario for each pair that can touch."""
# ruff: noqa: E501  a scenario reads best on one line

from itertools import combinations

import pytest

from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from tests.rules.mechanics.maps import board, dial, outcome, places, tower, walk_to
from tests.support import play

OUTSIDE = "............"  # a dial's outer ring


def ice(*cells):
    return {"places": cells}


# What happens; the level; the moves, or on a dial the cells; how it ends; and where other things then are.
SCENARIOS = [
    ("thread holds a plate down", board("T x .XE"), ">>>", "won", {}),
    ("winding back lets a plate up", board("x T .XE"), "<>>>", 2, {}),
    ("thread fences the Minotaur off", board("E#M . . T . . .", minotaur={"lairs": [1], "stride": 1}), ">>>", 7, {"minotaur": [3]}),
    ("a guard waits at thread", board("E#. . T . .", patrols={"guards": [[1, 2, 3, 2]], "beetles": []}), ">>.", 5, {"guard": [2]}),
    ("winding back throws a lever again", board("T L .", "!", "E#.#."), ">><<v", 0, {}),
    ("thread stops a slide", board("T . E", "", ". : .", "", ". . ."), "vv>>^<", 4, {}),
    ("a slide lays thread, and stops when that runs out", board("E T : : .", thread={"length": 2}), ">", 3, {}),
    ("a crate can't be pushed onto thread", board("T . E", "", "& . .", "", ". . ."), ">vv<^", 6, {"crate": [3]}),
    ("thread can't be wound back over a hole", board("E T ? ."), ">><", 3, {}),
    ("thread runs through a portal, and back", board("E T 1#1 ."), ">><<<", "won", {}),
    ("a key stays taken when thread is wound back", board("a T A E"), "<>>>", "won", {}),
    ("a one-way gate stops the winding", board("E T > ."), ">><", 3, {}),
    ("a slide picks up a key", board("S : a : A E", ice=ice(1, 2, 3, 4)), ">", "won", {}),
    ("a locked door stops a slide", board("a S : A E"), ">", 2, {}),
    ("a slide picks up a gem", board("E S : $ : .", ice=ice(2, 3, 4)), ">", 5, {"treasure": []}),
    ("a slide throws a lever, and goes through its gate", board("S : L :!E", ice=ice(1, 2, 3)), ">", "won", {}),
    ("a shut gate stops a slide", board("L S : :!E"), ">", 3, {}),
    ("a crate stops a slide", board("E S : & ."), ">", 2, {"crate": [3]}),
    ("a crate slides, and its pusher doesn't follow", board("E S & : : ."), ">", 2, {"crate": [5]}),
    ("a slide cracks the floor behind it", board("E S : ? : .", ice=ice(2, 3, 4)), ">", 5, {"hole": [3]}),
    ("a hole stops a slide", board("E S : U ."), ">", 2, {}),
    ("a slide ends at a portal's twin", board("S : 1#1 : E"), ">", 3, {}),
    ("a one-way gate stops a slide", board("E S : <"), ">", 2, {}),
    ("a slide passes over spikes", board("S * : E", ice=ice(1, 2), traps={"traps": [[1, 1]]}), ">", "won", {}),
    ("a slide into the Minotaur is the end", board("E S : : M"), ">", "minotaur", {}),
    ("the Minotaur doesn't slip", board("E S . : : : M"), ".", 1, {"minotaur": [4]}),
    ("a slide into a guard is the end", board("E S : P P"), ">", "guard", {}),
    ("a slide off a plate lets its gate shut", board("S x :XE"), ">>", 2, {}),
    ("a crate holds a plate down", board("EX. S & x"), "><<<", "won", {}),
    ("a crate blocks the Minotaur", board("E S & . M"), "..", 1, {"minotaur": [3]}),
    ("and can't be pushed onto him", board("E S & M"), ">", 1, {"crate": [2]}),
    ("a guard waits at a crate", board("E S & P P P"), ".>..", 2, {"crate": [3], "guard": [4]}),
    ("a crate fills a hole for good", board("S & U . E"), ">>><>>", "won", {"crate": [], "hole": []}),
    ("a crate doesn't crack the floor", board("E S & ? ."), ">", 2, {"hole": [], "crate": [3]}),
    ("a crate can't go onto a lever", board("E S & L!."), ">", 1, {}),
    ("or through a shut gate", board("E L S &!."), ">", 2, {}),
    ("or onto a portal", board("E S & 1#1"), ">", 1, {}),
    ("or through a door that you haven't opened", board("E a S & A"), "<>>", 2, {}),
    ("or against a one-way gate", board("E S & <"), ">", 1, {}),
    ("spikes don't harm a crate", board("E S & *"), ">....", 2, {"crate": [3]}),
    ("a crate hides a gem until it is pushed on", board("E S & $ ."), ">>", 3, {"treasure": [], "crate": [4]}),
    ("a hole maroons the Minotaur", board("E . ? S . . . . M"), "<<.", 1, {"minotaur": [3]}),
    ("he doesn't crack the floor", board("E S . . ? M"), ".", 1, {"minotaur": [3], "hole": []}),
    ("a guard waits at a hole", board("E S U . .", patrols={"guards": [[4, 3, 2, 3]], "beetles": []}), "....", 1, {"guard": [3]}),
    ("a shut gate stops the Minotaur", board("E L/S/. . M"), "<.", 1, {"minotaur": [3]}),
    ("he doesn't throw levers", board("E/S . L M"), ".", 1, {}),
    ("a guard waits at a shut gate", board("E S L#P/P"), ">..", 2, {"guard": [3]}),
    ("the Minotaur holds a plate down", board("EX. S#x . M"), "<<", "won", {"minotaur": [3]}),
    ("so does a guard, in passing", board("EXS#x .", patrols={"guards": [[3, 2]], "beetles": []}), "<.<", "won", {}),
    ("mud gives the Minotaur more turns", board("E % S . . . . . . . . M"), "<", 1, {"minotaur": [3]}),
    ("the Minotaur stops at a door that is drawn shut", board("E a S A M"), "<...", 1, {"minotaur": [4], "door": [3]}),
    ("and follows once it has been opened", board("E a . S A . . . . . . . . . . M"), "<<>>><..", "minotaur", {}),
    ("a beetle turns back at a locked door", board("E a S A . W"), "....", 2, {"beetle": [5]}),
    ("and at a one-way gate", board("E S < . W"), "....", 1, {}),
    ("the Minotaur comes through a ring's gap", dial("M ..S... E..........."), [None] * 3, "minotaur", {}),
    ("but not through its wall", dial("M ...S.. E..........."), [None], 4, {"minotaur": [0]}),
    ("winding back over a crank turns it again", dial("E T@.... " + OUTSIDE), [2, 3, 2, 3, 0], "won", {}),
    ("a ring's wall stops a slide", dial(": ...:.. ......S....E"), [4], 4, {}),
    ("a ring's wall stops a crate", dial(". ...&.. ......S....E"), [4], 13, {"crate": [4]}),
    ("a guard waits for the gap", dial(". ...S.. E...........", patrols={"guards": [[1, 0]], "beetles": []}), [None] * 4, 4, {"guard": [0]}),
    ("mud turns a ring further", dial("E ...S%. " + OUTSIDE), [5, 0], "won", {}),
    ("a slide stops at a barrel, and doesn't tie on", board("E T : H"), "><", 1, {"barrel": [3]}),
    ("a barrel is towed along a slide", board("E T : : H"), ">><", 1, {"barrel": [2]}),
    ("a barrel stops a crate", board("E T & H ."), ">", 1, {"crate": [2], "barrel": [3]}),
    ("the Minotaur follows a barrel, and can't pass it", board("E T . H M"), ">><", 1, {"barrel": [2], "minotaur": [3]}),
    ("a guard waits at a barrel", board("E T H . .", patrols={"guards": [[4, 3, 2, 3]], "beetles": []}), "....", 1, {"guard": [3]}),
    ("a barrel can't be towed onto a lever", board("E T L . H"), ">>><<", 1, {"barrel": [3]}),
    ("or towed onto a portal", board("E T 1#1 . H"), ">>><<", 1, {"barrel": [4]}),
    ("a slide leaves a led Minotaur behind", board("m T . : : . E"), ">>", 5, {"lost-minotaur": [2]}),
    ("a crate blocks the lost Minotaur", board("m & T . E"), ">", 3, {"lost-minotaur": [0]}),
    ("the thread fences off another Minotaur, who can't take the loop", board("M T . .#m E"), ">>", 3, {"minotaur": [0]}),
    ("a guard waits for the lost Minotaur", board("P P#m T . E", patrols={"guards": [[0, 1]], "beetles": []}, leash={"lairs": [1]}), ">", 4, {"guard": [0]}),
    ("he follows through a portal", board("m T . 1#1 . E"), ">>>..>", "won", {"lost-minotaur": [5]}),
    ("a hole strands him", board("m T ? . . E"), ">>>..>", 4, {"lost-minotaur": [1]}),
    ("a peg takes the thread from him, and he hunts again", board("m T . I . E"), ">>", "lost-minotaur", {}),
    ("a slide ties on to a peg in passing", board("E T : I : .", ice=ice(2, 3, 4)), ">", 5, {}),
    ("a crate can't go onto a peg", board("E T & I"), ">", 1, {"crate": [2]}),
    ("a peg takes down the fence that held the Minotaur", board("E#M . T . I ."), ">>", 5, {"minotaur": [4]}),
    ("and the one that held a guard", board("E#. . T I .", patrols={"guards": [[1, 2, 3, 2]], "beetles": []}), ">.", 4, {"guard": [3]}),
    ("a cut length stops a slide", board("E V/L : ."), ">><<", 2, {}),
    ("a cut length stops a crate", board("V/L E", "", "& . .", "", ". . ."), ">vv<^", 6, {"crate": [3]}),
    ("a cut length fences the Minotaur off", board("E#M . V/L"), ">..", 4, {"minotaur": [2]}),
    ("a guard waits at a cut length", board("E#. . V/L", patrols={"guards": [[1, 2, 3, 2]], "beetles": []}), ">...", 4, {"guard": [2]}),
    ("a slide lights the thread in passing", board("E T : F : .", ice=ice(2, 3, 4)), ">", 5, {"flame": [1]}),
    ("a crate passes over a candle, and its pusher lights the thread", board("E T & F ."), ">>", 3, {"crate": [4], "flame": [1]}),
    ("a burning length fences the Minotaur off", board("E#M T . F"), ">>.", 4, {"minotaur": [1]}),
    ("until it has gone", board("E#M T . F"), ">>...", "minotaur", {}),
    ("a guard waits for the flame", board("E#. T . F", patrols={"guards": [[1, 2]], "beetles": []}), ">>.", 4, {"guard": [1]}),
    ("the flame runs back through a portal", board("E T 1#1 F"), ">>", 4, {"flame": [2]}),
    ("a candle ends a tow", board("E T F . H"), ">>><<", 1, {"barrel": [3]}),
    ("a peg takes up only the thread that isn't burning", board("E T . . F I"), ">>>>", 5, {"flame": [1]}),
    ("shears don't cut a burning length", board("E V ./. F L"), ">>>>", 5, {"flame": [1]}),
    ("a slide ends on a tightrope", board("E T : J ."), ">", 3, {}),
    ("or at the edge, if there is no far side", board("E T : J"), ">", 2, {}),
    ("a crate can't go over a chasm", board("E T & J ."), ">", 1, {"crate": [2]}),
    ("but can be pushed from the rope", board("E T J & ."), ">>", 3, {"crate": [4]}),
    ("a barrel can't be towed over a chasm", board("E T J . H"), ">>><<", 1, {"barrel": [3]}),
    ("the Minotaur can't reach someone on the rope", board("E T J . M"), ">..", 2, {"minotaur": [3]}),
    ("a guard waits at a chasm", board("E T#. J .", patrols={"guards": [[2, 3, 4, 3]], "beetles": []}), "...", 1, {"guard": [2]}),
    ("a tightrope may end at a portal, and be walked back", board("E T J 1#1 ."), ">>><<<<", "won", {}),
    ("a tightrope can be laid again from a peg", board("E T J I"), ">><<<", "won", {}),
    ("or from a candle, once the old one has burnt", board("E T J F"), ">><<<", "won", {}),
]  # fmt: skip


@pytest.mark.parametrize(
    ("level", "moves", "end", "others"), [pytest.param(*rest, id=name) for name, *rest in SCENARIOS]
)
def test_a_meeting(level, moves, end, others):
    run = play(level, moves) if isinstance(moves, str) else walk_to(level, *moves)
    assert outcome(run) == end
    assert {kind: places(run, kind) for kind in others} == others


def test_nobody_drops_onto_a_crate_or_across_their_own_thread():
    assert outcome(play(tower("SU.", ".&E"), ">")) == 3
    looped = tower(".U.", "T.E", stairs=(1,))
    assert outcome(walk_to(looped, 1, 4)) == 1


def test_nobody_drops_into_a_chasm():
    assert outcome(play(tower("TU.", ".JE"), ">")) == 3


def test_landing_on_a_candle_lights_the_thread_upstairs():
    assert places(play(tower(".TU", "E.F"), ">"), "flame") == [4]


def test_dropping_onto_the_minotaur_is_the_end():
    assert outcome(play(tower("SU.", ".ME"), ">")) == "minotaur"


def test_each_rule_that_moves_or_blocks_others_meets_every_other_such_rule():
    """Levers, plates and rings only bar passages, so among themselves there is nothing to settle."""
    met = {frozenset(pair) for _, level, *_ in SCENARIOS for pair in combinations((m.name for m in level.mechanics), 2)}
    movers = {"thread", "ice", "crates", "minotaur", "patrols"}
    puzzles = {name for name, kind in MECHANICS.items() if kind.role is Role.PUZZLE}
    wanted = {frozenset((mover, other)) for mover in movers for other in puzzles if other != mover}
    assert wanted - met == set()
