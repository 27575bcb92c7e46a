"""The Print view's rows of choices. Each stepper stops at what fits."""

from collections.abc import Callable, Iterator
from functools import partial

from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED, SMALL
from game.language import phrase, tr
from game.maze.ends import Ends
from game.printing.form.limits import paper_title, shapes_for
from game.printing.form.model import PrintForm
from game.printing.form.outlines import title_of
from game.printing.form.presets import PURPOSES
from game.printing.form.typed_input import typed_number
from game.printing.jobs.maze_request import WOVEN
from game.printing.pages.paper import parse_paper
from game.printing.pages.style import MAX_AUTHOR, MAX_TITLE, Style
from game.printing.views.outline_choice import OutlineChoiceView
from game.printing.views.source_choice import SourceChoiceView
from game.shell.dialogs.questions import ask_for_text
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control

_SHAPE_TITLES = {
    "square": phrase("Squares"),
    "hex": phrase("Hexagons"),
    "triangle": phrase("Triangles"),
    "polar": phrase("Round"),
    WOVEN: phrase("Woven squares"),
    "": phrase("Mixed"),
}
_ENDS_TITLES = {
    "": phrase("Whatever suits"),
    Ends.OUTSIDE: phrase("Far apart"),
    Ends.ACROSS: phrase("Left to right"),
    Ends.DOWN: phrase("Top to bottom"),
    Ends.CENTRE: phrase("Into the centre"),
}


