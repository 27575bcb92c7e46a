"""What waits at the exit of a maze."""

from game.looks.figures import BLACK, WHITE
from game.printing.illustrations.illustration import Illustration, both_sides, detail, eye, oval, patch, shape, tube
from game.printing.illustrations.palette import (
    BROWN,
    CREAM,
    DARK_BROWN,
    DARK_GREEN,
    GOLD,
    GREEN,
    ICE,
    ORANGE,
    PINK,
    RED,
    SLATE,
    TAN,
    YELLOW,
)

CHEESE = Illustration(
    shape("M4 48 L62 12 C78 14 92 25 96 38 Z", YELLOW),  # top
    shape("M4 48 L96 38 V52 C85 52 85 67 96 67 V80 L48 85.2 C46 73 29 75 30 87.2 L4 90 Z", YELLOW),  # side
    detail(oval(22, 63, 7.5) + oval(51, 57, 6) + oval(70, 67, 7.5) + oval(62, 29, 8.5, 4.8), GOLD),  # holes
)

CARROT = Illustration(
    shape("M63 35 C52 22 56 7 66 3 C74 11 73 23 67 35 Z M65 37 C78 48 93 44 97 34 C89 26 77 27 65 33 Z", DARK_GREEN),
    shape("M63 37 C64 18 78 6 93 7 C94 22 82 36 63 37 Z", GREEN),
    shape("M42 31 C49 24 58 27 66 34 C73 42 76 51 69 58 C54 74 26 92 9 96 C5 97 3 95 4 91 C8 74 26 46 42 31 Z", ORANGE),
    detail("M34 41 L44 50 M57 68 L48 60 M22 58 L31 66 M35 83 L29 77"),
)

FLOWER = Illustration(
    tube("M50 64 V97", DARK_GREEN, 0.025),  # stem
    both_sides(shape("M47 94 C42 79 28 73 15 77 C19 91 33 98 47 94 Z", GREEN)),  # leaves
    both_sides(shape(oval(37, 56, 14.5), PINK), shape(oval(28.5, 31, 14.5), PINK)),  # petals
    shape(oval(50, 16, 14.5), PINK),
    shape(oval(50, 38, 17.5), YELLOW),
    both_sides(eye(43.5, 35, 2.9)),
    detail("M43.5 43.5 Q50 50 56.5 43.5"),
)

BONE = Illustration(
    shape(
        "M26 59 L59 26 C51 14 59 4 69 4 C78 4 83 10 83 17 C90 17 96 22 96 31 C96 41 86 49 74 41 L41 74 "
        "C49 86 41 96 31 96 C22 96 17 90 17 83 C10 83 4 78 4 69 C4 59 14 51 26 59 Z",
        CREAM,
    ),
    patch(oval(47, 47, 17, 2.4, -45) + oval(68, 14, 5, 3, -45), WHITE),  # shine
)

MOON = Illustration(
    shape(
        "M56 4 C26 2 4 24 4 51 C4 78 26 97 51 97 C70 97 85 87 92 71 C74 80 54 76 45 62 C54 60 54 54 41 47 "
        "C37 30 42 14 56 4 Z",
        YELLOW,
    ),
    eye(27, 43),
    patch(oval(18, 57, 5.5, 4.4), PINK),
    detail("M27 64 Q32 75 44 73"),
    shape("M77 15 L82.5 26.5 L95 28 L86 37 L88 49.5 L77 43.5 L66 49.5 L68 37 L59 28 L71.5 26.5 Z", YELLOW),  # star
)

ACORN = Illustration(
    tube("M50 20 Q49 10 57 5", BROWN, 0.04),  # stalk
    shape("M20 46 C17 72 31 88 44 92 L50 98 L56 92 C69 88 83 72 80 46 Z", TAN),  # nut
    patch(oval(31, 68, 3, 9, -20), WHITE),
    shape("M12 45 C12 26 30 17 50 17 C70 17 88 26 88 45 C88 57 12 57 12 45 Z", BROWN),  # cap
    detail(
        "M28 31 q5.5 7 11 0 q5.5 7 11 0 q5.5 7 11 0 q5.5 7 11 0 M22.5 41 q5.5 7 11 1 q5.5 7 11 1 q5.5 6 11 0 "
        "q5.5 6 11 -1 q5.5 6 11 -1"
    ),
)

