"""Copying only the shapes out of an SVG, so that drawing it can load nothing from outside the file.

Text, pictures, filters, patterns and markers are left out, and so is every link but those to another shape.
"""

from collections import Counter
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.errors import ClewError
from game.language import tr

MAX_BYTES = 50_000_000
MAX_SHAPES = 1_000_000
MAX_DEPTH = 100

_NAMESPACE = "http://www.w3.org/2000/svg"
_GROUPS = {"svg", "g", "a", "switch", "defs", "symbol", "use", "clipPath", "mask"}
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_KEPT = _GROUPS | _SHAPES | {"style", "linearGradient", "radialGradient", "stop"}


def _refuse_size() -> ClewError:
    return ClewError(tr("The file is larger than the limit of {limit:,} bytes.", limit=MAX_BYTES))


def _refuse_depth() -> ClewError:
    return ClewError(tr("The SVG is nested more than the limit of {limit} deep.", limit=MAX_DEPTH))


def _refuse_count() -> ClewError:
    return ClewError(tr("The SVG has more than the limit of {limit:,} shapes, counting each copy.", limit=MAX_SHAPES))


class _Copier:
    """Builds the tree of the elements that are kept, as expat reads them."""

    def __init__(self, data: bytes) -> None:
        self.tree = TreeBuilder()
        self._references = data.count(b"&")
        self._open: list[str] = []  # the elements that have begun and not ended, with "" for one that is left out
        self._count = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if not self._open and tag != "svg":
            raise ClewError(tr("This is an XML file, but not an SVG."))
        self._count += 1
        if len(self._open) >= MAX_DEPTH:
            raise _refuse_depth()
        if self._count > MAX_SHAPES:
            raise _refuse_count()
        is_kept = tag in _KEPT and self._open[-1:] != [""]
        self._open.append(tag if is_kept else "")
        if is_kept:
            kept = {}
            for key, value in attributes.items():
                if key.rpartition(":")[2] == "href":
                    kept["href"] = value.strip() if value.strip().startswith("#") else "#"
                elif ":" not in key and key != "xmlns":
                    kept[key] = value
            self.tree.start(tag, kept)

    def end(self, _name: str) -> None:
        if tag := self._open.pop():
            self.tree.end(tag)

    def text(self, words: str) -> None:
        if self._open[-1:] == ["style"]:
            self.tree.data(words)

    def entity(self, _name: str, _is_parameter: bool, value: str | None, *_where: str | None) -> None:
        """Illustrator declares short names, such as <!ENTITY st0 "fill:none">. Those are allowed, and no others."""
        if value is None or "&" in value:
            raise ClewError(tr("The SVG has an entity that stands for another file or entity, which Clew won't load."))
        if len(value) * self._references > MAX_BYTES:
            raise _refuse_size()


def _count_copies(root: Element) -> int:
    """How many elements are drawn once each <use> is replaced by what it names. Ten uses of ten uses make 100."""
    named: dict[str, list[Element]] = {}
    for element in root.iterfind(".//*[@id]"):
        named.setdefault(f"#{element.get('id')}", []).append(element)
    counts: Counter[Element] = Counter()

    def count(element: Element, depth: int) -> int:
        if depth > MAX_DEPTH:  # as a shape that uses itself is
            raise _refuse_depth()
        if element not in counts:
            used = named.get(element.get("href", ""), []) if element.tag == "use" else []
            counts[element] = 1 + sum(count(part, depth + 1) for part in (*element, *used))
            if counts[element] > MAX_SHAPES:
                raise _refuse_count()
        return counts[element]

    return count(root, 1)


def shapes_of(data: bytes) -> tuple[Element, int]:
    """The drawing, and how many elements it draws."""
    if len(data) > MAX_BYTES:
        raise _refuse_size()
    copier, parser = _Copier(data), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = copier.start, copier.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = copier.text, copier.entity
    parser.specified_attributes = True  # A default that the DOCTYPE declares would be copied into every element.
    try:
        parser.Parse(data.lstrip(), True)
    except ClewError:
        raise
    except (expat.ExpatError, LookupError, ValueError):  # The last two are for an encoding that it doesn't know.
        line = parser.ErrorLineNumber + data[: len(data) - len(data.lstrip())].count(b"\n")
        raise ClewError(tr("This is not an SVG that Clew can read. It is damaged at line {line}.", line=line)) from None
    root = copier.tree.close()
    root.set("xmlns", _NAMESPACE)
    return root, _count_copies(root)
