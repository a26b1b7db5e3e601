"""The title logo: fat round strokes, bevelled, extruded and outlined."""

from math import hypot

from drawing.canvas import Canvas, art

RADIUS = 3.9
# Each letter is a list of polylines through the centres of its strokes.
LETTERS = {
    "S": [[(18, 5), (15, 4), (8, 4), (4, 7), (4, 11), (8, 14), (14, 15), (18, 18), (18, 22),
           (14, 25), (7, 25), (4, 24)]],
    "T": [[(4, 4), (19, 4)], [(11, 4), (11, 25)], [(12, 4), (12, 25)]],
    "O": [[(9, 4), (14, 4), (17, 5), (19, 9), (19, 20), (17, 24), (14, 25), (9, 25), (6, 24),
           (4, 20), (4, 9), (6, 5), (9, 4)]],
    "M": [[(4, 25), (4, 4), (6, 4), (14, 16), (22, 4), (24, 4), (24, 25)]],
    "P": [[(4, 25), (4, 4), (14, 4), (17, 5.5), (18, 8), (18, 13), (17, 15.5), (14, 17), (4, 17)]],
    "E": [[(17, 4), (4, 4), (4, 25), (17, 25)], [(4, 14.5), (14, 14.5)]],
    "D": [[(4, 4), (12, 4), (17, 6), (19, 11), (19, 18), (17, 23), (12, 25), (4, 25), (4, 4)]],
}


def distance(x, y, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    t = max(0, min(1, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy)))
    return hypot(x - a[0] - t * dx, y - a[1] - t * dy)


def letter(strokes):
    segments = [pair for line in strokes for pair in zip(line, line[1:])]
    mask = Canvas(max(x for line in strokes for x, _ in line) + 4, 29)
    for x, y in mask.points():
        if any(distance(x + 0.5, y + 0.5, *s) <= RADIUS for s in segments):
            mask.set(x, y, "W")
    out = Canvas(mask.w, 33)
    for depth, colour in ((4, "a"), (3, "r"), (2, "r"), (1, "s")):
        out.paste(mask.recoloured("W", colour), 0, depth)
    for x, y in mask.points():
        if mask.has(x, y):
            band = (y >= 12) + (y >= 22) + (y in (10, 20) and x % 2)
            if not mask.has(x, y - 1) or not mask.has(x - 1, y):
                out.set(x, y, "Wvu"[band])
            else:
                out.set(x, y, ("vut" if mask.has(x + 1, y) else "uts")[band])
    return out.paste(art(".WW\nW.."), 6, 2).outlined()


def build():
    glyphs = [letter(LETTERS[c]) for c in "STOMPEDE"]
    word = Canvas(sum(g.w for g in glyphs), 38)
    x = 0
    for glyph, drop in zip(glyphs, (2, 0, 3, 0, 2, 0, 3, 1)):
        word.paste(glyph, x, drop)
        x += glyph.w
    word = word.outlined()
    # Fill the counters and gaps with ink, so that the white rim follows only the outside.
    solid = word.copy()
    for x, y in word.points():
        if not word.has(x, y) and all(
            any(word.has(x + side * n, y) for n in range(1, 9)) for side in (-1, 1)
        ):
            solid.set(x, y, "K")
    return solid.outlined("W").outlined()
