"""Special floors, the same in every arena. They are flat and unoutlined, unlike what blocks."""

from math import atan2, hypot, tau

from drawing.canvas import Canvas, art
from drawing.palette import mix

ICE = art("""
    pppppppppppppppo
    poooooooooooooon
    pooooooWqoooooon
    poooooWqooooooon
    pooooWqoopooooon
    poooWqoopoooooon
    pooWqoopooooooon
    pooqoopoooooooon
    pooooopoooooooon
    poooooooooooqoon
    pooooooooooqooon
    poooooooooqoooon
    poooWooooqooooon
    poooooooooooooon
    poooooooooooooon
    onnnnnnnnnnnnnnn
""").recoloured("np", (mix("o", "n", 0.55), mix("o", "p", 0.7)))

CHEVRON = art("""
    vv....
    uvv...
    .uvv..
    ..uvv.
    ..vvu.
    .vvu..
    vvu...
    uu....
""")


def conveyor(step):
    """A belt between two rails, which moves right by 2 px a step."""
    out = Canvas(16, 16, "2", wrap=True)
    for x in (2 * step, 2 * step + 8):
        out.rect(x - 2, 2, 1, 12, mix("2", "1", 0.6)).paste(CHEVRON.hazed("2", 0.15), x, 4)
    for y, colour in ((0, "5"), (1, "3"), (2, "1"), (14, "4"), (15, "3")):
        out.rect(0, y, 16, 1, colour)
    return out


def teleporter(step):
    """A whirl of two arms, set in a steel plate."""
    def pixel(x, y):
        radius = hypot(x - 7.5, y - 7.5)
        if radius > 7.7:
            return "4" if x + y < 15 else "3"
        if radius > 6.6:
            return "y" if x + y < 15 else "z"
        if radius < 1.5:
            return "W"
        turn = (2 * atan2(y - 7.5, x - 7.5) / tau + radius / 5 + step / 4) % 1
        return ("WDCB" if radius < 3.4 else "DCA1")[int(turn * 4)]
    return Canvas(16, 16).generate(16, 16, pixel)


def add(sheet):
    sheet.tile("ice", ICE)
    right = [conveyor(step) for step in range(4)]
    left = [frame.mirrored() for frame in right]
    for name, frames in (("left", left), ("right", right),
                         ("up", [frame.transposed() for frame in left]),
                         ("down", [frame.transposed() for frame in right])):
        sheet.animation(f"conveyor-{name}", 0.0667, frames, tiles=True)
    sheet.animation("teleporter", 0.1, [teleporter(step) for step in range(4)], tiles=True)
