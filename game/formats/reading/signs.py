"""Working out what a drawing's signs mean: which are wall, and which are the ends."""

import re
import shlex
from dataclasses import dataclass, replace

from game.errors import ClewError, located
from game.formats import sign_conventions as usual
from game.formats.reading.choices import Choices, DoubtError
from game.formats.reading.finding import Drawing
from game.formats.sign_conventions import Convention
from game.formats.text_maze import Note
from game.formats.text_picture import Picture
from game.formats.wall_patterns import is_block_lattice, openings
from game.language import listed, phrase, tr

PLACE = re.compile(r"\s*(\d{1,9})\s*[,:，]\s*(\d{1,9})\s*")
_MOST_SIGNS = 24  # kinds of them; with more, it is prose


@dataclass(frozen=True)
class Key:
    """All other signs are floor. An end is some signs, a place, or nothing."""

    wall: str
    start: str
    exit: str
    counts_tiles: bool  # even on a lattice, as the courses and benchmarks that use these signs do
    has_gaps: bool = True


def _present(signs: str, counts: dict[str, int]) -> str:
    return "".join(sign for sign in signs if sign in counts)


def _convention(drawing: Drawing, counts: dict[str, int]) -> Convention | None:
    for known in usual.CONVENTIONS:
        allowed = known.wall + known.floor + known.start + known.exit
        if set(known.needs) <= set(counts) <= set(allowed) and known.heading in drawing.captions.lower():
            return known
    return None


def _makes_border(picture: Picture, sign: str, lone: str) -> bool:
    walls = picture.any_of(sign + lone)
    gaps = openings(walls)
    return len(gaps) <= 2 and all(len(gap) <= 2 for gap in gaps) and min(walls.shape) > 2


def _makes_lattice(picture: Picture, sign: str) -> bool:
    walls = picture.any_of(sign)
    return min(walls.shape) >= 5 and is_block_lattice(walls) and not walls[1::2, 1::2].any()


def _is_wall(sign: str) -> str:
    return tr("{sign!r} is wall", sign=sign)


def _wall(picture: Picture, counts: dict[str, int], choices: Choices) -> str:
    """The sign that makes the lattice or the border, or else the one that is usually wall."""
    lone = "".join(sign for sign, count in counts.items() if count == 1)
    bulk = [sign for sign in counts if sign not in lone + usual.SURE_FLOORS]
    has_floor = any(sign in counts for sign in usual.SURE_FLOORS)
    if not bulk or (len(bulk) == 1 and bulk[0] in usual.USUAL_FLOORS and not has_floor):
        return _present(usual.WALLS + "1", counts)
    families = [_present(family, counts) for family in usual.USUAL_WALLS if set(family) & set(bulk)]
    likely = next(iter(families), next((sign for sign in bulk if sign not in usual.USUAL_FLOORS), ""))
    if likely and _makes_border(picture, likely, lone):
        return likely
    border = next((sign for sign in bulk[:3] if _makes_border(picture, sign, lone)), "")
    is_lattice = bool(border) and _makes_lattice(picture, border)
    # A field of floor that one wall reaches the edge of looks like a border with one gap.
    may_be_field = bool(border) and not lone and len(openings(picture.any_of(border))) == 1
    if border and (has_floor or (is_lattice and not may_be_field)):
        return border
    if may_be_field and not is_lattice:
        border = ""
    if has_floor or len(bulk) == 1:
        return likely or bulk[0]
    other = border or next(sign for sign in bulk if sign not in likely or not likely)
    is_known = bool(families) or other in usual.USUAL_FLOORS
    fills_corners = not lone and picture.signs[0, 0] in likely and picture.signs[-1, -1] in likely
    if likely and is_known and not border and not fills_corners:
        return likely
    likely = likely or next(sign for sign in bulk if sign != other)
    if likely == other:
        other = next(sign for sign in bulk if sign != likely)
    raise DoubtError(
        tr("Either {likely!r} or {other!r} could be the wall.", likely=likely, other=other),
        tr("Say which with --wall {likely} or --wall {other}.", likely=shlex.quote(likely), other=shlex.quote(other)),
        {_is_wall(sign): replace(choices, wall=sign) for sign in (likely, other)},
        by_trial=is_known or bool(border),
        likeliest=_is_wall(border) if border and len(lone) >= 2 else "",
    )


