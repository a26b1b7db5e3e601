"""Slopes: the ground's turf, moved down in each column to the line of the collision shape."""

from drawing.canvas import Canvas
from drawing.sheet import TILE

# The height of the surface at the left and the right side, as in the game's tile table.
HEIGHTS = {
    "slope-up": (0, 16), "slope-up-1": (0, 8), "slope-up-2": (8, 16),
    "slope-down": (16, 0), "slope-down-1": (16, 8), "slope-down-2": (8, 0),
}


def slope(fill, turf, left, right):
    """The slope's cell and the one under it, which the turf runs into."""
    out = Canvas(TILE, 2 * TILE).paste(fill).paste(fill, 0, TILE)
    for x in range(TILE):
        top = int(TILE - left - (right - left) * (x + 0.5) / TILE)
        out.rect(x, 0, 1, top, ".").paste(turf.crop(x, 0, 1, turf.h), x, top)
    return out


def add(sheet, fill, turf):
    for name, heights in HEIGHTS.items():
        image = slope(fill, turf, *heights)
        sheet.tile(name, image.crop(0, 0, TILE, TILE))
        sheet.tile(f"{name}-under", image.crop(0, TILE, TILE, TILE))
