"""Copper pipes, upright and sideways."""

from drawing.canvas import Canvas, art

# One row across the 32 px of a pipe.
SHAFT = "..KcddeffeedddddddddcdccccbbcK.."
FLANGE = "KcddeffeeeddddddddddddcdcccbbbcK"


def pipe():
    """A riveted copper cap over one length of shaft, 32x32."""
    shaft, flange = art(SHAFT), art(FLANGE)
    out = Canvas(32, 32)
    for y in range(32):
        out.paste(flange if y < 8 else shaft, 0, y)
    out.paste(flange.recoloured("bcdef", "deffW"), 0, 1)
    out.paste(flange.recoloured("cdef", "bccd"), 0, 6)
    out.rect(0, 0, 32, 1, "K").rect(0, 7, 32, 1, "K").set(0, 0, ".").set(31, 0, ".")
    for y in (8, 9, 26):
        out.paste(shaft.recoloured("bcdef", "abccd"), 0, y)
    out.paste(shaft.recoloured("bcde", "cdef"), 0, 27)
    for x in (3, 9, 15, 21, 27):
        out.paste(art("fe\ncb"), x, 3)
    for x in (5, 12, 19, 25):
        out.paste(art("f\nb"), x, 22)
    return out.paste(art("yyxy\n.yx.\n.x.."), 19, 8).paste(art("xy.\n.x."), 11, 8)


def joint(shaft):
    """A sideways shaft welded into the left half of an upright one, 16x32."""
    out, sideways = Canvas(16, 32).paste(shaft).paste(shaft, 0, 16), shaft.transposed()
    for y in range(2, 30):
        reach = 3 + round(8 * (1 - ((y - 15.5) / 14) ** 2) ** 0.5)
        out.rect(0, y, reach, 1, sideways.get(0, y))
        out.rect(reach - 2, y, 2, 1, "K" if y in (2, 29) else "vut"[y // 11])
        out.set(reach, y, "K").set(reach + 1, y, "c")
    return out


def add(sheet):
    whole = pipe()
    for y, name in ((0, "pipe-insert-vert"), (16, "pipe-vert")):
        sheet.tile(f"{name}-left", whole.crop(0, y, 16, 16))
        sheet.tile(f"{name}-right", whole.crop(16, y, 16, 16))
    mouth, shaft = whole.crop(0, 0, 32, 16), whole.crop(0, 16, 32, 16)
    for name, image in (("pipe-insert-hor", mouth.transposed()), ("pipe-hor", shaft.transposed()),
                        ("pipe-conn-hor", joint(shaft))):
        sheet.tile(f"{name}-top", image.crop(0, 0, 16, 16))
        sheet.tile(f"{name}-bottom", image.crop(0, 16, 16, 16))
