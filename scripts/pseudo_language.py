"""A made-up language that shows up words which never went through gettext, and labels with no room to grow.

It is English with an accent on every letter, and a third longer.
"""

import re
import string
from gettext import NullTranslations

_ACCENTED = str.maketrans(string.ascii_letters, "áßčďéƒğĥíĵķĺŋńóþǫŕšťúŭŵĸýžÁÐČĎÉŦĞĤÍĴĶĹŊŃÓÞǪŔŠŤÚŬŴĦÝŽ")
_FIELD_OR_WORD = re.compile(r"\{[^}]*\}|([A-Za-z]+)")


def _lengthened(match: re.Match[str]) -> str:
    word = match[1]
    if not word:
        return match[0]
    return (word + word[-1].lower() * round(len(word) / 3)).translate(_ACCENTED)


class PseudoLanguage(NullTranslations):
    def gettext(self, message: str) -> str:
        return _FIELD_OR_WORD.sub(_lengthened, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)
