"""The checkpoint and goal flags."""

from math import cos, sin, tau

from drawing.canvas import Canvas, art, bottom_centred, centred, orb
from drawing.palette import rgba

FOOT = art("""
    ..5443..
    .544433.
    54443332
""")
FURLED = art("""
    WW5.....
    55WW5...
    5555WW5.
    455W555W
    455W5545
    4455545.
    44545...
    4444....
    43.44...
    3...3...
""")
EMBLEM = art("""
    ..W..
    .WWW.
    WWWWW
    .WWW.
    ..W..
""")


def checkpoint(cloth, top, knob):
    """A staff in the middle of the frame, with `cloth` hung `top` px down."""
    out = Canvas(30, 32).rect(14, 3, 1, 26, "e").rect(15, 3, 1, 26, "c")
    out.paste(orb(4, 4, knob), 13, 0).paste(FOOT, 11, 29).paste(cloth, 17, top)
    return out.outlined().crop(0, 0, 32, 34)


def pennant(phase):
    """A swallow-tailed flag in the wind."""
    flat = Canvas(13, 9, "t").rect(0, 0, 13, 1, "v").rect(0, 8, 13, 1, "s").paste(EMBLEM, 2, 2)
    out = Canvas(13, 11)
    for x, y in flat.points():
        if x < 10 + abs(y - 4):
            angle = tau * (x / 12 - phase)
            colour = flat.get(x, y)
            if cos(angle) < -0.5 and colour == rgba("t"):
                colour = "s"
            out.set(x, 1 + y + round(sin(angle) * min(1.2, x / 6)), colour)
    return out


def flag(phase):
    out = Canvas(23, 14)
    for x in range(23):
        angle = tau * (x / 18 - phase)
        lift = round(sin(angle) * min(1.2, x / 5))
        dark, light = "15" if sin(angle + tau / 4) < -0.45 else "2W"
        for y in range(12):
            out.set(x, 1 + y + lift, dark if (x // 4 + y // 4) % 2 else light)
    return out.outlined().crop(1, 0, 24, 16)


def add(sheet):
    sheet.frame("checkpoint-off", checkpoint(FURLED, 16, "3455"))
    waving = [checkpoint(pennant(n / 6), 4, "tuvW") for n in range(6)]
    sheet.animation("checkpoint-on", 0.1, waving)

    pole = Canvas(16, 16)
    for y in range(16):
        pole.set(6, y, "K").set(9, y, "K")
        pole.set(7, y, "W" if y % 8 < 4 else "s").set(8, y, "5" if (y + 1) % 8 < 4 else "r")
    sheet.frame("goal-pole", pole)
    top = centred(art("""
        ....vv....
        ....vu....
        ...vWvu...
        vvvWWvvvuu
        .vvWvvvut.
        ..vvvvut..
        ..vvuuut..
        .vuuttutt.
        .ut....tt.
    """).outlined())
    sheet.frame("goal-top", pole.copy().rect(0, 0, 16, 10, ".").paste(top))
    sheet.frame("goal-base", pole.copy().paste(bottom_centred(art("""
        ....vvut....
        ...vuuutt...
        ..KKKKKKKK..
        ..W5555554..
        ..54444443..
        W55555555554
        544444444443
        433333333332
    """).outlined())))
    sheet.animation("goal-flag", 0.11, [flag(n / 6) for n in range(6)])
