"""More about a won run: its figures and rank, its route over the best one, and ways to share it."""

from functools import partial

from game.formats.stage_words import words_of
from game.graphics.camera import Lens
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, HEADING, HINT, INK, MUTED, NIGHT, ROW, SMALL, THREAD
from game.language import listed, tr, tr_count
from game.play.players import ResultNaming
from game.play.playthrough import Playthrough
from game.play.spoilers import charge_for_best_route, has_earned_best_route
from game.rules.search import path_of
from game.scene.floor_plans import compose_floors
from game.scene.protocol import Plan, RouteStyle
from game.shell.dialogs.questions import NoticeView, ask_for_text
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.words import clock
from game.storage.names import MAX_NAME, shown_player
from game.storage.results.records import Result
from game.text.clusters import shortened
from game.views.edit_a_copy import edit_a_copy
from game.views.naming import put_name
from game.views.sharing import compose_send, compose_sharing

_OWN_ROUTE, _BEST_ROUTE = RouteStyle(THREAD, 0.14), RouteStyle(HINT, 0.36)


class ResultDetailsView(Screen):
    backdrop_moves = False

    def __init__(self, parent: Screen, finished: Playthrough, naming: ResultNaming, plan: Plan) -> None:
        super().__init__(parent.window, parent)
        stage = finished.stage
        self._finished, self._stage, self._plan, self._naming = finished, stage, plan, naming
        self._three_star_limit = stage.proof.rate(finished.run).three_star_limit
        best = stage.proof.route
        self._own_route = plan.route_underlay(finished.run.trail, _OWN_ROUTE)
        self._best_route = plan.route_underlay(list(path_of(stage.level, best)), _BEST_ROUTE) if best else None
        self._has_asked = False  # True once the player has asked to see the best route
        plan.lift_fog()

    @property
    def result(self) -> Result:
        return self._naming.result

    def on_show_view(self) -> None:
        """This also runs on coming back from entering another name, which changes everything that is set here."""
        super().on_show_view()
        self._onward = self.window.go.onward(self._finished)
        self._replay = self.store.results.replay(self.result)
        mode = self.window.go.mode_of(self.result.table)
        is_inside = self.result.table.view == "first-person"
        self._standing = tr("First person") if is_inside else tr(mode.standing_title), mode.standing(self.result)
        self._alternative = self.window.go.alternative(self._finished)
        self._line = mode.line_to_share(self.result)
        self._is_best_free = has_earned_best_route(self.store, self.result)
        self._shows_best = self._has_asked or (self._is_best_free and not self._stage.proof.is_puzzle)
        if self._has_asked and not self._is_best_free:
            charge_for_best_route(self.store, self.result)

    def _rename(self, text: str) -> None:
        put_name(self, self._naming, text)

    def _ask_for_best_route(self, then: Callback = lambda: None) -> None:
        def reveal() -> None:
            self._has_asked = True
            self.show(self)
            then()

        if self._is_best_free:
            reveal()
            return
        words = tr(
            "It counts as a hint the next time that you play this level, so that run can earn two stars at most."
        )
        self.show(NoticeView(self, tr("See the best route?"), words, (tr("Show it"), reveal)))

    def _race_solvers(self) -> None:
        race = partial(self.window.go.race_solvers, self._stage, self._finished.run)
        if self._stage.proof.search.is_plain and not self._shows_best:  # then the solvers find the best route
            self._ask_for_best_route(race)
        else:
            race()

    def _again(self) -> None:
        self.window.go.play(self._finished.again)

    def press(self, action: Action, running: bool = False) -> None:
        if action == Action.RESTART:
            self._again()
        else:
            super().press(action, running)

    def _draw_routes(self, quads: Quads, lens: Lens, floor: int) -> None:
        if self._best_route and self._shows_best:
            self._best_route(quads, lens, floor)
        self._own_route(quads, lens, floor)

    def compose(self) -> None:
        canvas = self.canvas
        side, left = self.ui.panel(canvas.area.inset(1.5 * GAP).centred(1120, 660)).cut_right(380, 2.5 * GAP)
        key, plan = left.cut_bottom(34, GAP)
        canvas.quads.box(plan, NIGHT, 9)
        draw = partial(self._plan.draw, least=16 * canvas.scale, underlay=self._draw_routes)
        compose_floors(canvas, plan.inset(GAP), self._plan.grid, draw)
        buttons, figures = side.cut_bottom(min(250, side.height - 286), GAP)
        self._compose_figures(figures)
        self._compose_buttons(buttons)
        self._compose_key(key)
        self.ui.icon(Rect(plan.x + GAP, plan.y + GAP, ROW, ROW), "arrow", tr("Back"), self.back, flip=True)

    def _compose_key(self, rect: Rect) -> None:
        edit_label, edit_width = (tr("Edit a copy"), 132) if rect.width > 470 else (tr("Edit"), 80)
        edit, rect = rect.cut_right(edit_width, GAP)
        own, best = rect.centred(380, rect.height).cut_left(120)
        entries = [(tr("Your route"), THREAD, 4, own)]
        if self._best_route and self._shows_best:
            name = tr("Author's route") if self._stage.proof.has_given_up else tr("Best route")
            entries.append((name if self._is_best_free else tr("Best route: a hint next time"), HINT, 9, best))
        elif self._best_route:
            self.ui.button(best, tr("Show the best route"), self._ask_for_best_route, "bulb", size=SMALL + 1)
        for words, colour, width, spot in entries:
            self.canvas.quads.line((spot.x + 6, spot.centre[1]), (spot.x + 30, spot.centre[1]), width, colour)
            self.canvas.text(words, spot.cut_left(38)[1], SMALL, MUTED)
        self.ui.link(edit, edit_label, partial(edit_a_copy, self, self._finished), "pencil")

    def _cost_against_par(self) -> str:
        proof = self._stage.proof
        judged = proof.judged_cost(self._finished.run)
        if not proof.has_par:
            return tr("{judged:,}  (no par)", judged=judged)
        if proof.has_given_up:
            return tr("{judged:,}  (author's par {par:,})", judged=judged, par=proof.par)
        return tr("{judged:,}  (par {par:,})", judged=judged, par=proof.par)

    def _compose_figures(self, rect: Rect) -> None:
        canvas, result, stage = self.canvas, self.result, self._stage
        title, rect = rect.cut_top(38)
        stars, rect = rect.cut_top(min(84, rect.height - 180))
        canvas.text(words_of(stage).name, title, HEADING - 4, align="center", face="title")
        self.ui.stars(stars, result.stars, 60)
        gems, limit = stage.level.prizes, self._three_star_limit
        extras = tr("Hints"), f"{result.hints:,}"
        if gems:
            found = tr_count("{found} of {count} gem", "{found} of {count} gems", len(gems), found=result.treasure)
            extras = tr("Along the way"), listed([found, tr_count("{count:,} hint", "{count:,} hints", result.hints)])
        time = [] if result.is_relaxed else [(tr("Time"), clock(result.millis, True))]
        lines = [
            (tr("Score"), f"{result.score:,}"),
            (tr("Cost") if stage.level.has_costs else tr("Steps"), self._cost_against_par()),
            *time,
            extras,
            (
                tr("Three stars"),
                tr("Any win with no hints") if limit is None else tr("{limit:,} or under, no hints", limit=limit),
            ),
            self._standing,
        ]
        if rival := self._finished.rival:
            first_name = shortened(shown_player(rival.result.player).split()[0], 12)
            is_own = rival.result.player == result.player
            lines.insert(
                1,
                (tr("Against yourself") if is_own else tr("Against {rival}", rival=first_name), rival.verdict(result)),
            )
        for place, ((label, value), row) in enumerate(zip(lines, rect.inset(GAP, 0).rows(len(lines)), strict=True)):
            canvas.text(label, row, BODY, MUTED)
            if place == 0:
                canvas.text(value, row, BODY + 5, GOLD, "right", "bold")
            else:
                canvas.text(value, row, BODY, INK, "right")

    def _compose_buttons(self, rect: Rect) -> None:
        ui, go, size = self.ui, self.window.go, SMALL + 1
        first, rest = rect.cut_top(ROW + GAP / 2, GAP * 0.75)
        code, rest = rest.cut_bottom(34, GAP * 0.75)
        again, name, scores, race, send, menu = rest.grid(2, 3, GAP * 0.75)
        onward, other = first.columns(2, GAP * 0.75) if self._alternative else (first, first)
        ui.button(onward, *self._onward, "play", is_primary=True)
        if self._alternative:
            ui.button(other, *self._alternative, "resize")
        ui.button(again, tr("Play again"), self._again, "restart", size=size)
        player = shown_player(self.result.player)
        rename = ask_for_text(self, tr("Your name"), player, MAX_NAME, self._rename)
        ui.button(name, tr("Name: {player}", player=player), rename, "person", size=size)
        ui.button(scores, tr("High scores"), partial(go.scores, self.result.table), "trophy", size=size)
        ui.button(race, tr("Race the solvers"), self._race_solvers, "flask", size=size)
        compose_send(self, self._replay, send)
        ui.button(menu, tr("Main menu"), go.home, "exit-door", size=size)
        compose_sharing(self, self._line, self._stage.code, code)
