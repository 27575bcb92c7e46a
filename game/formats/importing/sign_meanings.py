"""Working out what a drawing's signs mean: which are wall, and which are the ends.

The signs that it knows are listed in `formats/maps/sign_conventions.py`.
"""

import re
import shlex
from dataclasses import dataclass, replace

from game.errors import ClewError, located
from game.formats.importing.find_grid import FoundMaze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.importing.wall_sign import find_wall, present
from game.formats.maps.reader import Note
from game.formats.maps.sign_conventions import (
    CONVENTIONS,
    LONG_NUMBERS,
    OWN_EXITS,
    OWN_MARKERS,
    OWN_STARTS,
    OWN_WALLS,
    SURE_FLOORS,
    USUAL_ENDS,
    USUAL_EXITS,
    USUAL_FLOORS,
    USUAL_WALLS,
    Convention,
)
from game.formats.maps.sign_grid import SignGrid
from game.language import listed, phrase, tr, tr_as

# A line and a column given for an end, such as "2,5" or "2:5".
PLACE = re.compile(r"\s*(\d{1,9})\s*[,:，]\s*(\d{1,9})\s*")
_MOST_SIGNS = 24  # text with more kinds of sign than this is prose
_FEW_SIGNS = 5  # wall, floor, two ends and one more
_MOSTLY_WALL_AND_FLOOR = 0.6  # the least share of a maze that its two commonest signs fill
_TOO_MANY_SIGNS = phrase("There seems to be no maze here: it has {count} different signs.")


@dataclass(frozen=True)
class SignRoles:
    """Which signs are wall and which are the ends. All other signs are floor.

    An end is given as signs, such as "EG", as a place, such as "2,5", or as "" if the file doesn't mark it.
    """

    wall: str
    start: str
    exit: str
    counts_tiles: bool  # steps count tiles even on a lattice, as in the courses and benchmarks that use these signs
    has_gaps: bool = True  # gaps in the outer wall may stand for ends that have no mark


def _convention(drawing: FoundMaze, counts: dict[str, int]) -> Convention | None:
    for known in CONVENTIONS:
        allowed = known.wall + known.floor + known.start + known.exit
        if set(known.needs) <= set(counts) <= set(allowed) and known.heading in drawing.captions.lower():
            return known
    return None


def _refuse_two_kinds_of_wall(picture: SignGrid, counts: dict[str, int], choices: ReadOptions) -> None:
    """Each of 1, -1 and 255 means wall in some tables, so a table that has two of them doesn't say which does."""
    kinds = [picture.spelling(sign) for sign in ("1", *LONG_NUMBERS.values()) if sign in counts]
    if picture.spellings and len(kinds) > 1:
        walls = [*kinds, ",".join(kinds)]
        options = tr_as("between choices", " or ").join(f"--wall {wall}" for wall in walls)
        raise DoubtError(
            tr("More than one number in this table could be wall: {numbers}.", numbers=listed(kinds)),
            tr("Say which with {options}.", options=options),
            {tr("{sign!r} is wall", sign=wall): replace(choices, wall=wall) for wall in walls},
        )


def _refuse_too_many_signs(counts: dict[str, int]) -> None:
    """A maze is mostly wall and floor. Prose and grids of costs, such as 3817/5926/4371, are spread over many signs."""
    repeated = [count for count in counts.values() if count > 1]
    is_spread = len(counts) > _FEW_SIGNS and sum(repeated[:2]) < _MOSTLY_WALL_AND_FLOOR * sum(counts.values())
    if len(counts) > _MOST_SIGNS or is_spread:
        raise ClewError(tr(_TOO_MANY_SIGNS, count=len(counts)))


def _ends(picture: SignGrid, marks: dict[str, int], choices: ReadOptions, note: Note) -> tuple[str, str]:
    """The signs for the start and the exit. `marks` counts the signs that are not wall.

    S, E and G come first, then a known pair such as A and B, and then any two signs that occur once, such as ? and !.
    """
    start, exit_ = choices.start or "", choices.exit or ""
    free = {sign: count for sign, count in marks.items() if sign not in (start, exit_, *SURE_FLOORS)}
    lone = "".join(sign for sign, count in free.items() if count == 1)
    exit_ = exit_ or present(OWN_EXITS, free)
    start = start or present(OWN_STARTS, free)
    for first, lasts in USUAL_ENDS:
        last = exit_ or present(lasts, dict.fromkeys(lone, 1))[:1]
        if (start == first or (not start and first in lone)) and last and last[0] in lasts:
            return first, last
    exit_ = exit_ or present(USUAL_EXITS, dict.fromkeys(lone, 1))[:1]
    spare = sorted(set(lone) - {*start, *exit_}, key=picture.first)
    if len(spare) > 2 or (len(spare) == 2 and (start or exit_)):
        spare = [sign for sign in spare if sign not in USUAL_FLOORS]
    if len(spare) == 2 and not start and not exit_:
        note(
            tr(
                "{first!r} comes first, so it is the start, and {second!r} the exit. --start chooses the other.",
                first=picture.spelling(spare[0]),
                second=picture.spelling(spare[1]),
            )
        )
        return spare[0], spare[1]
    if len(spare) == 1 and bool(start) != bool(exit_):
        return start or spare[0], exit_ or spare[0]
    if len(spare) == 1 and not start and spare[0] not in USUAL_FLOORS:
        sign = picture.spelling(spare[0])
        raise DoubtError(
            located(picture.place(*picture.first(spare[0])), tr("{sign!r} could be the start or the exit.", sign=sign)),
            tr("Say which with --start {sign} or --exit {sign}.", sign=shlex.quote(sign)),
            {tr("It is the start"): replace(choices, start=sign), tr("It is the exit"): replace(choices, exit=sign)},
        )
    if len(spare) > 1 and not (start and exit_):
        spare = [picture.spelling(sign) for sign in spare]
        answer = phrase("{sign!r} is the exit") if start else phrase("{sign!r} is the start")
        raise DoubtError(
            tr("Any of {signs} could be an end.", signs=listed(map(repr, spare))),
            tr("Say which with --start and --exit."),
            {
                tr(answer, sign=sign): replace(choices, start=start or sign, exit=sign if start else choices.exit)
                for sign in spare[:4]
            },
        )
    return start, exit_


