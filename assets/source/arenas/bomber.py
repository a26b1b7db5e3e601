"""The bomber sheet: the hero as the arena shows it, from above and in front, and its bomb."""

from arenas import bombs
from drawing.canvas import Canvas, art, strip
from drawing.sheet import Sheet
from entities import hero
from entities.hero_parts import FLAT, HEEL, OPEN, TOE, shaded

BARE = strip("""
    .ZZ........ZY.  .ZZ...WW...ZY.  .ZZ...........
    .ZDY.ZZZZ.YDY.  .ZZY..Wf..ZYY.  .ZDY.ZZZ.....W
    .YDYZZZZZZYDX.  .YYYKKffKKYYX.  .YDYZZZZZY..WW
    ..YZZZZYYYYX..  ..YZZZZZZYYX..  ..YZZZZYYYY.Wf
    .YZZYYYYYYYYY.  .YZZZZZYYYYYY.  .YZZYYYYYYYKWf
    .YZYYYYYYYYYY.  .YZZZYYYYYYYY.  .YZYYYYYYYKWWf
    YYYYYYYYYYYYYX  YYZYYYYYYYYYYX  YYYYYYYYYYKWfe
    YYYYYYYYYYYYYX  YYYYYYYYYYYYYX  YYYYYYYYYYZZZY
    YYYYYYYYYYYYYX  YYYYYYYYYYYYYX  YYYYYYYYYZZZZZ
    XYYZZZZZZZZYYX  XYYYYYYYYYYYXX  XYYYYYYYZZZZXZ
    XYZZXZZZZXZZYX  XYYYYYYYYYYYXX  XXYYYZYKZZZZZZ
    XXZKZZZZZZKZXX  XXYYYYYYYYYXXX  XXYYYYYYKKYYY.
    .XXZKKKKKKZXX.  .XXXYYYYYYXXX.  .XXXYYYYYXX...
    ...XXYYYYXX...  ...XXXXXXXX...  ...XXXXXXX....
""")
FRONT, BACK, SIDE = (body.outlined().with_head(x, 4) for body, x in zip(BARE, (8, 8, 7)))

HORN = art("""
    ...K..
    ..KWK.
    .KWWK.
    .KWfK.
    KWWffK
    KWffeK
""")

# The eye on the left of the picture. The other is its mirror image.
AWAKE, BLINK, GLAD, STARING, OUT = strip("""
    .WW.  ....  ....  .WW.  ....
    WKK.  ....  .K..  WWWW  W.W.
    WKK.  KKK.  K.K.  WKWW  .W..
    .WW.  ....  ....  .WW.  W.W.
""")

MOUTH = art("""
    KKKKKK
    KrrrrK
    .KDDK.
""")

TAIL = art("""
    .XX.
    XZZX
    KZYK
    KYXK
    .KK.
""")

HOOF = art("""
    Wf
    YY
    YX
""").outlined()

# A boot from the front, from behind, and with its sole turned to the viewer.
TOECAP, COUNTER, SOLE = (boot.outlined() for boot in strip("""
    .Wff.  .Wff.  .ddd.
    deedc  .cdc.  ffffe
    ddddc  cdccb  feeee
    ffffe  ffffe  .ffe.
"""))

# The player's colour shows through the soot, so that it is clear who died.
HEAPS = [heap.outlined() for heap in strip("""
    ................  ................
    .......Wf.......  ................
    XY...33Wf32...YX  ................
    .XX333WWfe222XX.  .......Wf.......
    ..3W3W2222W2W2..  .......Wf.......
    .332W222222W221.  .XY..3WWfe2..YX.
    .32W2W3333W2W21.  ..X3332222222X..
    X22223133132221X  .33222YX2222X21.
    .XX1122222211XX.  2221X1122111X111
""")]

SMOKE = strip("""
    ..............  ..44......4...  .44.......44..  .4.........4..  ..............
    ..............  .4554....454..  4554..4...4...  ......44......  .......4......
    ..............  ..44......4...  .44..454......  .....4554.....  ..............
    ..............  ..............  ......4.......  ......44......  .....44.......
""")

STAR = art("""
    .v.
    vWv
    .v.
""")

# The frames of a ghost's swaying tail, which replaces the boots.
WISPS = strip("""
    .XYYYYYYYYYYX.  .XYYYYYYYYYYX.  .XYYYYYYYYYYX.
    ..YZZZZZZZZY..  ..YZZZZZZZZY..  ..YZZZZZZZZY..
    ...ZZqqqqZ....  ...ZZqqqqZZ...  ....ZqqqqZZ...
    .qqqqqqq......  .....qqqq.....  ......qqqqqqq.
    ..............  ......qq......  ..............
""")

WINGS = [wing.outlined() for wing in strip("""
    W..  ...  ...
    WW.  WWW  ...
    WWq  WWq  .WW
    .qq  .q.  WWq
    ...  ...  Wq.
""")]


def face(eye, shout=False, body=FRONT):
    out = body.copy().paste(HORN, 5, 4).paste(eye, 2, 5).paste(eye.mirrored(), 10, 5)
    return out.paste(MOUTH, 5, 12) if shout else out


