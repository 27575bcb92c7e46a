"""A head start that makes two players even. After each race it moves toward the loser, by part of the margin."""

from game.formats.stage import Stage
from game.race.race import Race
from game.storage.race_settings import GREATEST_LEAD, LONGEST_HEAD_START, Lead
from game.storage.store import Store

_WALKING, _PUZZLING = 0.35, 1.5  # seconds that a move usually takes
_GAIN = 0.6  # the share of the margin to correct; all of it would swing back and forth with each lucky race
_LEAST_CHANGE = 1  # seconds
_UNFINISHED = 0.5  # someone who didn't finish is taken to have lost by at least this share of the usual time


def usual_seconds(stage: Stage) -> float:
    proof = stage.proof
    moves = len(proof.best.moves) * proof.yardstick / proof.par
    return max(1, moves * (_PUZZLING if proof.is_puzzle else _WALKING))


def _clamp(limit: float, value: float) -> float:
    return max(-limit, min(limit, value))


class Handicap:
    """The head start between two players, whichever sides they take. A positive figure favours the first name."""

    def __init__(self, store: Store, names: tuple[str, str]) -> None:
        self._store, self._names = store, names

    def _is_theirs(self, lead: Lead) -> bool:
        return {lead.ahead, lead.behind} == set(self._names)

    @property
    def share(self) -> float:
        lead = next(filter(self._is_theirs, self._store.settings.race_leads), None)
        if not lead:
            return 0
        return lead.share if lead.ahead == self._names[0] else -lead.share

    def head_start(self, stage: Stage) -> int:
        return round(_clamp(LONGEST_HEAD_START, self.share * usual_seconds(stage)))

    def learn_from(self, race: Race) -> None:
        if not race.winner:
            return
        usual, margin = usual_seconds(race.stage), race.margin
        if margin is None:
            margin = max(race.clock - race.finishes[0], _UNFINISHED * usual)
        change = max(_LEAST_CHANGE, min(_GAIN * margin, usual))
        head_start = race.head_start + (-change if race.winner is race.racers[0] else change)
        self._store_share(_clamp(GREATEST_LEAD, head_start / usual))

    def _store_share(self, share: float) -> None:
        ahead, behind = self._names if share >= 0 else self._names[::-1]
        ours = Lead(ahead=ahead, behind=behind, share=abs(share))
        self._store.preferences.change(
            lambda old: {"race_leads": (*(lead for lead in old.race_leads if not self._is_theirs(lead)), ours)}
        )
