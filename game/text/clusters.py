"""What a reader takes for one letter, which may be several characters: a base and its marks, or a conjunct."""

import re
import unicodedata
from itertools import accumulate

# Latin, common signs and Chinese, in which each character stands alone. They are most text, and need no tables.
_UNJOINED = re.compile(r"[ -\u02ff\u2010-\u2027\u2190-\u22ff\u3000-\u3029\u4e00-\u9fff\uff01-\uff5e]*")
_VARIATION_SELECTOR = re.compile(r"[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def clusters(text: str) -> list[str]:
    if _UNJOINED.fullmatch(text):
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters  # its tables take a while to load

    return list(grapheme_clusters(text))


def boundaries(text: str) -> list[int]:
    """Every place where the text may be cut, or a caret stand. Both ends are among them."""
    return [0, *accumulate(map(len, clusters(text)))]


def shortened(text: str, longest: int) -> str:
    """At most so many characters, in whole clusters."""
    if len(text) <= longest:
        return text
    return text[: boundaries(text[: longest + 1])[-2]]


def inked(text: str) -> str:
    """Without the characters that only steer others, and so need no glyph."""
    return "".join(sign for sign in _VARIATION_SELECTOR.sub("", text) if unicodedata.category(sign) != "Cf")
