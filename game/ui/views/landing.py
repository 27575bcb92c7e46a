"""Between two depths of a descent: what the last one came to, and a choice of stairs."""

from functools import partial

from game.looks import LOOKS
from game.making.stairs import HINT_PRICE
from game.play.modes.descent import Descent, Offer
from game.storage.descents import DescentFile
from game.ui.controls import Control
from game.ui.rect import Rect
from game.ui.theme import BODY, DANGER, GAP, GOLD, INK, LARGE, MUTED, SMALL, THREAD, faded
from game.ui.views.screen import Screen
from game.ui.window import GameWindow
from game.ui.words import counted

_RISKS = {1: "Low risk", 2: "Some risk", 3: "High risk"}


def _what_is_there(offer: Offer) -> str:
    level = offer.stage.level
    rules = [LOOKS[one.name].title for one in level.mechanics if not one.prizes()]
    shape = level.maze.grid.shape
    kind = "A puzzle" if offer.stage.proof.is_puzzle else f"A {'round' if shape.in_rings else shape.name} maze"
    floors = " on two floors" if level.maze.grid.floors > 1 else ""
    return f"{kind}{floors}. {', '.join(rules)}." if rules else f"{kind}{floors}."


class LandingView(Screen):
    def __init__(self, window: GameWindow, descent: DescentFile, offers: list[Offer]) -> None:
        super().__init__(window)
        self._descent, self._offers = descent, offers
        self._depth = descent.cleared + 1

    def _take(self, offer: Offer) -> None:
        self.window.go.play(partial(Descent(self.store).take, self._descent.seed, self._depth, offer.stair))

    def compose(self) -> None:
        body, beside = self.frame(f"Down to depth {self._depth}", 940, 560)
        self._compose_ball(beside)
        account, body = body.cut_top(26, 1.5 * GAP)
        rules, cards = body.cut_bottom(22, 1.5 * GAP)
        self.canvas.text(self._account(), account, BODY, MUTED)
        for offer, card in zip(self._offers, cards.columns(len(self._offers), 1.5 * GAP), strict=True):
            self._compose_card(offer, card)
        words = f"In a maze, every step is spent. In a puzzle, undo winds thread back. A hint costs {HINT_PRICE}."
        self.canvas.text(words, rules, SMALL, MUTED, "center")
        self.back_button()

    def _compose_ball(self, rect: Rect) -> None:
        width = self.canvas.text(f"{self._descent.left:,} thread", rect, LARGE + 2, GOLD, "right", "bold")
        self.canvas.quads.sprite("clew", rect.right - width - 30, rect.centre[1], 44)

    def _account(self) -> str:
        leg = self._descent.legs[-1]
        assert leg.haul
        gems = f", and {leg.haul.for_gems} for {counted(leg.haul.gems, 'gem')}" if leg.haul.gems else ""
        won = f"{leg.haul.for_play} for {counted(leg.haul.stars, 'star')}{gems}"
        return f"Depth {self._depth - 1} took {leg.used:,} thread. You won back {won}."

    def _compose_card(self, offer: Offer, card: Rect) -> None:
        canvas, stair, stage = self.canvas, offer.stair, offer.stage
        self.ui.add(Control(card, stair.title, partial(self._take, offer)))
        figures, inside = card.inset(2 * GAP, 1.5 * GAP).cut_bottom(5 * 24, GAP / 2)
        about, inside = inside.cut_bottom(2 * BODY * 1.35, GAP / 2)
        risk, inside = inside.cut_bottom(22)
        title, picture = inside.cut_bottom(32)
        sprites = [LOOKS[one.name].picture for one in stage.level.mechanics][:3] or ["stairs-down"]
        size = min(64, picture.height)
        for place, sprite in enumerate(sprites):
            x = picture.centre[0] + (place - (len(sprites) - 1) / 2) * (size + GAP)
            canvas.quads.sprite(sprite, x, picture.centre[1], size)
        canvas.text(stair.title, title, LARGE + 2, align="center", face="title")
        self._compose_risk(offer, risk)
        canvas.paragraph(_what_is_there(offer), about, BODY - 1, INK, "center")
        self._compose_figures(offer, figures)

    def _compose_risk(self, offer: Offer, rect: Rect) -> None:
        if offer.terms.length > self._descent.left:
            self.canvas.text("Longer than your thread", rect, SMALL, DANGER, "center", "bold")
            return
        words = _RISKS[offer.stair.risk]
        pips, label = rect.centred(48 + self.canvas.width_of(words, SMALL), rect.height).cut_left(42, 6)
        for pip, spot in enumerate(pips.columns(len(_RISKS))):
            self.canvas.quads.disc(*spot.centre, 5, THREAD if pip < offer.stair.risk else faded(MUTED, 0.25))
        self.canvas.text(words, label, SMALL, MUTED)

    def _compose_figures(self, offer: Offer, rect: Rect) -> None:
        terms, level = offer.terms, offer.stage.level
        lines = [("Takes about" if level.limits_sight else "Takes at least", f"{terms.length:,}", INK)]
        lines += [(counted(stars, "star"), f"+{terms.for_stars(stars):,}", GOLD) for stars in (3, 2, 1)]
        if level.prizes:
            lines.append((counted(len(level.prizes), "gem"), f"+{terms.for_gem} each", GOLD))
        for (label, figure, colour), row in zip(lines, rect.rows(5), strict=False):
            self.canvas.text(label, row, BODY - 1, MUTED)
            self.canvas.text(figure, row, BODY, colour, "right", "bold")
