"""How a mechanic is shown, sounded, described and printed. Nothing here needs a window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, NamedTuple, Protocol

from game.geometry import Point
from game.language import tr
from game.looks.colours import STONE, WHITE, Colour
from game.looks.demo import Demo
from game.looks.figures import Figure, Segment
from game.rules.mechanic import Marker, Mechanic

ThemeName = Literal["garden", "keep", "marsh", "catacombs", "crystal", "tower", "clockwork", "labyrinth"]


class Brush(Protocol):
    """What a look paints with. Positions and sizes are measured in cells."""

    def sprite(
        self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, angle: float = 0, flip: bool = False
    ) -> None: ...
    def disc(self, x: float, y: float, radius: float, colour: Colour, border: float = 0) -> None: ...
    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None: ...


@dataclass(slots=True)
class ShownMarker:
    """A marker as it is on the screen just now."""

    marker: Marker
    point: Point  # on the way to its cell, if it is moving
    toward: Point
    wall: Segment | None  # for one in a doorway
    ground: "Ground | None" = None  # what it lies in
    turns_there: int = 1  # that the player would spend in its cell, if their next move ended there
    size: float = 0.0
    time: float = 0.0  # seconds, for whatever flickers or bobs
    swing: float = 0.0  # eases between 0 and 1 as the marker goes off and on
    stir: float = 1.0  # runs from 0 to 1 after each of its mechanic's events
    is_moving: bool = False
    faces_left: bool = False
    facing: Point = (0, 1)
    pose: str = ""  # for a character who acts: the name of a pose, and how long it has been held
    pose_seconds: float = 0.0
    masonry: Colour = STONE  # the colour of whatever is built to match the walls
    lift: float = 0.0  # cells above the floor, in a hop

    @property
    def frame(self) -> int:
        return int(self.time * 5 + self.marker.cell) % 4


class Ground(NamedTuple):
    texture: str
    on_plan: Colour  # its alpha says how strongly it is striped
    on_paper: str
    footing: str = ""  # a texture for the plain cells, if a dark floor beside this ground would look like a pit
    coating: str = ""  # a sprite to lay over a slab, which would otherwise pass for plain floor


@dataclass(frozen=True)
class PieceLook:
    """How one kind of marker is painted, printed and named."""

    meaning: str  # in a printed legend
    paint: Callable[[Brush, ShownMarker], None] | None = None
    symbol: Callable[[Marker, Point], list[Figure]] | None = None  # about the origin; the point is where it points
    size: float = 0.84  # cells
    ground: Ground | None = None
    caught_by: str = ""  # "Caught by ..."
    switch_sound: str = ""  # when it goes on or off
    glow: Colour | None = None  # which shows through fog
    is_anchor: bool = False  # the solid thread can be tied to it, so an end that lies there needs no stake
    drops: bool = False  # while it is on, it leads to the floor below, where the scene marks the landing
    is_minotaur: bool = False  # so the scene has him stomp, lunge and sulk
    variant_meanings: tuple[tuple[int, str], ...] = ()  # for each variant that means something else in a legend

    def meaning_of(self, variant: int) -> str:
        return dict(self.variant_meanings).get(variant, self.meaning)


class ToolLook(NamedTuple):
    """How the editor offers one kind of piece."""

    titles: tuple[str, ...]  # one for each variant
    help: str
    sprite: str = ""  # the variant takes the place of {}. Ground needs none


class Cue(NamedTuple):
    """The sound and the effects that go with one kind of event."""

    sound: str = ""
    burst: Colour | None = None
    is_dust: bool = False  # the burst is small and soft
    moves: str = ""  # the kind of marker that went from the event's source to its cell
    stops: str = ""  # the kind of marker that was kept from going there
    lifts: str = ""  # a sprite that rises and fades; the event's variant takes the place of {}


class Badge(NamedTuple):
    """A sprite and a few words, shown in the bar above a level."""

    sprite: str
    words: str = ""


def _no_badges(mechanic: Any, own: Any) -> list[Badge]:
    return []


@dataclass(frozen=True)
class Look:
    """All that a player sees, hears and reads of one mechanic."""

    mechanic: type[Mechanic]
    title: str
    rule: str  # one or two sentences, for prompts and help
    picture: str  # a sprite
    home: ThemeName | None = None  # the theme that suits it
    pieces: Mapping[str, PieceLook] = field(default_factory=dict)
    cues: Mapping[Enum, Cue] = field(default_factory=dict)
    badges: Callable[[Any, Any], list[Badge]] = _no_badges  # from the mechanic and its state
    rule_in: Callable[[Any], str] | None = None  # the rule with one level's own numbers
    variant: Callable[[Any], str] = lambda _: ""  # a name for how one level's rule differs from the usual
    in_print: Callable[[Any], str] = lambda _: ""  # for a legend, where there is no piece to explain it
    on_paper: Callable[[Any], str] | None = None  # the rule for a pencil, where the screen's won't do
    offers: Mapping[str, ToolLook] = field(default_factory=dict)  # a piece with none is offered by its meaning
    dial_titles: Mapping[str, str] = field(default_factory=dict)
    hidden_dials: tuple[str, ...] = ()  # These exist for migrated levels. The editor keeps them but doesn't show them.
    fields: Mapping[str, str] = field(default_factory=dict)  # what each means, for the comments in a level file
    verb_title: str = ""  # for a mechanic with a verb, such as "Drop the gate". Its button shows `picture`
    refusal_sound: str = "bump"
    carry_sound: str = ""
    has_small_signs: bool = False  # which can't be read from afar, so the camera stays close
    demo: Demo | None = None  # Without one, the rule is taught by its words alone.
    variant_demo: Callable[[str], Demo | None] = lambda _: None  # from a variant's name

    def demo_for(self, variant: str, is_slack: bool = False) -> Demo | None:
        demo = self.variant_demo(variant) if variant else self.demo
        return demo.if_slack if demo and demo.if_slack and is_slack else demo

    def rule_for(self, mechanic: Mechanic) -> str:
        return self.rule_in(mechanic) if self.rule_in else tr(self.rule)

    def pencil_rule(self, mechanic: Mechanic) -> str:
        return self.on_paper(mechanic) if self.on_paper else self.rule_for(mechanic)

    def lesson_in(self, mechanic: Mechanic) -> str:
        """What a player has learned once this rule has been explained. A variant of it is a lesson of its own."""
        variant = self.variant(mechanic)
        return f"{mechanic.name}:{variant}" if variant else mechanic.name
