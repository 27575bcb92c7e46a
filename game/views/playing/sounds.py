"""Showing an action in its scene, with the sounds that it makes."""

from game.looks import CUES, LOOKS
from game.rules.events import Event, PlayerEvent
from game.rules.run import Run
from game.scene.protocol import Scene
from game.shell.window import GameWindow

_SOUNDS = {PlayerEvent.BUMP: "bump", PlayerEvent.UNDO: "undo"}


def _of_events(run: Run, events: list[Event]) -> set[str]:
    grid = run.level.maze.grid
    looks = [LOOKS[mechanic.name] for mechanic in run.level.mechanics]
    steps = [event for event in events if event.kind is PlayerEvent.STEP]
    sounds = {look.carry_sound for look in looks} if len(steps) > 1 else set()
    for event in events:
        if event.kind is PlayerEvent.BARRED:
            sounds.add(looks[event.variant].refusal_sound)
        elif isinstance(event.kind, PlayerEvent):
            sounds.add(_SOUNDS.get(event.kind, ""))
        elif event.kind in CUES:
            sounds.add(CUES[event.kind].sound)
    if any(grid.floor_of(step.source) != grid.floor_of(step.cell) for step in steps):
        sounds.add("stairs")
    return sounds - {""}


def sounds_of(run: Run, events: list[Event], switched: set[str]) -> set[str]:
    """Return the sounds of one action. `switched` has those of the pieces that went on or off."""
    if run.is_won:
        return {"win"}
    sounds = switched | _of_events(run, events)
    if events and not sounds:
        return {f"step-{run.steps % 2}"}
    return sounds


def play_acting_sounds(window: GameWindow, scene: Scene) -> None:
    """Call this after the scene's update. The sound of being caught is among these, as it waits for the catcher."""
    for sound in scene.take_sounds():
        window.audio.play(sound)


def show_with_sounds(window: GameWindow, scene: Scene, events: list[Event], duration: float) -> None:
    for sound in sounds_of(scene.run, events, scene.show(events, duration)):
        window.audio.play(sound)
    window.is_stale = True
