"""The story's scenes, and which of them a player is due to see, or may see again."""

from game.campaign.progress import Progress
from game.campaign.story.scenes import catacombs, clockwork, crystal, garden, keep, labyrinth, marsh, opening, tower
from game.campaign.story.timeline import StoryScene
from game.formats.packs.pack import campaign
from game.play.playthrough import Playthrough
from game.storage.store import Store

_CLOSINGS = {  # by the theme of their world
    "garden": garden.scene,
    "keep": keep.scene,
    "marsh": marsh.scene,
    "catacombs": catacombs.scene,
    "crystal": crystal.scene,
    "tower": tower.scene,
    "clockwork": clockwork.scene,
    "labyrinth": labyrinth.scene,
}


def all_scenes() -> list[StoryScene]:
    return [opening.scene(), *(closing() for closing in _CLOSINGS.values())]


def opening_due(store: Store) -> StoryScene | None:
    return None if "opening" in store.settings.scenes_seen else opening.scene()


def closing_due(store: Store, finished: Playthrough) -> StoryScene | None:
    """A world's closing is due after a win in its last puzzle, until the player has seen it."""
    if finished.table.mode != "campaign" or not finished.result:
        return None
    for chapter in campaign().spec.chapters:
        is_last_puzzle = chapter.puzzles[-1:] == (finished.stage.label,)
        if is_last_puzzle and chapter.theme in _CLOSINGS and chapter.theme not in store.settings.scenes_seen:
            return _CLOSINGS[chapter.theme]()
    return None


def earned_scenes(progress: Progress, chapter: int) -> list[StoryScene]:
    """The first world has the opening, and each has its closing once its last puzzle is won."""
    scenes = [] if chapter else [opening.scene()]
    theme = campaign().spec.chapters[chapter].theme
    if theme in _CLOSINGS and progress.has_won_last_puzzle(chapter):
        scenes.append(_CLOSINGS[theme]())
    return scenes


def mark_seen(store: Store, scene: StoryScene) -> None:
    if scene.name not in store.settings.scenes_seen:
        store.configure(scenes_seen=(*store.settings.scenes_seen, scene.name))
