"""Grapheme clusters.

A cluster is what a reader takes for one letter, and may be several characters, such as a base and its marks.
"""

import re
import unicodedata
from itertools import accumulate

# Latin, common signs and Chinese, in which each character stands alone. They are most text, and need no tables.
_UNJOINED = re.compile(r"[ -\u02ff\u2010-\u2027\u2190-\u22ff\u3000-\u3029\u4e00-\u9fff\uff01-\uff5e]*")
_VARIATION_SELECTOR = re.compile(r"[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def clusters(text: str) -> list[str]:
    if _UNJOINED.fullmatch(text):
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters  # It is imported here because its tables are slow to load.

    return list(grapheme_clusters(text))


def boundaries(text: str) -> list[int]:
    """Every place where the text may be cut, or a caret stand. Both ends are among them."""
    return [0, *accumulate(map(len, clusters(text)))]


def shortened(text: str, longest: int) -> str:
    """Cut text to at most `longest` characters, without splitting a cluster."""
    if len(text) <= longest:
        return text
    return text[: boundaries(text[: longest + 1])[-2]]


def without_invisible(text: str) -> str:
    """Drop joiners, direction marks and variation selectors, which affect other characters and need no glyph."""
    return "".join(sign for sign in _VARIATION_SELECTOR.sub("", text) if unicodedata.category(sign) != "Cf")
