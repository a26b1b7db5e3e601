"""The grown hero, plain and in the thrower's acorn cap and leaf cape."""

from functools import partial

from drawing.canvas import Canvas, art, strip
from entities.hero_parts import (
    BOOT_BACK, DIZZY, FIERCE, FLAT, HAND, HAPPY, HEEL, OPEN, SHOUT, SHUT, TOE, WIDE, shaded,
    squashed,
)

HEAD = art("""
    ..................W
    .................WW
    .....ZZZZZ.......WW
    ...ZZZZZZZZY....WWf
    ..YZZZYYYYYYY...WWf
    ..YZYYYYYYYYYW.WWff
    .YYYYYYYYYYYYWfKWfe
    .YYYYYYYYYYYYZZZZZY
    .YYYYYYYYYYYZZZZZZZ
    .XYYYYYYYYYZZZZZZXZ
    .XYYYYZZYYKZZZZZZZZ
    ..XXYYYYYYYKKZZZZY.
    ...XXXYYYYYYYKKYY..
    .....XXXXXXXXX.....
""")

UP, SWEPT, LIFTED = strip("""
    .ZZ..  .....  ..ZZ.
    .ZDZ.  .....  ..ZDY
    .YDY.  ZZZZ.  ..ZDY
    .YDYZ  YDDYZ  ..YDY
    ..YYZ  .YYYZ  ..YYZ
""")

TORSO = art("""
    ...XXXXXXX..
    ..XXXXXXXYY.
    .XYYYYYZZZZY
    .XYYYYZZZZZZ
    .XYYYYZZZZZZ
    YXYYYYZZZZZZ
    .XXYYYYZZZZY
    ..XXXYYYYYX.
    ..XXXXXXXX..
""")

CAP = art("""
    .......dc.....
    ...eeeddcdc...
    .eefededcdcbb.
    eededcdcdcbcbb
    dccbcbbbbbbbba
    cbbb..........
""").outlined()

# The cape hangs, or streams behind in two ripples.
CAPES = [cape.outlined() for cape in strip("""
    ......jj  ......jj  kk....jj
    .....jji  kk.kkjji  jjkkkjji
    ....jjii  jjkjjjii  .jjjjjii
    ...kjiih  .jjjiiih  jjiiiiih
    ...jjiih  jjiiihh.  .iihhh..
    ..kjiihh  .ihh....  ........
    ..jjiihh  ........  ........
    ..ji.ih.  ........  ........
""")]
COLLAR = art("""
    jjjjjjjjjj
    iiiijjvvi.
    ......uu..
""")

# Each arm's sprite, with its position on the torso.
DOWN, BACK, FORWARD, RAISED, OUT = (
    (arm.outlined(), x, y) for arm, (x, y) in zip(strip("""
        .ZY..  ..ZYY  ZY...  Wf...  .....
        ZYY..  .ZYYX  YYZZW  ZZY..  WZZYY
        ZYX..  ZZYX.  XYYYf  ZYY..  fYYYX
        YYY..  Wf...  .....  .YYY.  .....
        fWf..  .....  .....  ..YY.  .....
    """), ((3, 2), (1, 2), (7, 3), (-2, -1), (-2, 1)))
)

HEAD_BACK, TORSO_BACK, CAPE_BACK = (art(text).outlined() for text in ("""
    .......W......
    ZZ....WWf...ZY
    ZYY...WWf..YYX
    ZYY.ZZZZZY.YYX
    .YZZZZZZZYYYX.
    .ZZZZYYYYYYYY.
    YZZYYYYYYYYYYX
    YZYYYYYYYYYYYX
    YYYYYYYYYYYYYX
    YYYYYYYYYYYYXX
    XYYYYYYYYYYYXX
    .XXYYYYYYYXXX.
    ...XXXXXXXX...
""", """
    ..XXXXXXXX..
    .YXXXXXXXXX.
    YZYYYYYYYYYX
    YZYYYYYYYYYX
    YYYYYYYYYYYX
    YYYYYZYYYYXX
    XYYYYYXYYYXX
    .XYYYXXYYXX.
    ..XXXXXXXX..
""", """
    .jjjjjjjji.
    kjjjjhjjiih
    kjhjjhjihih
    jjjhjhihiih
    .jjjhhhiih.
    .jjiihiihh.
    ..iiihihh..
    ....ihh....
"""))


