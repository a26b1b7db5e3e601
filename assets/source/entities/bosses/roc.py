"""The roc: a storm bird with a white head and a crest like lightning."""

from drawing.canvas import Canvas
from entities.bosses.rig import (
    ANGRY, DIZZY, SHUT, WINCE, Ramp, Rig, Steps, darker, limb, oval, spikes,
)

PLUMAGE, QUILLS, DOWN, GOLD = "1ABC", "1lmn", "45WW", "ctuv"


def wing(rig: Rig, turn: float, spread: float, is_far: bool) -> None:
    """It points backward, and is then turned. At a `spread` of 0 it is folded."""
    def shade(ramp: Ramp) -> Ramp:
        return darker(ramp) if is_far else ramp

    wing = rig.joint((0, 0), turn, (4, 19) if is_far else (0, 18))
    length = 9 + 6 * spread
    for n in range(5, -1, -1):
        feather = wing.joint((0, 0), n * (3 + 13 * spread) - 8, (-length * (1 - n / 6.5), 1))
        tip = -14 + n * (1 - spread / 2)
        feather.part(shade(QUILLS), *limb((0, 0, 2), (tip + 4, 0, 2.4), (tip, 0, 1)), depth=1)
        if not is_far:
            feather.paint("v", *limb((tip + 2, 0, 1.4), (tip + 1, 0, 1)))
    wing.part(shade(PLUMAGE), *limb((1, 0, 4.5), (-length / 2, 0.5, 4.2), (-length - 2, 2, 2)),
              depth=3, fur=1)


def talon(rig: Rig, x: float, turn: float, is_far: bool) -> None:
    leg = rig.joint((0, 8), turn, (x, 0))
    leg.part(darker(GOLD) if is_far else GOLD, *limb((0, 8, 1.4), (0, 2, 1.2)),
             *limb((-3, 0.8, 0.8), (0, 2, 1.2), (3, 1.5, 1), (4.5, 0.5, 0.6)), depth=1)


def pose(flap: float = 15, spread: float = 0, lean: float = 0, nod: float = 0, drop: float = 0,
         legs: float = 0, eye: Canvas = ANGRY, gape: float = 0) -> Canvas:
    rig = Rig()
    body = rig.joint((0, 14), lean, (0, -drop))
    if spread:
        wing(body, flap - 22, spread, is_far=True)
    for turn in (-18, 16, -1):
        tail = body.joint((-10, 13), turn)
        tail.part(QUILLS, *limb((-10, 13, 2), (-21, 13, 2.6), (-25, 13, 1)), depth=1)
        tail.paint("v", *limb((-22, 13, 1.5), (-24, 13, 1)))
    talon(body, 3, legs * 0.7, is_far=True)
    talon(body, -3, legs, is_far=False)
    body.part(PLUMAGE, oval(-1, 14.5, 13, 8.5), oval(-3, 9, 4, 4), depth=5, fur=2)

    head = body.joint((8, 17), nod)
    head.part(GOLD, [(13, 27), (8, 33), (8, 29.5), (1, 32), (5, 26.5), (0, 26), (7, 22)], depth=1)
    head.part(DOWN, oval(12, 21.5, 7, 6.5), oval(8, 16, 5.5, 6),
              *spikes([(6, 22), (4, 18), (4, 14), (7, 11), (11, 12)], (-4, -2)), depth=3)
    if gape:
        head.part("Krrs", [(15, 20), (23, 20), (21, 15), (15, 17)], depth=1)
    head.joint((15, 19), -gape).part(GOLD, [(15, 19.5), (23, 18.5), (21, 16.5), (15, 16.5)], depth=1)
    head.joint((15, 20), gape / 3).part(
        GOLD, [(16, 19), (17, 24), (22, 24), (26, 21), (26.5, 15.5), (23, 19)], depth=2)
    head.stamp(eye, (12.5, 22.5))
    wing(body, flap, spread, is_far=False)
    return rig.frame()


def steps() -> Steps:
    beats = (-70, 1), (-30, 0.9), (22, 0.55), (-15, 0.5)
    flying = [pose(flap, spread, legs=-60, drop=drop)
              for (flap, spread), drop in zip(beats, (1, 0, -1, 0))]
    screeching = [pose(flap, 1, 24, -40, -2, 25, gape=38) for flap in (-85, -68)]
    return {
        "sleep": (0.8, [pose(nod=-22, drop=drop, legs=80, eye=SHUT) for drop in (4, 5)]),
        "roar": (1, [pose(-75, 1, 14, 14, legs=-14, gape=38)]),
        "rise": (0.06, flying),
        "fly": (0.1, flying),
        "clutch": (0.1, [pose(flap, 0.9, 16, -38, legs=-12) for flap in (-70, -25)]),
        "screech": (0.07, screeching),
        "dive": (1, [pose(-12, 0.25, -40, -6, -2, -70)]),
        "swoop": (0.07, [pose(flap, 1, -10, -8, legs=45, gape=24) for flap in (-80, -55)]),
        "sweep": (0.08, [pose(flap, 0.3, -4, -14, 2, -80) for flap in (-10, -2)]),
        "stuck": (0.16, [pose(flap, 0.5, -38, -42, 1, legs, DIZZY)
                         for flap, legs in ((32, -50), (48, 0))]),
        "hurt": (1, [pose(-20, 0.9, 8, 26, 4, 70, WINCE, 38)]),
    }
