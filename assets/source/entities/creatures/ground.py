"""The creatures that walk, leap or dig. Each warns with a pose of its own before it hurts."""

from drawing.canvas import Canvas, art, bottom_centred, orb, strip
from drawing.palette import alpha
from drawing.sheet import Sheet

ALARM = art("v\nv\nu\n.\nv").outlined()
DAZE = art(".v.\nvWv\n.v.")


def frog(sheet: Sheet) -> None:
    """An orange tree frog, which no leaf hides."""
    sitting = art("""
        ......uu..uu..
        .....uWWuuWWu.
        .....uWKuuWKu.
        ...uuuWKuuWKt.
        ..uvuuuuuuuuut
        .uurutuuuuuuut
        .uuuuttKKKKKKt
        turuuutffffff.
        ttuutrtffffe..
        tsttttsefet...
        .sstts.ut.ut..
        uuutss.uuuuuu.
    """)
    throat = art(".fff.\nfWffe\n.eee.")
    crouching = art("""
        .......KK..KK..
        ......uuKuuKu..
        .uuu..uWKuuWKu.
        uvuuuuuuuuuuuut
        uruutuuKKKKKKKt
        tuuurtffWfffffe
        tsttttfffffffee
        uuutss.uueeuuu.
    """)
    leaping = art("""
        .......uu..uu..
        ......uWWuuWWu.
        ......uWKuuWKu.
        .....uuuuuuuuut
        ....uvuuuKKKKKt
        ...uuruutKsssK.
        ...uuuutfffff..
        ..turutffffutuu
        ..tuuttffe..uu.
        .ttttsefe......
        .tts.tts.......
        tts..ts........
        ts..tts........
        uu..uu.........
        u.u.u.u........
    """)
    sheet.animation("frog", 0.3, [
        sitting.outlined(), sitting.copy().paste(throat, 8, 7).outlined()])
    sheet.animation("frog-warn", 0.05, [
        Canvas(18, 18).paste(crouching.outlined(), n, 8).paste(ALARM, 9, 0) for n in range(2)])
    sheet.frame("frog-attack", leaping.outlined())


def hedgehog(sheet: Sheet) -> None:
    """White tips mark what cannot be stomped, as on every creature."""
    body = art("""
        ....W..W........
        .W..5b.5..W.....
        .5b.bcbcb.5.....
        ..bcbabcabc.....
        W5bacbacbabe....
        .abcabcabbfff...
        ..bacbabbffKKf..
        W5abcabcbffWKffK
        .aababbabeffffeK
        ..aabaaaeeDfee..
        ...aaaaeeeee....
    """).outlined()
    foot = art("ed").outlined()
    sheet.animation("hedgehog-walk", 3, [
        Canvas(18, 15).paste(foot, 4 + n, 12).paste(foot, 9 - n, 12).paste(body, 0, 1 - abs(n))
        for n in (0, 1, -1)], order=[1, 2, 1, 3])
    upturned = strip("""
        ...ed...ed......  ....ed.ed.......
        ...ed...ed......  ....ed.ed.......
        ..efffffffe.....  ..efffffffe.....
        .effWffDffffee..  .effWffDffffee..
        .efffffffefKfKfK  .efffffffefKfKfK
        abeeffffeeffKffK  abeeffffeeffKffK
        .abbeeeebbfKfK..  .abbeeeebbfKfK..
        5bacbabcabbee...  5bacbabcabbee...
        .abcabcabca5....  .abcabcabca5....
        5..ab.ab.5......  5..ab.ab.5......
    """)
    frames = [frame.outlined() for frame in upturned]
    sheet.animation("hedgehog-stunned", 0.25, frames)
    sheet.animation("hedgehog-warn", 0.05, [
        Canvas(20, 19).paste(frame, 2 * n, 7 - n).paste(ALARM, 14, 0)
        for n, frame in enumerate(frames)])