def face(ear, eye, shout, thrower):
    """The outlined head, with two rows of room above for the cap."""
    head = HEAD if thrower else HEAD.copy().paste(ear)
    out = Canvas(21, 18).paste(head.outlined(), 0, 2).with_head(8, 5 if thrower else 7)
    if thrower:
        out.paste(CAP, 0, 1).paste(SWEPT.crop(0, 2, 4, 3).outlined(), 0, 8)
    out.paste(eye, 8, 8)
    return out.paste(SHOUT, 11, 14) if shout else out


def pose(thrower, ear, eye, arm, far, near, drop=0, lean=0, hips=0, cape=0, shout=False):
    """`far` and `near` are (boot, x, y); `lean` moves the head and `hips` the torso."""
    out = Canvas(24, 30)
    x, y = 4 + hips, 15 + drop
    if thrower:
        out.paste(CAPES[cape], 0 if cape else -1, y + (0 if cape else 1))
    out.paste(shaded(far[0]).outlined(), *far[1:])
    out.paste(TORSO.outlined(), x, y).paste(near[0].outlined(), *near[1:])
    if thrower:
        out.paste(COLLAR, x + 3, y + 3)
    out.paste(arm[0], x + arm[1], y + arm[2])
    return out.paste(face(ear, eye, shout, thrower), 2 + lean, drop)


def crouch(thrower):
    """The head, squashed by two rows, sunk onto the boots."""
    head = squashed(face(SWEPT, FIERCE, False, thrower), 6, 12).with_head(8, 5 if thrower else 6)
    out = Canvas(24, 19).paste(shaded(FLAT).outlined(), 11, 13).paste(TORSO.outlined(), 1, 6)
    return out.paste(head, 3, 0).paste(FLAT.outlined(), 3, 13)


def climb(thrower, step):
    """Seen from behind. A hand and the opposite boot are raised."""
    out = Canvas(24, 30)
    for x, y in ((2, 9 + 5 * step), (18, 14 - 5 * step)):
        out.paste(HAND, x, y + 2).paste(HAND, x, y)
    out.paste(BOOT_BACK, (6, 12)[step], 25).paste(TORSO_BACK, 5, 15)
    out.paste(BOOT_BACK, (12, 6)[step], 22)
    if thrower:
        out.paste(CAPE_BACK, 5 + step, 15)
    out.paste(HEAD_BACK, 4, 2).with_head(12, 6 if thrower else 8)
    return out.paste(CAP.crop(0, 0, 16, 7), 4, 2) if thrower else out


