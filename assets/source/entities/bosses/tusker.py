"""The tusker: an old boar with moss and toadstools on his back."""

from collections.abc import Sequence

from drawing.canvas import Canvas, art
from entities.bosses.rig import (
    ANGRY, DIZZY, IVORY, SHUT, WINCE, Point, Rig, Steps, darker, limb, oval, spikes,
)

HIDE, MOSS, SNOUT = "abcd", "hijk", ("r", "s", "Z", "f")

TOADSTOOL = art("""
    ..vu...
    .vuut..
    uuttt.u
    ..f..ut
    ..e..f.
""").outlined()

# Each hoof's reach and lift: the hind and the fore of the near side, and then of the far side.
STANDING = (0, 0), (0, 0), (0, 0), (0, 0)
FOLDED = (-6, 0), (7, 0), (-4, 0), (7, 0)
GALLOP = (
    ((-8, 4), (8, 4), (-7, 2), (6, 2)),
    ((-3, 4), (2, 0), (-6, 4), (4, 0)),
    ((5, 1), (-6, 2), (2, 3), (-4, 0)),
    ((-2, 0), (2, 4), (0, 0), (-2, 4)),
)


def leg(rig: Rig, x: float, top: float, hoof: Point, is_far: bool) -> None:
    u, v = x + hoof[0], hoof[1]
    knee = (x + u) / 2 - 1, (top + v) / 2
    rig.part(darker(HIDE) if is_far else HIDE, *limb((x, top, 4.2), (*knee, 2.8), (u, v + 2.5, 2.2)),
             seam="a")
    rig.part("1123" if is_far else "1234", [(u - 2, v), (u - 2, v + 2), (u + 2, v + 2), (u + 3, v)],
             depth=1)


def pose(hooves: Sequence[Point] = STANDING, drop: float = 0, lean: float = 0, nod: float = 0,
         eye: Canvas = ANGRY, is_roaring: bool = False, bristle: float = 3) -> Canvas:
    rig = Rig()
    body = rig.joint((-4, 14), lean, (-1, -drop))
    for x, hoof in zip((-10, 8), hooves[2:]):
        leg(rig, x, 10 - drop, hoof, is_far=True)
    body.part(HIDE, *limb((-20, 19, 1), (-23, 20, 1), (-24, 20 + bristle, 1.4)), depth=1)
    ridge = [(-18, 21), (-14, 24), (-10, 25.5), (-6, 27), (-1, 28), (4, 28), (9, 26), (13, 23)]
    body.part(MOSS, *spikes(ridge, (-3, bristle + 2)), depth=1)
    body.part(HIDE, oval(-8, 15.5, 13, 9), oval(2, 17, 12, 11), depth=6, fur=3)
    body.part(MOSS, *limb((-16, 22, 1.5), (-9, 24, 2.2), (0, 26, 2.8), (8, 25, 2)),
              *spikes([(-15, 22), (-11, 23), (-7, 23), (-3, 24), (1, 24), (5, 24)], (-1, -4)),
              fur=1, seam="g")
    body.stamp(TOADSTOOL, (-11, 27.5))
    body.line("e", (-7, 17), (-4, 14))
    body.line("e", (-4, 18), (-1, 15))
    for x, hoof in zip((-15, 3), hooves):
        leg(rig, x, 10 - drop + lean * x / 60, hoof, is_far=False)

    head = body.joint((9, 17), nod)
    head.part(darker(IVORY), *limb((21, 13, 1.8), (24, 17, 1.6), (23.5, 22, 0.7)), depth=1)
    jaw = head.joint((12, 10), -28 if is_roaring else 0)
    if is_roaring:
        head.part("Krrs", [(12, 12), (23, 11), (20, 3), (12, 7)])
    jaw.part(HIDE, *limb((12, 9, 3.5), (20, 7.5, 2)))
    head.part(HIDE, oval(13, 16.5, 8, 8), *limb((15, 15, 6), (22, 12.5, 3.8)), depth=4, fur=1)
    head.part(SNOUT, oval(24, 13, 2.6, 4.2))
    head.line("K", (24.5, 14), (24.5, 12))
    head.part(HIDE, [(7, 21), (4, 29), (9, 28), (13, 23)], depth=1)
    head.paint("s", [(8, 23), (6.5, 27), (10.5, 24)])
    jaw.part(IVORY, *limb((15, 8.5, 2), (18, 10, 2), (20, 13, 1.6), (19.5, 17, 0.6)), depth=1)
    head.stamp(eye, (13.5, 18.5))
    return rig.frame()


def steps() -> Steps:
    pawing = [pose(((-2, 0), hoof, (-2, 0), (1, 0)), 1, -7, -10, bristle=6)
              for hoof in ((5, 4), (-6, 1))]
    return {
        "sleep": (0.8, [pose(FOLDED, drop, eye=SHUT, bristle=1) for drop in (5, 6)]),
        "roar": (1, [pose(lean=8, nod=24, is_roaring=True, bristle=6)]),
        "paw": (0.13, pawing),
        "charge": (0.07, [pose(hooves, drop, lean, -12, bristle=5) for hooves, drop, lean
                          in zip(GALLOP, (-2, 0, 1, 0), (2, -5, -2, 5))]),
        "skid": (1, [pose(((6, 0), (8, 0), (6, 0), (7, 0)), 2, 10, 4)]),
        "crash": (0.3, [pose(FOLDED, 5, 0, nod, DIZZY, bristle=0) for nod in (-4, 3)]),
        "shake": (0.08, [pose(nod=nod, eye=WINCE) for nod in (-9, 9)]),
        "hurt": (1, [pose(FOLDED, 5, 4, 22, WINCE, is_roaring=True, bristle=7)]),
    }
