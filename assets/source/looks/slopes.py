"""Slopes: the ground's turf, moved down in each column to the line of the collision shape."""

from math import floor

from drawing.palette import CLEAR, rgba
from drawing.sheet import TILE
from looks import terrain

# The height of the surface at the left and the right side, as in the game's tile table.
HEIGHTS = {
    "slope-up": (0, 16), "slope-up-1": (0, 8), "slope-up-2": (8, 16),
    "slope-down": (16, 0), "slope-down-1": (16, 8), "slope-down-2": (8, 0),
}


def sloped(ground, turf, left, right):
    """A tile of ground cut to a surface, which may pass above the tile."""
    out = ground.copy()
    for x in range(TILE):
        top = floor(TILE - left - (right - left) * (x + 0.5) / TILE)
        out.rect(x, 0, 1, top, ".").paste(turf.crop(x, 0, 1, turf.h), x, top)
        # The outline of an open side goes over the turf.
        for y in range(max(top, 0), TILE):
            if ground.get(x, y) in (CLEAR, rgba("K")):
                out.set(x, y, ground.get(x, y))
    return out


def add(sheet, fill, turf, rim):
    """Each slope and the cell under it, with any sides open but the top."""
    for sides in ("", "e", "s", "w", "es", "ew", "sw", "esw"):
        ground, suffix = terrain.edged(fill, turf, rim, sides), sides and f":{sides}"
        for name, (left, right) in HEIGHTS.items():
            sheet.tile(name + suffix, sloped(ground, turf, left, right))
            sheet.tile(f"{name}-under{suffix}", sloped(ground, turf, left + TILE, right + TILE))
