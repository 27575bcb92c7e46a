"""Who sets out from the start of a maze. Each faces the front or the right."""

from game.looks.figures import BLACK, WHITE
from game.printing.illustrations.illustration import Illustration, both_sides, detail, eye, oval, patch, shape, tube
from game.printing.illustrations.palette import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ICE,
    ORANGE,
    PINK,
    RED,
    SILVER,
    SLATE,
    TAN,
    YELLOW,
)

MOUSE = Illustration(
    shape("M34 88 C22 96 4 94 5 82 C6 76 11 75 9 68", None),  # tail
    both_sides(shape(oval(30, 75, 10, 5, -35), SILVER)),  # arms
    shape("M38 60 C28 70 27 93 41 93 H59 C73 93 72 70 62 60 Z", SILVER),  # body
    patch(oval(50, 81, 10, 9), WHITE),
    both_sides(shape(oval(37, 93, 9, 4.5), PINK)),  # feet
    both_sides(shape(oval(22, 21, 18), SILVER), patch(oval(23, 22, 11), PINK)),  # ears
    shape("M50 21 C67 21 77 33 77 46 C77 59 62 69 50 69 C38 69 23 59 23 46 C23 33 33 21 50 21 Z", SILVER),  # head
    both_sides(eye(39, 43), detail("M30 52 L14 49 M32 57 L19 60"), detail("M50 54 C50 62 43 62 41 58")),
    detail(oval(50, 52.5, 4.2, 3.2), PINK),  # nose
)

RABBIT = Illustration(
    shape(oval(11, 78, 9), WHITE),  # tail
    shape("M48 56 C28 54 16 66 16 80 C16 92 24 97 36 97 H66 C76 90 78 78 74 66 Z", WHITE),  # body
    shape("M61 83 V91 C60 97 65 97 70 97 H75 C83 97 83 88 75 88 L75 80", WHITE),  # front leg
    shape("M33 73 C43 72 48 80 46 88 C58 86 60 97 52 97 H34", WHITE),  # hind leg
    shape(oval(45, 19, 9.5, 21, -24), WHITE),  # ears
    patch(oval(45.4, 20, 4.4, 14.5, -24), PINK),
    shape(oval(75, 17, 9.5, 21, 12), WHITE),
    patch(oval(74.8, 18, 4.4, 14.5, 12), PINK),
    shape("M64 29 C81 29 92 42 92 54 C92 67 78 73 64 73 C50 73 36 67 36 54 C36 42 47 29 64 29 Z", WHITE),  # head
    eye(54, 48),
    eye(77, 48),
    patch(oval(47, 58, 4.8, 3.6) + oval(83, 58, 4.4, 3.6), PINK),
    detail("M57 61 C59 66 65.5 65 65.5 57 C65.5 65 72 66 74 61"),
    detail("M62 54 H69 L65.5 58 Z", PINK),  # nose
)

BEE = Illustration(
    shape(oval(27, 28, 12, 19, -32), ICE),  # wings
    shape(oval(48, 24, 12.5, 20, 8), ICE),
    shape("M12 59 L2 65 L12 70 Z", BLACK),  # sting
    shape(oval(46, 64, 36, 26), YELLOW),
    patch("M23 44 Q15 64 23 84 L32 88 Q24 64 32 40 Z M42 38 Q34 64 42 90 L51 90 Q43 64 51 38 Z", BLACK),  # stripes
    detail("M72 40 Q72 29 68 23 M83 41 Q85 31 91 26"),  # feelers
    patch(oval(68, 21, 4) + oval(92, 24, 4), BLACK),
    shape(oval(75, 61, 23), YELLOW),  # head
    eye(68, 57),
    eye(86, 57),
    detail("M69 69 Q77 77 85 69"),
)

DOG = Illustration(
    shape("M28 88 C14 87 8 76 10 65 C16 72 21 77 30 77 Z", BROWN),  # tail
    both_sides(shape("M36 74 C25 74 22 84 25 89 C18 91 19 98 26 98 H40 Z", TAN)),  # hind legs
    shape("M36 58 C32 70 35 82 36 89 C31 98 39 98 44 98 H56 C61 98 69 98 64 89 C65 82 68 70 64 58 Z", TAN),  # body
    shape("M50 83 V98", None),
    shape("M35 58 L34 67 Q50 77 66 67 L65 58 Z", RED),  # collar
    shape("M50 6 C68 6 76 18 77 36 C78 54 66 63 50 63 C34 63 22 54 23 36 C24 18 32 6 50 6 Z", TAN),  # head
    patch("M50 11 C54 11 53 30 57 36 C72 44 66 61 50 61 C34 61 28 44 43 36 C47 30 46 11 50 11 Z", WHITE),  # muzzle
    both_sides(shape("M34 9 C19 5 7 26 7 41 C7 53 20 54 24 44 C28 34 27 20 34 9 Z", BROWN)),  # ears
    detail("M45 51 C44 62 56 62 55 51 L50 48 Z", RED),  # tongue
    both_sides(eye(38, 31), detail("M50 43 C50 53 41 53 38.5 47.5")),
    patch("M43 39.5 C43 35.5 57 35.5 57 39.5 C57 43 52 46 50 46 C48 46 43 43 43 39.5 Z", BLACK),  # nose
)

