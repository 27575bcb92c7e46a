"""The strip beneath a level: a puzzle's idea, the level's own words, and new rules that have no card."""

from typing import NamedTuple

from game.formats.stage_words import is_slack_side_room, words_of
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, HINT, INK, MUTED, SMALL, Colour
from game.language import tr
from game.looks import LOOKS
from game.play.playthrough import Playthrough
from game.views.demos.rule_card import has_demo

_ROW, _MARGIN = 27, 12
_MOST_ROWS, _MOST_PUZZLE_ROWS = 3, 2
_TURN_AFTER = 12  # seconds before the next rules are shown, if there are more than fit
_SLACK_THREAD = "slack-thread"  # This is stored among the rules that a player has met.


class _Caption(NamedTuple):
    words: str
    colour: Colour = INK
    rule: str = ""  # the rule that it explains, if any


class Captions:
    def __init__(self, playthrough: Playthrough, has_rule_card: bool = False) -> None:
        self._is_first_slack_room = (
            is_slack_side_room(playthrough.stage) and _SLACK_THREAD not in playthrough.met_before
        )
        self._playthrough, self._age = playthrough, 0.0
        self._on_card = list(filter(has_demo, playthrough.new_rules)) if has_rule_card else []

    @property
    def _shown(self) -> list[_Caption]:
        stage, idea = words_of(self._playthrough.stage), self._playthrough.idea
        looks = [(LOOKS[new.name], new) for new in self._playthrough.new_rules]
        rules = [
            _Caption(look.rule_for(new), rule=look.lesson_in(new)) for look, new in looks if new not in self._on_card
        ]
        prompt = "" if any(look.rule_for(new) == stage.prompt for look, new in looks) else stage.prompt
        if self._is_first_slack_room:
            words = tr("In this side room the thread is slack: it holds nothing down, and stops nobody.")
            rules.insert(0, _Caption(words, GOLD, _SLACK_THREAD))
        story = _Caption(stage.story, MUTED if prompt or rules else INK)
        fixed = [caption for caption in (_Caption(idea, HINT), _Caption(prompt)) if caption.words]
        if self._playthrough.stage.proof.is_puzzle:  # Only the most useful line is kept, to leave the board its room.
            fixed = fixed[:1] or ([story] if story.words and not rules else [])
            room = _MOST_PUZZLE_ROWS - len(fixed)
        else:
            if story.words and len(fixed) + len(rules) < _MOST_ROWS:
                fixed.insert(0, story)
            room = _MOST_ROWS - len(fixed)
        if len(rules) <= room:
            return fixed + rules
        first = int(self._age / _TURN_AFTER) * room
        return fixed + [rules[(first + row) % len(rules)] for row in range(room)]

    @property
    def height(self) -> float:
        return _ROW * len(self._shown) + _MARGIN if self._shown else 0

    def tick(self, seconds: float) -> None:
        self._age += seconds
        self._playthrough.meet([caption.rule for caption in self._shown if caption.rule])

    def compose(self, canvas: Canvas, strip: Rect) -> None:
        shown = self._shown
        for (words, colour, _), row in zip(shown, strip.inset(GAP, _MARGIN / 2).rows(len(shown) or 1), strict=False):
            if canvas.width_of(words, BODY - 1) <= row.width:
                canvas.text(words, row, BODY - 1, colour, "center")
            else:
                canvas.paragraph(words, row.inset(0, -3), SMALL - 2, colour, "center")
