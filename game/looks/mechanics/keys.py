"""Keys and doors."""

from game.geometry import Point
from game.language import phrase, sentences, tr
from game.looks.colours import GOLD, HINT
from game.looks.demo import Demo
from game.looks.figures import Figure, circle, polygon
from game.looks.look import Badge, Brush, Cue, Look, PieceLook, ShownMarker, ToolLook
from game.looks.painters import floating
from game.looks.symbols import badge
from game.rules.mechanic import Marker
from game.rules.mechanics.keys import IRON, KeyEvent, Keys, KeyState

_RULES = {
    "": phrase("A door opens to the key of the same shape."),
    "iron": phrase("An iron key opens any one iron door, and is then spent."),
    "remote": phrase("Here a door lifts, for everyone, as soon as you take the key of the same shape."),
}


def _paint_door(brush: Brush, shown: ShownMarker) -> None:
    brush.sprite(f"door-{shown.marker.variant}", *shown.point, shown.size)
    brush.sprite("door-frame", *shown.point, shown.size, shown.masonry)


def _key_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(circle(0.27), Keys.letters["key"][marker.variant], solid=False)


def _door_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.42, 4, 1 / 8), Keys.letters["door"][marker.variant], solid=False)


def _badges(keys: Keys, own: KeyState) -> list[Badge]:
    return [Badge(f"key-{shape}") for shape in keys.held(own)]


def _variant(keys: Keys) -> str:
    if any(shape == IRON for _, shape in keys.keys):
        return "iron"
    return "remote" if keys.is_remote else ""


def _rule_in(keys: Keys) -> str:
    return tr(_RULES[_variant(keys)])


def _on_paper(keys: Keys) -> str:
    usual = tr(
        "A small letter is a key. Once you have been to it, you can go through the doors with its capital letter."
    )
    rules = {
        "": usual,
        "iron": sentences(usual, tr("Each k opens just one K, and is spent.")),
        "remote": tr(
            "A small letter is a key. Once you reach it, the doors with its capital letter open, for everyone."
        ),
    }
    rule = rules[_variant(keys)]
    return rule if keys.is_remote else sentences(rule, tr("A door stops enemies until you have been through it."))


_DEMO = Demo(
    """
    #########
    #S   A E#
    ### #####
    ###a#####
    #########
    """,
    fails="RR",
    works="RDURR",
)
_IRON_DEMO = Demo(
    """
    #########
    #S k K E#
    ### #####
    ###K#####
    #########
    """,
    fails="RDUR",
    works="RRR",
)
_REMOTE_DEMO = Demo(
    """
    #########
    #S   A E#
    # #######
    #a#######
    #########
    """,
    fails="RR",
    works="DURRR",
    fields="pieces.keys.is_remote = true",
)

LOOK = Look(
    Keys,
    title=phrase("Keys"),
    rule=phrase("A door opens to the key of the same shape. An iron key is spent on one door."),
    rule_in=_rule_in,
    variant=_variant,
    on_paper=_on_paper,
    picture="key-0",
    demo=_DEMO,
    variant_demo={"iron": _IRON_DEMO, "remote": _REMOTE_DEMO}.get,
    home="keep",
    pieces={
        "key": PieceLook(
            phrase("Key"),
            floating("key-{}"),
            _key_symbol,
            size=0.78,
            glow=HINT,
            variant_meanings=((IRON, phrase("Key that opens only one door")),),
        ),
        "door": PieceLook(phrase("Door for that key"), _paint_door, _door_symbol, size=0.96),
    },
    cues={KeyEvent.TAKEN: Cue("key", GOLD), KeyEvent.DOOR_OPENED: Cue("door", GOLD, lifts="door-{}")},
    badges=_badges,
    offers={
        "key": ToolLook(
            (phrase("Key 1"), phrase("Key 2"), phrase("Key 3"), phrase("Key 4"), phrase("Iron key")),
            phrase("A key opens the doors of its own shape."),
            "key-{}",
        ),
        "door": ToolLook(
            (phrase("Door 1"), phrase("Door 2"), phrase("Door 3"), phrase("Door 4"), phrase("Iron door")),
            phrase("Put a door where there is no way round."),
            "door-{}",
        ),
    },
    hidden_dials=("is_remote",),
    fields={
        "keys": "Each is a cell and a shape, from 0 to 3, or 4 for iron.",
        "doors": "Each is a cell and a shape.",
        "is_remote": "Whether a door lifts as soon as its key is taken.",
    },
)
