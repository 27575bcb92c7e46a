"""Deciding which mode plays a target: the campaign, a pack, or Custom."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.campaign.mode import CampaignMode
from game.custom.mode import CustomMode
from game.errors import ClewError
from game.formats.importing.options import NO_OPTIONS, ReadOptions
from game.formats.packs.pack import campaign
from game.formats.packs.sources import open_pack_source
from game.packs.mode import PackMode, first_playable
from game.play.playthrough import Playthrough
from game.play.targets import is_level_file, names_pack, open_target, refuse_choices
from game.rules.size_limits import only_playable
from game.storage.installed_packs import install
from game.storage.store import Store


def _starter_for_pack(path: Path) -> Callable[[Store], Playthrough]:
    """A folder is played where it is, because its author will go on changing it. A zip has to be installed first."""
    with open_pack_source(path) as bundle:
        files = [file for pack in bundle.packs for file in pack.files]
        if not files:
            raise ClewError(bundle.problems[0])
        first, packs, problems = first_playable(files), bundle.packs, bundle.problems
    if packs[0].is_campaign:
        return starter_for(first.label)

    def begin(store: Store) -> Playthrough:
        found = [installed.pack for installed in install(path, store.folder)] if bundle.has_zips else packs
        playthrough = PackMode(store).go_on([file for pack in found for file in pack.files])
        playthrough.remarks += problems[:1]
        return playthrough

    return begin


@only_playable()
def starter_for(target: str, choices: ReadOptions = NO_OPTIONS) -> Callable[[Store], Playthrough]:
    """Return a function that starts the target in its own mode.

    A bad target is refused now, before the window opens.
    """
    if file := campaign().find(target.strip()):
        refuse_choices(choices)
        return lambda store: CampaignMode(store).play(file)
    if names_pack(target):
        refuse_choices(choices)
        return _starter_for_pack(Path(target))
    doubts: list[str] = []
    stage, path = open_target(target, doubts.append, choices), Path(target)
    stage = replace(stage, shortfalls=(*doubts, *stage.shortfalls)).proven()
    if not is_level_file(path):
        return lambda store: CustomMode(store).play(stage)
    if campaign().find(stage.label):  # The path is one of the campaign's own files.
        return starter_for(stage.label)
    return lambda store: PackMode(store).play_from(path.parent, stage)