ROCKET = Illustration(
    shape("M23 63 C10 64 6 80 4 96 C20 94 36 90 37 77 Z", ORANGE),  # flame
    patch("M26 67 C18 69 16 77 15 85 C23 84 31 82 33 74 Z", YELLOW),
    shape("M42 30 C26 26 12 36 5 52 C14 49 21 50 28 54 Z M70 58 C74 74 64 88 48 95 C51 86 50 79 46 72 Z", RED),  # fins
    shape("M96 4 C66 2 36 22 23 59 L41 77 C78 64 98 34 96 4 Z", WHITE),  # hull
    shape("M96 4 C87 3.4 78 4.8 69 8.2 Q76 24 91.8 31 C95.2 22 96.6 13 96 4 Z", RED),  # nose
    shape("M23 59 L41 77 L49 73.8 L26.2 51 Z", BLUE),
    shape(oval(61, 39, 12), BLUE),  # window
    patch(oval(57.5, 35.5, 3.4), WHITE),
)

SQUIRREL = Illustration(
    shape(  # tail
        "M48 92 C22 96 10 78 17 58 C20 50 22 44 18 41 C14 46 3 44 3 31 C3 16 14 7 27 8 C46 10 51 30 44 50 "
        "C41 60 44 66 50 70 Z",
        BROWN,
    ),
    detail("M18 41 C14 36 16 29 22 28"),
    shape("M59 48 C44 58 37 76 42 88 C44 93 49 95 54 95 H68 C84 88 84 62 78 50 Z", ORANGE),  # body
    patch("M74 54 C82 66 81 80 74 88 C64 84 64 62 74 54 Z", CREAM),
    shape("M70 24 C69 15 73 10 77 7 C81 13 82 20 79 27 Z", ORANGE),  # far ear
    shape("M69 20 C82 20 88 28 90 34 C100 40 92 57 70 57 C57 57 51 48 51 39 C51 28 58 20 69 20 Z", ORANGE),  # head
    shape("M55 28 C51 19 54 11 59 6 C65 11 68 17 66 23", ORANGE),  # near ear
    shape("M51 77 C60 71 69 77 68 86 C86 83 89 95 80 95 H54", ORANGE),  # hind leg
    shape("M66 62 C74 64 80 62 84 61 C91 61 91 68 85 70 C80 72 74 72 69 70", ORANGE),  # arm
    eye(75, 35, 4.8),
    patch(oval(65, 45, 4.6, 3.6), RED),
    patch(oval(93.5, 38, 3.8), BLACK),  # nose
    detail("M75 46 Q80 52 87 48"),
)

CAT = Illustration(
    tube("M34 90 C16 94 8 84 11 70", ORANGE, 0.055),  # tail
    shape("M37 56 C26 68 24 96 38 96 H62 C76 96 74 68 63 56 Z", ORANGE),  # body
    patch("M39 62 H61 C61 72 55 79 50 80 C45 79 39 72 39 62 Z", WHITE),
    both_sides(shape("M39 81 V89 C34 97 41 98 45 98 C49 98 50 96 50 92 V84", ORANGE)),  # front legs
    both_sides(shape("M21 30 C18 20 19 10 22 3 C31 5 38 10 43 16 Z", ORANGE)),  # ears
    both_sides(patch("M25 24 L25.5 9.5 L36 17 Z", CREAM)),
    shape("M50 13 C70 13 82 26 82 41 C82 56 67 64 50 64 C33 64 18 56 18 41 C18 26 30 13 50 13 Z", ORANGE),  # head
    patch(oval(50, 51.5, 14, 10), WHITE),  # muzzle
    detail("M50 14 V24 M42.5 15 L43.5 22 M57.5 15 L56.5 22"),  # stripes
    both_sides(eye(36, 37), detail("M28 46 L9 43 M29 51 L12 55"), detail("M50 47 C50 55 43 55 41.5 51")),
    detail("M46 43.5 H54 L50 48 Z", PINK),  # nose
)

_BIRD_BODY = (
    "M64 12 C78 12 86 23 86 36 C90 62 76 81 53 81 C32 81 20 70 15 58 L2 46 L11 43 L6 31 "
    "C18 33 26 44 36 42 C44 40 38 12 64 12 Z"
)
BIRD = Illustration(
    shape("M44 78 V90 L38 94 M44 90 L50 94 M63 78 V90 L57 94 M63 90 L69 94", None),  # legs
    shape("M83 27 L99 35 L83 43 Z", YELLOW),  # beak
    detail("M63 12 Q61 6 55 5 M65 12 Q65 6 62 2"),  # crest
    patch(_BIRD_BODY, BLUE),
    patch("M86 46 C87 66 73 81 53 81 C56 62 68 48 86 46 Z", CREAM),  # breast
    shape(_BIRD_BODY, None),
    shape("M54 48 C64 56 58 70 46 69 C36 68 30 60 27 52 C37 54 45 45 54 48 Z", ICE),  # wing
    eye(71, 30),
    patch(oval(64, 40, 4.6, 3.6), CREAM),
)

