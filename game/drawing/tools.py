"""The editor's tools. All but the basic ones come from the mechanics and their looks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.language import phrase
from game.looks import LOOKS
from game.looks.look import Ground, Look, ToolLook
from game.making.boards import adding_pieces, moving_pieces, resizing, strokes
from game.making.boards.board import Board
from game.making.boards.places import Place, PlaceKind, whole_grid
from game.maze import Grid
from game.maze.shapes.base import Shape
from game.rules.mechanic import Marker
from game.rules.mechanics import MECHANICS
from game.rules.placed import Form, Kind, PlacedPiece


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    title: str
    help: str
    sprite: str
    aim: PlaceKind
    act: Callable[[Board, Sequence[Place]], Board]
    needs_drag: bool = False  # The tool goes from one place to another, so a keyboard presses once at each.
    marker: Marker | None = None  # This is the piece that the tool puts down.
    ground: Ground | None = None  # If the tool paints ground, its button shows this texture instead of the sprite.
    rule: str = ""  # This names the mechanic that the tool switches on and off, wherever it is used.

    def grid_of(self, board: Board) -> Grid:
        """Return the grid that the tool works on. The outline tool also reaches the cells that have been cut out."""
        return whole_grid(board.grid) if self.aim is PlaceKind.SLOT else board.grid

    def apply(self, board: Board, stroke: Sequence[Place]) -> Board:
        """Apply a stroke, skipping places that don't suit the tool. It raises a ClewError if the stroke is refused."""
        if self.aim is PlaceKind.GAP:
            places = [place for place in stroke if place.is_gap]
        else:
            places = [place if self.aim.takes(place) else Place(place.cell) for place in stroke]
        return self.act(board, places) if places else board


class ToolGroup(NamedTuple):
    """One mechanic's tools: a row for each kind of piece, and in it a tool for each variant."""

    name: str
    title: str
    sprite: str
    help: str
    rows: tuple[tuple[Tool, ...], ...]


class DialValue(NamedTuple):
    """One of a mechanic's adjustable numbers, with its current value on a board."""

    mechanic: str
    dial: str
    title: str
    value: int
    low: int
    high: int

    @property
    def is_switch(self) -> bool:
        return (self.low, self.high) == (0, 1)

    def set(self, board: Board, value: int) -> Board:
        return board.with_setting(self.mechanic, self.dial, value)


WALL = Tool(
    "wall",
    phrase("Wall"),
    phrase("Drag to draw walls. Click a wall to take it away."),
    "bricks",
    PlaceKind.GAP,
    strokes.draw_walls,
)
RUB_OUT = Tool(
    "rub-out",
    phrase("Rub out"),
    phrase("Drag over walls and pieces to rub them out."),
    "eraser",
    PlaceKind.EITHER,
    strokes.rub_out,
)
START = Tool(
    "start",
    phrase("Start"),
    phrase("Choose where the player begins."),
    "explorer-down-0",
    PlaceKind.CELL,
    strokes.put_start,
)
EXIT = Tool("exit", phrase("Exit"), phrase("Choose where the way out is."), "exit-0", PlaceKind.CELL, strokes.put_exit)
EXTRA_EXIT = Tool(
    "extra-exit", phrase("Another exit"), phrase("Add one more way out."), "exit-0", PlaceKind.CELL, strokes.add_exit
)
MOVE = Tool(
    "move",
    phrase("Move"),
    phrase("Drag anything to a new place."),
    "move",
    PlaceKind.EITHER,
    moving_pieces.move,
    needs_drag=True,
)
LINK = Tool(
    "link",
    phrase("Link"),
    phrase("Drag from a piece to what it should open or lead to."),
    "link",
    PlaceKind.EITHER,
    moving_pieces.link,
    needs_drag=True,
)
PIN = Tool(
    "pin",
    phrase("Pin"),
    phrase("Pin the cells and walls that Make it harder must leave alone."),
    "pin",
    PlaceKind.EITHER,
    strokes.pin,
)
STAIRS = Tool(
    "stairs", phrase("Stairs"), phrase("Join this floor to the next."), "stairs-up", PlaceKind.CELL, strokes.put_stairs
)
OUTLINE = Tool(
    "outline",
    phrase("Outline"),
    phrase("Drag to cut cells out, or to put them back."),
    "outline",
    PlaceKind.SLOT,
    resizing.toggle_cells,
)

BASIC = (WALL, RUB_OUT, START, EXIT, EXTRA_EXIT, MOVE, LINK, PIN, STAIRS, OUTLINE)


def _piece_tools(look: Look, name: str, kind: Kind) -> tuple[Tool, ...]:
    piece = look.pieces[name]
    tool_look = look.offers.get(name) or ToolLook((piece.meaning,), look.rule)
    # Pairs need only one tool, because each gets its variant as it is put down.
    variants = kind.variants[:1] if kind.works == name else kind.variants
    return tuple(
        Tool(
            name=f"{name}-{variant}" if len(variants) > 1 else name,
            title=tool_look.titles[order % len(tool_look.titles)],
            help=tool_look.help,
            sprite=tool_look.sprite.format(variant) or look.picture,
            aim=PlaceKind.CELL if kind.form in (Form.CELL, Form.ROUTE) else PlaceKind.GAP,
            act=partial(adding_pieces.put, PlacedPiece(look.mechanic.name, name, (), variant)),
            needs_drag=kind.form is Form.ROUTE,
            marker=Marker(name, 0, kind.layer, variant),
            ground=piece.ground,
        )
        for order, variant in enumerate(variants)
    )


def _rule_tool(look: Look) -> Tool:
    name = look.mechanic.name

    def switch(board: Board, stroke: Sequence[Place]) -> Board:
        return board.with_rule(name, name not in board.rules)

    return Tool(
        name,
        look.title,
        phrase("Click the board to turn this rule on or off."),
        look.picture,
        PlaceKind.CELL,
        switch,
        rule=name,
    )


def toolbox(shape: Shape) -> list[ToolGroup]:
    """Return a group for each mechanic that suits the shape. They are in share code order, so new mechanics go last."""
    groups = []
    for mechanic in sorted(MECHANICS.values(), key=lambda mechanic: mechanic.code_number):
        if mechanic.suits(shape):
            look = LOOKS[mechanic.name]
            rows = tuple(_piece_tools(look, name, kind) for name, kind in mechanic.kinds().items())
            groups.append(ToolGroup(mechanic.name, look.title, look.picture, look.rule, rows or ((_rule_tool(look),),)))
    return groups


def tools_by_name(shape: Shape) -> dict[str, Tool]:
    every = [*BASIC, *(tool for group in toolbox(shape) for row in group.rows for tool in row)]
    return {tool.name: tool for tool in every}


def dials(board: Board) -> list[DialValue]:
    """Return the adjustable numbers of every mechanic on the board."""
    settings = []
    for name in board.mechanics:
        for dial, (low, high, _) in MECHANICS[name].dials().items():
            if dial in LOOKS[name].hidden_dials:
                continue
            title = LOOKS[name].dial_titles.get(dial, dial.replace("_", " ").capitalize())
            settings.append(DialValue(name, dial, title, board.setting(name, dial), low, high))
    return settings
