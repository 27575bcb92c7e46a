"""The strip along the bottom of the Lab: play, pause, the timeline and the speed."""

from collections.abc import Callable
from functools import partial

from game.graphics.rect import Rect
from game.graphics.theme import GAP, SMALL
from game.lab.experiment import Experiment
from game.language import tr, tr_count
from game.shell.widgets.controls import Callback, Controls

# This wraps an action on the experiment in a callback that waits until the experiment is ready.
ExperimentCallback = Callable[[Callable[[Experiment], object]], Callback]


def _scrub(experiment: Experiment, share: float) -> None:
    experiment.is_playing = False
    experiment.seek(round(share * experiment.steps))


def compose_playback_bar(
    ui: Controls, rect: Rect, experiment: Experiment | None, when_ready: ExperimentCallback
) -> None:
    buttons, rest = rect.cut_left(196, GAP)
    speed, timeline = rest.cut_right(270, 1.5 * GAP)
    is_playing = bool(experiment and experiment.is_playing)
    back, toggle, forward, end = buttons.columns(4, GAP / 2)
    ui.icon(back, "step", tr("One tick back"), when_ready(lambda shown: shown.step(-1)), flip=True)
    ui.icon(toggle, "pause" if is_playing else "play", tr("Play or pause"), when_ready(Experiment.toggle))
    ui.icon(forward, "step", tr("One tick on"), when_ready(lambda shown: shown.step(1)))
    ui.icon(end, "skip", tr("Skip to the end"), when_ready(lambda shown: shown.seek(shown.steps)))
    if experiment:
        ui.timeline(timeline, experiment.position / max(1, experiment.steps), partial(_scrub, experiment))
        words = tr_count("{count:,} tick a second", "{count:,} ticks a second", round(experiment.speed))
        ui.stepper(speed, tr("Speed"), words, experiment.change_speed, size=SMALL)
