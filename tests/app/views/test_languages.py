"""Choosing a language in Settings, and every view in one with longer words."""

import re

import pytest

from game import language
from game.formats.catalogues import translations
from game.formats.packs.pack import campaign
from game.formats.stage_words import shown_road_name
from game.language import tr
from game.play.targets import open_target
from game.shell import languages
from scripts.pseudo_language import PseudoLanguage
from scripts.screenshots import HUNTED, tour

MODELS_WORK = "Translated by a model. No person has checked it."
# What is the same in every language: names, keys' own legends, share codes and paths.
NAMES = "Clew|Ada|Enter|Esc|Space|Backspace|Delete|Ctrl|Tab"
NOT_WORDS = re.compile(rf"\b({NAMES})\b|[0-9A-Z]+(-[0-9A-Z]+)+|\S*(/|\.pdf)\S*")


@pytest.fixture
def settings(pilot, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    languages.why_unshowable.cache_clear()
    pilot.click("Settings")
    pilot.settle()
    pilot.view.ui.focus = [control.label for control in pilot.view.ui.all].index("Language")
    yield pilot
    languages.why_unshowable.cache_clear()


def test_settings_changes_the_language_at_once(settings, key):
    settings.tap(key.RIGHT)
    assert "English" in settings.words() and "Full screen" in settings.words()
    settings.tap(key.RIGHT)
    assert all(words in settings.words() for words in ("简体中文", tr("Full screen"), tr(MODELS_WORK)))
    assert language.current_language() is translations("zh_CN")
    settings.click("Back")
    assert tr("Players") in settings.words()
    settings.click("Back")
    assert shown_road_name(campaign().files[0]) in settings.words()
    assert settings.store.settings.language == "zh_CN"


def test_with_no_font_for_a_language_the_game_stays_in_english(settings, key, monkeypatch):
    monkeypatch.setattr("game.text.system_fonts.font_with", lambda letter: None)
    for _ in range(2):
        settings.tap(key.RIGHT)
    assert language.current_language() is not translations("zh_CN")
    assert all(words in settings.words() for words in ("Full screen", "Chinese can't be shown", "fonts-noto-cjk"))


def authors_own(stop):
    """The tour's pack and its draft are copies, whose names are now the player's to change."""
    if stop.startswith("pack"):
        return [file.name for file in campaign().files]
    return [open_target(HUNTED).name] if stop.startswith("editor") else []


def test_every_view_is_translated_and_has_room_for_longer_words(pilot):
    language.set_language(PseudoLanguage())
    pilot.resize(800, 600)
    canvas, english, clipped = pilot.window.ui_canvas, {}, {}
    for stop in tour(pilot, is_brief=True):
        pilot.view._recompose()
        lines = [NOT_WORDS.sub("", line) for line in canvas.lines_shown if line not in authors_own(stop)]
        # That stop shows the student's source, and mistakes from a process that knows only the real languages.
        if stop != "lab-own":
            english |= {line: stop for line in lines if re.search("[A-Za-z]{2}", line)}
        title = shown_road_name(pilot.view.stage) if hasattr(pilot.view, "stage") else ""  # it makes way for figures
        clipped |= {words: stop for words in canvas.clipped if words != title}
    assert not english and not clipped, f"Never translated: {english}\nCut short: {clipped}"