class ChoicesForm:
    def __init__(self, view: Screen, model: PrintForm) -> None:
        self._view, self._ui, self._model = view, view.ui, model

    def compose_mazes(self, rows: list[Rect]) -> Rect:
        """Compose the rows about the mazes, and return the last row used."""
        model, view, choices, free = self._model, self._view, self._model.choices, iter(rows)
        if model.source:
            choose = partial(SourceChoiceView, view, model.choose_source)
            self._row_button(next(free), tr("Levels"), model.source.title, lambda: view.show(choose()), "puzzle")
        retitle = ask_for_text(view, tr("Title"), choices.title, MAX_TITLE, self._retitle)
        title = choices.title or (model.source.name if model.source else tr("None"))
        self._row_button(row := next(free), tr("Title"), title, retitle, "pencil")
        if model.source:
            return row

        # The outline comes before the rows that it may hide, so that it keeps the focus.
        is_single = model.purpose == "single"
        if not is_single:
            self._number(next(free), tr("Pages") if model.purpose == "book" else tr("Mazes"), "count")
        self._row_button(next(free), tr("Outline or name"), title_of(choices.outline), self._choose_outline, "outline")
        if choices.outline.kind != "words":  # A name's maze is sized to be readable, so it has no difficulty.
            self._compose_difficulty(free)
        shapes = [shape for shape in shapes_for(choices) if shape or not is_single]
        self._ui.choice(
            next(free), tr("Cells"), choices.shape, shapes, lambda shape: model.change(shape=shape),
            lambda shape: tr(_SHAPE_TITLES.get(shape, shape)),
        )  # fmt: skip
        self._ui.choice(
            row := next(free), tr("Start and exit"), choices.ends, list(_ENDS_TITLES),
            lambda ends: model.change(ends=ends), lambda ends: tr(_ENDS_TITLES.get(ends, ends)),
        )  # fmt: skip
        return row

    def _compose_difficulty(self, free: Iterator[Rect]) -> None:
        """An age takes the place of the two difficulties."""
        is_single, has_age = self._model.purpose == "single", self._model.choices.age > 0
        self._stepper(next(free), tr("Age"), "age", lambda age: str(age or tr("Any")))
        if not has_age:
            self._number(next(free), tr("Difficulty") if is_single else tr("First difficulty"), "first")
        if has_age and not is_single:
            self._stepper(next(free), tr("Up to age"), "last_age", str)
        elif not is_single:
            self._number(next(free), tr("Last difficulty"), "last")

    def compose_layout(self, rows: list[Rect]) -> None:
        model, choices, free = self._model, self._model.choices, iter(rows)
        type_paper = ask_for_text(self._view, tr("Paper, such as 150x220mm"), choices.paper, 30, self._type_paper)
        self._ui.stepper(next(free), tr("Paper"), paper_title(choices.paper), self._step_paper, type_paper)
        self._ui.choice(
            next(free), tr("Way up"), choices.is_landscape, model.limits.orientations,
            lambda turn: model.change(is_landscape=turn),
            lambda turn: tr("Landscape") if turn else tr("Portrait"),
        )  # fmt: skip
        if model.purpose == "single":
            has_key = choices.answers_per_page > 0
            self._ui.toggle(
                next(free), tr("The answer too"), has_key, lambda on: model.change(answers_per_page=int(on))
            )
        else:
            self._stepper(next(free), tr("Mazes on a page"), "per_page", str)
            self._stepper(next(free), tr("Answers on a page"), "answers_per_page", lambda n: str(n or tr("No answers")))
        self._number(next(free), tr("Margin"), "margin", tr("{} mm"))
        if PURPOSES[model.purpose].is_bound:
            self._number(next(free), tr("Gutter"), "gutter", tr("{} mm"))
        self._number(next(free), tr("Wall width"), "wall", "{}%")
        if not PURPOSES[model.purpose].is_bound:
            self._toggle(next(free), tr("Lines for a name and a date"), "has_name_line")
        if not model.source:
            self._toggle(next(free), tr("Pictures at the start and exit"), "has_pictures")
        if choices.outline.kind != "words":
            self._toggle(next(free), tr("Codes for playing them in Clew"), "has_codes")

    def compose_book(self, rows: list[Rect]) -> Rect:
        """Compose the rows about a book's author, cover and ink, and return the last row used."""
        author = self._model.choices.author
        rename = ask_for_text(self._view, tr("Author"), author, MAX_AUTHOR, self._set_author)
        self._row_button(rows[0], tr("Author"), author or tr("None"), rename, "pencil")
        self._toggle(rows[1], tr("A wrap-around cover"), "has_cover")
        self._toggle(rows[2], tr("Pages in colour"), "in_colour")
        return rows[2]

    def _set_author(self, author: str) -> None:
        Style(author=author)  # This raises an error if a letter can't be printed.
        self._model.change(author=author)

    def _row_button(self, rect: Rect, label: str, shown: str, callback: Callback, icon: str) -> None:
        canvas = self._view.canvas
        self._ui.add(Control(rect, label, callback))
        spot, inside = rect.inset(1.25 * GAP, 0).cut_right(20, GAP)
        _, value = inside.cut_left(canvas.text(label, inside, BODY, MUTED), 2 * GAP)
        size = BODY if canvas.width_of(shown, BODY, "bold") <= value.width else SMALL
        canvas.text(shown, value, size, INK, "right", "bold")
        canvas.quads.sprite(icon, *spot.centre, 18, GOLD)

    def _toggle(self, rect: Rect, label: str, name: str) -> None:
        self._ui.toggle(rect, label, getattr(self._model.choices, name), lambda on: self._model.change(**{name: on}))

    def _stepper(
        self, rect: Rect, label: str, name: str, shown: Callable[[int], str], edit: Callback | None = None
    ) -> None:
        model = self._model
        value, values = getattr(model.choices, name), model.limits.numbers[name]

        def step(by: int) -> None:
            place = values.index(value) + by
            if 0 <= place < len(values):
                model.set_number(name, values[place])
            elif by > 0 and model.limits.is_narrowed(name):
                self._view.window.tell(tr("That is as far as fits on this page."))

        self._ui.stepper(rect, label, shown(value), step, edit)

    def _number(self, rect: Rect, label: str, name: str, form: str = "{:,}") -> None:
        """Add a stepper whose number can also be typed."""
        model = self._model

        def take(text: str) -> None:
            model.set_number(name, typed_number(text, model.limits.numbers[name]))

        self._stepper(
            rect, label, name, form.format, ask_for_text(self._view, label, str(getattr(model.choices, name)), 12, take)
        )

    def _retitle(self, title: str) -> None:
        Style(title)  # This raises an error if a letter can't be printed.
        self._model.change(title=title)

    def _choose_outline(self) -> None:
        model, view = self._model, self._view
        view.show(OutlineChoiceView(view, model.requested.outline, model.purpose != "single", model.choose_outline))

    def _step_paper(self, by: int) -> None:
        papers, paper = self._model.limits.papers, self._model.choices.paper
        self._model.change(paper=papers[(papers.index(paper) + by) % len(papers)] if paper in papers else papers[0])

    def _type_paper(self, text: str) -> None:
        parse_paper(text)
        self._model.change(paper=text.lower())
