"""The signs that people draw mazes with.

To import another sign, add it to `USUAL_WALLS`, `USUAL_ENDS` or `USUAL_EXITS`. The `OWN_` signs are those of level
files, so changing them changes that format.
"""

from dataclasses import dataclass

from game.language import phrase

# These are Clew's own signs, into which all others are translated.
OWN_WALLS, OWN_FLOORS, OWN_STARTS, OWN_EXITS, OWN_POSTS = "#█", " .", "Ss", "EeGg", "+oO"
OWN_MARKERS = OWN_STARTS + OWN_EXITS
# The start of a row of posts and walls, such as "+---+" or "o S o".
POST_ROW = r"^\s*[+oO][-\sSsEeGg]+[+oO]"
NO_MAZE = phrase("There is no maze here. Draw its walls with '#', or with '+', '-' and '|'.")

# Each string holds signs that may be mixed in one wall. The likeliest come first.
USUAL_WALLS = ("#█", "＃", "墙", "▓", "■", "⬛", "🧱", "%", "1", "Xx", "Ww", "@", "*", "▒", "+-|", "[]", "I")
SURE_FLOORS = OWN_FLOORS + "·\u3000"  # never taken for wall
USUAL_FLOORS = SURE_FLOORS + "0Oo-_░□⬜"

# A sign for the start, and the signs that may be its exit. The likeliest come first.
USUAL_ENDS = (
    ("S", "EeGgFTDX$*"),
    ("s", "EeGgftdx"),
    ("A", "BZ"),
    ("a", "bz"),
    ("2", "349"),
    ("@", "$>XEG*"),
    ("P", "EGX"),
    ("B", "EF"),
    ("M", "CE"),
    ("m", "ce"),
    ("O", "X"),
    ("o", "x"),
    ("I", "O"),
    ("Ｓ", "ＥＧ"),
    ("起", "终終出"),
    ("始", "终終"),
    ("入", "出"),
    ("🐭", "🧀"),
    ("🐁", "🧀"),
    ("🟢", "🔴"),
    ("🟩", "🟥"),
)
USUAL_EXITS = OWN_EXITS + "$9🏁🚩🧀"  # A lone one is an exit, even with no start to pair it with.

# Words for the ends, where a file gives them by their places, as in "goal = (3, 5)".
START_NAMES = ("start", "begin", "source", "entrance", "entry")
EXIT_NAMES = ("end", "exit", "goal", "finish", "target", "destination")
# The names of a row and a column.
AXES = (("y", "x"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"))

# A sign is one character, so these longer numbers for wall have stand-ins, which Python also counts as digits.
LONG_NUMBERS = {"-1": "₁", "255": "¹"}
# The sign for each entry of a table that is not one character long.
LONG_ENTRIES = {"true": "1", "false": "0", "": " ", **LONG_NUMBERS}


@dataclass(frozen=True)
class Convention:
    """A family of files with fixed meanings. Its steps count tiles."""

    needs: str  # signs that all such files have
    wall: str
    floor: str
    start: str = ""
    exit: str = ""
    heading: str = ""  # what such a file says above its drawing


CONVENTIONS = (
    Convention("", wall="@OTW", floor=".GS", heading="type octile"),  # Moving AI's benchmarks
    Convention("%P", wall="%", floor=" oG1234", start="P", exit="."),  # Berkeley's Pacman layouts
    Convention("SFHG", wall="H", floor="F", start="S", exit="G"),  # Frozen Lake
)
