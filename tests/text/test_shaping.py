"""Order, joining and fonts, with the system's real fonts."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import language
from game.resources import packaged_font_file
from game.text import advice, system_fonts
from game.text.breaking import cut_short, line_starts, wrap
from game.text.clusters import boundaries, shortened, without_invisible
from game.text.direction import format_with_isolates, levels
from game.text.fonts import BOLD, Font
from game.text.shaping import shape

FONTS = (Font(packaged_font_file("Fira Sans", "Regular")),)
MIXED = st.text("ab 1.(אבְمرا迷宫，。कि्षที่\u0301\u200d\u2068\u2069", max_size=30)


def glyphs(text):
    return [glyph for run in shape(text, FONTS).runs for glyph in run.glyphs]


def ids(text):
    return [glyph.id for glyph in glyphs(text)]


def from_the_left(text):
    return without_invisible("".join(text[glyph.cluster] for glyph in glyphs(text) if glyph.advance))


def measure(text):
    return shape(text, FONTS).width


@pytest.mark.parametrize("text", ["迷宫", "ひらがなカナ", "미로", "מבוך", "متاهة", "भूलभुलैया", "เขาวงกต", "Ann 李 2"])
def test_every_letter_finds_a_font(text):
    assert all(ids(text)) and not shape(text, FONTS).missing


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אבג", "גבא"),
        ("go אבג דה now", "go הד גבא now"),
        ("אבג 123", "123 גבא"),
        ("אבג Dan!", "!Dan גבא"),
        ("אב · גד · 12 steps", "בא · דג · 12 steps"),
        ("دار 45", "45 راد"),
    ],
)
def test_letters_come_in_reading_order(text, seen):
    assert from_the_left(text) == seen


def test_brackets_face_their_words_in_hebrew():
    shown = ids("(א)")
    assert [shown[0], shown[-1]] == ids("()")


def test_arabic_letters_take_the_form_that_joins_them():
    (alone,), (last, middle, first) = ids("ع"), ids("ععع")
    assert len({alone, first, middle, last}) == 4
    assert ids("ع\u200cع")[0] == alone


def test_devanagari_forms_conjuncts_and_puts_a_short_i_first():
    assert len(ids("क्ष")) == 1
    assert ids("कि")[1] == ids("क")[0]


def test_thai_marks_sit_on_their_letter():
    assert measure("ที่") == measure("ท") and len(ids("ที่")) == 3


def test_chinese_has_simplified_forms_and_stand_ins_have_the_weight():
    family = system_fonts.font_with("骨").shaper.face.get_name(1)
    assert family.endswith(" SC") or "WenQuanYi" in family
    assert system_fonts.font_with("א", BOLD).weight == BOLD != system_fonts.font_with("א").weight


def test_a_hebrew_name_leaves_its_sentence_in_order_but_what_is_stored_has_no_marks():
    language.set_field_formatter(format_with_isolates)
    assert from_the_left(language.tr("{name}: {steps:,} steps", name="אב 3", steps=1200)) == "3 בא: 1,200 steps"
    assert language.tr("{name} won", name="Ann") == "Ann won"
    with language.in_english():
        assert language.tr("{name} won", name="אב") == "אב won"


def test_each_line_runs_as_its_paragraph_does():
    lines = wrap("Winner: אבג then", measure("אבג then") + 0.01, measure)
    assert [from_the_left(line) for line in lines] == ["Winner:", "גבא then"]


def test_chinese_breaks_between_letters_but_keeps_punctuation_with_its_words():
    text = "找到出口，拿起钥匙（金色的）。第1-1关很简单！"
    for width in range(4, 12):
        lines = wrap(text, width, measure)
        assert "".join(lines) == text and max(map(measure, lines)) <= width
        assert not any(line[0] in "，。）！" or line[-1] in "（-" for line in lines)
    assert wrap("迷宫迷宫迷", 2, measure) == ["迷宫", "迷宫", "迷"]


def test_english_breaks_only_at_spaces_unless_a_word_is_too_long():
    assert wrap("a one-way  gate", 7, len) == ["a", "one-way", "gate"]
    assert wrap("in /a/long/path", 5, len) == ["in", "/a/lo", "ng/pa", "th"]


@given(MIXED, st.floats(0, 8))
def test_no_cluster_is_ever_split(text, width):
    stops, starts = boundaries(text), line_starts(text, width, len)
    assert starts == sorted(set(starts)) and set(starts) <= set(stops)
    assert len(shortened(text, int(width))) in stops
    cut = cut_short(text, width, measure)
    assert cut == text or cut.partition("…")[0] in {text[:stop].rstrip() for stop in stops}


@given(MIXED)
def test_runs_cover_the_text_once(text):
    covered = [place for run in shape(text, FONTS).runs for place in range(run.start, run.end)]
    assert sorted(covered) == list(range(len(text)))


@pytest.mark.parametrize(
    ("system", "remedy"), [("linux", "fonts-noto-cjk"), ("win32", "Settings"), ("darwin", "Font Book")]
)
def test_with_no_font_the_advice_suits_the_system(only_fonts, monkeypatch, tmp_path, system, remedy):
    (tmp_path / "damaged.ttf").write_bytes(b"not a font")
    only_fonts(tmp_path / "damaged.ttf", tmp_path / "gone.ttf")
    missing = shape("Ann 迷宫迷", FONTS).missing
    assert missing == advice.missing_from_system("Zoë 迷宫") == "迷宫"
    monkeypatch.setattr(sys, "platform", system)
    assert remedy in advice.font_advice(missing) and "U+8FF7" in advice.font_advice(missing)


def test_english_never_looks_at_the_systems_fonts():
    script = (
        "import sys; from game.graphics.typesetting import wrapped;"
        "wrapped('Zoë’s maze · 20×20 — “par”…', 16, 90);"
        "sys.exit(any(name in sys.modules for name in ('find_system_fonts_filename', 'uniseg', 'fpdf')))"
    )
    assert subprocess.call([sys.executable, "-c", script]) == 0


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ab אב 12", "00011122"),
        ("אב (ab)", "1111221"),
        ("م\u200cی a", "11112"),  # a non-joiner stays in its word
        ("𠮷\u2068אב\u2069 1", "0011000"),
        ("א" + " " * 3000 + "ב", "1" * 3002),
    ],
    ids=["number", "brackets", "non-joiner", "isolate", "many spaces"],
)
def test_each_character_has_its_level(text, expected):
    assert "".join(map(str, levels(text))) == expected


def test_a_font_that_is_listed_by_its_kernel_path_gets_an_ordinary_one(monkeypatch):
    monkeypatch.setattr("find_system_fonts_filename.get_system_fonts_filename", lambda: {r"\??\Z:\fonts\a.ttf"})
    assert [str(path) for path in system_fonts.installed_files.__wrapped__()] == [r"Z:\fonts\a.ttf"]
