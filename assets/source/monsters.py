"""The arena's wandering monsters."""

from canvas import Canvas, art, standing, strip


def slime(sheet):
    """A one-eyed heap of ooze, with fangs and green blisters."""
    bodies = strip("""
        ..............  ..............  ......kj......
        ..............  ..............  ..k...jCC.....
        ..............  ...kj.........  ....CDDCCB....
        ..............  ...jCCCCC..k..  ...CDCCCCCB...
        ..kj.CCCC..kj.  ..CDDCCCCCB...  ..CDCCCCCCBB..
        ..jCDDCCCCBj..  ..CDCCCCCCBB..  ..CCCCCCCCBB..
        .CDDCCCCCCCBB.  .CCCCCCCCCCBB.  ..CCCCCCCCBB..
        .CCCCCCCCCCBB.  .CCCCCCCCCCBB.  ..BCCCCCCCBB..
        CkjCCCCCCCBBBB  .kjCCCCCCCBBB.  .kjCCCCCCBBB..
        BjiBCCCCCBBBBB  .jiBCCCCCBBBB.  .jiBCCCCBBBBB.
        BBBBBBBBBBBBBA  .BBBBBBBBBBBA.  .BBBBBBBBBBBA.
        BBBBBBBBBBBBBA  BBBBBBBBBBBBBA  .BBBBBBBBBBBA.
        ABBBBBBBBBBBAA  ABBBBBBBBBBBAA  .ABBBBBBBBBAA.
        AAA.AAAAAA.AAA  .AAAA.AAAA.AA.  AA.AAAAA.AAAA.
    """)
    eye = art("""
        KK....KK
        .KKKKKK.
        .KvvKvK.
        ..vvKv..
    """)
    jaws = art("""
        .KKKKKKK.
        KWKWKWKWK
        KKrrrrrKK
    """)
    sheet.animation("slime-walk", 4, [
        body.outlined().paste(eye, 5, y).paste(jaws, 4, low)
        for body, y, low in zip(bodies, (6, 5, 4), (11, 10, 9))
    ], order=[1, 2, 3, 2])
    sheet.animation("slime-dead", 0.15, [standing(splat.outlined()) for splat in strip("""
        ..............  .kj........CB.  ..............
        ..............  .j....DC...B..  ..............
        .....CCCC.....  ......CB......  ..............
        ..kCDDCCCCBk..  CB..........kj  ..............
        .CDDCKCKCCCBB.  ..............  ..............
        .CCCCCKCCCCBB.  ..............  ..............
        CkjCCKCKCCBBBB  ....CDDCCB....  .C..........j.
        BjiBCCCCCBBBBB  ..CDCCvKvCBB..  ..............
        BBBBKWKKWKBBBA  CkjCCCCCBBBBBA  ...CDkCCBBB...
        AAA.AAAAAA.AAA  .AAABBWBBWAAA.  B.AABBBBBAAA.A
    """)])


def beetle(sheet):
    """A striped scuttler with pincers, seen from above."""
    shell = art("""
        ..vvKvv...
        .vWvKvvKs.
        vvvKuuKsss
        uuuKuuKsss
        KKKKKKKsss
        uuuKuuKssr
        tuuKttKsrr
        .tttKttKr.
        ..ttKtt...
    """).swapped("vut", "zyx")
    head = art("""
        KKs.
        vvK.
        svs.
        sss.
        svr.
        vvK.
        KKr.
    """)
    pincers = strip("""
        .WWW.  .....
        WW.fW  WWWf.
        f....  f..WW
        .....  ....f
    """)
    legs = strip("""
        K...K...K.  ..K..K...K
        .K..K..K..  ..K...K.K.
        .K..K..K..  ..K...K.K.
    """)
    frames = []
    for n in range(2):
        body = Canvas(14, 9).paste(shell).paste(head, 7, 1)
        body.paste(pincers[n], 9, 0).paste(pincers[n].flipped(), 9, 5)
        frame = Canvas(16, 16).paste(legs[n], 1, 1).paste(legs[1 - n].flipped(), 1, 13)
        frames.append(frame.paste(body.outlined(), 0, 3))
    sheet.animation("beetle-walk", 4, frames)
    charred = frames[0].swapped("zyxsrv", "43221W")
    parts = Canvas(16, 16)
    for x, y, dx, dy in ((0, 3, 0, -2), (0, 9, 0, 2), (8, 3, 1, -1), (8, 9, 1, 1)):
        parts.paste(charred.crop(x + 1, y + (y < 8), 6, 4).outlined(), x + dx - 1, y + dy)
    crumbs = Canvas(16, 16)
    for x, y, crumb in ((1, 2, "y3\n32"), (11, 3, "Wf"), (2, 11, "32"), (10, 11, "3x\n22")):
        crumbs.paste(art(crumb).outlined(), x, y)
    sheet.animation("beetle-dead", 0.15, [charred, parts, crumbs])


ALL = (slime, beetle)