def seated(thrower, ear, eye, hips, shout=False):
    """On its rump, with both boots out in front; `hips` moves the torso ahead of the head."""
    out = Canvas(24, 24)
    if thrower:
        out.paste(CAPES[2], -1, 12)
    out.paste(shaded(HEEL).outlined(), 16, 15).paste(TORSO.outlined(), 2 + hips, 13)
    out.paste(face(ear, eye, shout, thrower), 1 - hips // 3, hips // 3)
    return out.paste(HEEL.outlined(), 11 + hips, 17)


def add_moves(sheet, prefix, thrower):
    """The poses for ladders, walls, slopes and combat."""
    at = partial(pose, thrower)
    sheet.animation(f"{prefix}-climb", 8, [climb(thrower, 0), climb(thrower, 1)])
    cling = at(LIFTED, FIERCE, RAISED, (TOE, 6, 23), (TOE, 3, 21), lean=1, hips=1)
    sheet.frame(f"{prefix}-cling", cling.mirrored())
    sheet.frame(f"{prefix}-slide", seated(thrower, SWEPT, FIERCE, 3))
    ball = Canvas(24, 24).paste(shaded(HEEL).outlined(), 13, 14).paste(TORSO.outlined(), 2, 11)
    ball.paste(face(SWEPT, SHUT, False, thrower), 1, 0).paste(HEEL.outlined(), 8, 16)
    sheet.animation(f"{prefix}-pound-spin", 0.05, [ball.rotated(n) for n in range(4)])
    sheet.frame(f"{prefix}-pound", seated(thrower, LIFTED, FIERCE, 0, shout=True))
    sheet.animation(f"{prefix}-stunned", 0.12, [
        at(SWEPT, eye, arm, (FLAT, 13, 24), (FLAT, 4, 24), 2, lean, -lean, shout=True)
        for eye, arm, lean in zip(DIZZY, (DOWN, BACK), (-1, 1))
    ])


def add_form(sheet, prefix, thrower):
    at = partial(pose, thrower)
    stand = (FLAT, 12, 24), (FLAT, 5, 24)
    sheet.animation(f"{prefix}-idle", 0.16, [
        at(UP, OPEN, DOWN, *stand),
        at(UP, OPEN, DOWN, *stand, drop=1),
        at(UP, SHUT, DOWN, *stand, drop=1),
    ], order=[1, 1, 1, 2, 2, 2] * 2 + [1, 1, 1, 2, 3, 2])

    # The far boot is half a cycle behind, and the arm swings against the near one.
    stride = [(HEEL, 13, 23), (FLAT, 9, 24), (TOE, 4, 23),
              (TOE, 1, 21), (FLAT, 5, 23), (HEEL, 12, 22)]
    swing = BACK, BACK, DOWN, FORWARD, FORWARD, DOWN
    sheet.animation(f"{prefix}-run", 8, [
        at(SWEPT if n % 3 else UP, OPEN, swing[n], stride[(n + 3) % 6], stride[n],
           drop=(1, 2, 0)[n % 3], lean=1, cape=1 + n % 2)
        for n in range(6)
    ])

    sheet.frame(f"{prefix}-skid",
                at(LIFTED, FIERCE, FORWARD, (FLAT, 6, 24), (FLAT, 0, 24), drop=2, lean=1, hips=-2))
    sheet.frame(f"{prefix}-jump", at(SWEPT, OPEN, BACK, (HEEL, 14, 20), (TOE, 4, 23), cape=1))
    sheet.frame(f"{prefix}-fall",
                at(LIFTED, WIDE, OUT, (FLAT, 13, 23), (FLAT, 4, 24), cape=2, shout=True))
    sheet.animation(f"{prefix}-swim", 0.13, [
        at(SWEPT, OPEN, arm, far, near, drop=1, lean=1, hips=-1, cape=1 + (arm is DOWN))
        for arm, far, near in ((FORWARD, (TOE, 7, 23), (TOE, 0, 20)),
                               (DOWN, (TOE, 4, 23), (TOE, 2, 22)),
                               (OUT, (TOE, 0, 21), (TOE, 6, 23)))
    ], order=[1, 2, 3, 2])
    sheet.animation(f"{prefix}-finished", 0.14, [
        at(SWEPT, HAPPY, DOWN, *stand, drop=2),
        at(UP, HAPPY, RAISED, (HEEL, 14, 21), (FLAT, 5, 23), shout=True),
        at(LIFTED, HAPPY, FORWARD, (FLAT, 11, 23), (TOE, 2, 21), shout=True),
    ], order=[1, 2, 2, 1, 3, 3])
    sheet.frame(f"{prefix}-crouch", crouch(thrower))
    add_moves(sheet, prefix, thrower)


def add(sheet):
    add_form(sheet, "big", False)
    add_form(sheet, "thrower", True)