def _ends(picture: Picture, marks: dict[str, int], choices: Choices, note: Note) -> tuple[str, str]:
    """`marks` counts the signs that are not wall."""
    start, exit_ = choices.start or "", choices.exit or ""
    free = {sign: count for sign, count in marks.items() if sign not in (start, exit_, *usual.SURE_FLOORS)}
    lone = "".join(sign for sign, count in free.items() if count == 1)
    exit_ = exit_ or _present(usual.EXITS, free)
    start = start or _present(usual.STARTS, free)
    for first, lasts in usual.USUAL_ENDS:
        last = exit_ or _present(lasts, dict.fromkeys(lone, 1))[:1]
        if (start == first or (not start and first in lone)) and last and last[0] in lasts:
            return first, last
    exit_ = exit_ or _present(usual.USUAL_EXITS, dict.fromkeys(lone, 1))[:1]
    spare = sorted(set(lone) - {*start, *exit_}, key=picture.first)
    if len(spare) > 2 or (len(spare) == 2 and (start or exit_)):
        spare = [sign for sign in spare if sign not in usual.USUAL_FLOORS]
    if len(spare) == 2 and not start and not exit_:
        note(
            tr(
                "{first!r} comes first, so it is the start, and {second!r} the exit. --start chooses the other.",
                first=spare[0],
                second=spare[1],
            )
        )
        return spare[0], spare[1]
    if len(spare) == 1 and bool(start) != bool(exit_):
        return start or spare[0], exit_ or spare[0]
    if len(spare) == 1 and not start and spare[0] not in usual.USUAL_FLOORS:
        sign = spare[0]
        raise DoubtError(
            located(picture.place(*picture.first(sign)), tr("{sign!r} could be the start or the exit.", sign=sign)),
            tr("Say which with --start {sign} or --exit {sign}.", sign=shlex.quote(sign)),
            {tr("It is the start"): replace(choices, start=sign), tr("It is the exit"): replace(choices, exit=sign)},
        )
    if len(spare) > 1 and not (start and exit_):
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


def _refuse_strays(picture: Picture, counts: dict[str, int], key: Key, choices: Choices) -> None:
    others = [sign for sign in counts if sign not in key.wall + key.start + key.exit]
    replaced = usual.MARKERS if choices.start or choices.exit else ""
    floor = usual.SURE_FLOORS + replaced
    for commonest in others[:1]:
        if commonest in usual.USUAL_FLOORS or (counts[commonest] > 1 and not _present(usual.SURE_FLOORS, counts)):
            floor += commonest
    if strays := "".join(sign for sign in others if sign not in floor):
        spot = picture.first(strays)
        sign = str(picture.signs[spot])
        as_floor, as_wall = key.wall or "#", key.wall + strays
        raise DoubtError(
            located(
                picture.place(*spot),
                tr("{sign!r} is not part of a maze that Clew knows, and could be floor or wall.", sign=sign),
            ),
            tr(
                "For floor, give --wall {as_floor}, and for wall, --wall {as_wall}. Items need a .toml level.",
                as_floor=shlex.quote(as_floor),
                as_wall=shlex.quote(as_wall),
            ),
            {tr("It is floor"): replace(choices, wall=as_floor), tr("It is wall"): replace(choices, wall=as_wall)},
        )


def _key_of(known: Convention, picture: Picture, counts: dict[str, int], choices: Choices) -> Key:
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
    start, exit_ = choices.start or known.start, choices.exit or _present(known.exit, counts)
    return Key(choices.wall or _present(known.wall, counts), start, exit_, counts_tiles=True, has_gaps=False)


def find_key(drawing: Drawing, choices: Choices, note: Note) -> Key:
    picture, counts = drawing.picture, drawing.picture.counts()
    if len(counts) > _MOST_SIGNS and not choices.wall:
        raise ClewError(tr("There seems to be no maze here: it has {count} different signs.", count=len(counts)))
    for option, signs in {"--start": choices.start, "--exit": choices.exit}.items():
        if signs and not PLACE.fullmatch(signs) and not _present(signs, counts):
            raise ClewError(
                tr(
                    "There is no {sign!r} in the maze. {option} takes a sign, or LINE,COLUMN.",
                    sign=signs[:20],
                    option=option,
                )
            )
    if choices.wall and not _present(choices.wall, counts) and choices.wall != "#" and not drawing.is_in_lines:
        raise ClewError(tr("There is no {sign!r} in the maze. --wall takes the sign for wall.", sign=choices.wall[:20]))
    if known := _convention(drawing, counts):
        return _key_of(known, picture, counts, choices)
    if drawing.is_in_lines:
        wall = "#"
    elif drawing.is_own:
        wall = choices.wall or _present(usual.WALLS, counts)
    else:
        wall = choices.wall or _wall(picture, counts, choices)
    marks = {sign: count for sign, count in counts.items() if sign not in wall}
    key = Key(wall, *_ends(picture, marks, choices, note), counts_tiles=False)
    if drawing.is_in_lines and not choices.wall:
        _refuse_strays(picture, {" ": 1, **counts}, key, choices)
    elif not choices.wall:
        _refuse_strays(picture, counts, key, choices)
    if drawing.is_own or drawing.is_in_lines:
        return key
    corners_are_open = picture.signs[0, 0] not in wall and picture.signs[-1, -1] not in wall
    has_own_ends = all(
        sign in usual.MARKERS for end in (key.start, key.exit) if not PLACE.fullmatch(end) for sign in end
    )
    return replace(
        key, counts_tiles=drawing.is_table or wall.isdigit() or not has_own_ends, has_gaps=not corners_are_open
    )
