"""A stage's name and words, as the player reads them.

Stages, saves and results hold English, so that what is stored is the same in every language. The words that Clew
wrote are recognised here, and translated. Those that a level's author wrote are left as they are.
"""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Protocol

from game.formats.packs.pack import campaign
from game.formats.stage import CHAPTER_AND_NUMBER, titled
from game.language import ENGLISH, phrase, spoken, tr, tr_as, tr_count
from game.maze.generators import GENERATORS
from game.maze.shapes import SHAPES

_CAMPAIGN = "campaign"

# These stay for as long as any save or result may hold them.
_FIXED_NAMES = (
    phrase("Shared level"),
    phrase("My level"),
    phrase("Maze from the Lab"),
    phrase("Tiny maze"),
    phrase("Small maze"),
    phrase("Medium maze"),
    phrase("Large maze"),
    phrase("Hexagon maze"),
    phrase("Round maze"),
    phrase("Two-floor maze"),
    phrase("Small puzzle"),
)
_NUMBERED_NAMES = {"Depth": phrase("Depth {number}"), "Puzzle": phrase("Puzzle {number}")}
_DATED_NAMES = {"Daily maze": phrase("Daily maze, {day}"), "Daily puzzle": phrase("Daily puzzle, {day}")}
_RECIPE_NAME = re.compile(
    r"(?P<shape>\w+) (?:(?P<rings>\d+) rings|(?P<size>\d+x\d+))(?:, (?P<floors>\d+) floors)?"
    r", (?P<algorithm>[\w-]+), seed (?P<seed>\d+)"
)


class HasWords(Protocol):
    """A stage, or a document that holds one."""

    @property
    def name(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def story(self) -> str: ...
    @property
    def prompt(self) -> str: ...
    @property
    def hint(self) -> str: ...


class ShownWords(NamedTuple):
    name: str
    title: str  # the name, after its number if it has one
    story: str
    prompt: str
    hint: str


def campaign_words(text: str) -> str:
    return tr_as(_CAMPAIGN, text)


def shown_day(day: date) -> str:
    return tr_as("a date", "{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def _is_campaign_label(label: str) -> bool:
    """A level that has been dropped has a mark after its number."""
    return bool(CHAPTER_AND_NUMBER.fullmatch(label.partition("@")[0]))


def _recipe_name(name: str) -> str | None:
    parts = _RECIPE_NAME.fullmatch(name)
    if not parts or parts["shape"].lower() not in SHAPES or parts["algorithm"] not in GENERATORS:
        return None
    size = tr_count("{count} ring", "{count} rings", int(parts["rings"])) if parts["rings"] else parts["size"]
    fields = {
        "shape": tr(SHAPES[parts["shape"].lower()].title),
        "size": size,
        "algorithm": tr(GENERATORS[parts["algorithm"]].title),
        "seed": parts["seed"],
    }
    if not parts["floors"]:
        return tr("{shape} {size}, {algorithm}, seed {seed}", **fields)
    return tr_count(
        "{shape} {size}, {count} floor, {algorithm}, seed {seed}",
        "{shape} {size}, {count} floors, {algorithm}, seed {seed}",
        int(parts["floors"]),
        **fields,
    )


def _made_name(name: str) -> str | None:
    """If it is one of those that Clew gives to the levels that it makes."""
    if name in _FIXED_NAMES:
        return tr(name)
    kind, _, number = name.partition(" ")
    if kind in _NUMBERED_NAMES and number.isdecimal():
        return tr(_NUMBERED_NAMES[kind], number=number)
    kind, _, day = name.partition(", ")
    if kind in _DATED_NAMES:
        with suppress(ValueError):
            return tr(_DATED_NAMES[kind], day=shown_day(date.fromisoformat(day)))
    return _recipe_name(name)


def shown_name(name: str, label: str = "") -> str:
    is_from_a_pack = "/" in label
    if is_from_a_pack or spoken() is ENGLISH:
        return name
    if _is_campaign_label(label):
        return campaign_words(name)
    return _made_name(name) or name


def shown_title(name: str, label: str) -> str:
    return titled(label, shown_name(name, label))


def _is_campaigns(stage: HasWords) -> bool:
    """A copy that was kept has lost its label, so it is known by having every one of a level's words."""
    if stage.label:
        return _is_campaign_label(stage.label)
    words = stage.name, stage.story, stage.prompt, stage.hint
    return any(words == (file.name, file.spec.story, file.spec.prompt, file.spec.hint) for file in campaign().files)


def words_of(stage: HasWords) -> ShownWords:
    if spoken() is not ENGLISH and _is_campaigns(stage):
        name, story, prompt, hint = map(campaign_words, (stage.name, stage.story, stage.prompt, stage.hint))
    else:
        name, story, prompt, hint = shown_name(stage.name, stage.label), stage.story, stage.prompt, stage.hint
    return ShownWords(name, titled(stage.label, name), story, prompt, hint)
