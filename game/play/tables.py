"""Every finished result, and the tables that are read from them."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.formats.stage import Board, Mode
from game.storage.games import Result

TABLE_LENGTH = 10


class Total(NamedTuple):
    player: str
    score: int
    stars: int
    levels: int


def daily_id(day: date) -> str:
    return f"daily-{day.isoformat()}"


class Tables:
    def __init__(self, results: Iterable[Result]) -> None:
        self.results = list(results)
        self.players = sorted({result.player for result in self.results})
        self._boards: dict[tuple[str, str, str], list[Result]] = defaultdict(list)
        self._campaign_stars: dict[tuple[str, str], int] = {}
        for result in self.results:
            self._boards[result.board.key].append(result)
            if result.board.mode == "campaign":
                level = result.player, result.board.level
                self._campaign_stars[level] = max(result.stars, self._campaign_stars.get(level, 0))

    def ranked(self, board: Board, player: str | None = None) -> list[Result]:
        """The best first. Of two equal results, the earlier keeps its place."""
        results = (result for result in self._boards.get(board.key, ()) if player in (None, result.player))
        return sorted(results, key=lambda result: (-result.score, result.millis))

    def best(self, board: Board, player: str) -> Result | None:
        return next(iter(self.ranked(board, player)), None)

    def stars(self, board: Board, player: str) -> int:
        """In the campaign, stars are progress, and outlast any retuning of the level."""
        if board.mode == "campaign":
            return self._campaign_stars.get((player, board.level), 0)
        return max((result.stars for result in self.ranked(board, player)), default=0)

    def boards(self, mode: Mode) -> list[Board]:
        """The latest to be played for the first time comes first."""
        return [results[-1].board for key, results in reversed(self._boards.items()) if key[0] == mode]

    def totals(self, boards: list[Board]) -> list[Total]:
        """Each player's best score and best stars in each of these levels, added up."""
        bests: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
        for place, board in enumerate(boards):
            for result in self._boards.get(board.key, ()):
                score, stars = bests[result.player].get(place, (0, 0))
                bests[result.player][place] = max(score, result.score), max(stars, result.stars)
        totals = [
            Total(player, sum(score for score, _ in won.values()), sum(stars for _, stars in won.values()), len(won))
            for player, won in bests.items()
        ]
        return sorted(totals, key=lambda total: -total.score)

    def deepest(self) -> list[Result]:
        """Each player's deepest Endless level, the deepest first."""
        firsts: dict[str, Result] = {}
        for result in sorted((r for r in self.results if r.board.depth), key=lambda r: -r.board.depth):
            firsts.setdefault(result.player, result)
        return list(firsts.values())

    def endless_reached(self, player: str) -> list[Board]:
        """The deepest level finished in the player's deepest run, and in the run that they were last in."""
        boards = [result.board for result in self.results if result.board.depth and result.player == player]
        last_run = [board for board in boards if board.edition == boards[-1].edition]
        return [max(among, key=lambda board: board.depth) for among in (boards, last_run) if among]

    def streak(self, player: str, today: date) -> int:
        """Days in a row with the daily maze finished. Today isn't missed until it is over."""
        done = {r.board.level for r in self.results if r.board.mode == "daily" and r.player == player}
        last = today if daily_id(today) in done else today - timedelta(1)
        days = 0
        while daily_id(last - timedelta(days)) in done:
            days += 1
        return days