MONKEY = Illustration(
    tube("M36 89 C16 97 1 88 2 74 C3 62 16 62 15 71", BROWN, 0.035),  # tail
    tube("M62 72 Q80 76 87 64", BROWN),  # waving arm
    shape(oval(88, 61, 6.5), CREAM),
    shape("M38 58 C28 70 28 94 41 94 H59 C72 94 72 70 62 58 Z", BROWN),  # body
    shape("M37 64 C28 67 23 75 26 79 C28 82 32 81 35 77", BROWN),  # other arm
    patch(oval(50, 79, 10, 11), CREAM),
    both_sides(shape(oval(37, 94, 9, 5), CREAM)),  # feet
    both_sides(shape(oval(18, 37, 11.5), BROWN), patch(oval(18.5, 37, 6), CREAM)),  # ears
    shape(oval(50, 36, 30, 29), BROWN),  # head
    detail(  # face
        "M50 24 C43 13 27 19 29 33 C29.5 37 31 39 32 41 C24 54 36 65 50 65 C64 65 76 54 68 41 "
        "C69 39 70.5 37 71 33 C73 19 57 13 50 24 Z",
        CREAM,
    ),
    detail("M50 7 Q50 2 45 0 M51 7 Q53 3 58 2"),  # tuft
    both_sides(eye(40, 33), patch(oval(47, 43.5, 1.8), BLACK)),
    detail("M38 50 Q50 62 62 50"),
)

PIRATE_SHIP = Illustration(
    shape("M50 70 V3", None),  # mast
    detail("M50 3 H73 L67 9 L73 15 H50 Z", RED),  # flag
    shape("M24 19 H75 C83 31 83 48 77 61 H27 C32 48 32 32 24 19 Z", WHITE),  # sail
    shape("M43 47 L66 55 M43 55 L66 47", None),  # crossbones
    patch("M49 42 C40 36 45 25 54.5 25 C64 25 69 36 60 42 V46 H49 Z", BLACK),  # skull
    patch(oval(50.7, 35, 2.6) + oval(58.3, 35, 2.6), WHITE),
    shape("M4 58 H19 L23 69 H80 L84 63 H98 C93 78 85 90 74 93 H24 C12 88 6 74 4 58 Z", BROWN),  # hull
    detail(oval(32, 78, 4.4) + oval(51, 78, 4.4) + oval(70, 78, 4.4), YELLOW),  # portholes
    tube("M6 92 Q13 86 21 92 T36 92 T51 92 T66 92 T81 92 T95 92", BLUE, 0.035),  # waves
)

FROG = Illustration(
    both_sides(shape(oval(20, 73, 11, 18, -28), GREEN)),  # hind legs
    both_sides(shape("M32 86 C22 82 4 85 4 91 C4 97 20 96 32 94 Z", GREEN)),  # hind feet
    shape(oval(50, 70, 26, 23), GREEN),  # body
    patch(oval(50, 74, 12, 15), CREAM),
    both_sides(
        shape("M30 70 L34 86 C25 92 29 97 35 95 C38 99 42 98 43 95 C50 96 49 89 43 86 L41 72", GREEN)
    ),  # front legs
    shape(  # head
        "M17 28 C10 5 42 0 44 20 Q50 19 56 20 C58 0 90 5 83 28 C94 46 78 62 50 62 C22 62 6 46 17 28 Z", GREEN
    ),
    both_sides(patch(oval(30, 22, 8.5), WHITE), eye(31, 22.5, 4.6), patch(oval(23, 42, 5, 3.8), PINK)),
    detail("M33 40 Q50 45 67 40 C63 58 37 58 33 40 Z", RED),  # mouth
)

PENGUIN = Illustration(
    both_sides(shape("M27 46 C14 48 4 58 2 68 C3 74 18 70 27 64 Z", SLATE)),  # flippers
    shape(  # body
        "M50 3 C70 3 77 19 77 36 C77 46 81 56 81 68 C81 86 67 93 50 93 C33 93 19 86 19 68 C19 56 23 46 23 36 "
        "C23 19 30 3 50 3 Z",
        SLATE,
    ),
    patch(
        "M50 24 C45 11 29 15 29 32 C29 40 32 44 33 48 C22 68 26 91 50 91 C74 91 78 68 67 48 "
        "C68 44 71 40 71 32 C71 15 55 11 50 24 Z",
        WHITE,
    ),
    both_sides(shape(oval(36, 93, 11, 5.5, -6), ORANGE)),  # feet
    shape("M58 54 L60 73 L71 70 L67 52 Z", RED),  # scarf
    shape("M23 45 Q50 55 77 45 L78.5 54 Q50 65 21.5 54 Z", RED),
    both_sides(eye(39.5, 29.5)),
    detail("M43 37 Q50 33 57 37 Q54 44 50 45 Q46 44 43 37 Z", ORANGE),  # beak
)
