"""Settings, and the keys."""

from contextlib import suppress
from functools import partial

from game.formats.catalogues import language_codes
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, MUTED, ROW, SMALL
from game.language import phrase, tr, tr_as
from game.shell.dialogs.folders import open_folder
from game.shell.input.actions import Action
from game.shell.input.keymap import FULL_SCREEN_KEYS, REBINDABLE
from game.shell.languages import choice_title, is_model_translated, why_unshowable
from game.shell.screen import Screen
from game.shell.widgets.controls import Control
from game.shell.words import action_title
from game.storage.languages import AS_THE_SYSTEM, language_for
from game.storage.names import shown_player

_SWITCHES = {
    "high_contrast": phrase("High contrast"),
    "reduced_motion": phrase("Reduced motion"),
    "minimap": phrase("Minimap"),
    "ghost": phrase("Race the ghost of my best run"),
}
_RELAXED = phrase(
    "Relaxed has no clock and no ghost, and time doesn't change your score. In a chase, the Minotaur moves only "
    "when you do. An Arcade run and a race for two are still against time."
)
_EFFECTS = {"full": phrase("Full"), "low": phrase("Low")}
_NUMBERS = {
    "walking_speed": (phrase("Walking speed"), range(4, 21), ""),
    "sound_volume": (phrase("Sounds"), range(0, 101, 10), "%"),
    "music_volume": (phrase("Music"), range(0, 101, 10), "%"),
    "ui_scale": (phrase("UI scale"), range(70, 131, 10), "%"),
}


class SettingsView(Screen):
    def _set(self, name: str, value: object) -> None:
        self.window.configure(**{name: value})

    def _compose_language(self, row: Rect) -> None:
        picker, note = row.columns(2, 2 * GAP)
        choices, stored = [AS_THE_SYSTEM, *language_codes()], self.window.settings.language
        choice = stored if stored in choices else AS_THE_SYSTEM
        # Translators: keep the English word beside your own, for anyone who gets here by mistake.
        self.ui.choice(picker, tr("Language"), choice, choices, partial(self._set, "language"), choice_title)
        code = language_for(choice)
        if problem := why_unshowable(code):
            self.ui.wrapped(problem, note, SMALL, GOLD)
        elif is_model_translated(code):
            self.ui.wrapped(tr("Translated by a model. No person has checked it."), note, SMALL, MUTED)

    def _open_data_folder(self) -> None:
        with suppress(OSError):  # A new player has no data folder yet.
            self.store.folder.mkdir(parents=True, exist_ok=True)
        open_folder(self, self.store.folder)

    def _compose_heading(self, words: str, rect: Rect) -> None:
        rule = rect.cut_left(self.canvas.text(words, rect, BODY, GOLD, face="title"), GAP)[1]
        self.canvas.quads.box(rule.centred(rule.width, 1), FOCUSED)

    def _compose_own(self, rect: Rect) -> None:
        ui, window, settings = self.ui, self.window, self.window.settings
        note, rect = rect.cut_bottom(40, GAP / 2)
        *rows, language, last = rect.rows(len(_SWITCHES) + 2, GAP * 0.75)
        left, right = zip(*(row.columns(2, 2 * GAP) for row in rows), strict=True)
        for (name, label), row in zip(_SWITCHES.items(), left, strict=True):
            ui.toggle(row, tr(label), getattr(settings, name), partial(self._set, name))
        for (name, (label, values, unit)), row in zip(_NUMBERS.items(), right, strict=True):
            ui.number(row, tr(label), getattr(settings, name), values, partial(self._set, name), unit)
        self._compose_language(language)
        relaxed, keys = last.columns(2, 2 * GAP)
        ui.toggle(relaxed, tr("Relaxed: take your time"), settings.relaxed, partial(self._set, "relaxed"))
        ui.button(keys, tr("Change the keys"), lambda: self.show(KeysView(window, self)), "sliders")
        self.canvas.paragraph(tr(_RELAXED), note.inset(GAP, 0), SMALL, MUTED)

    def _compose_shared(self, rect: Rect) -> None:
        window, (screen, effects) = self.window, rect.columns(2, 2 * GAP)
        self.ui.toggle(screen, tr("Full screen"), window.fullscreen, partial(self._set, "full_screen"))
        choose = partial(self._set, "effects")
        self.ui.choice(
            effects, tr("Effects"), window.settings.effects, list(_EFFECTS), choose, lambda name: tr(_EFFECTS[name])
        )

    def compose(self) -> None:
        ui = self.ui
        body, beside = self.frame(tr("Settings"), 820, 580)
        own_heading, body = body.cut_top(24, GAP / 2)
        shared, body = body.cut_bottom(ROW - 4, GAP / 2)
        shared_heading, own = body.cut_bottom(24, GAP)
        self._compose_heading(tr("For {player}", player=shown_player(self.store.player)), own_heading)
        self._compose_own(own)
        self._compose_heading(tr("For everyone on this computer"), shared_heading)
        self._compose_shared(shared)
        ui.link(beside.cut_right(190)[0], tr("Open data folder"), self._open_data_folder, "folder")
        self.back_button()


class KeysView(Screen):
    _awaited: Action | None = None  # The next key that is pressed is bound to this action.

    def compose(self) -> None:
        body, beside = self.frame(tr_as("on a keyboard", "Keys"), 700, 480)
        note, body = body.cut_bottom(24, GAP)
        actions = list(REBINDABLE)
        for action, rect in zip(actions, body.grid(2, (len(actions) + 1) // 2, GAP, ROW + GAP), strict=False):
            self.ui.add(Control(rect, action_title(action), partial(setattr, self, "_awaited", action)))
            name = tr("Press a key") if action == self._awaited else self.window.keymap.name(action)
            self.canvas.text(action_title(action), rect.inset(2 * GAP, 0))
            self.canvas.text(name, rect.inset(2 * GAP, 0), BODY, GOLD, "right", "bold")
        closer, further = self.window.keymap.zoom_names
        fixed = tr(
            "The arrows, Enter, Esc, Tab, {full_screen}, {closer} and {further} always work.",
            full_screen=FULL_SCREEN_KEYS,
            closer=closer,
            further=further,
        )
        self.canvas.text(fixed, note, SMALL, MUTED, "center")
        self.ui.button(beside.cut_right(130)[0], tr("Reset"), partial(self.window.configure, keys={}), "restart")
        self.back_button()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        awaited, self._awaited = self._awaited, None
        if not awaited:
            super().key(symbol, modifiers, action)
        elif keys := self.window.keymap.rebound(awaited, symbol):
            self.window.configure(keys=keys)
        elif action != Action.BACK:
            self.window.tell(tr("That key has a fixed job. Choose another."))
