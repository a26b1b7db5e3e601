"""The creatures that hang or float."""

import math

from drawing.canvas import Canvas, art, centred, orb, strip
from drawing.palette import alpha
from drawing.sheet import Sheet
from entities.creatures.ground import ALARM


def bat(sheet: Sheet) -> None:
    hanging = art("""
        ...u..u...
        .CBBAABBC.
        CCBBABBBBA
        CBBBBABBBA
        BCBBAABBAA
        .BCDDDCCA.
        ..vKDCvK..
        ..CCCCCC..
        .DC.BB.CD.
        .C......C.
    """)
    body = art("""
        C....C
        CD..DC
        CCCCCB
        vKCvKB
        CCCCBB
        BWKWBB
        .BBBA.
        .u..u.
    """)
    wings = strip("""
        CC.....  .......  .......
        BCCC...  .......  .......
        BBBCC..  ..CCC..  .......
        BABBCC.  .CBBCCC  .....CC
        .ABABBC  CBABBBB  ...CCBB
        .A.ABAB  BABABAB  ..CBBAB
        .....A.  A..A..A  .CBABA.
        .......  .......  .BAB...
        .......  .......  .B.A...
    """)
    # Violet alone is the blue of the cave to a colour-blind player.
    hanging, body, *wings = (
        part.recoloured("ABCD", "BCDf") for part in (hanging, body, *wings))

    def flying(wing: Canvas) -> Canvas:
        return Canvas(20, 10).paste(wing).paste(wing.mirrored(), 13).paste(body, 7, 1).outlined()

    asleep = hanging.outlined().crop(0, 1, 10, 11)
    sheet.frame("bat-idle", asleep)
    sheet.frame("bat-rest", asleep)
    sheet.animation("bat", 0.07, [flying(wing) for wing in wings], order=[1, 2, 3, 2])
    sheet.animation("bat-warn", 0.05, [
        Canvas(28, 12).paste(flying(wings[n]).flipped().recoloured("v", "s"), 3, 0)
        .paste(ALARM, 25, 4) for n in range(2)])
    sheet.frame("bat-attack", flying(wings[0]).recoloured("v", "s"))
    sheet.frame("swoop-mark", art("""
        vv...vv
        v.....v
        .......
        ...v...
        .......
        v.....v
        vv...vv
    """).outlined())


def spider(sheet: Sheet) -> None:
    body = orb(10, 9, "rstu").paste(art("f..f\n.ff.\nf..f"), 3, 2)
    face = art("""
        .333332.
        3WW33WW2
        3WK33KW2
        .233322.
        .W....W.
    """)
    legs = strip("""
        .44..  .....  4....
        4..4.  .444.  .4...
        4...4  4...4  ..444
        ..444  ..444  44...
        .4...  44...  ..444
        4..44  ...44  .....
        ..4..  .44..  44444
        ..4..  4....  .....
    """)

    def pose(leg: Canvas, eyes: str = "W") -> Canvas:
        frame = Canvas(18, 13).paste(leg, 0, 3).paste(leg.mirrored(), 13, 3).paste(body, 4, 0)
        return frame.paste(face.recoloured("W", eyes), 5, 8).outlined().crop(0, 1, 20, 14)

    sheet.animation("spider", 0.4, [pose(legs[0]), pose(legs[1])])
    sheet.animation("spider-warn", 0.05, [
        Canvas(28, 14).paste(pose(legs[2 - n], "v"), 3 + n, 0).paste(ALARM, 25, 5)
        for n in range(2)])
    sheet.frame("spider-fall", pose(legs[2], "v"))
    sheet.alias("spider-return", 0.08, ["spider-1", "spider-2"])
    thread = Canvas(3, 16, alpha("K", 90)).rect(1, 0, 1, 16, "5")
    sheet.frame("spider-thread", thread.rect(1, 2, 1, 3, "W").rect(1, 10, 1, 2, "W"))
    sheet.frame("spider-mount", art("""
        W5555W5555W
        .5...5...5.
        ..555W555..
        ....555....
    """))


