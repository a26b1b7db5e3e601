"""Tiles that hurt: spikes and lava."""

from math import sin, tau

from drawing.canvas import Canvas, art
from drawing.palette import alpha, mix

SPIKE = art("""
    ...K....
    ..KWK...
    ..KWK...
    .KWW4K..
    .KW54K..
    .KW54K..
    KWW543K.
    KW5543KK
    ssssssss
    rrrrrrrr
""")

# The dark crust and the bright spots tell it from earth where red and brown look alike.
MOLTEN = art("""
    ssssssssssssssss
    sssttttssssrrrss
    sstuvvutssraaars
    sssttttssssrrsss
    ssssssssssssssss
    ssssssssssttssss
    ssssssssssssssss
    ssssssssssssssss
    ssraarssssssssss
    raaaaarssstttsss
    sraaarssstuvvuts
    sssrrssssstttsss
    ssssssssrrrsssss
    sssssssraaarssss
    sstusssraarsssss
    ssssssssrrssssss
""").recoloured("arstu", ("r", mix("r", "s", 0.7), "t", mix("t", "u", 0.6), mix("u", "v", 0.5)))


def molten(phase):
    """The body of the lava, wavering in its own heat."""
    def pixel(x, y):
        return MOLTEN.get((x + round(sin(tau * (y / 16 + phase)))) % 16, y)
    return MOLTEN.generate(16, 16, pixel)


def lava(step):
    """The surface, with a dark skin under a faint glow, and a spark that rises in four steps."""
    out = molten(step / 4)
    for x in range(16):
        top = 4 + round(0.9 * sin(tau * (x / 16 - step / 4)))
        for y in range(top):
            out.set(x, y, alpha("t", 18 * y))
        out.rect(x, top, 1, 7 + (x + 2 * step) % 8 // 4 - top // 2, mix("t", "u", 0.5))
        out.rect(x, top, 1, 4, "u").rect(x, top, 1, 3, "v").set(x, top, "W").set(x, top - 1, "r")
    return out.set(5, (6, 3, 1, 0)[step], "Wvvu"[step])


def add(sheet):
    sheet.tile("spikes", Canvas(16, 16).paste(SPIKE, 0, 6).paste(SPIKE, 8, 6))
    sheet.animation("lava", 0.18, [lava(n) for n in range(4)], tiles=True)
    sheet.animation("lava-deep", 0.18, [molten(n / 4) for n in range(4)], tiles=True)
