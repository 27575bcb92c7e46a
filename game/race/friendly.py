"""A playthrough that doesn't count."""

from game.formats.stage import Stage
from game.play.playthrough import Playthrough
from game.play.stages import custom_table
from game.storage.store import Store


class Friendly(Playthrough):
    """It leaves no save and no result, has no ghost, and neither gives hints nor pays for any that are owed."""

    def __init__(self, store: Store, stage: Stage, player: str) -> None:
        super().__init__(store, stage, custom_table(stage), player=player)

    def hint(self) -> None: ...

    def meet(self, rules: list[str]) -> None: ...

    def _ghost(self) -> None: ...

    def _charge_hints_had(self) -> None: ...

    def save(self) -> None: ...

    def _finish(self) -> None: ...
