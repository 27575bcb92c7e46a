from hypothesis import given
from hypothesis import strategies as st

from game.text.clusters import boundaries
from game.text.editing import TextBuffer

TEXT = st.text("a א迷कि्ष\u0301\u200d👩\n", max_size=6)
WAY = st.sampled_from((-1, 1))
CHANGE = st.one_of(
    st.tuples(st.just("insert"), TEXT),
    st.tuples(st.sampled_from(("step", "erase")), WAY, st.booleans()),
    st.tuples(st.sampled_from(("select_word", "select_all"))),
)


@given(st.lists(CHANGE, max_size=15))
def test_the_caret_stays_between_clusters_and_the_text_within_its_limit(changes):
    editing = TextBuffer("", 10)
    for name, *arguments in changes:
        getattr(editing, name)(*arguments)
        assert {editing.caret, editing.anchor} <= set(boundaries(editing.text))
        assert len(editing.text) <= 10 and "\n" not in editing.text


def test_backspace_takes_one_mark_but_a_whole_emoji_and_delete_takes_a_cluster():
    editing = TextBuffer("ที่ที่👩\u200d🚀", 20)
    editing.erase(-1)
    assert editing.text == "ที่ที่"
    editing.erase(-1)
    assert editing.text == "ที่ที"
    editing.move_to(0)
    editing.erase(1)
    assert editing.text == "ที"


def test_words_keep_their_marks():
    editing = TextBuffer("go, किताब", 20)
    assert editing.past_word(-1) == 4
    editing.move_to(0)
    assert editing.past_word(1) == 2