def down(head, y=1, left=(TOECAP, 14), right=(TOECAP, 14), x=2):
    """`left` and `right` are (boot, y). A sole is kicked out in front of the body."""
    boots = (*left, 3), (*right, 10)
    out = Canvas(20, 20)
    for boot, top, at in boots:
        out.paste(boot, at, top)
    out.paste(head, x, y)
    for boot, top, at in boots:
        if boot is SOLE:
            out.paste(boot, at, top)
    return out


def up(y=1, left=(COUNTER, 14), right=(COUNTER, 14), wag=0):
    return down(BACK, y, left, right).paste(TAIL, 8 + wag, 10 + y)


def right(y=1, far=(FLAT, 9, 14), near=(FLAT, 3, 14)):
    out = Canvas(20, 20).paste(shaded(far[0]).outlined(), *far[1:])
    out.paste(TAIL.rotated(), 0, 9 + y).paste(SIDE.copy().paste(OPEN, 6, 5), 2, y)
    return out.paste(near[0].outlined(), *near[1:])


def facings(sheet):
    sheet.animation("idle-down", 0.16, [
        down(face(AWAKE), 0), down(face(AWAKE)), down(face(BLINK)),
    ], order=[1, 1, 1, 2, 2, 2] * 2 + [1, 1, 1, 2, 3, 2])
    sheet.animation("idle-up", 0.48, [up(0), up(1)])
    sheet.animation("walk-down", 4, [
        down(face(AWAKE), 1, (SOLE, 14), (TOECAP, 12), 1), down(face(AWAKE), 0),
        down(face(AWAKE), 1, (TOECAP, 12), (SOLE, 14), 3), down(face(AWAKE), 0),
    ])
    sheet.animation("walk-up", 4, [
        up(1, (SOLE, 14), (COUNTER, 12), 1), up(0), up(1, (COUNTER, 12), (SOLE, 14), -1), up(0),
    ])
    idle = [right(0), right(1)]
    walk = [
        right(1, (TOE, 2, 13), (HEEL, 10, 13)), right(0, (FLAT, 4, 13), (FLAT, 6, 14)),
        right(1, (HEEL, 10, 13), (TOE, 2, 13)), right(0, (FLAT, 7, 14), (FLAT, 4, 13)),
    ]
    for name, frame_len, frames in (("idle", 0.48, idle), ("walk", 4, walk)):
        sheet.animation(f"{name}-right", frame_len, frames)
        sheet.animation(f"{name}-left", frame_len, [frame.mirrored() for frame in frames])


def dead():
    sooty = FRONT.recoloured("XYZD", "123X")
    for x, y, w in ((2, 1, 3), (11, 1, 3), (1, 10, 2), (13, 10, 2), (2, 12, 2), (12, 12, 2)):
        sooty.paste(FRONT.crop(x, y, w, 2), x, y)
    boot = TOECAP.recoloured("Wfedc", "edcba")
    boots = (boot, 14), (boot, 14)
    frames = [
        down(face(STARING, True, sooty), 0, *boots),
        down(face(STARING, False, sooty), 2, *boots, x=1).paste(STAR, 16, 1),
        down(face(OUT, True, sooty), 4, *boots, x=3).paste(STAR, 0, 3),
        *(Canvas(20, 20).paste(heap, 1, 8).with_head(10, y) for heap, y in zip(HEAPS, (12, 16))),
    ]
    for frame in frames[2:]:
        frame.paste(SOLE, 0, 14).paste(SOLE, 13, 14)
    return [Canvas(20, 20).paste(smoke, 3, y).paste(frame)
            for frame, smoke, y in zip(frames, SMOKE, (0, 0, 0, 4, 6))]


def ghost(n):
    body = Canvas(14, 17).paste(BARE[0].crop(0, 0, 14, 12).recoloured("K", "Z"))
    body.paste(WISPS[n], 0, 12)
    head = face(AWAKE, body=body.outlined().with_head(8, 4)).rect(7, 12, 2, 2, "K")
    wing = WINGS[n]
    out = Canvas(20, 20).paste(head, 2, n % 2).paste(wing, 0, 9).paste(wing.mirrored(), 15, 9)
    return out.recoloured("K", "l")


def cheer(y, left, right, hooves, shout=True):
    out = down(face(GLAD, shout), y, left, right)
    return out.paste(HOOF, 0, hooves[0]).paste(HOOF, 16, hooves[1])


def build():
    sheet = Sheet("bomber", 160)
    facings(sheet)
    sheet.animation("dead", 0.2, dead())
    sheet.animation("ghost", 0.16, [ghost(n) for n in range(3)], order=[1, 2, 3, 2])
    sheet.animation("finished", 0.14, [
        cheer(2, (TOECAP, 14), (TOECAP, 14), (10, 10), shout=False),
        cheer(0, (SOLE, 13), (TOECAP, 14), (4, 8)),
        cheer(0, (TOECAP, 14), (SOLE, 13), (8, 4)),
    ], order=[1, 2, 2, 1, 3, 3])
    bombs.add(sheet)
    sheet.recolor = hero.RECOLOR
    return sheet