def boar(sheet: Sheet) -> None:
    back = art("""
        .......a.a.a......
        .....aabababa.....
        ...abbcbcbcbba....
        ..bccddccccccbb...
        .bccddccccccccbb..
        bbcccccccccccccb..
        abcccccccccccbbb..
        .bbccccccccbbbbb..
        .bbbcbbbcbbbbbba..
        .abbbbbbbbbbbbaa..
        ..aabbbbbbbbaaa...
        ...aaaaaaaaaaa....
    """).outlined()
    head = art("""
        bb.........
        bDb........
        bDccc......
        .cccccc....
        ccKKKccc...
        ccWWKcccDDD
        cccccWccDrD
        bcccbWccDDC
        bbccbWWbCC.
        .bbbKK5Kb..
        ..abbbbba..
    """)
    angry = head.copy().paste(art("sv"), 2, 5).outlined()
    dazed = head.copy().paste(art("KcK\ncKc\nKcK"), 2, 4).outlined()
    leg = art("bb\nba\n54").outlined()

    def pose(face: Canvas, legs: tuple[int, int], nod: int = 0, bob: int = 0,
             raised: int = 0) -> Canvas:
        frame = Canvas(26, 20).paste(leg, 4 + legs[0], 15).paste(leg, 12 + legs[1], 15 - raised)
        return frame.paste(back, 0, 3 - bob).paste(face, 13, 4 + nod - bob)

    sheet.animation("boar-walk", 4, [
        pose(head.outlined(), (n, -n), bob=abs(n)) for n in (0, 1, -1)], order=[1, 2, 1, 3])
    snort = art(".W.\nW5W\n.5.")
    sheet.animation("boar-warn", 0.09, [
        pose(angry, (0, 2), 2, raised=1).paste(ALARM, 22, 0),
        pose(angry, (0, -2), 2).paste(ALARM, 22, 0).paste(snort.recoloured("W5", "fe"), 0, 16)])
    sheet.animation("boar-attack", 0.06, [
        pose(angry, (-3, 3), 3, bob=2), pose(angry, (2, -2), 2)])
    sheet.frame("boar-skid", pose(head.outlined(), (2, 4), -2))
    sheet.animation("boar-stunned", 0.14, [
        Canvas(26, 20).paste(back, 0, 6).paste(dazed, 13, 7).paste(DAZE, 11 + 3 * n, 1 + n % 2)
        .paste(DAZE, 22 - 3 * n, 3 - n % 2) for n in range(3)])


def mole(sheet: Sheet) -> None:
    """Its mound is pale, throws up earth and has eyes, so that no scenery is like it."""
    def mound(height: int) -> Canvas:
        heap = orb(18, 2 * height, "cdef").crop(0, 0, 18, height)
        for x, y in ((5, 2), (11, 1), (14, 4), (8, 4), (2, 5), (12, 7)):
            if heap.has(x, y):
                heap.set(x, y, "b")
        return heap.outlined().crop(0, 0, 20, height + 1)

    clod = art("fe\ned").outlined()
    face = art("""
        ..44444...
        .4WW4WW4..
        44WK4WK4DD
        3444444DWD
        33333334DC
    """).outlined()
    body = art("""
        ....3333....
        ..33443333..
        .3344333333.
        .333KK33KK3.
        .3333334DD..
        .333334DWDD.
        .2333344DCC.
        .223334WW3..
        .22233333...
        .22223332...
        .22222222...
    """).outlined()
    paw = art("W.W\nDWD\nDDC").outlined()
    sheet.animation("mole", 0.12, [
        Canvas(20, 15).paste(body, 3, 0).paste(paw, 1, 5 + 2 * n).paste(paw, 14, 7 - 2 * n)
        .paste(mound(3), 0, 11) for n in range(2)])
    sheet.animation("mole-hide", 0.12, [
        Canvas(24, 16).paste(face, 7, 6 - n % 2).paste(mound(5), 2, 10).paste(clod, *at)
        for n, at in enumerate(((3, 6), (2, 2), (0, 3), (0, 8)))])
    sheet.animation("mole-warn", 0.05, [
        Canvas(22, 19).paste(mound(10 - n), 2 * n, 8 + n).paste(clod, n, 5 - 3 * n)
        .paste(clod, 18 - n, 2 + 3 * n).paste(ALARM, 9, 0) for n in range(2)])
    sheet.frame("mole-rest", mound(5))


