"""The editor's own keys. Moving, undo, redo and zoom keep the keys that they have in the game."""

from enum import Enum, auto

from arcade import key

from game.language import tr
from game.shell.input.actions import DIRECTIONS, Action
from game.shell.input.keymap import SHORTCUT_KEY, Keymap, is_shortcut


class EditCommand(Enum):
    RUB_OUT = auto()
    PREVIOUS_TOOL = auto()
    NEXT_TOOL = auto()
    NEXT_KIND = auto()
    PLAY = auto()
    ROUTE = auto()
    PROBLEM = auto()
    FIT = auto()
    SAVE = auto()
    UNDO = auto()
    REDO = auto()


# Each letter has an alternative key, for a player who has rebound the letter or whose keyboard lacks it.
_PLAIN = {
    EditCommand.RUB_OUT: (key.X, key.DELETE, key.BACKSPACE),
    EditCommand.PREVIOUS_TOOL: (key.Q, key.F2),
    EditCommand.NEXT_TOOL: (key.E, key.F3),
    EditCommand.NEXT_KIND: (key.C, key.F4),
    EditCommand.PLAY: (key.P, key.F5),
    EditCommand.ROUTE: (key.B, key.F6),
    EditCommand.PROBLEM: (key.N, key.F7),
    EditCommand.FIT: (key.M, key.HOME),
}
_WITH_CONTROL = {key.S: EditCommand.SAVE, key.Z: EditCommand.UNDO, key.Y: EditCommand.REDO}
_KEPT = (*DIRECTIONS, Action.UNDO, Action.REDO, Action.WAIT)
DIGITS = (key.KEY_1, key.KEY_2, key.KEY_3, key.KEY_4, key.KEY_5, key.KEY_6, key.KEY_7, key.KEY_8, key.KEY_9, key.KEY_0)


def _commands(keymap: Keymap) -> dict[int, EditCommand]:
    """Map key symbols to commands, with each command's preferred key first.

    The keys that change tool are chosen by position, on either side of the key that moves up.
    """
    by_place = [
        (keymap.layout.at(_PLAIN[command][0]), command)
        for command in (EditCommand.PREVIOUS_TOOL, EditCommand.NEXT_TOOL)
    ]
    by_letter = [(symbol, command) for command, symbols in _PLAIN.items() for symbol in symbols]
    commands: dict[int, EditCommand] = {}
    for symbol, command in (*by_place, *by_letter):
        if keymap.layout.has(symbol) and keymap.action(symbol) not in _KEPT:
            commands.setdefault(symbol, command)
    return commands


def command_for(symbol: int, modifiers: int, keymap: Keymap) -> EditCommand | None:
    if is_shortcut(modifiers) and symbol in _WITH_CONTROL:
        is_shifted_undo = symbol == key.Z and modifiers & key.MOD_SHIFT
        return EditCommand.REDO if is_shifted_undo else _WITH_CONTROL[symbol]
    return _commands(keymap).get(symbol)


def name_of(command: EditCommand, keymap: Keymap) -> str:
    free = (symbol for symbol, its_command in _commands(keymap).items() if its_command is command)
    return keymap.layout.name(next(free, _PLAIN[command][-1]))


def legend(keymap: Keymap, is_on_board: bool, has_floors: bool) -> list[tuple[str, str]]:
    """List the keys and what they do, with the most useful first."""
    if not is_on_board:
        return [
            (tr("Arrows"), tr("Choose")),
            ("Enter", tr("Press")),
            ("Tab", tr("Next panel")),
            ("Esc", tr("Back to the board")),
        ]

    def name(*commands: EditCommand) -> str:
        return " ".join(name_of(command, keymap) for command in commands)

    floors = [("PgUp PgDn", tr("Floor"))] if has_floors else []
    return [
        (tr("Arrows"), tr("Cursor")),
        (keymap.name(Action.WAIT), tr("Use; hold to drag")),
        (name(EditCommand.RUB_OUT), tr("Rub out")),
        (name(EditCommand.PREVIOUS_TOOL, EditCommand.NEXT_TOOL), tr("Tool")),
        ("Tab", tr("Panels")),
        *floors,
        (f"{keymap.name(Action.UNDO)} {keymap.name(Action.REDO)}", tr("Undo, redo")),
        (" ".join(keymap.zoom_names), tr("Zoom")),
        (name(EditCommand.PROBLEM), tr("Next problem")),
        (f"{SHORTCUT_KEY} S", tr("Save")),
    ]
