"""Machines: the cannon and its ball, the lift and the spring."""

from drawing.canvas import Canvas, art, orb

BARREL = art("""
    ...........vu.
    ..3444u4444Wv1
    .45555v5555vu1
    434444u4444ut1
    333333u3333ut1
    322222t2222ut1
    .22222t2222tc1
    ..1111c1111tc1
    ...........cc.
""").outlined()

WHEEL = art("""
    .eedd.
    edbbdc
    ebvubc
    dbutbc
    dcbbcb
    .ccbb.
""").outlined()

LIFT_END, LIFT_SPAN = art("""
    .Wvvvv
    vvuuut
    vuWuut
    vuucut
    uutttt
    .tttcc
"""), art("""
    WWWWW5
    555554
    yyxyyx
    yxxyxx
    444443
    333332
""")

PAD = art("""
    .kkkkkkkkkkkj.
    jjWWjjjjjjjjji
    hiiiiiiiiiiihh
""").outlined()

COILED = art("""
    .KvWvvuuutK.
    ..KKccbbKK..
""")

STRETCHED = art("""
    .KvWvvKKKK..
    ..KKKKuuutK.
    ...KKccbKK..
    ..KccKKKK...
""")


def cannon():
    carriage = Canvas(12, 4, "c").rect(0, 0, 12, 1, "d").rect(0, 3, 12, 1, "b").outlined()
    return Canvas(16, 16).paste(carriage, 0, 10).paste(BARREL, 0, 1).paste(WHEEL, 2, 8)


def ball():
    """Hot at the lower rim, so that it shows against dark backdrops."""
    out = Canvas(10, 10).ellipse(5, 5, 5, 5, "s").ellipse(6, 7, 3, 3, "t")
    iron = orb(10, 10, "235W")
    for x, y in out.points():
        if iron.has(x, y) and (iron.has(x + 1, y + 1) or x + y < 11):
            out.set(x, y, iron.get(x, y))
    return out.outlined()


def lift():
    out = Canvas(46, 6)
    for x in range(5, 41, 6):
        out.paste(LIFT_SPAN, x, 0)
    return out.paste(LIFT_END).paste(LIFT_END.mirrored(), 40, 0).outlined()


def spring(turns, turn):
    """A coil between a pad and a foot."""
    height = 8 + turns * turn.h
    out = Canvas(16, height)
    for n in range(turns):
        out.paste(turn, 2, 5 + n * turn.h)
    foot = Canvas(14, 2, "3").rect(0, 0, 14, 1, "5").outlined()
    return out.paste(foot, 0, height - 3).paste(PAD)


def add(sheet):
    sheet.frame("cannon", cannon())
    sheet.frame("ball", ball())
    sheet.frame("lift", lift())
    sheet.frame("spring", spring(2, COILED))
    sheet.frame("spring-sprung", spring(3, STRETCHED))
