"""The mammoth, with snow on his back and a crown of ice."""

from collections.abc import Sequence

from drawing.canvas import Canvas
from drawing.palette import mix
from entities.bosses.rig import (
    ANGRY, DIZZY, IVORY, SHUT, WINCE, Point, Rig, Steps, darker, limb, oval, spikes,
)

WOOL = "a", mix("r", "b", 0.5), mix("s", "c", 0.6), mix("t", "d", 0.5)
SNOW, ICE = "opWW", "mnpW"

# The joints of the trunk, after the one on the face.
HANGING = (24, 15), (24, 9), (26, 5), (29, 6)
RAISED = (27, 23), (31, 28), (30, 35), (27, 38)
FLUNG = (26, 19), (31, 18), (35, 19), (38, 22)
TRAILING = (24, 15), (26, 11), (30, 10), (34, 10)

# Each foot's reach and lift: the hind and the fore of the near side, and then of the far side.
STANDING = (0, 0), (0, 0), (0, 0), (0, 0)
SPLAYED = (-5, 0), (6, 0), (-4, 0), (6, 0)
STRIDES = (3, 0), (0, 0), (-3, 0), (0, 3)


def leg(rig: Rig, hip: Point, foot: Point, is_far: bool) -> None:
    (x, y), (u, v) = hip, foot
    sole = [(u - 4, v), (u - 4, v + 4), (u + 4, v + 4), (u + 4.5, v)]
    rig.part(darker(WOOL) if is_far else WOOL, *limb((x, y, 5), (u, v + 4, 4)), sole,
             depth=2, fur=2, seam="a")
    for toe in (-1.5, 1, 3.5):
        rig.line("d" if is_far else "f", (u + toe, v + 0.5), (u + toe, v + 1.5))


def pose(feet: Sequence[Point] = STANDING, drop: float = 0, lean: float = 0, nod: float = 0,
         trunk: Sequence[Point] = HANGING, eye: Canvas = ANGRY, has_snowball: bool = False,
         is_roaring: bool = False) -> Canvas:
    """He leans about his hind legs, and lifts his forelegs if he leans back."""
    rig = Rig()
    body = rig.joint((-14, 12), lean, (-1, -drop))

    def legs(hind: float, fore: float, places: Sequence[Point], is_far: bool) -> None:
        (a, b), (c, d) = places
        leg(rig, (hind, 12 - drop), (hind + a, b), is_far)
        if lean > 10:
            leg(body, (fore, 13), (fore + c, d), is_far)
        else:
            leg(rig, (fore, 12 - drop + lean / 3), (fore + c, d), is_far)

    legs(-10, 10, feet[2:], is_far=True)
    body.part(WOOL, *limb((-23, 23, 1.2), (-26, 19, 1), (-26, 15, 2)), depth=1)
    legs(-17, 3, feet[:2], is_far=False)
    fringe = [(x, 12.5) for x in range(-22, 14, 4)]
    body.part(WOOL, oval(-10, 20, 14, 10), oval(1, 22, 14, 12), *spikes(fringe, (-1, -6)),
              depth=7, fur=5)
    body.part(SNOW, *limb((-19, 27, 1.4), (-12, 29.5, 2), (-3, 32, 2.6), (5, 32, 2)),
              *spikes([(-16, 28), (-12, 28), (-7, 30), (-3, 30)], (0, -4)), depth=2, seam="a")

    head = body.joint((10, 24), nod)
    head.part(darker(IVORY[1:]), *limb((21, 19, 2), (28, 16, 1.9), (33, 19, 1.5), (34, 25, 0.6)),
              depth=1)
    # While he can be stomped, the crown has slipped forward, and so does not look like a hazard.
    crown = head.joint((14.5, 25), -52 if eye is DIZZY else 0)
    for x, height in ((10, 6), (19, 5), (14.5, 9)):
        crown.part(ICE, [(x - 2.5, 32), (x - 2, 34 + height / 2), (x, 35 + height),
                         (x + 2, 34 + height / 2), (x + 2.5, 32)], depth=1)
    if is_roaring:
        head.part("Krrs", oval(18, 16, 4.5, 4.5))
    joints = [(x, y, radius) for (x, y), radius in zip(trunk, (3.2, 2.6, 2.1, 1.8))]
    head.part(WOOL, oval(14.5, 26, 9, 9.5), *limb((20, 23, 4.6), *joints), depth=3, fur=1)
    head.part(darker(WOOL[1:]), oval(7, 25, 4, 6), *spikes([(4, 21), (7, 20), (10, 21)], (0, -4)),
              depth=3)
    head.part(IVORY, *limb((16, 19, 2.2), (19, 14, 2.3), (25, 12, 2.1), (30, 15, 1.7),
                           (31, 21, 0.7)), depth=1)
    head.stamp(eye, (16.5, 27))
    if has_snowball:
        head.part(SNOW, oval(trunk[-1][0], trunk[-1][1] + 6, 6.5, 6.5), depth=4)
    return rig.frame()


def gait(n: int, reach: float) -> list[Point]:
    return [(x * reach, y) for x, y in (STRIDES[(n + lag) % 4] for lag in (0, 2, 2, 0))]


def steps() -> Steps:
    walking = [pose(gait(n, 1), n % 2) for n in range(4)]
    slumped = [pose(SPLAYED, 5, 0, nod, TRAILING, DIZZY) for nod in (-5, 0)]
    return {
        "sleep": (0.9, [pose(SPLAYED, drop, 0, -4, TRAILING, SHUT) for drop in (6, 7)]),
        "roar": (1, [pose(lean=5, nod=14, trunk=RAISED, is_roaring=True)]),
        "walk": (4, walking),
        "rear": (0.12, [pose(((0, 0), (reach, 2), (0, 0), (5 - reach, 3)), 0, 30, -4, RAISED,
                             is_roaring=True) for reach in (5, 0)]),
        "stomp": (1, [pose(SPLAYED, 2, -5, -4, FLUNG)]),
        "scoop": (1, [pose(lean=3, nod=12, trunk=RAISED, has_snowball=True)]),
        "throw": (1, [pose(((-3, 0), (3, 0), (-3, 0), (3, 0)), 1, -2, -6, FLUNG)]),
        "crouch": (1, [pose(((3, 0), (-2, 0), (3, 0), (-2, 0)), 5, 4, 6, RAISED)]),
        "leap": (1, [pose(((-6, 1), (7, 3), (-6, 2), (7, 4)), 0, 12, 0, FLUNG, is_roaring=True)]),
        "winded": (0.3, slumped),
        "paw": (0.13, [pose(((-2, 0), foot, (-2, 0), (1, 0)), 1, -6, -12)
                       for foot in ((5, 4), (-5, 1))]),
        "charge": (0.07, [pose(gait(n, 2), n % 2, -3, -14) for n in range(4)]),
        "crash": (0.3, slumped),
        "shake": (0.08, [pose(nod=nod, eye=WINCE) for nod in (-6, 6)]),
        "hurt": (1, [pose(SPLAYED, 5, 3, 16, RAISED, WINCE, is_roaring=True)]),
    }
