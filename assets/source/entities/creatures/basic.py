"""The enemies that need no warning, since they always do the same."""

from drawing.canvas import Canvas, art, bottom_centred, orb, strip


def walker(sheet):
    """A grumpy pill bug."""
    shell = art("""
        ....DDDAC....
        ..CADDCADCC..
        .CDADCCADCCB.
        .DACCCADCCCBB
        CCACCCACCCBBB
        CCACCBACCBBB.
        CBABBBABBBB..
        BBABBBABBBB..
        BBABBBABBBB..
        AAAAAAAAAAA..
    """).outlined()
    head = art("""
        .vvuuu.
        KKuuuuK
        uWKKuKW
        uWWKuKW
        tuuuuuu
        ttKKKKK
        .tWttW.
    """).outlined()
    feelers = strip("""
        .KK..KK  KK..KK.
        KvK.KvK  KvK.KvK
        .K...K.  .K...K.
        .K..K..  .K..K..
    """)
    foot = art("ut").outlined()
    steps = [(0, 0), (1, -1), (2, 0), (1, 0)]
    frames = []
    for n in range(4):
        frame = Canvas(18, 16)
        for leg, x in enumerate((1, 5, 9)):
            dx, dy = steps[(n + 2 * leg) % 4]
            frame.paste(foot, x + dx, 13 + dy)
        frame.paste(shell, 0, 2 - n % 2).paste(feelers[n // 2], 11, 2).paste(head, 9, 5)
        frames.append(frame)
    sheet.animation("walker-walk", 4, frames)
    sheet.frame("walker-dead", bottom_centred(art("""
        ....DDADDC......
        ..CADCACCBKvuuu.
        .CCACCACBBKKuuKK
        BBABBABBBAKuuuuu
        uAAuAAuAAAKtWtWt
    """).outlined(), 18, 16))


SPIRAL = art("""
    ............
    ............
    ....rrrr....
    ...r....r...
    ..r......r..
    ..r..rr..r..
    ..r.r....r..
    ..r.r...r...
    ..r..rrr....
    ...r........
    ....rr......
    ......rrr...
""")


def snail(sheet):
    """Its shell is round, so that it can roll."""
    def shell(quarters):
        return orb(12, 12, "stuv").paste(SPIRAL.rotated(quarters)).outlined()

    head = art("""
        WWW.WWW
        WKW.WKW
        WW5.WW5
        .j...j.
        .kj.kj.
        .kkkkk.
        .kkkkkk
        .kkKkkk
        .jkkKKK
        .jkkkj.
        jjkkj..
    """)
    frames = []
    for reach, lift in ((0, 0), (1, 0), (1, 1), (0, 1)):
        body = Canvas(18, 15).rect(3 - reach, 12, 12 + 2 * reach, 2, "k")
        body.rect(1 - reach, 14, 15 + reach, 1, "j").rect(2 - reach, 13, 2, 1, "k")
        for x in range(2 + reach + lift, 15, 3):
            body.set(x, 14, "i")
        body.paste(head, 11, 2 - reach)
        frames.append(body.outlined().paste(shell(0), 0, 1 - lift))
    sheet.animation("shell-walk", 3, frames)
    hidden = shell(0).paste(art("""
        ..KKKK.
        .KKKKKK
        KKWKWKK
        KKWKWK.
        KKKKK..
    """), 7, 8)
    sheet.frame("shell-hide", bottom_centred(hidden, 16, 14))
    sheet.animation("shell-slide", 0.05, [bottom_centred(shell(n), 16, 14) for n in range(4)])


def flyer(sheet):
    """A bumblebee, soft on top."""
    body = art("""
        ....vv22vvv....
        ..2vWv22vvvvv..
        .22vv22vKKvvvK.
        .2vvv22vWWKvKW.
        21vvu11vWWKvKWu
        11uuu11uWWWuWWu
        11uuu11uuuuuuuu
        .1ttu11uuuKKKt.
        ..1ttt11ttttt..
        ....tt11ttt....
    """).outlined()
    wings = strip("""
        ..WW...WW  .........  .........
        .WWWq.WWq  WWW...WW.  .........
        .WqqqKWqp  WWqqWKWqp  .........
        ..qqpKqp.  .qqqqpKp.  .WWWWWqW.
        ....pp...  ...ppp...  WWqqqqpp.
        .........  .........  .qppp....
    """)
    frames = []
    for n, wing in enumerate(wings):
        frame = Canvas(18, 18).paste(body, 1, 5).paste(wing.outlined(), 1, 0)
        for x in (6, 9, 12):
            frame.set(x - n % 2, 17, "K")
        frames.append(frame)
    sheet.animation("flyer", 0.05, frames, order=[1, 2, 3, 2])


def plant(sheet):
    """A one-eyed thistle with jaws and a crest of thorns."""
    heads = strip("""
        ..W...W...W...  ..............  ..............
        ..W5..W5..W5..  ..W...W...W...  ..............
        ..55CCCCCC55..  ..W5..W5..W5..  ..W...W...W...
        W.CDDCKKCCCCC.  ..55CCCCCC55..  ..W5..W5..W5..
        5CDCCvvKKCCCCB  W.CDDCKKCCCCC.  ..55CCCCCC55..
        .CCCCvKvBBBBBB  5CDCCvvKKCCCCB  W.CDDCKKCCCCC.
        .CCCBBBKWWKWWK  .CCCCvKvBBBBBB  5CDCCvvKKCCCCB
        WBCBBKKKWKKW..  .CCCBBBKWWKWWK  .CCCCvKvCCCCBB
        5BBBKrrrr.....  WBCBBKKKWKKW..  .CCCBBBBBBBBBB
        .BBBKrsss.....  5BBBKrssrKW..W  WBCBKKWWKWWKWW
        .ABBBKKrKW..W.  .ABBBKKKKWWKWW  5BBBBKKWWKWWKW
        ..ABBBBKWWKWW.  .AABBBBBBBBBBA  .AABBBBBBBBBBA
        ...AABBBBBBBA.  ..AAABBBBBAAA.  ..AAABBBBBAAA.
        .....AAAAAAA..  ....AAAAAA....  ....AAAAAA....
    """)
    stems = strip("""
        .....hh.......  .....hh.......
        .....ji.......  .....ji.......
        k...kji......k  ....kji.......
        jk...jih....kj  kk...jih....kk
        ijk...jik..kji  jjkk..jik.kkjj
        ijjk..ji..kjji  .ijjk.ji.kjji.
        .iijj.ji.jjii.  .hiijjjijjiih.
        ..hiijjijiih..  ...hijjijih...
        ....hhjihh....  .....hjih.....
    """)
    sheet.animation("plant", 0.1, [
        Canvas(14, 23).paste(stems[n // 2], 0, 14).paste(head).outlined().crop(0, 0, 16, 24)
        for n, head in enumerate(heads)
    ], order=[1, 1, 1, 2, 3, 3, 2])


def fish(sheet):
    """A spiny snapper with an underbite."""
    body = art("""
        ..v..v......
        ..uv.uv.....
        ..tCCCCCC...
        .CDDDCKKCC..
        CCCCCCWWKKC.
        CCCCCCWWKCCC
        BCBBCCCCCKKK
        BBBBBCCKKWKW
        .BBDDDDDDDDD
        ..BBDDDDDDC.
        ...ut.......
    """)
    tails = strip("""
        vv..  ....  ....
        uvv.  .vv.  ....
        .uuv  .uvv  vvuv
        .tuu  ..uu  .uuu
        tuut  .uut  .tut
        ....  .tt.  tut.
        ....  ....  tt..
    """)
    fin = art("vu\nu.")
    sheet.animation("fish", 0.11, [
        Canvas(16, 11).paste(tail, 0, 2).paste(body, 4, 0).paste(fin, 6 - n % 2, 6).outlined()
        for n, tail in enumerate(tails)
    ], order=[1, 2, 3, 2])


ALL = (walker, snail, flyer, plant, fish)
