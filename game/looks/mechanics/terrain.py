"""Roads, mud and water."""

from game.geometry import Point
from game.language import phrase, tr
from game.looks.colours import WHITE, rgb
from game.looks.demo import Demo
from game.looks.figures import GREY, Figure, Path, circle, polyline
from game.looks.look import Cue, Ground, Look, PieceLook, ToolLook
from game.rules.mechanic import Marker
from game.rules.mechanics.terrain import Terrain, TerrainEvent


def _road(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polyline([(-0.15, y), (0.15, y)]), 0.03, GREY) for y in (-0.06, 0.06)]


def _mud(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(circle(0.04), fill=GREY).placed(x, y, 1) for x, y in ((-0.15, 0.1), (0, -0.14), (0.15, 0.1))]


def _water(marker: Marker, toward: Point) -> list[Figure]:
    return [Path(polyline([(x / 10, 0.05 * (-1) ** x) for x in range(-2, 3)]), 0.035, GREY)]


def _rule_in(terrain: Terrain) -> str:
    road, mud, water = terrain.costs
    return tr(
        "A step costs {road} on a road, {plain_cost} on plain ground, {mud} in mud and {water} in water.",
        road=road,
        plain_cost=terrain.plain_cost,
        mud=mud,
        water=water,
    )


def _variant(terrain: Terrain) -> str:
    numbers = (*terrain.costs, terrain.plain_cost)
    return "" if numbers == Terrain.numbers() else "-".join(map(str, numbers))


def _on_paper(terrain: Terrain) -> str:
    road, mud, water = terrain.costs
    return tr(
        "Here a step counts as several turns, by the ground that you step onto: {road} for a road, "
        "{plain_cost} for plain ground, {mud} for mud and {water} for water. Enemies and traps act on "
        "every one of them.",
        road=road,
        plain_cost=terrain.plain_cost,
        mud=mud,
        water=water,
    )


_DEMO = Demo(
    """
    #########
    #S % ~ E#
    # ##### #
    #= = = =#
    #########
    """,
    fails="RRR",
    works="DRRRU",
)


def _demo_with_costs(variant: str) -> Demo:
    """Any ground may be the quickest here, so this only walks over each. A variant looks like "1-4-6-2"."""
    *costs, plain = map(int, variant.split("-"))
    return Demo(
        """
        ###########
        #S = % ~ E#
        ###########
        """,
        works="RRRR",
        fields=f"pieces.terrain = {{ costs = {costs}, plain_cost = {plain} }}",
    )


LOOK = Look(
    Terrain,
    title=phrase("Terrain"),
    rule=phrase(
        "Roads are quick, mud is slow and water is slower. Enemies and traps act for every turn that a step takes."
    ),
    rule_in=_rule_in,
    variant=_variant,
    on_paper=_on_paper,
    picture="landmark-marsh-0",
    demo=_DEMO,
    variant_demo=_demo_with_costs,
    home="marsh",
    pieces={
        "road": PieceLook(phrase("Road, cost {}"), symbol=_road, ground=Ground("road", rgb(0xB8AB8C, 0), "#efefef")),
        "mud": PieceLook(phrase("Mud, cost {}"), symbol=_mud, ground=Ground("mud", rgb(0x805733), "#cdc6bd")),
        "water": PieceLook(phrase("Water, cost {}"), symbol=_water, ground=Ground("water", rgb(0x2E6BAD), "#b5c4d2")),
    },
    cues={TerrainEvent.SPLASH: Cue("splash", WHITE, is_dust=True)},
    offers={
        "road": ToolLook((phrase("Road"),), phrase("Drag over the floor to lay a road.")),
        "mud": ToolLook((phrase("Mud"),), phrase("Drag over the floor to make it muddy.")),
        "water": ToolLook((phrase("Water"),), phrase("Drag over the floor to flood it.")),
    },
    dial_titles={
        "road": phrase("Cost of a road"),
        "mud": phrase("Cost of mud"),
        "water": phrase("Cost of water"),
        "plain": phrase("Cost of plain ground"),
    },
    fields={
        "road": "Its cells.",
        "mud": "Its cells.",
        "water": "Its cells.",
        "costs": "The turns that it takes to enter road, mud and water.",
        "plain_cost": "The turns that it takes to enter any other cell.",
    },
)
