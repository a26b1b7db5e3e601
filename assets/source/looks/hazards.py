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

MOLTEN = art("""
    ssssssssssssssss
    sssttttsssssssss
    ssttuuttsssssrrs
    sssttttsssssssss
    ssssssssssssssss
    ssssssssssttssss
    srrrssssssssssss
    ssssssssssssssss
    ssssssssssssssss
    sssssssssstttsss
    ssssssssstuuttss
    ssttsssssstttsss
    ssssssssssssssss
    sssssrrsssssssss
    ssssssssssssssss
    ssssssssssssssss
""").recoloured("rs", (mix("s", "r", 0.15), mix("s", "t", 0.4)))


def molten(phase):
    """The body of the lava, wavering in its own heat."""
    def pixel(x, y):
        return MOLTEN.get((x + round(sin(tau * (y / 16 + phase)))) % 16, y)
    return MOLTEN.generate(16, 16, pixel)


def lava(step):
    """The surface, under a faint glow, with a spark that rises in four steps."""
    out = molten(step / 4)
    for x in range(16):
        top = 4 + round(0.9 * sin(tau * (x / 16 - step / 4)))
        for y in range(top):
            out.set(x, y, alpha("t", 18 * y))
        out.rect(x, top, 1, 7 + (x + 2 * step) % 8 // 4 - top // 2, "t")
        out.rect(x, top, 1, 4, "u").rect(x, top, 1, 2, "v").set(x, top, "f")
    return out.set(5, (6, 3, 1, 0)[step], "Wvvu"[step])


def add(sheet):
    sheet.tile("spikes", Canvas(16, 16).paste(SPIKE, 0, 6).paste(SPIKE, 8, 6))
    sheet.animation("lava", 0.18, [lava(n) for n in range(4)], tiles=True)
    sheet.animation("lava-deep", 0.18, [molten(n / 4) for n in range(4)], tiles=True)
