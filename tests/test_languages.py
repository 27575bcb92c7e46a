"""Choosing a language, and speaking it."""

import threading

import pytest

from game import language
from game.formats import catalogues
from game.formats.catalogues import best_language, language_codes, language_name, translations
from game.language import in_english, listed, tr, tr_count

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "{count} step"
msgid_plural "{count} steps"
msgstr[0] "{count} krok"
msgstr[1] "{count} kroki"
msgstr[2] "{count} kroków"

msgid "Hello, {name}."
msgstr ""
"""


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["zh_CN.UTF-8"], "zh_CN"),
        (["zh"], "zh_CN"),
        (["zh-Hans-SG"], "zh_CN"),
        (["fr_FR", "zh_SG"], "zh_CN"),
        (["en_GB", "zh_CN"], "en"),
        (["zh_TW.UTF-8"], "en"),
        (["zh-Hant-US"], "en"),
        (["C", "", "zh_?!"], "zh_CN"),
        ([], "en"),
    ],
)
def test_the_first_wish_that_can_be_met_is_chosen(wishes, code):
    assert best_language(wishes) == code


@pytest.mark.parametrize("saved", [POLISH.encode(), b"\xef\xbb\xbf" + POLISH.replace("\n", "\r\n").encode()])
def test_a_language_is_one_file(tmp_path, monkeypatch, saved):
    (tmp_path / "pl.po").write_bytes(saved)
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    assert language_codes() == ["en", "pl"] and language_name("pl") == "polski"
    language.set_language(translations.__wrapped__(best_language(["pl_PL.UTF-8"])))
    assert [tr_count("{count} step", "{count} steps", count) for count in (1, 3, 5)] == [
        "1 krok",
        "3 kroki",
        "5 kroków",
    ]
    assert tr("Hello, {name}.", name="{Ann}") == "Hello, {Ann}."


def test_english_for_a_moment_leaves_other_threads_alone(chinese):
    heard = []
    with in_english():
        other = threading.Thread(target=lambda: heard.append(listed("ab")))
        other.start()
        other.join()
        heard.append(listed("ab"))
    assert [*heard, listed("ab")] == ["a、b", "a, b", "a、b"]
