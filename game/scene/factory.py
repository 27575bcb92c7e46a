"""The one place that chooses which scene shows a run."""

from game.formats.stage import ViewName
from game.graphics.paint_cache import PaintCache
from game.graphics.resources import Graphics
from game.graphics.theme import theme_for
from game.rules.run import Run
from game.scene.first_person.scene import FirstPersonScene
from game.scene.overhead.plan import LevelPlan
from game.scene.overhead.scene import OverheadScene
from game.scene.protocol import Plan, Scene
from game.storage.settings import Settings


def make_scene(
    graphics: Graphics,
    paint_cache: PaintCache,
    run: Run,
    theme: str,
    settings: Settings,
    view: ViewName = "above",
    is_on_paper: bool = False,
) -> Scene:
    """Scenes that are on the screen together each need a paint cache of their own."""
    if view == "first-person":
        return FirstPersonScene(graphics, run, theme, settings)
    return OverheadScene(graphics, paint_cache, run, theme, settings, is_on_paper)


def make_plan(graphics: Graphics, run: Run, theme: str, settings: Settings) -> Plan:
    """A still plan with no scene, for a preview."""
    return LevelPlan(graphics, run, theme_for(theme, settings.high_contrast))


def make_race_scene(
    graphics: Graphics, paint_cache: PaintCache, run: Run, theme: str, settings: Settings, character: str
) -> Scene:
    """A race is always seen from above. `character` is "explorer" or "rival"."""
    scene = OverheadScene(graphics, paint_cache, run, theme, settings)
    scene.explorer.character = character
    return scene
