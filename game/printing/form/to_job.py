"""Turns the Print view's choices into a print job."""

from game.maze.ends import Ends
from game.printing.form.local_paper import usual_paper
from game.printing.form.outlines import masks_for
from game.printing.form.presets import PURPOSES
from game.printing.jobs.level_collection import LevelCollection
from game.printing.jobs.maze_request import MIXED_SHAPES, USUAL_WEAVE, WOVEN, MazeRequest
from game.printing.jobs.print_job import PrintJob
from game.printing.pages.paper import MM
from game.printing.pages.style import Style
from game.storage.print_settings import PrintChoices, Purpose


def ages_of(choices: PrintChoices) -> tuple[int, int] | None:
    return (choices.age, max(choices.age, choices.last_age)) if choices.age else None


def style_for(purpose: Purpose, choices: PrintChoices) -> Style:
    is_bound = PURPOSES[purpose].is_bound
    return Style(
        title=choices.title,
        solution=is_bound and choices.answers_per_page > 0,
        wall=choices.wall / 100,
        paper=choices.paper or usual_paper(),
        per_page=choices.per_page,
        answers_per_page=choices.answers_per_page or None,
        landscape=choices.is_landscape,
        margin=choices.margin * MM,
        gutter=choices.gutter * MM,
        name_line=choices.has_name_line,
        # The code of a name's maze is too long to print.
        codes=choices.has_codes and choices.outline.kind != "words",
        title_page=is_bound,
        author=choices.author,
        wants_colour=choices.in_colour,
        has_pictures=choices.has_pictures,
        ages=ages_of(choices),
    )


def request_for(purpose: Purpose, choices: PrintChoices, seed: int) -> MazeRequest:
    goes_by_size = choices.outline.kind == "words"  # An easy maze has too few cells for clear letters.
    is_woven = choices.shape == WOVEN
    shape = "square" if is_woven else choices.shape
    return MazeRequest(
        count=choices.count,
        seed=seed,
        shapes=(shape,) if shape else MIXED_SHAPES,
        weave=USUAL_WEAVE if is_woven else None,
        masks=masks_for(choices.outline),
        ends=Ends(choices.ends) if choices.ends else None,
        difficulty=None if goes_by_size else (choices.first, choices.last),
        is_graded=not goes_by_size,
        fit_to_paper=not goes_by_size,  # A maze that comes out too large is then shrunk, and not refused.
    ).for_ages(ages_of(choices), is_book=purpose == "book")


def job_for(purpose: Purpose, choices: PrintChoices, seed: int, collection: LevelCollection | None) -> PrintJob:
    return PrintJob(
        collection or request_for(purpose, choices, seed),
        style_for(purpose, choices),
        has_key=choices.answers_per_page > 0 and not PURPOSES[purpose].is_bound,
        pages=choices.count if purpose == "book" else None,
        has_cover=choices.has_cover,
    )
