"""The Print view's choices, as a print job."""

from game.formats.print.paper import MM
from game.formats.print.style import Style
from game.maze.ends import Ends
from game.play.printing.fillings import filling
from game.play.printing.jobs import PrintJob
from game.play.printing.local_paper import usual_paper
from game.play.printing.orders import MIXED_SHAPES, Order
from game.play.printing.purposes import PURPOSES
from game.play.printing.volumes import Volume
from game.storage.printing import Choices, Purpose


def style_for(purpose: Purpose, choices: Choices) -> Style:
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
        codes=choices.has_codes and choices.outline.kind != "words",  # whose codes are too long to print
        title_page=is_bound,
    )


def order_for(choices: Choices, seed: int) -> Order:
    goes_by_size = choices.outline.kind == "words"  # an easy maze has too few cells for clear letters
    return Order(
        count=choices.count,
        seed=seed,
        shapes=(choices.shape,) if choices.shape else MIXED_SHAPES,
        masks=filling(choices.outline),
        ends=Ends(choices.ends) if choices.ends else None,
        difficulty=None if goes_by_size else (choices.first, choices.last),
        rises=not goes_by_size,  # so a maze that luck has made too large is shrunk, and not refused
    )


def job_for(purpose: Purpose, choices: Choices, seed: int, volume: Volume | None) -> PrintJob:
    return PrintJob(
        volume or order_for(choices, seed),
        style_for(purpose, choices),
        has_key=choices.answers_per_page > 0 and not PURPOSES[purpose].is_bound,
        pages=choices.count if purpose == "book" else None,
    )
