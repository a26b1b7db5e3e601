"""Assembles an arena look's sheet, so that every arena has the same names."""

from arenas import floors as special_floors
from drawing.canvas import Canvas, art, noise, strip
from drawing.palette import alpha, mix
from drawing.sheet import TILE, Sheet

# A weight with a hazard band. Its plate is drawn in violet, which each look recolours.
CLOSING = art("""
    DDDDDDDDDDDDDC
    DWCCCCCCCCCWCB
    DCABBBBBBBBCAB
    DCBABBBBBBACBB
    DCBBABBBBACBBB
    DCBBBAAAACBBBB
    DCBBACBBBBABBB
    DCBACBBBBBBABB
    DWCBBBBBBBBWAB
    CBABBBBBBBBBAB
    AAAAAAAAAAAAAA
    uuKKuuKKuuKKuu
    uKKuuKKuuKKuuK
    KKttKKttKKttKK
""").outlined()


def speckled(base, marks, seed):
    """A flat tile with faint marks, each (colour, strength, shape); "W" in a shape is the mark."""
    out = Canvas(TILE, TILE, base)
    for n, (colour, strength, shape) in enumerate(marks):
        mark = art(shape).recoloured("W", [mix(base, colour, strength)])
        x, y = (n + seed) % 2 * 7, n // 2 % 2 * 7
        out.paste(mark, 1 + x + int(noise(seed, n, 0) * (8 - mark.w)),
                  1 + y + int(noise(seed, n, 1) * (8 - mark.h)))
    return out


def shadow():
    out = Canvas(TILE, TILE)
    for y, opacity in enumerate((90, 90, 70, 35)):
        out.rect(0, y, TILE, 1, alpha("1", opacity))
    return out


def burning(crate, stage):
    """A burning crate, which disappears from the top and the edges and leaves embers."""
    def pixel(x, y):
        if not crate.has(x, y):
            return "."
        fuel = y / 15 * 0.55 + (1 - abs(x - 7.5) / 8) * 0.2 + noise(x // 2, y // 2, 5) * 0.25
        left = fuel - (0.08, 0.27, 0.46, 0.65)[stage]
        for depth, colour in ((0, "."), (0.05, "r"), (0.12, "t"), (0.2, "v"), (0.27, "u")):
            if left < depth:
                return colour
        return mix(crate.get(x, y), "a", (0.3, 0.55, 0.8, 1)[stage])
    out = crate.generate(TILE, TILE, pixel)
    for n in range(2 * stage):
        x, y = 1 + int(noise(stage, n, 1) * 14), int(noise(stage, n, 2) * 3 * stage)
        out.rect(x, y, 1, 2, "s").set(x, y + 1, "u")
    return out


def walls(text):
    """Three 14x14 walls side by side, with an outline that fills the corners too."""
    return [Canvas(TILE, TILE, "K").paste(wall, 1, 1) for wall in strip(text)]


def build(name, *, floors, ground, crate, closing, void):
    """`floors` is two tiles and `ground` three; `closing` is four colours, dark first."""
    sheet = Sheet(name, 144)
    for tile, image in zip(("floor", "floor-odd"), floors, strict=True):
        sheet.tile(tile, image)
    sheet.tile("shadow", shadow())
    for tile, image in zip(("ground", "ground:1", "ground:2"), ground, strict=True):
        sheet.tile(tile, image)
    sheet.tile("bricks", crate)
    sheet.tile("closing", Canvas(TILE, TILE, "K").paste(CLOSING.recoloured("ABCD", closing)))
    sheet.tile("void", void)
    sheet.animation("bricks-burn", 0.125, [burning(crate, n) for n in range(4)], tiles=True)
    special_floors.add(sheet)
    return sheet
