"""All the actors of a level: which marker each one plays, and what each does about an action's events."""

from game.geometry import Point
from game.looks import CUES, PIECES
from game.looks.look import ShownMarker
from game.rules.events import Event, PlayerEvent
from game.rules.mechanic import Layer
from game.rules.run import Run
from game.rules.turn import State
from game.scene.actor import Actor
from game.scene.minotaur_actor import ActionOutcome, Beat, MinotaurActor
from game.scene.pursuer import Pursuer
from game.scene.step_queue import SLIDE_STEP

_REACTION = 0.07  # seconds after the player's step begins, so that it reads as their turn and then his


class Cast:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._state: State | None = None  # and `_steps`, as the run had them at the last sync
        self._steps = run.steps
        self._roles: list[tuple[Actor, ShownMarker]] = []
        self._pursuer = Pursuer.of(run)
        self._is_capture_due = False  # the run says caught, but the catcher is still on the way
        self._coming: list[Beat] = []
        self._sounds: set[str] = set()
        self.beats: list[Beat] = []  # those of the last update
        self.is_still = False  # for reduced motion

    @property
    def shown(self) -> list[ShownMarker]:
        return [shown for _, shown in self._roles]

    @property
    def is_moving(self) -> bool:
        """True while anyone is on the way to their cell."""
        return bool(self._pursuer and self._pursuer.is_moving) or any(actor.route for actor, _ in self._roles)

    @property
    def is_acting(self) -> bool:
        return any(minotaur.is_acting for minotaur, _ in self._minotaurs())

    @property
    def shows_capture(self) -> bool:
        return bool(self._run.state.caught) and not self._is_capture_due

    def take_sounds(self) -> set[str]:
        sounds, self._sounds = self._sounds, set()
        return sounds

    def _minotaurs(self) -> list[tuple[MinotaurActor, ShownMarker]]:
        return [(actor, shown) for actor, shown in self._roles if isinstance(actor, MinotaurActor)]

    def _point_of(self, cell: int) -> Point:
        return self._run.level.maze.grid.centre(cell)

    def sync(self, events: list[Event], pieces: list[ShownMarker], has_shut_gate: bool) -> None:
        """Catch up with the run, whose markers are now `pieces`."""
        run = self._run
        has_changed, has_passed_time = run.state is not self._state, run.steps > self._steps
        self._state, self._steps = run.state, run.steps
        if has_changed:  # A refused move doesn't interrupt him.
            for minotaur, _ in self._minotaurs():
                minotaur.hurry()
        self._follow(events)
        self._match([shown for shown in pieces if shown.marker.layer == Layer.ACTOR])
        if not has_changed:
            return
        self._is_capture_due = any(event.kind is PlayerEvent.CAUGHT for event in events)
        for minotaur, _ in self._minotaurs():
            rope = self._rope_in_the_way(minotaur, events, pieces)
            is_led = run.level.has_solid_thread and minotaur.cell in run.thread[:-1]
            minotaur.react(ActionOutcome(has_passed_time, has_shut_gate and has_passed_time, rope, is_led))

    def _follow(self, events: list[Event]) -> None:
        steps = 0
        for event in events:
            steps += event.kind is PlayerEvent.STEP
            kind = CUES[event.kind].moves if event.kind in CUES else ""
            for actor, _ in self._roles:
                if (actor.kind, actor.cell) == (kind, event.source):
                    if not actor.route:  # It waits until the player has come to rest.
                        actor.delay = (steps - 1) * SLIDE_STEP + _REACTION * isinstance(actor, MinotaurActor)
                    actor.go(event.cell, self._point_of(event.cell))
                    break

    def _rope_in_the_way(self, actor: Actor, events: list[Event], pieces: list[ShownMarker]) -> Point | None:
        """Where the rope lies that stopped this actor. It isn't to blame if a shut gate comes first."""
        run = self._run
        for event in events:
            if event.source != actor.cell or event.kind not in CUES or CUES[event.kind].stops != actor.kind:
                continue
            doorways = [shown.marker for shown in pieces if shown.marker.layer == Layer.DOORWAY]
            is_gated = any({gate.cell, gate.toward} == {actor.cell, event.cell} and not gate.is_on for gate in doorways)
            lengths = [run.thread, *run.level.loose_threads(run.state)] if run.level.has_solid_thread else []
            if not is_gated and any(event.cell in length for length in lengths):
                return self._point_of(event.cell)
        return None

    def _new_actor(self, shown: ShownMarker) -> Actor:
        kind, cell = shown.marker.kind, shown.marker.cell
        if PIECES[kind].is_minotaur:
            return MinotaurActor(kind, cell, shown.point, self._run, self._coming)
        return Actor(kind, cell, shown.point)

    def _match(self, wanted: list[ShownMarker]) -> None:
        """Give each marker an actor. After an undo, actors that are out of place go straight to the spare markers."""
        spare = [actor for actor, _ in self._roles]
        roles: list[tuple[Actor, ShownMarker]] = []
        for must_match in (True, False):
            unpaired = []
            for shown in wanted:
                kind, cell = shown.marker.kind, shown.marker.cell
                actor = next((one for one in spare if one.kind == kind and (one.cell == cell or not must_match)), None)
                if actor is None:
                    unpaired.append(shown)
                    continue
                spare.remove(actor)
                if not must_match:
                    actor.put_back(cell, self._point_of(cell))
                roles.append((actor, shown))
            wanted = unpaired
        self._roles = roles + [(self._new_actor(shown), shown) for shown in wanted]

    def update(self, seconds: float) -> None:
        if self._pursuer:
            self._pursuer.update(seconds)
        for minotaur, _ in self._minotaurs():
            minotaur.is_still = self.is_still
        for actor, shown in self._roles:
            if self._pursuer and actor.kind == "chaser":
                actor.route.clear()
                self._pursuer.show_in(shown)
            else:
                actor.update(seconds)
                actor.show_in(shown)
        if self._is_capture_due and not any(actor.route for actor, _ in self._roles):
            self._is_capture_due = False
            self._coming.append(Beat("caught", self._run.state.cell, self._point_of(self._run.state.cell)))
        self._sounds.update(beat.sound for beat in self._coming)
        self.beats = self._coming.copy()
        self._coming.clear()
