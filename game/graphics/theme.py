"""Colours, type sizes and spacing for the menus, and the look of each chapter."""

from dataclasses import dataclass, replace

from game.looks.colours import BLACK, DANGER, GOLD, HINT, STONE, WHITE, Colour, faded, rgb

__all__ = ["BLACK", "DANGER", "GOLD", "HINT", "WHITE", "Colour", "faded", "rgb"]

NIGHT, PANEL, RAISED, FOCUSED = rgb(0x0F0E17), rgb(0x1B1A29), rgb(0x2B2A40), rgb(0x3D3B5C)
INK, MUTED = rgb(0xF6F1E7), rgb(0xBDB8D0)
THREAD, THREAD_EDGE, PRIMARY = rgb(0xE23B3B), rgb(0x4A0F16), rgb(0xB92B35)
PAPER = rgb(0xEADFC4)

_FLAME, _FROST = rgb(0xFFD9A0), rgb(0xCFE6FF)
_DARK = "music-dark"

GAP = 8  # the spacing unit
SMALL, BODY, LARGE, HEADING, DISPLAY = 14, 17, 22, 32, 84
ROW = 44  # the height of a button


@dataclass(frozen=True)
class Theme:
    name: str
    void: Colour  # the colour round the maze, where no land is drawn
    ambient: float = 1.0  # below 1, the lantern is lit
    floor_light: float = 1.0  # lifts a dark floor, so that it stands out from the void
    roughness: float = 0.0  # how ragged the walls' edges are
    lantern: Colour = _FLAME
    flat: bool = False  # plain black and white in place of materials
    has_setting: bool = True  # whether land and scenery are drawn round the maze
    is_on_paper: bool = False
    music: str = "music-light"
    masonry: Colour = STONE  # of gateposts and door frames

    @property
    def has_dark_floor(self) -> bool:
        return self.floor_light > 1

    def on_paper(self) -> "Theme":
        """Return a version for a side room, which lies on a sketchbook's page in place of its world's land."""
        return self if self.flat else replace(self, void=PAPER, has_setting=False, is_on_paper=True, ambient=1.0)

    def evenly_lit(self) -> "Theme":
        """Return a version for puzzle boards, whose far corners matter as much as the cells by the lantern."""
        red, green, blue, _ = self.lantern
        floor_light = self.floor_light * 1.4 if self.has_dark_floor else self.floor_light
        softer = red / 2, green / 2, blue / 2, 1
        return replace(self, ambient=max(self.ambient, 0.98), floor_light=floor_light, lantern=softer)


THEMES = {
    theme.name: theme
    for theme in (
        Theme("garden", rgb(0x14261B), roughness=0.16, masonry=rgb(0xC79A62)),
        Theme("keep", rgb(0x151821), ambient=0.9, floor_light=1.4, roughness=0.04),
        Theme("marsh", rgb(0x0E1B18), ambient=0.96, floor_light=1.15, roughness=0.05, masonry=rgb(0xD2D494)),
        Theme(
            "catacombs", rgb(0x0B0807), ambient=0.8, floor_light=1.4, roughness=0.08, masonry=rgb(0xEADCBC), music=_DARK
        ),
        Theme(
            "crystal",
            rgb(0x0C0A1F),
            ambient=0.86,
            floor_light=1.4,
            roughness=0.07,
            masonry=rgb(0xA8D4FF),
            lantern=_FROST,
            music=_DARK,
        ),
        Theme("tower", rgb(0x161D30), roughness=0.02, masonry=rgb(0x6484C8)),
        Theme("clockwork", rgb(0x10141C), ambient=0.94, floor_light=1.4, masonry=rgb(0xF0C25C)),
        Theme(
            "labyrinth",
            rgb(0x08171B),
            ambient=0.84,
            floor_light=1.4,
            roughness=0.01,
            masonry=rgb(0xFCF4E4),
            music=_DARK,
        ),
    )
}


def theme_for(name: str, high_contrast: bool) -> Theme:
    return Theme(name, BLACK, flat=True, has_setting=False) if high_contrast else THEMES[name]
