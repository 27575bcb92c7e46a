"""A stage's name and words, as the player reads them.

Stages, saves and results hold English, so that what is stored is the same in every language. A stage that Clew named
also has a `Title`, from which its name is translated. The words of a level's own author are left as they are.
"""

from typing import NamedTuple, Protocol

from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import campaign
from game.formats.stage import numbered
from game.formats.titles import CAMPAIGN_TITLE, Title, stock_title
from game.language import ENGLISH, current_language, tr, tr_as


class Named(Protocol):
    """A stage, a level file, a result, or a document that holds a stage."""

    @property
    def name(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def title(self) -> Title | None: ...


class HasWords(Named, Protocol):
    """A stage, or a document that holds one."""

    @property
    def story(self) -> str: ...
    @property
    def prompt(self) -> str: ...
    @property
    def hint(self) -> str: ...


class ShownWords(NamedTuple):
    name: str
    numbered_name: str  # such as "2-3  Two Locks". Outside the campaign, it is just the name.
    story: str
    prompt: str
    hint: str


def campaign_words(text: str) -> str:
    return tr_as("campaign", text)


def _is_from_campaign(stage: Named) -> bool:
    return stage.title is not None and stage.title.kind == CAMPAIGN_TITLE.kind


def shown_name(stage: Named) -> str:
    if stage.title is None or current_language() is ENGLISH:
        return stage.name
    if _is_from_campaign(stage):
        return campaign_words(stage.name)
    try:
        return stage.title.worded()
    except (LookupError, ValueError):  # The title is damaged, or comes from a later release.
        return stage.name


def shown_numbered_name(stage: Named) -> str:
    return numbered(stage.label, shown_name(stage))


def _campaign_file(stage: Named) -> LevelFile | None:
    return campaign().find(stage.label) if _is_from_campaign(stage) else None


def is_slack_side_room(stage: Named) -> bool:
    file = _campaign_file(stage)
    return file is not None and file.is_slack_side_room


def shown_road_name(stage: Named) -> str:
    """A level's name after its place on a road, such as "Maze 3  Something Stirs", as labels aren't in order."""
    file = _campaign_file(stage)
    if file is None:
        return shown_numbered_name(stage)
    if file.road == "side":
        return f"{tr('Side room')}  {shown_name(stage)}"
    number = campaign().place_on_road(file)
    place = tr("Maze {number}", number=number) if file.road == "mazes" else tr("Puzzle {number}", number=number)
    return f"{place}  {shown_name(stage)}"


def shown_draft_name(name: str) -> str:
    """The name of a level in the editor. It is translated only while it is still one that Clew gave."""
    title = stock_title(name)
    return title.worded() if title else name


def words_of(stage: HasWords) -> ShownWords:
    story, prompt, hint = stage.story, stage.prompt, stage.hint
    if _is_from_campaign(stage):
        story, prompt, hint = campaign_words(story), campaign_words(prompt), campaign_words(hint)
    return ShownWords(shown_name(stage), shown_numbered_name(stage), story, prompt, hint)
