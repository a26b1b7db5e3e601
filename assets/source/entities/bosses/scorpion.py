"""The scorpion, in jade armour. While its tail strikes, the game draws that from beads and a barb."""

from collections.abc import Sequence

from drawing.canvas import Canvas
from drawing.sheet import Sheet
from entities.bosses.rig import (
    ANGRY, DIZZY, IVORY, SHUT, WINCE, Point, Rig, Steps, darker, limb, oval, spikes,
)

SHELL, BELLY, VENOM, GLOWING = "gxyz", "cdef", "ABCD", "stvW"
CLAW = "rstu"

# The middle of each bead, and last that of the barb.
CURLED = (-20, 14), (-25, 19), (-26, 25), (-23, 31), (-18, 35), (-10, 35)
RAISED = (-20, 15), (-26, 20), (-29, 27), (-30, 34), (-27, 41), (-20, 46)
LIMP = (-20, 8), (-25, 6), (-31, 8), (-34, 13), (-33, 19), (-28, 23)


def bead(rig: Rig, x: float, y: float) -> None:
    rig.part(SHELL, oval(x, y, 4, 4), depth=3)


def barb(rig: Rig, at: Point, turn: float, is_glowing: bool = False) -> None:
    """It points forward, and is then turned."""
    tip = rig.joint((0, 0), turn, at)
    tip.part(IVORY, *limb((3, 0.5, 2.2), (8, 0, 1.4), (11, -2.5, 0.5)), depth=1)
    tip.part(GLOWING if is_glowing else VENOM, oval(0, 0, 5, 4.4), depth=3)


def claw(rig: Rig, shoulder: Point, turn: float, gape: float, is_far: bool) -> None:
    ramp = darker(CLAW) if is_far else CLAW
    arm = rig.joint((0, 0), turn, shoulder)
    arm.part(ramp, *limb((0, 0, 2), (4, -2, 1.8), (8, 0, 2)), depth=1)
    arm.joint((10, -1), -gape).part(ramp, *limb((10, -1.5, 2), (15, -3, 1.6), (18, -1.5, 0.6)),
                                    depth=1)
    arm.part(ramp, oval(10, 1, 4.2, 3.8), *limb((11, 2, 3), (16, 2.5, 2), (19, 0.5, 0.6)))


def pose(tail: Sequence[Point] = CURLED, stride: int = 0, drop: float = 0, lean: float = 0,
         claws: float = 0, gape: float = 8, eye: Canvas = ANGRY, is_glowing: bool = False,
         is_open: bool = False) -> Canvas:
    """While it is open, its spikes lie flat and its soft back shows."""
    rig = Rig()
    body = rig.joint((-4, 10), lean, (0, -drop))
    claw(body, (12, 11), claws + 12, gape, is_far=True)
    for at in tail[:-1]:
        bead(body, *at)
    if tail:
        barb(body, tail[-1], 15 if tail is RAISED else -15, is_glowing)
    body.part(BELLY, oval(-3, 9, 16, 4.5))
    for x, top in ((-15, 17), (-9, 20), (-2, 21)):
        if not is_open:
            body.part(IVORY, *spikes([(x - 3, top - 1), (x + 2, top - 1)], (-2, 7)), depth=1)
        body.part(SHELL, oval(x, (top + 8) / 2, 5.5, (top - 8) / 2), depth=4)
    if is_open:
        body.part(("r", "s", "Z", "f"), oval(-6, 19, 7.5, 3.5))
    body.part(SHELL, oval(8, 14.5, 8.5, 7.5), depth=4)
    body.part("ctuv", [(2, 21), (1, 25), (4, 24), (6.5, 27), (9, 24), (12, 25), (11, 21)], depth=1)
    body.part(IVORY, *spikes([(11, 11.5), (13.5, 12), (16, 12.5)], (0.5, -4)), depth=1)
    body.stamp(eye, (10.5, 16))
    for n, x in enumerate((-14, -8, -2)):
        reach, lift = ((2, 0), (0, 0), (-2, 0), (0, 2))[(stride + 2 * n) % 4]
        rig.part("ctuv", *limb((x + 1, 9 - drop, 1.4), (x - 3 + reach / 2, 7 + lift - drop / 2, 1.3),
                               (x - 4 + reach - drop, lift + 0.5, 0.8)), depth=1)
    claw(body, (5, 5), claws / 2, gape, is_far=False)
    return rig.frame()


def steps() -> Steps:
    walking = [pose(stride=n, drop=n % 2, claws=3 * (n % 2), gape=6 * n) for n in range(4)]
    striking = pose((), drop=1, lean=-5, claws=10, gape=30)
    return {
        "sleep": (0.8, [pose(LIMP, drop=drop, eye=SHUT, gape=0) for drop in (3, 4)]),
        "roar": (1, [pose(RAISED, lean=10, claws=40, gape=45)]),
        "walk": (4, walking),
        "raise": (0.07, [pose(RAISED, drop=2, lean=-4, claws=8, is_glowing=it)
                         for it in (True, False)]),
        "strike": (1, [striking]),
        "jab": (1, [striking]),
        "stuck": (0.14, [pose((), n, 2, 0, 4 + 4 * n, 20, DIZZY, is_open=True) for n in (0, 2)]),
        "pull": (1, [pose((), lean=6, claws=10, eye=WINCE)]),
        "snap": (0.09, [pose(drop=1, lean=8, claws=34, gape=gape) for gape in (55, 0)]),
        "lunge": (0.05, [pose(LIMP, n, 1, claws=4, gape=45) for n in (0, 2)]),
        "hurt": (1, [pose(LIMP, 0, 3, 4, 45, 50, WINCE, is_open=True)]),
    }


def add_tail(sheet: Sheet) -> None:
    tail, tip = Rig(), Rig()
    bead(tail, 0, 4)
    sheet.frame("scorpion-tail", tail.frame())
    barb(tip, (1, 11), -80)
    sheet.frame("scorpion-barb", tip.frame())
