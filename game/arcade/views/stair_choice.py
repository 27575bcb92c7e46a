"""The screen between two depths of a descent, with the last depth's outcome and a choice of stairs."""

from functools import partial

from game.arcade.descent.mode import DescentMode, StairOption
from game.arcade.descent.stairs import HINT_PRICE
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, GOLD, INK, LARGE, MUTED, SMALL, THREAD, faded
from game.language import listed, phrase, tr, tr_as, tr_count
from game.looks import LOOKS
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.shell.window import GameWindow
from game.storage.journal.descents import Descent

_RISKS = {1: phrase("Low risk"), 2: phrase("Some risk"), 3: phrase("High risk")}


# Each shape has a description for one floor, and one for two.
_MAZES = {
    "square": (phrase("A square maze."), phrase("A square maze on two floors.")),
    "hex": (phrase("A hex maze."), phrase("A hex maze on two floors.")),
    "triangle": (phrase("A triangle maze."), phrase("A triangle maze on two floors.")),
    "polar": (phrase("A round maze."), phrase("A round maze on two floors.")),
}
_OTHER_MAZES = phrase("A maze."), phrase("A maze on two floors.")
_PUZZLES = phrase("A puzzle."), phrase("A puzzle on two floors.")


def _describe_level(option: StairOption) -> str:
    level = option.stage.level
    rules = [tr(LOOKS[one.name].title) for one in level.mechanics if not one.prizes()]
    grid = level.maze.grid
    flat, storeyed = _PUZZLES if option.stage.proof.is_puzzle else _MAZES.get(grid.shape.name, _OTHER_MAZES)
    kind = tr(storeyed if grid.floors > 1 else flat)
    return tr_as("a kind of level, and its rules", "{kind} {rules}.", kind=kind, rules=listed(rules)) if rules else kind


def _stars(count: int) -> str:
    return tr_count("{count:,} star", "{count:,} stars", count)


def _gems(count: int) -> str:
    return tr_count("{count:,} gem", "{count:,} gems", count)


class StairChoiceView(Screen):
    def __init__(self, window: GameWindow, descent: Descent, options: list[StairOption]) -> None:
        super().__init__(window)
        self._descent, self._options = descent, options
        self._depth = descent.cleared + 1

    def _take(self, option: StairOption) -> None:
        self.window.go.play(partial(DescentMode(self.store).take, self._descent.seed, self._depth, option.stair))

    def compose(self) -> None:
        body, beside = self.frame(tr("Down to depth {depth}", depth=self._depth), 940, 560)
        self._compose_ball(beside)
        account, body = body.cut_top(26, 1.5 * GAP)
        rules, cards = body.cut_bottom(22, 1.5 * GAP)
        self.canvas.text(self._last_depth_summary(), account, BODY, MUTED)
        for option, card in zip(self._options, cards.columns(len(self._options), 1.5 * GAP), strict=True):
            self._compose_card(option, card)
        words = tr(
            "In a maze, every step is spent. In a puzzle, undo winds thread back. A hint costs {price}.",
            price=HINT_PRICE,
        )
        self.canvas.text(words, rules, SMALL, MUTED, "center")
        self.back_button()

    def _compose_ball(self, rect: Rect) -> None:
        width = self.canvas.text(tr("{left:,} thread", left=self._descent.left), rect, LARGE + 2, GOLD, "right", "bold")
        self.canvas.quads.sprite("clew", rect.right - width - 30, rect.centre[1], 44)

    def _last_depth_summary(self) -> str:
        leg = self._descent.legs[-1]
        assert leg.haul
        if leg.haul.gems:
            words = phrase(
                "Depth {depth} took {used:,} thread. You won back {for_stars} for {stars}, and {for_gems} for {gems}."
            )
        else:
            words = phrase("Depth {depth} took {used:,} thread. You won back {for_stars} for {stars}.")
        return tr(
            words,
            depth=self._depth - 1,
            used=leg.used,
            for_stars=leg.haul.for_play,
            stars=_stars(leg.haul.stars),
            for_gems=leg.haul.for_gems,
            gems=_gems(leg.haul.gems),
        )

    def _compose_card(self, option: StairOption, card: Rect) -> None:
        canvas, stair, stage = self.canvas, option.stair, option.stage
        self.ui.add(Control(card, tr(stair.title), partial(self._take, option)))
        figures, inside = card.inset(2 * GAP, 1.5 * GAP).cut_bottom(5 * 24, GAP / 2)
        about, inside = inside.cut_bottom(2 * BODY * 1.35, GAP / 2)
        risk, inside = inside.cut_bottom(22)
        title, picture = inside.cut_bottom(32)
        sprites = [LOOKS[one.name].picture for one in stage.level.mechanics][:3] or ["stairs-down"]
        size = min(64, picture.height)
        for place, sprite in enumerate(sprites):
            x = picture.centre[0] + (place - (len(sprites) - 1) / 2) * (size + GAP)
            canvas.quads.sprite(sprite, x, picture.centre[1], size)
        canvas.text(tr(stair.title), title, LARGE + 2, align="center", face="title")
        self._compose_risk(option, risk)
        canvas.paragraph(_describe_level(option), about, BODY - 1, INK, "center")
        self._compose_figures(option, figures)

    def _compose_risk(self, option: StairOption, rect: Rect) -> None:
        if option.terms.length > self._descent.left:
            self.canvas.text(tr("Longer than your thread"), rect, SMALL, DANGER, "center", "bold")
            return
        words = tr(_RISKS[option.stair.risk])
        pips, label = rect.centred(48 + self.canvas.width_of(words, SMALL), rect.height).cut_left(42, 6)
        for pip, spot in enumerate(pips.columns(len(_RISKS))):
            self.canvas.quads.disc(*spot.centre, 5, THREAD if pip < option.stair.risk else faded(MUTED, 0.25))
        self.canvas.text(words, label, SMALL, MUTED)

    def _compose_figures(self, option: StairOption, rect: Rect) -> None:
        terms, level = option.terms, option.stage.level
        lines = [(tr("Takes about") if level.limits_sight else tr("Takes at least"), f"{terms.length:,}", INK)]
        lines += [(_stars(stars), f"+{terms.for_stars(stars):,}", GOLD) for stars in (3, 2, 1)]
        if level.prizes:
            lines.append((_gems(len(level.prizes)), tr("+{for_gem} each", for_gem=terms.for_gem), GOLD))
        for (label, figure, colour), row in zip(lines, rect.rows(5), strict=False):
            self.canvas.text(label, row, BODY - 1, MUTED)
            self.canvas.text(figure, row, BODY, colour, "right", "bold")
