"""Scenery that the looks share: lobed shapes, hills, weed and woodwork."""

from math import atan2, hypot, pi, sin, tau

from drawing.canvas import Canvas, art, bottom_centred, strip
from drawing.palette import alpha, mix

FENCE, SIGN = strip("""
    ................  ................
    ................  .cccccccccccccc.
    ................  cffffffffffffffc
    ................  ceeeeeeeebeeeedc
    ...f.......f....  ceeeeeeeebbeeedc
    ..ffe.....ffe...  ceebbbbbbbbbeedc
    ..fed.....fed...  ceebbbbbbbbbeedc
    eefedceeeefedcee  ceeeeeeeebbeeedc
    ddfcdcddddfcdcdd  ceeeeeeeebeeeedc
    ..fed.....fed...  cddddddddddddddc
    ..fed.....fed...  .cccccccccccccc.
    eefedceeeefedcee  ......cbbb......
    ddfcdcddddfcdcdd  ......cddc......
    ..eed.....eed...  ......cedc......
    ..edd.....edd...  ......cedc......
    ..ddc.....ddc...  ......cddc......
""")

# Lobes are (x, y, radius), back to front. Those on a seam come in pairs 16 px apart, so that
# the middle column repeats.
CLOUD = ((24, 12, 9), (16, 17, 8), (32, 17, 8), (7, 21, 6), (41, 21, 6),
         (16, 22, 6), (32, 22, 6), (24, 21, 7.5))
BUSH = ((24, 9, 7.5), (16, 11, 7), (32, 11, 7), (7, 14, 6), (41, 14, 6),
        (24, 16, 6), (16, 18, 5), (32, 18, 5))
CROWN = ((24, 9, 8), (16, 12, 8), (32, 12, 8), (8, 19, 7), (40, 19, 7), (24, 16, 7),
         (16, 23, 7.5), (32, 23, 7.5), (24, 25, 7))


def lobes(out, circles, ramp, ragged=0.0):
    """Draw balls lit from the upper left in three colours, dark first; `ragged` makes leaves."""
    for cx, cy, radius in circles:
        reach = int(radius) + 2
        for y in range(cy - reach, cy + reach):
            for x in range(cx - reach, cx + reach):
                dx, dy = x + 0.5 - cx, y + 0.5 - cy

                def within(shift, scale):
                    u, v = dx + shift * radius * 0.6, dy + shift * radius
                    return hypot(u, v) <= radius * scale + ragged * sin(9 * atan2(v, u))

                if within(0, 1):
                    out.set(x, y, ramp[2 if within(0.42, 0.56) else 1 if within(0.2, 0.9) else 0])
    return out


def cloud(ramp):
    """A flat-bottomed cloud in three colours, dark first."""
    mask = lobes(Canvas(48, 27), CLOUD, "WWW")
    out = Canvas(48, 32).paste(mask.recoloured("W", ramp[:1]))
    for colour, lift, shrink in ((ramp[1], 2, 0.5), (ramp[2], 4, 1)):
        for x, y, radius in CLOUD:
            out.ellipse(x, y - lift, radius - shrink, radius - shrink, colour)
    return out.generate(48, 32, lambda x, y: out.get(x, y) if mask.has(x, y) else ".")


def plant(text):
    return bottom_centred(art(text))


def sapling(trunk, ramp):
    """A one-tile crown over the top of a trunk."""
    crown = ((8, 5, 5), (5, 9, 4.6), (11, 9, 4.6), (8, 11, 4.4))
    return lobes(Canvas(16, 16).paste(trunk, 0, 10), crown, ramp, 0.4)


def hills(ramp):
    """The fill, the slope that rises to the right, its mirror and the cap; `ramp` is dark first."""
    dark, body, light = ramp
    fill = Canvas(16, 16, body)
    for x, y in ((2, 4), (10, 11)):
        fill.paste(art("K.K\n.K.").recoloured("K", [mix(body, dark, 0.6)]), x, y)
    fill.rect(11, 3, 2, 1, mix(body, light, 0.4)).rect(4, 13, 1, 1, mix(body, light, 0.4))

    def under(top, rim):
        out = fill.copy()
        for x in range(16):
            out.rect(x, 0, 1, top(x), ".").rect(x, top(x), 1, 1 + round(3 * sin(pi * x / 15)), rim)
        return out

    return (fill, under(lambda x: 15 - x, light), under(lambda x: x, dark),
            under(lambda x: 12 + round(((x - 7.5) / 7.5) ** 2 * 3), light))


def weed(phase, ramp):
    out = Canvas(16, 16)
    for root, height, shift in ((3, 10, 0.3), (11, 12, 0.6), (7, 16, 0)):
        for n in range(height):
            x = root + round(sin(tau * (n / 12 - phase + shift)) * min(1.4, n / 4))
            out.set(x, 15 - n, ramp[1 + (n > height // 2)])
            if n < height - 2:
                out.rect(x + 1, 15 - n, 1 + (n % 4 == 2), 1, ramp[n > height // 2])
    return out


def add(sheet, wood, hill, filler):
    """`wood` has five colours and `hill` three, dark first; `filler` is one."""
    sheet.tile("fence", FENCE.recoloured("bcdef", wood))
    sheet.tile("sign", SIGN)
    for name, image in zip(("fill", "left", "right", "top"), hills(hill)):
        sheet.tile(f"hill-{name}", image)
    sheet.animation("weed", 0.22, [weed(n / 4, "hij") for n in range(4)], tiles=True)
    quiet = Canvas(16, 16, alpha(filler, 44))
    for x, y in quiet.points():
        if (x + y) % 8 < 2:
            quiet.set(x, y, alpha(filler, 60))
    sheet.tile("stand-in-scenery", quiet)
