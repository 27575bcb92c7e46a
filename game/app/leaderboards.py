"""The rankings that High scores opens on. They are the ones in which a household's players meet each other."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.arcade.timed.mode import ArcadeMode, choices_title
from game.campaign.mode import ROAD_TITLES, CampaignMode
from game.daily.mode import DailyMode
from game.formats.levels.level_files import Road
from game.language import tr
from game.play.mode import Row, Summary
from game.shell.navigator import Navigator
from game.shell.widgets.controls import Callback
from game.storage.journal.arcade_runs import DEFAULT_CHOICES
from game.storage.store import Store


class Leaderboard(NamedTuple):
    title: str
    sprite: str
    invitation: str  # shown while nobody is ranked
    rankings: dict[str, Summary]  # by name. The first is the main one.
    play: Callback

    @property
    def main(self) -> Summary:
        return next(iter(self.rankings.values()))


def _arcade(store: Store, go: Navigator) -> Leaderboard:
    mode = ArcadeMode(store)
    rankings = {choices_title(choices): mode.top_ten(choices) for choices in (DEFAULT_CHOICES, *mode.choices_played())}
    return Leaderboard(tr("Arcade"), "minotaur-0", tr("Play a run, and take first place"), rankings, go.arcade)


def _road(mode: CampaignMode, go: Navigator, road: Road, sprite: str) -> Leaderboard:
    title, invitation = tr(ROAD_TITLES[road]), tr("Every level adds to your total")
    return Leaderboard(title, sprite, invitation, {title: mode.road_totals(road)}, partial(go.road, road))


def _daily(store: Store, go: Navigator) -> Leaderboard:
    mode, today, title = DailyMode(store), date.today(), tr("Today's daily")
    results = [result for table in mode.tables() if table.day == today for result in mode.ranked(table)]
    rows = [
        Row(result.player, [f"{result.score:,}", str(result.stars), str(mode.streak(result.player, today))], result)
        for result in sorted(results, key=lambda result: result.ranking_key)
    ]
    ranking = Summary([tr("Score"), tr("Stars"), tr("Days in a row")], rows)
    play = partial(go.play, partial(mode.play, today))
    return Leaderboard(title, "exit-0", tr("Be the first to finish it today"), {title: ranking}, play)


def leaderboards(store: Store, go: Navigator) -> list[Leaderboard]:
    """Arcade's comes first. This is quick once the campaign's mode is ready."""
    campaign = CampaignMode(store)
    roads = _road(campaign, go, "mazes", "chapter-garden"), _road(campaign, go, "puzzles", "crate")
    return [_arcade(store, go), *roads, _daily(store, go)]
