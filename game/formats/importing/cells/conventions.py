"""How programs spell a maze that they give cell by cell. Names are compared in lower case, without '_', '-' or spaces.

To import another spelling, add it here.
"""

from game.language import phrase

# Any order of the four sides is read, because neighbours agree in only one. These orders, from the lowest bit or the
# first entry, are the well-known ones: clockwise, as at École 42, and in pairs, as in Jamis Buck's generators.
CLOCKWISE = "NESW"
USUAL_ORDERS = (CLOCKWISE, "NSEW", "NSWE")

SIDE_WORDS = {"N": phrase("north"), "E": phrase("east"), "S": phrase("south"), "W": phrase("west")}
# Each row names the sides clockwise.
SIDE_NAMES = (
    ("north", "east", "south", "west"),
    ("top", "right", "bottom", "left"),
    ("up", "right", "down", "left"),
    ("n", "e", "s", "w"),
    ("t", "r", "b", "l"),
    ("u", "r", "d", "l"),
)
# Ways to build a key from such a name, which say that true is a wall, as in "topWall".
WALL_SIDE_KEYS = ("{}wall", "wall{}", "has{}wall")
# The keys under which a cell may keep its sides, and whether true is then a wall.
SIDE_GROUPS = {"walls": True, "wall": True, "passages": False, "open": False}

WIDTHS = ("width", "cols", "columns")

# What --wall may say about a flag that is set, and whether that makes it a wall.
WALL_OPTIONS = {"1": True, "true": True, "0": False, "false": False}