WOOL = Illustration(
    tube("M52 83 C66 95 74 78 85 78 C98 79 98 95 82 96", RED, 0.025),  # loose end
    shape(oval(44, 45, 40), RED),
    detail("M20 13 C40 24 62 50 68 77 M31 7.5 C50 18 71 42 77 67.5 M11.5 22 C32 34 52 58 57 82.5"),
    detail("M47 19 Q54 12 60 8.5 M56 28 Q63 20 71 15.5 M64 38 Q71 30 79 26 M71 50 Q77 43 83.5 39"),
    detail("M22 29 Q12 38 4.5 50 M31 37 Q19 48 9 64 M39 46 Q28 58 17.5 75 M46 56 Q38 68 30 82"),
)

NEST = Illustration(
    shape(oval(50, 51, 41, 12), DARK_BROWN),  # hollow
    shape("M35 38 C35 24 42 12 50 12 C58 12 65 24 65 38 C65 62 35 62 35 38 Z", WHITE),  # eggs
    both_sides(shape("M19 51 C15 39 19 27 27 25 C36 23 45 33 47 46 C49 65 24 68 19 51 Z", ICE)),
    shape(
        "M3 47 C24 61 76 61 97 47 L92 58 L99 60 L90 69 L94 74 L82 79 "
        "L83 85 L69 85 L64 91 L52 88 L40 92 L34 86 L20 86 L20 80 L7 76 L11 69 L1 62 L8 58 Z",
        BROWN,
    ),
    detail("M18 64 Q30 71 46 70 M40 64 Q54 69 66 67 M72 69 L83 63 M26 76 Q36 81 48 80 M54 77 Q66 79 75 75"),  # twigs
)

BANANA = Illustration(
    shape("M74 22 L72 7 L83 4 L85 21 Z", BROWN),  # stalk
    shape("M73 20 L85 19 C103 48 84 90 44 92 C26 93 11 86 4 76 L6 68 C40 74 69 54 73 20 Z", YELLOW),
    detail("M81 32 C82 62 54 86 18 79"),
    shape("M4 76 L6 68 L11 69 L9 81 Z", BROWN),  # tip
)

TREASURE_CHEST = Illustration(
    shape("M15 52 L9 24 C9 12 18 8 28 8 H72 C82 8 91 12 91 24 L85 52 Z", BROWN),  # lid
    detail("M23 50 L19 25 Q19 17 28 17 H72 Q81 17 81 25 L77 50 Z", DARK_BROWN),
    detail(oval(29, 38, 9) + oval(71, 38, 9), YELLOW),  # coins
    detail(oval(19, 51, 9) + oval(81, 51, 9) + oval(36, 51, 9) + oval(64, 51, 9), YELLOW),
    detail("M42 24 H58 L66 35 L50 53 L34 35 Z", WHITE),  # diamond
    detail("M34 35 H66"),
    shape("M7 54 H93 L89 93 H11 Z", BROWN),  # box
    detail("M9 73 H91"),
    both_sides(shape("M7 54 H20 L22 93 H11 Z", YELLOW)),  # bands
    shape("M39 54 H61 V72 C61 84 39 84 39 72 Z", YELLOW),  # lock
    patch(oval(50, 65, 3.8) + "M48.5 66 H51.5 L53 74 H47 Z", BLACK),
)

LILY_PAD = Illustration(
    shape(
        "M58 68 L88 81 C95 76 98 70 98 64 C98 48 76 38 50 38 C24 38 2 48 2 64 C2 80 24 91 50 91 C57 91 63 90.5 69 89 Z",
        GREEN,
    ),
    detail("M46 71 L34 82 M36 67 L15 71"),  # veins
    both_sides(shape("M50 59 C36 66 19 59 13 45 C26 39 42 45 50 59 Z", PINK)),  # petals
    both_sides(shape("M50 59 C32 56 23 39 25 21 C42 24 53 39 50 59 Z", PINK)),
    shape("M50 60 C33 48 36 25 50 11 C64 25 67 48 50 60 Z", WHITE),
)

IGLOO = Illustration(
    shape(oval(50, 83, 50, 10), ICE),  # snow
    shape("M6 79 C3 42 21 14 49 14 C77 14 95 42 92 79 Q49 90 6 79 Z", WHITE),  # dome
    detail("M22 27 Q49 35 76 27 M10.5 45 Q49 55 87.5 45 M6.5 62 Q24 68 46 67"),  # rows of blocks
    detail("M49 15 V30 M35 31 L32 48 M63 31 L66 48 M21 48 L19 65 M30 67 V83"),
    shape("M42 85 C41 60 51 47 67 47 C83 47 93 60 92 83 Z", WHITE),  # porch
    detail("M67 47 V60 M46 61 L56 67 M88 61 L78 67"),
    shape("M54 84.5 C53 69 58 60 67 60 C76 60 81 69 80 83.5 Z", SLATE),
)
