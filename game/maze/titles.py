"""What shapes and built-in outlines are called on screen and on paper. One that isn't listed goes by its name."""

from game.language import phrase_as, tr_as

_SHAPE, _OUTLINE = "a shape of cell", "an outline"
_SHAPES = {
    "square": phrase_as("a shape of cell", "Square"),
    "hex": phrase_as("a shape of cell", "Hex"),
    "triangle": phrase_as("a shape of cell", "Triangle"),
    "polar": phrase_as("a shape of cell", "Polar"),
}
_OUTLINES = {
    "heart": phrase_as("an outline", "Heart"),
    "disc": phrase_as("an outline", "Disc"),
    "ring": phrase_as("an outline", "Ring"),
    "diamond": phrase_as("an outline", "Diamond"),
    "cross": phrase_as("an outline", "Cross"),
    "castle": phrase_as("an outline", "Castle"),
    "hourglass": phrase_as("an outline", "Hourglass"),
    "star": phrase_as("an outline", "Star"),
    "cat": phrase_as("an outline", "Cat"),
    "fish": phrase_as("an outline", "Fish"),
    "rocket": phrase_as("an outline", "Rocket"),
    "dinosaur": phrase_as("an outline", "Dinosaur"),
    "butterfly": phrase_as("an outline", "Butterfly"),
    "tree": phrase_as("an outline", "Tree"),
    "house": phrase_as("an outline", "House"),
    "car": phrase_as("an outline", "Car"),
    "flower": phrase_as("an outline", "Flower"),
    "rabbit": phrase_as("an outline", "Rabbit"),
    "moon": phrase_as("an outline", "Moon"),
    "boat": phrase_as("an outline", "Boat"),
    "bear": phrase_as("an outline", "Bear"),
    "duck": phrase_as("an outline", "Duck"),
}


def shape_title(name: str) -> str:
    return tr_as(_SHAPE, _SHAPES.get(name, name))


def outline_title(name: str) -> str:
    return tr_as(_OUTLINE, _OUTLINES.get(name, name))
