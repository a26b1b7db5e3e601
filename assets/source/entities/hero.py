"""The hero, a rhino calf in big boots, posed from a body, a face and two boots."""

from drawing.canvas import Canvas, art, strip
from drawing.palette import HEX, KEYS
from drawing.sheet import Sheet
from entities import hero_grown
from entities.hero_parts import (
    BOOT_BACK, CROSSED, DIZZY, FIERCE, FLAT, HAND, HAPPY, HEEL, OPEN, SHOUT, SHUT, TOE, WIDE,
    shaded, squashed,
)

# A colour's number is in the protocol, so new ones go at the end. Colours whose hues look alike to a
# colour-blind player differ in lightness, and the last four have a muzzle of another colour.
RAMPS = (
    "b8394f f2614f ffa183",  # red
    "2f4fb5 4485f0 93c8ff",  # blue
    "e0a122 ffe21f fff7a8",  # yellow
    "531696 7f22c4 b772f2",  # violet
    "24946b 5cd191 b0f5be",  # green
    "9c4f96 c784bb fbb9de",  # pink
    "1aa5c9 2be6fb b0f9ff",  # cyan
    "cf6420 fba738 ffd07d",  # orange
    "b4b8d1 f5f5f5 ffffff",  # white
    "393e5c 555f80 939cb8",  # slate
    "7dbd5e bbf09b eeffd0",  # lime
    "5c1245 8c1753 d65a92",  # plum
    "6b3119 9c531d f5dcae",  # brown
    "1a575e 2b8585 d0ea78",  # teal
    "8570d6 b8a3ff fffcf2",  # lilac
    "202566 2b378c fbc04a",  # navy
)
RECOLOR = (
    ["#" + HEX[key] for key in KEYS],
    [["#" + colour for colour in ramp.split()] for ramp in RAMPS],
)

# The ear is up, swept back or lifted by a fall.
BODY, BODY_SWEPT, BODY_LIFTED = strip("""
    .ZZ............W  ...............W  ..ZZ...........W
    .ZDY.ZZZZ.....WW  .....ZZZZ.....WW  ..ZDKZZZZ.....WW
    .YDYZZZZZZY...Wf  ZZZYZZZZZZY...Wf  ..YDYZZZZZY...Wf
    ..YZZZYYYYYY.WWf  YDDYZZYYYYYY.WWf  ..YYZZYYYYYY.WWf
    ..YZYYYYYYYYKWfe  .YYYYYYYYYYYKWfe  ..YZYYYYYYYYKWfe
    .YYYYYYYYYYYZZZY  .XYYYYYYYYYYZZZY  .YYYYYYYYYYYZZZY
    .YYYYYYYYYYZZZZZ  .YYYYYYYYYYZZZZZ  .YYYYYYYYYYZZZZZ
    .XYYYYYYYYZZZZXZ  YXYYYYYYYYZZZZXZ  YXYYYYYYYYZZZZXZ
    YXYYYYZZYKZZZZZZ  .XYYYYZZYKZZZZZZ  .XYYYYZZYKZZZZZZ
    .XXYYYYYYYKKYYY.  .XXYYYYYYYKKYYY.  .XXYYYYYYYKKYYY.
    .XXYYYYYYYYYX...  .XXYYYYYYYYYX...  .XXYYYYYYYYYX...
    ..XXYYYYYYYXX...  ..XXYYYYYYYXX...  ..XXYYYYYYYXX...
    ...XXXXXXXXX....  ...XXXXXXXXX....  ...XXXXXXXXX....
""")

BACK = art("""
    ......W.....
    ZZ...WWf..ZY
    ZYY.ZZZZ.YYX
    .YZZZZZZYYX.
    .ZZZZYYYYYY.
    YZZYYYYYYYYX
    YZYYYYYYYYYX
    YYYYYYYYYYYX
    YYYYYYYYYYXX
    XYYYYZYYYYXX
    XXYYYYXYYXXX
    .XXYYXXYXXX.
    ..XXXXXXXX..
""").outlined().with_head(7, 5)


