"""How a run went: stars, figures, rank, and the player's route over the best one."""

from datetime import date
from functools import partial

import numpy as np

from game.formats.stage import Stage
from game.rules.events import cells_entered
from game.rules.run import Run
from game.rules.search import walk
from game.storage.games import MAX_NAME, Result
from game.ui.input.actions import Action
from game.ui.rect import Rect
from game.ui.render.camera import Lens
from game.ui.render.plans import compose_floors
from game.ui.render.scene import Scene
from game.ui.render.thread import bends_along, draw_curves
from game.ui.theme import BODY, GAP, GOLD, HEADING, HINT, INK, MUTED, NIGHT, ROW, SMALL, THREAD, WHITE, faded
from game.ui.views.dialogs import asking
from game.ui.views.scores import ScoresView
from game.ui.views.screen import Screen
from game.ui.views.sharing import compose_code, compose_send
from game.ui.window import GameWindow
from game.ui.words import clock, counted

_STAR_BEAT = 0.3  # seconds between stars landing
_MOST_CURVES = 6000


class ResultsView(Screen):
    backdrop_moves = False

    def __init__(self, window: GameWindow, stage: Stage, scene: Scene, result: Result) -> None:
        super().__init__(window)
        self._stage, self._scene, self.result = stage, scene, result
        self._onward, self._replay = window.go.onward(stage), self.store.replay(result)
        self._time = 9.0 if window.settings.reduced_motion else 0.0
        level, best = stage.level, stage.proof.best
        best_cells = best.cells
        if not stage.proof.search.is_plain:  # then the route may wait, or pass through portals
            events = (event for step in walk(level, best.moves) for event in step.events)
            best_cells = [level.maze.start, *cells_entered(events)]
        self._routes = [self._curves(best_cells), self._curves(scene.run.trail)]
        self._standing = self._rank()
        scene.floors.lift_fog()

    def _curves(self, route: list[int]) -> tuple[np.typing.NDArray[np.float64], np.typing.NDArray[np.int32]]:
        """A very long route is drawn from a sample of its cells, which at that zoom looks the same."""
        grid, places = (self._scene.grid, np.arange(0, len(route), 1 + len(route) // _MOST_CURVES, dtype=np.int32))
        return bends_along(grid, route, places), np.array(route, np.int32)[places] // grid.per_floor

    def _rank(self) -> str:
        tables, board = self.store.tables, self.result.board
        if board.depth:
            deepest = tables.deepest()
            return f"Rank {1 + sum(r.board.depth > board.depth for r in deepest)} in Endless"
        ids = [result.id for result in tables.ranked(board)]
        rank = f"Rank {ids.index(self.result.id) + 1} of {len(ids)}" if self.result.id in ids else "Not ranked"
        if board.mode == "daily":
            rank += f", {counted(tables.streak(self.result.player, date.today()), 'day')} in a row"
        return rank

    @property
    def frame_gap(self) -> float:
        return 0 if self._time < _STAR_BEAT * 4 else super().frame_gap

    def tick(self, seconds: float) -> None:
        landed, self._time = int(self._time / _STAR_BEAT), self._time + seconds
        if landed < int(self._time / _STAR_BEAT) <= self.result.stars:
            self.window.audio.play("star")

    def _rename(self, text: str) -> None:
        self.result = self.store.claim(self.result, text)
        self._replay, self._standing = self.store.replay(self.result), self._rank()

    def _again(self) -> None:
        self.window.go.play(self._stage, Run(self._stage.level))

    def press(self, action: Action, running: bool = False) -> None:
        if action == Action.RESTART:
            self._again()
        else:
            super().press(action, running)

    def _draw_routes(self, lens: Lens, floor: int) -> None:
        def routes() -> None:
            for (curves, floors), colour, width in zip(self._routes, (HINT, THREAD), (0.36, 0.14), strict=True):
                draw_curves(
                    self._scene.quads,
                    curves[floors == floor],
                    1 / lens.zoom,
                    colour,
                    max(width, width * 11 / lens.zoom),
                )

        self._scene.draw_plan(lens, floor, 16 * self.canvas.scale, routes)

    def compose(self) -> None:
        canvas = self.canvas
        side, left = self.ui.panel(canvas.area.inset(1.5 * GAP).centred(1120, 660)).cut_right(380, 2.5 * GAP)
        key, plan = left.cut_bottom(26, GAP / 2)
        canvas.quads.box(plan, NIGHT, 9)
        compose_floors(canvas, plan.inset(GAP), self._scene.grid, self._draw_routes)
        for (words, colour, width), spot in zip(
            (("Your route", THREAD, 4), ("Best route", HINT, 9)), key.centred(280, 26).columns(2), strict=True
        ):
            canvas.quads.line((spot.x + 6, spot.centre[1]), (spot.x + 30, spot.centre[1]), width, colour)
            canvas.text(words, spot.cut_left(44)[1], SMALL, MUTED)
        buttons, figures = side.cut_bottom(min(250, side.height - 286), GAP)
        self._compose_figures(figures)
        self._compose_buttons(buttons)

    def _compose_figures(self, rect: Rect) -> None:
        canvas, result, stage = self.canvas, self.result, self._stage
        title, rect = rect.cut_top(38)
        stars, rect = rect.cut_top(min(84, rect.height - 180))
        canvas.text(result.board.name, title, HEADING - 4, align="center", face="title")
        for star, spot in enumerate(stars.centred(230, stars.height).columns(3)):
            canvas.quads.sprite("star-empty", *spot.centre, 56, faded(MUTED, 0.4))
            falling = max(0.0, star + 1 - self._time / _STAR_BEAT)
            if star < result.stars and falling < 1:
                canvas.quads.sprite(
                    "star-gold", *spot.centre, 68 * (1 + falling**2), faded(WHITE, 1 - falling), falling
                )
        has_terrain, treasure = stage.level.has_costs, stage.level.prizes
        limit = stage.proof.rate(self._scene.run).three_star_limit
        extras = [f"{result.treasure} of {len(treasure)} gems"] if treasure else []
        lines = [
            ("Score", f"{result.score:,}"),
            ("Cost" if has_terrain else "Steps", f"{result.cost:,}  (par {stage.proof.par:,})"),
            *[("Time", clock(result.millis, True))] * (not self.window.settings.relaxed),
            ("Along the way", ", ".join([*extras, counted(result.hints, "hint")])),
            ("Three stars", f"{limit:,} or under, no hints"),
            ("High scores", self._standing),
        ]
        for place, ((label, value), row) in enumerate(zip(lines, rect.inset(GAP, 0).rows(len(lines)), strict=True)):
            canvas.text(label, row, BODY, MUTED)
            canvas.text(
                value, row, BODY if place else BODY + 5, INK if place else GOLD, "right", "plain" if place else "bold"
            )

    def _compose_buttons(self, rect: Rect) -> None:
        ui, go, size = self.ui, self.window.go, SMALL + 1
        first, rest = rect.cut_top(ROW + GAP / 2, GAP * 0.75)
        code, rest = rest.cut_bottom(34, GAP * 0.75)
        again, name, scores, race, send, menu = rest.grid(2, 3, GAP * 0.75)
        ui.button(first, *self._onward, "play", is_primary=True)
        ui.button(again, "Play again", self._again, "restart", size=size)
        rename = asking(self, "Your name", self.result.player, MAX_NAME, self._rename)
        ui.button(name, f"Name: {self.result.player}", rename, "person", size=size)
        ui.button(
            scores,
            "High scores",
            lambda: self.show(ScoresView(self.window, self, self.result.board)),
            "trophy",
            size=size,
        )
        ui.button(race, "Race the solvers", partial(go.race_solvers, self._stage, self._scene.run), "flask", size=size)
        compose_send(self, self._replay, send)
        ui.button(menu, "Main menu", go.home, "exit-door", size=size)
        compose_code(self, self._stage.card.code, code)
