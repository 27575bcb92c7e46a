"""Every catalogue is whole and up to date. `python -m scripts.translations` brings in what one lacks."""

import string

import pytest

from game.formats.catalogues import CATALOGUES
from scripts.translations import forms, read_catalogue, template

every_catalogue = pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def messages():
    return keys(template())


@every_catalogue
def test_it_holds_exactly_the_games_messages(path, messages):
    assert keys(read_catalogue(path)) == messages


@every_catalogue
def test_every_message_is_translated(path):
    catalogue = read_catalogue(path)
    unfinished = [
        message.id
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]  # fmt: skip
    assert unfinished == []


@every_catalogue
def test_a_translation_has_the_fields_of_its_message(path):
    differing = []
    for message in read_catalogue(path):
        wanted = fields(forms(message.id)[-1])
        may_be_spelled_out = {"count"} if message.pluralizable else set()
        for translation in filter(None, forms(message.string)) if message.id else ():
            if fields(translation) - may_be_spelled_out != wanted - may_be_spelled_out:
                differing.append((message.id, translation))
    assert differing == []
