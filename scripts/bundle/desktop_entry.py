"""The file that gives Clew its name and icon on a Linux desktop."""

import re
from pathlib import Path

# An entry can't hold a relative path. So it looks beside itself, for a folder that has been moved, and then where
# the bundle was built, for an entry that has been copied into the applications menu.
_FIND_AND_RUN = 'beside="$(dirname "$2")/clew"; test -f "$2" && test -x "$beside" && exec "$beside"; exec "$1"'


def _value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")


def _argument(text: str) -> str:
    escaped = re.sub(r'(["`$\\])', r"\\\1", text).replace("%", "%%")
    return _value(f'"{escaped}"')


def desktop_entry(folder: Path) -> str:
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Clew",
        f"Exec=sh -c {_argument(_FIND_AND_RUN)} sh {_argument(str(folder / 'clew'))} %k",
        f"Icon={_value(str(folder / 'clew.png'))}",
        "Terminal=false",
        "Categories=Game;LogicGame;",
    ]
    return "\n".join(lines) + "\n"
