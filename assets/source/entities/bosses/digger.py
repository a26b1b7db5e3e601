"""The digger: a huge mole in a miner's helmet, and the mound that he pushes up."""

from drawing.canvas import Canvas, noise
from entities.bosses.rig import (
    ANGRY, DIZZY, SHUT, WINCE, Point, Rig, Steps, darker, limb, oval, spikes,
)

FUR, SKIN, BELLY, BRASS, EARTH = "2345", ("r", "s", "Z", "f"), "cdef", "ctuv", "bcde"


def arm(rig: Rig, shoulder: Point, turn: float, is_far: bool) -> None:
    """It points forward, and is then turned."""
    arm = rig.joint((0, 0), turn, shoulder)
    arm.part(darker(FUR) if is_far else FUR, *limb((0, 0, 3.6), (7, 0, 3)), seam="2")
    for y in (-3, 0, 3):
        arm.part("445W" if is_far else "45WW", *limb((11, y, 1.4), (15, y * 1.3, 1.1),
                                                     (18, y * 1.3 - 1, 0.5)), depth=1)
    arm.part(darker(SKIN[1:]) if is_far else SKIN, oval(9.5, 0, 3, 4.6))


def helmet(rig: Rig, is_lit: bool) -> None:
    rig.part(BRASS, oval(1, 29, 9, 5.5)[:13], depth=2)
    rig.part(BRASS, *limb((-9, 28.5, 1), (11, 28.5, 1)), depth=1)
    rig.part("4qWW" if is_lit else "1234", oval(8, 32, 2.4, 2.8), depth=1)


def heap(rig: Rig, width: float, height: float, seed: int) -> None:
    """Earth, with clods that are thrown higher as it grows."""
    rig.part(EARTH, oval(0, 0, width, height * 0.6), oval(-1, 1, width * 0.62, height),
             depth=3, fur=2)
    for n in range(7):
        x = (n - 3) * width / 3.6 + 2 * noise(seed, n)
        y = height * (1 - abs(x) / width) * (0.3 + 1.5 * noise(n, seed, 1)) + 2
        rig.part(EARTH if n % 3 else "2345", oval(x, y, 1.8, 1.6), depth=1, seam="b")


def pose(arms: tuple[float, float] = (-50, -20), drop: float = 0, lean: float = 0,
         eye: Canvas = ANGRY, is_roaring: bool = False, kick: float = 0, tip: float = 0,
         earth: int = 0) -> Canvas:
    """`kick` turns the feet, and `tip` the helmet. `earth` is the seed of a heap to stand in."""
    rig = Rig()
    body = rig.joint((0, 15), lean, (0, -drop))
    feet = body if earth else rig
    arm(body, (7, 17), arms[1], is_far=True)
    body.part(SKIN, *limb((-11, 6, 1.6), (-16, 7, 1.2), (-17, 10, 0.8)), depth=1)
    feet.joint((5, 2), kick).part(darker(SKIN[1:]), oval(8, 1.8, 5, 2), depth=1)
    body.part(FUR, oval(-1, 12.5, 13, 11), oval(1, 22, 10.5, 9),
              *spikes([(-13, 12), (-12, 17), (-9, 22), (-8, 27)], (-3, 0)), depth=5, fur=2)
    body.part(BELLY, oval(3.5, 9.5, 7, 6.5), depth=3, fur=1, seam="2")
    feet.joint((-7, 2), kick).part(SKIN, oval(-4, 1.8, 5.5, 2.2), depth=1)
    if is_roaring:
        body.part("Krrs", oval(7.5, 16.5, 4.5, 4))
    body.part("45WW", [(7, 19), (11, 19), (11, 15), (7, 15)], depth=1)
    body.line("4", (9, 18), (9, 15.5))
    body.part(BELLY, *limb((6, 20.5, 2.8), (13, 21.5, 2.2)), seam="2")
    body.part(SKIN, oval(15, 22.5, 2.8, 2.6))
    body.stamp(eye, (2.5, 24.5))
    helmet(body.joint((-8, 28), tip), is_lit=eye is ANGRY)
    arm(body, (-6, 16), arms[0], is_far=False)
    if earth:
        heap(rig, 17, 7, earth)
    return rig.frame()


def mound(seed: int, is_rumbling: bool = False) -> Canvas:
    """His lamp shows just before he erupts."""
    rig = Rig()
    if is_rumbling:
        helmet(rig.joint((0, 30), 8 - 16 * (seed % 2), (0, -20 + seed % 2)), is_lit=True)
    heap(rig, *((19, 9) if is_rumbling else (13, 6)), seed)
    return rig.frame()


def steps() -> Steps:
    digging = [pose((-10, -20), drop, lean, earth=seed)
               for seed, (drop, lean) in enumerate(((2, -45), (5, -110), (14, -165)), 1)]
    mounds = [mound(seed) for seed in (1, 2, 3)]
    return {
        "sleep": (0.8, [pose((-60, -50), drop, 0, SHUT, kick=50, tip=-10) for drop in (2, 3)]),
        "roar": (1, [pose((140, 45), lean=6, is_roaring=True)]),
        "dig": (0.16, [*digging, mounds[0]]),
        "tunnel": (0.09, mounds),
        "rumble": (0.06, [mound(seed, is_rumbling=True) for seed in (4, 5)]),
        "erupt": (0.1, [pose(arms, lean=4, is_roaring=True, kick=-25)
                        for arms in ((115, 70), (130, 55))]),
        "dazzled": (0.3, [pose((-130, -45), 3, lean, DIZZY, kick=60, tip=14) for lean in (9, 2)]),
        "hurt": (1, [pose((170, 10), 4, 10, WINCE, is_roaring=True, kick=60, tip=35)]),
    }
