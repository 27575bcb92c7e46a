"""The first page of High scores: Arcade, the two roads and today's daily, each on a card."""

from functools import partial

from game.app.leaderboards import Leaderboard, leaderboards
from game.app.views.score_table import SIZE, compose_ranking
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, LARGE, MUTED, NIGHT, PANEL, SMALL, faded, rgb
from game.language import tr
from game.play.mode import Row
from game.play.tables import TABLE_LENGTH
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control
from game.storage.names import shown_player

_MEDALS = GOLD, rgb(0xC9CEDC), rgb(0xD9925B)
_FIGURE_WIDTHS = 82, 44, 100  # for a score, a count and a date


class HighScoresView(Screen):
    def __init__(self, parent: Screen, show_levels: Callback) -> None:
        """`show_levels` opens the list of every level's own table."""
        super().__init__(parent.window, parent)
        self._show_levels = show_levels
        self._boards = leaderboards(self.store, self.window.go)

    def _open(self, board: Leaderboard) -> None:
        """A card with nobody on it leads straight to the game."""
        if any(ranking.rows for ranking in board.rankings.values()):
            self.show(LeaderboardView(self, board))
        else:
            board.play()

    def compose(self) -> None:
        body, beside = self.frame(tr("High scores"), *SIZE)
        (first, *others), (left, right) = self._boards, body.columns(2, 1.5 * GAP)
        self._compose_card(first, left, TABLE_LENGTH, figures=3)
        for board, rect in zip(others, right.rows(len(others), 1.5 * GAP), strict=True):
            self._compose_card(board, rect, len(_MEDALS), figures=1)
        self.ui.button(beside.cut_right(180)[0], tr("All levels"), self._show_levels, "map")
        self.back_button()

    def _compose_card(self, board: Leaderboard, rect: Rect, places: int, figures: int) -> None:
        """Show so many places, with the first `figures` of each row's figures."""
        canvas, ranking = self.canvas, board.main
        self.ui.add(Control(rect, board.title, partial(self._open, board)), radius=12)
        head, body = rect.inset(1.5 * GAP, GAP).cut_top(min(46, rect.height * 0.28), GAP / 2)
        picture, title = head.cut_left(head.height, GAP)
        canvas.quads.sprite(board.sprite, *picture.centre, picture.height - 4)
        canvas.text(board.title, title, LARGE, face="title")
        if ranking.rows and figures > 1:
            headings, body = body.cut_top(22)
            for heading, cell in zip(ranking.headings, self._cells(headings, figures)[2], strict=False):
                canvas.text(heading, cell, SMALL, MUTED, "right")
        for place, line in enumerate(body.rows(places, GAP / 2)):
            row = ranking.rows[place] if place < len(ranking.rows) else None
            self._compose_place(line, place, row, figures)
            if not row and not place:
                arrow, words = line.inset(GAP, 0).cut_left(26, GAP)[1].cut_right(20, GAP)
                canvas.text(board.invitation, words, BODY - 1, GOLD)
                canvas.quads.sprite("play", *arrow.centre, 16, GOLD)

    @staticmethod
    def _cells(line: Rect, figures: int) -> tuple[Rect, Rect, list[Rect]]:
        """Split a line into the room for the rank, the name and each figure."""
        rank, rest = line.inset(GAP, 0).cut_left(26, GAP)
        cells: list[Rect] = []
        for width in reversed(_FIGURE_WIDTHS[:figures]):
            cell, rest = rest.cut_right(width, GAP)
            cells.insert(0, cell)
        return rank, rest, cells

    def _compose_place(self, line: Rect, place: int, row: Row | None, figures: int) -> None:
        canvas, (rank, name, cells) = self.canvas, self._cells(line, figures)
        canvas.quads.box(line, faded(PANEL, 0.9 if row or not place else 0.45), 7)
        has_medal = place < len(_MEDALS)
        if has_medal:
            canvas.quads.disc(*rank.centre, min(12, line.height / 2 - 2), faded(_MEDALS[place], 1 if row else 0.55))
        canvas.text(str(place + 1), rank, SMALL, NIGHT if has_medal else MUTED, "center", "bold")
        if not row:
            return
        colour = GOLD if row.player == self.store.player else INK
        canvas.text(shown_player(row.player), name, BODY, colour)
        canvas.text(row.figures[0], cells[0], BODY, colour, "right", "bold")
        for words, cell in zip(row.figures[1:], cells[1:], strict=False):
            canvas.text(words, cell, SMALL, MUTED, "right")


class LeaderboardView(Screen):
    """One leaderboard in full."""

    def __init__(self, parent: Screen, board: Leaderboard) -> None:
        super().__init__(parent.window, parent)
        self._board = board
        self._name = next(name for name, ranking in board.rankings.items() if ranking.rows)

    def _choose(self, name: str) -> None:
        self._name, self.page = name, 0

    def compose(self) -> None:
        board = self._board
        body, beside = self.frame(board.title, *SIZE)
        play, picker = beside.cut_right(150, GAP)
        self.ui.button(play, tr("Play"), board.play, "play", is_primary=True)
        if len(board.rankings) > 1:
            self.ui.choice(picker, "", self._name, list(board.rankings), self._choose)
        compose_ranking(self, board.rankings[self._name], body)
        self.back_button()