def pose(body, eye, at, far, near, shout=False, lean=0):
    """`at` places the body; `far` and `near` are (boot, x, y); `lean` drags the belly left."""
    body = body.outlined().paste(eye, 7, 4)
    if shout:
        body.paste(SHOUT, 10, 9)
    out = Canvas(20, 20).with_head(at[0] + 8, at[1] + 4)
    out.paste(shaded(far[0]).outlined(), *far[1:])
    for y in range(body.h):
        out.paste(body.crop(0, y, body.w, 1), at[0] - lean * max(0, y - 8) // 5, at[1] + y)
    return out.paste(near[0].outlined(), *near[1:])


def climb(step):
    """Seen from behind. A hand and the opposite boot are raised."""
    out = Canvas(20, 20).paste(HAND, 1, 2 + 4 * step).paste(HAND, 15, 6 - 4 * step)
    out.paste(BOOT_BACK, 4, 15 - 2 * step).paste(BOOT_BACK, 10, 13 + 2 * step)
    return out.paste(BACK, 3, 0).paste(BOOT_BACK, (10, 4)[step], 13)


def add_moves(sheet):
    """The poses for ladders, walls, slopes and combat."""
    sheet.animation("climb", 8, [climb(0), climb(1)])
    # The wall is on the right, and the hero looks away from it, to where a jump goes.
    cling = pose(BODY_LIFTED, FIERCE, (2, 0), (TOE, 4, 13), (TOE, 1, 11)).paste(HAND, 1, 4)
    sheet.frame("cling", cling.mirrored())
    sheet.frame("slide", pose(BODY_SWEPT, FIERCE, (0, 5), (HEEL, 12, 12), (HEEL, 9, 13), lean=-2))
    ball = pose(BODY_SWEPT, SHUT, (1, 2), (HEEL, 10, 11), (HEEL, 6, 12))
    sheet.animation("pound-spin", 0.05, [ball.rotated(n) for n in range(4)])
    sheet.frame("pound", pose(BODY_LIFTED, FIERCE, (0, 5), (HEEL, 12, 12), (HEEL, 7, 13), True))
    sheet.animation("stunned", 0.12, [
        pose(body, eye, (x, 3), (FLAT, 10, 14), (FLAT, 1, 14), True, lean)
        for body, eye, x, lean in zip((BODY_SWEPT, BODY), DIZZY, (0, 2), (-1, 2))
    ])
    low = squashed(BODY_SWEPT.outlined().paste(FIERCE, 7, 4), 2, 11, 12).with_head(8, 3)
    duck = Canvas(20, 20).paste(shaded(FLAT).outlined(), 11, 14).paste(low, 1, 7)
    sheet.frame("duck", duck.paste(FLAT.outlined(), 0, 14))


def build():
    sheet = Sheet("hero", 336)
    stand = (FLAT, 9, 14), (FLAT, 2, 14)
    sheet.animation("idle", 0.16, [
        pose(BODY, OPEN, (1, 1), *stand),
        pose(BODY, OPEN, (1, 2), *stand),
        pose(BODY, SHUT, (1, 2), *stand),
    ], order=[1, 1, 1, 2, 2, 2] * 2 + [1, 1, 1, 2, 3, 2])

    # Run cycle: strike, plant, push off, trail, swing, reach. The far boot is half a cycle behind.
    stride = [(HEEL, 10, 13), (FLAT, 7, 14), (TOE, 3, 13),
              (TOE, 1, 12), (FLAT, 3, 13), (HEEL, 9, 12)]
    bob = [(BODY, 1), (BODY_SWEPT, 2), (BODY_SWEPT, 0)]
    sheet.animation("run", 7, [
        pose(bob[n % 3][0], OPEN, (2, bob[n % 3][1]), stride[(n + 3) % 6], stride[n])
        for n in range(6)
    ])

    sheet.frame("skid", pose(BODY_LIFTED, FIERCE, (2, 2), (FLAT, 4, 14), (FLAT, 0, 14), lean=3))
    sheet.frame("jump", pose(BODY_SWEPT, OPEN, (1, 0), (HEEL, 10, 11), (TOE, 3, 13)))
    sheet.frame("fall", pose(BODY_LIFTED, WIDE, (1, 1), (FLAT, 10, 13), (FLAT, 2, 14), True))
    sheet.frame("dead", pose(BODY_SWEPT, CROSSED, (1, 2), (HEEL, 11, 13), (TOE, 0, 13), True))
    sheet.animation("finished", 0.14, [
        pose(BODY_SWEPT, HAPPY, (1, 3), *stand),
        pose(BODY, HAPPY, (1, 0), (HEEL, 11, 12), (FLAT, 3, 13), True),
        pose(BODY_LIFTED, HAPPY, (1, 0), (FLAT, 8, 13), (TOE, 1, 11), True),
    ], order=[1, 2, 2, 1, 3, 3])
    sheet.animation("swim", 0.13, [
        pose(BODY_SWEPT, OPEN, (2, 1), (TOE, 6, 13), (TOE, 0, 9)),
        pose(BODY_SWEPT, OPEN, (2, 1), (TOE, 3, 12), (TOE, 1, 11)),
        pose(BODY_LIFTED, OPEN, (2, 0), (TOE, 0, 9), (TOE, 5, 13)),
    ], order=[1, 2, 3, 2])
    add_moves(sheet)
    hero_grown.add(sheet)

    sheet.recolor = RECOLOR
    return sheet
