"""A recipe or a small level as a short code in Crockford's base 32: a version sign, its numbers, and a check."""

import base64
import re
import zlib
from collections.abc import Iterator

from game.errors import ClewError
from game.formats.codes import level_bits
from game.formats.records import inflate
from game.language import tr
from game.making.recipes.placement import RuleNumbers
from game.making.recipes.recipe import MAX_AMOUNT, Recipe
from game.maze import GENERATORS, SHAPES
from game.maze.ends import Ends
from game.maze.grid import check_size
from game.maze.outlines import OUTLINES
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.mechanics import MECHANICS
from game.rules.size_limits import TooLargeToPlayError

# In an A code, the mechanics have the numbers below. A B code spells its own out, so a default can be retuned.
# Any other change to what a recipe builds needs a new sign; the golden hashes in the tests say when.
_VERSION_A, _VERSION_B = "A", "B"
_VERSION_C = "C"  # a B code with a choice of ends
_VERSION_W = "W"  # a C code with a weave
_VERSION_A_NUMBERS = {0: (1, 4, 6, 2), 4: (4,), 6: (2,), 8: (5,)}  # by the mechanic's number in a code
_VERSION_D = "D"  # A D code holds the level itself, so no generator and no default affects it.
_LARGEST_NUMBER = 20
MAX_DRAWN_LENGTH = 300  # signs, not counting dashes
MAX_LENGTH = 20_000
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_TO_SIGNS = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", _SIGNS, "=")
_FROM_SIGNS = str.maketrans(_SIGNS, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")
_CHECK_LENGTH = 4
_SHORTEST = 12  # Anything shorter is taken for a name.
_NO_MASK, _DRAWN_MASK, _FIRST_OUTLINE = range(3)
_MECHANIC_NAMES = {kind.code_number: name for name, kind in MECHANICS.items()}


def _checksum(text: str) -> str:
    crc = zlib.crc32(text.encode())
    return "".join(_SIGNS[crc >> 5 * place & 31] for place in range(_CHECK_LENGTH))


def _write_number(number: int) -> str:
    """Write four bits to a sign, the low ones first. A sign's fifth bit says that more signs follow."""
    return _SIGNS[number] if number < 16 else _SIGNS[16 + number % 16] + _write_number(number // 16)


def _read_number(signs: Iterator[str]) -> int:
    number = 0
    for shift in range(0, 64, 4):
        value = _SIGNS.index(next(signs))
        number |= value % 16 << shift
        if value < 16:
            return number
    raise ValueError


def encode(recipe: Recipe) -> str:
    mask, drawn = _NO_MASK, ""
    if isinstance(recipe.mask, bytes):
        mask, drawn = (_DRAWN_MASK, base64.b32encode(zlib.compress(recipe.mask, 9)).decode().translate(_TO_SIGNS))
    elif recipe.mask:
        mask = _FIRST_OUTLINE + list(OUTLINES).index(recipe.mask)
    numbers = [list(SHAPES).index(recipe.shape), *recipe.size, list(GENERATORS).index(recipe.algorithm)]
    numbers += [recipe.seed, recipe.bias, recipe.braid, recipe.floors, mask, len(recipe.mechanics)]
    for name, amount in recipe.mechanics:
        numbers += [MECHANICS[name].code_number, amount]
    kinds = [MECHANICS[name] for name, _ in recipe.mechanics]
    own_numbers = [dict(recipe.numbers).get(kind.name, kind.numbers()) for kind in kinds]
    version = _VERSION_A
    has_ends = recipe.ends is not Ends.RIM or recipe.weave > 0
    if has_ends or own_numbers != [_VERSION_A_NUMBERS.get(kind.code_number, ()) for kind in kinds]:
        version = _VERSION_B
        numbers += [number for of_one in own_numbers for number in of_one]
    if has_ends:
        version = _VERSION_C
        numbers.append(list(Ends).index(recipe.ends))
    if recipe.weave:
        version = _VERSION_W
        numbers.append(recipe.weave)
    code = _with_checksum_and_dashes(version + "".join(map(_write_number, numbers)) + drawn)
    return code if len(code) <= MAX_LENGTH else ""


def _with_checksum_and_dashes(text: str) -> str:
    """Group the signs in fives, with at least three in the last group: ABCDE-FGHJK-MNPQRS."""
    return "-".join(re.findall(".{5}(?=...)|.+", text + _checksum(text)))


def encode_drawn(level: Level) -> str:
    if level.maze.grid.crossings:
        raise ClewError(tr("A woven maze has a share code only if it is built from a recipe. Share it as a file."))
    bits = level_bits.write(level)
    text = _VERSION_D + "".join(_SIGNS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5))
    if len(text) + _CHECK_LENGTH > MAX_DRAWN_LENGTH:
        raise ClewError(
            tr("This level needs a code of more than {limit} characters. Share it as a file.", limit=MAX_DRAWN_LENGTH)
        )
    return _with_checksum_and_dashes(text.ljust(_SHORTEST - _CHECK_LENGTH, "0"))


def encode_drawn_if_small(level: Level) -> str:
    """The code of a level that has no recipe, or an empty string if it is too large to have one."""
    try:
        return encode_drawn(level)
    except ClewError:
        return ""


def _normalized(code: str) -> str:
    """Undo what typing does to a code, so that "ab1o-l2" becomes "AB1012"."""
    return re.sub(r"[\s\-‐-―_.]", "", code.upper()).translate(str.maketrans("OIL", "011"))


def looks_like_code(text: str) -> bool:
    return bool(re.fullmatch(rf"[0-9A-Z]{{{_SHORTEST},}}", _normalized(text))) and "." not in text.strip(". ")


def decode(code: str) -> Recipe:
    """Read a code that is known to hold a recipe."""
    if not isinstance(recipe := read(code), Recipe):
        raise ClewError(tr("That share code holds a drawn level, and not a recipe."))
    return recipe


def read(code: str) -> Recipe | Level:
    if len(code) > 2 * MAX_LENGTH:
        raise ClewError(tr("A share code has at most {limit:,} characters.", limit=MAX_LENGTH))
    text = _normalized(code)
    if stray := re.search(f"[^{_SIGNS}]", text):
        raise ClewError(tr("A share code can't contain {sign!r}. Check it for a typo.", sign=stray[0]))
    body = text[:-_CHECK_LENGTH]
    if not body or _checksum(body) != text[-_CHECK_LENGTH:]:
        raise ClewError(tr("That share code has a typo, or a part is missing. Check each character."))
    if body[0] not in (_VERSION_A, _VERSION_B, _VERSION_C, _VERSION_D, _VERSION_W):
        raise ClewError(tr("That share code comes from another version of Clew, and this one can't build its level."))
    if body[0] == _VERSION_D and len(text) > MAX_DRAWN_LENGTH:
        raise ClewError(tr("The share code of a drawn level has at most {limit} characters.", limit=MAX_DRAWN_LENGTH))
    try:
        if body[0] == _VERSION_D:
            return level_bits.read("".join(f"{_SIGNS.index(sign):05b}" for sign in body[1:]))
        return _read_recipe(body[0], iter(body[1:]))
    except TooLargeToPlayError:
        raise
    except (ValueError, LookupError, StopIteration):
        raise ClewError(tr("That share code asks for something that this version of Clew doesn't have.")) from None


def _read_numbers(version: str, names: list[str], signs: Iterator[str]) -> RuleNumbers:
    """Read the mechanics' numbers, and return those that differ from today's defaults."""
    unusual = []
    for kind in (MECHANICS[name] for name in names):
        numbers = _VERSION_A_NUMBERS.get(kind.code_number, ())
        if version != _VERSION_A:
            numbers = tuple([_read_number(signs) for _ in kind.numbers()])
        if not all(1 <= number <= _LARGEST_NUMBER for number in numbers):
            raise ValueError
        if numbers != kind.numbers():
            unusual.append((kind.name, numbers))
    return tuple(unusual)


def _read_recipe(version: str, signs: Iterator[str]) -> Recipe:
    header = [_read_number(signs) for _ in range(10)]
    shape_index, width, height, algorithm, seed, bias, braid, floors, kind, count = header
    mechanics = [(_MECHANIC_NAMES[_read_number(signs)], _read_number(signs)) for _ in range(count)]
    numbers = _read_numbers(version, [name for name, _ in mechanics], signs)
    ends = list(Ends)[_read_number(signs)] if version in (_VERSION_C, _VERSION_W) else Ends.RIM
    weave = _read_number(signs) if version == _VERSION_W else 0
    shape = make_shape(list(SHAPES)[shape_index], (width, height))
    check_size(shape, floors)
    if max(bias, braid, weave) > 100 or any(amount > MAX_AMOUNT for _, amount in mechanics):
        raise ValueError
    mask: str | bytes | None = None
    if kind == _DRAWN_MASK:
        rest = "".join(signs).translate(_FROM_SIGNS)
        mask = inflate(base64.b32decode(rest + "=" * (-len(rest) % 8)), (shape.slots + 7) // 8)
    elif kind != _NO_MASK:
        mask = list(OUTLINES)[kind - _FIRST_OUTLINE]
    name, size = list(GENERATORS)[algorithm], (width, height)
    return Recipe(shape.name, size, name, seed, bias, braid, floors, mask, tuple(mechanics), numbers, ends, weave)