def puffer(sheet: Sheet) -> None:
    """It is soft and yellow while it is safe, and red with white spines while it is not."""
    faces = strip("""
        .WW...WW.  .WW...WW.  KK.....KK
        WWKK.KKWW  WWWW.WWWW  WKKK.KKKW
        WWKK.KKWW  WKWW.WKWW  WWKW.WKWW
        .WW...WW.  .WW...WW.  .WW...WW.
        s..K.K..s  ss.....ss  .........
        ....K....  ss.KKK.ss  ...KKK...
        .........  .........  ..K...K..
    """)
    fins = strip("""
        zz.  ...
        yzz  zzz
        .yy  yyy
        ...  yy.
    """)

    def ball(size: tuple[int, int], ramp: str, face: int, fin: int, spine: float) -> Canvas:
        (w, h), frame = size, Canvas(28, 25)
        left, top, middle = 14 - w // 2, 23 - h, (13.5, 22.5 - h / 2)
        for n in range(12 if spine else 0):
            x, y = math.cos(n * math.pi / 6), math.sin(n * math.pi / 6)
            frame.line([(round(middle[0] + x * (w / 2 + it)), round(middle[1] + y * (h / 2 + it)))
                        for it in (-1, spine - 0.5)], "W")
        if spine < 2:
            frame.paste(fins[fin], left - 2, top + h // 2 - 1)
            frame.paste(fins[fin].mirrored(), left + w - 1, top + h // 2 - 1)
        frame.paste(orb(w, h, ramp), left, top).paste(faces[face], 9, top + h // 2 - 3)
        return frame.outlined()

    sheet.animation("puffer", 0.25, [
        ball((22, 17 - n), "tuvW", 0, n, 0).crop(0, 5, 30, 20) for n in range(2)])
    sheet.animation("puffer-warn", 0.06, [
        ball((22, 18), ramp, 1, n, 1).crop(0, 3, 30, 23)
        for n, ramp in enumerate(("tuvW", "stuv"))])
    sheet.animation("puffer-attack", 0.1, [ball((20, 18), "rsst", 2, 0, 3 + n) for n in range(2)])


def wisp(sheet: Sheet) -> None:
    """It is see-through while it is harmless."""
    flames = strip("""
        .....z......  .......z....
        ....zz...z..  ..z...zz....
        ...zzz......  .....zzz....
        ...zzzz.zz..  ..z.zzzzz...
        ..zzqqzzzz..  ..zzzqqzzz..
        .zzqqqqzzzy.  .zzzqqqqzzy.
        .zqqWWqqqzy.  .zqqWWqqqzy.
        zzqWWWWWqzyy  zzqWWWWWqzyy
        zzqWWWWWqzyy  zzqWWWWWqzyy
        zzqWWWWqqzyx  zzqWWWWqqzyx
        .zzqqqqqzyy.  .zzqqqqqzyy.
        .yzzzzzzyyx.  .yzzzzzzyyx.
        ...yyyyyx...  ...yyyyyx...
    """)
    shut, wide, fierce = strip("""
        ......  KK..KK  K....K
        KK..KK  KK..KK  KK..KK
        ......  ......  ......
        ......  ..KK..  .KKKK.
    """)

    def lit(flame: Canvas, eyes: Canvas) -> Canvas:
        return flame.copy().paste(eyes, 3, 7).outlined()

    def hot(frame: Canvas) -> Canvas:
        return frame.recoloured("xyzq", "ABCD")

    sheet.animation("wisp", 0.2, [
        lit(flame, shut).mapped(lambda colour: alpha(colour, 150)) for flame in flames])
    sheet.animation("wisp-warn", 0.07, [
        Canvas(20, 15).paste(frame, 3, 0).paste(ALARM, 17, 0)
        for frame in (lit(flames[0], wide), hot(lit(flames[1], wide)))])
    sheet.animation("wisp-attack", 0.06, [
        centred(hot(lit(flame, fierce)), 14, 15) for flame in flames])


ALL = (bat, spider, puffer, wisp)
