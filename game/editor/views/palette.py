"""The tools: the basic ones, a button for each mechanic, and the chosen mechanic's pieces."""

from collections.abc import Callable
from functools import partial

from game.drawing.tools import BASIC, EXTRA_EXIT, Tool, ToolGroup, toolbox
from game.graphics.rect import Rect
from game.graphics.theme import BODY, FOCUSED, GAP, GOLD, INK, MUTED, NIGHT, PRIMARY, RAISED, SMALL
from game.language import tr
from game.maze.shapes.base import Shape
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback, Control

WIDTH = 232
_COLUMNS, _SPACE = 5, 4
_HEADING = 24
# These sprites are plain white and look heavier than a piece, so they are drawn smaller.
_PLAIN_SPRITES = ("bricks", "eraser", "move", "link", "pin", "outline")


class Palette:
    def __init__(self, view: Screen, shape: Shape, on_select: Callable[[Tool], object]) -> None:
        self._view, self._on_select = view, on_select
        self._basic = [ToolGroup(tool.name, tool.title, tool.sprite, tool.help, ((tool,),)) for tool in BASIC]
        self._pieces = toolbox(shape)
        self._group = self._basic[0]
        self._last_used: dict[str, Tool] = {}
        self.place_of_chosen = 0  # This is the index of the chosen tool among the view's controls.

    @property
    def tool(self) -> Tool:
        return self._last_used.get(self._group.name) or self._group.rows[0][0]

    def _choose(self, group: ToolGroup, tool: Tool | None = None) -> None:
        self._group = group
        if tool:
            self._last_used[group.name] = tool
        self._on_select(self.tool)

    def choose_basic(self, index: int) -> None:
        if index < len(self._basic):
            self._choose(self._basic[index])

    def step_group(self, by: int) -> None:
        groups = self._basic + self._pieces
        self._choose(groups[(groups.index(self._group) + by) % len(groups)])

    def step_kind(self, by: int) -> None:
        """Step through the group's tools column by column, so that each key is followed by its door."""
        rows = self._group.rows
        tools = [row[column] for column in range(max(map(len, rows))) for row in rows if column < len(row)]
        self._choose(self._group, tools[(tools.index(self.tool) + by) % len(tools)])

    def _button(self, rect: Rect, face: Tool | ToolGroup, tool: Tool, is_chosen: bool, callback: Callback) -> None:
        view, quads = self._view, self._view.canvas.quads
        view.ui.add(Control(rect, tr(face.title), callback, is_picture=True), PRIMARY if is_chosen else RAISED, 8)
        size = min(rect.width, rect.height)
        if is_chosen:
            quads.box(rect, INK, 8, 1.5)
        if tool.ground:
            swatch, texture = rect.centred(size * 0.7, size * 0.7), f"textures/{tool.ground.texture}.png"
            view.canvas.picture(view.window.graphics.texture(texture), Rect.around(*rect.centre, 64, 64), swatch)
        else:
            quads.sprite(face.sprite, *rect.centre, size * (0.6 if face.sprite in _PLAIN_SPRITES else 0.84))
        if tool is EXTRA_EXIT:
            quads.disc(rect.right - 10, rect.bottom - 10, 8, NIGHT)
            quads.sprite("plus", rect.right - 10, rect.bottom - 10, 12)

    def _heading(self, words: str, rect: Rect) -> Rect:
        canvas = self._view.canvas
        head, rest = rect.cut_top(_HEADING)
        rule = head.cut_left(canvas.text(words, head, SMALL + 1, MUTED, face="title"), GAP)[1]
        canvas.quads.box(rule.centred(rule.width, 1), FOCUSED)
        return rest

    def _spots(self, count: int, rect: Rect, height: float) -> tuple[list[Rect], Rect]:
        rows = -(-count // _COLUMNS)
        block, rest = rect.cut_top(rows * (height + _SPACE) - _SPACE, _SPACE)
        return block.grid(_COLUMNS, rows, _SPACE)[:count], rest

    def compose(self, rect: Rect, rules: frozenset[str], kind_key: str) -> None:
        """`rules` are the mechanics with no pieces that are switched on."""
        view, canvas = self._view, self._view.canvas
        height = max(30, min(40, rect.height / 14.5))
        for words, groups in ((tr("Build"), self._basic), (tr("Pieces and rules"), self._pieces)):
            spots, rect = self._spots(len(groups), self._heading(words, rect), height)
            for number, (group, spot) in enumerate(zip(groups, spots, strict=True), 1):
                tool = group.rows[0][0]
                if group is self._group:
                    self.place_of_chosen = len(view.ui.all)
                self._button(spot, group, tool, group is self._group, partial(self._choose, group))
                if groups is self._basic:
                    canvas.text(str(number % 10), Rect(spot.x + 3, spot.y + 2, 10, 11), 10, MUTED)
                if tool.rule in rules:
                    canvas.quads.disc(spot.right - 7, spot.y + 7, 8, GOLD)
                    canvas.quads.sprite("check", spot.right - 7, spot.y + 7, 12, NIGHT)
        self._compose_chosen(rect.cut_top(GAP / 2)[1], height, kind_key)

    def _compose_chosen(self, rect: Rect, height: float, kind_key: str) -> None:
        canvas, group = self._view.canvas, self._group
        tools = [tool for row in group.rows for tool in row]
        title, rect = rect.cut_top(28)
        if len(tools) > 1:
            hint, title = title.cut_right(56)
            canvas.text(tr("{key}: next", key=kind_key), hint, SMALL - 1, MUTED, "right")
            spots, rect = self._spots(len(tools), rect, height)
            for tool, spot in zip(tools, spots, strict=True):
                self._button(spot, tool, tool, tool is self.tool, partial(self._choose, group, tool))
        canvas.text(tr(self.tool.title), title, BODY + 2, GOLD, face="title")
        rect = canvas.paragraph(tr(self.tool.help), rect, SMALL).cut_top(GAP)[1]
        has_room = len(canvas.wrap(tr(group.help), rect.width, SMALL)) * SMALL * 1.35 <= rect.height
        if group.help != self.tool.help and has_room:
            canvas.paragraph(tr(group.help), rect, SMALL, MUTED)
