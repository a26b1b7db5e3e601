"""Assembles a look's sheet, so that every look has the same names."""

from drawing.sheet import Sheet
from looks import (
    blocks, hazards, masonry, pillars, pipes, scenery, slopes, solids, surfaces, terrain, waters,
)


def build(name, *, fill, buried, turf, rim, bricks, ledge, wood, wall, keep, hill, water, filler,
          cloud, bush, tree, small_tree, trunk, tuft, flower, rock, vine, sky, layers,
          crust=terrain.TURF, pillar=None):
    """`turf` to `filler` are colours, dark first, and the rest are images."""
    sheet = Sheet(name, 400)
    crust = crust.recoloured("ahijk", turf)
    terrain.add(sheet, fill, buried, crust, rim)
    slopes.add(sheet, fill, crust, rim)
    surfaces.add(sheet)
    blocks.add(sheet, bricks)
    solids.add(sheet, ledge)
    pipes.add(sheet)
    hazards.add(sheet)
    waters.add(sheet, water)
    masonry.add(sheet, wall, keep)
    scenery.add(sheet, wood, hill, filler)
    for prefix, image in (("cloud", cloud), ("bush", bush), ("tree", tree)):
        sheet.sliced(prefix, image)
    for tile, image in (("tree-small", small_tree), ("tree-trunk", trunk), ("tuft", tuft),
                        ("flower", flower), ("rock", rock), ("vine", vine)):
        sheet.tile(tile, image)
    sheet.sliced("pillar", pillar or pillars.from_wall(keep))
    sheet.frame("backdrop-sky", sky)
    for n, image in enumerate(layers, 1):
        sheet.frame(f"backdrop-{n}", image)
    return sheet
