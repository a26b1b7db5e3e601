"""The arena's wandering monsters."""

from drawing.canvas import Canvas, art, bottom_centred, strip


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
    sheet.animation("slime-dead", 0.15, [bottom_centred(splat.outlined()) for splat in strip("""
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
    """A striped scuttler with a glare and pincers."""
    shell = art("""
        ...vv1u..
        ..vWv1uu.
        .1vv1vuu1
        v1vv1uuu1
        u1uu1uut1
        u1uu1utt1
        t1tt1ttt1
        .1tt1ttt.
    """).outlined()
    head = art("""
        .sssss.
        sKKsssK
        sWWKsKW
        sWWKsKW
        rssssss
        .rrrrr.
    """).outlined()
    pincers = [pair.outlined() for pair in strip("""
        Wf...Wf  .Wf.Wf.
        W.....W  .W...W.
        Wf...Wf  ..W.W..
    """)]
    feelers = strip("""
        KK....KK  .K.....K
        ..K..K..  ..K...K.
        ..K..K..  ..K..K..
    """)
    legs = strip("""
        .KK.KK..  ..KK.KK.
        KK..KK..  ..KK..KK
        K..KK...  ...KK..K
    """)
    frames = [
        Canvas(16, 16).paste(legs[n], 0, 12).paste(shell, 0, 3 - n).paste(feelers[n], 7, 2)
        .paste(head, 7, 4).paste(pincers[n], 7, 11)
        for n in range(2)
    ]
    sheet.animation("beetle-walk", 4, frames)
    struck = frames[0].recoloured("vutsr", "WWfWf")
    on_its_back = Canvas(16, 16).paste(legs[1].flipped(), 2, 6)
    on_its_back.paste(head.flipped(), 7, 8).paste(shell.crop(0, 0, 11, 7).flipped(), 1, 9)
    crumbs = Canvas(16, 16)
    for x, y, crumb in ((1, 9, "u3\n32"), (11, 8, "Wf"), (5, 12, "3u2\n221"), (11, 12, "3s")):
        crumbs.paste(art(crumb).outlined(), x, y)
    sheet.animation("beetle-dead", 0.15, [struck, on_its_back, crumbs])


ALL = (slime, beetle)
