"""Bring the catalogues in assets/languages up to date with the game's words.

python -m scripts.translations       every language
python -m scripts.translations de    and begin this one
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.formats.catalogues import CATALOGUES
from game.formats.packs.pack import campaign
from game.storage.migrations.released import released_levels

ROOT = Path(__file__).resolve().parent.parent
CAMPAIGN = "campaign"  # the sense of the levels' own words
_IN_A_SENSE = ((1, "c"), 2)
_KEYWORDS = {"tr": None, "phrase": None, "tr_count": (1, 2), "tr_as": _IN_A_SENSE, "phrase_as": _IN_A_SENSE}


def _campaign_words() -> list[tuple[str, str]]:
    pack = campaign()
    words = [("pack.toml", pack.spec.ending), ("pack.toml", pack.spec.ending_together)]
    words += [("pack.toml", text) for chapter in pack.spec.chapters for text in (chapter.name, chapter.story)]
    for file in pack.files:
        words += [(file.path.name, text) for text in (file.name, file.spec.story, file.spec.prompt, file.spec.hint)]
    todays = [(f"levels/{name}", text) for name, text in words if text]
    retired = [("game/storage/migrations/campaign-1.json", level["name"]) for level in released_levels().values()]
    return todays + retired  # old results still bear those names


def template() -> Catalog:
    """Every message, with the files that use it."""
    messages = Catalog(project="Clew")
    for name, _, message, notes, sense in extract_from_dir(
        ROOT / "game", keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        messages.add(message, locations=[(f"game/{Path(name).as_posix()}", None)], auto_comments=notes, context=sense)
    for name, text in _campaign_words():
        messages.add(text, locations=[(name, None)], context=CAMPAIGN)
    for message in messages:
        message.flags.discard("python-format")  # a per cent sign is only ever that
    return messages


def read_catalogue(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update(code: str, messages: Catalog) -> None:
    path = CATALOGUES / f"{code}.po"
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        unnamed = {"version": "", "msgid_bugs_address": " ", "last_translator": " ", "language_team": " "}
        catalogue = Catalog(code, project="Clew", header_comment=f"# Clew in {code}.", fuzzy=False, **unnamed)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    write_catalogue(path, catalogue)
    missing = [message for message in catalogue if message.id and not all(forms(message.string))]
    print(f"{path.name}: {len(catalogue):,} messages, {len(missing):,} to translate")


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """One for each plural."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


if __name__ == "__main__":
    found = template()
    for language in sorted({*sys.argv[1:], *(path.stem for path in CATALOGUES.glob("*.po"))}):
        update(language, found)