def tortoise(sheet: Sheet) -> None:
    """Its shell is flat and pale on top, as every deck is."""
    shell = art("""
        ..zzzzzzzzzzzzzzzzzzzzzz..
        .zyyyyxzyyyyyxzyyyyyxzyyy.
        .yyyyyxyyyyyyxyyyyyyxyyyx.
        yyyyyxgxyyyyxgxyyyyxgxyyxx
        xxxxxgyyxxxxgyyxxxxgyyxxxx
        yyyyxyyyyyxxyyyyyxxyyyyyxx
        xxxxgxxxxxxgxxxxxxgxxxxxgg
        fffefffefffefffefffefffeed
        .ddddddddddddddddddddddcc.
    """).outlined()
    head = art("""
        ..kkkk.
        .kkWKkk
        .kkWKkk
        kkkkkkk
        jjjKKKj
        jj.jjj.
    """).outlined()
    leg = art("kkj\nkjj\njji\nWjW").outlined()
    steps = [
        Canvas(36, 15).paste(art("jk\n.j").outlined(), 1, 7).paste(leg, 7 + n, 9)
        .paste(leg, 22 - n, 9).paste(head, 27, 3 + abs(n)).paste(shell, 3, 0)
        for n in (0, 1, -1)]
    sheet.animation("tortoise-walk", 5, steps, order=[1, 2, 1, 3])
    sheet.frame("tortoise-return", steps[0].mapped(lambda colour: alpha(colour, 110)))
    sheet.alias("tortoise-hide", 1, ["tortoise-return"])


def cactus(sheet: Sheet) -> None:
    calm = art("""
        ......DCD.......
        .....DCvCD......
        ..W..jDCDi..W...
        ...5kjjijih5....
        ....kjjijih.....
        .W..kKKijKK...W.
        .kj.kWKijWK..ji.
        Wkj.kWKijWK..jhW
        .kj.kjjijih..ih.
        .kjijjjKKih.jih.
        .jjijjjijihjiih.
        ..ihjjjijihiih..
        ....kjjijih.....
        ..W5kjjijih5W...
        ....kjjijih.....
        ....jjjijih.....
        ..W5jjiijih5W...
        ....jjiiiih.....
        ....jiihihh.....
        ...ddddddccc....
        ..dcccccccbbb...
    """)
    swollen = art("""
        ...W..DsD..W....
        W...5DsvsD5....W
        .kj.kjDsDjih.ji.
        Wkjkkjjjijiihjh.
        .kjkKKjjijKKhihW
        .kjkWWKjiKWWhih.
        .jjkWKWjijKWhih.
        ..kksjjjijjsih..
        W5kjssjKKjssih5W
        ..kjjjjKKjjiih..
        ..kjjijjijjiih..
        W5jjjijjijiihh5W
        ...jjijjijiih...
        ..W.jiiiiihh.W..
        ...ddddddccc....
        ..dcccccccbbb...
    """)
    sheet.animation("cactus", 0.5, [
        calm.outlined(), calm.copy().paste(art("jjijj\nKKijK"), 5, 6).set(10, 6, "i").outlined(),
    ], order=[1, 1, 1, 1, 1, 2])
    sheet.animation("cactus-warn", 0.05, [
        Canvas(19, 25).paste(swollen.outlined(), n, 7).paste(ALARM, 7, 0) for n in range(2)])
    sheet.frame("cactus-attack", calm.copy().paste(art("KKK\nKrK\nKKK"), 6, 9).outlined())
    thorns = strip("""
        ..W..  W...W
        .sts.  .sts.
        WtvtW  .tvt.
        .sts.  .sts.
        ..W..  W...W
    """)
    sheet.animation("thorn", 0.06, [bottom_centred(it.outlined(), 7, 7) for it in thorns])


ALL = (frog, hedgehog, boar, mole, tortoise, cactus)