def _refuse_unknown_signs(picture: SignGrid, counts: dict[str, int], roles: SignRoles, choices: ReadOptions) -> None:
    """Raise a doubt for a sign that is not wall, floor or an end, such as the '~' in "#S~~E#"."""
    others = [sign for sign in counts if sign not in roles.wall + roles.start + roles.exit]
    replaced = OWN_MARKERS if choices.start or choices.exit else ""
    floor = SURE_FLOORS + replaced
    for commonest in others[:1]:
        if commonest in USUAL_FLOORS or (counts[commonest] > 1 and not present(SURE_FLOORS, counts)):
            floor += commonest
    if strays := "".join(sign for sign in others if sign not in floor):
        is_usual_wall = bool(set(roles.wall) & set("".join(USUAL_WALLS)))
        if len(strays) > 2 and not is_usual_wall:  # as in a sudoku, where no choice of wall would make a maze
            raise ClewError(tr(_TOO_MANY_SIGNS, count=len(counts)))
        spot = picture.first(strays)
        sign = str(picture.signs[spot])
        as_floor, as_wall = roles.wall or "#", roles.wall + strays
        raise DoubtError(
            located(
                picture.place(*spot),
                tr("{sign!r} is not part of a maze that Clew knows, and could be floor or wall.", sign=sign),
            ),
            tr(
                "For floor, give --wall {as_floor}, and for wall, --wall {as_wall}.",
                as_floor=shlex.quote(as_floor),
                as_wall=shlex.quote(as_wall),
            ),
            {tr("It is floor"): replace(choices, wall=as_floor), tr("It is wall"): replace(choices, wall=as_wall)},
        )


def _roles_in_convention(
    known: Convention, picture: SignGrid, counts: dict[str, int], choices: ReadOptions
) -> SignRoles:
    """Several exit signs, as in the Pacman row "%P. .%", are a doubt, because Pacman has to visit them all."""
    if not choices.exit and counts.get(known.exit, 0) > 1:
        row, column = (int(places[-1]) for places in picture.any_of(known.exit).nonzero())
        last = "{},{}".format(*picture.source(row, column))
        raise DoubtError(
            tr("{sign!r} marks the exit, and there are {count:,} of them.", sign=known.exit, count=counts[known.exit]),
            tr(
                "Give --exit {sign} to end at any, or a line and column, as in --exit {last}.",
                sign=shlex.quote(known.exit),
                last=last,
            ),
            {tr("End at any"): replace(choices, exit=known.exit), tr("End at the last"): replace(choices, exit=last)},
        )
    start, exit_ = choices.start or known.start, choices.exit or present(known.exit, counts)
    return SignRoles(choices.wall or present(known.wall, counts), start, exit_, counts_tiles=True, has_gaps=False)


def refuse_absent_signs(drawing: FoundMaze, choices: ReadOptions) -> None:
    counts = drawing.picture.counts()
    for option, signs in {"--start": choices.start, "--exit": choices.exit}.items():
        if signs and not PLACE.fullmatch(signs) and not present(signs, counts):
            raise ClewError(
                tr(
                    "There is no {sign!r} in the maze. {option} takes a sign, or LINE,COLUMN.",
                    sign=signs[:20],
                    option=option,
                )
            )
    if choices.wall and not present(choices.wall, counts) and choices.wall != "#" and not drawing.is_in_lines:
        raise ClewError(tr("There is no {sign!r} in the maze. --wall takes the sign for wall.", sign=choices.wall[:20]))


def find_sign_roles(drawing: FoundMaze, choices: ReadOptions, note: Note) -> SignRoles:
    refuse_absent_signs(drawing, choices)
    picture, counts = drawing.picture, drawing.picture.counts()
    if known := _convention(drawing, counts):
        return _roles_in_convention(known, picture, counts, choices)
    if not choices.wall:
        _refuse_too_many_signs(counts)
        _refuse_two_kinds_of_wall(picture, counts, choices)
    if drawing.is_in_lines:
        wall = "#"
    elif drawing.is_own:
        wall = choices.wall or present(OWN_WALLS, counts)
    else:
        wall = choices.wall or find_wall(picture, counts, choices)
    marks = {sign: count for sign, count in counts.items() if sign not in wall}
    roles = SignRoles(wall, *_ends(picture, marks, choices, note), counts_tiles=False)
    if drawing.is_in_lines and not choices.wall:
        _refuse_unknown_signs(picture, {" ": 1, **counts}, roles, choices)
    elif not choices.wall:
        _refuse_unknown_signs(picture, counts, roles, choices)
    if drawing.is_own or drawing.is_in_lines:
        return roles
    # A map whose first and last tiles are floor, such as 010/000, runs from corner to corner and has no gaps.
    corners_are_open = picture.signs[0, 0] not in wall and picture.signs[-1, -1] not in wall
    has_own_ends = all(
        sign in OWN_MARKERS for end in (roles.start, roles.exit) if not PLACE.fullmatch(end) for sign in end
    )
    return replace(
        roles, counts_tiles=drawing.is_table or wall.isdigit() or not has_own_ends, has_gaps=not corners_are_open
    )
